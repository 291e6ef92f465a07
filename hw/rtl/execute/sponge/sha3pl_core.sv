// SPDX-License-Identifier: MIT
// A Keccak sponge with no bus: a command, a stream of input words and a stream of output words.
// docs/develop/hardware.md describes the streams. No control signal depends on the data, so neither
// does the time that a job takes.
//
// The parts are those of Crescenzo et al., "Hardware Accelerator for FIPS 202 Hash Functions in
// Post-Quantum Ready SoCs" (DOI 10.1109/IOLTS60994.2024.10616067).

module sha3pl_core
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 32,
    parameter int RoundsPerCycle = 1,
    parameter bit Stoppable = 1'b0  // if not, stop_i and eager_i are ignored
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic     command_valid_i,
    output logic     command_ready_o,
    input  command_t command_i,

    // A word holds in_count_i bytes, perhaps none, from byte in_offset_i up. Each command takes
    // words up to one marked in_last_i.
    input  logic                           in_valid_i,
    output logic                           in_ready_o,
    input  logic [          DataWidth-1:0] in_data_i,
    input  logic [$clog2(DataWidth/8)-1:0] in_offset_i,
    input  logic [  $clog2(DataWidth/8):0] in_count_i,
    input  logic                           in_last_i,

    // The output, then the saved state. Each starts a new word and is filled out with zeros.
    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o,
    // Abandons the rest of a job's output and wipes the state, in one cycle. Only while squeezing.
    input  logic                 stop_i,
    // Saves two cycles between jobs. Only while each has some output, all in its first block, and
    // saves no state.
    input  logic                 eager_i,

    output logic permutation_done_o,
    output logic idle_o
);

  if (DataWidth != 32 && DataWidth != 64 && DataWidth != 128) begin : gen_bad_data_width
    $error("DataWidth must be 32, 64 or 128");
  end
  if (RoundsPerCycle != 1 && RoundsPerCycle != 2) begin : gen_bad_rounds
    $error("RoundsPerCycle must be 1 or 2");
  end

  logic control_idle;
  logic piece_valid, piece_ready, last_bit;
  piece_t piece;
  bytes_t shift, room;
  logic [7:0] pad;
  logic [4:0] rate_lanes;
  logic [DataWidth-1:0] padded_word, selected_word;
  logic block_valid;
  block_action_t block_action;
  state_t block, state;
  logic keccak_ready, keccak_busy, absorb, replace, permute, wipe;
  logic select, select_ready, part_valid, part_ready;
  bytes_t position;
  part_t wanted_part, part;

  logic squeeze_rst_n;

  // Stopping resets everything but the input half, which may be collecting the next job's block.
  assign squeeze_rst_n = rst_ni && !(Stoppable && stop_i);
  assign idle_o = control_idle && !part_valid;

  sha3pl_control_unit #(
      .DataWidth(DataWidth)
  ) u_control (
      .clk_i,
      .rst_ni,
      .squeeze_rst_ni(squeeze_rst_n),
      .eager_i       (Stoppable && eager_i),
      .idle_o        (control_idle),
      .command_valid_i,
      .command_ready_o,
      .command_i,
      .in_valid_i,
      .in_ready_o,
      .in_offset_i   (8'(in_offset_i)),
      .in_count_i    (8'(in_count_i)),
      .in_last_i,
      .piece_valid_o (piece_valid),
      .piece_ready_i (piece_ready),
      .piece_o       (piece),
      .shift_o       (shift),
      .room_o        (room),
      .pad_o         (pad),
      .rate_lanes_o  (rate_lanes),
      .block_valid_i (block_valid),
      .block_action_i(block_action),
      .keccak_ready_i(keccak_ready),
      .keccak_busy_i (keccak_busy),
      .absorb_o      (absorb),
      .replace_o     (replace),
      .permute_o     (permute),
      .wipe_o        (wipe),
      .select_o      (select),
      .select_ready_i(select_ready),
      .position_o    (position),
      .part_o        (wanted_part)
  );

  sha3pl_padding_unit #(
      .DataWidth(DataWidth)
  ) u_padding (
      .word_i    (in_data_i),
      .pad_now_i (piece.is_padding),
      .pad_i     (pad),
      .room_i    (room),
      .word_o    (padded_word),
      .last_bit_o(last_bit)
  );

  sha3pl_input_register_file #(
      .DataWidth(DataWidth)
  ) u_input_register_file (
      .clk_i,
      .rst_ni,
      .piece_valid_i (piece_valid),
      .piece_ready_o (piece_ready),
      .piece_i       (piece),
      .word_i        (padded_word),
      .shift_i       (shift),
      .last_bit_i    (last_bit),
      .rate_lanes_i  (rate_lanes),
      .block_valid_o (block_valid),
      .block_take_i  (absorb || replace),
      .block_o       (block),
      .block_action_o(block_action)
  );

  sha3pl_keccak_core #(
      .RoundsPerCycle(RoundsPerCycle),
      .Replaces      (Stoppable)
  ) u_keccak (
      .clk_i,
      .rst_ni(squeeze_rst_n),
      .block_i  (block),
      .absorb_i (absorb),
      .replace_i(replace),
      .permute_i(permute),
      .wipe_i   (wipe),
      .ready_o  (keccak_ready),
      .busy_o   (keccak_busy),
      .done_o   (permutation_done_o),
      .state_o  (state)
  );

  sha3pl_output_selection_unit #(
      .DataWidth(DataWidth)
  ) u_output_selection (
      .clk_i,
      .rst_ni        (squeeze_rst_n),
      .state_i       (state),
      .select_i      (select),
      .select_ready_o(select_ready),
      .position_i    (position),
      .part_i        (wanted_part),
      .part_valid_o  (part_valid),
      .part_ready_i  (part_ready),
      .part_o        (part),
      .word_o        (selected_word)
  );

  sha3pl_output_masking_unit #(
      .DataWidth(DataWidth)
  ) u_output_masking (
      .clk_i,
      .rst_ni      (squeeze_rst_n),
      .part_valid_i(part_valid),
      .part_ready_o(part_ready),
      .word_i      (selected_word),
      .part_i      (part),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );

endmodule
