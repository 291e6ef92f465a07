// SPDX-License-Identifier: MIT
// The packer's part for `pack_hints` and `unpack_hints` (FIPS 204, algorithms 20 and 21). It works a
// byte at a time, and its time depends on the hints, which are those of a published signature.
//
// A list has `limit` places, and then for each polynomial the count of places used so far.

module sha3pl_pq_hint_coder
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth   = 128,
    localparam int AddressBits = $clog2(8 * MemoryBytes / DataWidth)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic    start_i,
    input  packer_t instruction_i,  // steady from the cycle after start_i
    output logic    busy_o,
    output logic    rejected_o,

    output logic                   read_o,
    output logic [AddressBits-1:0] read_address_o,
    input  logic [  DataWidth-1:0] read_data_i,

    output logic       valid_o,
    output logic [7:0] byte_o    // zero unless valid_o
);

  localparam int OffsetBits = $clog2(DataWidth / 8);
  localparam int CellShift = $clog2(8 * CellBytes / DataWidth);

  typedef logic [7:0] byte_t;

  typedef enum logic [3:0] {
    Idle,
    Begin,
    // Packing
    ListOnes,
    GiveCounts,
    // Unpacking
    AskCount,
    TakeCount,
    AskPlace,
    TakePlace,
    EndPolynomial,
    AskPadding,
    TakePadding
  } phase_e;

  function automatic logic [2:0] lowest_one(byte_t bits);
    logic [2:0] place = '0;
    for (int i = 7; i >= 0; i--) if (bits[i]) place = 3'(i);
    return place;
  endfunction

  phase_e phase_q;
  // Setting fetch_q to 1 asks for the byte at at_q. Nothing else moves until it is in byte_q.
  logic [1:0] fetch_q;
  byte_t at_q, byte_q, limit;
  byte_t used_q;  // places of the list
  byte_t end_q, last_place_q, ones_q;
  logic [7:0][6:0] counts_q;
  logic [3:0] polynomial_q;
  logic [4:0] given_q;  // bytes of this polynomial
  logic [3:0] last_hints_cell_q, last_target_cell_q;
  logic first_q, unused_operands;

  assign limit = byte_t'(instruction_i.limit);
  assign busy_o = phase_q != Idle;
  assign read_o = fetch_q[0];
  assign read_address_o = (AddressBits'(instruction_i.hints.start) << CellShift)
      + AddressBits'(at_q[7:OffsetBits]);
  assign unused_operands = ^instruction_i;

  always_ff @(posedge clk_i) begin
    if (clear_i || start_i) begin
      phase_q <= clear_i ? Idle : Begin;
      {fetch_q, at_q, byte_q, used_q, end_q, last_place_q, ones_q, polynomial_q, given_q} <= '0;
      {first_q, valid_o, byte_o, rejected_o} <= '0;
      {last_hints_cell_q, last_target_cell_q} <= '0;
      counts_q <= '0;
    end else if (busy_o || valid_o || rejected_o) begin
      {valid_o, byte_o, rejected_o} <= '0;
      fetch_q <= fetch_q << 1;
      if (fetch_q[1]) byte_q <= read_data_i[8*at_q[OffsetBits-1:0]+:8];

      if (fetch_q == '0) begin
        case (phase_q)
          Begin: begin
            phase_q <= instruction_i.op == DoPackHints ? ListOnes : AskCount;
            fetch_q <= 2'd1;
            last_hints_cell_q <= 4'(instruction_i.hints.count - 1'b1);
            last_target_cell_q <= 4'(instruction_i.target.count - 1'b1);
          end

          ListOnes:
          if (byte_q != '0) begin
            {valid_o, byte_o} <= {1'b1, at_q[4:0], lowest_one(byte_q)};
            byte_q[lowest_one(byte_q)] <= 1'b0;
            used_q <= used_q + 1'b1;
          end else begin
            counts_q[at_q[7:5]] <= 7'(used_q);
            at_q <= at_q + 1'b1;
            if (&at_q[3:0] && at_q[7:4] == last_hints_cell_q) begin
              phase_q <= GiveCounts;
            end else begin
              fetch_q <= 2'd1;
            end
          end
          GiveCounts: begin
            valid_o <= 1'b1;
            if (used_q >= limit && !polynomial_q[3]) begin
              byte_o <= byte_t'(counts_q[polynomial_q[2:0]]);
              polynomial_q <= polynomial_q + 1'b1;
            end
            used_q <= used_q + 1'b1;
            if (&used_q[3:0] && used_q[7:4] == last_target_cell_q) phase_q <= Idle;
          end

          AskCount: begin
            at_q <= limit + byte_t'(polynomial_q);
            fetch_q <= 2'd1;
            phase_q <= TakeCount;
          end
          TakeCount: begin
            rejected_o <= byte_q < used_q || byte_q > limit;
            end_q <= byte_q > limit ? '0 : byte_q;
            first_q <= 1'b1;
            polynomial_q <= polynomial_q + 1'b1;
            phase_q <= AskPlace;
          end
          AskPlace: begin
            at_q <= used_q;
            fetch_q <= 2'(used_q < end_q);
            phase_q <= used_q < end_q ? TakePlace : EndPolynomial;
          end
          TakePlace:
          if (given_q < byte_q[7:3]) begin
            {valid_o, byte_o, ones_q} <= {1'b1, ones_q, byte_t'(0)};
            given_q <= given_q + 1'b1;
          end else begin
            rejected_o <= !first_q && byte_q <= last_place_q;
            ones_q[byte_q[2:0]] <= 1'b1;
            {first_q, last_place_q} <= {1'b0, byte_q};
            used_q <= used_q + 1'b1;
            phase_q <= AskPlace;
          end
          EndPolynomial: begin
            {valid_o, byte_o, ones_q} <= {1'b1, ones_q, byte_t'(0)};
            given_q <= given_q + 1'b1;
            if (&given_q) begin
              phase_q <= polynomial_q == instruction_i.target.count[4:1] ? AskPadding : AskCount;
            end
          end
          AskPadding: begin
            at_q <= used_q;
            used_q <= used_q + 1'b1;
            fetch_q <= 2'(used_q < limit);
            phase_q <= used_q < limit ? TakePadding : Idle;
          end
          TakePadding: begin
            rejected_o <= byte_q != '0;
            phase_q <= AskPadding;
          end
          default: ;
        endcase
      end
    end
  end

endmodule
