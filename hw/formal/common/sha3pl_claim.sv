// SPDX-License-Identifier: MIT
// Puts one claim as assertions and assumptions, which are all that ABC's solvers take.
//
// No register but first_q has an initial value. So two cycles are a whole proof by induction: the
// first is either a reset, which is the base case, or any state in which every claim is true.

module sha3pl_claim
  import sha3pl_claim_pkg::*;
#(
    parameter kind_e Kind = Promise
) (
    input logic clk_i,
    input logic rst_ni,
    input logic true_i
);

  localparam bit Proved = Question == Induction ? Kind == Promise || Kind == Lemma
      : Question == Promises && Kind == Promise;

  logic first_q = 1'b1;

  always_ff @(posedge clk_i) first_q <= 1'b0;

  always_comb begin
    if (first_q) begin
      if (Question != Induction)
        assume (!rst_ni);
        else if (Kind != Cover) assume (!rst_ni || true_i);
    end else begin
      if (Kind == Given) assume (true_i);
    end
  end

  if (Proved) begin : gen_proved
    always_comb claim : assert (first_q || true_i);
  end else if (Question == Covers && Kind == Cover) begin : gen_covered
    // A counterexample to this is the trace that reaches the cover.
    always_comb claim : assert (first_q || !true_i);
  end

endmodule
