// SPDX-License-Identifier: MIT
// An execution unit for the benches only. ADD adds a descriptor's `addend` to each of up to 64
// bytes. Like a real unit it collects its input first, has rules of its own, can fail in both
// ways, and takes its time to wipe itself.

module sha3pl_toy_unit
  import sha3pl_desc_pkg::*;
  import sha3pl_unit_pkg::*;
#(
    parameter int DataWidth = 64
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
    output logic     idle_o
);

  localparam int MaxBytes = 64;
  localparam int WordBytes = DataWidth / 8;
  localparam descriptor_t AddBits = '{addend: 32'hFF, default: '0};

  assign opcodes_o = 32'd1 << OpAdd;

  always_ff @(posedge clk_i) begin
    accepted_o <= descriptor_i.opcode == OpAdd && (descriptor_i & UnitBits & ~AddBits) == '0
        && !descriptor_i.load && !descriptor_i.save && int'(descriptor_i.out_len) <= MaxBytes;
    operands_o <= operands_t'(descriptor_i.addend);
  end

  typedef enum {
    Idle,
    Collect,
    Send,
    Judge,
    Wipe
  } phase_e;

  phase_e phase_q;
  logic [8*MaxBytes-1:0] sums_q;
  logic [7:0] addend_q;
  logic overflowed_q;
  int length_q, taken_q, done_q;

  assign idle_o = phase_q == Idle;
  assign job_ready_o = phase_q == Idle;
  assign in_ready_o = phase_q == Collect;
  assign out_valid_o = phase_q == Send && done_q < length_q;
  assign out_data_o = DataWidth'(sums_q >> 8 * done_q);
  assign verdict_valid_o = phase_q == Judge;
  assign verdict_o = taken_q != length_q ? WrongLength : overflowed_q ? GaveUp : Succeeded;

  always_ff @(posedge clk_i) begin
    case (phase_q)
      Idle: begin
        addend_q <= 8'(job_i.operands);
        length_q <= int'(job_i.out_len);
        {taken_q, done_q, overflowed_q} <= '0;
        if (job_valid_i) phase_q <= Collect;
      end
      Collect: begin
        if (in_valid_i) begin
          for (int i = 0; i < WordBytes; i++) begin
            automatic logic [8:0] sum = 9'(in_data_i[8*(int'(in_offset_i)+i)+:8]) + 9'(addend_q);
            if (i < int'(in_count_i) && taken_q + i < length_q) begin
              sums_q[8*(taken_q+i)+:8] <= sum[7:0];
              if (sum[8]) overflowed_q <= 1'b1;
            end
          end
          taken_q <= taken_q + int'(in_count_i);
          if (in_last_i) phase_q <= Send;
        end
      end
      Send: begin
        if (!out_valid_o) phase_q <= Judge;
        else if (out_ready_i) done_q <= done_q + WordBytes;
      end
      Judge: begin
        done_q  <= 0;
        phase_q <= Wipe;
      end
      default: begin
        // Two bits a cycle is slower than the FIFOs, so a reset has to wait for this unit.
        sums_q[done_q+:2] <= '0;
        done_q <= done_q + 2;
        if (done_q == 8 * MaxBytes - 2) phase_q <= Idle;
      end
    endcase

    if (!rst_ni) begin
      done_q  <= 0;
      phase_q <= Wipe;
    end
  end

endmodule
