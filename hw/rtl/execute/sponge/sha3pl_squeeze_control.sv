// SPDX-License-Identifier: MIT
// The output half of the control unit: sends a job's output, then its state, then wipes the state.
//
// Each cycle it selects a word, or the part of a word that lies in this block. A block whose bytes
// have all been sent is permuted only when another byte is wanted.

module sha3pl_squeeze_control
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic    start_i,
    input  bytes_t  rate_i,
    input  bytes_t  position_i,
    input  length_t out_len_i,
    input  logic    save_i,
    output logic    active_o,

    // While eager_i is high, the next job may take the state over as the last word is selected.
    input  logic eager_i,
    output logic leaving_o,
    input  logic replace_i,

    input  logic keccak_busy_i,
    output logic permute_o,
    output logic wipe_o,

    output logic select_o,
    input logic select_ready_i,
    output bytes_t position_o,  // of the part's first byte in the state
    output part_t part_o
);

  localparam int WordBytes = DataWidth / 8;
  localparam int OffsetBits = $clog2(WordBytes);
  localparam int CountBits = OffsetBits + 1;
  localparam int WordsBits = LengthBits - OffsetBits;

  typedef logic [CountBits-1:0] count_t;

  typedef enum logic [2:0] {
    Idle,
    Output,
    StartSave,
    Save,
    Wipe
  } phase_e;

  // What is left to send. The comparisons of the 24-bit length are made a word ahead and kept
  // here, so that each cycle's decision needs only shallow logic.
  typedef struct packed {
    count_t               wanted;         // bytes missing from this word
    count_t               word_bytes;     // this word's bytes in all
    logic                 final_word;
    logic                 next_is_final;  // ignored if this one is
    logic [WordsBits-1:0] more_words;
    count_t               final_bytes;
  } progress_t;

  function automatic progress_t progress_of(length_t length);
    progress_t progress;
    logic [OffsetBits-1:0] final_index;
    {progress.more_words, final_index} = length - 1'b1;
    progress.final_bytes = CountBits'(final_index) + 1'b1;
    progress.final_word = length <= LengthBits'(WordBytes);
    progress.next_is_final = length <= LengthBits'(2 * WordBytes);
    progress.wanted = progress.final_word ? CountBits'(length) : CountBits'(WordBytes);
    progress.word_bytes = progress.wanted;
    return progress;
  endfunction

  phase_e phase_q;
  progress_t progress_q;
  bytes_t rate_q, position_q, room_q;
  count_t filled_q, next_bytes;
  logic save_q, exhausted_q;

  logic sending, ends_word, all_sent;

  assign sending = (phase_q == Output || phase_q == Save) && !keccak_busy_i;
  assign permute_o = sending && exhausted_q;
  assign select_o = sending && !exhausted_q && select_ready_i;
  assign ends_word = 8'(progress_q.wanted) <= room_q;
  assign position_o = position_q;
  assign part_o = '{
          from : 8'(filled_q),
          to: ends_word ? 8'(progress_q.word_bytes) : 8'(filled_q) + room_q,
          ends_word: ends_word
      };
  assign wipe_o = phase_q == Wipe && !keccak_busy_i;
  assign active_o = phase_q != Idle;
  assign leaving_o = eager_i && phase_q == Output && !keccak_busy_i && progress_q.final_word
      && select_ready_i;

  assign next_bytes = progress_q.next_is_final ? progress_q.final_bytes : CountBits'(WordBytes);
  assign all_sent = select_o && ends_word && progress_q.final_word;

  always_ff @(posedge clk_i) begin
    if (phase_q == Idle || leaving_o) begin
      rate_q <= rate_i;
      save_q <= save_i;
    end

    if (phase_q == StartSave) begin
      progress_q <= progress_of(LengthBits'(StateBytes));
      position_q <= '0;
      room_q <= 8'(StateBytes);
      exhausted_q <= 1'b0;
      filled_q <= '0;
    end else if (phase_q == Idle || leaving_o) begin
      progress_q <= progress_of(out_len_i);
      position_q <= position_i;
      room_q <= rate_i - position_i;
      exhausted_q <= position_i == rate_i;
      filled_q <= '0;
    end else if (permute_o) begin
      position_q <= '0;
      room_q <= rate_q;
      exhausted_q <= 1'b0;
    end else if (select_o && ends_word) begin
      progress_q.wanted <= next_bytes;
      progress_q.word_bytes <= next_bytes;
      progress_q.final_word <= progress_q.next_is_final;
      progress_q.next_is_final <= progress_q.more_words == WordsBits'(2);
      progress_q.more_words <= progress_q.more_words - 1'b1;
      position_q <= position_q + 8'(progress_q.wanted);
      room_q <= room_q - 8'(progress_q.wanted);
      exhausted_q <= room_q == 8'(progress_q.wanted);
      filled_q <= '0;
    end else if (select_o) begin
      progress_q.wanted <= progress_q.wanted - CountBits'(room_q);
      exhausted_q <= 1'b1;
      filled_q <= filled_q + CountBits'(room_q);
    end
  end

  always_ff @(posedge clk_i) begin
    unique case (phase_q)
      Idle: if (start_i) phase_q <= out_len_i != '0 ? Output : save_i ? StartSave : Wipe;
      Output: if (all_sent) phase_q <= save_q ? StartSave : Wipe;
      StartSave: phase_q <= Save;
      Save: if (all_sent) phase_q <= Wipe;
      default: if (wipe_o) phase_q <= Idle;
    endcase
    if (replace_i) phase_q <= start_i ? Output : Idle;
    if (!rst_ni) phase_q <= Idle;
  end

endmodule
