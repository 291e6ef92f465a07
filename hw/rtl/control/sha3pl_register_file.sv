// SPDX-License-Identifier: MIT
// Connects the generated register block to the job pipeline, and drives HEAD and the interrupt.

module sha3pl_register_file
  import sha3pl_jobs_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int RoundsPerCycle = 1,
    parameter int AddrWidth = 32
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic        access_i,
    input  logic        is_write_i,
    input  logic [11:0] address_i,
    input  logic [31:0] write_data_i,
    input  logic [31:0] write_mask_i,
    output logic [31:0] read_data_o,

    output logic                              enable_o,
    output logic                              reset_request_o,
    output logic   [Rings-1:0][AddrWidth-1:0] descriptor_base_o,
    output logic   [Rings-1:0][AddrWidth-1:0] completion_base_o,
    output logic   [Rings-1:0][ SlotBits-1:0] slot_mask_o,
    output count_t [Rings-1:0]                tail_o,

    input logic    [31:0] opcodes_i,
    input logic    [31:0] schemes_i,
    input logic           busy_i,
    input logic           resetting_i,
    input logic           faulted_i,
    input logic           landed_i,
    input notice_t        notice_i,

    output logic irq_o,
    output logic settled_o  // STATUS.BUSY is low and irq_o is up to date
);

  localparam int BlockBits = sha3pl_regs_pkg::SHA3PL_REGS_MIN_ADDR_WIDTH;

  sha3pl_regs_pkg::sha3pl_regs__in_t to_regs;
  sha3pl_regs_pkg::sha3pl_regs__out_t regs;
  logic [5:0] unused_handshake;
  logic [31:0] read_data;
  logic in_block;

  // The block decodes only the low address bits, which keeps its read multiplexer shallow.
  assign in_block = address_i[11:BlockBits] == '0;
  assign read_data_o = in_block ? read_data : '0;

  sha3pl_regs u_regs (
      .clk                 (clk_i),
      .rst                 (!rst_ni),
      .s_cpuif_req         (access_i && in_block),
      .s_cpuif_req_is_wr   (is_write_i),
      .s_cpuif_addr        (address_i[BlockBits-1:0]),
      .s_cpuif_wr_data     (write_data_i),
      .s_cpuif_wr_biten    (write_mask_i),
      .s_cpuif_req_stall_wr(unused_handshake[0]),
      .s_cpuif_req_stall_rd(unused_handshake[1]),
      .s_cpuif_rd_ack      (unused_handshake[2]),
      .s_cpuif_rd_err      (unused_handshake[3]),
      .s_cpuif_rd_data     (read_data),
      .s_cpuif_wr_ack      (unused_handshake[4]),
      .s_cpuif_wr_err      (unused_handshake[5]),
      .hwif_in             (to_regs),
      .hwif_out            (regs)
  );

  count_t [Rings-1:0] head_q;
  logic   [Rings-1:0] landed;
  logic busy_q, faulted_q, irq_d;

  assign enable_o = regs.CONTROL.ENABLE.value;
  assign reset_request_o = regs.CONTROL.RESET.value;

  for (genvar r = 0; r < Rings; r++) begin : gen_ring
    assign descriptor_base_o[r] = AddrWidth'({
      regs.RING[r].DESC_HI.ADDR.value, regs.RING[r].DESC_LO.ADDR.value, 12'h000
    });
    assign completion_base_o[r] = AddrWidth'({
      regs.RING[r].COMP_HI.ADDR.value, regs.RING[r].COMP_LO.ADDR.value, 12'h000
    });
    assign slot_mask_o[r] = ~({SlotBits{1'b1}} << regs.RING[r].SIZE.LOG2.value);
    assign tail_o[r] = regs.RING[r].TAIL.COUNT.value;
    // After a fault HEAD stands still: a completion may have been lost, and HEAD must not pass it.
    assign landed[r] = landed_i && notice_i.ring == 1'(r) && !faulted_i && !resetting_i;

    always_ff @(posedge clk_i) begin
      if (!rst_ni || resetting_i) head_q[r] <= '0;
      else if (landed[r]) head_q[r] <= notice_i.head;
    end
  end

  always_comb begin
    to_regs.CAPS.DATA_BYTES.next = 8'(DataWidth / 8);
    to_regs.CAPS.ROUNDS.next = 4'(RoundsPerCycle);
    to_regs.CAPS.ADDR_BITS.next = 8'(AddrWidth);
    to_regs.OPCODES.IMPLEMENTED.next = opcodes_i;
    to_regs.SCHEMES.IMPLEMENTED.next = schemes_i;
    to_regs.CONTROL.ENABLE.hwclr = resetting_i;
    to_regs.STATUS.BUSY.next = busy_q;
    to_regs.STATUS.RESETTING.next = resetting_i;
    to_regs.STATUS.FAULT.next = faulted_i;

    to_regs.IRQ_STATUS.SHORT_DONE.hwset = landed[ShortRing] && notice_i.irq;
    to_regs.IRQ_STATUS.BULK_DONE.hwset = landed[BulkRing] && notice_i.irq;
    to_regs.IRQ_STATUS.SHORT_ANY.hwset = landed[ShortRing];
    to_regs.IRQ_STATUS.BULK_ANY.hwset = landed[BulkRing];
    to_regs.IRQ_STATUS.FAULT.hwset = faulted_i && !faulted_q && !resetting_i;
    to_regs.IRQ_STATUS.SHORT_DONE.hwclr = resetting_i;
    to_regs.IRQ_STATUS.BULK_DONE.hwclr = resetting_i;
    to_regs.IRQ_STATUS.SHORT_ANY.hwclr = resetting_i;
    to_regs.IRQ_STATUS.BULK_ANY.hwclr = resetting_i;
    to_regs.IRQ_STATUS.FAULT.hwclr = resetting_i;

    for (int r = 0; r < Rings; r++) begin
      to_regs.RING[r].TAIL.COUNT.hwclr = resetting_i;
      to_regs.RING[r].HEAD.COUNT.next  = head_q[r];
    end
  end

  assign irq_d = (regs.IRQ_STATUS.SHORT_DONE.value && regs.IRQ_ENABLE.SHORT_DONE.value)
      || (regs.IRQ_STATUS.BULK_DONE.value && regs.IRQ_ENABLE.BULK_DONE.value)
      || (regs.IRQ_STATUS.SHORT_ANY.value && regs.IRQ_ENABLE.SHORT_ANY.value)
      || (regs.IRQ_STATUS.BULK_ANY.value && regs.IRQ_ENABLE.BULK_ANY.value)
      || (regs.IRQ_STATUS.FAULT.value && regs.IRQ_ENABLE.FAULT.value);

  always_ff @(posedge clk_i) begin
    busy_q <= busy_i;
    faulted_q <= faulted_i;
    irq_o <= rst_ni && irq_d;
  end

  assign settled_o = !busy_i && !busy_q && irq_o == irq_d;

endmodule
