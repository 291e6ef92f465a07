// SPDX-License-Identifier: MIT
// A FIFO for a job's data, in block RAM, that overwrites each word soon after it is popped.
//
// A third pointer, wipe_q, follows the read pointer and writes zeros whenever no push needs the
// RAM's write port. The words between the two are "stale": read, but not yet wiped. A reset marks
// every word as stale, so Depth cycles of wiping follow it. The FIFO already works meanwhile.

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

  logic [Width-1:0] memory[Depth];
  // Each pointer has one more bit than an index, so that a distance of Depth differs from 0.
  logic [IndexBits:0] write_q, read_q, wipe_q;
  logic [IndexBits-1:0] port_index;
  logic stored, stale, lapped, advance;

  assign stored = write_q != read_q;
  assign stale = wipe_q != read_q;
  assign lapped = (write_q ^ wipe_q) == (IndexBits + 1)'(Depth);
  assign advance = !valid_o || pop_i;
  assign port_index = push_i ? write_q[IndexBits-1:0] : wipe_q[IndexBits-1:0];
  assign clean_o = write_q == wipe_q && !valid_o;

  always_ff @(posedge clk_i) begin
    if (push_i || stale) memory[port_index] <= push_i ? data_i : '0;
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni || (advance && !stored)) data_o <= '0;
    else if (advance) data_o <= memory[read_q[IndexBits-1:0]];
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      write_q <= '0;
      read_q  <= '0;
      wipe_q  <= (IndexBits + 1)'(Depth);
      valid_o <= 1'b0;
    end else begin
      if (push_i) write_q <= write_q + 1'b1;
      if (advance && stored) read_q <= read_q + 1'b1;
      // A push that overwrites the oldest stale word counts as wiping it.
      if (push_i ? lapped : stale) wipe_q <= wipe_q + 1'b1;
      if (advance) valid_o <= stored;
    end
  end

`ifndef SYNTHESIS
  never_overflows :
  assert property (@(posedge clk_i) disable iff (!rst_ni) push_i && lapped |-> stale);
`endif

endmodule
