// SPDX-License-Identifier: MIT
// The packer's part for `encode`, `encode_high`, `check` and `make_hints`.
//
// A row of the source and the same row of the addend are in one bank, so they are read in turn, and
// half a row is worked on each cycle. It always goes through the whole slot, whatever it finds.

module sha3pl_pq_rounder
  import sha3pl_pq_pkg::*;
#(
    parameter  int Lanes          = 8,
    localparam int Half           = Lanes / 2,
    localparam int AddressBits    = $clog2(MemoryBytes / 2 / Lanes),
    localparam int RowAddressBits = $clog2(Slots * Coefficients / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic    start_i,
    input  packer_t instruction_i,  // steady from the cycle after start_i
    output logic    busy_o,
    output logic    rejected_o,
    input  logic    retry_i,        // a new attempt has no hints yet

    input coefficient_t modulus_i,
    input coefficient_t reciprocal_i,
    input bound_t       step_i,
    input field_t       steps_i,

    output logic                              read_o,           // of both memories
    output logic         [RowAddressBits-1:0] row_address_o,
    input  coefficient_t [         Lanes-1:0] row_i,
    output logic         [   AddressBits-1:0] hints_address_o,
    input  logic         [      16*Lanes-1:0] hints_i,

    output logic                      valid_o,
    output logic [BoundBits*Half-1:0] fields_o  // zero unless valid_o
);

  localparam int CellShift = $clog2(CellBytes / 2 / Lanes);
  localparam int HalvesBits = $clog2(Coefficients / Half);
  localparam int PlaceBits = 5;  // a word has hints for 32 half rows
  localparam int Decomposed = 6;  // the stage at which the lanes' results are ready

  typedef bound_t [Half-1:0] fields_t;

  function automatic logic [BoundBits*Half-1:0] joined(fields_t row, logic [4:0] bits);
    logic [BoundBits*Half-1:0] fields = '0;
    for (int n = 1; n <= BoundBits; n++) begin
      if (RounderWidths[n] && bits == 5'(n)) begin
        for (int i = 0; i < Half; i++) fields[i*n+:BoundBits] |= row[i] & ~({BoundBits{1'b1}} << n);
      end
    end
    return fields;
  endfunction

  packer_op_e op;
  logic [HalvesBits-1:0] half_q;
  logic [PlaceBits-1:0] place_q;
  logic [Decomposed+2:0] staged_q;  // by the cycles since the memory's output
  coefficient_t [Half-1:0] upper_q, x_q, y_q;
  logic [Half-1:0] hints_q, outside, at_edge;
  logic [7:0] hints_made_q;
  field_t high[Half];
  bound_t below_bound[Half];
  fields_t chosen;
  logic addends_turn, unused_operands;

  assign op = instruction_i.op;
  assign unused_operands = ^{instruction_i, reciprocal_i};
  assign addends_turn = place_q[0];
  assign row_address_o = {
    half_q[0] ? instruction_i.addend.number : instruction_i.source.number, half_q[HalvesBits-1:1]
  };
  assign hints_address_o = (AddressBits'(instruction_i.hints.start) << CellShift)
      + AddressBits'(half_q[HalvesBits-1:PlaceBits]);

  for (genvar i = 0; i < Half; i++) begin : gen_lane
    sha3pl_pq_decomposer u_decomposer (
        .clk_i,
        .clear_i,
        .enable_i    (busy_o),
        .modulus_i,
        .reciprocal_i(reciprocal_i[17:0]),
        .step_i,
        .steps_i,
        .bound_i     (instruction_i.bound),
        .x_i         (x_q[i]),
        .hint_i      (hints_q[i]),
        .y_i         (y_q[i]),
        .high_o      (high[i]),
        .field_o     (below_bound[i]),
        .outside_o   (outside[i]),
        .at_edge_o   (at_edge[i])
    );

    always_comb begin
      chosen[i] = op == DoEncodeHigh ? bound_t'(high[i]) : below_bound[i];
      if (op == DoMakeHints) chosen[i][0] = outside[i] || at_edge[i];
    end
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_o, read_o, rejected_o, valid_o, half_q, place_q, staged_q, hints_q} <= '0;
      fields_o <= '0;
      x_q <= '0;
      y_q <= '0;
      upper_q <= '0;
    end else if (start_i) begin
      {busy_o, read_o} <= '1;
    end else if (busy_o) begin
      valid_o <= staged_q[Decomposed] && op != DoCheck;
      fields_o <= staged_q[Decomposed] ? joined(chosen, instruction_i.bits) : '0;
      rejected_o <= op == DoCheck ? staged_q[Decomposed] && outside != '0
          : op == DoMakeHints && staged_q[Decomposed+2] && hints_made_q > 8'(instruction_i.limit);

      // The row's lower half is used at once, and its upper half in the next cycle.
      x_q <= !instruction_i.source.present ? '0 : addends_turn ? upper_q : row_i[Half-1:0];
      y_q <= !instruction_i.addend.present ? '0 : addends_turn ? row_i[Half-1:0] : upper_q;
      upper_q <= row_i[Lanes-1:Half];
      hints_q <= instruction_i.hints.count == '0 ? '0 : hints_i[Half*place_q+:Half];

      busy_o <= read_o || staged_q != '0;
      staged_q <= {staged_q[Decomposed+1:0], read_o};
      place_q <= half_q[PlaceBits-1:0];
      if (read_o) half_q <= half_q + 1'b1;
      if (&half_q) read_o <= 1'b0;
    end
  end

  // It may wrap, but only long after the attempt has been rejected.
  always_ff @(posedge clk_i) begin
    if (clear_i || retry_i) hints_made_q <= '0;
    else if (valid_o && op == DoMakeHints) begin
      hints_made_q <= hints_made_q + 8'($countones(fields_o[Half-1:0]));
    end
  end

endmodule
