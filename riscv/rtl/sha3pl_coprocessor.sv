// SPDX-License-Identifier: MIT
// The Keccak permutation as three instructions, through CV-X-IF. docs/use/riscv.md describes them.
//
// An instruction is issued, then committed or killed, and then gives its result. It changes the
// state only in that last step, so one that is killed has no effect. Each names its own lane, so
// there is no hidden counter for an interrupt to disturb.

module sha3pl_coprocessor
  import sha3pl_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    if_xif.coproc_issue  issue_if,
    if_xif.coproc_commit commit_if,
    if_xif.coproc_result result_if,

    output logic permutation_done_o,
    output logic killed_o  // an accepted instruction was killed
);

  localparam logic [6:0] Opcode = 7'h4b;
  localparam logic [2:0] Funct3 = 3'd4;
  localparam logic [6:0] LoadState = 7'd0, StoreState = 7'd1, StartKeccak = 7'd2;

  typedef struct packed {
    logic [6:0] funct7;
    logic [4:0] rs2;
    logic [4:0] rs1;
    logic [2:0] funct3;
    logic [4:0] rd;
    logic [6:0] opcode;
  } r_type_t;

  typedef struct packed {
    logic        valid;
    logic [3:0]  id;
    logic        loads;
    logic        stores;
    logic        upper_half;
    logic [4:0]  lane;
    logic [4:0]  rd;
    logic [63:0] value;
  } entry_t;

  // The core has at most two that are not yet committed, with consecutive ids, and two that are.
  entry_t offered, committing, oldest;
  entry_t [1:0] issued_q, committed_q;
  r_type_t word;
  state_t block, state;
  logic is_ours, has_commit, commits, retires, busy, unused_ready;

  assign word = issue_if.issue_req.instr;
  assign offered = '{
          valid: 1'b1,
          id: issue_if.issue_req.id,
          loads: word.funct7 == LoadState,
          stores: word.funct7 == StoreState,
          upper_half: word.rs2[0],
          lane: word.funct7 == LoadState ? word.rd : word.rs1,
          rd: word.rd,
          value: word.funct7 == LoadState ? issue_if.issue_req.rs : '0
      };
  assign is_ours = word.opcode == Opcode && word.funct3 == Funct3 && word.funct7 <= StartKeccak
      && offered.lane < 5'(Lanes) && !(offered.stores && word.rs2 > 5'd1);

  assign issue_if.issue_ready = !(is_ours && offered.loads) || &issue_if.issue_req.rs_valid;
  assign issue_if.issue_resp = '{
          accept: is_ours,
          writeback: is_ours && offered.stores,
          default: '0
      };

  assign committing = issued_q[commit_if.commit.id[0]];
  assign has_commit = commit_if.commit_valid && committing.valid;
  assign commits = has_commit && !commit_if.commit.commit_kill;
  assign killed_o = has_commit && commit_if.commit.commit_kill;

  // `start_keccak` ends at once. Whatever follows it waits for the permutation.
  assign oldest = committed_q[0];
  assign result_if.result_valid = oldest.valid && !busy;
  assign result_if.result = '{
          id: oldest.id,
          data: oldest.stores ? state[oldest.lane][32*oldest.upper_half+:32] : '0,
          rd: oldest.rd,
          we: oldest.stores,
          default: '0
      };
  assign retires = result_if.result_valid && result_if.result_ready;

  always_ff @(posedge clk_i) begin
    if (commit_if.commit_valid) issued_q[commit_if.commit.id[0]] <= '0;
    if (issue_if.issue_valid && issue_if.issue_ready) begin
      issued_q[offered.id[0]] <= is_ours ? offered : '0;
    end

    if (retires) committed_q <= {entry_t'('0), committed_q[1]};
    if (commits) committed_q[committed_q[retires].valid] <= committing;

    if (!rst_ni) {issued_q, committed_q} <= '0;
  end

  for (genvar i = 0; i < Lanes; i++) begin : gen_lane
    assign block[i] = oldest.lane == 5'(i) ? oldest.value : '0;
  end

  sha3pl_keccak_core #(
      .RoundsPerCycle(1),
      .Replaces      (1'b1)
  ) u_keccak (
      .clk_i,
      .rst_ni,
      .block_i  (block),
      .absorb_i (retires && oldest.loads && oldest.lane != '0),
      .replace_i(retires && oldest.loads && oldest.lane == '0),
      .permute_i(retires && !oldest.loads && !oldest.stores),
      .wipe_i   (1'b0),
      .ready_o  (unused_ready),
      .busy_o   (busy),
      .done_o   (permutation_done_o),
      .state_o  (state)
  );

`ifndef SYNTHESIS
  commits_what_was_issued :
  assert property (@(posedge clk_i) disable iff (!rst_ni)
      commits |-> committing.id == commit_if.commit.id && (retires || !committed_q[1].valid));
`endif

endmodule
