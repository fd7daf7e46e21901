// SPDX-License-Identifier: Apache-2.0
// Accepts a command, leads it through its phases, and reports. A refused one is reported at once.
//
//   KEYGEN      DrawSeed -+-> Generate -> GiveEk -------------------------------+-> WipeScratch
//   LOAD_SEED   TakeSeed -'                                                     |
//   ENCAPS      DrawMessage -> TakeEk -> Encrypt -> GiveCiphertext -+           |
//   DECAPS      Decrypt ---------------> Encrypt -------------------+-> GiveSharedKey
//   LOAD_KEY    TakeDk, and WipeKey if it is bad -------------------------------+
//   EXPORT_KEY  GiveDk ---------------------------------------------------------+
//   ZEROISE     WipeKey --------------------------------------------------------'
module rs_mlkem_control #(
    parameter bit ExportKey = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       cmd_valid_i,
    output logic       cmd_ready_o,
    input  logic [3:0] cmd_data_i,

    output logic       status_valid_o,
    input  logic       status_ready_i,
    output logic [3:0] status_data_o,

    output logic       begins_o,  // in the first cycle of phase_o
    output logic [3:0] phase_o,
    output logic       encaps_o,
    input  logic       busy_i,

    input logic out_of_range_i,
    input logic differs_i        // secret, except while a key is loaded
);
  typedef enum logic [2:0] {Idle, Begin, Run, Choose, Report} state_e;

  state_e state_q;
  logic [3:0] first, next;
  logic [1:0] refusal, refusal_q;
  logic has_key_q, wrong_hash_q, out_of_range_q, bad_key;

  assign cmd_ready_o = state_q == Idle;
  assign begins_o = state_q == Begin;
  assign status_valid_o = state_q == Report;
  assign bad_key = wrong_hash_q || out_of_range_q;
  assign status_data_o = bad_key ? rs_mlkem_pkg::StatusBadKey : 4'(refusal_q);

  always_comb begin
    first   = rs_mlkem_pkg::WipeKey;
    refusal = rs_mlkem_pkg::StatusOk;
    case (cmd_data_i)
      rs_mlkem_pkg::CmdKeygen: first = rs_mlkem_pkg::DrawSeed;
      rs_mlkem_pkg::CmdLoadSeed: first = rs_mlkem_pkg::TakeSeed;
      rs_mlkem_pkg::CmdLoadKey: first = rs_mlkem_pkg::TakeDk;
      rs_mlkem_pkg::CmdEncaps: first = rs_mlkem_pkg::DrawMessage;
      rs_mlkem_pkg::CmdDecaps: begin
        first = rs_mlkem_pkg::Decrypt;
        if (!has_key_q) refusal = rs_mlkem_pkg::StatusNoKey;
      end
      rs_mlkem_pkg::CmdExportKey: begin
        first = rs_mlkem_pkg::GiveDk;
        if (!ExportKey) refusal = rs_mlkem_pkg::StatusLeftOut;
        else if (!has_key_q) refusal = rs_mlkem_pkg::StatusNoKey;
      end
      rs_mlkem_pkg::CmdZeroise: ;
      default: refusal = rs_mlkem_pkg::StatusUnknown;
    endcase
  end

  always_comb
    case (phase_o)
      rs_mlkem_pkg::DrawSeed, rs_mlkem_pkg::TakeSeed: next = rs_mlkem_pkg::Generate;
      rs_mlkem_pkg::Generate: next = rs_mlkem_pkg::GiveEk;
      rs_mlkem_pkg::TakeDk: next = bad_key ? rs_mlkem_pkg::WipeKey : rs_mlkem_pkg::WipeScratch;
      rs_mlkem_pkg::DrawMessage: next = rs_mlkem_pkg::TakeEk;
      rs_mlkem_pkg::TakeEk: next = bad_key ? rs_mlkem_pkg::WipeScratch : rs_mlkem_pkg::Encrypt;
      rs_mlkem_pkg::Decrypt: next = rs_mlkem_pkg::Encrypt;
      rs_mlkem_pkg::Encrypt:
      next = encaps_o ? rs_mlkem_pkg::GiveCiphertext : rs_mlkem_pkg::GiveSharedKey;
      rs_mlkem_pkg::GiveCiphertext: next = rs_mlkem_pkg::GiveSharedKey;
      default: next = rs_mlkem_pkg::WipeScratch;
    endcase

  always_ff @(posedge clk_i)
    if (rst_i) state_q <= Idle;
    else
      case (state_q)
        Idle:
        if (cmd_valid_i && refusal == rs_mlkem_pkg::StatusOk) state_q <= Begin;
        else if (cmd_valid_i) state_q <= Report;
        Begin: state_q <= Run;
        Run: if (!busy_i) state_q <= Choose;
        Choose:
        if (phase_o == rs_mlkem_pkg::WipeScratch) state_q <= Report;
        else state_q <= Begin;
        default: if (status_ready_i) state_q <= Idle;
      endcase

  always_ff @(posedge clk_i) begin
    if (state_q == Idle && cmd_valid_i) begin
      {phase_o, refusal_q} <= {first, refusal};
      encaps_o <= cmd_data_i == rs_mlkem_pkg::CmdEncaps;
    end else if (state_q == Choose) phase_o <= next;

    if (state_q == Idle) {wrong_hash_q, out_of_range_q} <= '0;
    else if (state_q == Run) begin
      if (phase_o == rs_mlkem_pkg::TakeDk) wrong_hash_q <= differs_i;
      if (out_of_range_i) out_of_range_q <= 1'b1;
    end

    if (rst_i || begins_o && phase_o == rs_mlkem_pkg::WipeKey) has_key_q <= 1'b0;
    else if (begins_o && (phase_o == rs_mlkem_pkg::Generate || phase_o == rs_mlkem_pkg::TakeDk))
      has_key_q <= 1'b1;
  end
endmodule
