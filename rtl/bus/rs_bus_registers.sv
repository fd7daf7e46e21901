// SPDX-License-Identifier: Apache-2.0
// The register map of registers.rdl. An access that cannot be carried out gets an error, changes
// no register, and sets ERROR.refused. A write without strobes does nothing, wherever it goes.
module rs_bus_registers #(
    parameter int          Scheme       = 15,
    parameter int          N            = 256,
    parameter int          ParameterSet = 256,
    parameter bit          FixedKey     = 1'b0,
    parameter bit          TrustedKeys  = 1'b0,
    parameter logic [31:0] Built        = '0,
    parameter logic [31:0] Algorithms   = '0,
    parameter int          Burst        = 0
) (
    input logic clk_i,
    input logic rst_i,

    input  rs_bus_pkg::access_t        access_i,
    output logic                       error_o,
    output logic                [31:0] data_o,

    output logic                               command_o,          // an accepted write to COMMAND
    output logic [11:0]                        request_o,          // its open, algorithm, dma and code
    output logic [2:0]                         test_request_o,     // its test, passed and failed
    output logic [rs_bus_pkg::Slots-1:0]       address_written_o,
    output logic [rs_bus_pkg::Slots-1:0]       length_written_o,
    input  logic [rs_bus_pkg::Slots-1:0][31:0] addresses_i,
    input  logic [rs_bus_pkg::Slots-1:0][31:0] lengths_i,

    output logic        push_o,
    input  logic        may_push_i,
    output logic        pop_o,
    input  logic        may_pop_i,
    input  logic [31:0] popped_i,

    output logic piece_at_o,    // a write to PIECE_ADDRESS is taken
    output logic piece_o,       // a write to PIECE is taken
    output logic piece_lost_o,  // a write to either is refused
    input  logic paused_i,
    input  logic drops_i,       // the job was aborted, so further words are dropped

    input logic        busy_i,
    input logic        running_i,
    input logic        finishes_i,
    input logic        moves_i,     // the DMA reads or writes a word
    input logic        accepted_i,
    input logic        alarm_i,
    input logic        alarm_rises_i,
    input logic        untested_i,
    input logic        testing_i,
    input logic        failed_i,
    input logic [ 4:0] last_command_i,
    input logic [11:0] room_i,
    input logic [11:0] waiting_i,
    input logic [ 3:0] code_i,
    input logic [ 3:0] reason_i,
    input logic [31:0] least_counter_i,

    output logic irq_o
);
  localparam int Words = rs_register_pkg::Words;
  localparam int Done = rs_register_pkg::IrqPendingDoneBit;
  localparam int Alarm = rs_register_pkg::IrqPendingAlarmBit;
  localparam logic [4:0] FirstAlgorithm = 5'($clog2(Algorithms & -Algorithms));

  logic refused_q, writes, low_byte, starts;
  logic [1:0] irq_enable_q, irq_pending_q, acknowledged;
  logic [4:0] named, code;
  logic [15:0] commands_q;
  logic command_waits, buffers_wait, read_fails, write_fails, unused_rights;
  logic at_piece, at_piece_address, takes_piece, paused, paused_q;
  logic [31:0] cycles_q, progress_q;
  logic [Words-1:0] at;
  logic [rs_bus_pkg::Slots-1:0] at_address, at_length;
  logic [2**$clog2(Words)-1:0][31:0] words;

  for (genvar i = 0; i < Words; i++) begin : g_decode
    assign at[i] = access_i.word == 10'(i);
  end
  assign at_address = {at[rs_register_pkg::MoreAddressWord+:2], at[rs_register_pkg::AddressWord+:4]};
  assign at_length = {at[rs_register_pkg::MoreLengthWord+:2], at[rs_register_pkg::LengthWord+:4]};

  rs_bus_identity #(
      .Scheme(Scheme),
      .N(N),
      .ParameterSet(ParameterSet),
      .FixedKey(FixedKey),
      .TrustedKeys(TrustedKeys),
      .Built(Built),
      .Burst(Burst)
  ) u_identity (
      .parameters_o(words[rs_register_pkg::ParametersWord]),
      .parameter_set_o(words[rs_register_pkg::ParameterSetWord]),
      .commands_o(words[rs_register_pkg::CommandsWord])
  );

  assign words[rs_register_pkg::IdentityWord] = rs_register_pkg::IdentityReset;
  assign words[rs_register_pkg::CommandWord] = '0;
  assign words[rs_register_pkg::StatusWord] = 32'(busy_i) << rs_register_pkg::StatusBusyBit |
      32'(accepted_i) << rs_register_pkg::StatusAcceptedBit |
      32'(alarm_i) << rs_register_pkg::StatusAlarmBit |
      32'(paused) << rs_register_pkg::StatusPausedBit |
      32'(room_i) << rs_register_pkg::StatusRoomBit |
      32'(untested_i) << rs_register_pkg::StatusUntestedBit |
      32'(testing_i) << rs_register_pkg::StatusTestingBit |
      32'(failed_i) << rs_register_pkg::StatusFailedBit |
      32'(waiting_i) << rs_register_pkg::StatusWaitingBit;
  assign words[rs_register_pkg::ErrorWord] = 32'(code_i) << rs_register_pkg::ErrorCodeBit |
      32'(reason_i) << rs_register_pkg::ErrorReasonBit |
      32'(refused_q) << rs_register_pkg::ErrorRefusedBit;
  assign words[rs_register_pkg::CyclesWord] = cycles_q;
  assign words[rs_register_pkg::IrqEnableWord] = 32'(irq_enable_q);
  assign words[rs_register_pkg::IrqPendingWord] = 32'(irq_pending_q);
  assign words[rs_register_pkg::AddressWord+:4] = addresses_i[3:0];
  assign words[rs_register_pkg::LengthWord+:4] = lengths_i[3:0];
  assign words[rs_register_pkg::DataInWord] = '0;
  assign words[rs_register_pkg::DataOutWord] = popped_i;
  assign words[rs_register_pkg::MoreAddressWord+:2] = addresses_i[5:4];
  assign words[rs_register_pkg::MoreLengthWord+:2] = lengths_i[5:4];
  assign words[rs_register_pkg::ProgressWord] = Burst != 0 ? progress_q : '0;
  assign words[rs_register_pkg::HistoryWord] =
      32'(last_command_i) << rs_register_pkg::HistoryCodeBit |
      32'(commands_q) << rs_register_pkg::HistoryCountBit;
  assign words[rs_register_pkg::AlgorithmsWord] = Algorithms;
  assign words[rs_register_pkg::PieceAddressWord] = '0;
  assign words[rs_register_pkg::PieceWord] = '0;
  assign words[rs_register_pkg::LeastCounterWord] = least_counter_i;
  assign words[2**$clog2(Words)-1:Words] = '0;

  // A processor that writes one byte may repeat it in the others.
  assign named = access_i.strobes[1] ? access_i.data[rs_register_pkg::CommandAlgorithmBit+:5] : '0;
  assign code = {
    access_i.data[rs_register_pkg::CommandHighBit], access_i.data[rs_register_pkg::CommandCodeBit+:4]
  };
  assign request_o = {
    access_i.data[rs_register_pkg::CommandOpenBit],
    named == rs_command_pkg::AlgFirst ? FirstAlgorithm : named,
    access_i.data[rs_register_pkg::CommandDmaBit],
    code
  };
  assign test_request_o = !access_i.strobes[1] ? '0 : {
    access_i.data[rs_register_pkg::CommandTestBit],
    access_i.data[rs_register_pkg::CommandPassedBit],
    access_i.data[rs_register_pkg::CommandFailedBit]
  };

  assign unused_rights = ^access_i.rights;
  assign writes = access_i.valid && access_i.write && access_i.strobes != '0;
  assign low_byte = writes && access_i.strobes[0];
  assign command_waits = busy_i && code != 5'(rs_command_pkg::CmdZeroise);
  assign buffers_wait = busy_i && {at_address, at_length} != '0;

  assign paused = paused_i && running_i;
  assign at_piece = at[rs_register_pkg::PieceWord];
  assign at_piece_address = at[rs_register_pkg::PieceAddressWord];
  assign takes_piece = paused_i && &access_i.strobes && (at_piece ?
      Burst != 0 || !access_i.data[rs_register_pkg::PieceDmaBit] : access_i.data[1:0] == '0);
  assign piece_at_o = writes && at_piece_address && takes_piece;
  assign piece_o = writes && at_piece && takes_piece;
  assign piece_lost_o = writes && (at_piece || at_piece_address) && !takes_piece;

  assign read_fails = (at & rs_register_pkg::Readable) == '0 ||
      at[rs_register_pkg::DataOutWord] && !may_pop_i;
  assign write_fails = (at & rs_register_pkg::Writable) == '0 || buffers_wait ||
      at[rs_register_pkg::DataInWord] && !may_push_i && !drops_i ||
      (at_piece || at_piece_address) && !takes_piece && !drops_i ||
      at[rs_register_pkg::CommandWord] && access_i.strobes[0] && command_waits;
  assign error_o = access_i.write ? access_i.strobes != '0 && write_fails : read_fails;
  assign data_o = access_i.write || read_fails ? '0 : words[access_i.word[$clog2(Words)-1:0]];

  assign command_o = low_byte && at[rs_register_pkg::CommandWord] && !command_waits;
  assign starts = command_o && !busy_i;
  assign address_written_o = writes && !busy_i ? at_address : '0;
  assign length_written_o = writes && !busy_i ? at_length : '0;
  assign push_o = writes && at[rs_register_pkg::DataInWord];
  assign pop_o = access_i.valid && !access_i.write && at[rs_register_pkg::DataOutWord];
  assign acknowledged = low_byte && at[rs_register_pkg::IrqPendingWord] ? access_i.data[1:0] : '0;
  assign irq_o = |(irq_enable_q & irq_pending_q);

  always_ff @(posedge clk_i) begin
    if (rst_i || starts) cycles_q <= '0;
    else if (busy_i) cycles_q <= cycles_q + 1'b1;

    if (rst_i || starts) progress_q <= '0;
    else if (moves_i) progress_q <= progress_q + 1'b1;

    if (rst_i) commands_q <= '0;
    else if (command_o) commands_q <= commands_q + 1'b1;

    if (rst_i || command_o) refused_q <= 1'b0;
    else if (access_i.valid && error_o) refused_q <= 1'b1;

    if (rst_i) irq_enable_q <= '0;
    else if (low_byte && at[rs_register_pkg::IrqEnableWord]) irq_enable_q <= access_i.data[1:0];

    paused_q <= paused;
    if (rst_i) irq_pending_q <= '0;
    else begin
      irq_pending_q[Done] <= finishes_i || paused && !paused_q && !piece_o ||
          irq_pending_q[Done] && !acknowledged[Done] && !command_o && !(piece_o && running_i);
      irq_pending_q[Alarm] <= alarm_rises_i || irq_pending_q[Alarm] && !acknowledged[Alarm];
    end
  end
endmodule
