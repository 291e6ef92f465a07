// SPDX-License-Identifier: MIT
// Every byte that the master writes lies in a buffer of the job that it is written for.
//
// The buffers are read from each descriptor's 64 bytes by the offsets of the programmer's guide.
// They travel beside the job, through ideal queues, to the beats on the bus. The solver chooses
// which byte lane to check.

`include "sha3pl_claims.svh"
`include "sha3pl_shadows.svh"

module sha3pl_write_bounds #(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16
) (
    input logic clk_i,
    input logic rst_ni
);

  localparam int OffsetBits = $clog2(DataWidth / 8);

  typedef logic [AddrWidth-1:0] address_t;
  typedef logic [4:0] job_number_t;

  // What a descriptor allows. A bad one allows nothing.
  typedef struct packed {
    address_t    out_address;
    logic [23:0] out_len;
    address_t    save_address;
    logic        save;
  } grant_t;

  typedef struct packed {
    address_t first;
    address_t last;
    logic     empty;
    logic     wraps;  // never so, by good_buffers_do_not_wrap
  } buffer_t;

  function automatic buffer_t buffer_of(address_t address, logic [23:0] length);
    logic [AddrWidth:0] last = {1'b0, address} + (AddrWidth + 1)'(24'(length - 1'b1));
    return '{address, address_t'(last), length == 0, length != 0 && last[AddrWidth]};
  endfunction

  // From a descriptor to its ring's queue
  logic [511:0] descriptor_q;
  logic [63:0] out_address, save_address;
  logic [31:0] out_len;
  logic more, save, accepted;
  grant_t named, decoded;

  always_ff @(posedge clk_i) descriptor_q <= `FETCHER.descriptor_q;

  assign more = descriptor_q[8*'h04];
  assign save = descriptor_q[8*'h04+5];
  assign out_len = descriptor_q[8*'h1C+:32];
  assign out_address = descriptor_q[8*'h20+:64];
  assign save_address = descriptor_q[8*'h30+:64];
  assign accepted = `FETCHER.entry.can_start;
  assign named = {address_t'(out_address), 24'(out_len), address_t'(save_address), save};
  assign decoded = accepted ? named : '0;

  function automatic logic fits(logic [63:0] start, logic [31:0] length);
    return length < 2 ** 24 && 65'(start) + 65'(length) <= 65'(1) << AddrWidth;
  endfunction

  `PROMISE(good_buffers_do_not_wrap, accepted -> fits(out_address, out_len) && (!save || fits(
           save_address, 200)))

  grant_t [1:0] queued;
  logic   [1:0] queued_more;

  for (genvar r = 0; r < 2; r++) begin : gen_ring
    `SHADOW(u_entries, `FETCHER.gen_ring[r].u_entries, 8, {decoded, more})
    assign {queued[r], queued_more[r]} = u_entries.head;
  end

  // From there to the output's bursts, and to the completion's slot
  logic ring, ends_job, accepts_segment, starts_data, starts_completion;
  logic [1:0][11:0] popped_q;
  logic [12:0] last_descriptor_q;  // its ring, and its count in that ring
  logic slot_ring_q;
  logic [11:0] slot_q;
  grant_t started, splitting;
  buffer_t segment_q, burst_q, slot, owner_q;
  buffer_t [1:0] owners_q;
  job_number_t started_q, split_q, completed_q, in_progress, segment_job_q, burst_job_q;

  assign ring = `DISPATCHER.ring_q;
  assign started = queued[ring];
  assign ends_job = `DISPATCHER.pop && !queued_more[ring];
  assign accepts_segment = `SPLITTER.segment_valid_i && `SPLITTER.segment_ready_o;
  assign starts_data = `WRITER.start && !`WRITER.completion_valid_i;
  assign starts_completion = `WRITER.start && `WRITER.completion_valid_i;
  assign in_progress = started_q - completed_q;

  `SHADOW(u_jobs, `OUTPUT.u_jobs, 16, started)
  `SHADOW(u_records, `COMPLETER.u_records, 16, last_descriptor_q)

  logic [1:0][63:0] completions;
  logic [1:0][ 3:0] log2_slots;

  for (genvar r = 0; r < 2; r++) begin : gen_registers
    assign log2_slots[r] = u_register_file.regs.RING[r].SIZE.LOG2.value;
    assign completions[r] = {
      u_register_file.regs.RING[r].COMP_HI.ADDR.value,
      u_register_file.regs.RING[r].COMP_LO.ADDR.value,
      12'h000
    };
  end

  assign splitting = u_jobs.head;
  assign slot = buffer_of(address_t'(completions[slot_ring_q]) + address_t'({slot_q, 3'b000}), 8);

  always_ff @(posedge clk_i) begin
    if (`DISPATCHER.pop) popped_q[ring] <= popped_q[ring] + 1'b1;
    if (ends_job) last_descriptor_q <= {ring, popped_q[ring]};
    if (`COMPLETER.retire_o) begin
      slot_ring_q <= u_records.head[12];
      slot_q <= u_records.head[11:0] & 12'((16'd1 << log2_slots[u_records.head[12]]) - 1'b1);
    end

    if (accepts_segment) begin
      segment_job_q <= split_q;
      if (`OUTPUT.at_save_q)
        segment_q <= buffer_of(splitting.save_address, splitting.save ? 200 : 0);
      else segment_q <= buffer_of(splitting.out_address, splitting.out_len);
    end
    if (`SPLITTER.emit) {burst_q, burst_job_q} <= {segment_q, segment_job_q};
    if (`WRITER.start) owner_q <= `WRITER.completion_valid_i ? slot : burst_q;
    if (`BUS.u_aw.fresh) owners_q[`BUS.free_q] <= owner_q;

    started_q <= started_q + 5'(u_jobs.push_i);
    split_q <= split_q + 5'(u_jobs.pop_i);
    completed_q <= completed_q + 5'(starts_completion);
    if (!u_pipeline.rst_ni) {popped_q, started_q, split_q, completed_q} <= '0;
  end

  // On the bus
  logic [OffsetBits-1:0] any_lane;  // undriven, so the solver's to choose
  logic [OffsetBits-1:0] lane_q;
  buffer_t owner;
  address_t address;
  logic written;

  always_ff @(posedge clk_i) if (!rst_ni) lane_q <= any_lane;

  assign owner   = owners_q[`BUS.older_q];
  assign address = `BUS.bursts_q[`BUS.older_q].address + address_t'({`BUS.beats_q, lane_q});
  assign written = `BUS.m_axi_wvalid && `BUS.m_axi_wstrb[lane_q];

  `PROMISE(
      byte_is_in_its_buffer,
      written && !owner.wraps -> !owner.empty && owner.first <= address && address <= owner.last)
  // Bursts keep their order on the bus, so no byte of a job follows its completion there.
  `PROMISE(data_is_of_a_job_in_progress, starts_data -> 5'(burst_job_q - completed_q) < in_progress)
  `PROMISE(completion_is_of_a_job_in_progress, starts_completion -> in_progress != 0)

  `COVER(output_ends_inside_a_word, written && address == owner.last && lane_q == 2)
  `COVER(output_ends_the_address_space, written && &address && owner.last - owner.first > 8)
  `COVER(state_is_written,
         written && `WRITER.sending_q && !`WRITER.is_completion_q && `SPLITTER.last_o)
  `COVER(second_slot_is_completed, written && completed_q == 1 && owner == slot && slot_q == 1)

  sha3pl_job_lemmas #(
      .DataWidth    (DataWidth),
      .AddrWidth    (AddrWidth),
      .MaxBurstBeats(MaxBurstBeats),
      .grant_t      (grant_t),
      .buffer_t     (buffer_t)
  ) u_lemmas (
      .*
  );

endmodule

bind sha3pl_axi sha3pl_write_bounds #(
    .DataWidth    (DataWidth),
    .AddrWidth    (AddrWidth),
    .MaxBurstBeats(MaxBurstBeats)
) u_write_bounds (.*);
