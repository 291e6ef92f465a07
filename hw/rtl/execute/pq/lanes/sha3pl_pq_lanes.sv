// SPDX-License-Identifier: MIT
// The arithmetic unit: picks each butterfly's operands from the rows that a step reads, and writes
// the results to the work slots. No other unit uses its ports, so its pipeline never stalls.

module sha3pl_pq_lanes
  import sha3pl_pq_pkg::*;
  import sha3pl_pq_step_pkg::*;
#(
    parameter  int Lanes       = 8,
    parameter  bit AllSchemes  = 1'b0,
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

    output logic                        read_o,
    output logic [1:0][AddressBits-1:0] sampled_addresses_o,
    output logic [1:0][AddressBits-1:0] work0_addresses_o,
    output logic [1:0][AddressBits-1:0] work1_addresses_o,

    input coefficient_t [Lanes-1:0] sampled_rows_i[2],
    input coefficient_t [Lanes-1:0] work0_rows_i  [2],
    input coefficient_t [Lanes-1:0] work1_rows_i  [2],

    output logic         [      1:0]                  write_o,
    output logic         [      1:0][AddressBits-1:0] write_addresses_o,
    output coefficient_t [Lanes-1:0]                  write_rows_o     [2]
);

  // A word of the table ROM has a constant for each of 8 lanes, so 4 lanes take half at a time.
  localparam int Parts = 8 / Lanes;
  localparam int TableBits = $bits(table_t) + $clog2(TableBlock / Lanes);
  localparam int Writing = StepLatency - 1;

  // Each step and its results' addresses, by the cycles since its reads.
  step_t step, picking, writing;
  step_t [Writing:1] steps_q;
  logic [1:0][AddressBits-1:0] target;
  logic [Writing:1][1:0][AddressBits-1:0] targets_q;
  logic [Writing:1] occupied_q;

  logic [TableBits-1:0] table_address;
  coefficient_t [7:0] standard_constants, constants;
  logic enable, upper_half_q, unused_steps;

  assign picking = steps_q[1];
  assign writing = steps_q[Writing];
  assign unused_steps = ^{picking, writing};

  sha3pl_pq_stepper #(
      .Lanes(Lanes),
      .AllSchemes(AllSchemes)
  ) u_stepper (
      .step_o            (step),
      .table_address_o   (table_address),
      .target_addresses_o(target),
      .*
  );

  sha3pl_pq_table_rom u_tables (
      .clk_i,
      .clear_i,
      .read_i   (step.valid),
      .address_i(table_address[TableBits-1:$clog2(Parts)]),
      .word_o   (standard_constants)
  );

  if (AllSchemes) begin : gen_optional
    coefficient_t [7:0] optional_constants;
    logic is_optional_q;

    sha3pl_pq_optional_table_rom u_tables (
        .clk_i,
        .clear_i,
        .read_i   (step.valid),
        .address_i(table_address[TableBits-1:$clog2(Parts)]),
        .word_o   (optional_constants)
    );

    always_ff @(posedge clk_i) begin
      is_optional_q <= table_address >= TableBits'(FirstOptionalTableWord * Parts);
    end

    assign constants = is_optional_q ? optional_constants : standard_constants;
  end else begin : gen_standard
    assign constants = standard_constants;
  end

  assign read_o = step.valid;
  assign enable = step.valid || occupied_q != '0;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {occupied_q, upper_half_q} <= '0;
      steps_q <= '0;
      targets_q <= '0;
    end else if (enable) begin
      steps_q <= {steps_q[Writing-1:1], step};
      targets_q <= {targets_q[Writing-1:1], target};
      occupied_q <= {occupied_q[Writing-1:1], step.valid};
      upper_half_q <= Parts > 1 && table_address[0];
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
        case (picking.a_from)
          FromSampled: begin
            a_q <= picking.unzip_sampled ? sampled_rows_i[Row][Even] : sampled_rows_i[0][i];
          end
          FromWork0: a_q <= picking.unzip_work ? work0_rows_i[Row][Even] : work0_rows_i[0][i];
          FromWork1: a_q <= work1_rows_i[0][i];
          default:   a_q <= '0;
        endcase
        if (picking.x_is_sampled) begin
          x_q <= picking.unzip_sampled ? sampled_rows_i[Row][Even+1] : sampled_rows_i[1][i];
        end else begin
          x_q <= picking.unzip_work ? work0_rows_i[Row][Even+1] : work0_rows_i[1][i];
        end
        x2_q <= field_t'(sampled_rows_i[Row][Even]);
        if (picking.y_from_work) y_q <= work1_rows_i[1][i];
        else y_q <= upper_half_q ? constants[(Lanes+i)%8] : constants[i];
        y2_q <= picking.two_products ? field_t'(work1_rows_i[0][i]) : '0;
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

  assign write_o = {writing.valid && writing.two_results, writing.valid};
  assign write_addresses_o = targets_q[Writing];
  assign done_o = writing.last;

  always_comb begin
    for (int i = 0; i < Lanes; i++) begin
      if (writing.zip) begin
        write_rows_o[0][i] = i % 2 == 0 ? sums[i/2] : differences[i/2];
        write_rows_o[1][i] = i % 2 == 0 ? sums[(Lanes+i)/2] : differences[(Lanes+i)/2];
      end else begin
        write_rows_o[0][i] = sums[i];
        write_rows_o[1][i] = differences[i];
      end
    end
  end

endmodule
