// SPDX-License-Identifier: MIT
// Gives each unit a queue of instructions, and holds one back until those that it depends on, in
// other units, have finished.
//
// The assembler has found those, and gives each as a distance back along its unit's instructions.
// Here that becomes a count of finished instructions for the unit to reach, which is queued with
// the instruction. Counts wrap, so they are compared by the sign of their difference.

module sha3pl_pq_scoreboard
  import sha3pl_pq_pkg::*;
(
    input logic clk_i,
    input logic clear_i,

    input  logic         [QueuedUnits-1:0] push_i,         // one at most, and only with room
    input  instruction_t                   instruction_i,
    output logic         [QueuedUnits-1:0] room_o,
    output logic                           settled_o,      // every instruction has finished

    output logic  [QueuedUnits-1:0] valid_o,
    input  logic  [QueuedUnits-1:0] ready_i,
    output body_t                   body_o [QueuedUnits],
    input  logic  [QueuedUnits-1:0] done_i
);

  typedef logic [CountBits-1:0] count_t;

  function automatic logic falls_short(count_t count, count_t wanted);
    return 1'(count_t'(count - wanted) >> (CountBits - 1));
  endfunction

  count_t given_q[QueuedUnits], finished_q[QueuedUnits];
  count_t [QueuedUnits-1:0] awaited;
  logic unused_unit;

  assign unused_unit = ^instruction_i.unit;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      settled_o <= 1'b1;
    end else if (push_i != '0 || !settled_o) begin
      settled_o <= push_i == '0;
      for (int u = 0; u < QueuedUnits; u++) if (given_q[u] != finished_q[u]) settled_o <= 1'b0;
    end
  end

  for (genvar u = 0; u < QueuedUnits; u++) begin : gen_unit
    count_t [QueuedUnits-1:0] head_awaits;
    logic queued, pop;

    assign awaited[u] = given_q[u] - count_t'(instruction_i.distances[u]);
    assign pop = valid_o[u] && ready_i[u];

    sha3pl_queue #(
        .Width($bits(body_t) + $bits(awaited)),
        .Depth(32)
    ) u_queue (
        .clk_i,
        .rst_ni (!clear_i),
        .push_i (push_i[u]),
        .data_i ({instruction_i.body, awaited}),
        .room_o (room_o[u]),
        .valid_o(queued),
        .data_o ({body_o[u], head_awaits}),
        .pop_i  (pop)
    );

    always_ff @(posedge clk_i) begin
      valid_o[u] <= 1'b0;
      if (clear_i) begin
        given_q[u] <= '0;
        finished_q[u] <= '0;
      end else begin
        if (push_i[u]) given_q[u] <= given_q[u] + 1'b1;
        if (done_i[u]) finished_q[u] <= finished_q[u] + 1'b1;
        if (queued && !pop) begin
          valid_o[u] <= 1'b1;
          for (int v = 0; v < QueuedUnits; v++) begin
            if (v != u && falls_short(finished_q[v], head_awaits[v])) valid_o[u] <= 1'b0;
          end
        end
      end
    end
  end

endmodule
