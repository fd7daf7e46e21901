// SPDX-License-Identifier: Apache-2.0
// The commands and status codes that the encryption cores share. `make tables` writes this file
// from registers.rdl.
package rs_command_pkg;
  localparam logic [3:0] CmdKeygen = 4'd1;
  localparam logic [3:0] CmdEncrypt = 4'd2;
  localparam logic [3:0] CmdDecrypt = 4'd3;
  localparam logic [3:0] CmdLoadKey = 4'd4;
  localparam logic [3:0] CmdExportKey = 4'd5;
  localparam logic [3:0] CmdZeroise = 4'd6;

  localparam logic [1:0] StatusOk = 2'd0;
  localparam logic [1:0] StatusUnknown = 2'd1;
  localparam logic [1:0] StatusNoKey = 2'd2;
  localparam logic [1:0] StatusLeftOut = 2'd3;

  // One-hot, or zero for a command that the core does not have.
  typedef struct packed {
    logic keygen;
    logic encrypt;
    logic decrypt;
    logic load_key;
    logic export_key;
    logic zeroise;
  } command_t;
endpackage
