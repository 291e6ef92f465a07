// SPDX-License-Identifier: MIT
// Counts the marked words in a queue.
//
// Each slot keeps the count from itself to the newest word. That makes every lemma local to two
// slots, where a sum over all of them would be hard for a SAT solver.

`include "sha3pl_claims.svh"

module sha3pl_census #(
    parameter int Depth = 16
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                     push_i,
    input logic                     marked_i,  // the pushed word
    input logic [        Depth-1:0] marks_i,   // by slot
    input logic [$clog2(Depth)-1:0] write_i,
    input logic [$clog2(Depth)-1:0] read_i,
    input logic [        Depth-1:0] live_i,

    output logic [7:0] count_o
);

  localparam int IndexBits = $clog2(Depth);

  typedef logic [IndexBits:0] count_t;

  count_t [Depth-1:0] onward_q;

  assign count_o = live_i[read_i] ? 8'(onward_q[read_i]) : '0;

  for (genvar i = 0; i < Depth; i++) begin : gen_slot
    logic [IndexBits-1:0] newer;
    count_t behind;

    assign newer  = write_i - IndexBits'(i) - 1'b1;
    assign behind = newer == 0 ? '0 : onward_q[(i+1)%Depth];

    always_ff @(posedge clk_i) begin
      if (push_i) onward_q[i] <= (write_i == IndexBits'(i) ? '0 : onward_q[i]) + count_t'(marked_i);
    end

    `LEMMA(counts_onward,
           live_i[i] -> onward_q[i] == behind + count_t'(marks_i[i]) && behind <= {1'b0, newer})
  end

endmodule
