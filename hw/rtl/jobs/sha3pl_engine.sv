// SPDX-License-Identifier: MIT
// The job pipeline: from descriptors in memory, through the core, to completions in memory.
// Resetting it abandons every job, which is safe for the bus only while bus_busy_o is low.

module sha3pl_engine
  import sha3pl_core_pkg::*;
  import sha3pl_dma_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int RoundsPerCycle = 1,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                              enable_i,
    input logic                              halt_i,
    input logic   [Rings-1:0][AddrWidth-1:0] descriptor_base_i,
    input logic   [Rings-1:0][AddrWidth-1:0] completion_base_i,
    input logic   [Rings-1:0][ SlotBits-1:0] slot_mask_i,
    input count_t [Rings-1:0]                tail_i,

    output logic    landed_o,
    output notice_t notice_o,
    output logic    fault_o,
    output logic    busy_o,
    output logic    bus_busy_o,
    output logic    permutation_done_o,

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

  // Read port
  logic fetch_valid, fetch_ready, fetch_ring, read_valid, read_ready, reads_busy;
  address_t fetch_address, read_address;
  logic [7:0] read_len;
  logic descriptor_beat, input_beat, read_beat_ring, read_beat_last, read_beat_error;
  word_t read_beat_data;

  // Dispatch
  logic [Rings-1:0] pending, entry_valid, entry_pop;
  entry_t [Rings-1:0] entry;
  logic [Rings-1:0][Buffers-1:0][AddrWidth-1:0] addresses;
  logic grant, grant_ring, start, start_ring, has_output, jobs_busy;
  command_t new_command;
  address_t out_address, save_address, segment_address;
  logic segment_valid, segment_ready, segment_empty, segment_last, record_valid;
  length_t segment_length;
  job_record_t record;

  // Core
  command_t command;
  logic command_valid, command_ready, core_idle, unused_command_room;
  logic in_valid, in_ready, in_last, out_valid, out_ready;
  word_t in_data, out_data;
  logic [OffsetBits-1:0] in_offset;
  logic [  OffsetBits:0] in_count;

  // Retirement
  logic read_verdict_valid, read_error, write_verdict_valid, write_error, retire, retire_ring;
  logic input_clean, output_clean, completions_busy;

  // Write port
  logic write_valid, write_done, write_beat_valid, write_beat_pop, writes_busy;
  logic completion_valid, completion_done, completion_response, write_response, response_error;
  address_t write_address, completion_address;
  logic [7:0] write_len;
  logic [OffsetBits-1:0] write_last_byte;
  word_t write_beat_data;
  completion_t completion;

  assign landed_o = completion_response && !response_error;
  assign fault_o = (descriptor_beat && read_beat_error) || (completion_response && response_error);
  assign bus_busy_o = reads_busy || writes_busy;
  assign busy_o = |pending || jobs_busy || completions_busy || !core_idle || !input_clean
      || !output_clean;

  sha3pl_read_port #(
      .DataWidth(DataWidth),
      .AddrWidth(AddrWidth)
  ) u_read_port (
      .clk_i,
      .rst_ni,
      .halt_i,
      .busy_o           (reads_busy),
      .fetch_valid_i    (fetch_valid),
      .fetch_ready_o    (fetch_ready),
      .fetch_ring_i     (fetch_ring),
      .fetch_address_i  (fetch_address),
      .read_valid_i     (read_valid),
      .read_ready_o     (read_ready),
      .read_address_i   (read_address),
      .read_len_i       (read_len),
      .descriptor_beat_o(descriptor_beat),
      .input_beat_o     (input_beat),
      .beat_ring_o      (read_beat_ring),
      .beat_last_o      (read_beat_last),
      .beat_error_o     (read_beat_error),
      .beat_data_o      (read_beat_data),
      .araddr_o,
      .arlen_o,
      .arvalid_o,
      .arready_i,
      .rdata_i,
      .rerror_i,
      .rlast_i,
      .rvalid_i
  );

  sha3pl_descriptor_fetcher #(
      .DataWidth(DataWidth),
      .AddrWidth(AddrWidth)
  ) u_fetcher (
      .clk_i,
      .rst_ni,
      .enable_i       (enable_i && !halt_i),
      .base_i         (descriptor_base_i),
      .slot_mask_i,
      .tail_i,
      .fetch_valid_o  (fetch_valid),
      .fetch_ready_i  (fetch_ready),
      .fetch_ring_o   (fetch_ring),
      .fetch_address_o(fetch_address),
      .beat_valid_i   (descriptor_beat),
      .beat_ring_i    (read_beat_ring),
      .beat_last_i    (read_beat_last),
      .beat_data_i    (read_beat_data),
      .pending_o      (pending),
      .valid_o        (entry_valid),
      .entry_o        (entry),
      .addresses_o    (addresses),
      .pop_i          (entry_pop)
  );

  sha3pl_ring_arbiter u_arbiter (
      .clk_i,
      .rst_ni,
      .short_pending_i(pending[ShortRing]),
      .valid_i        (entry_valid),
      .fence_i        ({entry[BulkRing].fence, entry[ShortRing].fence}),
      .grant_o        (grant),
      .grant_ring_o   (grant_ring),
      .start_i        (start),
      .start_ring_i   (start_ring),
      .retire_i       (retire),
      .retire_ring_i  (retire_ring),
      .busy_o         (jobs_busy)
  );

  sha3pl_dispatcher #(
      .AddrWidth(AddrWidth)
  ) u_dispatcher (
      .clk_i,
      .rst_ni,
      .valid_i          (entry_valid),
      .entry_i          (entry),
      .addresses_i      (addresses),
      .pop_o            (entry_pop),
      .grant_i          (grant),
      .grant_ring_i     (grant_ring),
      .start_o          (start),
      .ring_o           (start_ring),
      .command_o        (new_command),
      .has_output_o     (has_output),
      .out_address_o    (out_address),
      .save_address_o   (save_address),
      .segment_valid_o  (segment_valid),
      .segment_ready_i  (segment_ready),
      .segment_address_o(segment_address),
      .segment_length_o (segment_length),
      .segment_empty_o  (segment_empty),
      .segment_last_o   (segment_last),
      .record_valid_o   (record_valid),
      .record_o         (record)
  );

  sha3pl_queue #(
      .Width($bits(command_t)),
      .Depth(MaxJobs)
  ) u_commands (
      .clk_i,
      .rst_ni,
      .push_i (start),
      .data_i (new_command),
      .room_o (unused_command_room),
      .valid_o(command_valid),
      .data_o (command),
      .pop_i  (command_valid && command_ready)
  );

  sha3pl_input_dma #(
      .DataWidth    (DataWidth),
      .AddrWidth    (AddrWidth),
      .MaxBurstBeats(MaxBurstBeats)
  ) u_input_dma (
      .clk_i,
      .rst_ni,
      .segment_valid_i  (segment_valid),
      .segment_ready_o  (segment_ready),
      .segment_address_i(segment_address),
      .segment_length_i (segment_length),
      .segment_empty_i  (segment_empty),
      .segment_last_i   (segment_last),
      .read_valid_o     (read_valid),
      .read_ready_i     (read_ready),
      .read_address_o   (read_address),
      .read_len_o       (read_len),
      .beat_valid_i     (input_beat),
      .beat_last_i      (read_beat_last),
      .beat_error_i     (read_beat_error),
      .beat_data_i      (read_beat_data),
      .word_valid_o     (in_valid),
      .word_ready_i     (in_ready),
      .word_data_o      (in_data),
      .word_offset_o    (in_offset),
      .word_count_o     (in_count),
      .word_last_o      (in_last),
      .verdict_valid_o  (read_verdict_valid),
      .verdict_error_o  (read_error),
      .verdict_pop_i    (retire),
      .clean_o          (input_clean)
  );

  sha3pl_core #(
      .DataWidth     (DataWidth),
      .RoundsPerCycle(RoundsPerCycle)
  ) u_core (
      .clk_i,
      .rst_ni,
      .command_valid_i(command_valid),
      .command_ready_o(command_ready),
      .command_i      (command),
      .in_valid_i     (in_valid),
      .in_ready_o     (in_ready),
      .in_data_i      (in_data),
      .in_offset_i    (in_offset),
      .in_count_i     (in_count),
      .in_last_i      (in_last),
      .out_valid_o    (out_valid),
      .out_ready_i    (out_ready),
      .out_data_o     (out_data),
      .permutation_done_o,
      .idle_o         (core_idle)
  );

  sha3pl_output_dma #(
      .DataWidth    (DataWidth),
      .AddrWidth    (AddrWidth),
      .MaxBurstBeats(MaxBurstBeats)
  ) u_output_dma (
      .clk_i,
      .rst_ni,
      .job_valid_i      (start),
      .out_address_i    (out_address),
      .out_len_i        (new_command.out_len),
      .has_output_i     (has_output),
      .save_address_i   (save_address),
      .save_i           (new_command.save),
      .word_valid_i     (out_valid),
      .word_ready_o     (out_ready),
      .word_data_i      (out_data),
      .write_valid_o    (write_valid),
      .write_done_i     (write_done),
      .write_address_o  (write_address),
      .write_len_o      (write_len),
      .write_last_byte_o(write_last_byte),
      .beat_valid_o     (write_beat_valid),
      .beat_pop_i       (write_beat_pop),
      .beat_data_o      (write_beat_data),
      .response_valid_i (write_response),
      .response_error_i (response_error),
      .verdict_valid_o  (write_verdict_valid),
      .verdict_error_o  (write_error),
      .verdict_pop_i    (retire),
      .clean_o          (output_clean)
  );

  sha3pl_completer #(
      .AddrWidth(AddrWidth)
  ) u_completer (
      .clk_i,
      .rst_ni,
      .base_i               (completion_base_i),
      .slot_mask_i,
      .record_valid_i       (record_valid),
      .record_i             (record),
      .read_verdict_valid_i (read_verdict_valid),
      .read_error_i         (read_error),
      .write_verdict_valid_i(write_verdict_valid),
      .write_error_i        (write_error),
      .retire_o             (retire),
      .retire_ring_o        (retire_ring),
      .write_valid_o        (completion_valid),
      .write_done_i         (completion_done),
      .write_address_o      (completion_address),
      .completion_o         (completion),
      .response_valid_i     (completion_response),
      .notice_o,
      .busy_o               (completions_busy)
  );

  sha3pl_write_port #(
      .DataWidth(DataWidth),
      .AddrWidth(AddrWidth)
  ) u_write_port (
      .clk_i,
      .rst_ni,
      .halt_i,
      .busy_o               (writes_busy),
      .completion_valid_i   (completion_valid),
      .completion_done_o    (completion_done),
      .completion_address_i (completion_address),
      .completion_i         (completion),
      .write_valid_i        (write_valid),
      .write_done_o         (write_done),
      .write_address_i      (write_address),
      .write_len_i          (write_len),
      .write_last_byte_i    (write_last_byte),
      .beat_valid_i         (write_beat_valid),
      .beat_pop_o           (write_beat_pop),
      .beat_data_i          (write_beat_data),
      .completion_response_o(completion_response),
      .write_response_o     (write_response),
      .response_error_o     (response_error),
      .awaddr_o,
      .awlen_o,
      .awvalid_o,
      .awready_i,
      .wdata_o,
      .wstrb_o,
      .wlast_o,
      .wvalid_o,
      .wready_i,
      .berror_i,
      .bvalid_i
  );

endmodule
