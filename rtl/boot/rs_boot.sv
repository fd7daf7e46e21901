// SPDX-License-Identifier: Apache-2.0
// Boots an MCUboot image from SPI flash, around an rs_mldsa that knows its trusted keys. Each byte of
// the body goes to RAM and to the hash from one register, so what runs is what was checked.
//
//   flash -> reader -> parser -+-> packer -> the verifier -> control -> the processor's reset
//                              +-> counter -------------------^
//                              '-> RAM
module rs_boot #(
    parameter int Set        = 65,
    parameter int Slots      = 2,
    parameter int FirstSlot  = 'h300000,  // addresses in the flash
    parameter int SecondSlot = 'h380000,
    parameter int SlotBytes  = 'h80000
) (
    input logic clk_i,
    input logic rst_i,

    input logic [31:0] least_counter_i,

    output logic flash_cs_n_o,
    output logic flash_sck_o,
    output logic flash_mosi_o,
    input  logic flash_miso_i,

    output logic        ram_valid_o,
    input  logic        ram_ready_i,
    output logic [23:0] ram_address_o,  // of a byte of the body, from 0
    output logic [ 7:0] ram_data_o,

    output logic       processor_rst_o,
    output logic       slot_o,
    output logic       failed_o,
    output logic [5:0] causes_o,

    // The verifier always has the command to verify, and its verdict is never taken.
    output logic        core_rst_o,
    output logic        in_valid_o,
    input  logic        in_ready_i,
    output logic [31:0] in_data_o,
    output logic [ 3:0] in_keep_o,
    output logic        in_last_o,
    input  logic        verdict_valid_i,
    input  logic        verdict_data_i,
    input  logic [ 3:0] verdict_reason_i
);
  if (Slots < 1 || Slots > 2 || SlotBytes < 1 || SlotBytes > 2 ** 24) begin : g_bad_slots
    $error("rs_boot: there must be 1 or 2 slots, of 16 MiB at most");
  end

  logic [23:0] offset;
  logic [7:0] read, own_data;
  logic [3:0] part;
  logic rewinds, loads, seeks, read_valid, read_ready, valid, ready, closes, hashed, stored, room;
  logic own_valid, own_closes, malformed, other_set, sealed, high_enough, parser_broken, counter_broken;

  assign hashed = loads || part == rs_boot_pkg::Key || part == rs_boot_pkg::Signature;
  assign stored = part == rs_boot_pkg::Body;
  assign ready = room && (ram_ready_i || !stored);
  assign ram_valid_o = valid && stored && room;

  rs_spi_reader u_reader (
      .clk_i,
      .rst_i(rewinds || seeks),
      .address_i(24'(slot_o ? SecondSlot : FirstSlot) + offset),
      .out_valid_o(read_valid),
      .out_ready_i(read_ready),
      .out_data_o(read),
      .cs_n_o(flash_cs_n_o),
      .sck_o(flash_sck_o),
      .mosi_o(flash_mosi_o),
      .miso_i(flash_miso_i)
  );

  rs_boot_parser #(
      .Set(Set),
      .SlotBytes(SlotBytes)
  ) u_parser (
      .clk_i,
      .rst_i(rewinds),
      .loads_i(loads),
      .seeks_o(seeks),
      .offset_o(offset),
      .in_valid_i(read_valid),
      .in_ready_o(read_ready),
      .in_data_i(read),
      .out_valid_o(valid),
      .out_ready_i(ready),
      .out_data_o(ram_data_o),
      .out_closes_o(closes),
      .part_o(part),
      .count_o(ram_address_o),
      .malformed_o(malformed),
      .other_set_o(other_set),
      .sealed_o(sealed),
      .broken_o(parser_broken)
  );

  rs_boot_counter u_counter (
      .clk_i,
      .rst_i(rewinds),
      .least_i(least_counter_i),
      .valid_i(valid && ready && part == rs_boot_pkg::Counter),
      .place_i(ram_address_o[1:0]),
      .byte_i(ram_data_o),
      .high_enough_o(high_enough),
      .broken_o(counter_broken)
  );

  rs_boot_packer u_packer (
      .clk_i,
      .rst_i(core_rst_o),
      .in_valid_i(own_valid || valid && ready && hashed),
      .in_ready_o(room),
      .in_data_i(own_valid ? own_data : ram_data_o),
      .in_closes_i(own_valid ? own_closes : closes),
      .out_valid_o(in_valid_o),
      .out_ready_i(in_ready_i),
      .out_data_o(in_data_o),
      .out_keep_o(in_keep_o),
      .out_last_o(in_last_o)
  );

  rs_boot_control #(
      .Slots(Slots)
  ) u_control (
      .clk_i,
      .rst_i,
      .begins_o(core_rst_o),
      .rewinds_o(rewinds),
      .loads_o(loads),
      .own_valid_o(own_valid),
      .own_ready_i(room),
      .own_data_o(own_data),
      .own_closes_o(own_closes),
      .parsed_i(part == rs_boot_pkg::Ended),
      .malformed_i(malformed),
      .other_set_i(other_set),
      .sealed_i(sealed),
      .high_enough_i(high_enough),
      .broken_i(parser_broken || counter_broken),
      .verdict_valid_i,
      .verdict_data_i,
      .verdict_reason_i,
      .processor_rst_o,
      .slot_o,
      .failed_o,
      .causes_o
  );
endmodule
