// SPDX-License-Identifier: MIT
// Turns each of the lanes' instructions into steps, one a cycle: the rows to read, what to do with
// them, and where the results go. One instruction's steps follow the last one's without a gap.
//
// Every layer of a transform has the same pattern, with rows half a polynomial apart on one side
// and neighbouring rows on the other. A layer therefore cannot overwrite its source, and layers
// take turns at the first two work slots, which the assembler leaves free.

module sha3pl_pq_stepper
  import sha3pl_pq_pkg::*;
  import sha3pl_pq_step_pkg::*;
#(
    parameter  int Lanes       = 8,
    parameter  bit AllSchemes  = 1'b0,
    localparam int AddressBits = $clog2(Slots * Coefficients / Lanes),
    localparam int TableBits   = $bits(table_t) + $clog2(TableBlock / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic   valid_i,
    output logic   ready_o,
    input  lanes_t instruction_i,

    output step_t step_o,
    output logic [TableBits-1:0] table_address_o,

    // A pair of rows for each port, the first of them lowest.
    output logic [1:0][AddressBits-1:0] sampled_addresses_o,
    output logic [1:0][AddressBits-1:0] work0_addresses_o,
    output logic [1:0][AddressBits-1:0] work1_addresses_o,
    output logic [1:0][AddressBits-1:0] target_addresses_o
);

  localparam int RowBits = $clog2(Coefficients / Lanes);
  localparam int HalfRows = 2 ** (RowBits - 1);
  // Whatever follows a layer may begin with a row that the layer wrote half way through. That is
  // the soonest that any step needs an earlier one's result, so no other hazard needs a check.
  localparam int Pause = StepLatency - HalfRows / 2;

  if (Pause > 1) begin : gen_bad_latency
    $error("A layer would read rows before the last one has written them");
  end

  typedef logic [$clog2(Slots)-1:0] number_t;
  typedef logic [RowBits-1:0] row_t;

  typedef struct packed {
    row_t second;
    row_t first;
  } rows_t;

  function automatic logic [2*AddressBits-1:0] in_slot(number_t slot, rows_t rows);
    return {slot, rows.second, slot, rows.first};
  endfunction

  // The running instruction. Each layer replaces its source with the slot that it wrote, and counts
  // its layers down.
  lanes_t now_q;
  // A pass of half as many steps starts half way, so that all end at the same count.
  row_t count_q;
  logic [TableBits-1:0] table_address_q;
  logic busy_q, paused_q, last_pass_q, pass_ends_q, stepping, transforms, in_pairs, multiplies;
  logic crosses, unused_operands;
  number_t scratch;

  assign stepping = busy_q && !paused_q;
  assign transforms = now_q.op == DoNtt || now_q.op == DoInverseNtt;
  assign in_pairs = now_q.op == DoBaseMultiply;
  assign crosses = AllSchemes && now_q.op == DoMultiplyCrossed;
  assign multiplies = in_pairs || now_q.op == DoMultiply || crosses;
  assign scratch = number_t'(now_q.layers[0]);
  assign ready_o = !busy_q || (pass_ends_q && last_pass_q);
  assign unused_operands = ^now_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_q, paused_q, last_pass_q, pass_ends_q, count_q, table_address_q} <= '0;
      now_q <= '0;
    end else if (busy_q || valid_i) begin
      paused_q <= Pause > 0 && pass_ends_q && transforms;
      pass_ends_q <= stepping && count_q == ~row_t'(1);
      if (ready_o) begin
        busy_q <= valid_i;
        if (valid_i) begin
          now_q <= instruction_i;
          last_pass_q <= instruction_i.layers <= 4'd1;
          count_q <= instruction_i.op inside {DoNtt, DoInverseNtt, DoScaleOdd} ?
              row_t'(HalfRows) : '0;
          table_address_q <= TableBits'(instruction_i.constants) << $clog2(TableBlock / Lanes);
        end
      end else if (stepping) begin
        table_address_q <= table_address_q + 1'b1;
        count_q <= pass_ends_q ? row_t'(HalfRows) : count_q + 1'b1;
        if (pass_ends_q) begin
          now_q.source <= '{present: 1'b1, sampled: 1'b0, number: scratch};
          now_q.layers <= now_q.layers - 1'b1;
          last_pass_q  <= now_q.layers == 4'd2;
        end
      end
    end
  end

  // The source gives x in its second row. An addend is in its first, and goes with the target's.
  logic [RowBits-2:0] index;
  rows_t halves, neighbours, source_rows, target_rows;

  always_comb begin
    // `base_multiply` takes two steps for each row of pairs: their even results, then their odd.
    index = in_pairs ? count_q[RowBits-1:1] : count_q[RowBits-2:0];
    halves = '{first: {1'b0, index}, second: {1'b1, index}};
    neighbours = '{first: {index, 1'b0}, second: {index, 1'b1}};
    case (now_q.op)
      DoNtt: {source_rows, target_rows} = {halves, neighbours};
      DoInverseNtt: {source_rows, target_rows} = {neighbours, halves};
      DoBaseMultiply: begin
        source_rows = neighbours;
        target_rows = '{first: {count_q[0], index}, second: {!count_q[0], index}};
      end
      default: begin
        source_rows = '{first: count_q ^ row_t'(HalfRows), second: count_q};
        target_rows = '{first: source_rows.second, second: source_rows.first};
      end
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      step_o <= '0;
      table_address_o <= '0;
      {sampled_addresses_o, work0_addresses_o} <= '0;
      {work1_addresses_o, target_addresses_o} <= '0;
    end else if (stepping) begin
      table_address_o <= table_address_q;
      target_addresses_o <= in_slot(last_pass_q ? now_q.target.number : scratch, target_rows);
      if (now_q.source.sampled) sampled_addresses_o <= in_slot(now_q.source.number, source_rows);
      else sampled_addresses_o <= in_slot(now_q.addend.number, target_rows);

      // Where work port 1 gives a factor, the addend comes from port 0.
      if (multiplies && now_q.source.sampled) begin
        work0_addresses_o <= in_slot(now_q.addend.number, target_rows);
      end else begin
        work0_addresses_o <= in_slot(now_q.source.number, source_rows);
      end
      if (crosses) work0_addresses_o[0] <= {now_q.addend.number, source_rows.first};

      if (in_pairs) begin
        // An even result takes its odd coefficient from the twisted copy.
        work1_addresses_o <= {
          count_q[0] ? now_q.factor.number : now_q.twisted.number,
          target_rows.second,
          now_q.factor.number,
          target_rows.first
        };
      end else if (multiplies) begin
        work1_addresses_o <= in_slot(now_q.factor.number, source_rows);
      end else begin
        work1_addresses_o <= in_slot(now_q.addend.number, target_rows);
      end

      step_o.valid <= 1'b1;
      step_o.last <= pass_ends_q && last_pass_q;
      step_o.x_is_sampled <= now_q.source.sampled;
      step_o.unzip_sampled <= in_pairs || now_q.op == DoInverseNtt;
      step_o.unzip_work <= now_q.op == DoInverseNtt;
      step_o.y_from_work <= multiplies;
      step_o.two_products <= in_pairs;
      step_o.two_results <= transforms;
      step_o.zip <= now_q.op == DoNtt;
      if (transforms) step_o.a_from <= now_q.source.sampled ? FromSampled : FromWork0;
      else if (!now_q.addend.present) step_o.a_from <= FromNowhere;
      else if (now_q.addend.sampled) step_o.a_from <= FromSampled;
      else step_o.a_from <= multiplies ? FromWork0 : FromWork1;
    end else begin
      {step_o.valid, step_o.last} <= '0;
    end
  end

endmodule
