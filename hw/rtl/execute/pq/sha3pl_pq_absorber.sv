// SPDX-License-Identifier: MIT
// Runs `absorb`, which reads a message from the byte memory for the Keccak core, and `control`. It
// is a unit apart from the sampler, so the core collects the next message while the sampler still
// reads the last one's output.

module sha3pl_pq_absorber
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth   = 128,
    localparam int AddressBits = $clog2(8 * MemoryBytes / DataWidth)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic      valid_i,
    output logic      ready_o,
    input  absorber_t instruction_i,
    output logic      done_o,

    input  logic [$clog2(TailBytes)-1:0] tail_bytes_i,
    output logic [                  2:0] attempts_o,

    input  logic [  AddressBits:0] arrived_i,
    output logic                   read_o,
    output logic [AddressBits-1:0] read_address_o,
    input  logic [  DataWidth-1:0] read_data_i,

    output logic                              word_valid_o,
    input  logic                              word_ready_i,
    output function_e                         word_hash_o,
    output logic      [        DataWidth-1:0] word_o,
    output logic      [$clog2(DataWidth/8):0] word_count_o,
    output logic                              word_last_o
);

  localparam int CellShift = $clog2(8 * CellBytes / DataWidth);
  localparam int OffsetBits = $clog2(DataWidth / 8);

  typedef logic [AddressBits-1:0] address_t;
  typedef logic [OffsetBits:0] count_t;

  logic start, busy_q, controls_q, more_q, tail_q, suffix_turn_q, read_valid, read_last;
  logic [15:0] nonce_q;
  suffix_t suffix_q;
  address_t words;

  assign ready_o = !busy_q;
  assign start   = valid_i && ready_o;
  assign done_o  = suffix_turn_q && word_ready_i;

  // A tail always ends in a word that is not full, and may be empty.
  always_comb begin
    words = address_t'(instruction_i.source.count) << CellShift;
    if (instruction_i.tail) words = address_t'(tail_bytes_i >> OffsetBits) + 1'b1;
    if (instruction_i.op == DoControl) words = address_t'(1);
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_q, controls_q, more_q, tail_q, suffix_turn_q, suffix_q, nonce_q, attempts_o} <= '0;
      word_hash_o <= FunctionSha3256;
    end else if (start) begin
      busy_q <= 1'b1;
      controls_q <= instruction_i.op == DoControl;
      word_hash_o <= instruction_i.hash;
      more_q <= instruction_i.more;
      tail_q <= instruction_i.tail;
      suffix_q <= instruction_i.counted ? '{count: 2'd2, data: nonce_q} : instruction_i.suffix;
      if (instruction_i.counted) nonce_q <= nonce_q + 1'b1;
    end else if (busy_q) begin
      if (word_ready_i) suffix_turn_q <= read_valid && read_last;
      if (controls_q && read_valid) {attempts_o, nonce_q} <= read_data_i[18:0];
      if (done_o) busy_q <= 1'b0;
    end
  end

  sha3pl_pq_reader #(
      .DataWidth(DataWidth)
  ) u_reader (
      .clk_i,
      .clear_i,
      .start_i  (start),
      .first_i  (address_t'(instruction_i.source.start) << CellShift),
      .words_i  (words),
      .arrived_i,
      .read_o,
      .address_o(read_address_o),
      .valid_o  (read_valid),
      .ready_i  (word_ready_i),
      .last_o   (read_last)
  );

  assign word_valid_o = (read_valid || suffix_turn_q) && !controls_q;
  assign word_last_o  = suffix_turn_q && !more_q;

  // The suffix is a word of its own, even if it is empty. The core ignores the bytes above it.
  always_comb begin
    word_o = read_data_i;
    word_count_o = count_t'(DataWidth / 8);
    if (suffix_turn_q) begin
      word_o[$bits(suffix_q.data)-1:0] = suffix_q.data;
      word_count_o = count_t'(suffix_q.count);
    end else if (tail_q && read_last) begin
      word_count_o = count_t'(tail_bytes_i[OffsetBits-1:0]);
    end
  end

endmodule
