// SPDX-License-Identifier: MIT
// Cuts a stream of words into fields, one for each lane in each cycle, two cycles later.
//
// A word has 16 bits for each lane. So it is 16 items of Lanes bits, and a row of fields of n bits
// is exactly n items: rows start on an item's boundary, whatever the width.

module sha3pl_pq_slicer
  import sha3pl_pq_pkg::*;
#(
    parameter int Lanes = 8
) (
    input logic clk_i,
    input logic clear_i, // also forgets the rest of a word

    input logic [4:0] bits_i,  // steady from one clear_i to the next

    input  logic                word_valid_i,
    output logic                word_ready_o,
    input  logic [16*Lanes-1:0] word_i,

    output logic valid_o,
    output field_t [Lanes-1:0] fields_o
);

  typedef logic [16*Lanes-1:0] word_t;
  typedef logic [FieldBits*Lanes-1:0] window_t;

  // The next row begins with the last `left` items of the held word.
  function automatic window_t window(word_t next, word_t held, logic [3:0] left);
    logic [32*Lanes-1:0] items = {next, held} >> Lanes;
    for (int s = 3; s >= 0; s--) if (!left[s]) items = items >> (Lanes << s);
    return window_t'(items);
  endfunction

  word_t held_q;
  logic [3:0] left_q;
  logic step, cut_q;
  window_t window_q;

  assign step = word_valid_i || !word_ready_o;

  always_ff @(posedge clk_i) begin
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
        for (int n = 1; n <= FieldBits; n++) begin
          if (SamplerWidths[n] && bits_i == 5'(n)) begin
            for (int i = 0; i < Lanes; i++) begin
              fields_o[i] <= window_q[i*n+:FieldBits] & ~({FieldBits{1'b1}} << n);
            end
          end
        end
      end
      if (step) begin
        window_q <= window(word_i, held_q, left_q);
        if (word_ready_o) held_q <= word_i;
        left_q <= left_q - 4'(bits_i);
        word_ready_o <= 4'(left_q - 4'(bits_i)) < 4'(bits_i);
      end
    end
  end

endmodule
