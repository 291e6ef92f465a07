// SPDX-License-Identifier: MIT
// The input half of the control unit: cuts a job's input words into pieces that fit the block.
//
// It makes one piece a cycle, so a word that straddles two blocks takes two. A loaded state is a
// first block of 200 bytes. The command is held until the sponge takes the job's last block. The
// next job's input is then collected while this job permutes and squeezes.

module sha3pl_absorb_control
  import sha3pl_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic     command_valid_i,
    output logic     command_ready_o,
    input  command_t command_i,
    output command_t command_o,
    input  logic     input_absorbed_i,

    input  logic   in_valid_i,
    output logic   in_ready_o,
    input  bytes_t in_offset_i,
    input  bytes_t in_count_i,
    input  logic   in_last_i,

    output logic   piece_valid_o,
    input  logic   piece_ready_i,
    output piece_t piece_o,
    output bytes_t word_offset_o,
    output bytes_t room_o
);

  typedef enum logic [2:0] {
    Idle,
    Load,
    Absorb,
    Close,
    HandOver
  } phase_e;

  phase_e phase_q;
  command_t command_q;
  bytes_t position_q, room_q;
  // The rest of a word whose first part filled a block.
  logic split_q;
  bytes_t rest_offset_q, rest_count_q;

  logic reading, fits, fills;
  bytes_t offset, count;

  assign reading = phase_q == Load || phase_q == Absorb;
  assign offset = split_q ? rest_offset_q : in_offset_i;
  assign count = split_q ? rest_count_q : in_count_i;
  assign fits = count <= room_q;
  // A squeezing or bare job may have no room, and its empty word must not close a block.
  assign fills = count >= room_q && count != '0;

  always_comb begin
    piece_o = '0;
    piece_o.from = position_q;
    if (phase_q == Close) begin
      piece_o.to = position_q + 8'(command_q.finish);
      piece_o.is_padding = command_q.finish;
      piece_o.closes_block = 1'b1;
      piece_o.action = '{permute: command_q.finish || command_q.bare, ends_input: 1'b1};
    end else begin
      piece_o.to = fits ? position_q + count : position_q + room_q;
      piece_o.closes_block = fills;
      piece_o.action.permute = phase_q == Absorb;
    end
  end

  assign piece_valid_o = reading ? in_valid_i : phase_q == Close;
  assign word_offset_o = reading ? offset : '0;
  assign in_ready_o = reading && piece_ready_i && fits;
  assign command_ready_o = phase_q == Idle;
  assign command_o = command_q;
  assign room_o = room_q;

  always_ff @(posedge clk_i) begin
    unique case (phase_q)
      Idle: begin
        command_q <= command_i;
        position_q <= '0;
        room_q <= command_i.load ? 8'(StateBytes) : rate_bytes(command_i.rate_lanes);
        split_q <= 1'b0;
        if (command_valid_i) phase_q <= command_i.load ? Load : Absorb;
      end
      Load, Absorb: begin
        if (in_valid_i && piece_ready_i) begin
          split_q <= !fits;
          rest_offset_q <= offset + room_q;
          rest_count_q <= count - room_q;
          if (!fills) begin
            position_q <= position_q + count;
            room_q <= room_q - count;
          end else if (phase_q == Load) begin
            position_q <= command_q.position;
            room_q <= rate_bytes(command_q.rate_lanes) - command_q.position;
            phase_q <= Absorb;
          end else begin
            position_q <= '0;
            room_q <= rate_bytes(command_q.rate_lanes);
          end
          if (fits && in_last_i) phase_q <= Close;
        end
      end
      Close:   if (piece_ready_i) phase_q <= HandOver;
      default: if (input_absorbed_i) phase_q <= Idle;
    endcase
    if (!rst_ni) phase_q <= Idle;
  end

endmodule
