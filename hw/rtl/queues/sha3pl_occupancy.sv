// SPDX-License-Identifier: MIT
// Counts things that enter and leave. any_o says that the count is above 0, and room_o that it is
// below Limit. Both are registers, so they add no depth to the logic that reads them.

module sha3pl_occupancy #(
    parameter int Limit = 16
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic enter_i,  // only while room_o
    input  logic leave_i,  // only while any_o
    output logic any_o,
    output logic room_o
);

  localparam int Bits = $clog2(Limit + 1);

  logic [Bits-1:0] count_q;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      count_q <= '0;
      any_o   <= 1'b0;
      room_o  <= 1'b1;
    end else if (enter_i != leave_i) begin
      count_q <= enter_i ? count_q + 1'b1 : count_q - 1'b1;
      any_o   <= enter_i || count_q != Bits'(1);
      room_o  <= leave_i || count_q != Bits'(Limit - 1);
    end
  end

`ifndef SYNTHESIS
  never_overflows :
  assert property (@(posedge clk_i) disable iff (!rst_ni) enter_i |-> room_o);
  never_underflows :
  assert property (@(posedge clk_i) disable iff (!rst_ni) leave_i |-> any_o);
`endif

endmodule
