// SPDX-License-Identifier: MIT
// A short FIFO in LUT RAM. A word is at the head one cycle after its push.
// Popped words stay in the RAM, so it must never hold a job's data: see sha3pl_wiping_fifo.

module sha3pl_queue #(
    parameter int Width = 1,
    parameter int Depth = 16  // a power of two
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic             push_i,  // only while room_o
    input  logic [Width-1:0] data_i,
    output logic             room_o,

    output logic             valid_o,
    output logic [Width-1:0] data_o,
    input  logic             pop_i     // only while valid_o
);

  logic [Width-1:0] memory[Depth];
  logic [$clog2(Depth)-1:0] write_q, read_q;

  sha3pl_occupancy #(
      .Limit(Depth)
  ) u_occupancy (
      .clk_i,
      .rst_ni,
      .enter_i(push_i),
      .leave_i(pop_i),
      .any_o  (valid_o),
      .room_o
  );

  always_ff @(posedge clk_i) begin
    if (push_i) memory[write_q] <= data_i;
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      write_q <= '0;
      read_q  <= '0;
    end else begin
      if (push_i) write_q <= write_q + 1'b1;
      if (pop_i) read_q <= read_q + 1'b1;
    end
  end

  assign data_o = memory[read_q];

endmodule
