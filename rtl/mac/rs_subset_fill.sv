// SPDX-License-Identifier: Apache-2.0
// Fills the tables of rs_subset, all alike, as the rows of d arrive.
//
// Entry f is its parent less a coefficient: the parent is f without its top bit, and that bit
// names the row. The entries are made in order, and a table has one port, so each step of the schedule
// writes the lanes' sums somewhere:
//
//   copy   while the sums are entry p, each of its children f gets a copy at address f - 1;
//   add    entry p goes to address p, where it meets the copy that it needs to become p + 1.
//
// There is room for one row, so the next one is loaded when the last entry of this one is made.
//
// Cycles: N/8 + 44 for five rows, and N/8 + 18 for four, from N = 256 up.
module rs_subset_fill #(
    parameter int N      = 256,
    parameter int Lanes  = 52,
    parameter int Rows   = 5,
    parameter int Lead   = 3,    // slots from start_o to the end, inclusive
    parameter int Copies = 1     // of add_o
) (
    input logic clk_i,
    input logic restart_i,
    input logic filling_i,
    input logic g_loading_i,

    input  logic d_valid_i,
    output logic d_ready_o,

    output logic            start_o,
    output logic [Rows-1:0] addr_o,

    // One cycle after addr_o. Once the fill is over, add_o stays high for the lookups.
    output logic              clear_o,
    output logic              write_o,
    output logic [Copies-1:0] add_o,
    output logic              odd_row_o
);
  localparam int Entries = 2 ** Rows;
  localparam int Slots = 2 * Entries - 1;  // and one of zeros, at which the schedule rests
  localparam int SlotWidth = Rows + 4;

  // A slot is four flags, {starts the lookups, odd row, the row's last add, add}, and an address.
  function automatic logic [SlotWidth*(Slots+1)-1:0] programme();
    int slot, row;
    logic is_start, is_last, is_add;
    programme = '0;
    slot = 0;
    for (int p = 0; p < Entries; p++) begin
      for (int child_row = $clog2(p + 1); child_row < Rows; child_row++) begin
        programme[SlotWidth*slot+:SlotWidth] = SlotWidth'(p + 2 ** child_row - 1);
        slot++;
      end
      row = $clog2(p + 2) - 1;
      is_add = row < Rows;
      is_last = row < Rows - 1 && p + 2 == 2 ** (row + 1);
      is_start = slot == Slots - Lead;
      programme[SlotWidth*slot+:SlotWidth] = {is_start, row[0], is_last, is_add, p[Rows-1:0]};
      slot++;
    end
  endfunction

  // The beats that complete a row. The first row is the short one.
  function automatic logic [N/8-1:0] row_ends();
    row_ends = '0;
    for (int later = 0; later < Rows; later++) row_ends[(N-Lanes*later-1)/8] = 1'b1;
  endfunction

  localparam logic [SlotWidth*(Slots+1)-1:0] Programme = programme();

  // Each bit of the slot's number picks half of what is left, which synthesis makes into a LUT a
  // bit. From a plain index it would make a memory, with twice the LUTs.
  function automatic logic [SlotWidth-1:0] slot_after(logic [Rows:0] slot);
    logic [SlotWidth*(Slots+1)-1:0] rest;
    rest = Programme >> SlotWidth;
    for (int k = Rows; k >= 0; k--) if (slot[k]) rest = rest >> (SlotWidth << k);
    slot_after = rest[SlotWidth-1:0];
  endfunction

  logic [N/8-1:0] row_ends_q;  // bit 0 is for the next beat
  logic [Rows:0] slot_q;
  logic [SlotWidth-1:0] current_q;
  logic starts, odd_row, frees, adds, completes, issue;

  assign {starts, odd_row, frees, adds, addr_o} = current_q;
  assign completes = d_valid_i && row_ends_q[0];
  assign issue = filling_i && !(adds && d_ready_o && !completes) && !(starts && g_loading_i);
  assign start_o = starts && !g_loading_i;

  always_ff @(posedge clk_i) begin
    if (restart_i) begin
      slot_q    <= '0;
      current_q <= Programme[SlotWidth-1:0];
    end else if (issue) begin
      slot_q    <= slot_q + 1'b1;
      current_q <= slot_after(slot_q);
    end

    if (restart_i) row_ends_q <= row_ends();
    else if (d_valid_i && d_ready_o) row_ends_q <= row_ends_q >> 1;

    if (restart_i || issue && frees) d_ready_o <= 1'b1;
    else if (completes) d_ready_o <= 1'b0;

    clear_o   <= restart_i;
    write_o   <= issue;
    odd_row_o <= odd_row;
  end

  // Without keep, synthesis would merge the copies.
  for (genvar copy = 0; copy < Copies; copy++) begin : g_copy
    (* keep *) always_ff @(posedge clk_i) add_o[copy] <= issue && adds || !filling_i;
  end
endmodule
