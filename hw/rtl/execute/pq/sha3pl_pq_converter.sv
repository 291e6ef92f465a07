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

    input logic   valid_i,
    input field_t fields_i[Lanes],

    output logic                           valid_o,
    output coefficient_t [      Lanes-1:0] coefficients_o,
    output logic         [$clog2(Lanes):0] count_o,
    output logic                           too_large_o      // one of the fields was q or more
);

  typedef logic signed [2:0] noise_t;

  // The counts of ones are written as gates: adders would each become a level of logic.
  function automatic logic [1:0] ones(logic [2:0] x);
    return {x[0] & x[1] | x[0] & x[2] | x[1] & x[2], ^x};
  endfunction

  function automatic noise_t noise(logic [5:0] field, logic six_bits);
    logic [2:0] plus = six_bits ? field[2:0] : {1'b0, field[1:0]};
    logic [2:0] minus = six_bits ? field[5:3] : {1'b0, field[3:2]};
    return noise_t'(3'(ones(plus)) - 3'(ones(minus)));
  endfunction

  logic staged_q;
  logic [Lanes-1:0] in_range_q;
  field_t fields_q[Lanes];
  noise_t noise_q[Lanes];
  // Decompression multiplies by q / 2^bits, which has FieldBits bits after the point here.
  logic [2*FieldBits-1:0] step_q, scaled_q[Lanes];

  always_ff @(posedge clk_i) begin
    step_q <= {field_t'(modulus_i), field_t'(0)} >> bits_i[3:0];
    if (clear_i) begin
      {valid_o, staged_q, too_large_o, in_range_q, count_o} <= '0;
      coefficients_o <= '0;
      fields_q <= '{default: '0};
      noise_q <= '{default: '0};
      scaled_q <= '{default: '0};
    end else begin
      valid_o <= staged_q;
      too_large_o <= staged_q && !(&in_range_q);
      staged_q <= valid_i;

      if (staged_q) begin
        automatic field_t kept[Lanes] = '{default: '0};
        automatic logic [Lanes:0] place = 1;  // one-hot: how many fields are kept so far
        automatic logic [$clog2(Lanes):0] count = '0;

        for (int i = 0; i < Lanes; i++) begin
          if (in_range_q[i] || op_i != DoUniform) begin
            for (int k = 0; k <= i; k++) if (place[k]) kept[k] |= fields_q[i];
            place <<= 1;
          end
        end
        for (int k = 0; k <= Lanes; k++) if (place[k]) count |= $bits(count)'(k);
        count_o <= count;

        for (int i = 0; i < Lanes; i++) begin
          automatic field_t whole = scaled_q[i][FieldBits+:FieldBits];
          automatic coefficient_t offset = noise_q[i] < 0 ? modulus_i : '0;

          unique case (op_i)
            DoBinomial: coefficients_o[i] <= offset + coefficient_t'(noise_q[i]);
            DoDecompress: begin
              coefficients_o[i] <= coefficient_t'(field_t'(whole + field_t'(scaled_q[i][FieldBits-1])));
            end
            default: coefficients_o[i] <= coefficient_t'(kept[i]);
          endcase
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
