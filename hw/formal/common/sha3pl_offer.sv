// SPDX-License-Identifier: MIT
// Watches a valid-ready channel for AXI's rule of the handshake: VALID is low after a reset, and
// once it is high, it and the payload stand until READY is high too.

module sha3pl_offer #(
    parameter int Width = 1
) (
    input logic             clk_i,
    input logic             rst_ni,
    input logic             valid_i,
    input logic             ready_i,
    input logic [Width-1:0] payload_i
);

  logic was_reset_q, waiting_q, fresh, taken, lawful;
  logic [Width-1:0] payload_q;

  always_ff @(posedge clk_i) begin
    was_reset_q <= !rst_ni;
    waiting_q   <= rst_ni && valid_i && !ready_i;
    payload_q   <= payload_i;
  end

  assign fresh  = valid_i && !waiting_q;
  assign taken  = valid_i && ready_i;
  assign lawful = !(was_reset_q && valid_i) && (!waiting_q || (valid_i && payload_i == payload_q));

endmodule
