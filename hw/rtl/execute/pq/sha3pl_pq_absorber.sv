// SPDX-License-Identifier: MIT
// Runs `absorb`: feeds the Keccak core from the byte memory. It is a unit apart from the sampler,
// so the core collects the next message while the sampler still reads the last one's output.
//
// Every hash asks for as much output as a command can. The sampler stops it when it has enough.

module sha3pl_pq_absorber
  import sha3pl_core_pkg::command_t;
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

    input  logic [  AddressBits:0] arrived_i,
    output logic                   read_o,
    output logic [AddressBits-1:0] read_address_o,
    input  logic [  DataWidth-1:0] read_data_i,

    output logic     command_valid_o,
    input  logic     command_ready_i,
    output command_t command_o,

    output logic                         word_valid_o,
    input  logic                         word_ready_i,
    output logic [        DataWidth-1:0] word_o,
    output logic [$clog2(DataWidth/8):0] word_count_o,
    output logic                         word_last_o
);

  localparam int WordCountBits = $clog2(DataWidth / 8) + 1;

  logic start, busy_q, more_q, suffix_turn_q, read_valid, read_last, room, unused_op;
  logic [12:0] rate_and_pad_q;
  suffix_t suffix_q;
  logic [DataWidth-1:0] word;
  logic [WordCountBits-1:0] count;

  assign ready_o = !busy_q && !command_valid_o;
  assign start = valid_i && ready_o;
  assign done_o = suffix_turn_q && room;
  assign unused_op = ^instruction_i.op;

  always_comb begin
    command_o = '{out_len: '1, finish: 1'b1, default: '0};
    {command_o.rate_lanes, command_o.pad} = rate_and_pad_q;
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_q, more_q, suffix_turn_q, command_valid_o, rate_and_pad_q, suffix_q} <= '0;
    end else if (start) begin
      busy_q <= 1'b1;
      command_valid_o <= !more_q;
      rate_and_pad_q <= rate_and_pad(instruction_i.hash);
      more_q <= instruction_i.more;
      suffix_q <= instruction_i.suffix;
    end else begin
      if (command_ready_i) command_valid_o <= 1'b0;
      if (room) suffix_turn_q <= read_valid && read_last;
      if (done_o) busy_q <= 1'b0;
    end
  end

  sha3pl_pq_reader #(
      .DataWidth(DataWidth)
  ) u_reader (
      .clk_i,
      .clear_i,
      .start_i  (start),
      .cells_i  (instruction_i.source),
      .arrived_i,
      .read_o,
      .address_o(read_address_o),
      .valid_o  (read_valid),
      .ready_i  (room),
      .last_o   (read_last)
  );

  // The suffix is a word of its own, even if it is empty. The core ignores the bytes above it.
  always_comb begin
    word = read_data_i;
    if (suffix_turn_q) word[$bits(suffix_q.data)-1:0] = suffix_q.data;
    count = suffix_turn_q ? WordCountBits'(suffix_q.count) : WordCountBits'(DataWidth / 8);
  end

  sha3pl_skid_buffer #(
      .Width(DataWidth + WordCountBits + 1)
  ) u_words (
      .clk_i,
      .rst_ni (!clear_i),
      .valid_i(read_valid || suffix_turn_q),
      .ready_o(room),
      .data_i ({count, suffix_turn_q && !more_q, word}),
      .valid_o(word_valid_o),
      .ready_i(word_ready_i),
      .data_o ({word_count_o, word_last_o, word_o})
  );

endmodule
