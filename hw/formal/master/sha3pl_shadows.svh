// SPDX-License-Identifier: MIT
// Short names for the units that the master's proof looks into, and its means to follow a queue.

`ifndef SHA3PL_SHADOWS_SVH
`define SHA3PL_SHADOWS_SVH

`define BUS u_master_rules
`define READER u_engine.u_read_port
`define WRITER u_engine.u_write_port
`define FETCHER u_engine.u_fetcher
`define DISPATCHER u_engine.u_dispatcher
`define OUTPUT u_engine.u_output_dma
`define SPLITTER u_engine.u_output_dma.u_splitter
`define COMPLETER u_engine.u_completer

`define SHADOW(name, queue, depth, data) \
  sha3pl_shadow_queue #(.Width($bits(data)), .Depth(depth)) name ( \
      .clk_i, .rst_ni, .clear_i(!u_engine.rst_ni), .data_i(data), \
      .push_i(queue.push_i), .pop_i(queue.pop_i), .write_i(queue.write_q), .read_i(queue.read_q), \
      .count_i(queue.u_occupancy.count_q), .any_i(queue.valid_o), .room_i(queue.room_o));

`define CENSUS(name, shadow, depth, marked, marks, count) \
  sha3pl_census #(.Depth(depth)) name ( \
      .clk_i, .rst_ni, .push_i(shadow.push_i), .marked_i(marked), .marks_i(marks), \
      .write_i(shadow.write), .read_i(shadow.read_q), .live_i(shadow.live), .count_o(count));

`endif
