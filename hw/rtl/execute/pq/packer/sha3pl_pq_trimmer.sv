// SPDX-License-Identifier: MIT
// The packer's part for `trim`, which is optional: turns a work slot into fields, a row each cycle.
// It adds the bound, moves the wanted bits to the top of 16, and joins them.

module sha3pl_pq_trimmer
  import sha3pl_pq_pkg::*;
#(
    parameter  int Lanes          = 8,
    localparam int RowAddressBits = $clog2(Slots * Coefficients / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input logic         start_i,
    input packer_t      instruction_i,  // steady from the cycle after start_i
    input coefficient_t modulus_i,

    output logic                              read_o,
    output logic         [RowAddressBits-1:0] row_address_o,
    input  coefficient_t [         Lanes-1:0] row_i,

    output logic                valid_o,
    output logic [16*Lanes-1:0] fields_o  // zero unless valid_o
);

  typedef logic [Lanes-1:0][15:0] row_t;

  function automatic logic [16*Lanes-1:0] joined(row_t row, logic [4:0] bits);
    logic [16*Lanes-1:0] fields = '0;
    for (int n = 1; n <= 16; n++) begin
      if (TrimmerWidths[n] && bits == 5'(n)) begin
        for (int i = 0; i < Lanes; i++) fields[i*n+:16] |= row[i] >> (16 - n);
      end
    end
    return fields;
  endfunction

  logic [$clog2(Coefficients/Lanes)-1:0] row_q;
  logic [2:0] staged_q;  // a row is at the memory's output, then in each register below
  logic [15:0] bound_less_q_q;
  logic [3:0] spare_bits_q;
  row_t sums_q, raised_q;
  logic unused_bits;

  assign row_address_o = {instruction_i.source.number, row_q};
  assign unused_bits   = ^{instruction_i, modulus_i, row_i};

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {read_o, row_q, staged_q, valid_o, bound_less_q_q, spare_bits_q} <= '0;
      {fields_o, raised_q, sums_q} <= '0;
    end else if (start_i) begin
      read_o <= 1'b1;
    end else if (read_o || valid_o) begin
      fields_o <= staged_q[2] ? joined(raised_q, instruction_i.bits) : '0;
      for (int i = 0; i < Lanes; i++) begin
        raised_q[i] <= sums_q[i] << spare_bits_q;
        sums_q[i] <= row_i[i][15:0]
            + (row_i[i][CoefficientBits-1] ? bound_less_q_q : instruction_i.bound[15:0]);
      end
      {valid_o, staged_q} <= {staged_q, read_o};

      bound_less_q_q <= instruction_i.bound[15:0] - modulus_i[15:0];
      spare_bits_q <= -instruction_i.limit[3:0];
      if (read_o) row_q <= row_q + 1'b1;
      if (&row_q) read_o <= 1'b0;
    end
  end

endmodule
