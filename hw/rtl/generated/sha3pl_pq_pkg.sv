// SPDX-License-Identifier: MIT
// Generated from hw/microcode by `python -m hw.microcode`. Do not edit.
// verilator lint_save
// verilator lint_off UNUSEDPARAM
// verilator lint_off UNUSEDSIGNAL
// The post-quantum engine's instructions: docs/reference/microcode.md explains them.

package sha3pl_pq_pkg;

  import sha3pl_desc_pkg::*;

  localparam int Coefficients = 256;
  localparam int CoefficientBits = 24;
  localparam int FieldBits = 12;
  localparam int ReciprocalShift = 35;
  localparam int Slots = 64;
  localparam int MemoryBytes = 16384;
  localparam int CellBytes = 16;
  localparam int TableBlock = 128;
  localparam int QueuedUnits = 5;
  localparam int CountBits = 10;
  localparam int ProgramWords = 1638;
  // Bit n is set if the unit handles fields of n bits.
  localparam logic [FieldBits:0] SamplerWidths = 'b1110001110010;
  localparam logic [FieldBits:0] PackerWidths = 'b1110000110010;
  // Bit n is set if there are programs for scheme n.
  localparam logic [31:0] Schemes =
      32'd1 << SchemeMlKem512
      | 32'd1 << SchemeMlKem768
      | 32'd1 << SchemeMlKem1024
      | 32'd1 << SchemeKyber512
      | 32'd1 << SchemeKyber768
      | 32'd1 << SchemeKyber1024;

  typedef logic [CoefficientBits-1:0] coefficient_t;
  typedef logic [FieldBits-1:0] field_t;
  typedef logic [$clog2(ProgramWords)-1:0] pc_t;
  typedef logic [7:0] table_t;
  typedef logic [80:0] body_t;

  typedef struct packed {
    logic [9:0] count;
    logic [9:0] start;
  } cells_t;

  typedef struct packed {
    logic present;
    logic sampled;
    logic [5:0] number;
  } slot_t;

  typedef struct packed {
    logic [1:0] count;
    logic [15:0] data;
  } suffix_t;

  typedef enum logic [2:0] {
    UnitStreams,
    UnitAbsorber,
    UnitSampler,
    UnitLanes,
    UnitPacker,
    UnitSequencer
  } unit_e;

  typedef enum logic [1:0] {
    FunctionSha3256,
    FunctionSha3512,
    FunctionShake128,
    FunctionShake256
  } function_e;

  typedef enum logic [1:0] {
    RegisterModulus,
    RegisterInverse,
    RegisterReciprocal
  } register_e;

  typedef enum logic [1:0] {
    FlagBadKey,
    FlagDiffers
  } flag_e;

  typedef enum logic [2:0] {
    DoLoad,
    DoCompare,
    DoStore,
    DoSelect,
    DoVerdict
  } streams_op_e;

  typedef struct packed {
    cells_t second;
    cells_t first;
    flag_e flag;
    logic [15:0] output_length;
    cells_t whole;
    streams_op_e op;
  } streams_t;

  typedef enum logic [2:0] {
    DoAbsorb
  } absorber_op_e;

  typedef struct packed {
    logic more;
    suffix_t suffix;
    cells_t source;
    function_e hash;
    absorber_op_e op;
  } absorber_t;

  typedef enum logic [2:0] {
    DoSqueeze,
    DoUniform,
    DoBinomial,
    DoUnpack,
    DoDecompress
  } sampler_op_e;

  typedef struct packed {
    logic check;
    cells_t source;
    logic [4:0] bits;
    slot_t target;
    cells_t digest;
    sampler_op_e op;
  } sampler_t;

  typedef enum logic [2:0] {
    DoNtt,
    DoInverseNtt,
    DoScale,
    DoScaleOdd,
    DoBaseMultiply
  } lanes_op_e;

  typedef struct packed {
    slot_t twisted;
    slot_t factor;
    slot_t addend;
    logic [3:0] layers;
    table_t constants;
    slot_t source;
    slot_t target;
    lanes_op_e op;
  } lanes_t;

  typedef enum logic [2:0] {
    DoPack,
    DoCompress
  } packer_op_e;

  typedef struct packed {
    logic split;
    logic [4:0] bits;
    slot_t source;
    cells_t target;
    packer_op_e op;
  } packer_t;

  typedef enum logic [2:0] {
    DoSet,
    DoEnd
  } sequencer_op_e;

  typedef struct packed {
    logic [23:0] value;
    register_e name;
    sequencer_op_e op;
  } sequencer_t;

  typedef struct packed {
    unit_e unit;
    logic [QueuedUnits-1:0][4:0] distances;
    body_t body;
  } instruction_t;

  typedef struct packed {
    logic exists;
    pc_t pc;
  } entry_point_t;

  // The rate in lanes of 8 bytes, above the padding's first byte.
  function automatic logic [12:0] rate_and_pad(function_e hash);
    case (hash)
      FunctionSha3256: return {5'd17, 8'h06};
      FunctionSha3512: return {5'd9, 8'h06};
      FunctionShake128: return {5'd21, 8'h1f};
      FunctionShake256: return {5'd17, 8'h1f};
      default: return '0;
    endcase
  endfunction

  function automatic entry_point_t entry_point(logic [7:0] scheme, logic [7:0] operation);
    case ({scheme, operation})
      {SchemeMlKem512, OperationKeygen}: return '{1'b1, 0};
      {SchemeMlKem512, OperationEncaps}: return '{1'b1, 48};
      {SchemeMlKem512, OperationDecaps}: return '{1'b1, 101};
      {SchemeMlKem768, OperationKeygen}: return '{1'b1, 175};
      {SchemeMlKem768, OperationEncaps}: return '{1'b1, 250};
      {SchemeMlKem768, OperationDecaps}: return '{1'b1, 330};
      {SchemeMlKem1024, OperationKeygen}: return '{1'b1, 436};
      {SchemeMlKem1024, OperationEncaps}: return '{1'b1, 544};
      {SchemeMlKem1024, OperationDecaps}: return '{1'b1, 657};
      {SchemeKyber512, OperationKeygen}: return '{1'b1, 801};
      {SchemeKyber512, OperationEncaps}: return '{1'b1, 849};
      {SchemeKyber512, OperationDecaps}: return '{1'b1, 912};
      {SchemeKyber768, OperationKeygen}: return '{1'b1, 987};
      {SchemeKyber768, OperationEncaps}: return '{1'b1, 1062};
      {SchemeKyber768, OperationDecaps}: return '{1'b1, 1153};
      {SchemeKyber1024, OperationKeygen}: return '{1'b1, 1260};
      {SchemeKyber1024, OperationEncaps}: return '{1'b1, 1368};
      {SchemeKyber1024, OperationDecaps}: return '{1'b1, 1493};
      default: return '0;
    endcase
  endfunction

endpackage
// verilator lint_restore
