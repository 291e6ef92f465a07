// SPDX-License-Identifier: MIT
// sha3pl_core behind a 32-bit OBI port, for a microcontroller. docs/use/riscv.md has the registers.
//
// An access is granted at once, and answered when the core has taken or given its word. So software
// never polls. One that the core could never serve is answered with an error and has no effect, so
// no access takes longer than two permutations.

module sha3pl_obi
  import sha3pl_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic        req_i,
    output logic        gnt_o,
    input  logic [ 4:2] addr_i,
    input  logic        we_i,
    input  logic [ 3:0] be_i,
    input  logic [31:0] wdata_i,
    output logic        rvalid_o,
    output logic [31:0] rdata_o,
    output logic        err_o,

    output logic permutation_done_o
);

  localparam logic [4:2] Mode = 3'd0, Start = 3'd1, Data = 3'd2, End = 3'd3, Abort = 3'd4;
  localparam int StateWords = StateBytes / 4;

  typedef struct packed {
    logic       save;
    logic       squeezing;
    logic       finish;
    logic       load;
    bytes_t     position;
    logic [7:0] pad;
    bytes_t     rate;
  } mode_t;

  // The access that awaits its answer.
  logic pending_q, we_q;
  logic [4:2] addr_q;
  logic [3:0] be_q;
  logic [31:0] wdata_q;

  // The job: its input is open from START to END, and then its output is due.
  mode_t mode_q;
  logic input_open_q;
  logic [$clog2(StateWords+1)-1:0] state_words_q;
  logic [LengthBits-2:0] output_words_q;

  length_t out_len;
  logic [1:0] offset;
  logic [2:0] count;
  logic is_idle, is_whole, mode_is_good, sets_mode, starts, absorbs, ends, squeezes, aborts;
  logic command_ready, in_ready, out_valid, unused_idle;
  logic [31:0] out_data;

  always_comb begin
    {offset, count} = '0;
    for (int first = 0; first < 4; first++) begin
      for (int bytes = 1; first + bytes <= 4; bytes++) begin
        if (be_q == 4'((2 ** bytes - 1) << first)) {offset, count} = {2'(first), 3'(bytes)};
      end
    end
  end

  // The rules of SPONGE, in docs/reference/programmers-guide.md.
  assign out_len = length_t'(wdata_q);
  assign mode_is_good = mode_q.rate[2:0] == '0 && mode_q.rate inside {[8 : 8 * MaxRateLanes]}
      && mode_q.position < mode_q.rate + 8'(mode_q.squeezing)
      && (mode_q.load || (mode_q.position == '0 && !mode_q.squeezing))
      && !(mode_q.finish && mode_q.squeezing)
      && (mode_q.finish || mode_q.squeezing || out_len == '0);

  assign is_idle = !input_open_q && output_words_q == '0;
  assign is_whole = be_q == '1;
  assign sets_mode = pending_q && we_q && addr_q == Mode && is_whole && is_idle;
  assign starts = pending_q && we_q && addr_q == Start && is_whole && is_idle && mode_is_good
      && wdata_q[31:LengthBits] == '0;
  assign absorbs = pending_q && we_q && addr_q == Data && input_open_q
      && (state_words_q != '0 ? is_whole : count != '0 && !mode_q.squeezing);
  assign ends = pending_q && we_q && addr_q == End && input_open_q && state_words_q == '0;
  assign squeezes = pending_q && !we_q && addr_q == Data && is_whole && !input_open_q && !is_idle;
  assign aborts = pending_q && we_q && addr_q == Abort;

  assign err_o = pending_q && !(sets_mode || starts || absorbs || ends || squeezes || aborts);
  assign rvalid_o = err_o || sets_mode || aborts || (starts && command_ready)
      || ((absorbs || ends) && in_ready) || (squeezes && out_valid);
  assign rdata_o = squeezes ? out_data : '0;
  assign gnt_o = !pending_q || rvalid_o;

  always_ff @(posedge clk_i) begin
    if (gnt_o) begin
      {pending_q, we_q, addr_q, be_q} <= {req_i, we_i, addr_i, be_i};
      wdata_q <= req_i && we_i ? wdata_i : '0;
    end

    if (sets_mode) mode_q <= mode_t'(wdata_q[$bits(mode_t)-1:0]);
    if (rvalid_o && starts) begin
      input_open_q <= 1'b1;
      state_words_q <= mode_q.load ? $bits(state_words_q)'(StateWords) : '0;
      output_words_q <= $bits(
          output_words_q
      )'((32'(out_len) + 3) / 4 + (mode_q.save ? StateWords : 0));
    end
    if (rvalid_o && absorbs && state_words_q != '0) state_words_q <= state_words_q - 1'b1;
    if (rvalid_o && ends) input_open_q <= 1'b0;
    if (rvalid_o && squeezes) output_words_q <= output_words_q - 1'b1;

    if (!rst_ni || aborts) {mode_q, input_open_q, state_words_q, output_words_q} <= '0;
    if (!rst_ni) pending_q <= 1'b0;
  end

  sha3pl_core #(
      .DataWidth     (32),
      .RoundsPerCycle(1)
  ) u_core (
      .clk_i,
      .rst_ni(rst_ni && !aborts),
      .command_valid_i(starts),
      .command_ready_o(command_ready),
      .command_i(
      '{
          rate_lanes: mode_q.rate[7:3],
          pad: mode_q.pad,
          position: mode_q.position,
          out_len: out_len,
          load: mode_q.load,
          finish: mode_q.finish,
          squeezing: mode_q.squeezing,
          bare: 1'b0,
          save: mode_q.save
      }
      ),
      .in_valid_i(absorbs || ends),
      .in_ready_o(in_ready),
      .in_data_i(wdata_q),
      .in_offset_i(offset),
      .in_count_i(ends ? '0 : count),
      .in_last_i(ends),
      .out_valid_o(out_valid),
      .out_ready_i(squeezes),
      .out_data_o(out_data),
      .stop_i(1'b0),
      .eager_i(1'b0),
      .permutation_done_o,
      .idle_o(unused_idle)
  );

endmodule
