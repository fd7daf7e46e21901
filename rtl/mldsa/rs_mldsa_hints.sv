// SPDX-License-Identifier: Apache-2.0
// Gives each coefficient of w its hint, and checks the hints' encoding.
// This is HintBitUnpack (FIPS 204, algorithm 21).
//
// The encoding is omega places, and then for each row the number of places up to its end. A row
// uses the next place when its coefficient comes by. So places that do not rise strictly are
// left over at the end of their row, which is a fault, and no encoding can make it wait.
module rs_mldsa_hints #(
    parameter int Set = 65
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       byte_valid_i,  // bytes after the encoding's last are ignored
    input  logic [7:0] byte_i,
    output logic       loaded_o,

    input  logic coefficient_i,  // rows are at least two cycles apart
    output logic hint_o,         // a cycle later

    output logic malformed_o,  // final two cycles after the last coefficient
    output logic clean_o,
    output logic broken_o
);
  localparam int Rows = rs_mldsa_pkg::rows(Set);
  localparam int Omega = rs_mldsa_pkg::omega(Set);
  localparam int AddrBits = $clog2(Omega + Rows);
  localparam logic [255:0] OverOmega = {256{1'b1}} << (Omega + 1);
  localparam logic [2**AddrBits-1:0] IsPlace = ~({2 ** AddrBits{1'b1}} << Omega);

  logic [AddrBits-1:0] addr_q;  // while hints are given, one ahead of used_q
  logic [AddrBits-1:0] used_q, last_nonzero_q;
  logic [7:0] place, row_end, index_q;
  logic [$clog2(Rows)-1:0] row_q;
  logic writes, last_byte, primed_q, hint, advances, row_ends_q, all_end, all_ended_q, well_formed;

  assign writes = byte_valid_i && !loaded_o;
  assign last_byte = writes && addr_q == AddrBits'(Omega + Rows - 1);
  assign hint = coefficient_i && place == index_q && used_q < row_end[AddrBits-1:0] && !malformed_o;
  assign advances = hint || loaded_o && !primed_q;
  assign all_end = row_ends_q && row_q == $bits(row_q)'(Rows - 1);
  assign clean_o = well_formed && all_ended_q;

  rs_ram #(
      .Width(8),
      .AddrBits(AddrBits)
  ) u_places (
      .clk_i,
      .write_i(writes),
      .write_addr_i(addr_q),
      .write_data_i(byte_i),
      .read_i(advances),
      .read_addr_i(addr_q),
      .read_data_o(place)
  );

  // Every byte of the encoding is shifted in. Its last Rows bytes stay, and they are the rows' ends.
  rs_pipe #(
      .Width(8),
      .Steps(Rows)
  ) u_row_ends (
      .clk_i,
      .enable_i(writes || row_ends_q),
      .data_i  (byte_i),
      .data_o  (row_end)
  );

  always_ff @(posedge clk_i) begin
    if (rst_i || last_byte) addr_q <= '0;
    else if (writes || advances) addr_q <= addr_q + 1'b1;

    hint_o <= hint;

    if (rst_i) {loaded_o, primed_q, row_ends_q, all_ended_q, used_q, index_q, row_q} <= '0;
    else begin
      if (last_byte) loaded_o <= 1'b1;
      primed_q <= loaded_o;

      if (hint) used_q <= used_q + 1'b1;
      if (coefficient_i) index_q <= index_q + 1'b1;
      row_ends_q <= coefficient_i && &index_q;
      if (row_ends_q) row_q <= row_q + 1'b1;
      if (all_end) all_ended_q <= 1'b1;
    end
  end

  rs_checked_register #(
      .Width(AddrBits)
  ) u_last_nonzero (
      .clk_i,
      .rst_i,
      .enable_i(writes && IsPlace[addr_q] && byte_i != '0),
      .data_i  (addr_q + 1'b1),
      .data_o  (last_nonzero_q),
      .broken_o
  );

  rs_finding u_malformed (
      .clk_i,
      .rst_i,
      .finds_i(loaded_o && !all_ended_q && OverOmega[row_end] ||
          row_ends_q && used_q != row_end[AddrBits-1:0] || all_end && used_q < last_nonzero_q),
      .found_o(malformed_o),
      .clean_o(well_formed)
  );
endmodule
