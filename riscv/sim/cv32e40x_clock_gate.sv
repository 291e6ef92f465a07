// SPDX-License-Identifier: MIT
// The core leaves this cell to its user. The gate only saves power, and without it the simulation
// has one clock, which is much faster.

module cv32e40x_clock_gate #(
    parameter int LIB = 0  // verilog_lint: waive parameter-name-style
) (
    input  logic clk_i,
    input  logic en_i,
    input  logic scan_cg_en_i,
    output logic clk_o
);

  logic unused_enables;

  assign unused_enables = ^{en_i, scan_cg_en_i, LIB};
  assign clk_o = clk_i;

endmodule
