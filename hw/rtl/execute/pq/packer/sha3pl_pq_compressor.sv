// SPDX-License-Identifier: MIT
// The packer's part for `pack` and `compress`: turns a work slot into fields, a row each cycle.
//
// Compression needs x / q to FieldBits bits after the point, which it gets by multiplying by the
// reciprocal. Half of the last wanted bit is added, and the field is the top bits of the result.
// `pack` goes the same way with a factor that changes nothing.

module sha3pl_pq_compressor
  import sha3pl_pq_pkg::*;
#(
    parameter  int Lanes          = 8,
    localparam int RowAddressBits = $clog2(Slots * Coefficients / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input logic         start_i,
    input packer_t      instruction_i,  // steady from the cycle after start_i
    input coefficient_t reciprocal_i,

    output logic                                         read_o,
    output logic         [      1:0][RowAddressBits-1:0] read_addresses_o,
    input  coefficient_t [Lanes-1:0]                     read_rows_i     [2],

    output logic                       valid_o,
    output logic [FieldBits*Lanes-1:0] fields_o  // zero unless valid_o
);

  localparam int RowBits = $clog2(Coefficients / Lanes);
  localparam int Point = ReciprocalShift - FieldBits;

  typedef logic [ReciprocalShift-1:0] product_t;
  typedef field_t [Lanes-1:0] row_t;

  function automatic logic [FieldBits*Lanes-1:0] joined(row_t row, field_t half, logic [4:0] bits);
    logic [FieldBits*Lanes-1:0] fields = '0;
    for (int n = 1; n <= FieldBits; n++) begin
      if (PackerWidths[n] && bits == 5'(n)) begin
        for (int i = 0; i < Lanes; i++) begin
          fields[i*n+:FieldBits] |= field_t'(row[i] + half) >> (FieldBits - n);
        end
      end
    end
    return fields;
  endfunction

  logic split, upper_q, unused_operands;
  logic [$clog2(Slots)-1:0] slot;
  logic [RowBits-1:0] row_q, first_row;
  coefficient_t factor_q;
  field_t half_q;
  logic [2:0] staged_q;  // a row is at the memory's output, then in each register below
  row_t values_q, fractions_q;

  assign split = instruction_i.split;
  assign slot = instruction_i.source.number;
  assign unused_operands = ^instruction_i;

  // In split order, a row's even coefficients are half of one row, and its odd ones of another.
  assign first_row = split ? row_q >> 1 : row_q;
  assign read_addresses_o = {slot, !first_row[RowBits-1], first_row[RowBits-2:0], slot, first_row};

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {read_o, upper_q, row_q, staged_q, valid_o} <= '0;
      {factor_q, half_q} <= '0;
      fields_o <= '0;
      fractions_q <= '0;
      values_q <= '0;
    end else if (start_i) begin
      read_o <= 1'b1;
    end else if (read_o || valid_o) begin
      fields_o <= staged_q[2] ? joined(fractions_q, half_q, instruction_i.bits) : '0;
      for (int i = 0; i < Lanes; i++) begin
        fractions_q[i] <= field_t'(product_t'(values_q[i]) * product_t'(factor_q) >> Point);
        values_q[i] <= field_t'(!split ? read_rows_i[0][i]
            : upper_q ? read_rows_i[i%2][(Lanes+i)/2] : read_rows_i[i%2][i/2]);
      end
      {valid_o, staged_q} <= {staged_q, read_o};

      factor_q <= instruction_i.op == DoCompress ? reciprocal_i : coefficient_t'(2 ** Point);
      half_q <= field_t'(2 ** (FieldBits - 1)) >> instruction_i.bits;
      upper_q <= row_q[0];
      if (read_o) row_q <= row_q + 1'b1;
      if (&row_q) read_o <= 1'b0;
    end
  end

endmodule
