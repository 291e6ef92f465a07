// SPDX-License-Identifier: MIT
// The formats in memory (see the programmer's guide), and the types that the DMA units share.

package sha3pl_dma_pkg;

  import sha3pl_core_pkg::*;

  localparam int Rings = 2;
  localparam logic ShortRing = 1'b0;
  localparam logic BulkRing = 1'b1;
  localparam int SlotBits = 12;
  localparam int DescriptorBytes = 64;

  // Descriptors of one ring that are fetched ahead.
  localparam int PrefetchDepth = 8;
  // Jobs between dispatch and retirement. Each queue of jobs is this deep, so none can overflow.
  localparam int MaxJobs = 16;
  // Data bursts in flight in each direction.
  localparam int MaxBursts = 16;

  localparam logic [7:0] OpSponge = 8'd1;
  localparam logic [7:0] OpPermute = 8'd2;
  localparam logic [7:0] OpContinue = 8'd3;

  typedef enum logic [7:0] {
    ErrNone = 8'd0,
    ErrBadDescriptor = 8'd1,
    ErrRead = 8'd2,
    ErrWrite = 8'd3,
    ErrLinked = 8'd4
  } error_e;

  // Descriptors since the last reset, as in TAIL and HEAD.
  typedef logic [15:0] count_t;

  typedef struct packed {
    logic squeezing;
    logic finish;
    logic save;
    logic load;
    logic irq;
    logic link;
    logic fence;
    logic more;
  } flags_t;

  // As in memory, so the first field here is the last there.
  typedef struct packed {
    logic [63:0] reserved_operands;
    logic [63:0] save_addr;
    logic [63:0] load_addr;
    logic [63:0] out_addr;
    logic [31:0] out_len;
    logic [31:0] in_len;
    logic [63:0] in_addr;
    logic [31:0] reserved_repeat;
    logic [31:0] tag;
    logic [23:0] reserved_flags;
    flags_t      flags;
    logic [7:0]  position;
    logic [7:0]  pad;
    logic [7:0]  rate;
    logic [7:0]  opcode;
  } descriptor_t;

  typedef struct packed {
    error_e      error;
    length_t     produced;
    logic [31:0] tag;
  } completion_t;

  // A decoded descriptor. Its addresses travel beside it, since their width is a parameter.
  typedef struct packed {
    logic        can_start;     // it is a good first descriptor
    logic        can_continue;  // it is a good CONTINUE
    command_t    command;
    logic        has_input;
    logic        has_output;
    length_t     in_len;
    logic [31:0] tag;
    logic        more;
    logic        fence;
    logic        link;
    logic        irq;
  } entry_t;

  localparam int Buffers = 4;
  localparam int InBuffer = 0;
  localparam int OutBuffer = 1;
  localparam int LoadBuffer = 2;
  localparam int SaveBuffer = 3;

  // What the registers learn when a completion has landed.
  typedef struct packed {
    logic   ring;
    logic   irq;
    count_t head;
  } notice_t;

  // What the completer must know of a dispatched job.
  typedef struct packed {
    notice_t     notice;
    logic [31:0] tag;
    length_t     out_len;
    logic        link;
    logic        bad;
  } job_record_t;

endpackage
