// SPDX-License-Identifier: MIT
// The execution unit of SPONGE and PERMUTE: their descriptors' rules, and the core that runs them.

module sha3pl_sponge_unit
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
  import sha3pl_core_pkg::command_t;
  import sha3pl_core_pkg::MaxRateLanes;
  import sha3pl_core_pkg::StateBytes;
#(
    parameter int DataWidth = 64,
    parameter int RoundsPerCycle = 1,
    parameter bit Lends = 1'b0  // another unit may borrow the core
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        [31:0] opcodes_o,
    input  descriptor_t        descriptor_i,
    output logic               accepted_o,
    output operands_t          operands_o,

    input  logic job_valid_i,
    output logic job_ready_o,
    input  job_t job_i,

    input  logic                           in_valid_i,
    output logic                           in_ready_o,
    input  logic [          DataWidth-1:0] in_data_i,
    input  logic [$clog2(DataWidth/8)-1:0] in_offset_i,
    input  logic [  $clog2(DataWidth/8):0] in_count_i,
    input  logic                           in_last_i,

    output logic                 out_valid_o,
    input  logic                 out_ready_i,
    output logic [DataWidth-1:0] out_data_o,

    output logic     verdict_valid_o,
    output verdict_e verdict_o,
    output logic     idle_o,

    // While lent_i is high, the core's streams are these. Its output's data is on out_data_o.
    input logic lent_i,  // rises and falls only while the core is idle
    input logic borrower_reset_i,
    input logic borrower_stop_i,
    input logic borrower_eager_i,
    input logic borrower_command_valid_i,
    input command_t borrower_command_i,
    input logic borrower_in_valid_i,
    output logic borrower_in_ready_o,
    input logic [DataWidth-1:0] borrower_in_data_i,
    input logic [$clog2(DataWidth/8):0] borrower_in_count_i,
    input logic borrower_in_last_i,
    output logic borrower_out_valid_o,
    input logic borrower_out_ready_i,

    output logic permutation_done_o
);

  if (StateBytes != ContextBytes) begin : gen_bad_context
    $error("LOAD and SAVE must move exactly one Keccak state");
  end

  // The fields mean what those of command_t do.
  typedef struct packed {
    logic [4:0] rate_lanes;
    logic [7:0] pad;
    logic [7:0] position;
    logic       finish;
    logic       squeezing;
    logic       bare;
  } sponge_operands_t;

  // The rest of UnitBits belongs to other units, and must be zero in a SPONGE.
  localparam descriptor_t SpongeBits = '{
      rate: '1,
      pad: '1,
      position: '1,
      finish: '1,
      squeezing: '1,
      default: '0
  };

  assign opcodes_o = 32'd1 << OpSponge | 32'd1 << OpPermute;

  // The rules of docs/reference/programmers-guide.md.
  descriptor_t d;
  logic has_input, has_output, good_rate, good_position, good_phase, good_sponge, good_permute;

  assign d = descriptor_i;
  assign has_input = d.in_len != '0;
  assign has_output = d.out_len != '0;

  assign good_rate = d.rate[2:0] == '0 && d.rate != '0 && d.rate <= 8'(8 * MaxRateLanes);
  assign good_position = !d.load ? d.position == '0
      : d.squeezing ? d.position <= d.rate : d.position < d.rate;
  assign good_phase = d.squeezing ? d.load && !d.finish && !d.more && !has_input
      : d.finish || !has_output;
  assign good_sponge = d.opcode == OpSponge && (d & UnitBits & ~SpongeBits) == '0 && good_rate
      && good_phase;
  assign good_permute = d.opcode == OpPermute && (d & UnitBits) == '0 && d.load && d.save
      && !d.more && !has_input && !has_output;

  // The position's comparison has a register of its own, to keep the logic shallow.
  logic good_otherwise_q, good_position_q;
  sponge_operands_t decoded_q;

  always_ff @(posedge clk_i) begin
    good_otherwise_q <= good_sponge || good_permute;
    good_position_q <= good_position;
    decoded_q <= '{
        rate_lanes: d.rate[7:3],
        pad: d.pad,
        position: d.position,
        finish: d.finish,
        squeezing: d.squeezing,
        bare: d.opcode == OpPermute
    };
  end

  assign accepted_o = good_otherwise_q && (good_position_q || decoded_q.bare);
  assign operands_o = operands_t'(decoded_q);

  sponge_operands_t operands;
  command_t command;
  logic unused_unit;

  assign operands = sponge_operands_t'(job_i.operands);
  assign unused_unit = ^job_i.unit;
  assign command = '{
          rate_lanes: operands.rate_lanes,
          pad: operands.pad,
          position: operands.position,
          out_len: job_i.out_len,
          load: job_i.load,
          finish: operands.finish,
          squeezing: operands.squeezing,
          bare: operands.bare,
          save: job_i.save
      };

  // A sponge cannot fail, so the verdict is known as soon as the job is taken.
  assign verdict_valid_o = job_valid_i && job_ready_o;
  assign verdict_o = Succeeded;

  // This unit is given no job and no input while the core is lent, so only its output is gated.
  assign borrower_in_ready_o = in_ready_o;
  assign out_valid_o = borrower_out_valid_o && !lent_i;

  sha3pl_core #(
      .DataWidth     (DataWidth),
      .RoundsPerCycle(RoundsPerCycle),
      .Stoppable     (Lends)
  ) u_core (
      .rst_ni         (rst_ni && !borrower_reset_i),
      .stop_i         (borrower_stop_i),
      .eager_i        (borrower_eager_i),
      .command_valid_i(lent_i ? borrower_command_valid_i : job_valid_i),
      .command_ready_o(job_ready_o),
      .command_i      (lent_i ? borrower_command_i : command),
      .in_valid_i     (lent_i ? borrower_in_valid_i : in_valid_i),
      .in_data_i      (lent_i ? borrower_in_data_i : in_data_i),
      .in_offset_i    (lent_i ? '0 : in_offset_i),
      .in_count_i     (lent_i ? borrower_in_count_i : in_count_i),
      .in_last_i      (lent_i ? borrower_in_last_i : in_last_i),
      .out_valid_o    (borrower_out_valid_o),
      .out_ready_i    (lent_i ? borrower_out_ready_i : out_ready_i),
      .*
  );

endmodule
