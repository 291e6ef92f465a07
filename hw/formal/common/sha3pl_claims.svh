// SPDX-License-Identifier: MIT
// The four kinds of claim that a proof makes. Each is about one cycle, any after the first reset.

`ifndef SHA3PL_CLAIMS_SVH
`define SHA3PL_CLAIMS_SVH

`define CLAIM(kind, name, condition) \
  sha3pl_claim #(.Kind(sha3pl_claim_pkg::kind)) name (.clk_i, .rst_ni, .true_i(condition));

// What the surroundings are assumed to do.
`define GIVEN(name, condition) `CLAIM(Given, name, condition)
// What is to be proved.
`define PROMISE(name, condition) `CLAIM(Promise, name, condition)
// A fact about the design's insides, proved with the promises, that makes them inductive.
`define LEMMA(name, condition) `CLAIM(Lemma, name, condition)
// What must be reachable from a reset.
`define COVER(name, condition) `CLAIM(Cover, name, condition)

`define WATCH(name, valid, ready, payload) \
  sha3pl_offer #(.Width($bits(payload))) name ( \
      .clk_i, .rst_ni, .valid_i(valid), .ready_i(ready), .payload_i(payload));

`endif
