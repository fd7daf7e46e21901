// SPDX-License-Identifier: Apache-2.0
// Keeps the key and the signature as they came, cuts them into fields, and checks the norm of z.
// These are pkDecode and sigDecode (FIPS 204, algorithms 23 and 27).
//
//   words -> RAM -> this word and the one before -> shift -> field
//
// The pointer is at the field's last two bits. So a field of t1 or a byte of the hints comes out
// in the top bits of one of z's width.
module rs_mldsa_fields #(
    parameter  int Set      = 65,
    localparam int ZBits    = rs_mldsa_pkg::z_bits(Set),
    localparam int AddrBits = rs_mldsa_pkg::stored_bits(Set)
) (
    input logic clk_i,
    input logic rst_i,

    input logic                write_i,
    input logic [AddrBits-1:0] write_addr_i,  // the words below it are complete
    input logic [        31:0] write_data_i,
    input logic                all_stored_i,

    input rs_mldsa_pkg::instruction_t instruction_i,
    input logic                       running_i,

    output logic             ready_o,
    input  logic             beat_i,
    output logic             valid_o,  // three cycles after a beat
    output logic [ZBits-1:0] field_o,

    output logic too_large_o,
    output logic clean_o
);
  localparam int T1Bits = rs_mldsa_pkg::T1Bits;
  localparam int Beta = rs_mldsa_pkg::beta(Set);

  // Bit i: a field whose low byte is i, and whose other bits are all `top`, is out of range.
  function automatic logic [255:0] beyond(bit top);
    for (int i = 0; i < 256; i++) beyond[i] = top ? 256 - i <= Beta : i <= Beta;
  endfunction

  localparam logic [255:0] TooPositive = beyond(1'b0), TooNegative = beyond(1'b1);

  logic [AddrBits+3:0] pointer_q;  // counts pairs of bits
  logic [4:0] read_place_q, place_q;
  logic [3:0] pairs;
  logic [1:0] beats_q;
  logic [31:0] word, word_q;
  logic [ZBits-3:0] before_q;
  logic [ZBits+29:0] window;
  logic [ZBits-1:0] field;
  logic unused;
  (* keep *) logic [ZBits+5:0] coarse;

  assign unused = ^instruction_i;
  assign pairs = 4'(instruction_i.load_z ? ZBits / 2 : instruction_i.load_t1 ? T1Bits / 2 : 4);
  assign ready_o = all_stored_i || pointer_q[4+:AddrBits] < write_addr_i;

  rs_ram #(
      .Width(32),
      .AddrBits(AddrBits),
      .Block(1'b1)
  ) u_words (
      .clk_i,
      .write_i,
      .write_addr_i,
      .write_data_i,
      .read_i(1'b1),
      .read_addr_i(pointer_q[4+:AddrBits]),
      .read_data_o(word)
  );

  // Two choices of four, each of which fills a LUT6.
  assign window = {word_q, before_q};
  assign coarse = place_q[3] ? (place_q[2] ? window[24+:ZBits+6] : window[16+:ZBits+6]) :
                               (place_q[2] ? window[8+:ZBits+6] : window[0+:ZBits+6]);
  assign field = place_q[1] ? (place_q[0] ? coarse[6+:ZBits] : coarse[4+:ZBits]) :
                              (place_q[0] ? coarse[2+:ZBits] : coarse[0+:ZBits]);

  always_ff @(posedge clk_i) begin
    if (!running_i) pointer_q <= {AddrBits'(instruction_i.start), pairs - 1'b1};
    else if (beat_i) pointer_q <= pointer_q + (AddrBits + 4)'(pairs);

    {valid_o, beats_q} <= running_i ? {beats_q, beat_i} : '0;
    read_place_q <= pointer_q[4:0];
    if (beats_q[0]) {word_q, place_q} <= {word, read_place_q};
    if (beats_q[0] && read_place_q[4] != place_q[4]) before_q <= word_q[31-:ZBits-2];

    field_o[ZBits-1-:T1Bits]  <= field[ZBits-1-:T1Bits];
    field_o[ZBits-T1Bits-1:0] <= instruction_i.load_z ? field[ZBits-T1Bits-1:0] : '0;
  end

  // A field holds gamma1 - z, and |z| must be under gamma1 - beta. The arithmetic loads z from these
  // very registers, so a flipped bit that hides a coefficient here also changes it there.
  rs_finding u_norm (
      .clk_i,
      .rst_i,
      .finds_i(valid_o && instruction_i.load_z && (field_o[ZBits-1:8] == '0 && TooPositive[field_o[7:0]] ||
          field_o[ZBits-1:8] == '1 && TooNegative[field_o[7:0]])),
      .found_o(too_large_o),
      .clean_o
  );
endmodule
