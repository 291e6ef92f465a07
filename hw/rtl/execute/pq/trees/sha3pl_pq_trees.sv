// SPDX-License-Identifier: MIT
// Runs SLH-DSA's chains and trees: one hash for each item, which is a value of the target.
//
// Up to four hashes are on their way at once, so the Keccak core never waits. That needs them to be
// independent, so `chains` works in rounds, and takes one step of every chain in each.

module sha3pl_pq_trees
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth   = 128,
    localparam int AddressBits = $clog2(8 * MemoryBytes / DataWidth)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic         valid_i,
    output logic         ready_o,
    input  trees_t       instruction_i,
    output logic         done_o,
    input  logic   [5:0] value_bytes_i,

    output logic                   read_o,
    output logic [AddressBits-1:0] read_address_o,
    input  logic [  DataWidth-1:0] read_data_i,

    output logic                         word_valid_o,
    input  logic                         word_ready_i,
    output logic [        DataWidth-1:0] word_o,
    output logic [$clog2(DataWidth/8):0] word_count_o,
    output logic                         word_last_o,

    input  logic                 hash_valid_i,
    output logic                 hash_ready_o,
    input  logic [DataWidth-1:0] hash_data_i,

    output logic                   write_o,
    output logic [AddressBits-1:0] write_address_o,
    output logic [  DataWidth-1:0] write_data_o
);

  localparam int CellShift = $clog2(8 * CellBytes / DataWidth);
  localparam int CellBits = $clog2(MemoryBytes / CellBytes);
  localparam int InFlight = 4;
  localparam logic [3:0] LastStep = 4'd14;

  typedef logic [CellBits-1:0] cell_t;
  typedef logic [6:0] item_t;
  typedef logic [CellShift:0] number_t;

  typedef enum logic [2:0] {
    Idle,
    AskValue,   // the one whose digits say which steps are taken
    TakeValue,
    Look,
    Decide,
    Compose,
    Drain
  } phase_e;

  phase_e phase_q;
  trees_t now_q;
  item_t item_q;
  item_t [InFlight-2:0] recent_q;
  logic [3:0] step_q, digit;
  cell_t address_q, source_q, target_q, source_stride_q, cells_left_q, value_cells, oldest;
  logic long_values, is_recent_q, ends_round_q, wanted, begins, moves_on, composing, room;
  logic bare_valid, value_ends;
  number_t bare_number, number_q;

  assign long_values = value_bytes_i != 6'(CellBytes);
  assign value_cells = cell_t'(1) << long_values;
  assign ready_o = phase_q == Idle;
  assign done_o = phase_q == Drain && !hash_ready_o;

  assign wanted = now_q.steps == StepsAll || (step_q < digit) == (now_q.steps == StepsBelowDigit);
  // A chain's next step must wait if its last may still be on its way.
  assign begins = phase_q == Decide && wanted && room && !(is_recent_q && hash_ready_o);
  assign moves_on = phase_q == Decide ? !wanted : phase_q == Compose && !composing;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      phase_q <= Idle;
      now_q <= '0;
      {item_q, step_q, recent_q, is_recent_q, ends_round_q} <= '0;
      {address_q, source_q, target_q, source_stride_q, cells_left_q} <= '0;
    end else if (phase_q == Idle) begin
      if (valid_i) begin
        phase_q <= instruction_i.steps == StepsAll ? Look : AskValue;
        now_q <= instruction_i;
        {item_q, step_q} <= '0;
        address_q <= instruction_i.address.start;
        source_q <= instruction_i.source.start;
        {cells_left_q, target_q} <= instruction_i.target;
      end
    end else begin
      source_stride_q <= now_q.op != DoNodes ? cell_t'(now_q.stride)
          : value_cells << (now_q.level != '0);
      case (phase_q)
        AskValue: phase_q <= TakeValue;
        TakeValue: if (!composing && !bare_valid) phase_q <= Look;
        Look: begin
          phase_q <= Decide;
          ends_round_q <= cells_left_q == value_cells;
          is_recent_q <= 1'b0;
          for (int i = 0; i < InFlight - 1; i++) if (recent_q[i] == item_q) is_recent_q <= 1'b1;
        end
        Decide:
        if (begins) begin
          phase_q  <= Compose;
          recent_q <= {recent_q[InFlight-3:0], item_q};
        end
        Drain: if (done_o) phase_q <= Idle;
        default: ;
      endcase

      if (moves_on && ends_round_q) begin
        phase_q <= now_q.op == DoChains && step_q != LastStep ? Look : Drain;
        step_q <= step_q + 1'b1;
        item_q <= '0;
        {cells_left_q, target_q} <= now_q.target;
      end else if (moves_on) begin
        phase_q <= Look;
        item_q <= item_q + 1'b1;
        cells_left_q <= cells_left_q - value_cells;
        target_q <= target_q + value_cells;
        source_q <= source_q + source_stride_q;
        if (now_q.op == DoClimb) address_q <= address_q + cell_t'(2);
      end
    end
  end

  sha3pl_pq_composer #(
      .DataWidth(DataWidth)
  ) u_composer (
      .start_i      (begins || phase_q == AskValue),
      .bare_i       (phase_q == AskValue),
      .busy_o       (composing),
      .instruction_i(now_q),
      .address_i    (address_q),
      .source_i     (source_q),
      .target_i     (target_q),
      .item_i       (item_q),
      .step_i       (step_q),
      .bare_valid_o (bare_valid),
      .word_number_o(bare_number),
      .*
  );

  sha3pl_pq_digits #(
      .DataWidth(DataWidth)
  ) u_digits (
      .load_i       (bare_valid),
      .word_number_i(bare_number),
      .word_i       (read_data_i),
      .ask_i        (phase_q == Look),
      .chain_i      (item_q),
      .digit_o      (digit),
      .*
  );

  // Where each hash that is on its way goes.
  sha3pl_queue #(
      .Width(CellBits),
      .Depth(InFlight)
  ) u_targets (
      .clk_i,
      .rst_ni (!clear_i),
      .push_i (begins),
      .data_i (target_q),
      .room_o (room),
      .valid_o(hash_ready_o),
      .data_o (oldest),
      .pop_i  (hash_valid_i && hash_ready_o && value_ends)
  );

  assign value_ends = &(number_q | number_t'(!long_values) << CellShift);

  always_ff @(posedge clk_i) begin
    write_o <= 1'b0;
    if (clear_i) begin
      {number_q, write_address_o} <= '0;
      write_data_o <= '0;
    end else if (hash_valid_i && hash_ready_o) begin
      write_o <= 1'b1;
      number_q <= value_ends ? '0 : number_q + 1'b1;
      write_address_o <= (AddressBits'(oldest) << CellShift) + AddressBits'(number_q);
      write_data_o <= hash_data_i;
      if (value_ends && value_bytes_i[3]) write_data_o[DataWidth-1-:64] <= '0;
    end
  end

endmodule
