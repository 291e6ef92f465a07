// SPDX-License-Identifier: MIT
// The output half of the control unit: sends a job's output, then its state, then wipes the state.
//
// It takes one part of a word each cycle. Squeezing is lazy: an exhausted block is permuted only
// when another byte is wanted.

module sha3pl_squeeze_control
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic          start_i,
    input  bytes_t        rate_i,
    input  bytes_t        position_i,
    input  length_t       out_len_i,
    input  logic          save_i,
    output logic          active_o,

    input  logic keccak_busy_i,
    output logic permute_o,
    output logic wipe_o,

    output logic   part_valid_o,
    input  logic   part_ready_i,
    output bytes_t position_o,    // of the part's first byte in the state
    output bytes_t from_o,        // of that byte in the word
    output bytes_t to_o,
    output logic   ends_word_o
);

  localparam int WordBytes = DataWidth / 8;
  localparam int OffsetBits = $clog2(WordBytes);
  localparam int CountBits = OffsetBits + 1;
  localparam int WordsBits = LengthBits - OffsetBits;

  typedef logic [CountBits-1:0] count_t;

  typedef enum logic [1:0] {
    Idle,
    Output,
    Save,
    Wipe
  } phase_e;

  // What is left to send, in a form that keeps the long comparisons out of each cycle's decision.
  typedef struct packed {
    count_t               wanted;      // bytes missing from this word
    logic                 final_word;
    logic [WordsBits-1:0] more_words;
    count_t               final_bytes;
  } progress_t;

  function automatic progress_t progress_of(length_t length);
    progress_t progress;
    logic [OffsetBits-1:0] final_index;
    {progress.more_words, final_index} = length - 1'b1;
    progress.final_bytes = CountBits'(final_index) + 1'b1;
    progress.final_word = length <= LengthBits'(WordBytes);
    progress.wanted = progress.final_word ? CountBits'(length) : CountBits'(WordBytes);
    return progress;
  endfunction

  phase_e phase_q;
  progress_t progress_q;
  bytes_t rate_q, position_q, room_q;
  count_t filled_q;
  logic save_q;

  logic sending, next_is_final, output_over;

  assign sending = (phase_q == Output || phase_q == Save) && !keccak_busy_i;
  assign permute_o = sending && room_q == '0;
  assign part_valid_o = sending && room_q != '0 && part_ready_i;
  assign ends_word_o = 8'(progress_q.wanted) <= room_q;
  assign position_o = position_q;
  assign from_o = 8'(filled_q);
  assign to_o = ends_word_o ? from_o + 8'(progress_q.wanted) : from_o + room_q;
  assign wipe_o = phase_q == Wipe && !keccak_busy_i;
  assign active_o = phase_q != Idle;

  assign next_is_final = progress_q.more_words == WordsBits'(1);
  assign output_over = phase_q == Idle ? out_len_i == '0
      : part_valid_o && ends_word_o && progress_q.final_word;

  always_ff @(posedge clk_i) begin
    if (phase_q == Idle) begin
      rate_q <= rate_i;
      save_q <= save_i;
    end

    if (output_over) begin
      progress_q <= progress_of(LengthBits'(StateBytes));
      position_q <= '0;
      room_q <= 8'(StateBytes);
      filled_q <= '0;
    end else if (phase_q == Idle) begin
      progress_q <= progress_of(out_len_i);
      position_q <= position_i;
      room_q <= rate_i - position_i;
      filled_q <= '0;
    end else if (permute_o) begin
      position_q <= '0;
      room_q <= rate_q;
    end else if (part_valid_o && ends_word_o) begin
      progress_q.wanted <= next_is_final ? progress_q.final_bytes : CountBits'(WordBytes);
      progress_q.final_word <= next_is_final;
      progress_q.more_words <= progress_q.more_words - 1'b1;
      position_q <= position_q + 8'(progress_q.wanted);
      room_q <= room_q - 8'(progress_q.wanted);
      filled_q <= '0;
    end else if (part_valid_o) begin
      progress_q.wanted <= progress_q.wanted - CountBits'(room_q);
      room_q <= '0;
      filled_q <= filled_q + CountBits'(room_q);
    end
  end

  always_ff @(posedge clk_i) begin
    unique case (phase_q)
      Idle: if (start_i) phase_q <= !output_over ? Output : save_i ? Save : Wipe;
      Output: if (output_over) phase_q <= save_q ? Save : Wipe;
      Save: if (output_over) phase_q <= Wipe;
      default: if (wipe_o) phase_q <= Idle;
    endcase
    if (!rst_ni) phase_q <= Idle;
  end

endmodule
