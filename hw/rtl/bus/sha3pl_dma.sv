// SPDX-License-Identifier: MIT
// The AXI master. It turns a job's buffers into a stream of input words and back from a stream of
// output words, and carries descriptors and completions on the same channels.

module sha3pl_dma
  import sha3pl_desc_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic halt_i,      // start no more bursts
    output logic bus_busy_o,  // a burst is unanswered
    output logic clean_o,     // the FIFOs hold no data

    // Descriptors.
    input  logic                 fetch_valid_i,
    output logic                 fetch_ready_o,
    input  logic                 fetch_ring_i,
    input  logic [AddrWidth-1:0] fetch_address_i,
    output logic                 descriptor_beat_o,
    output logic                 beat_ring_o,
    output logic                 beat_last_o,
    output logic                 beat_error_o,
    output logic [DataWidth-1:0] beat_data_o,

    // Segments to read, and the stream that they make.
    input  logic                              segment_valid_i,
    output logic                              segment_ready_o,
    input  logic    [          AddrWidth-1:0] segment_address_i,
    input  length_t                           segment_length_i,
    input  logic                              segment_empty_i,
    input  logic                              segment_last_i,
    output logic                              in_valid_o,
    input  logic                              in_ready_i,
    output logic    [          DataWidth-1:0] in_data_o,
    output logic    [$clog2(DataWidth/8)-1:0] in_offset_o,
    output logic    [  $clog2(DataWidth/8):0] in_count_o,
    output logic                              in_last_o,

    // Each job's buffers to write, and the stream that fills them.
    input  logic                    start_i,
    input  logic    [AddrWidth-1:0] out_address_i,
    input  length_t                 out_len_i,
    input  logic                    has_output_i,
    input  logic    [AddrWidth-1:0] save_address_i,
    input  logic                    save_i,
    input  logic                    out_valid_i,
    output logic                    out_ready_o,
    input  logic    [DataWidth-1:0] out_data_i,

    // For each job, whether its reads and its writes met a bus error. retire_i takes both.
    output logic read_verdict_valid_o,
    output logic read_error_o,
    output logic write_verdict_valid_o,
    output logic write_error_o,
    input  logic retire_i,

    // Completions.
    input  logic                        completion_valid_i,
    output logic                        completion_done_o,
    input  logic        [AddrWidth-1:0] completion_address_i,
    input  completion_t                 completion_i,
    output logic                        completion_response_o,
    output logic                        response_error_o,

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

  logic read_valid, read_ready, input_beat, reads_busy, input_clean;
  logic write_valid, write_done, write_beat_valid, write_beat_pop, write_response;
  logic writes_busy, output_clean;
  logic [AddrWidth-1:0] read_address, write_address;
  logic [7:0] read_len, write_len;
  logic [$clog2(DataWidth/8)-1:0] write_last_byte;
  logic [DataWidth-1:0] write_beat_data;

  assign bus_busy_o = reads_busy || writes_busy;
  assign clean_o = input_clean && output_clean;

  sha3pl_read_port #(
      .DataWidth(DataWidth),
      .AddrWidth(AddrWidth)
  ) u_read_port (
      .clk_i,
      .rst_ni,
      .halt_i,
      .busy_o        (reads_busy),
      .fetch_valid_i,
      .fetch_ready_o,
      .fetch_ring_i,
      .fetch_address_i,
      .read_valid_i  (read_valid),
      .read_ready_o  (read_ready),
      .read_address_i(read_address),
      .read_len_i    (read_len),
      .descriptor_beat_o,
      .input_beat_o  (input_beat),
      .beat_ring_o,
      .beat_last_o,
      .beat_error_o,
      .beat_data_o,
      .araddr_o,
      .arlen_o,
      .arvalid_o,
      .arready_i,
      .rdata_i,
      .rerror_i,
      .rlast_i,
      .rvalid_i
  );

  sha3pl_input_dma #(
      .DataWidth    (DataWidth),
      .AddrWidth    (AddrWidth),
      .MaxBurstBeats(MaxBurstBeats)
  ) u_input_dma (
      .clk_i,
      .rst_ni,
      .segment_valid_i,
      .segment_ready_o,
      .segment_address_i,
      .segment_length_i,
      .segment_empty_i,
      .segment_last_i,
      .read_valid_o   (read_valid),
      .read_ready_i   (read_ready),
      .read_address_o (read_address),
      .read_len_o     (read_len),
      .beat_valid_i   (input_beat),
      .beat_last_i    (beat_last_o),
      .beat_error_i   (beat_error_o),
      .beat_data_i    (beat_data_o),
      .word_valid_o   (in_valid_o),
      .word_ready_i   (in_ready_i),
      .word_data_o    (in_data_o),
      .word_offset_o  (in_offset_o),
      .word_count_o   (in_count_o),
      .word_last_o    (in_last_o),
      .verdict_valid_o(read_verdict_valid_o),
      .verdict_error_o(read_error_o),
      .verdict_pop_i  (retire_i),
      .clean_o        (input_clean)
  );

  sha3pl_output_dma #(
      .DataWidth    (DataWidth),
      .AddrWidth    (AddrWidth),
      .MaxBurstBeats(MaxBurstBeats)
  ) u_output_dma (
      .clk_i,
      .rst_ni,
      .job_valid_i      (start_i),
      .out_address_i,
      .out_len_i,
      .has_output_i,
      .save_address_i,
      .save_i,
      .word_valid_i     (out_valid_i),
      .word_ready_o     (out_ready_o),
      .word_data_i      (out_data_i),
      .write_valid_o    (write_valid),
      .write_done_i     (write_done),
      .write_address_o  (write_address),
      .write_len_o      (write_len),
      .write_last_byte_o(write_last_byte),
      .beat_valid_o     (write_beat_valid),
      .beat_pop_i       (write_beat_pop),
      .beat_data_o      (write_beat_data),
      .response_valid_i (write_response),
      .response_error_i (response_error_o),
      .verdict_valid_o  (write_verdict_valid_o),
      .verdict_error_o  (write_error_o),
      .verdict_pop_i    (retire_i),
      .clean_o          (output_clean)
  );

  sha3pl_write_port #(
      .DataWidth(DataWidth),
      .AddrWidth(AddrWidth)
  ) u_write_port (
      .clk_i,
      .rst_ni,
      .halt_i,
      .busy_o           (writes_busy),
      .completion_valid_i,
      .completion_done_o,
      .completion_address_i,
      .completion_i,
      .write_valid_i    (write_valid),
      .write_done_o     (write_done),
      .write_address_i  (write_address),
      .write_len_i      (write_len),
      .write_last_byte_i(write_last_byte),
      .beat_valid_i     (write_beat_valid),
      .beat_pop_o       (write_beat_pop),
      .beat_data_i      (write_beat_data),
      .completion_response_o,
      .write_response_o (write_response),
      .response_error_o,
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
