// SPDX-License-Identifier: MIT
// Makes one message for the trees, a word each cycle: PK.seed, an ADRS, and some values. Each is read
// from the byte memory, and the ADRS is altered as it passes.
//
// The values are a run from the source, or the target's own value, or for `climb` both. Their order
// is then a bit of the ADRS's index, so there is a pause until that has passed.

module sha3pl_pq_composer
  import sha3pl_pq_pkg::*;
#(
    parameter  int DataWidth   = 128,
    localparam int AddressBits = $clog2(8 * MemoryBytes / DataWidth),
    localparam int CellBits    = $clog2(MemoryBytes / CellBytes)
) (
    input logic clk_i,
    input logic clear_i,

    input  logic start_i,
    input  logic bare_i,   // with start_i: read the source's first value alone, for its digits
    output logic busy_o,

    // Steady from start_i until busy_o falls.
    input trees_t                instruction_i,
    input logic   [         5:0] value_bytes_i,
    input logic   [CellBits-1:0] address_i,
    input logic   [CellBits-1:0] source_i,
    input logic   [CellBits-1:0] target_i,
    input logic   [         6:0] item_i,
    input logic   [         3:0] step_i,

    output logic                   read_o,
    output logic [AddressBits-1:0] read_address_o,
    input  logic [  DataWidth-1:0] read_data_i,

    output logic                             bare_valid_o,
    output logic [$clog2(256/DataWidth)-1:0] word_number_o, // in its value

    output logic                         word_valid_o,
    input  logic                         word_ready_i,
    output logic [        DataWidth-1:0] word_o,
    output logic [$clog2(DataWidth/8):0] word_count_o,
    output logic                         word_last_o
);

  localparam int CellShift = $clog2(8 * CellBytes / DataWidth);
  localparam int WordBytes = DataWidth / 8;
  // FIPS 205's types of address.
  localparam logic [7:0] WotsHash = 8'd0, WotsPrf = 8'd5, ForsPrf = 8'd6;

  typedef logic [CellShift:0] number_t;
  typedef logic [AddressBits-1:0] address_t;
  typedef logic [$clog2(WordBytes):0] count_t;

  typedef enum logic [2:0] {
    Idle,
    Seed,
    Address,
    Pause,
    Own,
    Source
  } part_e;

  function automatic address_t first_word(logic [CellBits-1:0] first_cell);
    return address_t'(first_cell) << CellShift;
  endfunction

  trees_op_e op;
  part_e part_q;
  number_t number_q;
  logic [CellBits-1:0] cells_left_q;
  logic long_values, climbs, bare_q, advance, ends_part, ends_source, ends_message;
  logic own_is_first_q, has_kind_q, has_position_q, unused_operands;

  assign op = instruction_i.op;
  assign long_values = value_bytes_i != 6'(CellBytes);
  assign climbs = op == DoClimb && instruction_i.level != '0;
  assign unused_operands = ^instruction_i;

  assign busy_o = part_q != Idle;
  assign advance = !word_valid_o || word_ready_i;
  assign read_o = busy_o && part_q != Pause && advance;
  assign ends_part = &(number_q | number_t'(part_q != Address && !long_values) << CellShift);
  assign ends_source = cells_left_q[CellBits-1:2] == '0 && cells_left_q[1:0] == 2'd1 << long_values;
  assign ends_message = part_q == Own ? !(climbs && own_is_first_q)
      : part_q == Source && ends_source && !(climbs && !own_is_first_q);

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      part_q <= Idle;
      {number_q, cells_left_q, bare_q, read_address_o} <= '0;
    end else if (start_i) begin
      part_q <= bare_i ? Source : Seed;
      bare_q <= bare_i;
      read_address_o <= bare_i ? first_word(source_i) : '0;
      cells_left_q <= CellBits'(op == DoNodes && instruction_i.level != '0 ? 2 : 1) << long_values;
      if (op == DoJoin) cells_left_q <= instruction_i.source.count;
    end else if (part_q == Pause) begin
      if (!word_valid_o) part_q <= own_is_first_q ? Own : Source;
      read_address_o <= first_word(own_is_first_q ? target_i : source_i);
    end else if (read_o) begin
      number_q <= ends_part ? '0 : number_q + 1'b1;
      read_address_o <= read_address_o + 1'b1;
      if (ends_part) begin
        if (part_q == Source) cells_left_q <= cells_left_q - (CellBits'(1) << long_values);
        if (part_q == Seed) begin
          {part_q, read_address_o} <= {Address, first_word(address_i)};
        end else if (part_q == Address && op == DoChains || part_q == Source && ends_source) begin
          {part_q, read_address_o} <= {Own, first_word(target_i)};
        end else if (part_q != Source) begin
          {part_q, read_address_o} <= {Source, first_word(source_i)};
        end
        if (part_q == Address && climbs) part_q <= Pause;
        if (ends_message) part_q <= Idle;
      end
    end
  end

  // The word at the memory's output. An ADRS has its type in bytes 16 to 19, and its height and
  // index in the last 8, all with the highest byte first.
  logic [23:0] index, new_index;
  logic [7:0] kind_q, rise_q, along_q, height, new_height;
  logic in_tree_q, keeps_kind_q;

  assign height = read_data_i[DataWidth-40+:8];
  for (genvar b = 0; b < 3; b++) begin : gen_index
    assign index[8*b+:8] = read_data_i[DataWidth-8*(b+1)+:8];
  end
  assign new_index  = (in_tree_q ? index >> instruction_i.level : '0) + 24'(along_q);
  assign new_height = (in_tree_q ? height : '0) + rise_q;

  always_comb begin
    word_o = read_data_i;
    if (has_kind_q) word_o[31:0] = {kind_q, 24'd0};
    if (has_position_q) begin
      word_o[DataWidth-1-:64] = {
        new_index[7:0], new_index[15:8], new_index[23:16], 8'd0, new_height, 24'd0
      };
    end
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {word_valid_o, bare_valid_o, word_last_o, word_count_o, word_number_o} <= '0;
      {has_kind_q, has_position_q, own_is_first_q} <= '0;
      {kind_q, rise_q, along_q, in_tree_q, keeps_kind_q} <= '0;
    end else if (busy_o || word_valid_o || bare_valid_o) begin
      if (has_position_q) own_is_first_q <= !index[5'(instruction_i.level-1'b1)];
      if (advance) begin
        word_valid_o <= read_o && !bare_q;
        bare_valid_o <= read_o && bare_q;
        word_number_o <= number_q;
        word_last_o <= ends_part && ends_message;
        // A value of 24 bytes ends in 8 bytes of filling.
        word_count_o <= count_t'(ends_part && part_q != Address && value_bytes_i[3] ?
            WordBytes - 8 : WordBytes);
        has_kind_q <= part_q == Address && number_q == number_t'(1 << CellShift) && !keeps_kind_q;
        has_position_q <= part_q == Address && ends_part;
      end

      in_tree_q <= op inside {DoSecrets, DoNodes, DoClimb};
      keeps_kind_q <= op inside {DoNodes, DoClimb};
      case (op)
        DoChainStarts: {kind_q, rise_q, along_q} <= {WotsPrf, 8'(item_i), 8'd0};
        DoChains: {kind_q, rise_q, along_q} <= {WotsHash, 8'(item_i), 8'(step_i)};
        DoJoin: {kind_q, rise_q, along_q} <= {8'(instruction_i.kind), 8'd0, 8'd0};
        DoClimb: {rise_q, along_q} <= {8'(instruction_i.level), 8'd0};
        default: {kind_q, rise_q, along_q} <= {ForsPrf, 8'(instruction_i.level), 8'(item_i)};
      endcase
    end
  end

endmodule
