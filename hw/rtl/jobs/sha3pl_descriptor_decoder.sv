// SPDX-License-Identifier: MIT
// Checks the rules that hold for every descriptor, and those of CONTINUE, and keeps the fields that
// a job needs. The execution units check their own opcodes' rules in the same cycle, and their
// answer is joined in here. The result follows the descriptor by one cycle.

module sha3pl_descriptor_decoder
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
  import sha3pl_jobs_pkg::*;
#(
    parameter int AddrWidth = 32
) (
    input  logic                                     clk_i,
    input  descriptor_t                              descriptor_i,
    input  claim_t                                   claim_i,
    output entry_t                                   entry_o,
    output logic        [Buffers-1:0][AddrWidth-1:0] addresses_o
);

  localparam int ContextBits = $clog2(ContextBytes);

  function automatic logic aligned(logic [63:0] address);
    return address % 64'(BufferAlignment) == '0;
  endfunction

  // Whether the whole buffer is in the address space, so that no burst can wrap to address 0.
  function automatic logic reachable(logic [63:0] address, length_t length);
    // No comparison follows the sum: a second carry chain would make this the deepest path.
    logic [LengthBits:0] low_end = {1'b0, address[LengthBits-1:0]} + {1'b0, length};
    logic passes = low_end[LengthBits] && low_end[LengthBits-1:0] != '0;
    logic wraps = &address[AddrWidth-1:LengthBits] && passes;
    return address >> AddrWidth == '0 && !wraps;
  endfunction

  // For load_addr and save_addr. Their buffers' length is fixed, which makes the test cheaper.
  function automatic logic good_context_address(logic used, logic [63:0] address);
    logic wraps = &address[AddrWidth-1:ContextBits]
        && address[ContextBits-1:0] > ContextBits'(2 ** ContextBits - ContextBytes);
    return used ? aligned(address) && address >> AddrWidth == '0 && !wraps : address == '0;
  endfunction

  descriptor_t d;
  logic has_output, good_output;

  assign d = descriptor_i;
  assign has_output = d.out_len != '0;
  // An empty output may keep its address, so that software need not clear it.
  assign good_output = aligned(d.out_addr) && reachable(d.out_addr, d.out_len);

  // Each rule has a register of its own, to keep the logic shallow.
  logic [4:0] well_formed_q;
  logic [1:0] good_continue_q;
  logic has_input_q, has_output_q;
  // Synthesis keeps only the bits that are read below. A simulator copies the whole faster than
  // it picks out the parts.
  descriptor_t d_q;
  logic unused_fields;

  always_ff @(posedge clk_i) begin
    well_formed_q <= {
      (d & ReservedBits) == '0,
      reachable(d.in_addr, d.in_len),
      good_output,
      good_context_address(d.load, d.load_addr),
      good_context_address(d.save, d.save_addr)
    };
    good_continue_q <= {
      d.opcode == OpContinue && (d & UnitBits) == '0 && d.tag == '0,
      d.out_addr == '0 && {d.load, d.save, d.fence, d.link, d.irq} == '0
    };
    has_input_q <= d.in_len != '0;
    has_output_q <= has_output;
    d_q <= d;
  end

  job_t job;

  assign unused_fields = ^d_q;
  assign job = '{
          unit: claim_i.unit,
          operands: claim_i.operands,
          out_len: d_q.out_len,
          load: d_q.load,
          save: d_q.save
      };
  assign entry_o = '{
          can_start: &well_formed_q && claim_i.accepted,
          can_continue: &well_formed_q && &good_continue_q && !has_output_q,
          job: job,
          has_input: has_input_q,
          has_output: has_output_q,
          in_len: d_q.in_len,
          tag: d_q.tag,
          more: d_q.more,
          fence: d_q.fence,
          link: d_q.link,
          irq: d_q.irq
      };
  assign addresses_o[InBuffer] = AddrWidth'(d_q.in_addr);
  assign addresses_o[OutBuffer] = AddrWidth'(d_q.out_addr);
  assign addresses_o[LoadBuffer] = AddrWidth'(d_q.load_addr);
  assign addresses_o[SaveBuffer] = AddrWidth'(d_q.save_addr);

endmodule
