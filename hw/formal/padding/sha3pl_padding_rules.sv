// SPDX-License-Identifier: MIT
// FIPS 202's padding, stated between the core's input streams and the blocks that Keccak is given.
//
// A job's blocks are its loaded state, if any, then its input a rate at a time, then what is left
// with the padding. Only the bytes between the two ends are counted, so a message has any length.
// The solver chooses one byte of the block to look at, and one byte of the input to follow.

`include "sha3pl_claims.svh"

module sha3pl_padding_rules
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 32
) (
    input logic clk_i,
    input logic rst_ni,

    input logic     command_valid_i,
    input logic     command_ready_o,
    input command_t command_i,

    input logic                           in_valid_i,
    input logic                           in_ready_o,
    input logic [          DataWidth-1:0] in_data_i,
    input logic [$clog2(DataWidth/8)-1:0] in_offset_i,
    input logic [  $clog2(DataWidth/8):0] in_count_i,
    input logic                           in_last_i,

    input logic   absorb,
    input logic   permute,
    input state_t block
);

  localparam int WordBytes = DataWidth / 8;
  localparam int OffsetBits = $clog2(WordBytes);

  // A byte's place, counted from the start of the next block to be absorbed.
  typedef logic signed [10:0] place_t;
  localparam place_t StateEnd = place_t'(StateBytes);

  // Undriven, so the solver's to choose. Each use would be a choice of its own.
  logic any_follow;
  logic [OffsetBits-1:0] any_byte, chosen_q;
  bytes_t   any_index;

  command_t job_q;
  logic open_q, loading_q, ended_q, waiting_q, following_q;
  // The place of the offered word, the first place that input can reach, and the followed byte's.
  place_t cursor_q, floor_q, followed_q;
  logic [7:0] followed_value_q;
  bytes_t index_q;

  logic reading, roomless, is_final, follow;
  place_t rate, position, extent, stride, offered, index, followed;
  logic [7:0] looked_at, filler;

  `WATCH(u_word, in_valid_i, in_ready_o, {in_data_i, in_offset_i, in_count_i, in_last_i})

  assign rate = place_t'({job_q.rate_lanes, 3'b000});
  assign position = place_t'(job_q.position);
  assign index = place_t'(index_q);
  assign roomless = position == rate;
  assign reading = open_q && !ended_q;
  assign offered = cursor_q + (reading && in_valid_i ? place_t'(in_count_i) : '0);
  assign extent = loading_q ? StateEnd : rate;
  // After a loaded state, the input goes on at the job's position.
  assign stride = loading_q ? StateEnd - position : rate;
  assign is_final = ended_q && !loading_q && (cursor_q < rate || roomless);
  assign follow = reading && in_valid_i && !waiting_q && !following_q && any_follow
      && {1'b0, chosen_q} < in_count_i;
  assign followed = follow ? cursor_q + place_t'(chosen_q) : followed_q;
  assign looked_at = 8'(block >> {index_q, 3'b000});

  // What the looked-at byte must be if it is not input: zero, or pad10*1 behind the suffix.
  always_comb begin
    filler = '0;
    if (is_final && job_q.finish && index == cursor_q) filler ^= job_q.pad;
    if (is_final && job_q.finish && index == rate - 11'sd1) filler ^= 8'h80;
  end

  always_ff @(posedge clk_i) begin
    chosen_q <= any_byte;
    waiting_q <= reading && in_valid_i && !in_ready_o;
    cursor_q <= (u_word.taken ? offered : cursor_q) - (absorb ? stride : '0);
    followed_q <= followed - (absorb ? stride : '0);
    following_q <= (following_q || follow) && !(absorb && followed < extent);
    if (follow) followed_value_q <= 8'(in_data_i >> {in_offset_i + chosen_q, 3'b000});
    if (u_word.taken && in_last_i) ended_q <= 1'b1;
    if (absorb) begin
      floor_q <= loading_q ? position : '0;
      loading_q <= 1'b0;
      open_q <= !is_final;
    end
    if (command_valid_i && command_ready_o) begin
      job_q <= command_i;
      {open_q, loading_q, ended_q} <= {1'b1, command_i.load, 1'b0};
      {cursor_q, floor_q} <= '0;
    end
    if (!rst_ni) begin
      {open_q, waiting_q, following_q} <= '0;
      index_q <= any_index;
    end
  end

  logic is_input, good_command;
  bytes_t new_rate;

  assign is_input = floor_q <= index && index < (is_final ? cursor_q : extent);
  assign new_rate = {command_i.rate_lanes, 3'b000};
  assign good_command = new_rate <= 168 && command_i.position <= new_rate
      && (command_i.load || command_i.position == 0)
      && (!command_i.finish || command_i.position < new_rate);

  `GIVEN(command_is_good, command_valid_i -> good_command)
  `GIVEN(word_stands, u_word.lawful)
  `GIVEN(word_holds_its_bytes, in_valid_i -> 8'(in_offset_i) + 8'(in_count_i) <= 8'(WordBytes))
  `GIVEN(state_is_whole, reading && loading_q && in_valid_i && in_last_i -> offered >= StateEnd)
  // Such are a bare permutation, a sponge squeezed to its block's end, and a bad descriptor's job.
  `GIVEN(no_input_without_room, reading && roomless -> offered <= extent)

  `PROMISE(jobs_do_not_overlap, (command_ready_o -> !open_q) && (in_ready_o -> reading))
  `PROMISE(block_is_whole_or_final, absorb -> open_q && (is_final || offered >= extent))
  `PROMISE(job_ends_with_its_final_block, !open_q -> command_ready_o)
  `PROMISE(
      input_is_in_place,
      absorb && following_q && followed_q == index && is_input -> looked_at == followed_value_q)
  `PROMISE(rest_is_padding, absorb && !is_input -> looked_at == filler)
  `PROMISE(full_and_padded_blocks_are_permuted,
           absorb -> permute == (is_final ? job_q.finish || job_q.bare : !loading_q))

  // A state takes many words. Its cover asks for the plainest way, which is the quickest to find.
  logic pads, plain_q;

  assign pads = absorb && is_final && job_q.finish;

  always_ff @(posedge clk_i) begin
    if (open_q && !(job_q.load && rate == 72 && position == 1)) plain_q <= 1'b0;
    if (reading && !(in_valid_i && int'(in_count_i) == WordBytes)) plain_q <= 1'b0;
    if (!rst_ni) plain_q <= 1'b1;
  end

  `COVER(empty_message, pads && rate == 136 && cursor_q == 0 && looked_at == 8'h06)
  `COVER(ends_meet, pads && rate == 8 && job_q.pad == 8'h06 && looked_at == 8'h86 && !is_input)
  `COVER(ends_meet_and_cancel, pads && job_q.pad == 8'h80 && index == cursor_q && filler == 0)
  `COVER(word_straddles_blocks, absorb && following_q && followed_q >= extent && !loading_q)
  `COVER(followed_byte_arrives, pads && following_q && followed_q == index && looked_at == 8'hA5)
  `COVER(resumed_sponge_is_padded, pads && plain_q)

  sha3pl_padding_lemmas #(
      .DataWidth(DataWidth),
      .place_t  (place_t)
  ) u_lemmas (
      .*
  );

endmodule

bind sha3pl_core sha3pl_padding_rules #(.DataWidth(DataWidth)) u_padding_rules (.*);
