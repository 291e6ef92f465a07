// SPDX-License-Identifier: MIT
// Reads each job's segments from memory ahead of their use, and gives them to the execution units
// as one stream of words.
//
// A burst is requested only when the FIFO has room for all of it, so the read channel is never
// stalled and descriptors never wait behind data. A beat that met a bus error goes on as zeros. The
// job then runs to its end like any other, and its verdict reports the error.

module sha3pl_input_dma
  import sha3pl_desc_pkg::*;
  import sha3pl_jobs_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                    segment_valid_i,
    output logic                    segment_ready_o,
    input  logic    [AddrWidth-1:0] segment_address_i,
    input  length_t                 segment_length_i,
    input  logic                    segment_empty_i,
    input  logic                    segment_last_i,

    output logic                 read_valid_o,
    input  logic                 read_ready_i,
    output logic [AddrWidth-1:0] read_address_o,
    output logic [          7:0] read_len_o,

    input logic                 beat_valid_i,
    input logic                 beat_last_i,
    input logic                 beat_error_i,
    input logic [DataWidth-1:0] beat_data_i,

    output logic                           word_valid_o,
    input  logic                           word_ready_i,
    output logic [          DataWidth-1:0] word_data_o,
    output logic [$clog2(DataWidth/8)-1:0] word_offset_o,
    output logic [  $clog2(DataWidth/8):0] word_count_o,
    output logic                           word_last_o,

    // One for each job, once its unit has taken all its input.
    output logic verdict_valid_o,
    output logic verdict_error_o,
    input  logic verdict_pop_i,

    output logic clean_o
);

  localparam int OffsetBits = $clog2(DataWidth / 8);
  // Enough to keep a unit busy through a read latency of over 100 cycles.
  localparam int Depth = MaxBurstBeats > 32 ? 4 * MaxBurstBeats : 128;
  localparam int ClaimBits = $clog2(Depth) + 1;

  typedef logic [OffsetBits-1:0] offset_t;

  typedef struct packed {
    offset_t first_byte;
    offset_t last_byte;
    logic    empty;
    logic    last;
  } burst_t;

  burst_t requested, burst;
  logic request_valid, request_taken, burst_room, burst_valid, burst_done;
  logic beat_valid, beat_last, beat_error, beat_pop;
  logic [DataWidth-1:0] beat_data;

  sha3pl_burst_splitter #(
      .DataWidth    (DataWidth),
      .AddrWidth    (AddrWidth),
      .MaxBurstBeats(MaxBurstBeats)
  ) u_splitter (
      .clk_i,
      .rst_ni,
      .segment_valid_i,
      .segment_ready_o,
      .segment_address_i,
      .segment_length_i,
      .segment_empty_i,
      .segment_last_i,
      .valid_o     (request_valid),
      .ready_i     (request_taken),
      .address_o   (read_address_o),
      .len_o       (read_len_o),
      .first_byte_o(requested.first_byte),
      .last_byte_o (requested.last_byte),
      .empty_o     (requested.empty),
      .last_o      (requested.last)
  );

  // The FIFO's words that are spoken for: requested, and not yet popped. A pop is counted a cycle
  // late, to keep the logic shallow.
  logic [ClaimBits-1:0] claimed_q;
  logic popped_q, beat_room_q, read_taken;

  assign read_valid_o = request_valid && !requested.empty && burst_room && beat_room_q;
  assign read_taken = read_valid_o && read_ready_i;
  assign request_taken = read_taken || (request_valid && requested.empty && burst_room);

  always_ff @(posedge clk_i) begin
    beat_room_q <= !read_taken && claimed_q <= ClaimBits'(Depth - MaxBurstBeats);
    if (!rst_ni) begin
      claimed_q <= '0;
      popped_q  <= 1'b0;
    end else begin
      popped_q <= beat_pop;
      if (read_taken) claimed_q <= claimed_q + ClaimBits'(read_len_o) + ClaimBits'(!popped_q);
      else claimed_q <= claimed_q - ClaimBits'(popped_q);
    end
  end

  sha3pl_queue #(
      .Width($bits(burst_t)),
      .Depth(MaxBursts)
  ) u_bursts (
      .clk_i,
      .rst_ni,
      .push_i (request_taken),
      .data_i (requested),
      .room_o (burst_room),
      .valid_o(burst_valid),
      .data_o (burst),
      .pop_i  (burst_done)
  );

  sha3pl_wiping_fifo #(
      .Width(DataWidth + 2),
      .Depth(Depth)
  ) u_beats (
      .clk_i,
      .rst_ni,
      .push_i (beat_valid_i),
      .data_i ({beat_last_i, beat_error_i, beat_data_i}),
      .valid_o(beat_valid),
      .data_o ({beat_last, beat_error, beat_data}),
      .pop_i  (beat_pop),
      .clean_o
  );

  logic feed_valid, feed_ready, mid_burst_q;
  offset_t first_byte, last_byte;
  logic [OffsetBits:0] count;

  assign feed_valid = burst_valid && (burst.empty || beat_valid);
  assign beat_pop = feed_valid && feed_ready && !burst.empty;
  assign burst_done = feed_valid && feed_ready && (burst.empty || beat_last);
  assign first_byte = mid_burst_q ? '0 : burst.first_byte;
  assign last_byte = beat_last ? burst.last_byte : '1;
  assign count = burst.empty ? '0 : {1'b0, last_byte - first_byte} + 1'b1;

  logic word_error, word_taken, failed_q, unused_room;

  sha3pl_skid_buffer #(
      .Width(DataWidth + 2 * OffsetBits + 3)
  ) u_words (
      .clk_i,
      .rst_ni,
      .valid_i(feed_valid),
      .ready_o(feed_ready),
      .data_i ({beat_data, first_byte, count, burst_done && burst.last, beat_pop && beat_error}),
      .valid_o(word_valid_o),
      .ready_i(word_ready_i),
      .data_o ({word_data_o, word_offset_o, word_count_o, word_last_o, word_error})
  );

  // word_ready_i settles late in the cycle, so the verdict is queued a cycle after the last word.
  logic job_fed_q;

  assign word_taken = word_valid_o && word_ready_i;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      mid_burst_q <= 1'b0;
      job_fed_q <= 1'b0;
      failed_q <= 1'b0;
    end else begin
      if (beat_pop) mid_burst_q <= !beat_last;
      job_fed_q <= word_taken && word_last_o;
      failed_q  <= (failed_q && !job_fed_q) || (word_taken && word_error);
    end
  end

  sha3pl_queue #(
      .Width(1),
      .Depth(MaxJobs)
  ) u_verdicts (
      .clk_i,
      .rst_ni,
      .push_i (job_fed_q),
      .data_i (failed_q),
      .room_o (unused_room),
      .valid_o(verdict_valid_o),
      .data_o (verdict_error_o),
      .pop_i  (verdict_pop_i)
  );

endmodule
