// SPDX-License-Identifier: MIT
// The sampler's optional instructions. It stands between the slicer and the converter, and in two
// cycles turns each one's fields into those of an instruction that the converter knows.
//
//   uniform_quarter  `uniform`, with the bound for a modulus
//   noise            `decode`, of the bound less the coefficient
//   unpack_signed    likewise
//   unpack_distance  `unpack`
//   unpack_reversed  `uniform`, with every field of a word but the wanted one made too large

module sha3pl_pq_shaper
  import sha3pl_pq_pkg::*;
#(
    parameter  int Lanes       = 8,
    localparam int AddressBits = $clog2(MemoryBytes / (2 * Lanes))
) (
    input logic clk_i,
    input logic clear_i,

    input logic         start_i,
    input sampler_t     instruction_i,
    input coefficient_t modulus_i,

    // For `unpack_reversed`, the reader counts coefficients, and this gives each one's word.
    input  logic [AddressBits-1:0] count_i,
    output logic [AddressBits-1:0] read_address_o,

    input logic                     valid_i,
    input coefficient_t [Lanes-1:0] fields_i,

    output sampler_op_e              op_o,
    output bound_t                   bound_o,
    output coefficient_t             modulus_o,
    output logic                     valid_o,
    output coefficient_t [Lanes-1:0] fields_o,
    output logic                     bad_key_o
);

  localparam int CellShift = $clog2(CellBytes / (2 * Lanes));
  localparam int LaneBits = $clog2(Lanes);
  localparam int SignedBits = 13;
  localparam bound_t LargestNoise = bound_t'(8);

  sampler_t now_q;
  // A word of 16-bit fields takes two cycles, so this is twice the number of words.
  logic [8:0] halves_q;
  logic staged_q, is_long, unused_operands;
  logic [Lanes-1:0] too_large_q;
  logic [LaneBits-1:0] wanted;

  function automatic logic [9:0] reversed(logic [9:0] index, logic has_ten_bits);
    logic [9:0] mirrored;
    for (int i = 0; i < 10; i++) mirrored[i] = index[9-i];
    return has_ten_bits ? mirrored : mirrored >> 1;
  endfunction

  // Gives LargestNoise less the coefficient, as the ones in two bytes.
  function automatic logic [15:0] noise_bytes(logic [15:0] field, logic [4:0] bits);
    case (bits)
      5'd6: return {8'(field[5:3]), ~8'(field[2:0])};
      5'd8: return {8'(field[7:4]), ~8'(field[3:0])};
      5'd10: return {8'(field[9:5]), ~8'(field[4:0])};
      default: return {field[15:8], ~field[7:0]};
    endcase
  endfunction

  // The ones in each four bits, as a table: adders would each become a level of logic.
  function automatic logic [3:0][3:0] ones(logic [3:0][3:0] nibbles);
    logic [3:0][3:0] counts = '0;
    for (int k = 0; k < 4; k++) begin
      for (int n = 0; n < 16; n++) if (nibbles[k] == 4'(n)) counts[k] = 4'($countones(4'(n)));
    end
    return counts;
  endfunction

  function automatic logic [4:0] total(logic [3:0][3:0] counts);
    return 5'(4'(counts[0] + counts[1])) + 5'(4'(counts[2] + counts[3]));
  endfunction

  assign is_long = now_q.source.count[7];
  assign unused_operands = ^now_q;
  assign wanted = LaneBits'(reversed({now_q.quarter, halves_q[8:1]}, is_long));
  assign bad_key_o = too_large_q != '0;

  always_comb begin
    read_address_o = count_i;
    if (now_q.op == DoUnpackReversed) begin
      read_address_o = (AddressBits'(now_q.source.start) << CellShift) +
          (AddressBits'(reversed({now_q.quarter, count_i[7:0]}, is_long)) >> LaneBits);
    end
  end

  always_ff @(posedge clk_i) begin
    if (start_i) now_q <= instruction_i;
    else if (clear_i) now_q <= '0;

    case (now_q.op)
      DoUniformQuarter, DoUnpackReversed: op_o <= DoUniform;
      DoNoise, DoUnpackSigned: op_o <= DoDecode;
      DoUnpackDistance: op_o <= DoUnpack;
      default: op_o <= now_q.op;
    endcase
    bound_o <= now_q.op == DoNoise ? LargestNoise : now_q.bound;
    modulus_o <= now_q.op == DoUniformQuarter ? coefficient_t'(now_q.bound) : modulus_i;

    {valid_o, staged_q} <= clear_i ? '0 : {staged_q, valid_i};
    halves_q <= clear_i ? '0 : halves_q + 9'(valid_i);
  end

  for (genvar i = 0; i < Lanes; i++) begin : gen_lane
    coefficient_t first_q, below_bound;

    assign below_bound = coefficient_t'(now_q.bound) - fields_i[i];

    always_ff @(posedge clk_i) begin
      if (clear_i) begin
        {first_q, fields_o[i], too_large_q[i]} <= '0;
      end else if (valid_i || staged_q) begin
        case (now_q.op)
          DoNoise: first_q <= coefficient_t'(ones(noise_bytes(fields_i[i][15:0], now_q.bits)));
          DoUnpackSigned: first_q <= coefficient_t'(below_bound[SignedBits-1:0]);
          DoUnpackDistance: first_q <= below_bound;
          DoUnpackReversed:
          first_q <= wanted == {halves_q[0], (LaneBits - 1)'(i)} ? fields_i[i] : '1;
          default: first_q <= fields_i[i];
        endcase

        if (now_q.op == DoNoise) fields_o[i] <= coefficient_t'(total(first_q[15:0]));
        else if (now_q.op == DoUnpackDistance && first_q[CoefficientBits-1])
          fields_o[i] <= -first_q;
        else fields_o[i] <= first_q;
        too_large_q[i] <= staged_q && now_q.op == DoUnpackSigned
            && first_q[SignedBits-1:0] > {now_q.bound[SignedBits-2:0], 1'b0};
      end
    end
  end

endmodule
