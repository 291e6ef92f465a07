// SPDX-License-Identifier: MIT
// Turns a field in each lane into a coefficient, in three cycles:
//
//   1. Each field becomes a number, and `uniform` and `small` choose which to keep.
//   2. Those kept move down to the lowest lanes.
//   3. Where coefficients can be negative, each is a bound less its number, modulo q.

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
    input bound_t             bound_i,
    input coefficient_t       modulus_i,

    input logic valid_i,
    input coefficient_t [Lanes-1:0] fields_i,  // from 16 bits up, only in the lower lanes

    output logic                           valid_o,
    output coefficient_t [      Lanes-1:0] coefficients_o,
    output logic         [$clog2(Lanes):0] count_o,
    output logic                           too_large_o      // one of the fields was q or more
);

  localparam logic [2:0] LargestNoise = 3'd3;

  typedef logic [$clog2(Lanes):0] count_t;
  typedef coefficient_t [Lanes-1:0] row_t;

  // The counts of ones are written as gates: adders would each become a level of logic.
  function automatic logic [1:0] ones(logic [2:0] x);
    return {x[0] & x[1] | x[0] & x[2] | x[1] & x[2], ^x};
  endfunction

  function automatic logic [2:0] below_largest_noise(logic [5:0] field, logic six_bits);
    logic [2:0] plus = six_bits ? field[2:0] : {1'b0, field[1:0]};
    logic [2:0] minus = six_bits ? field[5:3] : {1'b0, field[3:2]};
    return {1'b0, ~ones(plus)} + {1'b0, ones(minus)};
  endfunction

  function automatic logic [3:0] modulo_five(logic [3:0] field);
    logic [3:0] rest = '0;
    for (int n = 0; n < 16; n++) if (field == 4'(n)) rest = 4'(n % 5);
    return rest;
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

  function automatic row_t compacted(row_t numbers, logic [Lanes-1:0] keep);
    logic [Lanes-1:0] place = 1;
    row_t row = '0;
    for (int i = 0; i < Lanes; i++) begin
      if (keep[i]) begin
        for (int k = 0; k <= i; k++) if (place[k]) row[k] |= numbers[i];
        place <<= 1;
      end
    end
    return row;
  endfunction

  function automatic field_t rounded(logic [FieldBits:0] halves);
    return halves[FieldBits:1] + field_t'(halves[0]);
  endfunction

  logic [1:0] staged_q;
  logic [Lanes-1:0] in_range_q, keep_q;
  row_t numbers_q, kept_q;
  count_t count_q;
  logic subtracts_q, five_values;
  coefficient_t bound_q, bound_plus_q_q;
  // Decompression multiplies by q / 2^bits, which has FieldBits bits after the point here.
  logic [2*FieldBits-1:0] step_q, scaled_q[Lanes];

  assign five_values = bound_i[1];

  always_ff @(posedge clk_i) begin
    step_q <= {field_t'(modulus_i), field_t'(0)} >> bits_i[3:0];
    subtracts_q <= op_i inside {DoBinomial, DoDecode, DoMask, DoSmall, DoBall};
    bound_q <= coefficient_t'(bound_i);
    if (op_i == DoBinomial) bound_q <= coefficient_t'(LargestNoise);
    if (op_i == DoBall) bound_q <= coefficient_t'(1);
    bound_plus_q_q <= bound_q + modulus_i;

    if (clear_i) begin
      {valid_o, staged_q, too_large_o, in_range_q, keep_q, count_q, count_o} <= '0;
      coefficients_o <= '0;
      kept_q <= '0;
      numbers_q <= '0;
      scaled_q <= '{default: '0};
    end else begin
      too_large_o <= staged_q[0] && !(&in_range_q);
      {valid_o, staged_q} <= {staged_q, valid_i};

      if (staged_q[1]) begin
        count_o <= count_q;
        for (int i = 0; i < Lanes; i++) begin
          coefficients_o[i] <= !subtracts_q ? kept_q[i]
              : (kept_q[i] > bound_q ? bound_plus_q_q : bound_q) - kept_q[i];
        end
      end

      if (staged_q[0]) begin
        count_q <= count_of(keep_q);
        if (op_i == DoDecompress) begin
          for (int i = 0; i < Lanes; i++) begin
            kept_q[i] <= coefficient_t'(rounded(scaled_q[i][2*FieldBits-1:FieldBits-1]));
          end
        end else begin
          kept_q <= compacted(numbers_q, keep_q);
        end
      end

      if (valid_i) begin
        for (int i = 0; i < Lanes; i++) begin
          scaled_q[i] <= step_q * (2 * FieldBits)'(fields_i[i][FieldBits-1:0]);
          in_range_q[i] <= fields_i[i] < modulus_i;
          numbers_q[i] <= fields_i[i];
          keep_q[i] <= op_i != DoUniform || fields_i[i] < modulus_i;
          if (op_i == DoBinomial) begin
            numbers_q[i][5:0] <= 6'(below_largest_noise(fields_i[i][5:0], bits_i == 5'd6));
          end
          if (op_i == DoSmall) begin
            if (five_values) numbers_q[i][3:0] <= modulo_five(fields_i[i][3:0]);
            keep_q[i] <= five_values ? fields_i[i][3:0] != 4'd15 : fields_i[i][3:0] < 4'd9;
          end
          if (bits_i[4] && 2 * i >= Lanes) keep_q[i] <= 1'b0;
        end
      end
    end
  end

endmodule
