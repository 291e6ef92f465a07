// SPDX-License-Identifier: MIT
// Cuts a stream of words into fields, one for each lane in each cycle, two cycles later. Fields of
// 16 bits or more fill only the lower half of the lanes.
//
// A word has 16 bits for each lane. So it is 16 items of Lanes bits, and a row of fields of n bits
// is exactly n items, or half a row n / 2: rows start on an item's boundary, whatever the width.
// A field of 23 bits takes 24.

module sha3pl_pq_slicer
  import sha3pl_pq_pkg::*;
#(
    parameter int Lanes = 8,
    parameter logic [31:0] Widths = SamplerWidths
) (
    input logic clk_i,
    input logic clear_i, // also forgets the rest of a word

    input logic [4:0] bits_i,  // steady from a cycle before the first word until clear_i

    input  logic                word_valid_i,
    output logic                word_ready_o,
    input  logic [16*Lanes-1:0] word_i,

    output logic valid_o,
    output coefficient_t [Lanes-1:0] fields_o
);

  typedef logic [16*Lanes-1:0] word_t;

  // The next row begins with the last `left` items of the held word.
  function automatic word_t window(word_t next, word_t held, logic [3:0] left);
    logic [32*Lanes-1:0] items = {next, held} >> Lanes;
    for (int s = 3; s >= 0; s--) if (!left[s]) items = items >> (Lanes << s);
    return word_t'(items);
  endfunction

  function automatic coefficient_t field(word_t row, int bits, int lane);
    int first = lane * (bits > 16 ? bits + bits % 2 : bits);
    if (bits > 16 && 2 * lane >= Lanes) return '0;
    return coefficient_t'(row >> first) & ~({CoefficientBits{1'b1}} << bits);
  endfunction

  word_t held_q, window_q;
  logic [3:0] items_q, left_q;
  logic step, cut_q;

  assign step = word_valid_i || !word_ready_o;

  always_ff @(posedge clk_i) begin
    items_q <= bits_i[4] ? bits_i[4:1] + 4'(bits_i[0]) : bits_i[3:0];
    if (clear_i) begin
      {valid_o, cut_q, left_q} <= '0;
      word_ready_o <= 1'b1;
      fields_o <= '0;
      window_q <= '0;
      held_q <= '0;
    end else begin
      valid_o <= cut_q;
      cut_q   <= step;
      if (cut_q) begin
        for (int n = 1; n < CoefficientBits; n++) begin
          if (Widths[n] && bits_i == 5'(n)) begin
            for (int i = 0; i < Lanes; i++) fields_o[i] <= field(window_q, n, i);
          end
        end
      end
      if (step) begin
        window_q <= window(word_i, held_q, left_q);
        if (word_ready_o) held_q <= word_i;
        left_q <= left_q - items_q;
        word_ready_o <= 4'(left_q - items_q) < items_q;
      end
    end
  end

endmodule
