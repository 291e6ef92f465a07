// SPDX-License-Identifier: MIT
// Stops the engine for a reset or a fault: halts it, waits for the bus to drain, resets it, and
// waits for its wipe. After a fault it stays halted until software asks for a reset.

module sha3pl_supervisor (
    input logic clk_i,
    input logic rst_ni,

    input  logic reset_request_i,
    output logic resetting_o,
    output logic faulted_o,
    output logic busy_o,

    input  logic engine_fault_i,
    input  logic engine_busy_i,
    input  logic bus_busy_i,
    output logic halt_o,
    output logic engine_rst_no
);

  typedef enum logic [1:0] {
    Running,
    Draining,
    Clearing,
    Stopped
  } phase_e;

  phase_e phase_q;
  logic   engine_busy_q;

  assign halt_o = phase_q != Running;
  assign engine_rst_no = rst_ni && phase_q != Clearing;
  assign busy_o = engine_busy_i || resetting_o || phase_q == Draining || phase_q == Clearing;

  always_ff @(posedge clk_i) begin
    engine_busy_q <= engine_busy_i || phase_q == Clearing;

    unique case (phase_q)
      Running:  if (reset_request_i || engine_fault_i) phase_q <= Draining;
      Draining: if (!bus_busy_i) phase_q <= Clearing;
      Clearing: phase_q <= Stopped;
      default: begin
        if (resetting_o && !engine_busy_q && !reset_request_i) begin
          phase_q <= Running;
          resetting_o <= 1'b0;
        end
      end
    endcase
    if (reset_request_i) resetting_o <= 1'b1;
    faulted_o <= (faulted_o || engine_fault_i) && !resetting_o;

    if (!rst_ni) begin
      phase_q <= Running;
      resetting_o <= 1'b0;
      faulted_o <= 1'b0;
    end
  end

endmodule
