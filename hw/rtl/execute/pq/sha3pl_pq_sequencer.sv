// SPDX-License-Identifier: MIT
// Reads a program from the ROM, a word each cycle, and puts each in its unit's queue. It runs `set`,
// `skip`, `retry` and `end` itself. Only the flag REJECTED and the number of attempts reach it, so
// nothing else in a job's input can change a program's course.

module sha3pl_pq_sequencer
  import sha3pl_pq_pkg::*;
#(
    parameter bit AllSchemes = 1'b0
) (
    input logic clk_i,
    input logic clear_i,

    input  logic start_i,
    input  pc_t  entry_i,
    output logic ended_o,

    output logic         [QueuedUnits-1:0] push_o,
    output instruction_t                   instruction_o,
    input  logic         [QueuedUnits-1:0] room_i,
    input  logic                           settled_i,

    input  logic       rejected_i,
    input  logic [2:0] attempts_i,  // the most to make, with 0 for 8
    output logic       retry_o,

    output coefficient_t       modulus_o,
    output coefficient_t       inverse_o,
    output coefficient_t       reciprocal_o,
    output bound_t             step_o,
    output field_t             steps_o,
    output logic         [5:0] value_bytes_o
);

  pc_t pc_q, distance_q;
  instruction_t standard_word;
  sequencer_t own;
  logic [2:0] attempt_q;
  logic running_q, fetched_q, may_retry_q, runs_own, fetch;
  // A jump has a cycle to itself, because a word comes late out of the ROM.
  logic jumping_q, skips_q, jumps;

  assign own = sequencer_t'(instruction_o.body[$bits(sequencer_t)-1:0]);
  assign runs_own = fetched_q && instruction_o.unit == UnitSequencer && settled_i;
  assign push_o = fetched_q ? room_i & (QueuedUnits'(1) << instruction_o.unit) : '0;
  assign jumps = runs_own && own.op inside {DoSkip, DoRetry};
  assign fetch = fetched_q ? push_o != '0 || (runs_own && own.op == DoSet)
      : running_q && !jumping_q;

  sha3pl_pq_program_rom u_rom (
      .clk_i,
      .clear_i,
      .read_i   (fetch),
      .address_i(pc_q),
      .word_o   (standard_word)
  );

  if (AllSchemes) begin : gen_optional
    instruction_t optional_word;
    logic is_optional_q;

    sha3pl_pq_optional_program_rom u_rom (
        .clk_i,
        .clear_i,
        .read_i   (fetch && is_optional_q),
        .address_i(pc_q),
        .word_o   (optional_word)
    );

    always_ff @(posedge clk_i) if (!running_q) is_optional_q <= entry_i >= pc_t'(FirstOptionalWord);

    assign instruction_o = is_optional_q ? optional_word : standard_word;
  end else begin : gen_standard
    assign instruction_o = standard_word;
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {running_q, fetched_q, may_retry_q, ended_o, retry_o, pc_q} <= '0;
      {jumping_q, skips_q, distance_q} <= '0;
      {modulus_o, inverse_o} <= '0;
      {reciprocal_o, step_o, steps_o, value_bytes_o} <= '0;
      attempt_q <= 3'd1;
    end else if (running_q) begin
      if (fetch) pc_q <= pc_q + 1'b1;
      if (skips_q) pc_q <= pc_q + distance_q;
      if (retry_o) pc_q <= pc_q - distance_q;
      if (retry_o) attempt_q <= attempt_q + 1'b1;
      fetched_q <= !jumps && !jumping_q;
      jumping_q <= jumps;
      distance_q <= pc_t'(own.distance);
      skips_q <= runs_own && own.op == DoSkip && (own.unconditional || rejected_i);
      retry_o <= runs_own && own.op == DoRetry && rejected_i && may_retry_q;
      may_retry_q <= attempt_q != attempts_i;
      ended_o <= runs_own && own.op == DoEnd;
      if (runs_own && own.op == DoSet) begin
        if (own.name == RegisterModulus) modulus_o <= own.value;
        if (own.name == RegisterInverse) inverse_o <= own.value;
        if (own.name == RegisterReciprocal) reciprocal_o <= own.value;
        if (own.name == RegisterStep) step_o <= bound_t'(own.value);
        if (own.name == RegisterSteps) steps_o <= field_t'(own.value);
        if (own.name == RegisterValueBytes) value_bytes_o <= 6'(own.value);
      end
    end else if (start_i) begin
      running_q <= 1'b1;
      pc_q <= entry_i;
    end
  end

endmodule
