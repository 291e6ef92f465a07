// SPDX-License-Identifier: MIT
// Runs `store`, `select`, `compare` and `verdict`, and holds the flags.
//
// `select` and `compare` read a word of each range in turn, to the end, whatever they find. The
// flag that they share chooses between two words that have both been read, and steers nothing else.

module sha3pl_pq_storer
  import sha3pl_desc_pkg::VerdictByteOk;
  import sha3pl_desc_pkg::VerdictByteBadKey;
  import sha3pl_desc_pkg::VerdictByteBadSignature;
  import sha3pl_desc_pkg::VerdictByteAgain;
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth   = 128,
    localparam int AddressBits = $clog2(8 * MemoryBytes / DataWidth)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic     start_i,
    input  streams_t instruction_i,
    output logic     busy_o,
    output logic     done_o,

    input  logic bad_key_i,   // sets that flag
    input  logic rejected_i,  // likewise
    input  logic retry_i,     // clears it
    output logic rejected_o,

    output logic                   read_o,
    output logic [AddressBits-1:0] read_address_o,
    input  logic [  DataWidth-1:0] read_data_i,

    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o
);

  localparam int CellShift = $clog2(8 * CellBytes / DataWidth);

  typedef logic [AddressBits-1:0] address_t;

  // A word on its way from the memory.
  typedef struct packed {
    logic valid;
    logic second;     // it is of the second range
    logic completes;  // no word of the second range is still to follow it
    logic last;
  } fetch_t;

  streams_op_e op_q;
  flag_e flag_q;
  address_t first_q, second_q, left_q;
  fetch_t fetch, fetch_q;
  logic reading_q, second_turn_q, mismatch_q, last_q, again_q, bad_key_q, differs_q;
  logic advance, comparing, completes, unused_operands;

  assign advance = !out_valid_o || out_ready_i;
  assign comparing = op_q == DoCompare;
  assign completes = second_turn_q || !(comparing || op_q == DoSelect);
  assign fetch = '{
          valid: reading_q,
          second: second_turn_q,
          completes: completes,
          last: reading_q && completes && left_q == address_t'(1)
      };

  assign read_o = reading_q && advance;
  assign read_address_o = second_turn_q ? second_q : first_q;
  assign done_o = last_q && advance;
  assign unused_operands = ^instruction_i;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_o, reading_q, second_turn_q, first_q, second_q, left_q, fetch_q} <= '0;
      {out_valid_o, mismatch_q, last_q, again_q} <= '0;
      op_q <= DoStore;
      flag_q <= FlagBadKey;
    end else if (start_i) begin
      {busy_o, reading_q} <= '1;
      op_q <= instruction_i.op;
      flag_q <= instruction_i.flag;
      again_q <= instruction_i.again;
      first_q <= address_t'(instruction_i.first.start) << CellShift;
      second_q <= address_t'(instruction_i.second.start) << CellShift;
      left_q <= instruction_i.op == DoVerdict ? address_t'(1)
          : address_t'(instruction_i.first.count) << CellShift;
    end else if (busy_o && advance) begin
      if (reading_q) second_turn_q <= !fetch.completes;
      if (reading_q && fetch.completes) begin
        first_q  <= first_q + 1'b1;
        second_q <= second_q + 1'b1;
        left_q   <= left_q - 1'b1;
      end
      if (fetch.last) reading_q <= 1'b0;
      fetch_q <= fetch;

      out_valid_o <= fetch_q.valid && fetch_q.completes && !comparing;
      mismatch_q <= fetch_q.second && comparing && out_data_o != read_data_i;
      last_q <= fetch_q.last;
      busy_o <= !last_q;
    end
  end

  // `compare` keeps the first range's word in the output register, without offering it.
  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      out_data_o <= '0;
    end else if (fetch_q.valid && advance) begin
      if (op_q == DoVerdict && rejected_o)
        out_data_o <= DataWidth'(again_q ? VerdictByteAgain : VerdictByteBadSignature);
      else if (op_q == DoVerdict)
        out_data_o <= DataWidth'(bad_key_q ? VerdictByteBadKey : VerdictByteOk);
      else if ((bad_key_q || rejected_o) && !comparing) out_data_o <= '0;
      else if (!fetch_q.second || differs_q) out_data_o <= read_data_i;
    end
  end

  always_ff @(posedge clk_i) begin
    bad_key_q <= !clear_i && (bad_key_q || bad_key_i || (mismatch_q && flag_q == FlagBadKey));
    differs_q <= !clear_i && (differs_q || (mismatch_q && flag_q == FlagDiffers));
    rejected_o <= !clear_i && !retry_i
        && (rejected_o || rejected_i || (mismatch_q && flag_q == FlagRejected));
  end

endmodule
