// SPDX-License-Identifier: MIT
// Starts the job that the arbiter chose. From its descriptors come a job_t for its execution unit,
// segments for the input DMA, buffers for the output DMA and a record for the completer. Jobs keep
// this order from here to their completions.
//
// A job whose first descriptor is bad passes through every stage too, which keeps its completion in
// order. It is made all zeros, so that nothing is read, computed or written for it.

module sha3pl_dispatcher
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
  import sha3pl_jobs_pkg::*;
#(
    parameter int AddrWidth = 32
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic   [Rings-1:0]                             valid_i,
    input  entry_t [Rings-1:0]                             entry_i,
    input  logic   [Rings-1:0][Buffers-1:0][AddrWidth-1:0] addresses_i,
    output logic   [Rings-1:0]                             pop_o,

    input logic grant_i,
    input logic grant_ring_i,

    output logic                 start_o,
    output logic                 ring_o,
    output job_t                 job_o,
    output logic                 has_output_o,
    output logic [AddrWidth-1:0] out_address_o,
    output logic [AddrWidth-1:0] save_address_o,

    output logic                    segment_valid_o,
    input  logic                    segment_ready_i,
    output logic    [AddrWidth-1:0] segment_address_o,
    output length_t                 segment_length_o,
    output logic                    segment_empty_o,
    output logic                    segment_last_o,

    output logic        record_valid_o,
    output job_record_t record_o
);

  typedef enum logic [1:0] {
    Choose,
    Start,
    Input,
    Continue
  } phase_e;

  phase_e phase_q;
  logic ring_q;
  count_t [Rings-1:0] popped_q;
  job_record_t record_q;

  entry_t entry;
  logic [Buffers-1:0][AddrWidth-1:0] addresses;
  logic reading, bad, pop, unused_fence;

  // An index of ring_q would make the same logic, but Verilator would shift the whole array.
  assign entry = ring_q == BulkRing ? entry_i[BulkRing] : entry_i[ShortRing];
  assign addresses = ring_q == BulkRing ? addresses_i[BulkRing] : addresses_i[ShortRing];
  assign unused_fence = entry.fence;

  assign reading = phase_q == Input || phase_q == Continue;
  assign bad = record_q.bad || (phase_q == Continue && !entry.can_continue);
  assign pop = reading && valid_i[ring_q] && segment_ready_i;
  assign pop_o = Rings'(pop) << ring_q;

  assign start_o = phase_q == Start && segment_ready_i;
  assign ring_o = ring_q;
  assign job_o = entry.can_start ? entry.job : '0;
  assign has_output_o = entry.can_start && entry.has_output;
  assign out_address_o = addresses[OutBuffer];
  assign save_address_o = addresses[SaveBuffer];

  assign segment_valid_o = reading ? valid_i[ring_q] : phase_q == Start && job_o.load;
  assign segment_address_o = reading ? addresses[InBuffer] : addresses[LoadBuffer];
  assign segment_length_o = reading ? entry.in_len : LengthBits'(ContextBytes);
  assign segment_empty_o = reading && (bad || !entry.has_input);
  assign segment_last_o = reading && !entry.more;

  assign record_o = record_q;

  always_ff @(posedge clk_i) begin
    unique case (phase_q)
      Choose: begin
        ring_q <= grant_ring_i;
        if (grant_i) phase_q <= Start;
      end
      Start: begin
        record_q.notice.ring <= ring_q;
        record_q.notice.irq <= entry.irq;
        record_q.tag <= entry.tag;
        record_q.out_len <= entry.job.out_len;
        record_q.link <= entry.link;
        record_q.bad <= !entry.can_start;
        if (start_o) phase_q <= Input;
      end
      default: begin
        if (pop) begin
          popped_q[ring_q] <= popped_q[ring_q] + 1'b1;
          record_q.notice.head <= popped_q[ring_q] + 1'b1;
          record_q.bad <= bad;
          phase_q <= entry.more ? Continue : Choose;
        end
      end
    endcase
    record_valid_o <= pop && !entry.more;

    if (!rst_ni) begin
      phase_q <= Choose;
      popped_q <= '0;
      record_valid_o <= 1'b0;
    end
  end

endmodule
