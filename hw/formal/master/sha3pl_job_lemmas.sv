// SPDX-License-Identifier: MIT
// Ties each stage of the job pipeline, in order, to sha3pl_write_bounds.

`include "sha3pl_claims.svh"
`include "sha3pl_shadows.svh"

module sha3pl_job_lemmas
  import sha3pl_jobs_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16,
    parameter type grant_t = logic,
    parameter type buffer_t = logic
) (
    input logic clk_i,
    input logic rst_ni,

    input grant_t               decoded,
    input logic                 more,
    input logic                 ring,
    input logic    [ 1:0][11:0] popped_q,
    input logic    [12:0]       last_descriptor_q,
    input logic                 slot_ring_q,
    input logic    [11:0]       slot_q,
    input buffer_t              segment_q,
    input buffer_t              burst_q,
    input buffer_t              owner_q,
    input buffer_t [ 1:0]       owners_q,
    input logic    [ 4:0]       started_q,
    input logic    [ 4:0]       split_q,
    input logic    [ 4:0]       completed_q,
    input logic    [ 4:0]       segment_job_q,
    input logic    [ 4:0]       burst_job_q
);

  localparam int OffsetBits = $clog2(DataWidth / 8);
  localparam int BeatBits = $clog2(MaxBurstBeats);
  localparam int RowShift = OffsetBits + BeatBits;
  localparam logic [1:0] Start = 1;  // of sha3pl_dispatcher

  typedef logic [AddrWidth-1:0] address_t;

  // The words of the fetcher's queues, and of the output DMA's.
  typedef struct packed {
    entry_t                 entry;
    address_t [Buffers-1:0] addresses;
  } fetched_t;

  typedef struct packed {
    address_t    out_address;
    logic [23:0] out_len;
    logic        has_output;
    address_t    save_address;
    logic        save;
  } writes_t;

  function automatic logic job_agrees(writes_t job, grant_t grant);
    logic output_agrees = {job.out_address, job.out_len} == {grant.out_address, grant.out_len}
        && job.out_len != 0 && job.out_address[3:0] == 0;
    logic state_agrees = grant.save && job.save_address == grant.save_address
        && job.save_address[3:0] == 0;
    return (!job.has_output || output_agrees) && (!job.save || state_agrees);
  endfunction

  function automatic logic entry_agrees(fetched_t fetched, logic [$bits(grant_t):0] known);
    entry_t entry = fetched.entry;
    writes_t job = {
      fetched.addresses[OutBuffer],
      entry.job.out_len,
      entry.has_output,
      fetched.addresses[SaveBuffer],
      entry.job.save
    };
    return entry.more == known[0] && entry.has_input == (entry.in_len != 0)
        && (!entry.can_start || job_agrees(
        job, known[$bits(grant_t):1]
    ));
  endfunction

  function automatic logic record_agrees(job_record_t record, logic [12:0] last_descriptor);
    return {record.notice.ring, 12'(record.notice.head - 1'b1)} == last_descriptor;
  endfunction

  // The fetcher
  `LEMMA(decoder_agrees, entry_agrees({`FETCHER.entry, `FETCHER.addresses}, {decoded, more}))

  for (genvar r = 0; r < Rings; r++) begin : gen_fetch
    localparam logic [1:0] Owner = {1'b1, 1'(r)};

    logic [31:0] fetches;
    logic [7:0] on_bus, claimed;

    for (genvar i = 0; i < 32; i++) begin : gen_owner
      assign fetches[i] = `READER.u_owners.memory[i] == Owner;
    end

    `CENSUS(u_on_bus, u_port_lemmas.u_reads, 32, `READER.u_owners.data_i == Owner, fetches, on_bus)

    assign claimed = 8'(`FETCHER.gen_ring[r].u_places.count_q);

    `LEMMA(places_are_counted,
           claimed == 8'(`FETCHER.fetch_valid_o && `FETCHER.fetch_ring_o == 1'(r)) + on_bus
               + 8'(`FETCHER.arrived_q && `FETCHER.arrived_ring_q == 1'(r))
               + 8'(gen_ring[r].u_entries.push_i) + 8'(gen_ring[r].u_entries.count_q))
    `LEMMA(places_are_limited, claimed <= 8 && `FETCHER.gen_ring[r].place_free == (claimed != 8))

    for (genvar i = 0; i < PrefetchDepth; i++) begin : gen_entry
      `LEMMA(agrees, gen_ring[r].u_entries.live[i] -> entry_agrees(
             `FETCHER.gen_ring[r].u_entries.memory[i], gen_ring[r].u_entries.slots_q[i]))
    end

    `LEMMA(head_agrees, `FETCHER.valid_o[r] -> entry_agrees(
           `FETCHER.gen_ring[r].u_entries.data_o, gen_ring[r].u_entries.head))
    `LEMMA(descriptors_are_counted, popped_q[r] == 12'(`DISPATCHER.popped_q[r]))
  end

  // The arbiter, the dispatcher and the completer
  logic [MaxJobs-1:0] bulk_records;
  logic [7:0] bulk_recorded, short_jobs, bulk_jobs, jobs;
  logic starting, unrecorded, completing, completion_waits;

  for (genvar i = 0; i < MaxJobs; i++) begin : gen_job
    assign bulk_records[i] = u_records.slots_q[i][12];

    `LEMMA(record_matches, u_records.live[i] -> record_agrees(
           `COMPLETER.u_records.memory[i], u_records.slots_q[i]))
    `LEMMA(job_matches, u_jobs.live[i] -> job_agrees(`OUTPUT.u_jobs.memory[i], u_jobs.slots_q[i]))
  end

  `CENSUS(u_bulk, u_records, MaxJobs, last_descriptor_q[12], bulk_records, bulk_recorded)

  assign short_jobs = 8'(`ARBITER.gen_ring[0].u_jobs.count_q);
  assign bulk_jobs = 8'(`ARBITER.gen_ring[1].u_jobs.count_q);
  assign jobs = short_jobs + bulk_jobs;
  assign starting = 2'(`DISPATCHER.phase_q) == Start;
  assign unrecorded = `DISPATCHER.reading || `DISPATCHER.record_valid_o;
  assign completing = `WRITER.sending_q && `WRITER.is_completion_q;
  assign completion_waits = `COMPLETER.write_valid_o && !completing;

  `LEMMA(jobs_are_limited, short_jobs <= 14 && bulk_jobs <= 2)
  `LEMMA(room_is_right, `ARBITER.room == {bulk_jobs != 2, short_jobs != 14})
  `LEMMA(start_was_granted, starting -> `FETCHER.valid_o[ring] && `ARBITER.room[ring])
  `LEMMA(record_has_the_ring, `DISPATCHER.reading -> `DISPATCHER.record_q.notice.ring == ring)
  `LEMMA(record_follows_the_job,
         `DISPATCHER.record_valid_o -> !starting && !`DISPATCHER.reading && record_agrees(
         `DISPATCHER.record_q, last_descriptor_q))
  `LEMMA(bulk_jobs_are_recorded,
         bulk_jobs == bulk_recorded + 8'(unrecorded && `DISPATCHER.record_q.notice.ring))
  `LEMMA(jobs_are_recorded, jobs == 8'(u_records.count_q) + 8'(unrecorded))
  `LEMMA(jobs_are_numbered, 5'(started_q - completed_q) == 5'(jobs) + 5'(completion_waits))
  `LEMMA(
      slot_agrees,
      `COMPLETER.write_valid_o -> {`COMPLETER.ring_q, `COMPLETER.slot_q} == {slot_ring_q, slot_q})

  // The output DMA: a job is in flight until the mark on its last burst becomes its verdict.
  logic [MaxBursts-1:0] sent_lasts;
  logic [7:0] unsent, ends_sent;
  logic end_in_segment, end_in_burst;

  `SHADOW(u_sent, `OUTPUT.u_sent, MaxBursts, 1'b0)

  for (genvar i = 0; i < MaxBursts; i++) begin : gen_sent
    assign sent_lasts[i] = `OUTPUT.u_sent.memory[i][0];
  end

  `CENSUS(u_ends, u_sent, MaxBursts, `OUTPUT.burst_last, sent_lasts, ends_sent)

  assign end_in_segment = `SPLITTER.active_q && `SPLITTER.last_q;
  assign end_in_burst = `SPLITTER.valid_o && `SPLITTER.last_o;
  assign unsent = 8'(u_jobs.count_q) + 8'(end_in_segment) + 8'(end_in_burst);

  `LEMMA(next_job_agrees, `OUTPUT.job_valid -> job_agrees(`OUTPUT.u_jobs.data_o, u_jobs.head))
  `LEMMA(queued_jobs_are_numbered, 5'(started_q - split_q) == u_jobs.count_q)
  `LEMMA(ends_are_counted, jobs == unsent + ends_sent + 8'(`OUTPUT.verdict_valid_o))
  `LEMMA(state_is_of_a_queued_job, `OUTPUT.at_save_q -> `OUTPUT.job_valid)
  `LEMMA(state_follows_output, `SPLITTER.active_q -> `SPLITTER.last_q != `OUTPUT.at_save_q)
  `LEMMA(end_follows_burst,
         `SPLITTER.valid_o && !`SPLITTER.last_o -> `SPLITTER.active_q || `OUTPUT.at_save_q)
  `LEMMA(segment_is_numbered, `SPLITTER.active_q -> segment_job_q == split_q - 5'(end_in_segment))
  `LEMMA(burst_is_numbered,
         `SPLITTER.valid_o -> burst_job_q == split_q - 5'(end_in_segment) - 5'(end_in_burst))

  // The addresses, from the splitter to the bus
  logic [AddrWidth-RowShift:0] last_row;
  logic [AddrWidth:0] segment_end;
  address_t segment_start, burst_end, newest, in_word;
  logic has_segment, has_burst;

  assign has_segment = `SPLITTER.active_q && !`SPLITTER.empty_q && !segment_q.wraps;
  assign has_burst = `SPLITTER.valid_o && !`SPLITTER.empty_o && !burst_q.wraps;
  assign last_row = {1'b0, `SPLITTER.row_q} + $bits(last_row)'(`SPLITTER.more_rows_q);
  assign segment_start = {`SPLITTER.row_q, `SPLITTER.first_beat_q, OffsetBits'(0)};
  assign segment_end = {last_row, `SPLITTER.last_beat_q, `SPLITTER.last_byte_q};
  assign burst_end = {
    `SPLITTER.address_o[AddrWidth-1:RowShift],
    `SPLITTER.address_o[OffsetBits+:BeatBits] + BeatBits'(`SPLITTER.len_o),
    `SPLITTER.last_byte_o
  };
  assign newest = `BUS.u_aw.fresh ? `BUS.m_axi_awaddr : `BUS.bursts_q[!`BUS.free_q].address;
  assign in_word = address_t'(`WRITER.completion_offset_q);

  `LEMMA(segment_starts_inside, has_segment -> !segment_q.empty && segment_q.first <= segment_start)
  `LEMMA(segment_ends_inside, has_segment -> segment_end == {1'b0, segment_q.last})
  `LEMMA(burst_starts_inside, has_burst -> !burst_q.empty && burst_q.first <= `SPLITTER.address_o)
  `LEMMA(burst_ends_inside, has_burst -> burst_end <= burst_q.last)
  `LEMMA(owner_is_noted, `WRITER.sending_q && !`BUS.u_aw.fresh -> owners_q[!`BUS.free_q] == owner_q)
  `LEMMA(data_is_the_splitters,
         `WRITER.sending_q && !completing -> owner_q == burst_q && newest == `SPLITTER.address_o)
  `LEMMA(slot_is_aligned, completing -> newest[OffsetBits-1:0] == 0 && in_word[2:0] == 0)
  `LEMMA(slot_starts, completing -> !owner_q.empty && owner_q.first == (newest | in_word))
  `LEMMA(slot_ends, completing -> owner_q.last == (owner_q.first | 7))

endmodule
