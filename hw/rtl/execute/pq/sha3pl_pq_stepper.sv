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
    localparam int AddressBits = $clog2(Slots * Coefficients / Lanes),
    localparam int TableBits   = $bits(table_t) + $clog2(TableBlock / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic   valid_i,
    output logic   ready_o,
    input  lanes_t instruction_i,

    output step_t                                  step_o,
    // A pair of rows for each port. On those that give the source, x is in the second row.
    output logic  [          1:0][AddressBits-1:0] sampled_addresses_o,
    output logic  [          1:0][AddressBits-1:0] work_addresses_o   [2],
    output logic  [TableBits-1:0]                  table_address_o,
    output logic  [          1:0][AddressBits-1:0] target_addresses_o
);

  localparam int RowBits = $clog2(Coefficients / Lanes);
  localparam int HalfRows = 2 ** (RowBits - 1);
  // Whatever follows a layer may begin with a row that the layer wrote half way through. That is
  // the soonest that any step needs an earlier one's result, so no other hazard needs a check.
  localparam int Pause = StepLatency - HalfRows / 2;

  if (Pause > 1) begin : gen_bad_latency
    $error("A layer would read rows before the last one has written them");
  end

  typedef logic [RowBits-1:0] row_t;
  typedef logic [1:0][AddressBits-1:0] pair_t;

  function automatic logic is_transform(lanes_op_e op);
    return op == DoNtt || op == DoInverseNtt;
  endfunction

  function automatic pair_t pair(logic [$clog2(Slots)-1:0] slot, row_t first, row_t second);
    return {slot, second, slot, first};
  endfunction

  // The running instruction. Each layer replaces its source with the slot that it wrote, and counts
  // its layers down.
  lanes_t now_q;
  // A pass of half as many steps starts half way, so that all end at the same count.
  row_t count_q;
  logic [TableBits-1:0] table_address_q;
  logic busy_q, paused_q, last_pass_q, stepping, pass_ends, unused_operands;

  assign unused_operands = ^now_q;
  assign stepping = busy_q && !paused_q;
  assign pass_ends = stepping && &count_q;
  assign ready_o = !busy_q || (pass_ends && last_pass_q);

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {busy_q, paused_q, last_pass_q, count_q, table_address_q} <= '0;
      now_q <= '0;
    end else if (busy_q || valid_i) begin
      paused_q <= Pause > 0 && pass_ends && is_transform(now_q.op);
      if (ready_o) begin
        busy_q <= valid_i;
        if (valid_i) begin
          now_q <= instruction_i;
          last_pass_q <= instruction_i.layers <= 4'd1;
          count_q <= instruction_i.op inside {DoScale, DoBaseMultiply} ? '0 : row_t'(HalfRows);
          table_address_q <= TableBits'(instruction_i.constants) << $clog2(TableBlock / Lanes);
        end
      end else if (stepping) begin
        table_address_q <= table_address_q + 1'b1;
        count_q <= pass_ends ? row_t'(HalfRows) : count_q + 1'b1;
        if (pass_ends) begin
          now_q.source <= '{present: 1'b1, number: 6'(now_q.layers[0]), default: '0};
          now_q.layers <= now_q.layers - 1'b1;
          last_pass_q  <= now_q.layers == 4'd2;
        end
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      step_o <= '0;
      {sampled_addresses_o, target_addresses_o, table_address_o} <= '0;
      work_addresses_o <= '{default: '0};
    end else if (stepping) begin
      automatic
      logic [$clog2(Slots)-1:0]
          source = now_q.source.number, addend = now_q.addend.number;
      automatic
      logic [$clog2(
Slots
)-1:0]
      target = last_pass_q ? now_q.target.number : 6'(now_q.layers[0]);
      automatic logic base = now_q.op == DoBaseMultiply;
      // `base_multiply` takes two steps for each row of pairs: their even results, then their odd.
      automatic logic [RowBits-2:0] index = base ? count_q[RowBits-1:1] : count_q[RowBits-2:0];
      automatic row_t row = base ? {count_q[0], index} : count_q;
      automatic row_t opposite = row ^ row_t'(HalfRows);
      automatic pair_t halves = pair(source, {1'b0, index}, {1'b1, index});
      automatic pair_t neighbours = pair(source, {index, 1'b0}, {index, 1'b1});
      automatic
      pair_t
      sources = now_q.op == DoNtt ? halves : base || now_q.op == DoInverseNtt ? neighbours : pair(
          source, opposite, row
      );
      automatic pair_t addends = pair(addend, row, opposite);

      sampled_addresses_o <= now_q.source.sampled ? sources : addends;
      work_addresses_o[0] <= base ? addends : sources;
      work_addresses_o[1] <= !base ? addends
          : {count_q[0] ? now_q.factor.number : now_q.twisted.number, opposite, now_q.factor.number, row};
      table_address_o <= table_address_q;
      target_addresses_o <= now_q.op == DoNtt ? pair(
          target, {index, 1'b0}, {index, 1'b1}
      ) : now_q.op == DoInverseNtt ? pair(
          target, {1'b0, index}, {1'b1, index}
      ) : pair(
          target, row, opposite
      );

      step_o.valid <= 1'b1;
      step_o.last <= pass_ends && last_pass_q;
      step_o.x_is_sampled <= now_q.source.sampled;
      step_o.unzip_sampled <= base || now_q.op == DoInverseNtt;
      step_o.unzip_work <= now_q.op == DoInverseNtt;
      step_o.two_products <= base;
      step_o.two_results <= is_transform(now_q.op);
      step_o.zip <= now_q.op == DoNtt;
      if (is_transform(now_q.op)) step_o.a_from <= now_q.source.sampled ? FromSampled : FromWork0;
      else if (!now_q.addend.present) step_o.a_from <= FromNowhere;
      else step_o.a_from <= now_q.addend.sampled ? FromSampled : base ? FromWork0 : FromWork1;
    end else begin
      {step_o.valid, step_o.last} <= '0;
    end
  end

endmodule
