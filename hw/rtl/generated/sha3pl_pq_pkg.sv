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
  localparam int BoundBits = 20;
  localparam int ReciprocalShift = 35;
  localparam int Slots = 64;
  localparam int MemoryBytes = 16384;
  localparam int CellBytes = 16;
  localparam int TailBytes = 4096;
  localparam int TableBlock = 128;
  localparam int QueuedUnits = 6;
  localparam int CountBits = 10;
  localparam int ProgramWords = 7519;
  localparam int FirstOptionalWord = 4937;
  localparam int FirstOptionalTableWord = 752;
  // Bit n is set if the unit handles fields of n bits.
  localparam logic [31:0] SamplerWidths = 'b100101000011110001111010;
  localparam logic [31:0] PackerWidths = 'b1110000110010;
  localparam logic [31:0] RounderWidths = 'b101000010010001011010;
  localparam logic [31:0] OptionalSamplerWidths = 'b10100000100000000;
  localparam logic [31:0] TrimmerWidths = 'b10110010001011010;
  // Bit n is set if there are programs for scheme n.
  localparam logic [31:0] Schemes =
      32'd1 << SchemeMlKem512
      | 32'd1 << SchemeMlKem768
      | 32'd1 << SchemeMlKem1024
      | 32'd1 << SchemeKyber512
      | 32'd1 << SchemeKyber768
      | 32'd1 << SchemeKyber1024
      | 32'd1 << SchemeMlDsa44
      | 32'd1 << SchemeMlDsa65
      | 32'd1 << SchemeMlDsa87
      | 32'd1 << SchemeSlhDsa128S
      | 32'd1 << SchemeSlhDsa128F
      | 32'd1 << SchemeSlhDsa192S
      | 32'd1 << SchemeSlhDsa192F
      | 32'd1 << SchemeSlhDsa256S
      | 32'd1 << SchemeSlhDsa256F;
  localparam logic [31:0] OptionalSchemes =
      32'd1 << SchemeNewhope512Cpa
      | 32'd1 << SchemeNewhope1024Cpa
      | 32'd1 << SchemeNewhope512Cca
      | 32'd1 << SchemeNewhope1024Cca
      | 32'd1 << SchemeSaberLight
      | 32'd1 << SchemeSaberMedium
      | 32'd1 << SchemeSaberFire;

  typedef logic [CoefficientBits-1:0] coefficient_t;
  typedef logic [FieldBits-1:0] field_t;
  typedef logic [$clog2(ProgramWords)-1:0] pc_t;
  typedef logic [BoundBits-1:0] bound_t;
  typedef logic [7:0] table_t;
  typedef logic [92:0] body_t;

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
    UnitTrees,
    UnitSequencer
  } unit_e;

  typedef enum logic [1:0] {
    FunctionSha3256,
    FunctionSha3512,
    FunctionShake128,
    FunctionShake256
  } function_e;

  typedef enum logic [2:0] {
    RegisterModulus,
    RegisterInverse,
    RegisterReciprocal,
    RegisterStep,
    RegisterSteps,
    RegisterValueBytes
  } register_e;

  typedef enum logic [1:0] {
    FlagBadKey,
    FlagDiffers,
    FlagRejected
  } flag_e;

  typedef enum logic [1:0] {
    StepsAll,
    StepsBelowDigit,
    StepsFromDigit
  } steps_e;

  typedef enum logic [3:0] {
    DoLoad,
    DoCompare,
    DoStore,
    DoSelect,
    DoVerdict
  } streams_op_e;

  typedef struct packed {
    logic again;
    cells_t second;
    cells_t first;
    flag_e flag;
    logic tail;
    logic [15:0] output_length;
    cells_t whole;
    streams_op_e op;
  } streams_t;

  typedef enum logic [3:0] {
    DoAbsorb,
    DoControl
  } absorber_op_e;

  typedef struct packed {
    logic tail;
    logic counted;
    logic more;
    suffix_t suffix;
    cells_t source;
    function_e hash;
    absorber_op_e op;
  } absorber_t;

  typedef enum logic [3:0] {
    DoSqueeze,
    DoUniform,
    DoBinomial,
    DoUnpack,
    DoDecompress,
    DoDecode,
    DoMask,
    DoSmall,
    DoBall,
    DoUniformQuarter,
    DoNoise,
    DoUnpackSigned,
    DoUnpackDistance,
    DoUnpackReversed
  } sampler_op_e;

  typedef struct packed {
    logic [1:0] quarter;
    logic [6:0] weight;
    logic [19:0] bound;
    logic check;
    cells_t source;
    logic [4:0] bits;
    slot_t target;
    cells_t digest;
    sampler_op_e op;
  } sampler_t;

  typedef enum logic [3:0] {
    DoNtt,
    DoInverseNtt,
    DoScale,
    DoScaleOdd,
    DoBaseMultiply,
    DoMultiply,
    DoMultiplyCrossed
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

  typedef enum logic [3:0] {
    DoPack,
    DoCompress,
    DoEncode,
    DoEncodeHigh,
    DoCheck,
    DoMakeHints,
    DoPackHints,
    DoUnpackHints,
    DoTrim
  } packer_op_e;

  typedef struct packed {
    logic [6:0] limit;
    cells_t hints;
    slot_t addend;
    logic [19:0] bound;
    logic split;
    logic [4:0] bits;
    slot_t source;
    cells_t target;
    packer_op_e op;
  } packer_t;

  typedef enum logic [3:0] {
    DoChainStarts,
    DoChains,
    DoJoin,
    DoSecrets,
    DoNodes,
    DoClimb
  } trees_op_e;

  typedef struct packed {
    logic [4:0] stride;
    logic [3:0] level;
    logic [2:0] kind;
    steps_e steps;
    cells_t source;
    cells_t address;
    cells_t target;
    trees_op_e op;
  } trees_t;

  typedef enum logic [3:0] {
    DoSet,
    DoSkip,
    DoRetry,
    DoEnd
  } sequencer_op_e;

  typedef struct packed {
    logic unconditional;
    logic [9:0] distance;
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
    logic signature;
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
      {SchemeMlKem512, OperationKeygen}: return '{1'b1, 1'b0, 0};
      {SchemeMlKem512, OperationEncaps}: return '{1'b1, 1'b0, 48};
      {SchemeMlKem512, OperationDecaps}: return '{1'b1, 1'b0, 101};
      {SchemeMlKem768, OperationKeygen}: return '{1'b1, 1'b0, 175};
      {SchemeMlKem768, OperationEncaps}: return '{1'b1, 1'b0, 250};
      {SchemeMlKem768, OperationDecaps}: return '{1'b1, 1'b0, 330};
      {SchemeMlKem1024, OperationKeygen}: return '{1'b1, 1'b0, 436};
      {SchemeMlKem1024, OperationEncaps}: return '{1'b1, 1'b0, 544};
      {SchemeMlKem1024, OperationDecaps}: return '{1'b1, 1'b0, 657};
      {SchemeKyber512, OperationKeygen}: return '{1'b1, 1'b0, 801};
      {SchemeKyber512, OperationEncaps}: return '{1'b1, 1'b0, 849};
      {SchemeKyber512, OperationDecaps}: return '{1'b1, 1'b0, 912};
      {SchemeKyber768, OperationKeygen}: return '{1'b1, 1'b0, 987};
      {SchemeKyber768, OperationEncaps}: return '{1'b1, 1'b0, 1062};
      {SchemeKyber768, OperationDecaps}: return '{1'b1, 1'b0, 1153};
      {SchemeKyber1024, OperationKeygen}: return '{1'b1, 1'b0, 1260};
      {SchemeKyber1024, OperationEncaps}: return '{1'b1, 1'b0, 1368};
      {SchemeKyber1024, OperationDecaps}: return '{1'b1, 1'b0, 1493};
      {SchemeMlDsa44, OperationKeygen}: return '{1'b1, 1'b1, 1638};
      {SchemeMlDsa44, OperationSign}: return '{1'b1, 1'b1, 1761};
      {SchemeMlDsa44, OperationVerify}: return '{1'b1, 1'b1, 1992};
      {SchemeMlDsa44, OperationVerifyMu}: return '{1'b1, 1'b1, 2105};
      {SchemeMlDsa65, OperationKeygen}: return '{1'b1, 1'b1, 2213};
      {SchemeMlDsa65, OperationSign}: return '{1'b1, 1'b1, 2403};
      {SchemeMlDsa65, OperationVerify}: return '{1'b1, 1'b1, 2735};
      {SchemeMlDsa65, OperationVerifyMu}: return '{1'b1, 1'b1, 2908};
      {SchemeMlDsa87, OperationKeygen}: return '{1'b1, 1'b1, 3076};
      {SchemeMlDsa87, OperationSign}: return '{1'b1, 1'b1, 3374};
      {SchemeMlDsa87, OperationVerify}: return '{1'b1, 1'b1, 3876};
      {SchemeMlDsa87, OperationVerifyMu}: return '{1'b1, 1'b1, 4149};
      {SchemeSlhDsa128S, OperationWotsLeaf}: return '{1'b1, 1'b1, 4417};
      {SchemeSlhDsa128S, OperationWotsSign}: return '{1'b1, 1'b1, 4425};
      {SchemeSlhDsa128S, OperationTree}: return '{1'b1, 1'b1, 4432};
      {SchemeSlhDsa128S, OperationForsTree}: return '{1'b1, 1'b1, 4442};
      {SchemeSlhDsa128S, OperationForsRoot}: return '{1'b1, 1'b1, 4461};
      {SchemeSlhDsa128S, OperationForsKey}: return '{1'b1, 1'b1, 4474};
      {SchemeSlhDsa128S, OperationXmssRoot}: return '{1'b1, 1'b1, 4493};
      {SchemeSlhDsa128F, OperationWotsLeaf}: return '{1'b1, 1'b1, 4509};
      {SchemeSlhDsa128F, OperationWotsSign}: return '{1'b1, 1'b1, 4517};
      {SchemeSlhDsa128F, OperationTree}: return '{1'b1, 1'b1, 4524};
      {SchemeSlhDsa128F, OperationForsTree}: return '{1'b1, 1'b1, 4534};
      {SchemeSlhDsa128F, OperationForsRoot}: return '{1'b1, 1'b1, 4553};
      {SchemeSlhDsa128F, OperationForsKey}: return '{1'b1, 1'b1, 4566};
      {SchemeSlhDsa128F, OperationXmssRoot}: return '{1'b1, 1'b1, 4579};
      {SchemeSlhDsa192S, OperationWotsLeaf}: return '{1'b1, 1'b1, 4589};
      {SchemeSlhDsa192S, OperationWotsSign}: return '{1'b1, 1'b1, 4597};
      {SchemeSlhDsa192S, OperationTree}: return '{1'b1, 1'b1, 4604};
      {SchemeSlhDsa192S, OperationForsTree}: return '{1'b1, 1'b1, 4614};
      {SchemeSlhDsa192S, OperationForsRoot}: return '{1'b1, 1'b1, 4631};
      {SchemeSlhDsa192S, OperationForsKey}: return '{1'b1, 1'b1, 4643};
      {SchemeSlhDsa192S, OperationXmssRoot}: return '{1'b1, 1'b1, 4664};
      {SchemeSlhDsa192F, OperationWotsLeaf}: return '{1'b1, 1'b1, 4680};
      {SchemeSlhDsa192F, OperationWotsSign}: return '{1'b1, 1'b1, 4688};
      {SchemeSlhDsa192F, OperationTree}: return '{1'b1, 1'b1, 4695};
      {SchemeSlhDsa192F, OperationForsTree}: return '{1'b1, 1'b1, 4705};
      {SchemeSlhDsa192F, OperationForsRoot}: return '{1'b1, 1'b1, 4722};
      {SchemeSlhDsa192F, OperationForsKey}: return '{1'b1, 1'b1, 4734};
      {SchemeSlhDsa192F, OperationXmssRoot}: return '{1'b1, 1'b1, 4749};
      {SchemeSlhDsa256S, OperationWotsLeaf}: return '{1'b1, 1'b1, 4759};
      {SchemeSlhDsa256S, OperationWotsSign}: return '{1'b1, 1'b1, 4767};
      {SchemeSlhDsa256S, OperationTree}: return '{1'b1, 1'b1, 4774};
      {SchemeSlhDsa256S, OperationForsTree}: return '{1'b1, 1'b1, 4786};
      {SchemeSlhDsa256S, OperationForsRoot}: return '{1'b1, 1'b1, 4805};
      {SchemeSlhDsa256S, OperationForsKey}: return '{1'b1, 1'b1, 4818};
      {SchemeSlhDsa256S, OperationXmssRoot}: return '{1'b1, 1'b1, 4839};
      {SchemeSlhDsa256F, OperationWotsLeaf}: return '{1'b1, 1'b1, 4854};
      {SchemeSlhDsa256F, OperationWotsSign}: return '{1'b1, 1'b1, 4862};
      {SchemeSlhDsa256F, OperationTree}: return '{1'b1, 1'b1, 4869};
      {SchemeSlhDsa256F, OperationForsTree}: return '{1'b1, 1'b1, 4881};
      {SchemeSlhDsa256F, OperationForsRoot}: return '{1'b1, 1'b1, 4898};
      {SchemeSlhDsa256F, OperationForsKey}: return '{1'b1, 1'b1, 4910};
      {SchemeSlhDsa256F, OperationXmssRoot}: return '{1'b1, 1'b1, 4926};
      default: return '0;
    endcase
  endfunction

  function automatic entry_point_t optional_entry_point(logic [7:0] scheme, logic [7:0] operation);
    case ({scheme, operation})
      {SchemeNewhope512Cpa, OperationKeygen}: return '{1'b1, 1'b0, 4937};
      {SchemeNewhope512Cpa, OperationEncaps}: return '{1'b1, 1'b0, 5014};
      {SchemeNewhope512Cpa, OperationDecaps}: return '{1'b1, 1'b0, 5135};
      {SchemeNewhope1024Cpa, OperationKeygen}: return '{1'b1, 1'b0, 5180};
      {SchemeNewhope1024Cpa, OperationEncaps}: return '{1'b1, 1'b0, 5333};
      {SchemeNewhope1024Cpa, OperationDecaps}: return '{1'b1, 1'b0, 5570};
      {SchemeNewhope512Cca, OperationKeygen}: return '{1'b1, 1'b0, 5651};
      {SchemeNewhope512Cca, OperationEncaps}: return '{1'b1, 1'b0, 5732};
      {SchemeNewhope512Cca, OperationDecaps}: return '{1'b1, 1'b0, 5861};
      {SchemeNewhope1024Cca, OperationKeygen}: return '{1'b1, 1'b0, 6026};
      {SchemeNewhope1024Cca, OperationEncaps}: return '{1'b1, 1'b0, 6183};
      {SchemeNewhope1024Cca, OperationDecaps}: return '{1'b1, 1'b0, 6428};
      {SchemeSaberLight, OperationKeygen}: return '{1'b1, 1'b0, 6745};
      {SchemeSaberLight, OperationEncaps}: return '{1'b1, 1'b0, 6790};
      {SchemeSaberLight, OperationDecaps}: return '{1'b1, 1'b0, 6848};
      {SchemeSaberMedium, OperationKeygen}: return '{1'b1, 1'b0, 6919};
      {SchemeSaberMedium, OperationEncaps}: return '{1'b1, 1'b0, 6988};
      {SchemeSaberMedium, OperationDecaps}: return '{1'b1, 1'b0, 7071};
      {SchemeSaberFire, OperationKeygen}: return '{1'b1, 1'b0, 7171};
      {SchemeSaberFire, OperationEncaps}: return '{1'b1, 1'b0, 7270};
      {SchemeSaberFire, OperationDecaps}: return '{1'b1, 1'b0, 7384};
      default: return '0;
    endcase
  endfunction

endpackage
// verilator lint_restore
