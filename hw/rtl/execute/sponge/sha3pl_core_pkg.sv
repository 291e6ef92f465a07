// SPDX-License-Identifier: MIT
// Sizes and types of sha3pl_core.

package sha3pl_core_pkg;

  localparam int Lanes = 25;
  localparam int StateBytes = 200;
  localparam int MaxRateLanes = 21;
  localparam int LengthBits = 24;

  // Lane (x, y) is element x + 5y, so the bytes are in the order of FIPS 202.
  typedef logic [Lanes-1:0][63:0] state_t;
  // A count of bytes, or a byte's index, in the state or in a word.
  typedef logic [7:0] bytes_t;
  typedef logic [LengthBits-1:0] length_t;

  // One job. The core does not check it: it must keep the rules of SPONGE, or with `bare` those of
  // PERMUTE, in docs/reference/programmers-guide.md.
  typedef struct packed {
    logic [4:0] rate_lanes;
    logic [7:0] pad;         // the padding's first byte
    bytes_t     position;    // in the block of the loaded state, or else 0
    length_t    out_len;
    logic       load;        // the first 200 bytes of input are the state
    logic       finish;      // pad and permute after the input
    logic       squeezing;   // the loaded state is already squeezing
    logic       bare;        // permute after the input, without padding
    logic       save;        // the state follows the output
  } command_t;

  // What the sponge does with a block once it has XORed it into the state.
  typedef struct packed {
    logic permute;
    logic ends_input;
  } block_action_t;

  // Part of an input word on its way into the block: bytes `from` up to, but not including, `to`.
  typedef struct packed {
    bytes_t from;
    bytes_t        to;
    logic          is_padding;
    logic          closes_block;
    block_action_t action;        // of the block, if this piece closes it
  } piece_t;

  // Part of an output word: its bytes `from` up to, but not including, `to`.
  typedef struct packed {
    bytes_t from;
    bytes_t to;
    logic ends_word;
  } part_t;

  function automatic bytes_t rate_bytes(logic [4:0] rate_lanes);
    return {rate_lanes, 3'b000};
  endfunction

endpackage
