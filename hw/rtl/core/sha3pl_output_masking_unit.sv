// SPDX-License-Identifier: MIT
// The output register. It admits only the bytes that were asked for, and the rest stay zero.
//
// A word that spans two blocks is built from two parts, or more at the smallest rate.

module sha3pl_output_masking_unit
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                   part_valid_i,  // only while part_ready_o
    output logic                   part_ready_o,
    input  logic   [DataWidth-1:0] word_i,
    input  bytes_t                 from_i,
    input  bytes_t                 to_i,          // one past the part's last byte
    input  logic                   ends_word_i,

    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o
);

  function automatic logic [DataWidth-1:0] bytes_from(bytes_t index);
    return {DataWidth{1'b1}} << {index % 8'(DataWidth / 4), 3'b000};
  endfunction

  logic [DataWidth-1:0] kept, admitted;

  assign part_ready_o = !out_valid_o || out_ready_i;
  assign kept = out_valid_o ? '0 : out_data_o;
  assign admitted = part_valid_i ? word_i & bytes_from(from_i) & ~bytes_from(to_i) : '0;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      out_valid_o <= 1'b0;
      out_data_o  <= '0;
    end else if (part_ready_o) begin
      out_valid_o <= part_valid_i && ends_word_i;
      out_data_o  <= kept | admitted;
    end
  end

endmodule
