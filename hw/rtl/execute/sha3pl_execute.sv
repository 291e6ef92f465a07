// SPDX-License-Identifier: MIT
// The execution units of this build, behind a switch that makes them look like one.
// To add a unit, give it a number below and an instance like the sponge's.

module sha3pl_execute
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
  import sha3pl_core_pkg::command_t;
#(
    parameter int DataWidth = 64,
    parameter int RoundsPerCycle = 1,
    parameter int PostQuantum = 0
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        [31:0] opcodes_o,     // bit n is set if a unit runs opcode n
    output logic        [31:0] schemes_o,     // and here if the engine has scheme n
    input  descriptor_t        descriptor_i,
    output claim_t             claim_o,       // for the descriptor of the cycle before

    input logic start_i,
    input job_t job_i,

    input  logic                           in_valid_i,
    output logic                           in_ready_o,
    input  logic [          DataWidth-1:0] in_data_i,
    input  logic [$clog2(DataWidth/8)-1:0] in_offset_i,
    input  logic [  $clog2(DataWidth/8):0] in_count_i,
    input  logic                           in_last_i,

    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o,

    output logic     verdict_valid_o,  // one for each job, in order
    output verdict_e verdict_o,
    input  logic     verdict_pop_i,

    output logic idle_o,
    output logic permutation_done_o
);

  // Unit 0 also gets each job with a bad first descriptor, as a job of all zeros.
  localparam int Sponge = 0;
  localparam int Engine = 1;  // unless PostQuantum is 0
  localparam int Units = PostQuantum != 0 ? 2 : 1;

  job_t job;
  logic [Units-1:0] accepted, job_valid, job_ready, in_valid, in_ready;
  logic [Units-1:0] out_valid, out_ready, verdict_valid, idle;
  logic [31:0] opcodes[Units];
  operands_t operands[Units];
  logic [DataWidth-1:0] out_data[Units];
  verdict_e verdict[Units];

  // The engine's side of the Keccak core, which is in the sponge unit.
  logic core_borrowed, core_reset, core_stop, core_eager, core_command_valid;
  logic core_in_valid, core_in_ready, core_in_last, core_out_valid, core_out_ready;
  command_t core_command;
  logic [DataWidth-1:0] core_in_data;
  logic [$clog2(DataWidth/8):0] core_in_count;

  // Only simulators read these two, by their path. One pulses for each job that the engine runs to
  // its end. The other is high from the start of any of its jobs to the end of the wipe.
  logic pq_job_done, pq_busy;
  logic unused_signals;

  assign unused_signals = pq_job_done ^ pq_busy;

  sha3pl_unit_switch #(
      .DataWidth(DataWidth),
      .Units    (Units)
  ) u_switch (
      .unit_opcodes_i      (opcodes),
      .unit_accepted_i     (accepted),
      .unit_operands_i     (operands),
      .unit_job_valid_o    (job_valid),
      .unit_job_ready_i    (job_ready),
      .unit_job_o          (job),
      .unit_in_valid_o     (in_valid),
      .unit_in_ready_i     (in_ready),
      .unit_out_valid_i    (out_valid),
      .unit_out_ready_o    (out_ready),
      .unit_out_data_i     (out_data),
      .unit_verdict_valid_i(verdict_valid),
      .unit_verdict_i      (verdict),
      .unit_idle_i         (idle),
      .*
  );

  sha3pl_sponge_unit #(
      .DataWidth     (DataWidth),
      .RoundsPerCycle(RoundsPerCycle),
      .Lends         (PostQuantum != 0)
  ) u_sponge (
      .opcodes_o               (opcodes[Sponge]),
      .accepted_o              (accepted[Sponge]),
      .operands_o              (operands[Sponge]),
      .job_valid_i             (job_valid[Sponge]),
      .job_ready_o             (job_ready[Sponge]),
      .job_i                   (job),
      .in_valid_i              (in_valid[Sponge]),
      .in_ready_o              (in_ready[Sponge]),
      .out_valid_o             (out_valid[Sponge]),
      .out_ready_i             (out_ready[Sponge]),
      .out_data_o              (out_data[Sponge]),
      .verdict_valid_o         (verdict_valid[Sponge]),
      .verdict_o               (verdict[Sponge]),
      .idle_o                  (idle[Sponge]),
      .lent_i                  (core_borrowed),
      .borrower_reset_i        (core_reset),
      .borrower_stop_i         (core_stop),
      .borrower_eager_i        (core_eager),
      .borrower_command_valid_i(core_command_valid),
      .borrower_command_i      (core_command),
      .borrower_in_valid_i     (core_in_valid),
      .borrower_in_ready_o     (core_in_ready),
      .borrower_in_data_i      (core_in_data),
      .borrower_in_count_i     (core_in_count),
      .borrower_in_last_i      (core_in_last),
      .borrower_out_valid_o    (core_out_valid),
      .borrower_out_ready_i    (core_out_ready),
      .*
  );

  if (PostQuantum != 0) begin : gen_engine
    logic had_job_q;

    always_ff @(posedge clk_i) had_job_q <= rst_ni && (had_job_q || core_borrowed);

    assign pq_job_done = verdict_valid[Engine] && verdict[Engine] == Succeeded;
    assign pq_busy = core_borrowed || (had_job_q && !idle[Engine]);

    sha3pl_pq_unit #(
        .DataWidth (DataWidth),
        .AllSchemes(PostQuantum == 2)
    ) u_engine (
        .opcodes_o           (opcodes[Engine]),
        .accepted_o          (accepted[Engine]),
        .operands_o          (operands[Engine]),
        .job_valid_i         (job_valid[Engine]),
        .job_ready_o         (job_ready[Engine]),
        .job_i               (job),
        .in_valid_i          (in_valid[Engine]),
        .in_ready_o          (in_ready[Engine]),
        .out_valid_o         (out_valid[Engine]),
        .out_ready_i         (out_ready[Engine]),
        .out_data_o          (out_data[Engine]),
        .verdict_valid_o     (verdict_valid[Engine]),
        .verdict_o           (verdict[Engine]),
        .idle_o              (idle[Engine]),
        .core_borrowed_o     (core_borrowed),
        .core_reset_o        (core_reset),
        .core_stop_o         (core_stop),
        .core_eager_o        (core_eager),
        .core_command_valid_o(core_command_valid),
        .core_command_o      (core_command),
        .core_in_valid_o     (core_in_valid),
        .core_in_ready_i     (core_in_ready),
        .core_in_data_o      (core_in_data),
        .core_in_count_o     (core_in_count),
        .core_in_last_o      (core_in_last),
        .core_out_valid_i    (core_out_valid),
        .core_out_ready_o    (core_out_ready),
        .core_out_data_i     (out_data[Sponge]),
        .*
    );
  end else begin : gen_no_engine
    logic unused_core;

    assign {schemes_o, pq_job_done, pq_busy} = '0;
    assign {core_borrowed, core_reset, core_stop, core_eager} = '0;
    assign {core_command_valid, core_command} = '0;
    assign {core_in_valid, core_in_data, core_in_count, core_in_last, core_out_ready} = '0;
    assign unused_core = ^{core_in_ready, core_out_valid};
  end

endmodule
