// SPDX-License-Identifier: Apache-2.0
// The twin of rs_sponge_state for a chip without shift registers in its LUTs. The state is in block
// RAM, and a round takes 104 cycles whatever Slices is.
// The permutation is FIPS 202's algorithm 7.
//
//          .-> exchange, with the user ----------------------.
//   state -+                                                 +-> state
//          '-> fetch: theta, rho, pi -> mix: chi, iota ------'
//                ^------- parities -------'
//
// A lane is four words of 16 bits, and word j has the bits j, j + 4, j + 8 and so on. Thus a word of
// a rotated lane is one whole word of the lane, rotated.
//
// A block takes 26 passes. Each reads one half of the RAM and writes the other: the exchange, a copy
// that only finds the parities, and the rounds. No address or cycle depends on the data.
module rs_sponge_state_in_ram #(
    parameter int Slices = 16
) (
    input logic clk_i,

    input logic       start_i,
    input logic [1:0] ring_i,
    input logic       short_i,  // unused: a short message takes no fewer cycles here

    input  logic              step_i,
    output logic              ready_o,
    input  logic [Slices-1:0] data_i,
    input  logic              closes_i,
    output logic [Slices-1:0] data_o,
    output logic              block_ends_o
);
  localparam int FirstRound = 2;
  localparam int LastPass = FirstRound + rs_keccak_pkg::Rounds - 1;

  logic [4:0] pass_q;
  logic [6:0] round_bits, exchange_from, exchange_to, fetch_from, mix_to;
  logic [15:0] stored, exchanged, fetched, mixed, parity;
  logic [2:0] column;
  logic exchanging_q, in_round_q, exchange_reads, exchange_writes, exchange_ends, fetched_valid;
  logic mix_writes, mix_ends, last_pass, unused_short;

  assign unused_short = short_i;
  assign last_pass = pass_q == 5'(LastPass);

  always_ff @(posedge clk_i)
    if (start_i || mix_ends && last_pass) {pass_q, exchanging_q, in_round_q} <= {5'd0, 2'b10};
    else if (exchange_ends || mix_ends)
      {pass_q, exchanging_q, in_round_q} <= {pass_q + 1'b1, 1'b0, !exchanging_q};

  rs_ram #(
      .Width(16),
      .AddrBits(8),
      .Block(1'b1)
  ) u_words (
      .clk_i,
      .write_i(exchange_writes || mix_writes),
      .write_addr_i({!pass_q[0], exchanging_q ? exchange_to : mix_to}),
      .write_data_i(exchanging_q ? exchanged : mixed),
      .read_i(exchange_reads || !exchanging_q),
      .read_addr_i({pass_q[0], exchanging_q ? exchange_from : fetch_from}),
      .read_data_o(stored)
  );

  rs_sponge_exchange #(
      .Slices(Slices)
  ) u_exchange (
      .clk_i,
      .start_i,
      .ring_i,
      .active_i(exchanging_q),
      .ends_o(exchange_ends),
      .step_i,
      .ready_o,
      .data_i(data_i ^ Slices'(closes_i) << (Slices - 1)),
      .data_o,
      .block_ends_o,
      .reads_o(exchange_reads),
      .read_addr_o(exchange_from),
      .stored_i(stored),
      .writes_o(exchange_writes),
      .write_addr_o(exchange_to),
      .word_o(exchanged)
  );

  rs_sponge_fetch u_fetch (
      .clk_i,
      .rst_i(start_i),
      .begins_i(exchange_ends || mix_ends && !last_pass),
      .in_round_i(in_round_q),
      .half_i(pass_q[0]),
      .read_addr_o(fetch_from),
      .stored_i(stored),
      .parity_valid_i(mix_writes),
      .parity_column_i(column),
      .parity_word_i(mix_to[1:0]),
      .parity_i(parity),
      .valid_o(fetched_valid),
      .word_o(fetched)
  );

  rs_sponge_mix u_mix (
      .clk_i,
      .rst_i(start_i),
      .in_round_i(in_round_q),
      .round_bits_i(round_bits),
      .valid_i(fetched_valid),
      .word_i(fetched),
      .writes_o(mix_writes),
      .write_addr_o(mix_to),
      .word_o(mixed),
      .column_o(column),
      .parity_o(parity),
      .ends_o(mix_ends)
  );

  rs_rom #(
      .Width(7),
      .AddrBits(5),
      .Words(rs_keccak_pkg::round_table(FirstRound, 1))
  ) u_round_constants (
      .addr_i(pass_q),
      .data_o(round_bits)
  );
endmodule
