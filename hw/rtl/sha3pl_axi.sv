// SPDX-License-Identifier: MIT
// The peripheral: AXI4-Lite registers, an AXI4 master and a level interrupt.
// docs/develop/hardware.md describes it, and docs/reference/programmers-guide.md its use.

module sha3pl_axi
  import sha3pl_jobs_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int RoundsPerCycle = 1,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16,
    // Non-cacheable and not bufferable, so that a write's response means that it reached memory.
    parameter logic [3:0] AxCache = 4'b0010,
    parameter logic [2:0] AxProt = 3'b000,
    // 1 adds the post-quantum engine, with a lane for every 16 bits of DataWidth.
    // 2 also gives it NewHope and SABER.
    parameter int PostQuantum = 0
) (
    input  logic clk_i,
    input  logic rst_ni,
    output logic irq_o,

    input  logic [11:0] s_axil_awaddr,
    input  logic [ 2:0] s_axil_awprot,
    input  logic        s_axil_awvalid,
    output logic        s_axil_awready,
    input  logic [31:0] s_axil_wdata,
    input  logic [ 3:0] s_axil_wstrb,
    input  logic        s_axil_wvalid,
    output logic        s_axil_wready,
    output logic [ 1:0] s_axil_bresp,
    output logic        s_axil_bvalid,
    input  logic        s_axil_bready,
    input  logic [11:0] s_axil_araddr,
    input  logic [ 2:0] s_axil_arprot,
    input  logic        s_axil_arvalid,
    output logic        s_axil_arready,
    output logic [31:0] s_axil_rdata,
    output logic [ 1:0] s_axil_rresp,
    output logic        s_axil_rvalid,
    input  logic        s_axil_rready,

    output logic                   m_axi_awid,
    output logic [  AddrWidth-1:0] m_axi_awaddr,
    output logic [            7:0] m_axi_awlen,
    output logic [            2:0] m_axi_awsize,
    output logic [            1:0] m_axi_awburst,
    output logic                   m_axi_awlock,
    output logic [            3:0] m_axi_awcache,
    output logic [            2:0] m_axi_awprot,
    output logic                   m_axi_awvalid,
    input  logic                   m_axi_awready,
    output logic [  DataWidth-1:0] m_axi_wdata,
    output logic [DataWidth/8-1:0] m_axi_wstrb,
    output logic                   m_axi_wlast,
    output logic                   m_axi_wvalid,
    input  logic                   m_axi_wready,
    input  logic                   m_axi_bid,
    input  logic [            1:0] m_axi_bresp,
    input  logic                   m_axi_bvalid,
    output logic                   m_axi_bready,
    output logic                   m_axi_arid,
    output logic [  AddrWidth-1:0] m_axi_araddr,
    output logic [            7:0] m_axi_arlen,
    output logic [            2:0] m_axi_arsize,
    output logic [            1:0] m_axi_arburst,
    output logic                   m_axi_arlock,
    output logic [            3:0] m_axi_arcache,
    output logic [            2:0] m_axi_arprot,
    output logic                   m_axi_arvalid,
    input  logic                   m_axi_arready,
    input  logic                   m_axi_rid,
    input  logic [  DataWidth-1:0] m_axi_rdata,
    input  logic [            1:0] m_axi_rresp,
    input  logic                   m_axi_rlast,
    input  logic                   m_axi_rvalid,
    output logic                   m_axi_rready
);

  // A completion must fit in a beat, and a descriptor in a burst.
  if (DataWidth != 64 && DataWidth != 128) begin : gen_bad_data_width
    $error("DataWidth must be 64 or 128");
  end
  if (AddrWidth < 32 || AddrWidth > 64) begin : gen_bad_addr_width
    $error("AddrWidth must be from 32 to 64");
  end
  if (MaxBurstBeats < 8 || MaxBurstBeats > 256 || 2 ** $clog2(
          MaxBurstBeats
      ) != MaxBurstBeats) begin : gen_bad_burst
    $error("MaxBurstBeats must be a power of two from 8 to 256");
  end
  if (PostQuantum < 0 || PostQuantum > 2) begin : gen_bad_post_quantum
    $error("PostQuantum must be 0, 1 or 2");
  end

  localparam logic [1:0] AxiOkay = 2'b00;
  localparam logic [1:0] AxiIncr = 2'b01;
  localparam logic [2:0] AxiSize = 3'($clog2(DataWidth / 8));

  assign {s_axil_bresp, s_axil_rresp} = {2{AxiOkay}};
  assign {m_axi_awid, m_axi_arid, m_axi_awlock, m_axi_arlock} = '0;
  assign {m_axi_awsize, m_axi_arsize} = {2{AxiSize}};
  assign {m_axi_awburst, m_axi_arburst} = {2{AxiIncr}};
  assign {m_axi_awcache, m_axi_arcache} = {2{AxCache}};
  assign {m_axi_awprot, m_axi_arprot} = {2{AxProt}};
  assign {m_axi_bready, m_axi_rready} = '1;

  logic access, is_write, axil_busy;
  logic [11:0] address;
  logic [31:0] write_data, write_mask, read_data;

  logic enable, reset_request, resetting, faulted, busy, settled, halt, pipeline_rst_n;
  logic [Rings-1:0][AddrWidth-1:0] descriptor_base, completion_base;
  logic [Rings-1:0][SlotBits-1:0] slot_mask;
  count_t [Rings-1:0] tail;
  logic landed, pipeline_fault, pipeline_busy, bus_busy;
  notice_t notice;
  logic [31:0] opcodes, schemes;

  // Only simulators read these two, by their path. permutation_done pulses for each Keccak-f, and
  // idle says that nothing will change until the next register access.
  logic permutation_done, idle;
  logic unused_signals;

  assign idle = settled && !axil_busy;
  assign unused_signals = ^{
    permutation_done,
    idle,
    s_axil_awaddr[1:0],
    s_axil_araddr[1:0],
    s_axil_awprot,
    s_axil_arprot,
    m_axi_bid,
    m_axi_rid,
    m_axi_bresp[0],
    m_axi_rresp[0]
  };

  sha3pl_axil_port u_axil_port (
      .clk_i,
      .rst_ni,
      .busy_o      (axil_busy),
      .awaddr_i    (s_axil_awaddr[11:2]),
      .awvalid_i   (s_axil_awvalid),
      .awready_o   (s_axil_awready),
      .wdata_i     (s_axil_wdata),
      .wstrb_i     (s_axil_wstrb),
      .wvalid_i    (s_axil_wvalid),
      .wready_o    (s_axil_wready),
      .bvalid_o    (s_axil_bvalid),
      .bready_i    (s_axil_bready),
      .araddr_i    (s_axil_araddr[11:2]),
      .arvalid_i   (s_axil_arvalid),
      .arready_o   (s_axil_arready),
      .rdata_o     (s_axil_rdata),
      .rvalid_o    (s_axil_rvalid),
      .rready_i    (s_axil_rready),
      .access_o    (access),
      .is_write_o  (is_write),
      .address_o   (address),
      .write_data_o(write_data),
      .write_mask_o(write_mask),
      .read_data_i (read_data)
  );

  sha3pl_register_file #(
      .DataWidth     (DataWidth),
      .RoundsPerCycle(RoundsPerCycle),
      .AddrWidth     (AddrWidth)
  ) u_register_file (
      .clk_i,
      .rst_ni,
      .access_i         (access),
      .is_write_i       (is_write),
      .address_i        (address),
      .write_data_i     (write_data),
      .write_mask_i     (write_mask),
      .read_data_o      (read_data),
      .enable_o         (enable),
      .reset_request_o  (reset_request),
      .descriptor_base_o(descriptor_base),
      .completion_base_o(completion_base),
      .slot_mask_o      (slot_mask),
      .tail_o           (tail),
      .opcodes_i        (opcodes),
      .schemes_i        (schemes),
      .busy_i           (busy),
      .resetting_i      (resetting),
      .faulted_i        (faulted),
      .landed_i         (landed),
      .notice_i         (notice),
      .irq_o,
      .settled_o        (settled)
  );

  sha3pl_supervisor u_supervisor (
      .clk_i,
      .rst_ni,
      .reset_request_i (reset_request),
      .resetting_o     (resetting),
      .faulted_o       (faulted),
      .busy_o          (busy),
      .pipeline_fault_i(pipeline_fault),
      .pipeline_busy_i (pipeline_busy),
      .bus_busy_i      (bus_busy),
      .halt_o          (halt),
      .pipeline_rst_no (pipeline_rst_n)
  );

  sha3pl_pipeline #(
      .DataWidth     (DataWidth),
      .RoundsPerCycle(RoundsPerCycle),
      .AddrWidth     (AddrWidth),
      .MaxBurstBeats (MaxBurstBeats),
      .PostQuantum   (PostQuantum)
  ) u_pipeline (
      .clk_i,
      .rst_ni            (pipeline_rst_n),
      .enable_i          (enable),
      .halt_i            (halt),
      .descriptor_base_i (descriptor_base),
      .completion_base_i (completion_base),
      .slot_mask_i       (slot_mask),
      .tail_i            (tail),
      .opcodes_o         (opcodes),
      .schemes_o         (schemes),
      .landed_o          (landed),
      .notice_o          (notice),
      .fault_o           (pipeline_fault),
      .busy_o            (pipeline_busy),
      .bus_busy_o        (bus_busy),
      .permutation_done_o(permutation_done),
      .araddr_o          (m_axi_araddr),
      .arlen_o           (m_axi_arlen),
      .arvalid_o         (m_axi_arvalid),
      .arready_i         (m_axi_arready),
      .rdata_i           (m_axi_rdata),
      .rerror_i          (m_axi_rresp[1]),
      .rlast_i           (m_axi_rlast),
      .rvalid_i          (m_axi_rvalid),
      .awaddr_o          (m_axi_awaddr),
      .awlen_o           (m_axi_awlen),
      .awvalid_o         (m_axi_awvalid),
      .awready_i         (m_axi_awready),
      .wdata_o           (m_axi_wdata),
      .wstrb_o           (m_axi_wstrb),
      .wlast_o           (m_axi_wlast),
      .wvalid_o          (m_axi_wvalid),
      .wready_i          (m_axi_wready),
      .berror_i          (m_axi_bresp[1]),
      .bvalid_i          (m_axi_bvalid)
  );

endmodule
