// SPDX-License-Identifier: MIT
// An ideal queue that moves in step with one of the design's, and holds what the proof knows of
// each word there. Its lemmas say that the design's queue neither overflows nor loses its place.

`include "sha3pl_claims.svh"

module sha3pl_shadow_queue #(
    parameter int Width = 1,
    parameter int Depth = 16
) (
    input logic clk_i,
    input logic rst_ni,

    input logic             clear_i,
    input logic             push_i,
    input logic [Width-1:0] data_i,
    input logic             pop_i,

    // The design's registers
    input logic [  $clog2(Depth)-1:0] write_i,
    input logic [  $clog2(Depth)-1:0] read_i,
    input logic [$clog2(Depth+1)-1:0] count_i,
    input logic                       any_i,
    input logic                       room_i
);

  localparam int IndexBits = $clog2(Depth);

  typedef logic [IndexBits:0] count_t;

  logic [Depth-1:0][Width-1:0] slots_q;
  logic [Width-1:0] head;
  logic [IndexBits-1:0] read_q, write;
  count_t count_q;
  logic [Depth-1:0] live;

  assign write = read_q + IndexBits'(count_q);
  assign head  = slots_q[read_q];

  for (genvar i = 0; i < Depth; i++) begin : gen_slot
    assign live[i] = {1'b0, IndexBits'(i) - read_q} < count_q;

    always_ff @(posedge clk_i) begin
      if (push_i && write == IndexBits'(i)) slots_q[i] <= data_i;
    end
  end

  always_ff @(posedge clk_i) begin
    read_q  <= clear_i ? '0 : read_q + IndexBits'(pop_i);
    count_q <= clear_i ? '0 : count_q + count_t'(push_i) - count_t'(pop_i);
  end

  `LEMMA(in_step, {write_i, read_i, count_i} == {write, read_q, count_q})
  `LEMMA(flags_are_right, any_i == (count_q != 0) && room_i == (count_q != count_t'(Depth)))
  `LEMMA(never_overflows, count_q <= count_t'(Depth) && (push_i -> room_i))
  `LEMMA(never_underflows, pop_i -> any_i)

endmodule
