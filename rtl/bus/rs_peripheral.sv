// SPDX-License-Identifier: Apache-2.0
// Registers, buffers and control around any scheme core, for any bus. All that it knows of the
// scheme is in its parameters.
//
//   access -> registers -> control ---------------- cmd, status --+
//               DATA_IN -+-> operands -> input buffer ---- in ----+- core
//   dma  ----------------+                                        |
//        <- or DATA_OUT <------------- output buffer <---- out ---+
//
// No access ever waits for the core. The output buffer holds a command's whole results, unless the
// host chooses their length.
module rs_peripheral #(
    // For software to read
    parameter int Scheme       = 15,
    parameter int N            = 256,
    parameter int ParameterSet = 256,
    parameter bit FixedKey     = 1'b0,
    parameter bit TrustedKeys  = 1'b0,
    parameter bit SelfTests    = 1'b0,  // the driver has some for this core

    parameter int Width      = 32,  // of the core's in and out
    parameter int Burst      = 0,   // the DMA's longest burst; 0 if there is no DMA
    parameter int InBits     = 8,   // the buffers hold 2**InBits and 2**OutBits words
    parameter int OutBits    = 8,   // 0 if no command has a result
    parameter int LengthBits = 0,   // of a result's length, where the host chooses that

    // A row for each command of each algorithm, as rs_bus_pkg::row_t.
    parameter int                                  Rows  = 1,
    parameter logic [Rows*rs_bus_pkg::RowBits-1:0] Table = '0
) (
    input logic clk_i,
    input logic rst_i,

    input  rs_bus_pkg::access_t      access_i,
    output rs_bus_pkg::answer_t      answer_o,
    output logic                     hold_o,    // no access may begin, for a few cycles at most
    output rs_bus_pkg::dma_request_t dma_o,
    input  rs_bus_pkg::dma_reply_t   dma_i,
    output logic                     irq_o,
    output logic                     alarm_o,   // from alarm_i until reset

    input logic [31:0] least_counter_i,  // for software to read

    input  logic             alarm_i,         // of the core's random unit
    input  logic             failed_i,        // that unit's own self-test, or the core's alarm over a fault
    output logic             testing_o,       // the core must draw zeros
    output logic             core_rst_o,
    output logic             cmd_valid_o,
    input  logic             cmd_ready_i,
    output logic [      4:0] cmd_data_o,
    output logic [      4:0] cmd_algorithm_o,
    output logic [     31:0] cmd_length_o,
    output logic             in_valid_o,
    input  logic             in_ready_i,
    output logic [Width-1:0] in_data_o,
    output logic [      3:0] in_keep_o,
    output logic             in_last_o,
    input  logic             out_valid_i,
    output logic             out_ready_o,
    input  logic [Width-1:0] out_data_i,
    input  logic             status_valid_i,  // always taken
    input  logic [      3:0] status_i,        // an error code
    input  logic [      3:0] reason_i
);
  if (InBits < 1 || InBits > 11 || OutBits < 0 || OutBits > 11) begin : g_bad_buffers
    $error("rs_peripheral: InBits must be from 1 to 11, and OutBits from 0 to 11");
  end

  localparam int Slots = rs_bus_pkg::Slots, RowBits = rs_bus_pkg::RowBits;
  localparam int BuiltBit = RowBits - 18, CodeBit = RowBits - 16, AlgorithmBit = RowBits - 8;

  // The first four slots are always there. The others cost nothing unless a command uses them.
  function automatic logic [Slots-1:0] present_slots();
    present_slots = Slots'(4'b1111);
    for (int row = 0; row < Rows; row++)
      for (int slot = 0; slot < Slots; slot++)
        if (Table[RowBits*row+rs_bus_pkg::BufferBits*slot+:rs_bus_pkg::BufferBits] != '0)
          present_slots = present_slots | Slots'(1) << slot;
  endfunction

  // Whether any operand may have any length, and so might come in pieces.
  function automatic logic has_free_length();
    has_free_length = 1'b0;
    for (int row = 0; row < Rows; row++)
      for (int slot = 0; slot < rs_bus_pkg::SecondResult; slot++)
        if (slot != rs_bus_pkg::FirstResult &&
            Table[RowBits*row+rs_bus_pkg::BufferBits*(slot+1)-2+:2] == 2'b01)
          has_free_length = 1'b1;
  endfunction

  // A bit for each value that this field has among the rows that are built.
  function automatic logic [31:0] built(int field);
    built = '0;
    for (int row = 0; row < Rows; row++)
      built = built | 32'(Table[RowBits*row+BuiltBit]) << Table[RowBits*row+field+:5];
  endfunction

  localparam logic [31:0] Built = built(CodeBit);
  localparam int ResultBits = LengthBits > 14 ? LengthBits : 14;
  localparam logic [Slots-1:0] Present = present_slots();
  localparam int Operands = Present[rs_bus_pkg::FourthOperand] ? 4 : 3;
  localparam bit Dma = Burst != 0, Pieces = has_free_length();
  localparam int WipeCycles = 2 ** ((InBits > OutBits ? InBits : OutBits) + 1) *
      (Width < 32 ? 32 / Width : 1);

  logic command, dma, checking, starts, running, moving, wiping, flush, busy, finishes, accepted;
  logic [3:0] refusal, fault, error, reason;
  logic [Slots-1:0][31:0] addresses, lengths;
  logic [Slots-1:0] used, address_written, length_written;
  logic [2:0] beat_bytes, whole_bytes;
  logic push, may_push, drops, pop, wanted, settling, arrives, beat_valid, beat_ready, beat_last;
  logic result_valid, leaves, delivered, access_error, starves, alarm_rises;
  logic [31:0] result, access_data, beat_data, whole_data;
  logic [29:0] read_address, read_further, write_address;
  logic [11:0] room, waiting;
  logic [ResultBits-3:0] write_further;
  logic [1:0][31:0] result_bytes;
  logic [11:0] request;
  logic [3:0] write_strobes;
  logic [1:0] rights;
  logic [2:0] test_request;
  logic draws, judges, unused_bytes, untested, failed, fails, test_refuses, lacks_entropy;
  logic open, piece_at, piece, piece_lost, paused, at_last, between, reads_dma, whole_valid, whole_last;

  assign cmd_length_o = result_bytes[0];
  assign unused_bytes = ^result_bytes[1];
  assign hold_o = checking || settling;
  assign answer_o = {access_error, access_data};
  assign dma_o = {
    rights,
    {moving && reads_dma && running && wanted, read_address, read_further, room},
    {moving && dma && !delivered, write_address, 30'(write_further), waiting},
    result_valid,
    write_strobes,
    result
  };

  assign may_push = !reads_dma && wanted && beat_ready &&
      (access_i.strobes | 4'b1111 << beat_bytes) == 4'b1111;
  assign arrives = push && may_push || dma_i.read_valid && running;
  assign beat_data = reads_dma ? dma_i.read_data : access_i.data;
  assign leaves = result_valid && dma_i.write_ready;

  // These errors can end a job while its host is still writing words that it was told would
  // fit. Those words are dropped without a bus error.
  assign drops = error == rs_command_pkg::ErrNoEntropy || error == rs_command_pkg::ErrInterrupted ||
      SelfTests && error == rs_command_pkg::ErrSelfTest;

  // The core forgets its alarm whenever a job is abandoned, so it is kept here. The core's reset
  // also lags rst_i by a cycle, in which its alarm is still that from before.
  assign alarm_rises = alarm_i && !alarm_o && (busy || !core_rst_o);
  always_ff @(posedge clk_i) alarm_o <= !rst_i && (alarm_o || alarm_rises);

  assign lacks_entropy = alarm_o && !testing_o;
  assign starves = lacks_entropy && running && draws;
  assign fails = failed_i && running;
  assign fault = fails ? rs_command_pkg::ErrSelfTest :
      starves ? rs_command_pkg::ErrNoEntropy :
      dma_i.read_failed ? rs_command_pkg::ErrReadFailed :
      dma_i.write_failed ? rs_command_pkg::ErrWriteFailed :
      running && (push && !may_push && !reads_dma || piece_lost) ? rs_command_pkg::ErrWordLost :
      rs_command_pkg::ErrNone;

  rs_bus_registers #(
      .Scheme(Scheme),
      .N(N),
      .ParameterSet(ParameterSet),
      .FixedKey(FixedKey),
      .TrustedKeys(TrustedKeys),
      .Built(Built),
      .Algorithms(built(AlgorithmBit)),
      .Burst(Burst)
  ) u_registers (
      .clk_i,
      .rst_i,
      .access_i,
      .error_o(access_error),
      .data_o(access_data),
      .command_o(command),
      .request_o(request),
      .test_request_o(test_request),
      .address_written_o(address_written),
      .length_written_o(length_written),
      .addresses_i(addresses),
      .lengths_i(lengths),
      .push_o(push),
      .may_push_i(may_push),
      .pop_o(pop),
      .may_pop_i(result_valid && !dma),
      .popped_i(result),
      .piece_at_o(piece_at),
      .piece_o(piece),
      .piece_lost_o(piece_lost),
      .paused_i(paused),
      .drops_i(drops),
      .busy_i(busy),
      .running_i(running),
      .finishes_i(finishes),
      .moves_i(dma_i.read_valid || leaves),
      .accepted_i(accepted),
      .alarm_i(alarm_o),
      .alarm_rises_i(alarm_rises),
      .untested_i(untested),
      .testing_i(testing_o),
      .failed_i(failed),
      .last_command_i(cmd_data_o),
      .room_i(wanted && !reads_dma ? room : 12'd0),
      .waiting_i(waiting),
      .code_i(error),
      .reason_i(reason),
      .least_counter_i,
      .irq_o
  );

  if (SelfTests) begin : g_self_tests
    rs_bus_self_test u_self_test (
        .clk_i,
        .rst_i,
        .command_i(command),
        .zeroises_i(request[4:0] == 5'(rs_command_pkg::CmdZeroise)),
        .test_i(test_request[2]),
        .passed_i(test_request[1]),
        .failed_i(test_request[0]),
        .core_failed_i(fails),
        .untested_o(untested),
        .testing_o,
        .failed_o(failed),
        .refuses_o(test_refuses)
    );
  end else begin : g_no_self_tests
    logic unused;
    assign unused = ^test_request;
    assign {untested, testing_o, failed, test_refuses} = '0;
  end

  rs_bus_slots #(
      .Present(Present),
      .Dma(Dma)
  ) u_slots (
      .clk_i,
      .rst_i,
      .access_i,
      .address_written_i(address_written),
      .length_written_i(length_written),
      .addresses_o(addresses),
      .lengths_o(lengths),
      .command_i(command && !busy),
      .piece_i(piece_at || piece),
      .checking_i(checking),
      .used_i(used),
      .rights_o(rights)
  );

  rs_bus_command #(
      .Rows(Rows),
      .LengthBits(LengthBits),
      .Dma(Dma),
      .Table(Table)
  ) u_command (
      .algorithm_i(cmd_algorithm_o),
      .code_i(cmd_data_o),
      .dma_i(dma),
      .open_i(open),
      .alarm_i(lacks_entropy),
      .addresses_i(addresses),
      .lengths_i(lengths),
      .used_o(used),
      .result_bytes_o(result_bytes),
      .draws_o(draws),
      .judges_o(judges),
      .refusal_o(refusal)
  );

  rs_bus_control #(
      .CoreWipes(Built[5'(rs_command_pkg::CmdZeroise)]),
      .WipeCycles(WipeCycles)
  ) u_control (
      .clk_i,
      .rst_i,
      .command_i(command),
      .request_i(request),
      .open_o(open),
      .algorithm_o(cmd_algorithm_o),
      .dma_o(dma),
      .code_o(cmd_data_o),
      .judges_i(judges),
      .refusal_i(test_refuses ? rs_command_pkg::ErrSelfTest : refusal),
      .fault_i(fault),
      .dma_idle_i(dma_i.idle || !Dma),
      .delivered_i(delivered),
      .checking_o(checking),
      .starts_o(starts),
      .running_o(running),
      .moving_o(moving),
      .wiping_o(wiping),
      .flush_o(flush),
      .core_rst_o,
      .cmd_valid_o,
      .cmd_ready_i,
      .status_valid_i,
      .status_i,
      .reason_i,
      .busy_o(busy),
      .finishes_o(finishes),
      .accepted_o(accepted),
      .error_o(error),
      .reason_o(reason)
  );

  rs_bus_operands #(
      .Operands(Operands)
  ) u_operands (
      .clk_i,
      .rst_i(flush),
      .start_i(starts && !rst_i),
      .operands_i(Operands'({used[rs_bus_pkg::FourthOperand], used[2:0]})),
      .addresses_i((32 * Operands)'({addresses[rs_bus_pkg::FourthOperand], addresses[2:0]})),
      .lengths_i((32 * Operands)'({lengths[rs_bus_pkg::FourthOperand], lengths[2:0]})),
      .piece_at_i(piece_at),
      .piece_i(piece),
      .written_i(access_i.data),
      .at_last_o(at_last),
      .between_o(between),
      .wanted_o(wanted),
      .settling_o(settling),
      .address_o(read_address),
      .further_o(read_further),
      .word_i(arrives),
      .beat_valid_o(beat_valid),
      .beat_ready_i(beat_ready),
      .beat_bytes_o(beat_bytes),
      .beat_last_o(beat_last)
  );

  if (Pieces) begin : g_pieces
    rs_bus_pieces u_pieces (
        .clk_i,
        .flush_i(flush),
        .wiping_i(wiping),
        .opens_i(starts && open && !rst_i),
        .at_last_i(at_last),
        .between_i(between),
        .paused_o(paused),
        .announced_i(piece),
        .is_last_i(access_i.data[rs_register_pkg::PieceLastBit]),
        .by_dma_i(access_i.data[rs_register_pkg::PieceDmaBit] && Dma),
        .job_dma_i(dma),
        .reads_dma_o(reads_dma),
        .valid_i(beat_valid),
        .data_i(beat_data),
        .bytes_i(beat_bytes),
        .last_i(beat_last),
        .valid_o(whole_valid),
        .ready_i(beat_ready),
        .data_o(whole_data),
        .bytes_o(whole_bytes),
        .last_o(whole_last)
    );
  end else begin : g_no_pieces
    logic unused;
    assign unused = ^{at_last, between};
    assign {paused, reads_dma} = {1'b0, dma};
    assign {whole_valid, whole_data, whole_bytes, whole_last} =
        {beat_valid, beat_data, beat_bytes, beat_last};
  end

  rs_bus_input #(
      .Width(Width),
      .AddrBits(InBits)
  ) u_input (
      .clk_i,
      .flush_i(flush),
      .running_i(running),
      .wiping_i(wiping),
      .beat_valid_i(whole_valid),
      .beat_ready_o(beat_ready),
      .beat_data_i(whole_data),
      .beat_bytes_i(whole_bytes),
      .beat_last_i(whole_last),
      .room_o(room),
      .in_valid_o,
      .in_ready_i,
      .in_data_o,
      .in_keep_o,
      .in_last_o
  );

  if (OutBits == 0) begin : g_no_results
    logic unused;
    assign unused = ^{out_valid_i, out_data_i, pop};
    assign {out_ready_o, result_valid, result, waiting, write_address, write_strobes, write_further} = '0;
    assign delivered = 1'b1;
  end else begin : g_results
    rs_bus_results #(
        .Two(Present[rs_bus_pkg::SecondResult]),
        .Bits(ResultBits)
    ) u_results (
        .clk_i,
        .start_i(checking),
        .addresses_i({
          addresses[rs_bus_pkg::SecondResult][31:2], addresses[rs_bus_pkg::FirstResult][31:2]
        }),
        .bytes_i({result_bytes[1][ResultBits-1:0], result_bytes[0][ResultBits-1:0]}),
        .word_i(leaves),
        .address_o(write_address),
        .strobes_o(write_strobes),
        .further_o(write_further),
        .delivered_o(delivered)
    );

    rs_bus_output #(
        .Width(Width),
        .AddrBits(OutBits)
    ) u_output (
        .clk_i,
        .flush_i(flush),
        .wiping_i(wiping),
        .out_valid_i,
        .out_ready_o,
        .out_data_i,
        .word_valid_o(result_valid),
        .word_ready_i(dma ? dma_i.write_ready : pop),
        .word_data_o(result),
        .waiting_o(waiting)
    );
  end
endmodule
