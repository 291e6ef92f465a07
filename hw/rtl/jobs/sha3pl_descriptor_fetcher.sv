// SPDX-License-Identifier: MIT
// Fetches the published descriptors of both rings ahead of their use, one in each burst, and
// queues them decoded. A place in the ring's queue is set aside before each fetch, so a descriptor
// that arrives never has to wait.

module sha3pl_descriptor_fetcher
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
    input logic   [Rings-1:0][AddrWidth-1:0] base_i,
    input logic   [Rings-1:0][ SlotBits-1:0] slot_mask_i,
    input count_t [Rings-1:0]                tail_i,

    output logic                 fetch_valid_o,
    input  logic                 fetch_ready_i,
    output logic                 fetch_ring_o,
    output logic [AddrWidth-1:0] fetch_address_o,

    input logic                 beat_valid_i,
    input logic                 beat_ring_i,
    input logic                 beat_last_i,
    input logic [DataWidth-1:0] beat_data_i,

    // For the execution units to judge, and their answer in the next cycle.
    output descriptor_t descriptor_o,
    input  claim_t      claim_i,

    output logic [Rings-1:0] pending_o,  // published, not yet popped
    output logic [Rings-1:0] valid_o,
    output entry_t [Rings-1:0] entry_o,
    output logic [Rings-1:0][Buffers-1:0][AddrWidth-1:0] addresses_o,
    input logic [Rings-1:0] pop_i
);

  count_t [Rings-1:0] fetched_q;
  logic [Rings-1:0] wants, chosen;
  logic ring;
  logic [SlotBits-1:0] slot_q;

  // The rings take turns when both want a fetch.
  assign ring = &wants ? !fetch_ring_o : wants[BulkRing];

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      fetch_valid_o <= 1'b0;
      fetch_ring_o  <= BulkRing;
    end else if (fetch_valid_o) begin
      fetch_valid_o <= !fetch_ready_i;
    end else if (|wants) begin
      fetch_valid_o <= 1'b1;
      fetch_ring_o <= ring;
      slot_q <= SlotBits'(fetched_q[ring]) & slot_mask_i[ring];
    end
  end

  assign fetch_address_o = base_i[fetch_ring_o] + AddrWidth'(slot_q) * AddrWidth'(DescriptorBytes);

  descriptor_t descriptor_q;
  logic arrived_q, arrived_ring_q, decoded_q, decoded_ring_q;
  entry_t entry;
  logic [Buffers-1:0][AddrWidth-1:0] addresses;

  always_ff @(posedge clk_i) begin
    if (beat_valid_i) descriptor_q <= {beat_data_i, descriptor_q[8*DescriptorBytes-1:DataWidth]};
    arrived_q <= rst_ni && beat_valid_i && beat_last_i;
    arrived_ring_q <= beat_ring_i;
    decoded_q <= rst_ni && arrived_q;
    decoded_ring_q <= arrived_ring_q;
  end

  assign descriptor_o = descriptor_q;

  sha3pl_descriptor_decoder #(
      .AddrWidth(AddrWidth)
  ) u_decoder (
      .clk_i,
      .descriptor_i(descriptor_q),
      .claim_i,
      .entry_o     (entry),
      .addresses_o (addresses)
  );

  for (genvar r = 0; r < Rings; r++) begin : gen_ring
    logic unfetched_q, claimed, place_free, unused_room;

    assign wants[r] = unfetched_q && place_free;
    assign chosen[r] = !fetch_valid_o && wants[r] && ring == 1'(r);
    assign pending_o[r] = unfetched_q || claimed;

    always_ff @(posedge clk_i) begin
      // This lags fetched_q by a cycle. That is safe, as two fetches are never chosen in a row.
      unfetched_q <= rst_ni && enable_i && fetched_q[r] != tail_i[r];
      if (!rst_ni) fetched_q[r] <= '0;
      else if (chosen[r]) fetched_q[r] <= fetched_q[r] + 1'b1;
    end

    sha3pl_occupancy #(
        .Limit(PrefetchDepth)
    ) u_places (
        .clk_i,
        .rst_ni,
        .enter_i(chosen[r]),
        .leave_i(pop_i[r]),
        .any_o  (claimed),
        .room_o (place_free)
    );

    sha3pl_queue #(
        .Width($bits(entry_t) + Buffers * AddrWidth),
        .Depth(PrefetchDepth)
    ) u_entries (
        .clk_i,
        .rst_ni,
        .push_i (decoded_q && decoded_ring_q == 1'(r)),
        .data_i ({entry, addresses}),
        .room_o (unused_room),
        .valid_o(valid_o[r]),
        .data_o ({entry_o[r], addresses_o[r]}),
        .pop_i  (pop_i[r])
    );
  end

endmodule
