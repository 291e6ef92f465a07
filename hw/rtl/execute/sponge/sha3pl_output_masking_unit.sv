// SPDX-License-Identifier: MIT
// Lets through only the bytes that were asked for, and makes the rest of the word zero.
//
// A word that spans blocks comes in parts. The earlier ones are kept until the last arrives.

module sha3pl_output_masking_unit
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                  part_valid_i,
    output logic                  part_ready_o,
    input  part_t                 part_i,
    input  logic  [DataWidth-1:0] word_i,

    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o
);

  function automatic logic [DataWidth-1:0] bytes_from(bytes_t index);
    return {DataWidth{1'b1}} << {index % 8'(DataWidth / 4), 3'b000};
  endfunction

  logic [DataWidth-1:0] kept_q;

  assign part_ready_o = !part_i.ends_word || out_ready_i;
  assign out_valid_o  = part_valid_i && part_i.ends_word;
  assign out_data_o   = kept_q | (word_i & bytes_from(part_i.from) & ~bytes_from(part_i.to));

  always_ff @(posedge clk_i) begin
    if (!rst_ni || (out_valid_o && out_ready_i)) kept_q <= '0;
    else if (part_valid_i && !part_i.ends_word) kept_q <= out_data_o;
  end

endmodule
