// SPDX-License-Identifier: MIT
// Gives each chain its digit: half a byte of the signed value, or of its checksum (FIPS 205,
// algorithm 7). Each round must ask for every chain once, in order, which adds up the checksum.

module sha3pl_pq_digits #(
    parameter int DataWidth = 128
) (
    input logic clk_i,
    input logic clear_i,

    input logic [5:0] value_bytes_i,

    input logic                             load_i,
    input logic [$clog2(256/DataWidth)-1:0] word_number_i,
    input logic [            DataWidth-1:0] word_i,

    input  logic       ask_i,    // at most every other cycle
    input  logic [6:0] chain_i,
    output logic [3:0] digit_o   // from the next cycle
);

  logic [255:0] value_q;
  logic [2:0][3:0] checksum_q;
  logic adds_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      value_q <= '0;
      {digit_o, checksum_q, adds_q} <= '0;
    end else begin
      if (load_i) value_q[DataWidth*word_number_i+:DataWidth] <= word_i;
      if (adds_q) checksum_q <= checksum_q + {8'd0, ~digit_o};
      adds_q <= 1'b0;
      if (ask_i && chain_i[6:4] == value_bytes_i[5:3]) begin
        digit_o <= chain_i[1] ? checksum_q[0] : chain_i[0] ? checksum_q[1] : checksum_q[2];
      end else if (ask_i) begin
        // A byte's high half comes first.
        digit_o <= value_q[4*{chain_i[5:1], !chain_i[0]}+:4];
        adds_q  <= 1'b1;
        if (chain_i == '0) checksum_q <= '0;
      end
    end
  end

  logic unused_low_bits;
  assign unused_low_bits = ^value_bytes_i[2:0];

endmodule
