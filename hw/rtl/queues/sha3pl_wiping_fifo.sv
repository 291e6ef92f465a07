// SPDX-License-Identifier: MIT
// A FIFO for a job's data, in block RAM, that keeps no word that has been read.
//
// The RAM's second port writes zeros to a word in the cycle in which it reads it. After a reset,
// wipe_q runs once through the RAM ahead of the write pointer, and writes zeros whenever no push
// needs the first port. The FIFO already works meanwhile.

module sha3pl_wiping_fifo #(
    parameter int Width = 64,
    parameter int Depth = 128  // a power of two
) (
    input logic clk_i,
    input logic rst_ni,

    input logic             push_i,  // only while fewer than Depth words are held
    input logic [Width-1:0] data_i,

    output logic             valid_o,
    output logic [Width-1:0] data_o,
    input  logic             pop_i,    // only while valid_o

    output logic clean_o  // empty, and all zeros
);

  localparam int IndexBits = $clog2(Depth);

  // Each port is a process of its own, or Vivado infers no RAM. They never meet at one word.
  // verilator lint_off MULTIDRIVEN
  (* ram_style = "block" *) logic [Width-1:0] memory[Depth];
  // verilator lint_on MULTIDRIVEN
  // Each pointer has one more bit than an index, so that a distance of Depth differs from 0.
  logic [IndexBits:0] write_q, read_q, wipe_q;
  logic [IndexBits-1:0] port_index, read_index;
  logic stored, wiping, advance;

  assign stored = write_q != read_q;
  assign wiping = !wipe_q[IndexBits];
  assign advance = !valid_o || pop_i;
  assign port_index = push_i ? write_q[IndexBits-1:0] : wipe_q[IndexBits-1:0];
  assign read_index = read_q[IndexBits-1:0];
  assign clean_o = !wiping && !stored && !valid_o;

  always @(posedge clk_i) begin
    if (push_i || wiping) memory[port_index] <= push_i ? data_i : '0;
  end

  always @(posedge clk_i) begin
    if (advance && stored) memory[read_index] <= '0;
    if (!rst_ni || (advance && !stored)) data_o <= '0;
    else if (advance) data_o <= memory[read_index];
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      write_q <= '0;
      read_q  <= '0;
      wipe_q  <= '0;
      valid_o <= 1'b0;
    end else begin
      if (push_i) write_q <= write_q + 1'b1;
      if (advance && stored) read_q <= read_q + 1'b1;
      // A push that overwrites the next word to be wiped counts as wiping it.
      if (wiping && (!push_i || write_q == wipe_q)) wipe_q <= wipe_q + 1'b1;
      if (advance) valid_o <= stored;
    end
  end

`ifndef SYNTHESIS
  never_overflows :
  assert property (@(posedge clk_i) disable iff (!rst_ni)
      push_i |-> (write_q ^ read_q) != (IndexBits + 1)'(Depth));
`endif

endmodule
