// SPDX-License-Identifier: MIT
// Everything that works on jobs: from descriptors in memory, through an execution unit, to
// completions in memory. A reset abandons every job. It would also abandon a burst, so it is safe
// for the bus only while bus_busy_o is low.

module sha3pl_pipeline
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
  import sha3pl_jobs_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int RoundsPerCycle = 1,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16,
    parameter int PostQuantum = 0
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                              enable_i,
    input logic                              halt_i,
    input logic   [Rings-1:0][AddrWidth-1:0] descriptor_base_i,
    input logic   [Rings-1:0][AddrWidth-1:0] completion_base_i,
    input logic   [Rings-1:0][ SlotBits-1:0] slot_mask_i,
    input count_t [Rings-1:0]                tail_i,

    output logic    [31:0] opcodes_o,
    output logic    [31:0] schemes_o,
    output logic           landed_o,
    output notice_t        notice_o,
    output logic           fault_o,
    output logic           busy_o,
    output logic           bus_busy_o,
    output logic           permutation_done_o,

    output logic [  AddrWidth-1:0] araddr_o,
    output logic [            7:0] arlen_o,
    output logic                   arvalid_o,
    input  logic                   arready_i,
    input  logic [  DataWidth-1:0] rdata_i,
    input  logic                   rerror_i,
    input  logic                   rlast_i,
    input  logic                   rvalid_i,
    output logic [  AddrWidth-1:0] awaddr_o,
    output logic [            7:0] awlen_o,
    output logic                   awvalid_o,
    input  logic                   awready_i,
    output logic [  DataWidth-1:0] wdata_o,
    output logic [DataWidth/8-1:0] wstrb_o,
    output logic                   wlast_o,
    output logic                   wvalid_o,
    input  logic                   wready_i,
    input  logic                   berror_i,
    input  logic                   bvalid_i
);

  localparam int OffsetBits = $clog2(DataWidth / 8);

  typedef logic [AddrWidth-1:0] address_t;
  typedef logic [DataWidth-1:0] word_t;

  // A descriptor's way in.
  logic fetch_valid, fetch_ready, fetch_ring, descriptor_beat, beat_ring, beat_last, beat_error;
  address_t fetch_address;
  word_t beat_data;
  descriptor_t descriptor;
  claim_t claim;

  // A job's start.
  logic start, has_output, segment_valid, segment_ready, segment_empty, segment_last;
  job_t job;
  address_t out_address, save_address, segment_address;
  length_t segment_length;

  // Its streams.
  logic in_valid, in_ready, in_last, out_valid, out_ready;
  word_t in_data, out_data;
  logic [OffsetBits-1:0] in_offset;
  logic [  OffsetBits:0] in_count;

  // Its end.
  logic read_verdict_valid, read_error, write_verdict_valid, write_error, unit_verdict_valid;
  verdict_e unit_verdict;
  logic retire, completion_valid, completion_done, completion_response, response_error;
  address_t completion_address;
  completion_t completion;

  logic rings_busy, dma_clean, units_idle;
  logic [31:0] unit_opcodes;

  assign opcodes_o = unit_opcodes | 32'd1 << OpContinue;
  assign busy_o = rings_busy || !dma_clean || !units_idle;

  sha3pl_rings #(
      .DataWidth(DataWidth),
      .AddrWidth(AddrWidth)
  ) u_rings (
      .busy_o               (rings_busy),
      .fetch_valid_o        (fetch_valid),
      .fetch_ready_i        (fetch_ready),
      .fetch_ring_o         (fetch_ring),
      .fetch_address_o      (fetch_address),
      .beat_valid_i         (descriptor_beat),
      .beat_ring_i          (beat_ring),
      .beat_last_i          (beat_last),
      .beat_error_i         (beat_error),
      .beat_data_i          (beat_data),
      .descriptor_o         (descriptor),
      .claim_i              (claim),
      .start_o              (start),
      .job_o                (job),
      .has_output_o         (has_output),
      .out_address_o        (out_address),
      .save_address_o       (save_address),
      .segment_valid_o      (segment_valid),
      .segment_ready_i      (segment_ready),
      .segment_address_o    (segment_address),
      .segment_length_o     (segment_length),
      .segment_empty_o      (segment_empty),
      .segment_last_o       (segment_last),
      .read_verdict_valid_i (read_verdict_valid),
      .read_error_i         (read_error),
      .write_verdict_valid_i(write_verdict_valid),
      .write_error_i        (write_error),
      .unit_verdict_valid_i (unit_verdict_valid),
      .unit_verdict_i       (unit_verdict),
      .retire_o             (retire),
      .completion_valid_o   (completion_valid),
      .completion_done_i    (completion_done),
      .completion_address_o (completion_address),
      .completion_o         (completion),
      .completion_response_i(completion_response),
      .completion_error_i   (response_error),
      .*
  );

  sha3pl_dma #(
      .DataWidth    (DataWidth),
      .AddrWidth    (AddrWidth),
      .MaxBurstBeats(MaxBurstBeats)
  ) u_dma (
      .clean_o              (dma_clean),
      .fetch_valid_i        (fetch_valid),
      .fetch_ready_o        (fetch_ready),
      .fetch_ring_i         (fetch_ring),
      .fetch_address_i      (fetch_address),
      .descriptor_beat_o    (descriptor_beat),
      .beat_ring_o          (beat_ring),
      .beat_last_o          (beat_last),
      .beat_error_o         (beat_error),
      .beat_data_o          (beat_data),
      .segment_valid_i      (segment_valid),
      .segment_ready_o      (segment_ready),
      .segment_address_i    (segment_address),
      .segment_length_i     (segment_length),
      .segment_empty_i      (segment_empty),
      .segment_last_i       (segment_last),
      .in_valid_o           (in_valid),
      .in_ready_i           (in_ready),
      .in_data_o            (in_data),
      .in_offset_o          (in_offset),
      .in_count_o           (in_count),
      .in_last_o            (in_last),
      .start_i              (start),
      .out_address_i        (out_address),
      .out_len_i            (job.out_len),
      .has_output_i         (has_output),
      .save_address_i       (save_address),
      .save_i               (job.save),
      .out_valid_i          (out_valid),
      .out_ready_o          (out_ready),
      .out_data_i           (out_data),
      .read_verdict_valid_o (read_verdict_valid),
      .read_error_o         (read_error),
      .write_verdict_valid_o(write_verdict_valid),
      .write_error_o        (write_error),
      .retire_i             (retire),
      .completion_valid_i   (completion_valid),
      .completion_done_o    (completion_done),
      .completion_address_i (completion_address),
      .completion_i         (completion),
      .completion_response_o(completion_response),
      .response_error_o     (response_error),
      .*
  );

  sha3pl_execute #(
      .DataWidth     (DataWidth),
      .RoundsPerCycle(RoundsPerCycle),
      .PostQuantum   (PostQuantum)
  ) u_execute (
      .opcodes_o      (unit_opcodes),
      .descriptor_i   (descriptor),
      .claim_o        (claim),
      .start_i        (start),
      .job_i          (job),
      .in_valid_i     (in_valid),
      .in_ready_o     (in_ready),
      .in_data_i      (in_data),
      .in_offset_i    (in_offset),
      .in_count_i     (in_count),
      .in_last_i      (in_last),
      .out_valid_o    (out_valid),
      .out_ready_i    (out_ready),
      .out_data_o     (out_data),
      .verdict_valid_o(unit_verdict_valid),
      .verdict_o      (unit_verdict),
      .verdict_pop_i  (retire),
      .idle_o         (units_idle),
      .*
  );

endmodule
