// SPDX-License-Identifier: MIT
// The sequencer, the six units that it feeds, and the three memories between them.
// docs/develop/engine.md has a drawing.
//
// clear_i stops everything, zeroes every register that holds data, and wipes the memories. Each
// unit works only while it has an instruction, so an idle engine costs a simulator little.

module sha3pl_pq_machine
  import sha3pl_core_pkg::command_t;
  import sha3pl_desc_pkg::length_t;
  import sha3pl_pq_pkg::*;
#(
    parameter int DataWidth  = 128,
    parameter bit AllSchemes = 1'b0
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic clear_i,  // must follow a reset, and stay high until clean_o
    output logic clean_o,

    input  logic    start_i,
    input  pc_t     entry_i,
    input  length_t out_len_i,      // steady until the first output
    output logic    ended_o,
    output logic    wrong_length_o,

    input  logic                           in_valid_i,
    output logic                           in_ready_o,
    input  logic [          DataWidth-1:0] in_data_i,
    input  logic [$clog2(DataWidth/8)-1:0] in_offset_i,
    input  logic [  $clog2(DataWidth/8):0] in_count_i,
    input  logic                           in_last_i,

    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o,

    output logic                             core_command_valid_o,
    output command_t                         core_command_o,
    output logic                             core_in_valid_o,
    input  logic                             core_in_ready_i,
    output logic     [        DataWidth-1:0] core_in_data_o,
    output logic     [$clog2(DataWidth/8):0] core_in_count_o,
    output logic                             core_in_last_o,
    input  logic                             core_out_valid_i,
    output logic                             core_out_ready_o,
    input  logic     [        DataWidth-1:0] core_out_data_i,
    output logic                             core_stop_o,
    output logic                             core_eager_o
);

  localparam int Lanes = DataWidth / 16;
  localparam int AddressBits = $clog2(8 * MemoryBytes / DataWidth);
  localparam int RowAddressBits = $clog2(Slots * Coefficients / Lanes);

  typedef logic [DataWidth-1:0] word_t;
  typedef logic [AddressBits-1:0] address_t;
  typedef logic [1:0][RowAddressBits-1:0] row_pair_t;
  typedef coefficient_t [Lanes-1:0] row_t;

  // Instructions
  instruction_t instruction;
  body_t body[QueuedUnits];
  logic [QueuedUnits-1:0] push, room, valid, ready, done;
  logic settled, bad_key, rejects, rejected, retry;
  logic [2:0] attempts;

  // The registers
  coefficient_t modulus, inverse, reciprocal;
  bound_t step;
  field_t steps;
  logic [5:0] value_bytes;

  // The byte memory. Its readers are the storer, whichever feeds the core, the sampler and the packer.
  logic loader_write, digest_write, packer_write, trees_write;
  address_t digest_address, packer_address, trees_address, read_address[4];
  word_t loader_data, digest_data, packer_data, trees_data, read_data[4];
  logic [3:0] read;
  logic [AddressBits:0] arrived;
  logic [$clog2(TailBytes)-1:0] tail_bytes;

  // The core's two users: the absorber with the sampler, and the trees.
  logic [1:0] message_read, message_valid, message_last, hash_ready;
  address_t message_address[2];
  word_t message_word[2];
  logic [$clog2(DataWidth/8):0] message_count[2];
  logic message_ready;
  function_e absorber_hash;

  // The slots. The work slots' readers are the lanes, twice, and the packer.
  logic sampled_write, lanes_read, packer_read;
  logic [1:0] work_write;
  logic [RowAddressBits-1:0] sampled_write_address;
  row_pair_t work_write_addresses, sampled_addresses, work_addresses[3];
  row_t sampled_write_row, work_write_rows[2], sampled_rows[1][2], work_rows[3][2];
  logic [2:0] clean;

  assign clean_o = &clean;
  assign read[1] = message_read != '0;
  assign core_eager_o = !ready[UnitTrees];
  assign read_address[1] = message_address[!ready[UnitTrees]];
  assign core_out_ready_o = hash_ready != '0;

  sha3pl_pq_sequencer #(
      .AllSchemes(AllSchemes)
  ) u_sequencer (
      .push_o       (push),
      .instruction_o(instruction),
      .room_i       (room),
      .settled_i    (settled),
      .rejected_i   (rejected),
      .attempts_i   (attempts),
      .retry_o      (retry),
      .modulus_o    (modulus),
      .inverse_o    (inverse),
      .reciprocal_o (reciprocal),
      .step_o       (step),
      .steps_o      (steps),
      .value_bytes_o(value_bytes),
      .*
  );

  sha3pl_pq_scoreboard u_scoreboard (
      .push_i       (push),
      .instruction_i(instruction),
      .room_o       (room),
      .settled_o    (settled),
      .valid_o      (valid),
      .ready_i      (ready),
      .body_o       (body),
      .done_i       (done),
      .*
  );

  // The loader and the storer share a queue, so nothing is stored until the lengths are known good.
  streams_t streams;
  logic streams_start, loading, loaded, storing, stored;

  assign streams = streams_t'(body[UnitStreams][$bits(streams_t)-1:0]);
  assign ready[UnitStreams] = !loading && !storing;
  assign done[UnitStreams] = loaded || stored;
  assign streams_start = valid[UnitStreams] && ready[UnitStreams];

  sha3pl_pq_loader #(
      .DataWidth(DataWidth)
  ) u_loader (
      .start_i      (streams_start && streams.op == DoLoad),
      .instruction_i(streams),
      .busy_o       (loading),
      .done_o       (loaded),
      .write_o      (loader_write),
      .write_data_o (loader_data),
      .arrived_o    (arrived),
      .tail_bytes_o (tail_bytes),
      .*
  );

  sha3pl_pq_storer #(
      .DataWidth(DataWidth)
  ) u_storer (
      .start_i       (streams_start && streams.op != DoLoad),
      .instruction_i (streams),
      .busy_o        (storing),
      .done_o        (stored),
      .bad_key_i     (bad_key),
      .rejected_i    (rejects),
      .retry_i       (retry),
      .rejected_o    (rejected),
      .read_o        (read[0]),
      .read_address_o(read_address[0]),
      .read_data_i   (read_data[0]),
      .*
  );

  sha3pl_pq_absorber #(
      .DataWidth(DataWidth)
  ) u_absorber (
      .valid_i       (valid[UnitAbsorber]),
      .ready_o       (ready[UnitAbsorber]),
      .instruction_i (absorber_t'(body[UnitAbsorber][$bits(absorber_t)-1:0])),
      .done_o        (done[UnitAbsorber]),
      .tail_bytes_i  (tail_bytes),
      .attempts_o    (attempts),
      .arrived_i     (arrived),
      .read_o        (message_read[0]),
      .read_address_o(message_address[0]),
      .read_data_i   (read_data[1]),
      .word_valid_o  (message_valid[0]),
      .word_ready_i  (message_ready),
      .word_hash_o   (absorber_hash),
      .word_o        (message_word[0]),
      .word_count_o  (message_count[0]),
      .word_last_o   (message_last[0]),
      .*
  );

  sha3pl_pq_trees #(
      .DataWidth(DataWidth)
  ) u_trees (
      .valid_i        (valid[UnitTrees]),
      .ready_o        (ready[UnitTrees]),
      .instruction_i  (trees_t'(body[UnitTrees][$bits(trees_t)-1:0])),
      .done_o         (done[UnitTrees]),
      .value_bytes_i  (value_bytes),
      .read_o         (message_read[1]),
      .read_address_o (message_address[1]),
      .read_data_i    (read_data[1]),
      .word_valid_o   (message_valid[1]),
      .word_ready_i   (message_ready),
      .word_o         (message_word[1]),
      .word_count_o   (message_count[1]),
      .word_last_o    (message_last[1]),
      .hash_valid_i   (core_out_valid_i),
      .hash_ready_o   (hash_ready[1]),
      .hash_data_i    (core_out_data_i),
      .write_o        (trees_write),
      .write_address_o(trees_address),
      .write_data_o   (trees_data),
      .*
  );

  sha3pl_pq_feeder #(
      .DataWidth(DataWidth)
  ) u_feeder (
      .absorber_hash_i(absorber_hash),
      .long_values_i  (value_bytes != 6'(CellBytes)),
      .valid_i        (message_valid),
      .ready_o        (message_ready),
      .word_i         (message_word),
      .count_i        (message_count),
      .last_i         (message_last),
      .*
  );

  sha3pl_pq_sampler #(
      .DataWidth (DataWidth),
      .AllSchemes(AllSchemes)
  ) u_sampler (
      .valid_i         (valid[UnitSampler]),
      .ready_o         (ready[UnitSampler]),
      .instruction_i   (sampler_t'(body[UnitSampler][$bits(sampler_t)-1:0])),
      .done_o          (done[UnitSampler]),
      .modulus_i       (modulus),
      .bad_key_o       (bad_key),
      .hash_valid_i    (core_out_valid_i),
      .hash_ready_o    (hash_ready[0]),
      .hash_data_i     (core_out_data_i),
      .hash_stop_o     (core_stop_o),
      .arrived_i       (arrived),
      .read_o          (read[2]),
      .read_address_o  (read_address[2]),
      .read_data_i     (read_data[2]),
      .digest_write_o  (digest_write),
      .digest_address_o(digest_address),
      .digest_data_o   (digest_data),
      .slot_write_o    (sampled_write),
      .slot_address_o  (sampled_write_address),
      .slot_row_o      (sampled_write_row),
      .*
  );

  sha3pl_pq_lanes #(
      .Lanes(Lanes),
      .AllSchemes(AllSchemes)
  ) u_lanes (
      .valid_i            (valid[UnitLanes]),
      .ready_o            (ready[UnitLanes]),
      .instruction_i      (lanes_t'(body[UnitLanes][$bits(lanes_t)-1:0])),
      .done_o             (done[UnitLanes]),
      .modulus_i          (modulus),
      .inverse_i          (inverse),
      .read_o             (lanes_read),
      .sampled_addresses_o(sampled_addresses),
      .sampled_rows_i     (sampled_rows[0]),
      .work0_addresses_o  (work_addresses[0]),
      .work1_addresses_o  (work_addresses[1]),
      .work0_rows_i       (work_rows[0]),
      .work1_rows_i       (work_rows[1]),
      .write_o            (work_write),
      .write_addresses_o  (work_write_addresses),
      .write_rows_o       (work_write_rows),
      .*
  );

  sha3pl_pq_packer #(
      .DataWidth (DataWidth),
      .AllSchemes(AllSchemes)
  ) u_packer (
      .valid_i         (valid[UnitPacker]),
      .ready_o         (ready[UnitPacker]),
      .instruction_i   (packer_t'(body[UnitPacker][$bits(packer_t)-1:0])),
      .done_o          (done[UnitPacker]),
      .rejected_o      (rejects),
      .retry_i         (retry),
      .modulus_i       (modulus),
      .reciprocal_i    (reciprocal),
      .step_i          (step),
      .steps_i         (steps),
      .rows_read_o     (packer_read),
      .rows_addresses_o(work_addresses[2]),
      .rows_i          (work_rows[2]),
      .read_o          (read[3]),
      .read_address_o  (read_address[3]),
      .read_data_i     (read_data[3]),
      .write_o         (packer_write),
      .write_address_o (packer_address),
      .write_data_o    (packer_data),
      .*
  );

  // The assembler makes the four writers take turns.
  address_t write_address;
  word_t write_data;

  always_comb begin
    {write_address, write_data} = {address_t'(arrived), loader_data};
    if (digest_write) {write_address, write_data} = {digest_address, digest_data};
    if (packer_write) {write_address, write_data} = {packer_address, packer_data};
    if (trees_write) {write_address, write_data} = {trees_address, trees_data};
  end

  sha3pl_pq_memory #(
      .Width  (DataWidth),
      .Depth  (2 ** AddressBits),
      .Readers(4)
  ) u_bytes (
      .clean_o        (clean[0]),
      .write_i        (loader_write || digest_write || packer_write || trees_write),
      .write_address_i(write_address),
      .write_data_i   (write_data),
      .read_i         (read),
      .read_address_i (read_address),
      .read_data_o    (read_data),
      .*
  );

  sha3pl_pq_slots #(
      .Lanes  (Lanes),
      .Readers(1)
  ) u_sampled_slots (
      .clean_o          (clean[1]),
      .write_i          ({1'b0, sampled_write}),
      .write_addresses_i({2{sampled_write_address}}),
      .write_rows_i     ('{sampled_write_row, sampled_write_row}),
      .read_i           (lanes_read),
      .read_addresses_i ('{sampled_addresses}),
      .read_rows_o      (sampled_rows),
      .*
  );

  sha3pl_pq_slots #(
      .Lanes  (Lanes),
      .Readers(3)
  ) u_work_slots (
      .clean_o          (clean[2]),
      .write_i          (work_write),
      .write_addresses_i(work_write_addresses),
      .write_rows_i     (work_write_rows),
      .read_i           ({packer_read, lanes_read, lanes_read}),
      .read_addresses_i (work_addresses),
      .read_rows_o      (work_rows),
      .*
  );

`ifndef SYNTHESIS
  one_writer_at_a_time :
  assert property (@(posedge clk_i) disable iff (!rst_ni || clear_i) $onehot0(
      {loader_write, digest_write, packer_write, trees_write}
  ));
`endif

endmodule
