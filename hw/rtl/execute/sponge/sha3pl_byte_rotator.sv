// SPDX-License-Identifier: MIT
// Rotates a word towards its high end by amount_i bytes. Combinational.

module sha3pl_byte_rotator #(
    parameter int DataWidth = 64
) (
    input  logic [          DataWidth-1:0] word_i,
    input  logic [$clog2(DataWidth/8)-1:0] amount_i,
    output logic [          DataWidth-1:0] word_o
);

  always_comb begin
    word_o = word_i;
    for (int stage = 0; stage < $clog2(DataWidth / 8); stage++) begin
      if (amount_i[stage])
        word_o = (word_o << (8 << stage)) | (word_o >> (DataWidth - (8 << stage)));
    end
  end

endmodule
