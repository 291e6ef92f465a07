// SPDX-License-Identifier: MIT
// Stops the job pipeline when software asks for a reset, or after a fault. It forbids new bursts,
// waits until those on the bus are answered, resets the pipeline, and waits until that has wiped
// its data. After a fault the pipeline stays halted until software asks for a reset.

module sha3pl_supervisor (
    input logic clk_i,
    input logic rst_ni,

    input  logic reset_request_i,
    output logic resetting_o,
    output logic faulted_o,
    output logic busy_o,

    input  logic pipeline_fault_i,
    input  logic pipeline_busy_i,
    input  logic bus_busy_i,
    output logic halt_o,
    output logic pipeline_rst_no
);

  typedef enum logic [1:0] {
    Running,
    Draining,
    Clearing,
    Stopped
  } phase_e;

  phase_e phase_q;
  logic   pipeline_busy_q;

  assign halt_o = phase_q != Running;
  assign pipeline_rst_no = rst_ni && phase_q != Clearing;
  assign busy_o = pipeline_busy_i || resetting_o || phase_q == Draining || phase_q == Clearing;

  always_ff @(posedge clk_i) begin
    pipeline_busy_q <= pipeline_busy_i || phase_q == Clearing;

    unique case (phase_q)
      Running:  if (reset_request_i || pipeline_fault_i) phase_q <= Draining;
      Draining: if (!bus_busy_i) phase_q <= Clearing;
      Clearing: phase_q <= Stopped;
      default: begin
        if (resetting_o && !pipeline_busy_q && !reset_request_i) begin
          phase_q <= Running;
          resetting_o <= 1'b0;
        end
      end
    endcase
    if (reset_request_i) resetting_o <= 1'b1;
    faulted_o <= (faulted_o || pipeline_fault_i) && !resetting_o;

    if (!rst_ni) begin
      phase_q <= Running;
      resetting_o <= 1'b0;
      faulted_o <= 1'b0;
    end
  end

endmodule
