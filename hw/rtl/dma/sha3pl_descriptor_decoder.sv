// SPDX-License-Identifier: MIT
// Checks a descriptor against every rule of docs/programmers-guide.md, and keeps the fields that
// a job needs. Combinational.

module sha3pl_descriptor_decoder
  import sha3pl_core_pkg::*;
  import sha3pl_dma_pkg::*;
#(
    parameter int AddrWidth = 32
) (
    input  descriptor_t                              descriptor_i,
    output entry_t                                   entry_o,
    output logic        [Buffers-1:0][AddrWidth-1:0] addresses_o
);

  // Whether the whole buffer is in the address space, so that no burst can wrap to address 0.
  function automatic logic reachable(logic [63:0] address, length_t length);
    logic [LengthBits:0] low_end = {1'b0, address[LengthBits-1:0]} + {1'b0, length};
    logic wraps = &address[AddrWidth-1:LengthBits] && low_end[LengthBits]
        && low_end[LengthBits-1:0] != '0;
    return address >> AddrWidth == '0 && !wraps;
  endfunction

  function automatic logic aligned_or_zero(logic used, logic [63:0] address, length_t length);
    return used ? address[3:0] == '0 && reachable(address, length) : address == '0;
  endfunction

  descriptor_t d;
  flags_t flags;
  logic has_input, has_output, well_formed, no_sponge_fields;
  logic good_rate, good_position, good_phase, good_sponge, good_permute, good_continue;

  assign d = descriptor_i;
  assign flags = d.flags;
  assign has_input = d.in_len[LengthBits-1:0] != '0;
  assign has_output = d.out_len[LengthBits-1:0] != '0;

  always_comb begin
    well_formed = {d.reserved_flags, d.reserved_repeat, d.reserved_operands} == '0;
    well_formed &= {d.in_len[31:LengthBits], d.out_len[31:LengthBits]} == '0;
    well_formed &= reachable(d.in_addr, LengthBits'(d.in_len));
    // An empty output may keep its address, which spares software a special case.
    well_formed &= d.out_addr[3:0] == '0 && reachable(d.out_addr, LengthBits'(d.out_len));
    well_formed &= aligned_or_zero(flags.load, d.load_addr, LengthBits'(StateBytes));
    well_formed &= aligned_or_zero(flags.save, d.save_addr, LengthBits'(StateBytes));
  end

  assign good_rate = d.rate[2:0] == '0 && d.rate != '0 && d.rate <= 8'(8 * MaxRateLanes);
  assign good_position = !flags.load ? d.position == '0
      : flags.squeezing ? d.position <= d.rate : d.position < d.rate;
  assign good_phase = flags.squeezing ? flags.load && !flags.finish && !flags.more && !has_input
      : flags.finish || !has_output;
  assign good_sponge = d.opcode == OpSponge && good_rate && good_position && good_phase;

  assign no_sponge_fields = {d.rate, d.pad, d.position, flags.finish, flags.squeezing} == '0
      && !has_output;
  assign good_permute = d.opcode == OpPermute && no_sponge_fields && flags.load && flags.save
      && !flags.more && !has_input;
  assign good_continue = d.opcode == OpContinue && no_sponge_fields && d.tag == '0
      && d.out_addr == '0 && {flags.load, flags.save, flags.fence, flags.link, flags.irq} == '0;

  always_comb begin
    entry_o.can_start = well_formed && (good_sponge || good_permute);
    entry_o.can_continue = well_formed && good_continue;
    entry_o.command.rate_lanes = d.rate[7:3];
    entry_o.command.pad = d.pad;
    entry_o.command.position = d.position;
    entry_o.command.out_len = LengthBits'(d.out_len);
    entry_o.command.load = flags.load;
    entry_o.command.finish = flags.finish;
    entry_o.command.squeezing = flags.squeezing;
    entry_o.command.bare = d.opcode == OpPermute;
    entry_o.command.save = flags.save;
    entry_o.in_len = LengthBits'(d.in_len);
    entry_o.tag = d.tag;
    entry_o.more = flags.more;
    entry_o.fence = flags.fence;
    entry_o.link = flags.link;
    entry_o.irq = flags.irq;

    addresses_o[InBuffer] = AddrWidth'(d.in_addr);
    addresses_o[OutBuffer] = AddrWidth'(d.out_addr);
    addresses_o[LoadBuffer] = AddrWidth'(d.load_addr);
    addresses_o[SaveBuffer] = AddrWidth'(d.save_addr);
  end

endmodule
