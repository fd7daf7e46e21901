// SPDX-License-Identifier: Apache-2.0
// Holds a request, carries out its operations once it is known to be intact, and answers it.
// The request may hold secrets, so it is wiped before the answer ends.
module rs_link_script (
    input logic clk_i,
    input logic rst_i,

    output logic                              busy_o,
    input  logic                              word_valid_i,
    input  logic [                      31:0] word_i,
    input  logic [rs_link_pkg::FrameBits-1:0] index_i,
    input  logic                              sound_i,

    output logic        access_o,    // held until it is answered
    output logic        write_o,
    output logic [ 9:0] address_o,
    output logic [31:0] data_o,
    input  logic        answered_i,
    input  logic        refused_i,
    input  logic [31:0] data_i,

    input  logic        ready_i,
    output logic        open_o,
    output logic        send_o,
    output logic [31:0] word_o,
    output logic        close_o
);
  typedef enum logic [2:0] {
    Idle,
    Open,
    Fetch,
    Step,
    Access,
    Wipe,
    Close
  } state_e;

  state_e state_q;
  rs_link_pkg::operation_t operation_q;
  logic [rs_link_pkg::FrameBits-1:0] at_q;
  logic [9:0] done_q;
  logic wiping, exhausted, finished;

  assign busy_o = state_q != Idle;
  assign wiping = state_q == Wipe;
  assign exhausted = at_q == index_i;
  assign finished = done_q == operation_q.count || write_o && exhausted;

  assign access_o = state_q == Access;
  assign write_o = operation_q.write;
  assign address_o = operation_q.word;

  assign open_o = state_q == Open && ready_i;
  assign send_o = access_o ? answered_i && !write_o : state_q == Step && ready_i && finished;
  assign word_o = access_o ? data_i : operation_q;
  assign close_o = state_q == Close && ready_i;

  always_ff @(posedge clk_i)
    if (rst_i) state_q <= Idle;
    else
      case (state_q)
        Idle: begin
          at_q <= '0;
          if (sound_i) state_q <= Open;
        end
        Open: if (ready_i) state_q <= Fetch;
        Fetch: begin
          {operation_q, done_q} <= {data_o, 10'd0};
          at_q <= exhausted ? '0 : at_q + 1'b1;
          if (exhausted) state_q <= Wipe;
          else state_q <= Step;
        end
        Step:
        if (ready_i && finished) state_q <= Fetch;
        else if (ready_i) state_q <= Access;
        Access:
        if (answered_i) begin
          done_q <= done_q + 1'b1;
          if (refused_i) operation_q.refused <= 1'b1;
          if (write_o) at_q <= at_q + 1'b1;
          state_q <= Step;
        end
        Wipe: begin
          operation_q <= '0;
          at_q <= at_q + 1'b1;
          if (&at_q) state_q <= Close;
        end
        default: if (ready_i) state_q <= Idle;
      endcase

  rs_ram #(
      .Width(32),
      .AddrBits(rs_link_pkg::FrameBits),
      .Block(1'b1)
  ) u_request (
      .clk_i,
      .write_i(word_valid_i || wiping),
      .write_addr_i(wiping ? at_q : index_i),
      .write_data_i(word_i),  // zero between frames
      .read_i(busy_o && !wiping),
      .read_addr_i(at_q),
      .read_data_o(data_o)
  );
endmodule
