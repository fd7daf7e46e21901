// SPDX-License-Identifier: Apache-2.0
// The registers that describe a peripheral to software. They are constants.
module rs_bus_identity #(
    parameter int          Scheme       = 15,
    parameter int          N            = 256,
    parameter int          ParameterSet = 256,
    parameter bit          FixedKey     = 1'b0,
    parameter bit          TrustedKeys  = 1'b0,
    parameter logic [31:0] Built        = '0,
    parameter int          Burst        = 0
) (
    output logic [31:0] parameters_o,
    output logic [31:0] parameter_set_o,
    output logic [31:0] commands_o
);
  assign parameters_o = rs_register_pkg::ParametersReset |
      32'(Scheme) << rs_register_pkg::ParametersSchemeBit |
      32'($clog2(N)) << rs_register_pkg::ParametersLog2NBit |
      32'(Built[5'(rs_command_pkg::CmdKeygen)]) << rs_register_pkg::ParametersKeygenBit |
      32'(Built[5'(rs_command_pkg::CmdEncrypt)]) << rs_register_pkg::ParametersEncryptBit |
      32'(Built[5'(rs_command_pkg::CmdDecrypt)]) << rs_register_pkg::ParametersDecryptBit |
      32'(Built[5'(rs_command_pkg::CmdExportKey)]) << rs_register_pkg::ParametersExportKeyBit |
      32'(FixedKey) << rs_register_pkg::ParametersFixedKeyBit |
      32'(TrustedKeys) << rs_register_pkg::ParametersTrustedKeysBit |
      32'(Burst != 0) << rs_register_pkg::ParametersDmaBit |
      32'($clog2(Burst)) << rs_register_pkg::ParametersLog2BurstBit;
  assign parameter_set_o = 32'(ParameterSet);

  // The peripheral can zeroise even where the core has nothing to wipe.
  assign commands_o = Built | 32'd1 << rs_command_pkg::CmdZeroise;
endmodule
