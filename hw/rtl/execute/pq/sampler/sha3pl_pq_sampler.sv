// SPDX-License-Identifier: MIT
// Fills the sampled slots, from the Keccak core's output or from the byte memory, a row each cycle.
// It also runs `squeeze`, since one unit must take all of the core's output to keep it in order.
//
//   core or byte memory -> slicer or ball -> converter -> gatherer -> a sampled slot
//
// With AllSchemes, the shaper comes before the converter.

module sha3pl_pq_sampler
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth      = 128,
    parameter  bit AllSchemes     = 1'b0,
    localparam int Lanes          = DataWidth / 16,
    localparam int AddressBits    = $clog2(8 * MemoryBytes / DataWidth),
    localparam int RowAddressBits = $clog2(Slots * Coefficients / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic         valid_i,
    output logic         ready_o,
    input  sampler_t     instruction_i,
    output logic         done_o,
    input  coefficient_t modulus_i,
    output logic         bad_key_o,

    input  logic                 hash_valid_i,
    output logic                 hash_ready_o,
    input  logic [DataWidth-1:0] hash_data_i,
    output logic                 hash_stop_o,

    input  logic [  AddressBits:0] arrived_i,
    output logic                   read_o,
    output logic [AddressBits-1:0] read_address_o,
    input  logic [  DataWidth-1:0] read_data_i,

    output logic                   digest_write_o,
    output logic [AddressBits-1:0] digest_address_o,
    output logic [  DataWidth-1:0] digest_data_o,

    output logic                              slot_write_o,
    output logic         [RowAddressBits-1:0] slot_address_o,
    output coefficient_t [         Lanes-1:0] slot_row_o
);

  localparam int CellShift = $clog2(8 * CellBytes / DataWidth);
  localparam int RowBits = $clog2(Coefficients / Lanes);

  typedef logic [AddressBits-1:0] address_t;

  sampler_op_e op_q;
  logic [4:0] bits_q;
  logic [6:0] weight_q;
  bound_t bound_q;
  address_t words_left_q;
  logic busy_q, check_q, hashing_q, counts_words_q, finished_q;
  logic start, reads_memory, squeezing, last_hash_word, enough_hash, flush, unused_operands;
  logic read_valid, unused_read_last, room, word_valid, word_last, slicer_ready, ball_ready;
  logic shuffling, sliced_valid, ball_valid, coefficients_valid, too_large, row_valid;
  logic [Lanes-1:0][1:0] ball_fields;
  coefficient_t [Lanes-1:0] sliced, fields, coefficients;
  logic [$clog2(Lanes):0] count;
  // What the converter is given, and the reader's own address.
  sampler_op_e shaped_op;
  bound_t shaped_bound;
  coefficient_t shaped_modulus;
  coefficient_t [Lanes-1:0] shaped;
  logic shaped_valid, shaped_bad_key, reverses, fills_quarter;
  logic [RowBits-1:0] first_row, last_row;
  address_t source_words, reader_address;

  assign ready_o = !busy_q;
  assign start = valid_i && ready_o;
  assign reads_memory = instruction_i.op inside {DoUnpack, DoDecompress, DoDecode} ||
      (AllSchemes &&
       instruction_i.op inside {DoNoise, DoUnpackSigned, DoUnpackDistance, DoUnpackReversed});
  assign reverses = AllSchemes && instruction_i.op == DoUnpackReversed;
  assign first_row = AllSchemes && instruction_i.op == DoUniformQuarter ?
      RowBits'(instruction_i.quarter) << (RowBits - 2) : '0;
  assign source_words = reverses ? address_t'(Coefficients)
      : address_t'(instruction_i.source.count) << CellShift;
  assign fills_quarter = AllSchemes && op_q == DoUniformQuarter;
  assign last_row = slot_address_o[RowBits-1:0] | {{2{fills_quarter}}, (RowBits - 2)'(0)};
  assign unused_operands = ^{instruction_i.target, bound_q};

  assign squeezing = op_q == DoSqueeze;
  assign shuffling = op_q == DoBall;
  assign digest_write_o = squeezing && word_valid;
  assign slot_write_o = busy_q && row_valid;
  assign done_o = (digest_write_o && word_last) || (slot_write_o && &last_row);
  assign bad_key_o = (check_q && too_large) || shaped_bad_key;

  // A sampler that rejects counts no words: it takes them until its slot is full. What it took beyond
  // that is flushed from the pipeline.
  assign hash_ready_o = hashing_q && room;
  assign last_hash_word = counts_words_q && words_left_q == address_t'(1);
  assign enough_hash = (hash_valid_i && hash_ready_o && last_hash_word) || (hashing_q && done_o);
  assign flush = clear_i || finished_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_q, check_q, hashing_q, counts_words_q, finished_q, hash_stop_o} <= '0;
      {weight_q, bound_q} <= '0;
      {bits_q, words_left_q, digest_address_o, slot_address_o} <= '0;
      op_q <= DoSqueeze;
    end else begin
      finished_q  <= done_o;
      hash_stop_o <= enough_hash;
      if (start) begin
        busy_q <= 1'b1;
        op_q <= instruction_i.op;
        bits_q <= instruction_i.bits;
        weight_q <= instruction_i.weight;
        bound_q <= instruction_i.bound;
        check_q <= instruction_i.check;
        counts_words_q <= instruction_i.op inside {DoSqueeze, DoBinomial, DoMask};
        hashing_q <= !reads_memory;
        words_left_q <= instruction_i.op == DoSqueeze
            ? address_t'(instruction_i.digest.count) << CellShift
            : address_t'(instruction_i.bits) << $clog2(
            Coefficients / DataWidth
        );
        digest_address_o <= address_t'(instruction_i.digest.start) << CellShift;
        slot_address_o <= {instruction_i.target.number, first_row};
      end else if (busy_q) begin
        if (done_o) busy_q <= 1'b0;
        if (enough_hash) hashing_q <= 1'b0;
        if (hash_valid_i && hash_ready_o) words_left_q <= words_left_q - 1'b1;
        if (digest_write_o) digest_address_o <= digest_address_o + 1'b1;
        if (slot_write_o) slot_address_o[RowBits-1:0] <= slot_address_o[RowBits-1:0] + 1'b1;
      end
    end
  end

  sha3pl_pq_reader #(
      .DataWidth(DataWidth)
  ) u_reader (
      .clk_i,
      .clear_i,
      .start_i  (start && reads_memory),
      .first_i  (reverses ? '0 : address_t'(instruction_i.source.start) << CellShift),
      .words_i  (source_words),
      .arrived_i,
      .read_o,
      .address_o(reader_address),
      .valid_o  (read_valid),
      .ready_i  (room),
      .last_o   (unused_read_last)
  );

  sha3pl_skid_buffer #(
      .Width(DataWidth + 1)
  ) u_words (
      .clk_i,
      .rst_ni (!flush),
      .valid_i(hashing_q ? hash_valid_i : read_valid),
      .ready_o(room),
      .data_i ({last_hash_word, hashing_q ? hash_data_i : read_data_i}),
      .valid_o(word_valid),
      .ready_i(shuffling ? ball_ready : slicer_ready),
      .data_o ({word_last, digest_data_o})
  );

  // During a `squeeze` the slicer is given nothing, and so stays ready.
  sha3pl_pq_slicer #(
      .Lanes (Lanes),
      .Widths(SamplerWidths | (AllSchemes ? OptionalSamplerWidths : '0))
  ) u_slicer (
      .clk_i,
      .clear_i     (flush),
      .bits_i      (bits_q),
      .word_valid_i(word_valid && !squeezing && !shuffling),
      .word_ready_o(slicer_ready),
      .word_i      (digest_data_o),
      .valid_o     (sliced_valid),
      .fields_o    (sliced)
  );

  sha3pl_pq_ball #(
      .Lanes(Lanes)
  ) u_ball (
      .clk_i,
      .clear_i     (flush),
      .run_i       (busy_q && shuffling),
      .weight_i    (weight_q),
      .word_valid_i(word_valid),
      .word_ready_o(ball_ready),
      .word_i      (digest_data_o),
      .valid_o     (ball_valid),
      .fields_o    (ball_fields)
  );

  // Whichever of the two is not at work gives zeros.
  for (genvar i = 0; i < Lanes; i++) begin : gen_field
    assign fields[i] = sliced[i] | coefficient_t'(ball_fields[i]);
  end

  if (AllSchemes) begin : gen_optional
    sha3pl_pq_shaper #(
        .Lanes(Lanes)
    ) u_shaper (
        .clk_i,
        .clear_i  (flush),
        .start_i  (start),
        .instruction_i,
        .modulus_i,
        .count_i  (reader_address),
        .read_address_o,
        .valid_i  (sliced_valid || ball_valid),
        .fields_i (fields),
        .op_o     (shaped_op),
        .bound_o  (shaped_bound),
        .modulus_o(shaped_modulus),
        .valid_o  (shaped_valid),
        .fields_o (shaped),
        .bad_key_o(shaped_bad_key)
    );
  end else begin : gen_standard
    assign read_address_o = reader_address;
    assign shaped_op = op_q;
    assign {shaped_bound, shaped_modulus, shaped} = {bound_q, modulus_i, fields};
    assign {shaped_valid, shaped_bad_key} = {sliced_valid || ball_valid, 1'b0};
  end

  sha3pl_pq_converter #(
      .Lanes(Lanes)
  ) u_converter (
      .clk_i,
      .clear_i       (flush),
      .op_i          (shaped_op),
      .bits_i        (bits_q),
      .bound_i       (shaped_bound),
      .modulus_i     (shaped_modulus),
      .valid_i       (shaped_valid),
      .fields_i      (shaped),
      .valid_o       (coefficients_valid),
      .coefficients_o(coefficients),
      .count_o       (count),
      .too_large_o   (too_large)
  );

  sha3pl_pq_gatherer #(
      .ItemBits(CoefficientBits),
      .Items   (Lanes)
  ) u_gatherer (
      .clk_i,
      .clear_i(flush),
      .valid_i(coefficients_valid),
      .items_i(coefficients),
      .first_i('0),
      .count_i(count),
      .valid_o(row_valid),
      .word_o (slot_row_o)
  );

endmodule
