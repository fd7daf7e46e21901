// SPDX-License-Identifier: Apache-2.0
// The hints of ML-DSA, in their encoding: omega places, and then for each row the number of places
// up to its end (FIPS 204, algorithms 20 and 21). No hint changes how long anything takes.
//
// To verify, a row takes the next place when its coefficient comes by. So places that do not rise
// strictly are left over at the end of their row, which is a fault.
//
// To sign, note that c t0 moves a high part by one at most, so a hint is a change in that part's
// parity.
module rs_engine_hints (
    input logic clk_i,
    input logic rst_i,

    input logic [1:0] level_i,
    input logic [2:0] action_i,  // rs_engine_pkg::hints_e, for a whole polynomial
    input logic       begins_i,
    input logic       ends_i,

    input logic       valid_i,
    input logic       parity_i,
    input logic [7:0] byte_i,

    output logic       hint_o,      // these are a cycle later
    output logic       gives_o,
    output logic [7:0] byte_o,
    output logic       too_many_o,
    output logic       malformed_o
);
  logic [7:0] index_q, row_end_q, stored;
  logic [6:0] used_q, end_addr_q, omega, address;
  logic uses, makes, pads, takes, full, earlier_parity, hint, advances, in_order_q, restarts, broken;

  assign omega = level_i[1] ? 7'd75 : level_i[0] ? 7'd55 : 7'd80;
  assign {uses, makes} =
      {action_i == rs_engine_pkg::UseHints, action_i == rs_engine_pkg::MakeHints};
  assign {pads, takes} =
      {action_i == rs_engine_pkg::PadHints, action_i == rs_engine_pkg::TakeHints};

  assign address = begins_i || ends_i ? end_addr_q : in_order_q ? index_q[6:0] : used_q;
  assign full = used_q == omega;
  assign hint = valid_i &&
      (uses && stored == index_q && 8'(used_q) != row_end_q || makes && parity_i != earlier_parity);
  assign advances = (hint || valid_i && pads) && !full;
  assign restarts = rst_i || begins_i && (takes || action_i == rs_engine_pkg::Restart);

  // The count may be secret, so a flipped bit in it fails the check, and does not raise the alarm.
  rs_checked_register #(
      .Width(7)
  ) u_used (
      .clk_i,
      .rst_i   (restarts),
      .enable_i(advances),
      .data_i  (used_q + 1'b1),
      .data_o  (used_q),
      .broken_o(broken)
  );

  always_ff @(posedge clk_i) begin
    in_order_q <= takes || action_i == rs_engine_pkg::GiveHints;
    if (begins_i) index_q <= '0;
    else if (valid_i) index_q <= index_q + 1'b1;
    if (begins_i) row_end_q <= stored;

    if (restarts) end_addr_q <= omega;
    else if (ends_i && (uses || makes)) end_addr_q <= end_addr_q + 1'b1;

    {hint_o, byte_o} <= {hint && uses, stored};
    gives_o <= valid_i && index_q < 8'd96;
    too_many_o <= hint && full;
    malformed_o <= broken ||
        ends_i && uses && 8'(used_q) != row_end_q || valid_i && pads && !full && stored != '0;
  end

  // A place is written at every coefficient, and stays only if a hint then moves the count on.
  rs_ram #(
      .Width(8),
      .AddrBits(7),
      .Registered(1'b0)
  ) u_encoding (
      .clk_i,
      .write_i(valid_i && (takes && !index_q[7] || (makes || pads) && !full) || ends_i && makes),
      .write_addr_i(address),
      .write_data_i(takes ? byte_i : pads ? '0 : ends_i ? 8'(used_q) : index_q),
      .read_i(1'b1),
      .read_addr_i(address),
      .read_data_o(stored)
  );

  rs_ram #(
      .Width(1),
      .AddrBits(8),
      .Registered(1'b0)
  ) u_parities (
      .clk_i,
      .write_i(valid_i && action_i == rs_engine_pkg::KeepParity),
      .write_addr_i(index_q),
      .write_data_i(parity_i),
      .read_i(1'b1),
      .read_addr_i(index_q),
      .read_data_o(earlier_parity)
  );
endmodule
