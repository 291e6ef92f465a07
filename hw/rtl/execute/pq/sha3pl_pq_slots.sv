// SPDX-License-Identifier: MIT
// A memory of polynomials. A row has a coefficient for each lane, and an address is a slot's number
// above a row's. Each port moves two rows at once.
//
// The rows are in two banks, chosen by the XOR of the lowest and highest bits of a row's number.
// So neighbouring rows are in different banks, and so are rows half a polynomial apart: those are
// the two kinds of pair that a transform reads and writes.

module sha3pl_pq_slots
  import sha3pl_pq_pkg::*;
#(
    parameter  int Lanes       = 8,
    parameter  int Readers     = 1,
    localparam int AddressBits = $clog2(Slots * Coefficients / Lanes)
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic clear_i,
    output logic clean_o,

    // A port's second row must be in the other bank from its first, unless it is not wanted.
    input logic         [      1:0]                  write_i,
    input logic         [      1:0][AddressBits-1:0] write_addresses_i,
    input coefficient_t [Lanes-1:0]                  write_rows_i     [2],

    input  logic         [Readers-1:0]                  read_i,
    input  logic         [        1:0][AddressBits-1:0] read_addresses_i[Readers],
    output coefficient_t [  Lanes-1:0]                  read_rows_o     [Readers][2]
);

  localparam int RowBits = $clog2(Coefficients / Lanes);

  logic [1:0] clean;
  logic write_swapped;
  logic [Readers-1:0] swapped, swapped_q;
  logic [Lanes*CoefficientBits-1:0] data[2][Readers];

  assign clean_o = &clean;
  assign write_swapped = write_addresses_i[0][0] ^ write_addresses_i[0][RowBits-1];

  for (genvar r = 0; r < Readers; r++) begin : gen_reader
    assign swapped[r] = read_addresses_i[r][0][0] ^ read_addresses_i[r][0][RowBits-1];
    assign read_rows_o[r][0] = swapped_q[r] ? data[1][r] : data[0][r];
    assign read_rows_o[r][1] = swapped_q[r] ? data[0][r] : data[1][r];
  end

  always_ff @(posedge clk_i) swapped_q <= swapped;

  for (genvar b = 0; b < 2; b++) begin : gen_bank
    logic [AddressBits-2:0] read_addresses[Readers];
    logic takes_second;

    assign takes_second = write_swapped != 1'(b);
    for (genvar r = 0; r < Readers; r++) begin : gen_address
      assign read_addresses[r] = read_addresses_i[r][swapped[r]!=1'(b)][AddressBits-1:1];
    end

    sha3pl_pq_memory #(
        .Width  (Lanes * CoefficientBits),
        .Depth  (2 ** (AddressBits - 1)),
        .Readers(Readers)
    ) u_bank (
        .clk_i,
        .rst_ni,
        .clear_i,
        .clean_o        (clean[b]),
        .write_i        (write_i[takes_second]),
        .write_address_i(write_addresses_i[takes_second][AddressBits-1:1]),
        .write_data_i   (takes_second ? write_rows_i[1] : write_rows_i[0]),
        .read_i,
        .read_address_i (read_addresses),
        .read_data_o    (data[b])
    );
  end

endmodule
