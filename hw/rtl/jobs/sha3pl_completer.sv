// SPDX-License-Identifier: MIT
// Retires the oldest job once its reads, its writes and its execution unit have each given a
// verdict, and writes its completion.
//
// The LINK flag is looked at only here, where it is already known whether the job before failed. So
// a linked job never waits: it runs regardless, and is then reported as failed.

module sha3pl_completer
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
  import sha3pl_jobs_pkg::*;
#(
    parameter int AddrWidth = 32
) (
    input logic clk_i,
    input logic rst_ni,

    input logic [Rings-1:0][AddrWidth-1:0] base_i,
    input logic [Rings-1:0][ SlotBits-1:0] slot_mask_i,

    input logic        record_valid_i,
    input job_record_t record_i,

    input  logic     read_verdict_valid_i,
    input  logic     read_error_i,
    input  logic     write_verdict_valid_i,
    input  logic     write_error_i,
    input  logic     unit_verdict_valid_i,
    input  verdict_e unit_verdict_i,
    output logic     retire_o,               // also pops the three verdicts
    output logic     retire_ring_o,

    output logic                        write_valid_o,
    input  logic                        write_done_i,
    output logic        [AddrWidth-1:0] write_address_o,
    output completion_t                 completion_o,

    input  logic    response_valid_i,
    output notice_t notice_o,          // of the completion that is being answered
    output logic    busy_o
);

  job_record_t job;
  logic job_valid, notice_room, unused_room;
  logic [Rings-1:0] last_failed_q;
  logic [7:0] error;
  logic [SlotBits-1:0] slot_q;
  logic ring_q;

  sha3pl_queue #(
      .Width($bits(job_record_t)),
      .Depth(MaxJobs)
  ) u_records (
      .clk_i,
      .rst_ni,
      .push_i (record_valid_i),
      .data_i (record_i),
      .room_o (unused_room),
      .valid_o(job_valid),
      .data_o (job),
      .pop_i  (retire_o)
  );

  assign retire_o = job_valid && read_verdict_valid_i && write_verdict_valid_i
      && unit_verdict_valid_i && notice_room && !write_valid_o;
  assign retire_ring_o = job.notice.ring;

  always_comb begin
    if (job.bad || unit_verdict_i == WrongLength) error = CodeBadDescriptor;
    else if (job.link && last_failed_q[job.notice.ring]) error = CodeLinked;
    else if (read_error_i) error = CodeReadError;
    else if (write_error_i) error = CodeWriteError;
    else if (unit_verdict_i == GaveUp) error = CodeUnitError;
    else error = CodeOk;
  end

  always_ff @(posedge clk_i) begin
    if (retire_o) begin
      completion_o <= '{
          error: error,
          produced: error == CodeOk ? job.out_len : '0,
          tag: job.tag
      };
      ring_q <= job.notice.ring;
      slot_q <= (SlotBits'(job.notice.head) - 1'b1) & slot_mask_i[job.notice.ring];
    end

    if (!rst_ni) begin
      write_valid_o <= 1'b0;
      last_failed_q <= '0;
    end else begin
      write_valid_o <= retire_o || (write_valid_o && !write_done_i);
      if (retire_o) last_failed_q[job.notice.ring] <= error != CodeOk;
    end
  end

  assign write_address_o = base_i[ring_q] + AddrWidth'({slot_q, 3'b000});

  sha3pl_queue #(
      .Width($bits(notice_t)),
      .Depth(MaxJobs)
  ) u_notices (
      .clk_i,
      .rst_ni,
      .push_i (retire_o),
      .data_i (job.notice),
      .room_o (notice_room),
      .valid_o(busy_o),
      .data_o (notice_o),
      .pop_i  (response_valid_i)
  );

endmodule
