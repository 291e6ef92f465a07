// SPDX-License-Identifier: MIT
// Chooses the ring of the next job. A job with FENCE is held back until its ring's earlier jobs
// have retired.
//
// The short ring goes first, even while its descriptor is still being fetched. Only two bulk jobs
// may be in the pipeline, so that a short job never queues behind more. A waiting bulk job gets a
// turn after so many short jobs, or sooner if those are long, as the engine's are.

module sha3pl_ring_arbiter
  import sha3pl_jobs_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic             short_pending_i,
    input logic [Rings-1:0] valid_i,
    input logic [Rings-1:0] fence_i,

    output logic grant_o,
    output logic grant_ring_o,
    input  logic start_i,       // the granted job is dispatched
    input  logic start_ring_i,

    input  logic retire_i,       // a job's writes have all been answered
    input  logic retire_ring_i,
    output logic busy_o
);

  localparam int MaxBulkJobs = 2;
  localparam int MaxShortStreak = 256;
  localparam int StreakBits = $clog2(MaxShortStreak + 1);
  localparam int PatienceBits = 14;

  logic [Rings-1:0] in_flight, room, fenced, eligible;
  // Short jobs started while a bulk job waited. At MaxShortStreak, the bulk job gets a turn.
  logic [StreakBits-1:0] streak_q;
  // Cycles for which a bulk job has waited with none running. Its top bit gives that job a turn.
  logic [PatienceBits:0] waited_q;
  logic short_wants, bulk_due;

  for (genvar r = 0; r < Rings; r++) begin : gen_ring
    sha3pl_occupancy #(
        .Limit(1'(r) == BulkRing ? MaxBulkJobs : MaxJobs - MaxBulkJobs)
    ) u_jobs (
        .clk_i,
        .rst_ni,
        .enter_i(start_i && start_ring_i == 1'(r)),
        .leave_i(retire_i && retire_ring_i == 1'(r)),
        .any_o  (in_flight[r]),
        .room_o (room[r])
    );
  end

  assign fenced = valid_i & fence_i & in_flight;
  assign eligible = valid_i & ~fenced & room;
  assign short_wants = short_pending_i && !fenced[ShortRing];
  assign bulk_due = streak_q == StreakBits'(MaxShortStreak) || waited_q[PatienceBits];
  assign grant_ring_o = eligible[BulkRing] && (bulk_due || !short_wants);
  assign grant_o = eligible[grant_ring_o];
  assign busy_o = |in_flight;

  always_ff @(posedge clk_i) begin
    if (!rst_ni || (start_i && start_ring_i == BulkRing)) streak_q <= '0;
    else if (start_i && valid_i[BulkRing] && !bulk_due) streak_q <= streak_q + 1'b1;

    if (!rst_ni || in_flight[BulkRing] || !valid_i[BulkRing]) waited_q <= '0;
    else if (!bulk_due) waited_q <= waited_q + 1'b1;
  end

endmodule
