// SPDX-License-Identifier: Apache-2.0
// Says which command a code stands for, among those that a core is built with, and the status that
// it will end with.
module rs_command_decoder #(
    parameter bit Keygen    = 1'b1,
    parameter bit Encrypt   = 1'b1,
    parameter bit Decrypt   = 1'b1,
    parameter bit ExportKey = 1'b0
) (
    input logic [3:0] code_i,
    input logic       has_key_i,

    output rs_command_pkg::command_t       command_o,
    output logic                           refused_o,
    output logic                     [1:0] status_o
);
  if (!Keygen && !Encrypt && !Decrypt) begin : g_no_operation
    $error("rs_command_decoder: set at least one of Keygen, Encrypt and Decrypt");
  end
  if (ExportKey && !Keygen && !Decrypt) begin : g_no_key
    $error("rs_command_decoder: ExportKey needs Keygen or Decrypt");
  end

  // The codes are looked up in a table, since comparing them would take a carry chain.
  localparam logic [15:0] Known =
      (16'd2 << rs_command_pkg::CmdZeroise) - (16'd1 << rs_command_pkg::CmdKeygen);

  logic built, no_key;

  assign command_o = {
    Keygen && code_i == rs_command_pkg::CmdKeygen,
    Encrypt && code_i == rs_command_pkg::CmdEncrypt,
    Decrypt && code_i == rs_command_pkg::CmdDecrypt,
    Decrypt && code_i == rs_command_pkg::CmdLoadKey,
    ExportKey && code_i == rs_command_pkg::CmdExportKey,
    code_i == rs_command_pkg::CmdZeroise
  };
  assign built = command_o != '0;
  assign no_key = (command_o.decrypt || command_o.export_key) && !has_key_i;
  assign refused_o = !built || no_key;
  assign status_o = !Known[code_i] ? rs_command_pkg::StatusUnknown :
                    !built ? rs_command_pkg::StatusLeftOut :
                    no_key ? rs_command_pkg::StatusNoKey : rs_command_pkg::StatusOk;
endmodule
