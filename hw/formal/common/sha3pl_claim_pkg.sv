// SPDX-License-Identifier: MIT
// The kinds of claim, and the question that this run asks about them.

package sha3pl_claim_pkg;

  typedef enum {
    Given,
    Promise,
    Lemma,
    Cover
  } kind_e;

  typedef enum {
    Induction,  // do the promises and lemmas hold after a reset, and after a cycle where they held?
    Promises,  // can a promise be broken from a reset?
    Covers  // can each cover be reached from a reset?
  } question_e;

  localparam question_e Question = `SHA3PL_QUESTION;

endpackage
