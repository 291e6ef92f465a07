// SPDX-License-Identifier: MIT
// What theta adds to each lane of a column (FIPS 202, algorithm 1's D). Combinational.
//
// Synthesis keeps it apart. Each bit of a round is then one LUT, of three state bits and three of
// these. Otherwise the mapper gives theta's 1,600 XORs a LUT each as well.

(* keep_hierarchy = "yes" *)
module sha3pl_keccak_theta
  import sha3pl_core_pkg::*;
(
    input  state_t             state_i,
    output logic   [4:0][63:0] effect_o
);

  logic [63:0] parity[5];

  for (genvar x = 0; x < 5; x++) begin : gen_column
    localparam int Left = (x + 4) % 5;
    localparam int Right = (x + 1) % 5;

    assign parity[x]   = state_i[x] ^ state_i[x+5] ^ state_i[x+10] ^ state_i[x+15] ^ state_i[x+20];
    assign effect_o[x] = parity[Left] ^ (parity[Right] << 1) ^ (parity[Right] >> 63);
  end

endmodule
