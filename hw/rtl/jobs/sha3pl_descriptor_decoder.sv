// SPDX-License-Identifier: MIT
// Checks a descriptor against every rule of the programmer's guide, and keeps the fields that
// a job needs. The result follows the descriptor by one cycle.

module sha3pl_descriptor_decoder
  import sha3pl_core_pkg::*;
  import sha3pl_dma_pkg::*;
#(
    parameter int AddrWidth = 32
) (
    input  logic                                     clk_i,
    input  descriptor_t                              descriptor_i,
    output entry_t                                   entry_o,
    output logic        [Buffers-1:0][AddrWidth-1:0] addresses_o
);

  // Whether the whole buffer is in the address space, so that no burst can wrap to address 0.
  function automatic logic reachable(logic [63:0] address, length_t length);
    logic [LengthBits:0] low_room = {1'b0, ~address[LengthBits-1:0]} + 1'b1;
    logic wraps = &address[AddrWidth-1:LengthBits] && {1'b0, length} > low_room;
    return address >> AddrWidth == '0 && !wraps;
  endfunction

  function automatic logic good_state_address(logic used, logic [63:0] address);
    logic wraps = &address[AddrWidth-1:8] && address[7:0] > 8'(256 - StateBytes);
    return used ? address[3:0] == '0 && address >> AddrWidth == '0 && !wraps : address == '0;
  endfunction

  descriptor_t d;
  flags_t flags;
  logic has_input, has_output, no_sponge_fields;
  logic good_rate, good_position, good_phase, good_sponge, good_permute, good_continue;

  assign d = descriptor_i;
  assign flags = d.flags;
  assign has_input = d.in_len[LengthBits-1:0] != '0;
  assign has_output = d.out_len[LengthBits-1:0] != '0;

  // The rules of every opcode, one in each register to keep the logic shallow.
  logic [4:0] well_formed_q;

  always_ff @(posedge clk_i) begin
    well_formed_q <= {
      {d.reserved_flags, d.reserved_repeat, d.reserved_operands} == '0
          && {d.in_len[31:LengthBits], d.out_len[31:LengthBits]} == '0,
      reachable(d.in_addr, LengthBits'(d.in_len)),
      // An empty output may keep its address, which spares software a special case.
      d.out_addr[3:0] == '0 && reachable(
          d.out_addr, LengthBits'(d.out_len)
      ),
      good_state_address(flags.load, d.load_addr),
      good_state_address(flags.save, d.save_addr)
    };
  end

  assign good_rate = d.rate[2:0] == '0 && d.rate != '0 && d.rate <= 8'(8 * MaxRateLanes);
  assign good_position = !flags.load ? d.position == '0
      : flags.squeezing ? d.position <= d.rate : d.position < d.rate;
  assign good_phase = flags.squeezing ? flags.load && !flags.finish && !flags.more && !has_input
      : flags.finish || !has_output;
  assign good_sponge = d.opcode == OpSponge && good_rate && good_phase;

  assign no_sponge_fields = {d.rate, d.pad, d.position, flags.finish, flags.squeezing} == '0
      && !has_output;
  assign good_permute = d.opcode == OpPermute && no_sponge_fields && flags.load && flags.save
      && !flags.more && !has_input;
  assign good_continue = d.opcode == OpContinue && no_sponge_fields && d.tag == '0
      && d.out_addr == '0 && {flags.load, flags.save, flags.fence, flags.link, flags.irq} == '0;

  entry_t entry_q;
  logic   good_position_q;

  always_ff @(posedge clk_i) begin
    entry_q.can_start <= good_sponge || good_permute;
    good_position_q <= good_position;
    entry_q.can_continue <= good_continue;
    entry_q.command.rate_lanes <= d.rate[7:3];
    entry_q.command.pad <= d.pad;
    entry_q.command.position <= d.position;
    entry_q.command.out_len <= LengthBits'(d.out_len);
    entry_q.command.load <= flags.load;
    entry_q.command.finish <= flags.finish;
    entry_q.command.squeezing <= flags.squeezing;
    entry_q.command.bare <= d.opcode == OpPermute;
    entry_q.command.save <= flags.save;
    entry_q.has_input <= has_input;
    entry_q.has_output <= has_output;
    entry_q.in_len <= LengthBits'(d.in_len);
    entry_q.tag <= d.tag;
    entry_q.more <= flags.more;
    entry_q.fence <= flags.fence;
    entry_q.link <= flags.link;
    entry_q.irq <= flags.irq;

    addresses_o[InBuffer] <= AddrWidth'(d.in_addr);
    addresses_o[OutBuffer] <= AddrWidth'(d.out_addr);
    addresses_o[LoadBuffer] <= AddrWidth'(d.load_addr);
    addresses_o[SaveBuffer] <= AddrWidth'(d.save_addr);
  end

  always_comb begin
    entry_o = entry_q;
    entry_o.can_start &= &well_formed_q && (good_position_q || entry_q.command.bare);
    entry_o.can_continue &= &well_formed_q;
  end

endmodule
