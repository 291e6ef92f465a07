// SPDX-License-Identifier: MIT
// Reads a range of the byte memory as a stream, whose data is the memory's own output.
// It never passes the part of the job's input that has arrived, so work can start on the first word.

module sha3pl_pq_reader
  import sha3pl_pq_pkg::MemoryBytes;
#(
    parameter  int DataWidth   = 128,
    localparam int AddressBits = $clog2(8 * MemoryBytes / DataWidth)
) (
    input logic clk_i,
    input logic clear_i,

    input logic                   start_i,   // only once the last range has been taken
    input logic [AddressBits-1:0] first_i,
    input logic [AddressBits-1:0] words_i,
    input logic [  AddressBits:0] arrived_i, // the words below this address may be read

    output logic                   read_o,
    output logic [AddressBits-1:0] address_o,

    output logic valid_o,
    input  logic ready_i,
    output logic last_o
);

  logic reading_q, advance;
  logic [AddressBits-1:0] left_q;

  assign advance = !valid_o || ready_i;
  assign read_o  = reading_q && advance && {1'b0, address_o} < arrived_i;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {reading_q, valid_o, last_o, address_o, left_q} <= '0;
    end else begin
      if (advance) valid_o <= read_o;
      if (start_i) begin
        reading_q <= 1'b1;
        address_o <= first_i;
        left_q <= words_i;
      end else if (read_o) begin
        reading_q <= left_q != AddressBits'(1);
        last_o <= left_q == AddressBits'(1);
        address_o <= address_o + 1'b1;
        left_q <= left_q - 1'b1;
      end
    end
  end

endmodule
