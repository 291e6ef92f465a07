// SPDX-License-Identifier: MIT
// The types that pass between the job pipeline and an execution unit.
// docs/develop/execution-units.md gives a unit's ports and duties.

package sha3pl_unit_pkg;

  import sha3pl_desc_pkg::*;

  // A unit's number in sha3pl_execute.
  typedef logic [1:0] unit_t;
  // What a unit keeps of a descriptor, in a layout of its own. Nothing else looks inside.
  typedef logic [23:0] operands_t;

  // The units' answer to a descriptor: whether one of them can start a job with it, and which.
  typedef struct packed {
    logic      accepted;
    unit_t     unit;
    operands_t operands;
  } claim_t;

  typedef struct packed {
    unit_t     unit;
    operands_t operands;
    length_t   out_len;
    logic      load;      // ContextBytes from load_addr come before the input
    logic      save;      // ContextBytes for save_addr must follow the output
  } job_t;

  // How a job went. A result such as "signature invalid" is not a verdict, but part of the output.
  typedef enum logic [1:0] {
    Succeeded,
    // The input's segments do not add up to a length that the job allows. The first descriptor
    // cannot show that. It completes with BAD_DESCRIPTOR.
    WrongLength,
    // The unit could not compute the output. It completes with UNIT_ERROR.
    GaveUp
  } verdict_e;

endpackage
