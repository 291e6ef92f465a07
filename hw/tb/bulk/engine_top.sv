// SPDX-License-Identifier: MIT
// The execution units without the bus, for engine.cpp: a job is a scheme, an operation and a length.
module engine_top
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
#(
    parameter int DataWidth = 128,
    parameter int RoundsPerCycle = 2,
    parameter int PostQuantum = 1
) (
    input logic clk_i,
    input logic rst_ni,

    // Steady from a cycle before start_i.
    input logic    [7:0] scheme_i,
    input logic    [7:0] operation_i,
    input length_t       out_len_i,
    input logic          start_i,

    input  logic                           in_valid_i,
    output logic                           in_ready_o,
    input  logic [          DataWidth-1:0] in_data_i,
    input  logic [$clog2(DataWidth/8)-1:0] in_offset_i,
    input  logic [  $clog2(DataWidth/8):0] in_count_i,
    input  logic                           in_last_i,

    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o,

    output logic     verdict_valid_o,
    output verdict_e verdict_o,
    output logic     idle_o,
    output logic     permutation_done_o
);

  claim_t claim;
  logic [7:0] opcode;
  logic [31:0] unused_opcodes, unused_schemes;

  assign opcode = scheme_i inside {[SchemeMlDsa44 : SchemeSlhDsa256F]} ? OpSignature : OpKem;

  sha3pl_execute #(
      .DataWidth     (DataWidth),
      .RoundsPerCycle(RoundsPerCycle),
      .PostQuantum   (PostQuantum)
  ) u_execute (
      .opcodes_o(unused_opcodes),
      .schemes_o(unused_schemes),
      .descriptor_i('{opcode: opcode, scheme: scheme_i, operation: operation_i, default: '0}),
      .claim_o(claim),
      .job_i('{unit: claim.unit, operands: claim.operands, out_len: out_len_i, default: '0}),
      .verdict_pop_i(verdict_valid_o),
      .*
  );

endmodule
