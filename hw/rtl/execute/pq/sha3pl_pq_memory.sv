// SPDX-License-Identifier: MIT
// A block RAM that wipes itself. It has one write port, and a copy of the data for each reader.
//
// It remembers the highest address that was written, and while clear_i is high it overwrites a
// word each cycle from there down. After a reset it overwrites every word. The writer supplies the
// zeros: its own registers are cleared by the same signal, which saves a wide multiplexer here.

module sha3pl_pq_memory #(
    parameter int Width   = 64,
    parameter int Depth   = 1024,  // a power of two
    parameter int Readers = 1
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic clear_i,  // must follow a reset, and stay high until clean_o
    output logic clean_o,

    input logic                     write_i,
    input logic [$clog2(Depth)-1:0] write_address_i,
    input logic [        Width-1:0] write_data_i,     // zero from the second cycle of clear_i

    input  logic [      Readers-1:0] read_i,
    input  logic [$clog2(Depth)-1:0] read_address_i[Readers],
    output logic [        Width-1:0] read_data_o   [Readers]   // one cycle later
);

  logic wiping_q, blank_q, write;
  logic [$clog2(Depth)-1:0] highest_q, address;

  assign write   = wiping_q ? !blank_q : write_i;
  assign address = wiping_q ? highest_q : write_address_i;
  assign clean_o = wiping_q && blank_q;

  always_ff @(posedge clk_i) begin
    wiping_q <= clear_i && rst_ni;
    if (!rst_ni) begin
      {blank_q, highest_q} <= {1'b0, {$clog2(Depth) {1'b1}}};
    end else if (wiping_q) begin
      // The borrow out of address 0 marks the memory as blank.
      if (!blank_q) {blank_q, highest_q} <= {1'b0, highest_q} - 1'b1;
    end else if (write_i && (blank_q || write_address_i > highest_q)) begin
      {blank_q, highest_q} <= {1'b0, write_address_i};
    end
  end

  for (genvar r = 0; r < Readers; r++) begin : gen_copy
    logic [Width-1:0] words  [Depth];
    logic [Width-1:0] data_q;

    always_ff @(posedge clk_i) begin
      if (clear_i) data_q <= '0;
      else if (read_i[r]) data_q <= words[read_address_i[r]];
      if (write) words[address] <= write_data_i;
    end

    assign read_data_o[r] = data_q;
  end

`ifndef SYNTHESIS
  wipes_with_zeros :
  assert property (@(posedge clk_i) disable iff (!rst_ni) wiping_q |-> write_data_i == '0);
`endif

endmodule
