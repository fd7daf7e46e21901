// SPDX-License-Identifier: Apache-2.0
// Runs one pass over polynomials at a time: transforms, products and sums, modulo either prime.
// The transforms are FIPS 203's algorithms 9 and 10, and FIPS 204's 41 and 42.
//
//   walk -+-> slots ----+-> lanes -+-> slots
//         +-> operand --+          '-> operand
//         '-> twiddles -'
//
// It never stalls, and it is busy until its last result is written. So a pass's controls need no
// pipeline. The inverse transform is a cyclic one on the same butterflies, and a later pass, the twist,
// finishes it by multiplying each coefficient by a constant of its own.
module rs_engine_arithmetic #(
    parameter  int Lanes     = 2,
    localparam int IndexBits = $clog2(256 / Lanes)
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                 kem_i,
    input  logic                 takes_i,
    input  rs_engine_pkg::pass_t pass_i,
    input  logic [6:0]           operand_i,
    output logic                 busy_o,
    output logic                 broken_o,    // while busy
    output logic                 vanishes_o,  // a product ends whose operand looks like zero

    output logic [          6:0] operand_o,
    output logic                 reads_o,
    output logic [IndexBits-1:0] read_index_o,
    input  logic [ Lanes*24-1:0] word_i,
    output logic                 writes_o,       // from a flip-flop
    output logic [IndexBits-1:0] write_index_o,
    output logic [ Lanes*23-1:0] word_o
);
  localparam int Latency = 16;

  rs_engine_pkg::pass_t pass_q;
  logic [1:0][Lanes*23-1:0] read_words, written_words;
  logic [Lanes*23-1:0] twiddles;
  logic [IndexBits-1:0] index, span;
  logic [7:0] layer;
  logic [3:0] operation;
  logic steps, shuffles, first, u_bank, arrives, arrived_q, unused;
  logic transforms_q, by_operand_q, loads_q, ends, operand_read, nonzero_q;

  assign operation = pass_q.operation;
  assign unused = ^pass_q;
  assign reads_o = steps && by_operand_q;
  assign read_index_o = {
    operation == rs_engine_pkg::ByOdd || index[IndexBits-1] && operation != rs_engine_pkg::ByEven,
    index[IndexBits-2:0]
  };
  assign word_o = written_words[0];
  assign ends = arrived_q && !arrives;

  // With c = 0, anyone could sign. A verification multiplies only by NTT(c) and by A, and the two low
  // bits of 64 or more of their coefficients are not all zero.
  assign vanishes_o = ends && operation == rs_engine_pkg::Product && !nonzero_q;

  rs_checked_register #(
      .Width($bits(pass_i) + 7)
  ) u_pass (
      .clk_i,
      .rst_i   (1'b0),
      .enable_i(takes_i),
      .data_i  ({pass_i, operand_i}),
      .data_o  ({pass_q, operand_o}),
      .broken_o
  );

  always_ff @(posedge clk_i) begin
    if (takes_i) begin
      transforms_q <= pass_i.operation <= rs_engine_pkg::Inverse;
      by_operand_q <=
          pass_i.operation >= rs_engine_pkg::Load && pass_i.operation <= rs_engine_pkg::ByOdd;
      loads_q <= pass_i.operation == rs_engine_pkg::Load || pass_i.operation == rs_engine_pkg::Fill;
    end

    // Busy falls two cycles before the last result is written, since the sequencer takes that long to
    // react.
    arrived_q <= arrives;
    busy_o <= !rst_i && (takes_i || busy_o && !ends);
    nonzero_q <= !takes_i && (nonzero_q || operand_read && word_i[1:0] != '0);
  end

  rs_pipe #(.Width(1), .Steps(3)) u_read (.clk_i, .enable_i(1'b1), .data_i(reads_o), .data_o(operand_read));
  rs_cleared_pipe #(.Width(1), .Steps(Latency - 2)) u_flight (
      .clk_i, .rst_i, .enable_i(1'b1), .data_i(steps), .data_o(arrives)
  );
  rs_cleared_pipe #(.Width(1 + IndexBits), .Steps(Latency)) u_result (
      .clk_i,
      .rst_i,
      .enable_i(1'b1),
      .data_i({steps && pass_q.to_operand, index}),
      .data_o({writes_o, write_index_o})
  );

  rs_engine_walk #(
      .Lanes(Lanes)
  ) u_walk (
      .clk_i,
      .rst_i,
      .takes_i,
      .forward_i(pass_i.operation == rs_engine_pkg::Forward),
      .inverse_i(pass_i.operation == rs_engine_pkg::Inverse),
      .kem_i,
      .steps_o(steps),
      .index_o(index),
      .span_o(span),
      .layer_o(layer),
      .shuffles_o(shuffles),
      .first_o(first)
  );

  rs_engine_slots #(
      .Lanes(Lanes),
      .Latency(Latency)
  ) u_slots (
      .clk_i,
      .rst_i,
      .u_i(pass_q.u),
      .v_i(pass_q.v),
      .polarity_i(pass_q.polarity),
      .transforms_i(transforms_q),
      .writes_i(steps && pass_q.to_u),
      .first_i(first),
      .index_i(index),
      .span_i(span),
      .u_bank_o(u_bank),
      .words_o(read_words),
      .words_i(written_words)
  );

  rs_engine_twiddles #(
      .Lanes(Lanes)
  ) u_twiddles (
      .clk_i,
      .kem_i,
      .operation_i(operation),
      .constant_i(pass_q.constant),
      .layer_i(layer),
      .index_i(index),
      .twiddles_o(twiddles)
  );

  rs_engine_lanes #(
      .Lanes(Lanes)
  ) u_lanes (
      .clk_i,
      .rst_i,
      .kem_i,
      .transforms_i(transforms_q),
      .adds_i(pass_q.addend == rs_engine_pkg::AddU),
      .subtracts_i(pass_q.subtracts),
      .loads_i(loads_q),
      .by_operand_i(by_operand_q),
      .u_bank_i(u_bank),
      .unshuffles_i(shuffles && operation[0]),
      .shuffles_i(shuffles && !operation[0]),
      .words_i(read_words),
      .operand_i(word_i),
      .twiddles_i(twiddles),
      .words_o(written_words)
  );
endmodule
