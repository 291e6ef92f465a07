// SPDX-License-Identifier: MIT
// A CV32E40X with 1 MiB of RAM that never waits, and Keccak twice: on its bus, and as a co-processor.
//
//   0x0000_0000  RAM, filled from the file that +firmware= names
//   0x1000_0000  sha3pl_obi
//   0x2000_0000  the host, which is sim/main.cpp

module sha3pl_soc (
    input logic clk_i,
    input logic rst_ni,
    input logic stall_i,  // holds back a data access, as a slower bus would
    input logic timer_i,

    output logic        host_access_o,
    output logic [ 4:2] host_address_o,
    output logic [31:0] host_wdata_o,
    input  logic [31:0] host_rdata_i,    // in the cycle after

    output logic bus_permutation_o,
    output logic coprocessor_permutation_o,
    output logic killed_o
);

  localparam int RamBits = 20;
  localparam int TimerInterrupt = 7;

  logic [31:0] ram[2**(RamBits-2)];

  logic instr_req, instr_rvalid_q;
  logic [31:0] instr_addr, instr_rdata_q;
  logic data_req, data_gnt, data_we, for_ram, for_accelerator, for_host;
  logic [3:0] data_be;
  logic [31:0] data_addr, data_wdata, ram_rdata_q, accelerator_rdata;
  logic ram_rvalid_q, host_rvalid_q, accelerator_free, accelerator_rvalid, accelerator_err;
  logic unused_addresses;

  initial begin
    string firmware;
    if ($value$plusargs("firmware=%s", firmware)) $readmemh(firmware, ram);
  end

  // Nothing is granted while the accelerator owes an answer, which keeps the answers in order.
  assign data_gnt = accelerator_free && !stall_i;
  assign for_host = data_req && data_gnt && data_addr[29];
  assign for_accelerator = data_req && data_gnt && data_addr[29:28] == 2'b01;
  assign for_ram = data_req && data_gnt && data_addr[29:28] == 2'b00;
  assign {host_access_o, host_address_o, host_wdata_o} = {for_host, data_addr[4:2], data_wdata};
  assign unused_addresses = ^{instr_addr, data_addr};

  always_ff @(posedge clk_i) begin
    {instr_rvalid_q, ram_rvalid_q, host_rvalid_q} <= rst_ni ? {instr_req, for_ram, for_host} : '0;
    instr_rdata_q <= ram[instr_addr[RamBits-1:2]];
    ram_rdata_q <= ram[data_addr[RamBits-1:2]];
    for (int i = 0; i < 4; i++) begin
      if (for_ram && data_we && data_be[i])
        ram[data_addr[RamBits-1:2]][8*i+:8] <= data_wdata[8*i+:8];
    end
  end

  if_xif u_xif ();

  // The co-processor has no compressed instructions, and makes no access to memory.
  assign u_xif.compressed_ready = 1'b1;
  assign u_xif.compressed_resp = '0;
  assign u_xif.mem_valid = 1'b0;
  assign u_xif.mem_req = '0;

  // verilator lint_off PINMISSING
  cv32e40x_core #(
      .X_EXT(1'b1)
  ) u_cpu (
      .clk_i,
      .rst_ni,
      .scan_cg_en_i(1'b0),
      .boot_addr_i('0),
      .dm_exception_addr_i('0),
      .dm_halt_addr_i('0),
      .mhartid_i('0),
      .mimpid_patch_i('0),
      .mtvec_addr_i('0),
      .instr_req_o(instr_req),
      .instr_gnt_i(1'b1),
      .instr_rvalid_i(instr_rvalid_q),
      .instr_addr_o(instr_addr),
      .instr_rdata_i(instr_rdata_q),
      .instr_err_i(1'b0),
      .data_req_o(data_req),
      .data_gnt_i(data_gnt),
      .data_rvalid_i(ram_rvalid_q || host_rvalid_q || accelerator_rvalid),
      .data_addr_o(data_addr),
      .data_be_o(data_be),
      .data_we_o(data_we),
      .data_wdata_o(data_wdata),
      .data_rdata_i(ram_rvalid_q ? ram_rdata_q : host_rvalid_q ? host_rdata_i : accelerator_rdata),
      .data_err_i(accelerator_err),
      .data_exokay_i(1'b0),
      .xif_compressed_if(u_xif),
      .xif_issue_if(u_xif),
      .xif_commit_if(u_xif),
      .xif_mem_if(u_xif),
      .xif_mem_result_if(u_xif),
      .xif_result_if(u_xif),
      .irq_i(32'(timer_i) << TimerInterrupt),
      .wu_wfe_i(1'b0),
      .clic_irq_i(1'b0),
      .clic_irq_id_i('0),
      .clic_irq_level_i('0),
      .clic_irq_priv_i('0),
      .clic_irq_shv_i(1'b0),
      .fencei_flush_ack_i(1'b1),
      .debug_req_i(1'b0),
      .fetch_enable_i(1'b1)
  );
  // verilator lint_on PINMISSING

  sha3pl_obi u_accelerator (
      .clk_i,
      .rst_ni,
      .req_i             (for_accelerator),
      .gnt_o             (accelerator_free),
      .addr_i            (data_addr[4:2]),
      .we_i              (data_we),
      .be_i              (data_be),
      .wdata_i           (data_wdata),
      .rvalid_o          (accelerator_rvalid),
      .rdata_o           (accelerator_rdata),
      .err_o             (accelerator_err),
      .permutation_done_o(bus_permutation_o)
  );

  sha3pl_coprocessor u_coprocessor (
      .clk_i,
      .rst_ni,
      .issue_if          (u_xif),
      .commit_if         (u_xif),
      .result_if         (u_xif),
      .permutation_done_o(coprocessor_permutation_o),
      .killed_o
  );

endmodule
