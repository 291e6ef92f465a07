// SPDX-License-Identifier: MIT
// Runs `load`: copies the job's input, which comes in pieces of any alignment, to the byte memory.
// Everything else works on that copy, so a caller who changes the input meanwhile gains nothing.

module sha3pl_pq_loader
  import sha3pl_desc_pkg::length_t;
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth   = 128,
    localparam int AddressBits = $clog2(8 * MemoryBytes / DataWidth)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic     start_i,
    input  streams_t instruction_i,
    input  length_t  out_len_i,
    output logic     busy_o,
    output logic     done_o,
    output logic     wrong_length_o, // in place of done_o

    input  logic                           in_valid_i,
    output logic                           in_ready_o,
    input  logic [          DataWidth-1:0] in_data_i,
    input  logic [$clog2(DataWidth/8)-1:0] in_offset_i,
    input  logic [  $clog2(DataWidth/8):0] in_count_i,
    input  logic                           in_last_i,

    output logic                         write_o,
    output logic [        DataWidth-1:0] write_data_o,
    // The next word's address. Once all the input is in, it is beyond the whole memory.
    output logic [        AddressBits:0] arrived_o,
    output logic [$clog2(TailBytes)-1:0] tail_bytes_o   // from done_o on
);

  localparam int ByteBits = $clog2(MemoryBytes);
  localparam int TailBits = $clog2(TailBytes);

  logic taken, overlong, fits, tail_q, flush_q, ended_q, unused_operands;
  // From the longest input that is allowed. It is negative if too many bytes have come.
  logic [ByteBits:0] missing_q;

  assign taken = in_valid_i && in_ready_o;
  assign overlong = missing_q[ByteBits];
  assign fits = missing_q[ByteBits:TailBits] == '0 && (tail_q || missing_q[TailBits-1:0] == '0);
  assign tail_bytes_o = ~missing_q[TailBits-1:0];
  assign unused_operands = ^instruction_i;

  // A tail's last word is pushed out by bytes that nothing reads.
  sha3pl_pq_gatherer #(
      .ItemBits(8),
      .Items   (DataWidth / 8)
  ) u_gatherer (
      .clk_i,
      .clear_i,
      .valid_i(taken || flush_q),
      .items_i(in_data_i),
      .first_i(in_offset_i),
      .count_i(flush_q ? $bits(in_count_i)'(DataWidth / 8 - 1) : in_count_i),
      .valid_o(write_o),
      .word_o (write_data_o)
  );

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_o, done_o, wrong_length_o, in_ready_o, missing_q, arrived_o} <= '0;
      {tail_q, flush_q, ended_q} <= '0;
    end else if (start_i) begin
      busy_o <= 1'b1;
      in_ready_o <= 1'b1;
      tail_q <= instruction_i.tail;
      missing_q <= ((ByteBits + 1)'(instruction_i.whole.count) << $clog2(
          CellBytes
      )) - (ByteBits + 1)'(instruction_i.tail);
      wrong_length_o <= out_len_i != length_t'(instruction_i.output_length);
    end else if (busy_o) begin
      if (taken) missing_q <= missing_q - (ByteBits + 1)'(in_count_i);
      if (taken && in_last_i) in_ready_o <= 1'b0;
      flush_q <= taken && in_last_i && tail_q;
      ended_q <= tail_q ? flush_q : taken && in_last_i;
      if (overlong || (ended_q && !fits)) wrong_length_o <= 1'b1;
      // The last word leaves the gatherer in the cycle of done_o, if not before.
      done_o <= ended_q && fits;
      busy_o <= !done_o;
      if (done_o) arrived_o <= 2 ** AddressBits;
      else if (write_o) arrived_o <= arrived_o + 1'b1;
    end
  end

endmodule
