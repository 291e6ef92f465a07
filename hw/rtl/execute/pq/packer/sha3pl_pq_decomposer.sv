// SPDX-License-Identifier: MIT
// One lane of the rounder. It splits x into a high part and a low part, and adds y to the low part,
// which gives the r of docs/reference/microcode.md. The results come five enabled cycles after x.
//
// The high part is x / step, rounded. Half a step is a multiple of 128, so x can first be divided
// by 128, rounding up. Multiplying by the reciprocal is then exact for every x below q.

module sha3pl_pq_decomposer
  import sha3pl_pq_pkg::*;
(
    input logic clk_i,
    input logic clear_i,
    input logic enable_i,

    input coefficient_t        modulus_i,
    input logic         [17:0] reciprocal_i,
    input bound_t              step_i,
    input field_t              steps_i,
    input bound_t              bound_i,

    input coefficient_t x_i,
    input logic         hint_i,
    input coefficient_t y_i,     // a cycle after the others

    output field_t high_o,     // moved by the hint
    output bound_t field_o,    // the bound less r
    output logic   outside_o,  // r is above the bound, or below its negative
    output logic   at_edge_o   // r is the bound's negative, and the high part is not 0
);

  typedef logic signed [CoefficientBits:0] signed_t;

  logic [15:0] coarse_q;
  coefficient_t [1:0] x_q;
  coefficient_t y_q, rounded_q;
  field_t [2:0] high_q;
  logic   [3:0] hint_q;
  signed_t sum_q, r_q, below_bound, above_negative;
  logic y_is_negative_q, wraps_q, is_highest_q, rises;

  assign below_bound = signed_t'(bound_i) - r_q;
  assign above_negative = signed_t'(bound_i) + r_q;
  assign rises = !r_q[CoefficientBits] && r_q != '0;

  // The last stage is first, which spares Verilator a copy of each register.
  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {high_o, field_o, outside_o, at_edge_o} <= '0;
      {r_q, rounded_q} <= '0;
      {sum_q, y_q, y_is_negative_q, wraps_q, is_highest_q} <= '0;
      {high_q, hint_q, coarse_q} <= '0;
      x_q <= '0;
    end else if (enable_i) begin
      field_o   <= bound_t'(below_bound);
      outside_o <= below_bound[CoefficientBits] || above_negative[CoefficientBits];
      at_edge_o <= above_negative == '0 && high_q[2] != '0;
      if (!hint_q[3]) high_o <= high_q[2];
      else if (rises) high_o <= is_highest_q ? '0 : high_q[2] + 1'b1;
      else high_o <= (high_q[2] == '0 ? steps_i : high_q[2]) - 1'b1;

      r_q <= sum_q - signed_t'(rounded_q) - signed_t'(wraps_q);
      high_q[2] <= wraps_q ? '0 : high_q[1];
      is_highest_q <= high_q[1] + 1'b1 == steps_i;

      rounded_q <= coefficient_t'(high_q[0]) * coefficient_t'(step_i);
      wraps_q <= high_q[0] == steps_i;
      high_q[1] <= high_q[0];
      sum_q <= signed_t'(x_q[1]) + signed_t'(y_q) - (y_is_negative_q ? signed_t'(modulus_i) : '0);

      high_q[0] <= field_t'((34'(coarse_q) * 34'(reciprocal_i) + 34'(2 ** 23)) >> 24);
      y_is_negative_q <= y_i > modulus_i >> 1;
      y_q <= y_i;

      coarse_q <= 16'((x_i + 24'd127) >> 7);
      x_q <= {x_q[0], x_i};
      hint_q <= {hint_q[2:0], hint_i};
    end
  end

endmodule
