// SPDX-License-Identifier: MIT
// Generated from hw/regs/descriptor.rdl by hw/regs/generate.py. Do not edit.
// verilator lint_save
// verilator lint_off UNUSEDPARAM

package sha3pl_desc_pkg;

  localparam int DescriptorBytes = 64;
  localparam int LengthBits = 24;
  // Of out_addr, load_addr and save_addr.
  localparam int BufferAlignment = 16;
  // The length of the buffers at load_addr and save_addr.
  localparam int ContextBytes = 200;

  typedef logic [LengthBits-1:0] length_t;

  localparam logic [7:0] OpSponge = 8'd1;
  localparam logic [7:0] OpPermute = 8'd2;
  localparam logic [7:0] OpContinue = 8'd3;
  localparam logic [7:0] OpKem = 8'd4;
  localparam logic [7:0] OpSignature = 8'd5;

  localparam logic [7:0] SchemeMlKem512 = 8'd1;
  localparam logic [7:0] SchemeMlKem768 = 8'd2;
  localparam logic [7:0] SchemeMlKem1024 = 8'd3;
  localparam logic [7:0] SchemeKyber512 = 8'd4;
  localparam logic [7:0] SchemeKyber768 = 8'd5;
  localparam logic [7:0] SchemeKyber1024 = 8'd6;
  localparam logic [7:0] SchemeMlDsa44 = 8'd7;
  localparam logic [7:0] SchemeMlDsa65 = 8'd8;
  localparam logic [7:0] SchemeMlDsa87 = 8'd9;
  localparam logic [7:0] SchemeSlhDsa128S = 8'd10;
  localparam logic [7:0] SchemeSlhDsa128F = 8'd11;
  localparam logic [7:0] SchemeSlhDsa192S = 8'd12;
  localparam logic [7:0] SchemeSlhDsa192F = 8'd13;
  localparam logic [7:0] SchemeSlhDsa256S = 8'd14;
  localparam logic [7:0] SchemeSlhDsa256F = 8'd15;
  localparam logic [7:0] SchemeNewhope512Cpa = 8'd16;
  localparam logic [7:0] SchemeNewhope1024Cpa = 8'd17;
  localparam logic [7:0] SchemeNewhope512Cca = 8'd18;
  localparam logic [7:0] SchemeNewhope1024Cca = 8'd19;
  localparam logic [7:0] SchemeSaberLight = 8'd20;
  localparam logic [7:0] SchemeSaberMedium = 8'd21;
  localparam logic [7:0] SchemeSaberFire = 8'd22;
  localparam logic [7:0] OperationKeygen = 8'd1;
  localparam logic [7:0] OperationEncaps = 8'd2;
  localparam logic [7:0] OperationDecaps = 8'd3;
  localparam logic [7:0] OperationSign = 8'd4;
  localparam logic [7:0] OperationVerify = 8'd5;
  localparam logic [7:0] OperationVerifyMu = 8'd6;
  localparam logic [7:0] OperationWotsLeaf = 8'd7;
  localparam logic [7:0] OperationWotsSign = 8'd8;
  localparam logic [7:0] OperationTree = 8'd9;
  localparam logic [7:0] OperationForsTree = 8'd10;
  localparam logic [7:0] OperationForsRoot = 8'd11;
  localparam logic [7:0] OperationForsKey = 8'd12;
  localparam logic [7:0] OperationXmssRoot = 8'd13;
  localparam logic [7:0] VerdictByteOk = 8'd1;
  localparam logic [7:0] VerdictByteBadKey = 8'd2;
  localparam logic [7:0] VerdictByteBadSignature = 8'd30;
  localparam logic [7:0] VerdictByteAgain = 8'd46;

  localparam logic [7:0] CodeOk = 8'd0;
  localparam logic [7:0] CodeBadDescriptor = 8'd1;
  localparam logic [7:0] CodeReadError = 8'd2;
  localparam logic [7:0] CodeWriteError = 8'd3;
  localparam logic [7:0] CodeLinked = 8'd4;
  localparam logic [7:0] CodeUnitError = 8'd5;

  // What software puts in a slot of a ring.
  // The last member here is the first in memory.
  typedef struct packed {
    logic [63:0] reserved_448;
    logic [63:0] save_addr;
    logic [63:0] load_addr;
    logic [63:0] out_addr;
    logic [7:0] reserved_248;
    logic [23:0] out_len;
    logic [7:0] reserved_216;
    logic [23:0] in_len;
    logic [63:0] in_addr;
    logic [31:0] reserved_96;
    logic [31:0] tag;
    logic [7:0] operation;
    logic [7:0] scheme;
    logic [7:0] reserved_40;
    logic squeezing;
    logic finish;
    logic save;
    logic load;
    logic irq;
    logic link;
    logic fence;
    logic more;
    logic [7:0] position;
    logic [7:0] pad;
    logic [7:0] rate;
    logic [7:0] opcode;
  } descriptor_t;

  // The bits that must be zero in every descriptor.
  localparam descriptor_t ReservedBits =
      (descriptor_t'({8{1'b1}}) << 40)
      | (descriptor_t'({32{1'b1}}) << 96)
      | (descriptor_t'({8{1'b1}}) << 216)
      | (descriptor_t'({8{1'b1}}) << 248)
      | (descriptor_t'({64{1'b1}}) << 448);
  // The bits that only an execution unit reads.
  localparam descriptor_t UnitBits =
      (descriptor_t'({8{1'b1}}) << 8)
      | (descriptor_t'({8{1'b1}}) << 16)
      | (descriptor_t'({8{1'b1}}) << 24)
      | (descriptor_t'({1{1'b1}}) << 38)
      | (descriptor_t'({1{1'b1}}) << 39)
      | (descriptor_t'({8{1'b1}}) << 48)
      | (descriptor_t'({8{1'b1}}) << 56);

  // What the device writes in the slot of a job's last descriptor, after its output.
  // The last member here is the first in memory.
  typedef struct packed {
    logic [7:0] error;
    logic [23:0] produced;
    logic [31:0] tag;
  } completion_t;

endpackage
// verilator lint_restore
