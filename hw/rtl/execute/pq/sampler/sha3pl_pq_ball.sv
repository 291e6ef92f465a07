// SPDX-License-Identifier: MIT
// Runs `ball` (FIPS 204, algorithm 29): shuffles signs into a polynomial that it holds, two cycles
// for each byte of the hash, and then gives a row each cycle. A field is 1 less its coefficient.

module sha3pl_pq_ball
  import sha3pl_pq_pkg::*;
#(
    parameter int Lanes = 8
) (
    input logic clk_i,
    input logic clear_i, // must come between two runs

    input logic       run_i,
    input logic [6:0] weight_i,

    input  logic                word_valid_i,
    output logic                word_ready_o,
    input  logic [16*Lanes-1:0] word_i,

    output logic                  valid_o,
    output logic [Lanes-1:0][1:0] fields_o
);

  localparam int RowBits = $clog2(Coefficients / Lanes);
  localparam logic [1:0] Zero = 2'd1;

  typedef enum logic [2:0] {
    Signs,
    Draw,
    Place,
    Give,
    Given
  } phase_e;

  phase_e phase_q;
  logic [Coefficients-1:0][1:0] fields_q;
  logic [7:0][7:0] signs_q;
  logic [$clog2(2*Lanes)-1:0] byte_q;
  logic [RowBits-1:0] row_q;
  logic [5:0] placed_q;
  logic [7:0] drawn, place_q, top_q;  // top_q is the algorithm's i
  logic [1:0] field_q;
  logic writes_q, fits_q, full_q, takes;

  assign drawn = word_i[8*byte_q+:8];
  assign takes = run_i && word_valid_i && (phase_q == Signs || (phase_q == Draw && !full_q));
  assign word_ready_o = takes && &byte_q;

  // One write port serves both moves. `Place` puts the sign at j, and the cycle after it puts what
  // was there at i.
  always_ff @(posedge clk_i) begin
    if (clear_i) fields_q <= {Coefficients{Zero}};
    else if (writes_q && fits_q) fields_q[place_q] <= field_q;
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      phase_q <= Signs;
      signs_q <= '0;
      {byte_q, row_q, placed_q, place_q, top_q, field_q, writes_q, fits_q, full_q} <= '0;
      {valid_o, fields_o} <= '0;
    end else if (run_i) begin
      if (takes) byte_q <= byte_q + 1'b1;
      writes_q <= 1'b0;
      valid_o  <= phase_q == Give;
      case (phase_q)
        Signs: begin
          top_q <= -8'(weight_i);
          if (takes) signs_q <= {drawn, signs_q[7:1]};
          if (takes && &byte_q[2:0]) phase_q <= Draw;
        end
        Draw:
        if (full_q) begin
          phase_q <= Give;
        end else if (takes) begin
          phase_q  <= Place;
          place_q  <= drawn;
          field_q  <= {signs_q[placed_q[5:3]][placed_q[2:0]], 1'b0};
          writes_q <= 1'b1;
          fits_q   <= drawn <= top_q;
        end
        Place: begin
          phase_q  <= Draw;
          place_q  <= top_q;
          field_q  <= fields_q[place_q];
          writes_q <= place_q != top_q;
          if (fits_q) {full_q, top_q} <= {1'b0, top_q} + 1'b1;
          if (fits_q) placed_q <= placed_q + 1'b1;
        end
        Give: begin
          fields_o <= fields_q[Lanes*row_q+:Lanes];
          row_q <= row_q + 1'b1;
          if (&row_q) phase_q <= Given;
        end
        default: ;
      endcase
    end
  end

endmodule
