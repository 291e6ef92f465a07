// SPDX-License-Identifier: MIT
// The input half of the control unit: cuts a job's input words into pieces that fit the block.
//
// It makes one piece a cycle, so a word that straddles two blocks takes two cycles. A loaded state
// is treated as a first block of 200 bytes, which is XORed into the zeroed state and not permuted.
// The command is held until the Keccak core takes the job's last block. The next job's input is
// then collected while this job permutes and squeezes.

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
    output bytes_t shift_o,
    output bytes_t room_o
);

  typedef enum logic [2:0] {
    Idle,
    Load,
    Absorb,
    Close,
    HandOver
  } phase_e;

  // a <= b, written as gates. The operator would become a carry chain, and synthesis cannot merge
  // a carry chain with the logic around it, so the path would be a level deeper.
  function automatic logic at_most(bytes_t a, bytes_t b);
    logic result = 1'b1;
    for (int i = 0; i < $bits(bytes_t); i++) result = a[i] == b[i] ? result : b[i];
    return result;
  endfunction

  phase_e   phase_q;
  command_t command_q;
  // position_q is where in the block the next byte goes. start_q is where the input word's first
  // byte would go, and room_q is the distance from there to the block's end. If the word began in
  // the block before, start_q is negative, and otherwise it equals position_q. The same sums thus
  // serve for a whole word and for the rest of one.
  bytes_t position_q, start_q, room_q;
  // What room_q becomes once a state has been loaded: the rate less the command's position.
  bytes_t resumed_room_q;

  logic reading, fits, fills;
  bytes_t rate, block_end, next_position, next_room;

  assign rate = rate_bytes(command_q.rate_lanes);
  assign block_end = phase_q == Load ? 8'(StateBytes) : rate;
  assign next_position = phase_q == Load ? command_q.position : '0;
  assign next_room = phase_q == Load ? resumed_room_q : rate;
  assign reading = phase_q == Load || phase_q == Absorb;
  assign fits = at_most(in_count_i, room_q);
  // A squeezing or bare job may start with room_q at 0. Its one input word is empty, and must not
  // count as filling a block.
  assign fills = at_most(room_q, in_count_i) && in_count_i != '0;

  always_comb begin
    piece_o = '0;
    piece_o.from = position_q;
    if (phase_q == Close) begin
      piece_o.to = position_q + 8'(command_q.finish);
      piece_o.is_padding = command_q.finish;
      piece_o.closes_block = 1'b1;
      piece_o.action = '{permute: command_q.finish || command_q.bare, ends_input: 1'b1};
    end else begin
      piece_o.to = fits ? start_q + in_count_i : block_end;
      piece_o.closes_block = fills;
      piece_o.action.permute = phase_q == Absorb;
    end
  end

  assign piece_valid_o = reading ? in_valid_i : phase_q == Close;
  assign shift_o = reading ? start_q - in_offset_i : start_q;
  assign in_ready_o = reading && piece_ready_i && fits;
  assign command_ready_o = phase_q == Idle;
  assign command_o = command_q;
  assign room_o = room_q;

  always_ff @(posedge clk_i) begin
    unique case (phase_q)
      Idle: begin
        command_q <= command_i;
        position_q <= '0;
        start_q <= '0;
        room_q <= command_i.load ? 8'(StateBytes) : rate_bytes(command_i.rate_lanes);
        resumed_room_q <= rate_bytes(command_i.rate_lanes) - command_i.position;
        if (command_valid_i) phase_q <= command_i.load ? Load : Absorb;
      end
      Load, Absorb: begin
        if (in_valid_i && piece_ready_i) begin
          if (fills) begin
            position_q <= next_position;
            start_q <= fits ? next_position : next_position - room_q;
            room_q <= fits ? next_room : next_room + room_q;
            phase_q <= Absorb;
          end else begin
            position_q <= start_q + in_count_i;
            start_q <= start_q + in_count_i;
            room_q <= room_q - in_count_i;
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
