// SPDX-License-Identifier: MIT
// Gives each job, and its two streams, to the execution unit that accepted its descriptor.
//
// One unit is connected at a time, and it may overlap its own jobs as it likes. The switch moves
// to another only when every unit is idle, which costs a cycle. So outputs and verdicts stay in
// the order of the jobs, and no unit starts before the last one has wiped itself.

module sha3pl_unit_switch
  import sha3pl_unit_pkg::*;
  import sha3pl_jobs_pkg::MaxJobs;
#(
    parameter int DataWidth = 64,
    parameter int Units = 1
) (
    input logic clk_i,
    input logic rst_ni,

    // The pipeline's side, as on sha3pl_execute.
    output logic     [         31:0] opcodes_o,
    output claim_t                   claim_o,
    input  logic                     start_i,
    input  job_t                     job_i,
    input  logic                     in_valid_i,
    output logic                     in_ready_o,
    output logic                     out_valid_o,
    input  logic                     out_ready_i,
    output logic     [DataWidth-1:0] out_data_o,
    output logic                     verdict_valid_o,
    output verdict_e                 verdict_o,
    input  logic                     verdict_pop_i,
    output logic                     idle_o,

    // The units' side.
    input  logic      [         31:0] unit_opcodes_i      [Units],
    input  logic      [    Units-1:0] unit_accepted_i,
    input  operands_t                 unit_operands_i     [Units],
    output logic      [    Units-1:0] unit_job_valid_o,
    input  logic      [    Units-1:0] unit_job_ready_i,
    output job_t                      unit_job_o,
    output logic      [    Units-1:0] unit_in_valid_o,
    input  logic      [    Units-1:0] unit_in_ready_i,
    input  logic      [    Units-1:0] unit_out_valid_i,
    output logic      [    Units-1:0] unit_out_ready_o,
    input  logic      [DataWidth-1:0] unit_out_data_i     [Units],
    input  logic      [    Units-1:0] unit_verdict_valid_i,
    input  verdict_e                  unit_verdict_i      [Units],
    input  logic      [    Units-1:0] unit_idle_i
);

  if (Units > 2 ** $bits(unit_t)) begin : gen_bad_units
    $error("unit_t must be wide enough to number every unit");
  end

  always_comb begin
    opcodes_o = '0;
    for (int u = 0; u < Units; u++) opcodes_o |= unit_opcodes_i[u];
  end

  always_comb begin
    claim_o = '{accepted: |unit_accepted_i, unit: '0, operands: unit_operands_i[0]};
    for (int u = 1; u < Units; u++) begin
      if (unit_accepted_i[u]) {claim_o.unit, claim_o.operands} = {unit_t'(u), unit_operands_i[u]};
    end
  end

  typedef logic [(Units > 1 ? $clog2(Units) : 1)-1:0] index_t;

  index_t current, wanted;
  logic queued, offered, unused_job_room, unused_verdict_room;
  logic [$bits(verdict_e)-1:0] verdict;

  if (Units == 1) begin : gen_alone
    assign {current, wanted} = '0;
  end else begin : gen_choice
    assign wanted = index_t'(unit_job_o.unit);

    always_ff @(posedge clk_i) begin
      if (!rst_ni) current <= '0;
      else if (queued && idle_o) current <= wanted;
    end
  end

  assign idle_o = &unit_idle_i;
  assign offered = queued && wanted == current;
  assign unit_job_valid_o = Units'(offered) << current;
  assign unit_in_valid_o = Units'(in_valid_i) << current;
  assign in_ready_o = unit_in_ready_i[current];
  assign out_valid_o = unit_out_valid_i[current];
  assign unit_out_ready_o = Units'(out_ready_i) << current;
  assign out_data_o = unit_out_data_i[current];
  assign verdict_o = verdict_e'(verdict);

  sha3pl_queue #(
      .Width($bits(job_t)),
      .Depth(MaxJobs)
  ) u_jobs (
      .clk_i,
      .rst_ni,
      .push_i (start_i),
      .data_i (job_i),
      .room_o (unused_job_room),
      .valid_o(queued),
      .data_o (unit_job_o),
      .pop_i  (offered && unit_job_ready_i[current])
  );

  sha3pl_queue #(
      .Width($bits(verdict_e)),
      .Depth(MaxJobs)
  ) u_verdicts (
      .clk_i,
      .rst_ni,
      .push_i (unit_verdict_valid_i[current]),
      .data_i (unit_verdict_i[current]),
      .room_o (unused_verdict_room),
      .valid_o(verdict_valid_o),
      .data_o (verdict),
      .pop_i  (verdict_pop_i)
  );

`ifndef SYNTHESIS
  one_unit_at_most_accepts :
  assert property (@(posedge clk_i) disable iff (!rst_ni) $onehot0(unit_accepted_i));
  only_the_connected_unit_answers :
  assert property (@(posedge clk_i) disable iff (!rst_ni)
      ((unit_out_valid_i | unit_verdict_valid_i) & ~(Units'(1) << current)) == '0);
`endif

endmodule
