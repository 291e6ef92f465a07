// SPDX-License-Identifier: MIT
// One round of Keccak-f[1600] (FIPS 202, section 3.2). Combinational.

module sha3pl_keccak_round
  import sha3pl_core_pkg::*;
(
    input  state_t        state_i,
    input  logic   [63:0] round_constant_i,
    output state_t        state_o
);

  // FIPS 202, algorithm 2.
  function automatic int rho_offset(int lane);
    int x = 1;
    int y = 0;
    int next_y;
    for (int t = 0; t < 24; t++) begin
      if (x + 5 * y == lane) return ((t + 1) * (t + 2) / 2) % 64;
      next_y = (2 * x + 3 * y) % 5;
      x = y;
      y = next_y;
    end
    return 0;
  endfunction

  logic [4:0][63:0] theta_effect;
  logic [63:0] after_pi[Lanes];

  sha3pl_keccak_theta u_theta (
      .state_i,
      .effect_o(theta_effect)
  );

  for (genvar x = 0; x < 5; x++) begin : gen_column
    localparam int Right = (x + 1) % 5;

    for (genvar y = 0; y < 5; y++) begin : gen_lane
      localparam int Lane = x + 5 * y;
      localparam int Rho = rho_offset(Lane);
      localparam int Pi = y + 5 * ((2 * x + 3 * y) % 5);

      logic [63:0] after_theta, after_chi;

      assign after_theta = state_i[Lane] ^ theta_effect[x];
      assign after_pi[Pi] = (after_theta << Rho) | (after_theta >> (64 - Rho));
      assign after_chi = after_pi[Lane] ^ (~after_pi[Right+5*y] & after_pi[(x+2)%5+5*y]);
      assign state_o[Lane] = Lane == 0 ? after_chi ^ round_constant_i : after_chi;
    end
  end

endmodule
