// SPDX-License-Identifier: MIT
// The arithmetic unit: picks each butterfly's operands from the rows that a step reads, and writes
// the results to the work slots. No other unit uses its ports, so its pipeline never stalls.

module sha3pl_pq_lanes
  import sha3pl_pq_pkg::*;
  import sha3pl_pq_step_pkg::*;
#(
    parameter  int Lanes       = 8,
    localparam int AddressBits = $clog2(Slots * Coefficients / Lanes)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic         valid_i,
    output logic         ready_o,
    input  lanes_t       instruction_i,
    output logic         done_o,
    input  coefficient_t modulus_i,
    input  coefficient_t inverse_i,

    output logic                                      read_o,
    output logic         [      1:0][AddressBits-1:0] sampled_addresses_o,
    input  coefficient_t [Lanes-1:0]                  sampled_rows_i     [2],
    output logic         [      1:0][AddressBits-1:0] work_addresses_o   [2],
    input  coefficient_t [Lanes-1:0]                  work0_rows_i       [2],
    input  coefficient_t [Lanes-1:0]                  work1_rows_i       [2],

    output logic         [      1:0]                  write_o,
    output logic         [      1:0][AddressBits-1:0] write_addresses_o,
    output coefficient_t [Lanes-1:0]                  write_rows_o     [2]
);

  // A word of the table ROM has a constant for each of 8 lanes, so fewer take a part at a time.
  localparam int Parts = 8 / Lanes;
  localparam int TableBits = $bits(table_t) + $clog2(TableBlock / Lanes);
  localparam int Writing = StepLatency - 1;

  step_t step, steps_q[1:Writing];
  logic [1:0][AddressBits-1:0] target, targets_q[1:Writing];
  logic [TableBits-1:0] table_address;
  coefficient_t [7:0] constants;
  logic [Writing:1] occupied_q;
  logic enable, upper_part_q;

  sha3pl_pq_stepper #(
      .Lanes(Lanes)
  ) u_stepper (
      .step_o            (step),
      .table_address_o   (table_address),
      .target_addresses_o(target),
      .*
  );

  sha3pl_pq_table_rom u_tables (
      .clk_i,
      .read_i   (step.valid || clear_i),
      .address_i(table_address[TableBits-1:$clog2(Parts)]),
      .word_o   (constants)
  );

  assign read_o = step.valid;
  assign enable = step.valid || occupied_q != '0;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {occupied_q, upper_part_q} <= '0;
      steps_q <= '{default: step_t'(0)};
      targets_q <= '{default: '0};
    end else if (enable) begin
      for (int stage = Writing; stage > 1; stage--) begin
        steps_q[stage]   <= steps_q[stage-1];
        targets_q[stage] <= targets_q[stage-1];
      end
      steps_q[1]   <= step;
      targets_q[1] <= target;
      occupied_q   <= {occupied_q[Writing-1:1], step.valid};
      upper_part_q <= Parts > 1 && table_address[0];
    end
  end

  coefficient_t sums[Lanes], differences[Lanes];

  for (genvar i = 0; i < Lanes; i++) begin : gen_lane
    // Where this lane's even and odd coefficients are, in two neighbouring rows.
    localparam int Row = 2 * i / Lanes;
    localparam int Even = 2 * i % Lanes;

    coefficient_t a_q, x_q, y_q;
    field_t x2_q, y2_q;

    always_ff @(posedge clk_i) begin
      if (clear_i) begin
        {a_q, x_q} <= '0;
        {y_q, x2_q, y2_q} <= '0;
      end else if (enable) begin
        automatic coefficient_t sampled[2], work[2];

        for (int n = 0; n < 2; n++) begin
          sampled[n] = steps_q[1].unzip_sampled ? sampled_rows_i[Row][Even+n] : sampled_rows_i[n][i];
          work[n] = steps_q[1].unzip_work ? work0_rows_i[Row][Even+n] : work0_rows_i[n][i];
        end
        unique case (steps_q[1].a_from)
          FromSampled: a_q <= sampled[0];
          FromWork0: a_q <= work[0];
          FromWork1: a_q <= work1_rows_i[0][i];
          default: a_q <= '0;
        endcase
        x_q <= steps_q[1].x_is_sampled ? sampled[1] : work[1];
        y_q <= steps_q[1].two_products ? work1_rows_i[1][i]
            : upper_part_q ? constants[(Lanes+i)%8] : constants[i];
        x2_q <= field_t'(sampled[0]);
        y2_q <= steps_q[1].two_products ? field_t'(work1_rows_i[0][i]) : '0;
      end
    end

    sha3pl_pq_butterfly u_butterfly (
        .clk_i,
        .clear_i,
        .enable_i    (enable),
        .modulus_i,
        .inverse_i,
        .a_i         (a_q),
        .x_i         (x_q),
        .y_i         (y_q),
        .x2_i        (x2_q),
        .y2_i        (y2_q),
        .sum_o       (sums[i]),
        .difference_o(differences[i])
    );
  end

  assign write_o = {steps_q[Writing].valid && steps_q[Writing].two_results, steps_q[Writing].valid};
  assign write_addresses_o = targets_q[Writing];
  assign done_o = steps_q[Writing].last;

  always_comb begin
    for (int i = 0; i < Lanes; i++) begin
      if (steps_q[Writing].zip) begin
        write_rows_o[0][i] = i % 2 == 0 ? sums[i/2] : differences[i/2];
        write_rows_o[1][i] = i % 2 == 0 ? sums[(Lanes+i)/2] : differences[(Lanes+i)/2];
      end else begin
        write_rows_o[0][i] = sums[i];
        write_rows_o[1][i] = differences[i];
      end
    end
  end

endmodule
