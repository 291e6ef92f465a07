// SPDX-License-Identifier: MIT
// Runs `pack` and `compress`: turns a work slot into bytes, a row each cycle.
//
// Compression needs x / q to FieldBits bits after the point, which it gets by multiplying by the
// reciprocal. Half of the last wanted bit is added, and the field is the top bits of the result.
// `pack` goes the same way with a factor that changes nothing.

module sha3pl_pq_packer
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth      = 128,
    localparam int Lanes          = DataWidth / 16,
    localparam int AddressBits    = $clog2(8 * MemoryBytes / DataWidth),
    localparam int RowAddressBits = $clog2(Slots * Coefficients / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic         valid_i,
    output logic         ready_o,
    input  packer_t      instruction_i,
    output logic         done_o,
    input  coefficient_t reciprocal_i,

    output logic                                         read_o,
    output logic         [      1:0][RowAddressBits-1:0] read_addresses_o,
    input  coefficient_t [Lanes-1:0]                     read_rows_i     [2],

    output logic                   write_o,
    output logic [AddressBits-1:0] write_address_o,
    output logic [  DataWidth-1:0] write_data_o
);

  localparam int CellShift = $clog2(8 * CellBytes / DataWidth);
  localparam int RowBits = $clog2(Coefficients / Lanes);
  localparam int Point = ReciprocalShift - FieldBits;

  typedef logic [AddressBits-1:0] address_t;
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

  logic busy_q, split_q, upper_q, unused_operands;
  logic [$clog2(Slots)-1:0] slot_q;
  logic [RowBits-1:0] row_q, first_row;
  logic [4:0] bits_q;
  coefficient_t factor_q;
  field_t half_q;
  address_t words_left_q;

  assign ready_o = !busy_q;
  assign done_o = write_o && words_left_q == address_t'(1);
  assign unused_operands = ^instruction_i.source;

  // In split order, a row's even coefficients are half of one row, and its odd ones of another.
  assign first_row = split_q ? row_q >> 1 : row_q;
  assign read_addresses_o = {
    slot_q, !first_row[RowBits-1], first_row[RowBits-2:0], slot_q, first_row
  };

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_q, read_o, split_q, upper_q, slot_q, row_q, bits_q} <= '0;
      {words_left_q, write_address_o} <= '0;
      {factor_q, half_q} <= '0;
    end else if (busy_q) begin
      if (read_o) row_q <= row_q + 1'b1;
      if (&row_q) read_o <= 1'b0;
      upper_q <= row_q[0];
      if (write_o) write_address_o <= write_address_o + 1'b1;
      if (write_o) words_left_q <= words_left_q - 1'b1;
      busy_q <= !done_o;
    end else if (valid_i) begin
      {busy_q, read_o} <= '1;
      split_q <= instruction_i.split;
      slot_q <= instruction_i.source.number;
      bits_q <= instruction_i.bits;
      factor_q <= instruction_i.op == DoCompress ? reciprocal_i : coefficient_t'(2 ** Point);
      half_q <= field_t'(2 ** (FieldBits - 1)) >> instruction_i.bits;
      write_address_o <= address_t'(instruction_i.target.start) << CellShift;
      words_left_q <= address_t'(instruction_i.target.count) << CellShift;
    end
  end

  logic [3:0] staged_q;  // a row is at the memory's output, then in each register below
  row_t values_q, fractions_q;
  logic [FieldBits*Lanes-1:0] fields_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      staged_q <= '0;
      fields_q <= '0;
      fractions_q <= '0;
      values_q <= '0;
    end else if (busy_q) begin
      fields_q <= joined(fractions_q, half_q, bits_q);
      for (int i = 0; i < Lanes; i++) begin
        fractions_q[i] <= field_t'(product_t'(values_q[i]) * product_t'(factor_q) >> Point);
        values_q[i] <= field_t'(!split_q ? read_rows_i[0][i]
            : upper_q ? read_rows_i[i%2][(Lanes+i)/2] : read_rows_i[i%2][i/2]);
      end
      staged_q <= {staged_q[2:0], read_o};
    end
  end

  // As in the slicer, a row of fields of n bits is n items of Lanes bits.
  sha3pl_pq_gatherer #(
      .ItemBits(Lanes),
      .Items   (16)
  ) u_gatherer (
      .clk_i,
      .clear_i,
      .valid_i(staged_q[3]),
      .items_i(DataWidth'(fields_q)),
      .first_i('0),
      .count_i(bits_q),
      .valid_o(write_o),
      .word_o (write_data_o)
  );

endmodule
