// SPDX-License-Identifier: MIT
// Joins runs of items, a run each cycle, into full words. A run is rotated to its place in one
// cycle and merged in the next, so a word comes out two cycles after the run that completes it.

module sha3pl_pq_gatherer #(
    parameter int ItemBits = 8,
    parameter int Items = 16  // in a word; a power of two
) (
    input logic clk_i,
    input logic clear_i, // also forgets an unfinished word

    // The run is count_i items, perhaps none, from item first_i up.
    input logic                      valid_i,
    input logic [Items*ItemBits-1:0] items_i,
    input logic [ $clog2(Items)-1:0] first_i,
    input logic [   $clog2(Items):0] count_i,

    output logic                      valid_o,
    output logic [Items*ItemBits-1:0] word_o
);

  localparam int Width = Items * ItemBits;
  localparam int IndexBits = $clog2(Items);

  typedef logic [Width-1:0] word_t;

  function automatic word_t rotated(word_t word, logic [IndexBits-1:0] amount);
    word_t result = word;
    for (int s = 0; s < IndexBits; s++) begin
      if (amount[s]) result = result << (ItemBits << s) | result >> (Width - (ItemBits << s));
    end
    return result;
  endfunction

  logic [IndexBits-1:0] filled_q;
  logic [Items-1:0] occupied_q;  // the places that the run in run_q found filled
  logic staged_q, completes_q;
  word_t run_q, held_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {valid_o, staged_q, completes_q, filled_q, occupied_q} <= '0;
      word_o <= '0;
      held_q <= '0;
      run_q <= '0;
    end else begin
      valid_o  <= staged_q && completes_q;
      staged_q <= valid_i;
      if (staged_q) begin
        for (int i = 0; i < Width; i += ItemBits) begin
          word_o[i+:ItemBits] <= occupied_q[i/ItemBits] ? held_q[i+:ItemBits] : run_q[i+:ItemBits];
          // What overflows a completed word has wrapped round, and begins the next.
          if (completes_q || !occupied_q[i/ItemBits]) held_q[i+:ItemBits] <= run_q[i+:ItemBits];
        end
      end
      if (valid_i) begin
        run_q <= rotated(items_i, filled_q - first_i);
        occupied_q <= ~({Items{1'b1}} << filled_q);
        {completes_q, filled_q} <= {1'b0, filled_q} + count_i;
      end
    end
  end

endmodule
