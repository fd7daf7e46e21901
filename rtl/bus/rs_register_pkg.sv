// SPDX-License-Identifier: Apache-2.0
// The registers' offsets and fields. `make tables` writes this file from registers.rdl.
package rs_register_pkg;
  // verilator lint_off UNUSEDPARAM
  localparam int Words = 30;
  localparam logic [Words-1:0] Readable = 30'b100111111111101111111111111111;
  localparam logic [Words-1:0] Writable = 30'b011000111100011111111111000100;

  localparam int IdentityWord = 0;
  localparam logic [31:0] IdentityReset = 32'h1 | 32'h52534d00;
  localparam int IdentityVersionBit = 0;
  localparam int IdentityMagicBit = 8;

  localparam int ParametersWord = 1;
  localparam logic [31:0] ParametersReset = 32'h4000 | 32'h8000;
  localparam int ParametersSchemeBit = 0;
  localparam int ParametersLog2NBit = 4;
  localparam int ParametersKeygenBit = 8;
  localparam int ParametersEncryptBit = 9;
  localparam int ParametersDecryptBit = 10;
  localparam int ParametersExportKeyBit = 11;
  localparam int ParametersFixedKeyBit = 12;
  localparam int ParametersDmaBit = 13;
  localparam int ParametersExtendedBit = 14;
  localparam int ParametersHistoryBit = 15;
  localparam int ParametersLog2BurstBit = 16;
  localparam int ParametersTrustedKeysBit = 20;

  localparam int CommandWord = 2;
  localparam int CommandCodeBit = 0;
  localparam int CommandDmaBit = 4;
  localparam int CommandHighBit = 5;
  localparam int CommandOpenBit = 6;
  localparam int CommandAlgorithmBit = 8;
  localparam int CommandTestBit = 13;
  localparam int CommandPassedBit = 14;
  localparam int CommandFailedBit = 15;

  localparam int StatusWord = 3;
  localparam int StatusBusyBit = 0;
  localparam int StatusAcceptedBit = 1;
  localparam int StatusAlarmBit = 2;
  localparam int StatusPausedBit = 3;
  localparam int StatusRoomBit = 4;
  localparam int StatusUntestedBit = 16;
  localparam int StatusTestingBit = 17;
  localparam int StatusFailedBit = 18;
  localparam int StatusWaitingBit = 20;

  localparam int ErrorWord = 4;
  localparam int ErrorCodeBit = 0;
  localparam int ErrorReasonBit = 4;
  localparam int ErrorRefusedBit = 8;

  localparam int CyclesWord = 5;

  localparam int IrqEnableWord = 6;
  localparam int IrqEnableDoneBit = 0;
  localparam int IrqEnableAlarmBit = 1;

  localparam int IrqPendingWord = 7;
  localparam int IrqPendingDoneBit = 0;
  localparam int IrqPendingAlarmBit = 1;

  localparam int AddressWord = 8;

  localparam int LengthWord = 12;

  localparam int DataInWord = 16;

  localparam int DataOutWord = 17;

  localparam int ParameterSetWord = 18;

  localparam int CommandsWord = 19;
  localparam int CommandsBuiltBit = 0;
  localparam int CommandsHighBit = 16;

  localparam int MoreAddressWord = 20;

  localparam int MoreLengthWord = 22;

  localparam int ProgressWord = 24;

  localparam int HistoryWord = 25;
  localparam int HistoryCodeBit = 0;
  localparam int HistoryCountBit = 16;

  localparam int AlgorithmsWord = 26;

  localparam int PieceAddressWord = 27;

  localparam int PieceWord = 28;
  localparam int PieceBytesBit = 0;
  localparam int PieceDmaBit = 30;
  localparam int PieceLastBit = 31;

  localparam int LeastCounterWord = 29;
  // verilator lint_on UNUSEDPARAM
endpackage
