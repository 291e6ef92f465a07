// SPDX-License-Identifier: MIT
// What the lanes do in one cycle. They have one read port on the sampled slots, and two on the
// work slots. sha3pl_pq_butterfly says what a, x, y, x2 and y2 are.

package sha3pl_pq_step_pkg;

  // Cycles from a step's reads until a read would see its results: one in the memory, one to pick
  // the operands, six in the butterfly and one to write.
  localparam int StepLatency = 9;

  typedef enum logic [1:0] {
    FromNowhere,
    FromSampled,
    FromWork0,
    FromWork1
  } port_e;

  typedef struct packed {
    logic  valid;
    logic  last;           // of its instruction
    port_e a_from;         // the first row of this port
    logic  x_is_sampled;   // or else it comes from work port 0
    logic  unzip_sampled;  // take the port's even coefficients as its first row, and the odd ones
    logic  unzip_work;     // as its second; likewise for work port 0
    logic  y_from_work;    // from work port 1, and not from the table
    logic  two_products;   // so does y2, which is otherwise 0
    logic  two_results;    // the differences are written as well as the sums
    logic  zip;            // sums and differences alternate in the two rows that are written
  } step_t;

endpackage
