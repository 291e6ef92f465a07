// SPDX-License-Identifier: MIT
// Sequences the core. One half collects the next job's input while the other sends this job's
// output. There is only one state, so no block is absorbed from the end of a job's input until that
// job's state has been wiped, or is being replaced.

module sha3pl_control_unit
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic squeeze_rst_ni,  // of the output half
    input  logic eager_i,
    output logic idle_o,

    input  logic     command_valid_i,
    output logic     command_ready_o,
    input  command_t command_i,

    input  logic   in_valid_i,
    output logic   in_ready_o,
    input  bytes_t in_offset_i,
    input  bytes_t in_count_i,
    input  logic   in_last_i,

    // Padding unit and input register file
    output logic                piece_valid_o,
    input  logic                piece_ready_i,
    output piece_t              piece_o,
    output bytes_t              shift_o,
    output bytes_t              room_o,
    output logic          [7:0] pad_o,
    output logic          [4:0] rate_lanes_o,
    input  logic                block_valid_i,
    input  block_action_t       block_action_i,

    // Keccak core
    input  logic keccak_ready_i,
    input  logic keccak_busy_i,
    output logic absorb_o,
    output logic replace_o,
    output logic permute_o,
    output logic wipe_o,

    // Output selection unit
    output logic   select_o,
    input  logic   select_ready_i,
    output bytes_t position_o,
    output part_t  part_o
);

  command_t command;
  logic takes_block, input_absorbed, squeezing, leaving, squeeze_permute;
  logic unused_command;

  assign absorb_o = block_valid_i && keccak_ready_i && !squeezing;
  assign replace_o = block_valid_i && leaving;
  assign takes_block = absorb_o || replace_o;
  assign input_absorbed = takes_block && block_action_i.ends_input;
  assign permute_o = (takes_block && block_action_i.permute) || squeeze_permute;
  assign pad_o = command.pad;
  assign rate_lanes_o = command.rate_lanes;
  assign idle_o = command_ready_o && !squeezing;
  assign unused_command = ^{command.load, command.finish, command.bare};

  sha3pl_absorb_control u_absorb (
      .clk_i,
      .rst_ni,
      .command_valid_i,
      .command_ready_o,
      .command_i,
      .command_o       (command),
      .input_absorbed_i(input_absorbed),
      .in_valid_i,
      .in_ready_o,
      .in_offset_i,
      .in_count_i,
      .in_last_i,
      .piece_valid_o,
      .piece_ready_i,
      .piece_o,
      .shift_o,
      .room_o
  );

  sha3pl_squeeze_control #(
      .DataWidth(DataWidth)
  ) u_squeeze (
      .clk_i,
      .rst_ni    (squeeze_rst_ni),
      .start_i   (input_absorbed),
      .rate_i    (rate_bytes(command.rate_lanes)),
      .position_i(command.squeezing ? command.position : '0),
      .out_len_i (command.out_len),
      .save_i    (command.save),
      .active_o  (squeezing),
      .eager_i,
      .leaving_o (leaving),
      .replace_i (replace_o),
      .keccak_busy_i,
      .permute_o (squeeze_permute),
      .wipe_o,
      .select_o,
      .select_ready_i,
      .position_o,
      .part_o
  );

endmodule
