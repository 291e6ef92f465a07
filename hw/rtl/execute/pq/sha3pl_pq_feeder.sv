// SPDX-License-Identifier: MIT
// Passes the words of the absorber or the trees to the Keccak core, and starts each hash. The
// assembler makes the two take turns.
//
// The core takes a command only between messages, so each word offers its message's command too.
// The trees' hashes give one value. The absorber's ask for as much as a command can, and the sampler
// stops them when it has enough.

module sha3pl_pq_feeder
  import sha3pl_core_pkg::command_t;
  import sha3pl_pq_pkg::*;
#(
    parameter int DataWidth = 128
) (
    input logic clk_i,
    input logic clear_i,

    input function_e absorber_hash_i,
    input logic      long_values_i,    // a value takes two cells

    // The absorber's, then the trees'.
    input  logic [                  1:0] valid_i,
    output logic                         ready_o,
    input  logic [        DataWidth-1:0] word_i [2],
    input  logic [$clog2(DataWidth/8):0] count_i[2],
    input  logic [                  1:0] last_i,

    output logic                             core_command_valid_o,
    output command_t                         core_command_o,
    output logic                             core_in_valid_o,
    input  logic                             core_in_ready_i,
    output logic     [        DataWidth-1:0] core_in_data_o,
    output logic     [$clog2(DataWidth/8):0] core_in_count_o,
    output logic                             core_in_last_o
);

  logic trees, for_trees;
  logic [$bits(function_e)-1:0] hash;

  assign trees = valid_i[1];
  assign core_command_valid_o = core_in_valid_o;

  sha3pl_skid_buffer #(
      .Width(DataWidth + $bits(core_in_count_o) + $bits(function_e) + 2)
  ) u_words (
      .clk_i,
      .rst_ni (!clear_i),
      .valid_i(valid_i != '0),
      .ready_o,
      .data_i ({trees, absorber_hash_i, count_i[trees], last_i[trees], word_i[trees]}),
      .valid_o(core_in_valid_o),
      .ready_i(core_in_ready_i),
      .data_o ({for_trees, hash, core_in_count_o, core_in_last_o, core_in_data_o})
  );

  always_comb begin
    core_command_o = '{out_len: '1, finish: 1'b1, default: '0};
    if (for_trees) core_command_o.out_len = long_values_i ? 24'(2 * CellBytes) : 24'(CellBytes);
    {core_command_o.rate_lanes, core_command_o.pad} =
        rate_and_pad(for_trees ? FunctionShake256 : function_e'(hash));
  end

endmodule
