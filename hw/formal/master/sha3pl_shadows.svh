// SPDX-License-Identifier: MIT
// Short names for the units that the master's proof looks into, and its means to follow a queue.

`ifndef SHA3PL_SHADOWS_SVH
`define SHA3PL_SHADOWS_SVH

`define BUS u_master_rules
`define READER u_pipeline.u_dma.u_read_port
`define WRITER u_pipeline.u_dma.u_write_port
`define FETCHER u_pipeline.u_rings.u_fetcher
`define ARBITER u_pipeline.u_rings.u_arbiter
`define DISPATCHER u_pipeline.u_rings.u_dispatcher
`define INPUT u_pipeline.u_dma.u_input_dma
`define OUTPUT u_pipeline.u_dma.u_output_dma
`define SPLITTER u_pipeline.u_dma.u_output_dma.u_splitter
`define COMPLETER u_pipeline.u_rings.u_completer

`define SHADOW(name, queue, depth, data) \
  sha3pl_shadow_queue #(.Width($bits(data)), .Depth(depth)) name ( \
      .clk_i, .rst_ni, .clear_i(!u_pipeline.rst_ni), .data_i(data), \
      .push_i(queue.push_i), .pop_i(queue.pop_i), .write_i(queue.write_q), .read_i(queue.read_q), \
      .count_i(queue.u_occupancy.count_q), .any_i(queue.valid_o), .room_i(queue.room_o));

`define CENSUS(name, shadow, depth, marked, marks, count) \
  sha3pl_census #(.Depth(depth)) name ( \
      .clk_i, .rst_ni, .push_i(shadow.push_i), .marked_i(marked), .marks_i(marks), \
      .write_i(shadow.write), .read_i(shadow.read_q), .live_i(shadow.live), .count_o(count));

`endif
