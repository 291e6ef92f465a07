// SPDX-License-Identifier: MIT
// Follows both rings: fetches their descriptors, starts each job in its turn, and completes it
// when its reads, its writes and its execution unit have each given a verdict.

module sha3pl_rings
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
  import sha3pl_jobs_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                              enable_i,
    input logic                              halt_i,
    input logic   [Rings-1:0][AddrWidth-1:0] descriptor_base_i,
    input logic   [Rings-1:0][AddrWidth-1:0] completion_base_i,
    input logic   [Rings-1:0][ SlotBits-1:0] slot_mask_i,
    input count_t [Rings-1:0]                tail_i,

    output logic    landed_o,  // a completion has reached memory
    output notice_t notice_o,
    output logic    fault_o,   // a bus error that no completion can report
    output logic    busy_o,

    // Descriptors, from the read port.
    output logic                 fetch_valid_o,
    input  logic                 fetch_ready_i,
    output logic                 fetch_ring_o,
    output logic [AddrWidth-1:0] fetch_address_o,
    input  logic                 beat_valid_i,
    input  logic                 beat_ring_i,
    input  logic                 beat_last_i,
    input  logic                 beat_error_i,
    input  logic [DataWidth-1:0] beat_data_i,

    // Each is shown to the execution units, which answer in the next cycle.
    output descriptor_t descriptor_o,
    input  claim_t      claim_i,

    // A job's start, for its unit and the output DMA.
    output logic                 start_o,
    output job_t                 job_o,
    output logic                 has_output_o,
    output logic [AddrWidth-1:0] out_address_o,
    output logic [AddrWidth-1:0] save_address_o,

    // Its input, for the input DMA.
    output logic                    segment_valid_o,
    input  logic                    segment_ready_i,
    output logic    [AddrWidth-1:0] segment_address_o,
    output length_t                 segment_length_o,
    output logic                    segment_empty_o,
    output logic                    segment_last_o,

    // Its three verdicts, which retire_o takes together.
    input  logic     read_verdict_valid_i,
    input  logic     read_error_i,
    input  logic     write_verdict_valid_i,
    input  logic     write_error_i,
    input  logic     unit_verdict_valid_i,
    input  verdict_e unit_verdict_i,
    output logic     retire_o,

    // Its completion, for the write port.
    output logic                        completion_valid_o,
    input  logic                        completion_done_i,
    output logic        [AddrWidth-1:0] completion_address_o,
    output completion_t                 completion_o,
    input  logic                        completion_response_i,
    input  logic                        completion_error_i
);

  logic [Rings-1:0] pending, entry_valid, entry_pop;
  entry_t [Rings-1:0] entry;
  logic [Rings-1:0][Buffers-1:0][AddrWidth-1:0] addresses;
  logic grant, grant_ring, start_ring, retire_ring, record_valid, jobs_busy, completions_busy;
  job_record_t record;

  assign landed_o = completion_response_i && !completion_error_i;
  assign fault_o  = (beat_valid_i && beat_error_i) || (completion_response_i && completion_error_i);
  assign busy_o   = |pending || jobs_busy || completions_busy;

  sha3pl_descriptor_fetcher #(
      .DataWidth(DataWidth),
      .AddrWidth(AddrWidth)
  ) u_fetcher (
      .clk_i,
      .rst_ni,
      .enable_i   (enable_i && !halt_i),
      .base_i     (descriptor_base_i),
      .slot_mask_i,
      .tail_i,
      .fetch_valid_o,
      .fetch_ready_i,
      .fetch_ring_o,
      .fetch_address_o,
      .beat_valid_i,
      .beat_ring_i,
      .beat_last_i,
      .beat_data_i,
      .descriptor_o,
      .claim_i,
      .pending_o  (pending),
      .valid_o    (entry_valid),
      .entry_o    (entry),
      .addresses_o(addresses),
      .pop_i      (entry_pop)
  );

  sha3pl_ring_arbiter u_arbiter (
      .clk_i,
      .rst_ni,
      .short_pending_i(pending[ShortRing]),
      .valid_i        (entry_valid),
      .fence_i        ({entry[BulkRing].fence, entry[ShortRing].fence}),
      .grant_o        (grant),
      .grant_ring_o   (grant_ring),
      .start_i        (start_o),
      .start_ring_i   (start_ring),
      .retire_i       (retire_o),
      .retire_ring_i  (retire_ring),
      .busy_o         (jobs_busy)
  );

  sha3pl_dispatcher #(
      .AddrWidth(AddrWidth)
  ) u_dispatcher (
      .clk_i,
      .rst_ni,
      .valid_i       (entry_valid),
      .entry_i       (entry),
      .addresses_i   (addresses),
      .pop_o         (entry_pop),
      .grant_i       (grant),
      .grant_ring_i  (grant_ring),
      .start_o,
      .ring_o        (start_ring),
      .job_o,
      .has_output_o,
      .out_address_o,
      .save_address_o,
      .segment_valid_o,
      .segment_ready_i,
      .segment_address_o,
      .segment_length_o,
      .segment_empty_o,
      .segment_last_o,
      .record_valid_o(record_valid),
      .record_o      (record)
  );

  sha3pl_completer #(
      .AddrWidth(AddrWidth)
  ) u_completer (
      .clk_i,
      .rst_ni,
      .base_i          (completion_base_i),
      .slot_mask_i,
      .record_valid_i  (record_valid),
      .record_i        (record),
      .read_verdict_valid_i,
      .read_error_i,
      .write_verdict_valid_i,
      .write_error_i,
      .unit_verdict_valid_i,
      .unit_verdict_i,
      .retire_o,
      .retire_ring_o   (retire_ring),
      .write_valid_o   (completion_valid_o),
      .write_done_i    (completion_done_i),
      .write_address_o (completion_address_o),
      .completion_o,
      .response_valid_i(completion_response_i),
      .notice_o,
      .busy_o          (completions_busy)
  );

endmodule
