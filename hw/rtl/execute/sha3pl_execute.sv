// SPDX-License-Identifier: MIT
// The execution units of this build, behind a switch that makes them look like one.
// To add a unit, give it a number below and an instance like the sponge's.

module sha3pl_execute
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int RoundsPerCycle = 1
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        [31:0] opcodes_o,     // bit n is set if a unit runs opcode n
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
  localparam int Units = 1;

  job_t job;
  logic [Units-1:0] accepted, job_valid, job_ready, in_valid, in_ready;
  logic [Units-1:0] out_valid, out_ready, verdict_valid, idle;
  logic [31:0] opcodes[Units];
  operands_t operands[Units];
  logic [DataWidth-1:0] out_data[Units];
  verdict_e verdict[Units];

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
      .RoundsPerCycle(RoundsPerCycle)
  ) u_sponge (
      .opcodes_o      (opcodes[Sponge]),
      .accepted_o     (accepted[Sponge]),
      .operands_o     (operands[Sponge]),
      .job_valid_i    (job_valid[Sponge]),
      .job_ready_o    (job_ready[Sponge]),
      .job_i          (job),
      .in_valid_i     (in_valid[Sponge]),
      .in_ready_o     (in_ready[Sponge]),
      .out_valid_o    (out_valid[Sponge]),
      .out_ready_i    (out_ready[Sponge]),
      .out_data_o     (out_data[Sponge]),
      .verdict_valid_o(verdict_valid[Sponge]),
      .verdict_o      (verdict[Sponge]),
      .idle_o         (idle[Sponge]),
      .*
  );

endmodule
