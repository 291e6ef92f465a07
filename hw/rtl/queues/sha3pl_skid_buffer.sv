// SPDX-License-Identifier: MIT
// A register stage for a stream. ready_o is a register too, so no logic path crosses the stage in
// either direction. It copies data_i even while valid_i is low, so an input that rests at zero
// overwrites the words that passed through.

module sha3pl_skid_buffer #(
    parameter int Width = 64
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic             valid_i,
    output logic             ready_o,
    input  logic [Width-1:0] data_i,

    output logic             valid_o,
    input  logic             ready_i,
    output logic [Width-1:0] data_o
);

  // Holds a word exactly while ready_o is low.
  logic [Width-1:0] spare_q;
  logic advance;

  assign advance = !valid_o || ready_i;

  always_ff @(posedge clk_i) begin
    if (ready_o) spare_q <= data_i;
    if (advance) data_o <= ready_o ? data_i : spare_q;

    if (!rst_ni) begin
      valid_o <= 1'b0;
      ready_o <= 1'b1;
    end else begin
      if (advance) valid_o <= valid_i || !ready_o;
      ready_o <= advance || (ready_o && !valid_i);
    end
  end

endmodule
