// SPDX-License-Identifier: MIT
// One lane. Six enabled cycles after its inputs it gives a + p and a - p modulo q, where
// p = (x y + x2 y2) / 2^24. It needs a below q, and x y + x2 y2 below 2^24 q. A second product is
// only for small moduli: y must then be below 2^17.
//
// The division is Montgomery's. With t the sum of products, m = t / q modulo 2^24 makes t - m q a
// multiple of 2^24, so p is the difference of their high halves. Both q and its inverse are 1
// modulo 256, so each multiplication by them is by 16 bits, and fits one DSP block.

module sha3pl_pq_butterfly
  import sha3pl_pq_pkg::*;
(
    input logic clk_i,
    input logic clear_i,
    input logic enable_i,

    input coefficient_t modulus_i,
    input coefficient_t inverse_i,

    input coefficient_t a_i,
    input coefficient_t x_i,
    input coefficient_t y_i,
    input field_t       x2_i,
    input field_t       y2_i,

    output coefficient_t sum_o,
    output coefficient_t difference_o
);

  // From -q up to q, in two's complement.
  typedef logic [24:0] signed_t;

  function automatic coefficient_t reduced(signed_t value, coefficient_t q);
    return value[23:0] + (value[24] ? q : '0);
  endfunction

  logic [40:0] low_q;
  logic [30:0] high_q;
  logic [47:0] t_q;
  coefficient_t second_q, m_q, mq_q, p_q;
  coefficient_t [1:0] t_high_q;
  coefficient_t [4:0] a_q;
  signed_t a_less_q_q;
  logic unused_low_byte;

  assign unused_low_byte = ^inverse_i[7:0];

  // The last stage is first, which spares Verilator a copy of each register.
  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {sum_o, difference_o} <= '0;
      {p_q, a_less_q_q} <= '0;
      {mq_q, m_q} <= '0;
      t_high_q <= '0;
      t_q <= '0;
      low_q <= '0;
      {high_q, second_q} <= '0;
      a_q <= '0;
    end else if (enable_i) begin
      sum_o <= reduced(a_less_q_q + signed_t'(p_q), modulus_i);
      difference_o <= reduced(signed_t'(a_q[4]) - signed_t'(p_q), modulus_i);

      p_q <= reduced(signed_t'(t_high_q[1]) - signed_t'(mq_q), modulus_i);
      a_less_q_q <= signed_t'(a_q[3]) - signed_t'(modulus_i);

      mq_q <= 24'((40'(m_q) * 40'(modulus_i[23:8]) + 40'(m_q[23:8])) >> 16);

      m_q <= {16'(t_q[15:0] * inverse_i[23:8] + t_q[23:8]), t_q[7:0]};
      t_high_q <= {t_high_q[0], t_q[47:24]};

      // One of the last two is zero, so they need no adder between them.
      t_q <= 48'(low_q) + ({high_q, 17'd0} | 48'(second_q));

      // A DSP block multiplies 24 bits by 17, so y is taken in two parts.
      low_q <= 41'(x_i) * 41'(y_i[16:0]);
      high_q <= 31'(x_i) * 31'(y_i[23:17]);
      second_q <= 24'(x2_i) * 24'(y2_i);

      a_q <= {a_q[3:0], a_i};
    end
  end

endmodule
