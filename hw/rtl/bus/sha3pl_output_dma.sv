// SPDX-License-Identifier: MIT
// Writes the execution units' stream of words to each job's buffers, and collects the responses.
//
// Addresses and strobes come from the descriptor alone, so no unit can write outside a job's
// buffers. A burst is offered only when all its words are in the FIFO. Once begun it can always
// end, so a slow unit holds up neither the bus nor a reset.

module sha3pl_output_dma
  import sha3pl_desc_pkg::*;
  import sha3pl_jobs_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                    job_valid_i,
    input logic    [AddrWidth-1:0] out_address_i,
    input length_t                 out_len_i,
    input logic                    has_output_i,    // if not, out_len_i is ignored
    input logic    [AddrWidth-1:0] save_address_i,
    input logic                    save_i,

    input  logic                 word_valid_i,
    output logic                 word_ready_o,
    input  logic [DataWidth-1:0] word_data_i,

    output logic                           write_valid_o,
    input  logic                           write_done_i,      // its last beat is taken
    output logic [          AddrWidth-1:0] write_address_o,
    output logic [                    7:0] write_len_o,
    output logic [$clog2(DataWidth/8)-1:0] write_last_byte_o,

    output logic                 beat_valid_o,
    input  logic                 beat_pop_i,
    output logic [DataWidth-1:0] beat_data_o,

    input logic response_valid_i,
    input logic response_error_i,

    // One for each job, once all its writes have been answered.
    output logic verdict_valid_o,
    output logic verdict_error_o,
    input  logic verdict_pop_i,

    output logic clean_o
);

  localparam int Depth = 4 * MaxBurstBeats;
  localparam int LevelBits = $clog2(Depth) + 1;

  // Each job is two segments, first at out_addr and then at save_addr. Either may be empty.
  logic job_valid, has_output, save, at_save_q, segment_ready, unused_job_room;
  logic [AddrWidth-1:0] out_address, save_address;
  length_t out_len;

  sha3pl_queue #(
      .Width(2 * AddrWidth + LengthBits + 2),
      .Depth(MaxJobs)
  ) u_jobs (
      .clk_i,
      .rst_ni,
      .push_i (job_valid_i),
      .data_i ({out_address_i, out_len_i, has_output_i, save_address_i, save_i}),
      .room_o (unused_job_room),
      .valid_o(job_valid),
      .data_o ({out_address, out_len, has_output, save_address, save}),
      .pop_i  (job_valid && segment_ready && at_save_q)
  );

  always_ff @(posedge clk_i) begin
    if (!rst_ni) at_save_q <= 1'b0;
    else if (job_valid && segment_ready) at_save_q <= !at_save_q;
  end

  logic burst_valid, burst_taken, burst_empty, burst_last, sent_room;
  logic [$clog2(DataWidth/8)-1:0] unused_first_byte;

  sha3pl_burst_splitter #(
      .DataWidth    (DataWidth),
      .AddrWidth    (AddrWidth),
      .MaxBurstBeats(MaxBurstBeats)
  ) u_splitter (
      .clk_i,
      .rst_ni,
      .segment_valid_i  (job_valid),
      .segment_ready_o  (segment_ready),
      .segment_address_i(at_save_q ? save_address : out_address),
      .segment_length_i (at_save_q ? LengthBits'(ContextBytes) : out_len),
      .segment_empty_i  (at_save_q ? !save : !has_output),
      .segment_last_i   (at_save_q),
      .valid_o          (burst_valid),
      .ready_i          (burst_taken),
      .address_o        (write_address_o),
      .len_o            (write_len_o),
      .first_byte_o     (unused_first_byte),
      .last_byte_o      (write_last_byte_o),
      .empty_o          (burst_empty),
      .last_o           (burst_last)
  );

  logic [LevelBits-1:0] level_q;
  logic push;

  assign word_ready_o = level_q < LevelBits'(Depth);
  assign push = word_valid_i && word_ready_o;
  assign write_valid_o = burst_valid && !burst_empty && sent_room
      && 16'(level_q) > 16'(write_len_o);
  assign burst_taken = write_done_i || (burst_valid && burst_empty && sent_room);

  always_ff @(posedge clk_i) begin
    if (!rst_ni) level_q <= '0;
    else if (push != beat_pop_i) level_q <= push ? level_q + 1'b1 : level_q - 1'b1;
  end

  sha3pl_wiping_fifo #(
      .Width(DataWidth),
      .Depth(Depth)
  ) u_beats (
      .clk_i,
      .rst_ni,
      .push_i (push),
      .data_i (word_data_i),
      .valid_o(beat_valid_o),
      .data_o (beat_data_o),
      .pop_i  (beat_pop_i),
      .clean_o
  );

  // Responses come in the order of the bursts, so the oldest in u_responses answers the oldest
  // burst in u_sent. An empty burst was never on the bus, and needs none.
  logic sent_valid, sent_empty, sent_last, response_valid, response_error, settle;
  logic unused_response_room;

  assign settle = sent_valid && (sent_empty || response_valid) && !verdict_valid_o;

  sha3pl_queue #(
      .Width(2),
      .Depth(MaxBursts)
  ) u_sent (
      .clk_i,
      .rst_ni,
      .push_i (burst_taken),
      .data_i ({burst_empty, burst_last}),
      .room_o (sent_room),
      .valid_o(sent_valid),
      .data_o ({sent_empty, sent_last}),
      .pop_i  (settle)
  );

  sha3pl_queue #(
      .Width(1),
      .Depth(MaxBursts)
  ) u_responses (
      .clk_i,
      .rst_ni,
      .push_i (response_valid_i),
      .data_i (response_error_i),
      .room_o (unused_response_room),
      .valid_o(response_valid),
      .data_o (response_error),
      .pop_i  (settle && !sent_empty)
  );

  always_ff @(posedge clk_i) begin
    if (!rst_ni || verdict_pop_i) begin
      verdict_valid_o <= 1'b0;
      verdict_error_o <= 1'b0;
    end else if (settle) begin
      verdict_valid_o <= sent_last;
      verdict_error_o <= verdict_error_o || (!sent_empty && response_error);
    end
  end

endmodule
