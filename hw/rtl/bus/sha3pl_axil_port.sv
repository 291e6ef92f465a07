// SPDX-License-Identifier: MIT
// An AXI4-Lite slave. It stands in for PeakRDL's own adapter, whose outputs are not all registers.
//
// It serves one access at a time: a cycle to capture it, a cycle to perform it while READY is
// high, then the response. Reads and writes take turns when both wait.

module sha3pl_axil_port (
    input  logic clk_i,
    input  logic rst_ni,
    output logic busy_o,

    input  logic [11:2] awaddr_i,
    input  logic        awvalid_i,
    output logic        awready_o,
    input  logic [31:0] wdata_i,
    input  logic [ 3:0] wstrb_i,
    input  logic        wvalid_i,
    output logic        wready_o,
    output logic        bvalid_o,
    input  logic        bready_i,
    input  logic [11:2] araddr_i,
    input  logic        arvalid_i,
    output logic        arready_o,
    output logic [31:0] rdata_o,
    output logic        rvalid_o,
    input  logic        rready_i,

    // The register file answers in the same cycle.
    output logic        access_o,
    output logic        is_write_o,
    output logic [11:0] address_o,
    output logic [31:0] write_data_o,
    output logic [31:0] write_mask_o,
    input  logic [31:0] read_data_i
);

  logic write_waits, choose_write, choose_read;

  assign busy_o = access_o || bvalid_o || rvalid_o;
  assign write_waits = awvalid_i && wvalid_i;
  assign choose_write = !busy_o && write_waits && !(arvalid_i && is_write_o);
  assign choose_read = !busy_o && arvalid_i && !choose_write;
  assign access_o = awready_o || arready_o;
  assign wready_o = awready_o;

  always_ff @(posedge clk_i) begin
    if (choose_write || choose_read) begin
      address_o <= {choose_write ? awaddr_i : araddr_i, 2'b00};
      write_data_o <= wdata_i;
      for (int b = 0; b < 4; b++) write_mask_o[8*b+:8] <= {8{wstrb_i[b]}};
    end
    if (arready_o) rdata_o <= read_data_i;

    if (!rst_ni) begin
      is_write_o <= 1'b0;
      awready_o  <= 1'b0;
      arready_o  <= 1'b0;
      bvalid_o   <= 1'b0;
      rvalid_o   <= 1'b0;
    end else begin
      if (choose_write || choose_read) is_write_o <= choose_write;
      awready_o <= choose_write;
      arready_o <= choose_read;
      bvalid_o  <= awready_o || (bvalid_o && !bready_i);
      rvalid_o  <= arready_o || (rvalid_o && !rready_i);
    end
  end

endmodule
