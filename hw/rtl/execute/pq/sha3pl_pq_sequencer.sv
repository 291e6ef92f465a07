// SPDX-License-Identifier: MIT
// Reads a program from the ROM, a word each cycle, and puts each in its unit's queue. It runs `set`
// and `end` itself. No data reaches it, so nothing in a job's input can change a program's course.

module sha3pl_pq_sequencer
  import sha3pl_pq_pkg::*;
(
    input logic clk_i,
    input logic clear_i,

    input  logic start_i,
    input  pc_t  entry_i,
    output logic ended_o,

    output logic         [QueuedUnits-1:0] push_o,
    output instruction_t                   instruction_o,
    input  logic         [QueuedUnits-1:0] room_i,
    input  logic                           settled_i,

    output coefficient_t modulus_o,
    output coefficient_t inverse_o,
    output coefficient_t reciprocal_o
);

  pc_t pc_q;
  sequencer_t own;
  logic running_q, fetched_q, runs_own, fetch;

  assign own = sequencer_t'(instruction_o.body[$bits(sequencer_t)-1:0]);
  assign runs_own = fetched_q && instruction_o.unit == UnitSequencer && settled_i;
  assign push_o = fetched_q ? room_i & (QueuedUnits'(1) << instruction_o.unit) : '0;
  assign fetch = running_q && (!fetched_q || push_o != '0 || (runs_own && own.op != DoEnd));

  sha3pl_pq_program_rom u_rom (
      .clk_i,
      .read_i   (fetch),
      .address_i(pc_q),
      .word_o   (instruction_o)
  );

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {running_q, fetched_q, ended_o, pc_q} <= '0;
      {modulus_o, inverse_o} <= '0;
      reciprocal_o <= '0;
    end else if (running_q) begin
      if (fetch) pc_q <= pc_q + 1'b1;
      fetched_q <= 1'b1;
      ended_o   <= runs_own && own.op == DoEnd;
      if (runs_own && own.op == DoSet) begin
        if (own.name == RegisterModulus) modulus_o <= own.value;
        if (own.name == RegisterInverse) inverse_o <= own.value;
        if (own.name == RegisterReciprocal) reciprocal_o <= own.value;
      end
    end else if (start_i) begin
      running_q <= 1'b1;
      pc_q <= entry_i;
    end
  end

endmodule
