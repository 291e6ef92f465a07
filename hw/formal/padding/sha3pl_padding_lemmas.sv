// SPDX-License-Identifier: MIT
// Ties the input path to sha3pl_padding_rules. A byte passes three stages, each of which may be at
// work on another block: the control unit cuts it, it is staged in a piece, and it is in the block.

`include "sha3pl_claims.svh"

module sha3pl_padding_lemmas
  import sha3pl_core_pkg::*;
#(
    parameter int  DataWidth = 32,
    parameter type place_t   = int
) (
    input logic clk_i,
    input logic rst_ni,

    input command_t       job_q,
    input logic           open_q,
    input logic           loading_q,
    input logic           ended_q,
    input logic           waiting_q,
    input logic           following_q,
    input logic           reading,
    input logic           roomless,
    input logic           is_final,
    input logic           is_input,
    input place_t         cursor_q,
    input place_t         floor_q,
    input place_t         followed_q,
    input place_t         rate,
    input place_t         position,
    input place_t         extent,
    input place_t         stride,
    input place_t         index,
    input logic     [7:0] followed_value_q,
    input logic     [7:0] looked_at,
    input logic     [7:0] filler
);

  localparam int WordBytes = DataWidth / 8;
  localparam int OffsetBits = $clog2(WordBytes);
  localparam place_t Word = place_t'(WordBytes);
  // Of sha3pl_absorb_control. Yosys cannot name another module's enumeration.
  localparam logic [2:0] Load = 1, Close = 3, HandOver = 4;

  // A block: the place of its byte 0, and the part of it that input can reach.
  typedef struct packed {
    place_t base;
    place_t floor;
    place_t extent;
    logic   is_state;
  } span_t;

  function automatic span_t after(span_t span);
    return
    '{
        base: span.base + (span.is_state ? stride : rate),
        floor: span.is_state ? position : '0,
        extent: rate,
        is_state: 1'b0
    }
    ;
  endfunction

  function automatic logic [7:0] byte_of(logic [DataWidth-1:0] word, place_t place);
    return 8'(word >> {place[OffsetBits-1:0], 3'b000});
  endfunction

  logic [DataWidth-1:0] held_data, staged_word;
  logic [OffsetBits-1:0] held_offset;
  logic [  OffsetBits:0] held_count;
  logic unused_last, staged, full, handing_over, closing;
  logic [2:0] phase;
  piece_t piece;
  block_action_t action;
  span_t filling, staging, cutting;
  place_t from, to, next, start;

  assign {held_data, held_offset, held_count, unused_last} = u_word.payload_q;
  assign staged = u_input_register_file.staged_q;
  assign staged_word = u_input_register_file.word_q;
  assign piece = u_input_register_file.piece_q;
  assign full = u_input_register_file.block_valid_o;
  assign action = u_input_register_file.block_action_o;
  assign phase = u_control.u_absorb.phase_q;
  assign closing = phase == Close;
  assign handing_over = phase == HandOver;
  assign from = place_t'(piece.from);
  assign to = place_t'(piece.to);
  assign next = place_t'(u_control.u_absorb.position_q);
  assign start = cutting.extent - place_t'(u_control.u_absorb.room_q);

  // A closed block is either the job's last, or has more behind it.
  logic staged_end, staged_input, staged_more, full_end, full_more;

  assign staged_end = staged && piece.action.ends_input;
  assign staged_input = staged && !staged_end;
  assign staged_more = staged_input && piece.closes_block;
  assign full_end = full && action.ends_input;
  assign full_more = full && !full_end;

  assign filling = '{base: '0, floor: floor_q, extent: extent, is_state: loading_q};
  assign staging = full_more ? after(filling) : filling;
  assign cutting = staged_more ? after(staging) : staging;

  // The job
  `LEMMA(idle_is_empty, !open_q -> !staged && !full && !following_q && looked_at == 0)
  `LEMMA(command_is_held, open_q -> u_control.u_absorb.command_q == job_q)
  `LEMMA(rate_is_good, open_q -> rate <= 168 && position <= rate && !(job_q.finish && roomless))
  `LEMMA(resumed_room, open_q -> u_control.u_absorb.resumed_room_q == 8'(rate - position))
  `LEMMA(floor_is_good,
         open_q -> floor_q == (loading_q ? '0 : position) || (floor_q == 0 && !roomless))
  `LEMMA(phase_exists, phase <= HandOver)
  `LEMMA(phase_reads, reading == u_control.u_absorb.reading)
  `LEMMA(phase_ends, (open_q && ended_q) == (closing || handing_over))
  `LEMMA(phase_loads, open_q -> cutting.is_state == (phase == Load))
  `LEMMA(word_is_held, waiting_q -> reading && u_word.waiting_q)

  // The control unit
  logic straddling;

  assign straddling = open_q && next != start;

  `LEMMA(start_is_the_cursor,
         open_q -> cutting.base + start == cursor_q && u_control.u_absorb.start_q == 8'(start))
  `LEMMA(next_is_above_the_floor, open_q -> cutting.floor <= next)
  `LEMMA(next_is_in_the_block,
         open_q -> (roomless && !cutting.is_state ? next == position : next < cutting.extent))
  `LEMMA(straddling_word_waits, straddling -> waiting_q && !cutting.is_state && !roomless)
  `LEMMA(straddling_word_began_before, straddling -> next == cutting.floor && start < next)
  `LEMMA(straddling_word_has_more, straddling -> next - start < place_t'(held_count))
  `LEMMA(roomless_job_fills_no_block, roomless -> 2'(full_more) + 2'(staged_more) <= 2'(loading_q))

  // The staged piece
  `LEMMA(end_is_handed_over, 2'(staged_end) + 2'(full_end) == 2'(handing_over))
  `LEMMA(nothing_follows_the_end, full_end -> !staged)
  `LEMMA(piece_is_in_the_block,
         staged -> staging.floor <= from && from <= to && to <= from + Word && to <= staging.extent)
  `LEMMA(input_piece_acts,
         staged_input -> !piece.is_padding && piece.action.permute == !staging.is_state)
  `LEMMA(input_piece_ends, staged_input -> to == (piece.closes_block ? staging.extent : next))
  `LEMMA(cut_starts_the_next_block, staged_more -> next == cutting.floor)
  `LEMMA(last_piece_closes, staged_end -> piece.closes_block && piece.is_padding == job_q.finish)
  `LEMMA(last_piece_ends, staged_end -> from == next && to == from + place_t'(job_q.finish))
  `LEMMA(last_piece_acts, staged_end -> piece.action.permute == (job_q.finish || job_q.bare))
  `LEMMA(piece_of_padding, staged_end && job_q.finish -> byte_of(staged_word, from
         ) == job_q.pad && u_input_register_file.last_bit_q == !(from == rate - 1 && job_q.pad[7]))

  // The block
  place_t written;

  assign written = full ? (full_end ? next : extent) : staged ? from : next;

  `LEMMA(piece_starts_the_next_block, full_more -> (staged ? from : next) == staging.floor)
  `LEMMA(block_knows_its_end, full -> action.ends_input == is_final)
  `LEMMA(block_knows_its_action,
         full -> action.permute == (is_final ? job_q.finish || job_q.bare : !loading_q))
  `LEMMA(unwritten_is_zero,
         open_q && !full && (index < floor_q || index >= written) -> looked_at == 0)
  `LEMMA(full_block_is_padded, full && !is_input -> looked_at == filler)

  // The followed byte
  place_t held_end, in_piece;

  assign held_end = cursor_q + (waiting_q ? place_t'(held_count) : '0);
  assign in_piece = followed_q - staging.base;

  `LEMMA(followed_was_offered, following_q -> floor_q <= followed_q && followed_q < held_end)
  `LEMMA(followed_in_the_word, following_q && followed_q >= cutting.base + next -> byte_of(
         held_data, followed_q - cursor_q + place_t'(held_offset)) == followed_value_q)
  `LEMMA(followed_in_the_piece,
         following_q && staged_input && from <= in_piece && in_piece < to -> byte_of(
         staged_word, in_piece) == followed_value_q)
  `LEMMA(followed_in_the_block,
         following_q && followed_q == index && index < written -> looked_at == followed_value_q)

endmodule
