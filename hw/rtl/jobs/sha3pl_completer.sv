// SPDX-License-Identifier: MIT
// Retires each job once its reads and writes are over, and writes its completion.
//
// Links are judged here and nowhere else. Every earlier job's fate is known by now, so a link
// makes no job wait.

module sha3pl_completer
  import sha3pl_dma_pkg::*;
#(
    parameter int AddrWidth = 32
) (
    input logic clk_i,
    input logic rst_ni,

    input logic [Rings-1:0][AddrWidth-1:0] base_i,
    input logic [Rings-1:0][ SlotBits-1:0] slot_mask_i,

    input logic        record_valid_i,
    input job_record_t record_i,

    input  logic read_verdict_valid_i,
    input  logic read_error_i,
    input  logic write_verdict_valid_i,
    input  logic write_error_i,
    output logic retire_o,               // also pops both verdicts
    output logic retire_ring_o,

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
  error_e error;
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

  assign retire_o = job_valid && read_verdict_valid_i && write_verdict_valid_i && notice_room
      && !write_valid_o;
  assign retire_ring_o = job.notice.ring;

  always_comb begin
    if (job.bad) error = ErrBadDescriptor;
    else if (job.link && last_failed_q[job.notice.ring]) error = ErrLinked;
    else if (read_error_i) error = ErrRead;
    else if (write_error_i) error = ErrWrite;
    else error = ErrNone;
  end

  always_ff @(posedge clk_i) begin
    if (retire_o) begin
      completion_o <= '{
          error: error,
          produced: error == ErrNone ? job.out_len : '0,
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
      if (retire_o) last_failed_q[job.notice.ring] <= error != ErrNone;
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
