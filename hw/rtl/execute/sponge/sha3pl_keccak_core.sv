// SPDX-License-Identifier: MIT
// The state register and its permutation.
//
// A permutation takes the 24 / RoundsPerCycle cycles after permute_i. The block is XORed into the
// rounds' result, so a block can be absorbed in a permutation's last cycle, at no cost in time.

module sha3pl_keccak_core
  import sha3pl_core_pkg::*;
#(
    parameter int RoundsPerCycle = 1,
    parameter bit Replaces = 1'b0  // if not, replace_i must be low
) (
    input logic clk_i,
    input logic rst_ni,

    input  state_t block_i,
    input  logic   absorb_i,   // only while ready_o
    input  logic   replace_i,  // only while not busy_o: wipes and absorbs at once
    input  logic   permute_i,  // only while ready_o
    input  logic   wipe_i,     // only while not busy_o
    output logic   ready_o,
    output logic   busy_o,
    output logic   done_o,     // a permutation's last cycle
    output state_t state_o
);

  localparam int Steps = 24 / RoundsPerCycle;
  localparam int StepBits = $clog2(Steps);

  typedef logic [2**StepBits-1:0][63:0] constants_t;

  // A step is one clock cycle, of RoundsPerCycle rounds. This gives, for every step, the constant
  // of one of its rounds (FIPS 202, algorithms 5 and 6).
  function automatic constants_t round_constants(int round_of_step);
    constants_t constants = '0;
    logic [7:0] lfsr = 8'h01;
    for (int round = 0; round < 24; round++) begin
      for (int j = 0; j < 7; j++) begin
        if (round % RoundsPerCycle == round_of_step) begin
          constants[round/RoundsPerCycle][2**j-1] = lfsr[0];
        end
        lfsr = (lfsr << 1) ^ (lfsr[7] ? 8'h71 : 8'h00);
      end
    end
    return constants;
  endfunction

  state_t state_d, state_q;
  logic [StepBits-1:0] step_q;
  logic busy_q, last_step_q;

  for (genvar r = 0; r < RoundsPerCycle; r++) begin : gen_round
    localparam constants_t Constants = round_constants(r);

    state_t source, result;

    if (r == 0) begin : gen_first
      assign source = state_q;
    end else begin : gen_later
      assign source = gen_round[r-1].result;
    end

    sha3pl_keccak_round u_round (
        .state_i         (source),
        .round_constant_i(Constants[step_q]),
        .state_o         (result)
    );
  end

  // replace_i comes late in the cycle, so it reaches only the register's enable. Each bit then has
  // just two early signals that choose its next value, which takes one LUT.
  always_comb begin
    state_d = busy_q ? gen_round[RoundsPerCycle-1].result : state_q;
    if (absorb_i) state_d ^= block_i;
    else if (Replaces && !busy_q) state_d = block_i;
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni || wipe_i) state_q <= '0;
    else if (!Replaces || busy_q || absorb_i || replace_i) state_q <= state_d;
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      busy_q <= 1'b0;
      last_step_q <= 1'b0;
      step_q <= '0;
    end else begin
      if (ready_o) busy_q <= permute_i;
      last_step_q <= step_q == StepBits'(Steps - 2);
      step_q <= ready_o ? '0 : step_q + 1'b1;
    end
  end

  assign ready_o = !busy_q || last_step_q;
  assign busy_o  = busy_q;
  assign done_o  = last_step_q;
  assign state_o = state_q;

`ifndef SYNTHESIS
  starts_only_when_ready :
  assert property (@(posedge clk_i) disable iff (!rst_ni) absorb_i || permute_i |-> ready_o);
  wipes_only_at_rest :
  assert property (@(posedge clk_i) disable iff (!rst_ni) wipe_i |-> !busy_q && !absorb_i);
  replaces_only_at_rest :
  assert property (@(posedge clk_i) disable iff (!rst_ni) replace_i |-> !busy_q && !wipe_i);
`endif

endmodule
