// SPDX-License-Identifier: MIT
// Turns work slots into bytes, and checks them. Each instruction goes to one of three parts, whose
// fields are joined into words here.
//
//   work slots  -> compressor -+
//   both        -> rounder ----+-> gatherer -> the byte memory
//   byte memory -> hint coder -+
//
// With AllSchemes, the trimmer is a fourth, beside the compressor.

module sha3pl_pq_packer
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth      = 128,
    parameter  bit AllSchemes     = 1'b0,
    localparam int Lanes          = DataWidth / 16,
    localparam int AddressBits    = $clog2(8 * MemoryBytes / DataWidth),
    localparam int RowAddressBits = $clog2(Slots * Coefficients / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic    valid_i,
    output logic    ready_o,
    input  packer_t instruction_i,
    output logic    done_o,
    output logic    rejected_o,
    input  logic    retry_i,

    input coefficient_t modulus_i,
    input coefficient_t reciprocal_i,
    input bound_t       step_i,
    input field_t       steps_i,

    output logic                                         rows_read_o,
    output logic         [      1:0][RowAddressBits-1:0] rows_addresses_o,
    input  coefficient_t [Lanes-1:0]                     rows_i          [2],

    output logic                   read_o,
    output logic [AddressBits-1:0] read_address_o,
    input  logic [  DataWidth-1:0] read_data_i,

    output logic                   write_o,
    output logic [AddressBits-1:0] write_address_o,
    output logic [  DataWidth-1:0] write_data_o
);

  localparam int CellShift = $clog2(8 * CellBytes / DataWidth);
  // As in the slicer, fields of n bits in half the lanes are n items.
  localparam int ItemBits = Lanes / 2;

  typedef logic [AddressBits-1:0] address_t;

  packer_t now_q;
  address_t words_left_q, hints_address, coder_address;
  logic start, busy_q, compresses, codes;
  logic compressor_read, compressed_valid, rounder_busy, rounder_read, rounded_valid;
  logic coder_busy, coder_read, coded_valid;
  logic [1:0] rejected;
  logic [1:0][RowAddressBits-1:0] compressor_addresses;
  logic [RowAddressBits-1:0] rounder_address;
  logic [FieldBits*Lanes-1:0] compressed;
  logic [BoundBits*ItemBits-1:0] rounded;
  logic [7:0] coded;
  logic trims, trimmer_read, trimmed_valid, whole_row;
  logic [RowAddressBits-1:0] trimmer_address;
  logic [DataWidth-1:0] trimmed;

  assign ready_o = !busy_q;
  assign start = valid_i && ready_o;
  assign compresses = instruction_i.op inside {DoPack, DoCompress};
  assign codes = instruction_i.op inside {DoPackHints, DoUnpackHints};
  assign trims = AllSchemes && instruction_i.op == DoTrim;
  assign whole_row = compressed_valid || trimmed_valid;
  assign done_o = busy_q && words_left_q == address_t'(write_o) && !rounder_busy && !coder_busy;
  assign rejected_o = rejected != '0;

  assign rows_read_o = compressor_read || rounder_read || trimmer_read;
  assign rows_addresses_o = {
    compressor_addresses[1],
    rounder_read ? rounder_address : trimmer_read ? trimmer_address : compressor_addresses[0]
  };
  assign read_o = rounder_read || coder_read;
  assign read_address_o = rounder_read ? hints_address : coder_address;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_q, words_left_q, write_address_o} <= '0;
      now_q <= '0;
    end else if (busy_q) begin
      if (write_o) write_address_o <= write_address_o + 1'b1;
      if (write_o) words_left_q <= words_left_q - 1'b1;
      busy_q <= !done_o;
    end else if (valid_i) begin
      busy_q <= 1'b1;
      now_q <= instruction_i;
      write_address_o <= address_t'(instruction_i.target.start) << CellShift;
      words_left_q <= address_t'(instruction_i.target.count) << CellShift;
    end
  end

  sha3pl_pq_compressor #(
      .Lanes(Lanes)
  ) u_compressor (
      .start_i         (start && compresses),
      .instruction_i   (now_q),
      .read_o          (compressor_read),
      .read_addresses_o(compressor_addresses),
      .read_rows_i     (rows_i),
      .valid_o         (compressed_valid),
      .fields_o        (compressed),
      .*
  );

  sha3pl_pq_rounder #(
      .Lanes(Lanes)
  ) u_rounder (
      .start_i        (start && !compresses && !codes && !trims),
      .instruction_i  (now_q),
      .busy_o         (rounder_busy),
      .rejected_o     (rejected[0]),
      .read_o         (rounder_read),
      .row_address_o  (rounder_address),
      .row_i          (rows_i[0]),
      .hints_address_o(hints_address),
      .hints_i        (read_data_i),
      .valid_o        (rounded_valid),
      .fields_o       (rounded),
      .*
  );

  sha3pl_pq_hint_coder #(
      .DataWidth(DataWidth)
  ) u_hint_coder (
      .start_i       (start && codes),
      .instruction_i (now_q),
      .busy_o        (coder_busy),
      .rejected_o    (rejected[1]),
      .read_o        (coder_read),
      .read_address_o(coder_address),
      .valid_o       (coded_valid),
      .byte_o        (coded),
      .*
  );

  if (AllSchemes) begin : gen_optional
    sha3pl_pq_trimmer #(
        .Lanes(Lanes)
    ) u_trimmer (
        .start_i      (start && trims),
        .instruction_i(now_q),
        .read_o       (trimmer_read),
        .row_address_o(trimmer_address),
        .row_i        (rows_i[0]),
        .valid_o      (trimmed_valid),
        .fields_o     (trimmed),
        .*
    );
  end else begin : gen_standard
    assign {trimmer_read, trimmer_address, trimmed_valid, trimmed} = '0;
  end

  sha3pl_pq_gatherer #(
      .ItemBits(ItemBits),
      .Items   (32)
  ) u_gatherer (
      .clk_i,
      .clear_i,
      .valid_i(whole_row || rounded_valid || coded_valid),
      .items_i(DataWidth'(compressed) | DataWidth'(rounded) | DataWidth'(coded) | trimmed),
      .first_i('0),
      .count_i(coded_valid ? 6'(8 / ItemBits) : 6'(now_q.bits) << whole_row),
      .valid_o(write_o),
      .word_o (write_data_o)
  );

endmodule
