// SPDX-License-Identifier: Apache-2.0
// The polynomials, in two banks with Lanes coefficients in a word, and the wiring that makes
// two words the operands of Lanes butterflies, and their results two words. See rs_mldsa_walk.
module rs_mldsa_store #(
    parameter int Lanes    = 1,
    parameter int AddrBits = 10
) (
    input logic clk_i,

    input logic forward_i,
    input logic inverse_i,

    input  logic                     read_swap_i,
    input  logic [1:0][AddrBits-1:0] read_addr_i,  // a cycle after read_swap_i
    output logic [     Lanes*23-1:0] u_o,          // three cycles after it
    output logic [     Lanes*23-1:0] v_o,

    input logic                     write_i,       // outside a transform, only x is written
    input logic                     write_swap_i,
    input logic [     Lanes*23-1:0] x_i,
    input logic [     Lanes*23-1:0] y_i,
    input logic [1:0][AddrBits-1:0] write_addr_i   // a cycle after the others
);
  localparam int Width = Lanes * 23;

  logic [2:0] read_swap_q;
  logic [2*Width-1:0] read, results;  // the first word in the low half

  always_ff @(posedge clk_i) read_swap_q <= {read_swap_q[1:0], read_swap_i};

  assign read = read_swap_q[2] ? {g_bank[0].word_q, g_bank[1].word_q} :
                                 {g_bank[1].word_q, g_bank[0].word_q};

  // An inverse has u and v exchanged, as its twiddles are minus the forward ones.
  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    assign u_o[23*i+:23] = inverse_i ? read[23*(2*i+1)+:23] : read[23*i+:23];
    assign v_o[23*i+:23] = inverse_i ? read[23*(2*i)+:23] : read[Width+23*i+:23];
  end

  for (genvar i = 0; i < 2 * Lanes; i++) begin : g_result
    logic [22:0] of_forward, of_inverse;

    assign of_forward = i % 2 == 0 ? x_i[23*(i/2)+:23] : y_i[23*(i/2)+:23];
    assign of_inverse = i < Lanes ? x_i[23*(i%Lanes)+:23] : y_i[23*(i%Lanes)+:23];
    assign results[23*i+:23] = forward_i ? of_forward : of_inverse;
  end

  for (genvar bank = 0; bank < 2; bank++) begin : g_bank
    logic write_q, second;
    logic [Width-1:0] result_q, word, word_q;

    assign second = write_swap_i != 1'(bank);

    always_ff @(posedge clk_i) begin
      write_q <= write_i && (!second || forward_i || inverse_i);
      result_q <= second ? results[Width+:Width] : results[0+:Width];
      word_q <= word;
    end

    rs_ram #(
        .Width(Width),
        .AddrBits(AddrBits),
        .Block(1'b1)
    ) u_words (
        .clk_i,
        .write_i(write_q),
        .write_addr_i(write_addr_i[bank]),
        .write_data_i(result_q),
        .read_i(1'b1),
        .read_addr_i(read_addr_i[bank]),
        .read_data_o(word)
    );
  end
endmodule
