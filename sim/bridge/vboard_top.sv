// SPDX-License-Identifier: MIT
// The accelerator as the bridge sees it: its own ports, and what the simulation needs from inside.
module vboard_top #(
    parameter int DataWidth = 128,
    parameter int RoundsPerCycle = 2,
    parameter int AddrWidth = 40,
    parameter int MaxBurstBeats = 16,
    parameter int PostQuantum = 0,
    // The board's limit, which holds whatever the build asks for.
    parameter int PortBurstBeats = 256
) (
    input  logic clk_i,
    input  logic rst_ni,
    output logic irq_o,

    output logic       idle_o,
    output logic       permutation_done_o,
    output logic       pq_job_done_o,
    output logic       pq_busy_o,
    output logic [8:0] max_burst_beats_o,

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
  sha3pl_axi #(
`ifndef RTL_PREDATES_ENGINE
      .PostQuantum(PostQuantum),
`endif
      .DataWidth(DataWidth),
      .RoundsPerCycle(RoundsPerCycle),
      .AddrWidth(AddrWidth),
      .MaxBurstBeats(MaxBurstBeats)
  ) accelerator (
      .*
  );

  assign idle_o = accelerator.idle;
  assign permutation_done_o = accelerator.permutation_done;
`ifdef RTL_PREDATES_ENGINE
  assign {pq_job_done_o, pq_busy_o} = '0;
`else
  assign pq_job_done_o = accelerator.u_pipeline.u_execute.pq_job_done;
  assign pq_busy_o = accelerator.u_pipeline.u_execute.pq_busy;
`endif
  assign max_burst_beats_o = 9'(MaxBurstBeats < PortBurstBeats ? MaxBurstBeats : PortBurstBeats);
endmodule
