// SPDX-License-Identifier: Apache-2.0
// SampleInBall (FIPS 204, algorithm 29): builds the challenge c from the sponge's bytes, and then sends it.
//
// One index runs through c twice. The first run clears the coefficients, but exchanges each of the
// last tau with one at a drawn place. The second run reads them out.
//
// A second counter must also have seen tau exchanges, so that a flipped bit cannot skip them.
module rs_sample_in_ball (
    input logic clk_i,
    input logic rst_i,

    input logic [5:0] tau_i,  // from the reset on

    input  logic       in_valid_i,
    output logic       in_ready_o,
    input  logic [7:0] in_data_i,

    output logic       ready_o,
    input  logic       beat_i,
    output logic [1:0] coefficient_o  // {negative, non-zero}, three cycles after its beat
);
  typedef enum logic [2:0] {
    Clear,
    Signs,  // the first eight bytes
    Draw,   // read c[byte], unless the byte is over the index
    Move,   // c[index] = c[byte]
    Place,  // c[byte] = the next sign
    Ready
  } state_e;

  state_e state_q;
  logic [7:0] index_q, byte_q, signs, addr;
  logic [6:0] placed_q;  // from 64 - tau
  logic [2:0] sign_q;
  logic [1:0] read, read_q;
  logic byte_valid_q, in_range, uses_byte, next_sign;

  assign ready_o = state_q == Ready && placed_q[6];
  assign in_ready_o = !byte_valid_q || uses_byte;
  assign in_range = byte_q <= index_q;
  assign next_sign = state_q == Place || state_q == Signs && byte_valid_q;
  assign uses_byte = next_sign || state_q == Draw && !in_range;
  assign addr = state_q == Draw || state_q == Place ? byte_q : index_q;

  rs_pipe #(
      .Width(8),
      .Steps(8)
  ) u_signs (
      .clk_i,
      .enable_i(next_sign && (state_q == Signs || &sign_q)),
      .data_i  (byte_q),
      .data_o  (signs)
  );

  rs_ram #(
      .Width(2),
      .AddrBits(8)
  ) u_coefficients (
      .clk_i,
      .write_i(state_q == Clear || state_q == Move || state_q == Place),
      .write_addr_i(addr),
      .write_data_i(state_q == Clear ? 2'b00 : state_q == Move ? read : {signs[sign_q], 1'b1}),
      .read_i(1'b1),
      .read_addr_i(addr),
      .read_data_o(read)
  );

  always_ff @(posedge clk_i) begin
    {coefficient_o, read_q} <= {read_q, read};
    if (in_ready_o) byte_q <= in_data_i;

    if (rst_i) begin
      state_q <= Clear;
      {index_q, sign_q, byte_valid_q} <= '0;
      placed_q <= {1'b0, -tau_i};
    end else begin
      if (in_ready_o) byte_valid_q <= in_valid_i;
      if (state_q == Place) placed_q <= placed_q + 1'b1;
      if (next_sign) sign_q <= sign_q + 1'b1;
      if (state_q == Clear || state_q == Place || beat_i) index_q <= index_q + 1'b1;

      case (state_q)
        Clear: if (index_q == ~8'(tau_i)) state_q <= Signs;
        Signs: if (byte_valid_q && &sign_q) state_q <= Draw;
        Draw: if (byte_valid_q && in_range) state_q <= Move;
        Move: state_q <= Place;
        Place:
        if (&index_q) state_q <= Ready;
        else state_q <= Draw;
        default: ;
      endcase
    end
  end
endmodule
