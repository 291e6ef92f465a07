// SPDX-License-Identifier: MIT
// Turns a field in each lane into a coefficient, two cycles later. For `uniform` it drops those
// that are too large, and moves the rest down to the lowest lanes.

module sha3pl_pq_converter
  import sha3pl_pq_pkg::*;
#(
    parameter int Lanes = 8
) (
    input logic clk_i,
    input logic clear_i,

    // Steady from a cycle before the first fields until the last coefficients.
    input sampler_op_e        op_i,
    input logic         [4:0] bits_i,
    input coefficient_t       modulus_i,

    input logic valid_i,
    input field_t [Lanes-1:0] fields_i,

    output logic                           valid_o,
    output coefficient_t [      Lanes-1:0] coefficients_o,
    output logic         [$clog2(Lanes):0] count_o,
    output logic                           too_large_o      // one of the fields was q or more
);

  typedef logic [2:0] noise_t;  // from -3 to 3
  typedef logic [$clog2(Lanes):0] count_t;
  typedef coefficient_t [Lanes-1:0] row_t;

  // The counts of ones are written as gates: adders would each become a level of logic.
  function automatic logic [1:0] ones(logic [2:0] x);
    return {x[0] & x[1] | x[0] & x[2] | x[1] & x[2], ^x};
  endfunction

  function automatic noise_t noise(logic [5:0] field, logic six_bits);
    logic [2:0] plus = six_bits ? field[2:0] : {1'b0, field[1:0]};
    logic [2:0] minus = six_bits ? field[5:3] : {1'b0, field[3:2]};
    return noise_t'(ones(plus)) - noise_t'(ones(minus));
  endfunction

  function automatic coefficient_t modular(noise_t value, coefficient_t q);
    return (value[2] ? q : '0) + {{CoefficientBits - 3{value[2]}}, value};
  endfunction

  // Here and in `compacted`, `place` is the count of kept fields so far. It is one-hot, which also
  // needs no adder.
  function automatic count_t count_of(logic [Lanes-1:0] keep);
    logic [Lanes:0] place = 1;
    count_t count = '0;
    for (int i = 0; i < Lanes; i++) if (keep[i]) place <<= 1;
    for (int k = 0; k <= Lanes; k++) if (place[k]) count |= count_t'(k);
    return count;
  endfunction

  function automatic row_t compacted(field_t [Lanes-1:0] fields, logic [Lanes-1:0] keep);
    logic [Lanes-1:0] place = 1;
    row_t row = '0;
    for (int i = 0; i < Lanes; i++) begin
      if (keep[i]) begin
        for (int k = 0; k <= i; k++) if (place[k]) row[k] |= coefficient_t'(fields[i]);
        place <<= 1;
      end
    end
    return row;
  endfunction

  function automatic field_t rounded(logic [FieldBits:0] halves);
    return halves[FieldBits:1] + field_t'(halves[0]);
  endfunction

  logic staged_q;
  logic [Lanes-1:0] in_range_q, keep;
  field_t [Lanes-1:0] fields_q;
  noise_t [Lanes-1:0] noise_q;
  // Decompression multiplies by q / 2^bits, which has FieldBits bits after the point here.
  logic [2*FieldBits-1:0] step_q, scaled_q[Lanes];

  assign keep = op_i == DoUniform ? in_range_q : '1;

  always_ff @(posedge clk_i) begin
    step_q <= {field_t'(modulus_i), field_t'(0)} >> bits_i[3:0];
    if (clear_i) begin
      {valid_o, staged_q, too_large_o, in_range_q, count_o, noise_q} <= '0;
      coefficients_o <= '0;
      fields_q <= '0;
      scaled_q <= '{default: '0};
    end else begin
      valid_o <= staged_q;
      too_large_o <= staged_q && !(&in_range_q);
      staged_q <= valid_i;

      if (staged_q) begin
        count_o <= count_of(keep);
        if (op_i == DoBinomial) begin
          for (int i = 0; i < Lanes; i++) coefficients_o[i] <= modular(noise_q[i], modulus_i);
        end else if (op_i == DoDecompress) begin
          for (int i = 0; i < Lanes; i++) begin
            coefficients_o[i] <= coefficient_t'(rounded(scaled_q[i][2*FieldBits-1:FieldBits-1]));
          end
        end else begin
          coefficients_o <= compacted(fields_q, keep);
        end
      end

      if (valid_i) begin
        for (int i = 0; i < Lanes; i++) begin
          fields_q[i] <= fields_i[i];
          in_range_q[i] <= coefficient_t'(fields_i[i]) < modulus_i;
          noise_q[i] <= noise(fields_i[i][5:0], bits_i == 5'd6);
          scaled_q[i] <= step_q * (2 * FieldBits)'(fields_i[i]);
        end
      end
    end
  end

endmodule
