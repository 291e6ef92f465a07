// SPDX-License-Identifier: MIT
// The sizes of the job pipeline, and the types that its stages share.

package sha3pl_jobs_pkg;

  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;

  localparam int Rings = 2;
  localparam logic ShortRing = 1'b0;
  localparam logic BulkRing = 1'b1;
  localparam int SlotBits = 12;

  // Descriptors of one ring that are fetched ahead.
  localparam int PrefetchDepth = 8;
  // Jobs that have started and not yet retired. Every queue with an entry for each job is this
  // deep, so none of them can overflow, and nothing checks them for room.
  localparam int MaxJobs = 16;
  // Data bursts in flight in each direction.
  localparam int MaxBursts = 16;

  // Descriptors since the last reset, as in TAIL and HEAD.
  typedef logic [15:0] count_t;

  // A decoded descriptor. Its addresses travel beside it, since their width is a parameter.
  typedef struct packed {
    logic        can_start;     // it is a good first descriptor
    logic        can_continue;  // it is a good CONTINUE
    job_t        job;
    logic        has_input;
    logic        has_output;
    length_t     in_len;
    logic [31:0] tag;
    logic        more;
    logic        fence;
    logic        link;
    logic        irq;
  } entry_t;

  // The order of those addresses.
  localparam int Buffers = 4;
  localparam int InBuffer = 0;
  localparam int OutBuffer = 1;
  localparam int LoadBuffer = 2;
  localparam int SaveBuffer = 3;

  // What the registers learn when a completion has reached memory.
  typedef struct packed {
    logic   ring;
    logic   irq;
    count_t head;
  } notice_t;

  // What the completer must know of a job that has started.
  typedef struct packed {
    notice_t     notice;
    logic [31:0] tag;
    length_t     out_len;
    logic        link;
    logic        bad;
  } job_record_t;

endpackage
