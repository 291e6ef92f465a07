// SPDX-License-Identifier: MIT
// Ties the two ports, and the units that give them bursts, to sha3pl_master_rules.

`include "sha3pl_claims.svh"
`include "sha3pl_shadows.svh"

module sha3pl_port_lemmas #(
    parameter int DataWidth = 64,
    parameter int MaxBurstBeats = 16
) (
    input logic clk_i,
    input logic rst_ni
);

  localparam int OffsetBits = $clog2(DataWidth / 8);
  localparam int BeatBits = $clog2(MaxBurstBeats);
  localparam int Owners = 32;
  localparam logic [1:0] Draining = 1;  // of sha3pl_supervisor

  // Each port's queue of owners has a word for each burst in flight, which a reset waits for.
  `SHADOW(u_reads, `READER.u_owners, Owners, 1'b0)
  `SHADOW(u_writes, `WRITER.u_owners, Owners, 1'b0)

  logic sending, sending_data, last_waits, fresh, stopped;

  assign sending = `WRITER.sending_q;
  assign sending_data = sending && !`WRITER.is_completion_q;
  assign last_waits = `BUS.m_axi_wvalid && `BUS.m_axi_wlast;
  assign fresh = `BUS.u_aw.fresh;
  assign stopped = u_supervisor.halt_o && 2'(u_supervisor.phase_q) != Draining;

  `LEMMA(slave_is_limited, `BUS.reads_q <= 30 && `BUS.addressed_q <= 30 && `BUS.filled_q <= 31)
  `LEMMA(reads_are_counted,
         u_reads.count_q == `BUS.reads_q + 6'(`BUS.m_axi_arvalid) + 6'(`READER.u_owners.pop_i))
  `LEMMA(writes_are_counted,
         u_writes.count_q == `BUS.addressed_q + 6'(`BUS.m_axi_awvalid) + 6'(`WRITER.response_q))
  `LEMMA(data_is_counted,
         `BUS.filled_q + 6'(sending) + 6'(last_waits) == `BUS.addressed_q + 6'(`BUS.m_axi_awvalid))
  `LEMMA(pipeline_is_reset_when_drained, stopped -> u_reads.count_q == 0 && u_writes.count_q == 0)

  // The burst that the write port is sending is the newest on the bus.
  logic [7:0] len;
  logic [8:0] sent;

  assign len  = fresh ? `BUS.m_axi_awlen : `BUS.bursts_q[!`BUS.free_q].len;
  assign sent = fresh || last_waits ? '0 : 9'(`BUS.beats_q) + 9'(`BUS.m_axi_wvalid);

  `LEMMA(open_bursts, 3'(`BUS.open_q) + 3'(fresh) == 3'(sending) + 3'(last_waits))
  `LEMMA(open_slots, `BUS.free_q == (`BUS.older_q ^ `BUS.open_q[0]))
  `LEMMA(offer_starts_a_burst, fresh -> sending)
  `LEMMA(beats_start_at_zero, `BUS.open_q == 0 -> `BUS.beats_q == 0)
  `LEMMA(beats_are_counted, sending -> 9'(`WRITER.more_beats_q) + sent == 9'(len))
  `LEMMA(last_beat_is_known, sending -> `WRITER.last_beat_q == (`WRITER.more_beats_q == 0))
  `LEMMA(completion_is_held, sending && !sending_data -> `WRITER.completion_valid_i && len == 0)
  `LEMMA(request_is_held, sending_data -> `OUTPUT.burst_valid && !`OUTPUT.burst_empty)
  `LEMMA(request_is_the_burst, sending_data -> `OUTPUT.sent_room && len == `OUTPUT.write_len_o)

  // All of a burst's words are in the FIFO before it starts.
  logic [BeatBits+2:0] stored;

  assign stored = `OUTPUT.u_beats.write_q - `OUTPUT.u_beats.read_q;

  `LEMMA(level_is_right, 16'(`OUTPUT.level_q) == 16'(stored) + 16'(`OUTPUT.beat_valid_o))
  `LEMMA(level_is_limited, 16'(`OUTPUT.level_q) <= 16'(4 * MaxBurstBeats))
  `LEMMA(words_are_ready,
         sending_data -> `OUTPUT.beat_valid_o && 16'(`OUTPUT.level_q) > 16'(`WRITER.more_beats_q))

  // A splitter's burst lies within one row.
  `define SPLITS(segment_name, burst_name, unit) \
    `LEMMA(segment_name, unit.active_q && !unit.empty_q && unit.more_rows_q == 0 \
        -> unit.first_beat_q <= unit.last_beat_q) \
    `LEMMA(burst_name, unit.valid_o && !unit.empty_o -> unit.address_o[OffsetBits-1:0] == 0 \
        && int'(unit.address_o[OffsetBits+:BeatBits]) + int'(unit.len_o) < MaxBurstBeats)

  `SPLITS(input_segment_runs_forward, input_burst_is_in_a_row, `INPUT.u_splitter)
  `SPLITS(output_segment_runs_forward, output_burst_is_in_a_row, `OUTPUT.u_splitter)

endmodule

bind sha3pl_axi sha3pl_port_lemmas #(
    .DataWidth    (DataWidth),
    .MaxBurstBeats(MaxBurstBeats)
) u_port_lemmas (.*);
