// SPDX-License-Identifier: MIT
// The post-quantum engine as an execution unit: the rules of its descriptors, and a job's course.
//
// What is here holds whatever the program does. A job ends within CycleLimit, takes all its input,
// writes exactly out_len bytes, and is followed by a wipe. The wipe begins as the last word leaves,
// so it passes while the completion is on its way.

module sha3pl_pq_unit
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
  import sha3pl_core_pkg::command_t;
  import sha3pl_pq_pkg::Schemes;
  import sha3pl_pq_pkg::OptionalSchemes;
  import sha3pl_pq_pkg::entry_point;
  import sha3pl_pq_pkg::optional_entry_point;
  import sha3pl_pq_pkg::entry_point_t;
  import sha3pl_pq_pkg::pc_t;
#(
    parameter int DataWidth  = 128,
    parameter bit AllSchemes = 1'b0  // adds the optional instructions, and NewHope and SABER
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        [31:0] opcodes_o,
    output logic        [31:0] schemes_o,
    input  descriptor_t        descriptor_i,
    output logic               accepted_o,
    output operands_t          operands_o,

    input  logic job_valid_i,
    output logic job_ready_o,
    input  job_t job_i,

    input  logic                           in_valid_i,
    output logic                           in_ready_o,
    input  logic [          DataWidth-1:0] in_data_i,
    input  logic [$clog2(DataWidth/8)-1:0] in_offset_i,
    input  logic [  $clog2(DataWidth/8):0] in_count_i,
    input  logic                           in_last_i,

    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o,

    output logic     verdict_valid_o,
    output verdict_e verdict_o,
    output logic     idle_o,

    // The sponge unit's Keccak core, which the engine borrows for a job and resets afterwards.
    output logic                             core_borrowed_o,
    output logic                             core_reset_o,
    output logic                             core_command_valid_o,
    output command_t                         core_command_o,
    output logic                             core_in_valid_o,
    input  logic                             core_in_ready_i,
    output logic     [        DataWidth-1:0] core_in_data_o,
    output logic     [$clog2(DataWidth/8):0] core_in_count_o,
    output logic                             core_in_last_o,
    input  logic                             core_out_valid_i,
    output logic                             core_out_ready_o,
    input  logic     [        DataWidth-1:0] core_out_data_i,
    output logic                             core_stop_o,
    output logic                             core_eager_o
);

  // A job may take 2 ** LimitBits cycles. Those spent waiting for the bus do not count.
  localparam int LimitBits = 17;
  localparam descriptor_t OwnBits = '{scheme: '1, operation: '1, default: '0};

  assign opcodes_o = 32'd1 << OpKem | 32'd1 << OpSignature;
  assign schemes_o = Schemes | (AllSchemes ? OptionalSchemes : '0);

  // The rules of docs/reference/programmers-guide.md. The program checks the two lengths.
  descriptor_t  d;
  entry_point_t entry_q;
  logic well_formed_q, signature_q;

  assign d = descriptor_i;
  assign accepted_o = well_formed_q && entry_q.exists && entry_q.signature == signature_q;
  assign operands_o = operands_t'(entry_q.pc);

  always_ff @(posedge clk_i) begin
    well_formed_q <= d.opcode inside {OpKem, OpSignature} && (d & UnitBits & ~OwnBits) == '0
        && !d.load && !d.save;
    signature_q <= d.opcode == OpSignature;
    entry_q <= entry_point(d.scheme, d.operation);
    if (AllSchemes && d.scheme >= SchemeNewhope512Cpa) begin
      entry_q <= optional_entry_point(d.scheme, d.operation);
    end
  end

  // A job is running, then draining, and then the engine is wiping. While it drains, the machine is
  // stopped, and if it did not finish, the rest of the input is dropped and of the output is zeros.
  logic running_q, draining_q, clear_q, zeros_q, input_open_q, output_open_q;
  length_t out_left_q;
  logic [LimitBits:0] cycles_q;
  logic start, ended, wrong_length, clean, machine_in_ready, machine_out_valid, waits_for_bus;
  logic unused_job;

  assign idle_o = !running_q && !clear_q;
  assign job_ready_o = idle_o;
  assign start = job_valid_i && job_ready_o;
  assign unused_job = ^job_i;

  assign in_ready_o = input_open_q && (draining_q || machine_in_ready);
  assign out_valid_o = output_open_q && (running_q ? machine_out_valid : zeros_q);
  assign waits_for_bus = (in_ready_o && !in_valid_i) || (out_valid_o && !out_ready_i);
  assign verdict_valid_o = draining_q && !input_open_q && !output_open_q;
  assign core_reset_o = draining_q;

  always_ff @(posedge clk_i) begin
    if (start) begin
      {running_q, core_borrowed_o, input_open_q} <= '1;
      output_open_q <= job_i.out_len != '0;
      out_left_q <= job_i.out_len;
      cycles_q <= '0;
    end else if (core_borrowed_o) begin
      if (in_valid_i && in_ready_o && in_last_i) input_open_q <= 1'b0;
      if (out_valid_o && out_ready_i) begin
        output_open_q <= out_left_q > length_t'(DataWidth / 8);
        out_left_q <= out_left_q - length_t'(DataWidth / 8);
      end
      cycles_q <= running_q ? cycles_q + (LimitBits + 1)'(!waits_for_bus) : '0;

      if (running_q && (ended || wrong_length || cycles_q[LimitBits])) begin
        running_q <= 1'b0;
        {draining_q, clear_q} <= '1;
        if (wrong_length) verdict_o <= WrongLength;
        else verdict_o <= ended && !input_open_q && !output_open_q ? Succeeded : GaveUp;
      end
      if (verdict_valid_o) {draining_q, core_borrowed_o} <= '0;
    end else if (clean) begin
      clear_q <= 1'b0;
    end
    // The machine's output register is zero one cycle into the drain.
    zeros_q <= draining_q;

    if (!rst_ni) begin
      {running_q, draining_q, core_borrowed_o, input_open_q, output_open_q, cycles_q} <= '0;
      clear_q <= 1'b1;
    end
  end

  sha3pl_pq_machine #(
      .DataWidth (DataWidth),
      .AllSchemes(AllSchemes)
  ) u_machine (
      .clear_i       (clear_q),
      .clean_o       (clean),
      .start_i       (start),
      .entry_i       (pc_t'(job_i.operands)),
      .out_len_i     (out_left_q),
      .ended_o       (ended),
      .wrong_length_o(wrong_length),
      .in_ready_o    (machine_in_ready),
      .out_valid_o   (machine_out_valid),
      .out_ready_i   (out_ready_i && output_open_q),
      .*
  );

endmodule
