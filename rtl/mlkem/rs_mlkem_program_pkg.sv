// SPDX-License-Identifier: Apache-2.0
// A program of the core mlkem, for each of its builds. `make tables` writes this file from
// the Python in catalogue/mlkem, and `ringsmith program` lists one build's.
// Algorithms are FIPS 203's.
package rs_mlkem_program_pkg;
  localparam int Routines = 14;

  typedef enum logic [3:0] {
    DrawSeed, TakeSeed, Generate, GiveEk, TakeDk, GiveDk, DrawMessage, TakeEk, Decrypt, Encrypt,
    GiveCiphertext, GiveSharedKey, WipeKey, WipeScratch
  } routine_e;

  function automatic logic [3:0] first_routine(logic [3:0] command);
    case (command)
      4'd1: return DrawSeed;
      4'd10: return TakeSeed;
      4'd4: return TakeDk;
      4'd5: return GiveDk;
      4'd8: return DrawMessage;
      4'd9: return Decrypt;
      4'd6: return WipeKey;
      default: return WipeScratch;
    endcase
  endfunction

  function automatic logic [3:0] next_routine(logic [3:0] routine, logic bad_key, logic encaps);
    case (routine)
      DrawSeed: return Generate;
      TakeSeed: return Generate;
      Generate: return GiveEk;
      TakeDk: return bad_key ? WipeKey : WipeScratch;
      DrawMessage: return TakeEk;
      TakeEk: return bad_key ? WipeScratch : Encrypt;
      Decrypt: return Encrypt;
      Encrypt: return !encaps ? GiveSharedKey : GiveCiphertext;
      GiveCiphertext: return GiveSharedKey;
      default: return WipeScratch;
    endcase
  endfunction

  localparam int KeyRow = 1;

  localparam int CiphertextRow = 128;

  function automatic int message_row(int k);
    message_row = 0;
    if (k == 2) begin
      message_row = 179;
    end
    if (k == 3) begin
      message_row = 203;
    end
    if (k == 4) begin
      message_row = 227;
    end
  endfunction

  localparam int MovesDepth = 256;

  function automatic logic [256*52-1:0] moves(int k, int operands, bit export_key);
    int n;
    n = 0;
    moves = 13312'd0;

    // DrawSeed
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'ha2b3000000000;  // draw d (algorithm 19, line 1)
      moves[52*(n+1)+:52] = 52'ha233000000000;  // draw z (algorithm 19, line 2)
      n += 3;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'ha2cb000000000;  // draw d (algorithm 19, line 1)
      moves[52*(n+1)+:52] = 52'ha24b000000000;  // draw z (algorithm 19, line 2)
      n += 3;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'ha2e3000000000;  // draw d (algorithm 19, line 1)
      moves[52*(n+1)+:52] = 52'ha263000000000;  // draw z (algorithm 19, line 2)
      n += 3;
    end

    // TakeSeed
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h92b3000000000;  // take d (algorithm 16)
      moves[52*(n+1)+:52] = 52'h9233000000000;  // take z (algorithm 16)
      n += 3;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h92cb000000000;  // take d (algorithm 16)
      moves[52*(n+1)+:52] = 52'h924b000000000;  // take z (algorithm 16)
      n += 3;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h92e3000000000;  // take d (algorithm 16)
      moves[52*(n+1)+:52] = 52'h9263000000000;  // take z (algorithm 16)
      n += 3;
    end

    // Generate
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h84b30007d0002;  // absorb d, k into G (algorithm 13, line 1)
      moves[52*(n+1)+:52] = 52'hb231000000000;  // squeeze rho (algorithm 13, line 1)
      moves[52*(n+2)+:52] = 52'hb2b6000000000;  // squeeze sigma (algorithm 13, line 1)
      moves[52*(n+3)+:52] = 52'h84b60006d0000;  // absorb sigma, 0 into PRF (algorithm 13, line 9)
      moves[52*(n+4)+:52] = 52'hb8000a4000000;  // s[0] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+5)+:52] = 52'h84b60006d0001;  // absorb sigma, 1 into PRF (algorithm 13, line 9)
      moves[52*(n+6)+:52] = 52'hb8000a4000000;  // s[1] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+7)+:52] = 52'h84b60006d0002;  // absorb sigma, 2 into PRF (algorithm 13, line 13)
      moves[52*(n+8)+:52] = 52'hb8000a4000000;  // e[0] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+9)+:52] = 52'h8431010670000;  // absorb rho, 0, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+10)+:52] = 52'hb800006000000;  // A[0,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+11)+:52] = 52'h8431010670001;  // absorb rho, 1, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+12)+:52] = 52'hb800006000000;  // A[0,1] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+13)+:52] = 52'h84b60006d0003;  // absorb sigma, 3 into PRF (algorithm 13, line 13)
      moves[52*(n+14)+:52] = 52'hb8000a4000000;  // e[1] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+15)+:52] = 52'h8431010670100;  // absorb rho, 0, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+16)+:52] = 52'hb800006000000;  // A[1,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+17)+:52] = 52'h8431010670101;  // absorb rho, 1, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+18)+:52] = 52'hb800006000000;  // A[1,1] = SampleNTT (algorithm 13, line 5)
      n += 20;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h84cb0007d0003;  // absorb d, k into G (algorithm 13, line 1)
      moves[52*(n+1)+:52] = 52'hb249000000000;  // squeeze rho (algorithm 13, line 1)
      moves[52*(n+2)+:52] = 52'hb2ce000000000;  // squeeze sigma (algorithm 13, line 1)
      moves[52*(n+3)+:52] = 52'h84ce0006d0000;  // absorb sigma, 0 into PRF (algorithm 13, line 9)
      moves[52*(n+4)+:52] = 52'hb800064000000;  // s[0] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+5)+:52] = 52'h84ce0006d0001;  // absorb sigma, 1 into PRF (algorithm 13, line 9)
      moves[52*(n+6)+:52] = 52'hb800064000000;  // s[1] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+7)+:52] = 52'h84ce0006d0002;  // absorb sigma, 2 into PRF (algorithm 13, line 9)
      moves[52*(n+8)+:52] = 52'hb800064000000;  // s[2] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+9)+:52] = 52'h84ce0006d0003;  // absorb sigma, 3 into PRF (algorithm 13, line 13)
      moves[52*(n+10)+:52] = 52'hb800064000000;  // e[0] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+11)+:52] = 52'h8449010670000;  // absorb rho, 0, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+12)+:52] = 52'hb800006000000;  // A[0,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+13)+:52] = 52'h8449010670001;  // absorb rho, 1, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+14)+:52] = 52'hb800006000000;  // A[0,1] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+15)+:52] = 52'h8449010670002;  // absorb rho, 2, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+16)+:52] = 52'hb800006000000;  // A[0,2] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+17)+:52] = 52'h84ce0006d0004;  // absorb sigma, 4 into PRF (algorithm 13, line 13)
      moves[52*(n+18)+:52] = 52'hb800064000000;  // e[1] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+19)+:52] = 52'h8449010670100;  // absorb rho, 0, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+20)+:52] = 52'hb800006000000;  // A[1,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+21)+:52] = 52'h8449010670101;  // absorb rho, 1, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+22)+:52] = 52'hb800006000000;  // A[1,1] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+23)+:52] = 52'h8449010670102;  // absorb rho, 2, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+24)+:52] = 52'hb800006000000;  // A[1,2] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+25)+:52] = 52'h84ce0006d0005;  // absorb sigma, 5 into PRF (algorithm 13, line 13)
      moves[52*(n+26)+:52] = 52'hb800064000000;  // e[2] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+27)+:52] = 52'h8449010670200;  // absorb rho, 0, 2 into XOF (algorithm 13, line 5)
      moves[52*(n+28)+:52] = 52'hb800006000000;  // A[2,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+29)+:52] = 52'h8449010670201;  // absorb rho, 1, 2 into XOF (algorithm 13, line 5)
      moves[52*(n+30)+:52] = 52'hb800006000000;  // A[2,1] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+31)+:52] = 52'h8449010670202;  // absorb rho, 2, 2 into XOF (algorithm 13, line 5)
      moves[52*(n+32)+:52] = 52'hb800006000000;  // A[2,2] = SampleNTT (algorithm 13, line 5)
      n += 34;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h84e30007d0004;  // absorb d, k into G (algorithm 13, line 1)
      moves[52*(n+1)+:52] = 52'hb261000000000;  // squeeze rho (algorithm 13, line 1)
      moves[52*(n+2)+:52] = 52'hb2e6000000000;  // squeeze sigma (algorithm 13, line 1)
      moves[52*(n+3)+:52] = 52'h84e60006d0000;  // absorb sigma, 0 into PRF (algorithm 13, line 9)
      moves[52*(n+4)+:52] = 52'hb800064000000;  // s[0] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+5)+:52] = 52'h84e60006d0001;  // absorb sigma, 1 into PRF (algorithm 13, line 9)
      moves[52*(n+6)+:52] = 52'hb800064000000;  // s[1] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+7)+:52] = 52'h84e60006d0002;  // absorb sigma, 2 into PRF (algorithm 13, line 9)
      moves[52*(n+8)+:52] = 52'hb800064000000;  // s[2] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+9)+:52] = 52'h84e60006d0003;  // absorb sigma, 3 into PRF (algorithm 13, line 9)
      moves[52*(n+10)+:52] = 52'hb800064000000;  // s[3] = SamplePolyCBD (algorithm 13, line 9)
      moves[52*(n+11)+:52] = 52'h84e60006d0004;  // absorb sigma, 4 into PRF (algorithm 13, line 13)
      moves[52*(n+12)+:52] = 52'hb800064000000;  // e[0] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+13)+:52] = 52'h8461010670000;  // absorb rho, 0, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+14)+:52] = 52'hb800006000000;  // A[0,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+15)+:52] = 52'h8461010670001;  // absorb rho, 1, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+16)+:52] = 52'hb800006000000;  // A[0,1] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+17)+:52] = 52'h8461010670002;  // absorb rho, 2, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+18)+:52] = 52'hb800006000000;  // A[0,2] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+19)+:52] = 52'h8461010670003;  // absorb rho, 3, 0 into XOF (algorithm 13, line 5)
      moves[52*(n+20)+:52] = 52'hb800006000000;  // A[0,3] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+21)+:52] = 52'h84e60006d0005;  // absorb sigma, 5 into PRF (algorithm 13, line 13)
      moves[52*(n+22)+:52] = 52'hb800064000000;  // e[1] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+23)+:52] = 52'h8461010670100;  // absorb rho, 0, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+24)+:52] = 52'hb800006000000;  // A[1,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+25)+:52] = 52'h8461010670101;  // absorb rho, 1, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+26)+:52] = 52'hb800006000000;  // A[1,1] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+27)+:52] = 52'h8461010670102;  // absorb rho, 2, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+28)+:52] = 52'hb800006000000;  // A[1,2] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+29)+:52] = 52'h8461010670103;  // absorb rho, 3, 1 into XOF (algorithm 13, line 5)
      moves[52*(n+30)+:52] = 52'hb800006000000;  // A[1,3] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+31)+:52] = 52'h84e60006d0006;  // absorb sigma, 6 into PRF (algorithm 13, line 13)
      moves[52*(n+32)+:52] = 52'hb800064000000;  // e[2] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+33)+:52] = 52'h8461010670200;  // absorb rho, 0, 2 into XOF (algorithm 13, line 5)
      moves[52*(n+34)+:52] = 52'hb800006000000;  // A[2,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+35)+:52] = 52'h8461010670201;  // absorb rho, 1, 2 into XOF (algorithm 13, line 5)
      moves[52*(n+36)+:52] = 52'hb800006000000;  // A[2,1] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+37)+:52] = 52'h8461010670202;  // absorb rho, 2, 2 into XOF (algorithm 13, line 5)
      moves[52*(n+38)+:52] = 52'hb800006000000;  // A[2,2] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+39)+:52] = 52'h8461010670203;  // absorb rho, 3, 2 into XOF (algorithm 13, line 5)
      moves[52*(n+40)+:52] = 52'hb800006000000;  // A[2,3] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+41)+:52] = 52'h84e60006d0007;  // absorb sigma, 7 into PRF (algorithm 13, line 13)
      moves[52*(n+42)+:52] = 52'hb800064000000;  // e[3] = SamplePolyCBD (algorithm 13, line 13)
      moves[52*(n+43)+:52] = 52'h8461010670300;  // absorb rho, 0, 3 into XOF (algorithm 13, line 5)
      moves[52*(n+44)+:52] = 52'hb800006000000;  // A[3,0] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+45)+:52] = 52'h8461010670301;  // absorb rho, 1, 3 into XOF (algorithm 13, line 5)
      moves[52*(n+46)+:52] = 52'hb800006000000;  // A[3,1] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+47)+:52] = 52'h8461010670302;  // absorb rho, 2, 3 into XOF (algorithm 13, line 5)
      moves[52*(n+48)+:52] = 52'hb800006000000;  // A[3,2] = SampleNTT (algorithm 13, line 5)
      moves[52*(n+49)+:52] = 52'h8461010670303;  // absorb rho, 3, 3 into XOF (algorithm 13, line 5)
      moves[52*(n+50)+:52] = 52'hb800006000000;  // A[3,3] = SampleNTT (algorithm 13, line 5)
      n += 52;
    end

    // GiveEk
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h8419310540000;  // absorb ek into H (algorithm 16, line 3)
      moves[52*(n+1)+:52] = 52'h8c19300000000;  // give ek (algorithm 16, line 4)
      moves[52*(n+2)+:52] = 52'hb232010000000;  // squeeze h (algorithm 16, line 3)
      n += 4;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h8425490540000;  // absorb ek into H (algorithm 16, line 3)
      moves[52*(n+1)+:52] = 52'h8c25480000000;  // give ek (algorithm 16, line 4)
      moves[52*(n+2)+:52] = 52'hb24a010000000;  // squeeze h (algorithm 16, line 3)
      n += 4;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h8431610540000;  // absorb ek into H (algorithm 16, line 3)
      moves[52*(n+1)+:52] = 52'h8c31600000000;  // give ek (algorithm 16, line 4)
      moves[52*(n+2)+:52] = 52'hb262010000000;  // squeeze h (algorithm 16, line 3)
      n += 4;
    end

    // TakeDk
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h9201640000000;  // take dk (algorithm 18, lines 1-4)
      moves[52*(n+1)+:52] = 52'h8419310540000;  // absorb ek into H (section 7.3)
      moves[52*(n+2)+:52] = 52'hb132010000000;  // compare that with h (section 7.3)
      n += 4;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h9201940000000;  // take dk (algorithm 18, lines 1-4)
      moves[52*(n+1)+:52] = 52'h8425490540000;  // absorb ek into H (section 7.3)
      moves[52*(n+2)+:52] = 52'hb14a010000000;  // compare that with h (section 7.3)
      n += 4;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h9201c40000000;  // take dk (algorithm 18, lines 1-4)
      moves[52*(n+1)+:52] = 52'h8431610540000;  // absorb ek into H (section 7.3)
      moves[52*(n+2)+:52] = 52'hb162010000000;  // compare that with h (section 7.3)
      n += 4;
    end

    // GiveDk
    if (k == 2 && !export_key) begin
      n += 1;
    end
    if (k == 2 && export_key) begin
      moves[52*(n+0)+:52] = 52'h8c01640000000;  // give dk (algorithm 16, line 4)
      n += 2;
    end
    if (k == 3 && !export_key) begin
      n += 1;
    end
    if (k == 3 && export_key) begin
      moves[52*(n+0)+:52] = 52'h8c01940000000;  // give dk (algorithm 16, line 4)
      n += 2;
    end
    if (k == 4 && !export_key) begin
      n += 1;
    end
    if (k == 4 && export_key) begin
      moves[52*(n+0)+:52] = 52'h8c01c40000000;  // give dk (algorithm 16, line 4)
      n += 2;
    end

    // DrawMessage
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'ha2b3000000000;  // draw m (algorithm 20, line 1)
      n += 2;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'ha2cb000000000;  // draw m (algorithm 20, line 1)
      n += 2;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'ha2e3000000000;  // draw m (algorithm 20, line 1)
      n += 2;
    end

    // TakeEk
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h9a192f7000000;  // take t, and check it (section 7.2)
      moves[52*(n+1)+:52] = 52'h9231010000000;  // take rho (algorithm 14, line 3)
      moves[52*(n+2)+:52] = 52'h8419310540000;  // absorb ek into H (algorithm 17, line 1)
      moves[52*(n+3)+:52] = 52'hb232010000000;  // squeeze h (algorithm 17, line 1)
      n += 5;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h9a25477000000;  // take t, and check it (section 7.2)
      moves[52*(n+1)+:52] = 52'h9249010000000;  // take rho (algorithm 14, line 3)
      moves[52*(n+2)+:52] = 52'h8425490540000;  // absorb ek into H (algorithm 17, line 1)
      moves[52*(n+3)+:52] = 52'hb24a010000000;  // squeeze h (algorithm 17, line 1)
      n += 5;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h9a315f7000000;  // take t, and check it (section 7.2)
      moves[52*(n+1)+:52] = 52'h9261010000000;  // take rho (algorithm 14, line 3)
      moves[52*(n+2)+:52] = 52'h8431610540000;  // absorb ek into H (algorithm 17, line 1)
      moves[52*(n+3)+:52] = 52'hb262010000000;  // squeeze h (algorithm 17, line 1)
      n += 5;
    end

    // Decrypt
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h9a80122000000;  // take and decompress u[0] (algorithm 15, line 3)
      moves[52*(n+1)+:52] = 52'h8801160800000;  // decode s[0] (algorithm 15, line 5)
      moves[52*(n+2)+:52] = 52'h9a8a122000000;  // take and decompress u[1] (algorithm 15, line 3)
      moves[52*(n+3)+:52] = 52'h880d160800000;  // decode s[1] (algorithm 15, line 5)
      moves[52*(n+4)+:52] = 52'h9a94063800000;  // take and decompress v (algorithm 15, line 4)
      moves[52*(n+5)+:52] = 52'h8433000480000;  // absorb z into J (algorithm 18, line 7)
      moves[52*(n+6)+:52] = 52'h84802e0040000;  // absorb c (algorithm 18, line 7)
      moves[52*(n+7)+:52] = 52'hb2b4000000000;  // squeeze K_bar (algorithm 18, line 7)
      n += 9;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h9a80122000000;  // take and decompress u[0] (algorithm 15, line 3)
      moves[52*(n+1)+:52] = 52'h8801160800000;  // decode s[0] (algorithm 15, line 5)
      moves[52*(n+2)+:52] = 52'h9a8a122000000;  // take and decompress u[1] (algorithm 15, line 3)
      moves[52*(n+3)+:52] = 52'h880d160800000;  // decode s[1] (algorithm 15, line 5)
      moves[52*(n+4)+:52] = 52'h9a94122000000;  // take and decompress u[2] (algorithm 15, line 3)
      moves[52*(n+5)+:52] = 52'h8819160800000;  // decode s[2] (algorithm 15, line 5)
      moves[52*(n+6)+:52] = 52'h9a9e063800000;  // take and decompress v (algorithm 15, line 4)
      moves[52*(n+7)+:52] = 52'h844b000480000;  // absorb z into J (algorithm 18, line 7)
      moves[52*(n+8)+:52] = 52'h8480420040000;  // absorb c (algorithm 18, line 7)
      moves[52*(n+9)+:52] = 52'hb2cc000000000;  // squeeze K_bar (algorithm 18, line 7)
      n += 11;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h9a80142000000;  // take and decompress u[0] (algorithm 15, line 3)
      moves[52*(n+1)+:52] = 52'h8801160800000;  // decode s[0] (algorithm 15, line 5)
      moves[52*(n+2)+:52] = 52'h9a8b142000000;  // take and decompress u[1] (algorithm 15, line 3)
      moves[52*(n+3)+:52] = 52'h880d160800000;  // decode s[1] (algorithm 15, line 5)
      moves[52*(n+4)+:52] = 52'h9a96142000000;  // take and decompress u[2] (algorithm 15, line 3)
      moves[52*(n+5)+:52] = 52'h8819160800000;  // decode s[2] (algorithm 15, line 5)
      moves[52*(n+6)+:52] = 52'h9aa1142000000;  // take and decompress u[3] (algorithm 15, line 3)
      moves[52*(n+7)+:52] = 52'h8825160800000;  // decode s[3] (algorithm 15, line 5)
      moves[52*(n+8)+:52] = 52'h9aac083800000;  // take and decompress v (algorithm 15, line 4)
      moves[52*(n+9)+:52] = 52'h8463000480000;  // absorb z into J (algorithm 18, line 7)
      moves[52*(n+10)+:52] = 52'h8480600040000;  // absorb c (algorithm 18, line 7)
      moves[52*(n+11)+:52] = 52'hb2e4000000000;  // squeeze K_bar (algorithm 18, line 7)
      n += 13;
    end

    // Encrypt
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h84b3000780000;  // absorb m into G (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+1)+:52] = 52'h8432010040000;  // absorb h (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+2)+:52] = 52'hb2b5020000000;  // squeeze K, r (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+3)+:52] = 52'h84b60006d0000;  // absorb r, 0 into PRF (algorithm 14, line 10)
      moves[52*(n+4)+:52] = 52'hb8000a4000000;  // y[0] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+5)+:52] = 52'h84b60006d0001;  // absorb r, 1 into PRF (algorithm 14, line 10)
      moves[52*(n+6)+:52] = 52'hb8000a4000000;  // y[1] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+7)+:52] = 52'h8431010670000;  // absorb rho, 0, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+8)+:52] = 52'hb800006000000;  // A[0,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+9)+:52] = 52'h8431010670100;  // absorb rho, 0, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+10)+:52] = 52'hb800006000000;  // A[1,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+11)+:52] = 52'h84b60006d0002;  // absorb r, 2 into PRF (algorithm 14, line 14)
      moves[52*(n+12)+:52] = 52'hb800065000000;  // e1[0] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+13)+:52] = 52'h8431010670001;  // absorb rho, 1, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+14)+:52] = 52'h8819170000000;  // decode t[0] (algorithm 14, line 2)
      moves[52*(n+15)+:52] = 52'hb800006000000;  // A[0,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+16)+:52] = 52'h8431010670101;  // absorb rho, 1, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+17)+:52] = 52'h8825170000000;  // decode t[1] (algorithm 14, line 2)
      moves[52*(n+18)+:52] = 52'hb800006000000;  // A[1,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+19)+:52] = 52'h84b60006d0003;  // absorb r, 3 into PRF (algorithm 14, line 14)
      moves[52*(n+20)+:52] = 52'hb800065000000;  // e1[1] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+21)+:52] = 52'h84b60006d0004;  // absorb r, 4 into PRF (algorithm 14, line 17)
      moves[52*(n+22)+:52] = 52'h88b3001000000;  // mu = Decompress(m) (algorithm 14, line 20)
      moves[52*(n+23)+:52] = 52'hb800065000000;  // e2 = SamplePolyCBD (algorithm 14, line 17)
      n += 25;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h84cb000780000;  // absorb m into G (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+1)+:52] = 52'h844a010040000;  // absorb h (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+2)+:52] = 52'hb2cd020000000;  // squeeze K, r (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+3)+:52] = 52'h84ce0006d0000;  // absorb r, 0 into PRF (algorithm 14, line 10)
      moves[52*(n+4)+:52] = 52'hb800064000000;  // y[0] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+5)+:52] = 52'h84ce0006d0001;  // absorb r, 1 into PRF (algorithm 14, line 10)
      moves[52*(n+6)+:52] = 52'hb800064000000;  // y[1] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+7)+:52] = 52'h84ce0006d0002;  // absorb r, 2 into PRF (algorithm 14, line 10)
      moves[52*(n+8)+:52] = 52'hb800064000000;  // y[2] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+9)+:52] = 52'h8449010670000;  // absorb rho, 0, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+10)+:52] = 52'hb800006000000;  // A[0,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+11)+:52] = 52'h8449010670100;  // absorb rho, 0, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+12)+:52] = 52'hb800006000000;  // A[1,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+13)+:52] = 52'h8449010670200;  // absorb rho, 0, 2 into XOF (algorithm 14, line 6)
      moves[52*(n+14)+:52] = 52'hb800006000000;  // A[2,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+15)+:52] = 52'h84ce0006d0003;  // absorb r, 3 into PRF (algorithm 14, line 14)
      moves[52*(n+16)+:52] = 52'hb800065000000;  // e1[0] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+17)+:52] = 52'h8449010670001;  // absorb rho, 1, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+18)+:52] = 52'hb800006000000;  // A[0,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+19)+:52] = 52'h8449010670101;  // absorb rho, 1, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+20)+:52] = 52'hb800006000000;  // A[1,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+21)+:52] = 52'h8449010670201;  // absorb rho, 1, 2 into XOF (algorithm 14, line 6)
      moves[52*(n+22)+:52] = 52'hb800006000000;  // A[2,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+23)+:52] = 52'h84ce0006d0004;  // absorb r, 4 into PRF (algorithm 14, line 14)
      moves[52*(n+24)+:52] = 52'hb800065000000;  // e1[1] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+25)+:52] = 52'h8449010670002;  // absorb rho, 2, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+26)+:52] = 52'h8825170000000;  // decode t[0] (algorithm 14, line 2)
      moves[52*(n+27)+:52] = 52'hb800006000000;  // A[0,2] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+28)+:52] = 52'h8449010670102;  // absorb rho, 2, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+29)+:52] = 52'h8831170000000;  // decode t[1] (algorithm 14, line 2)
      moves[52*(n+30)+:52] = 52'hb800006000000;  // A[1,2] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+31)+:52] = 52'h8449010670202;  // absorb rho, 2, 2 into XOF (algorithm 14, line 6)
      moves[52*(n+32)+:52] = 52'h883d170000000;  // decode t[2] (algorithm 14, line 2)
      moves[52*(n+33)+:52] = 52'hb800006000000;  // A[2,2] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+34)+:52] = 52'h84ce0006d0005;  // absorb r, 5 into PRF (algorithm 14, line 14)
      moves[52*(n+35)+:52] = 52'hb800065000000;  // e1[2] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+36)+:52] = 52'h84ce0006d0006;  // absorb r, 6 into PRF (algorithm 14, line 17)
      moves[52*(n+37)+:52] = 52'h88cb001000000;  // mu = Decompress(m) (algorithm 14, line 20)
      moves[52*(n+38)+:52] = 52'hb800065000000;  // e2 = SamplePolyCBD (algorithm 14, line 17)
      n += 40;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h84e3000780000;  // absorb m into G (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+1)+:52] = 52'h8462010040000;  // absorb h (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+2)+:52] = 52'hb2e5020000000;  // squeeze K, r (algorithm 17, line 1; algorithm 18, line 6)
      moves[52*(n+3)+:52] = 52'h84e60006d0000;  // absorb r, 0 into PRF (algorithm 14, line 10)
      moves[52*(n+4)+:52] = 52'hb800064000000;  // y[0] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+5)+:52] = 52'h84e60006d0001;  // absorb r, 1 into PRF (algorithm 14, line 10)
      moves[52*(n+6)+:52] = 52'hb800064000000;  // y[1] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+7)+:52] = 52'h84e60006d0002;  // absorb r, 2 into PRF (algorithm 14, line 10)
      moves[52*(n+8)+:52] = 52'hb800064000000;  // y[2] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+9)+:52] = 52'h84e60006d0003;  // absorb r, 3 into PRF (algorithm 14, line 10)
      moves[52*(n+10)+:52] = 52'hb800064000000;  // y[3] = SamplePolyCBD (algorithm 14, line 10)
      moves[52*(n+11)+:52] = 52'h8461010670000;  // absorb rho, 0, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+12)+:52] = 52'hb800006000000;  // A[0,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+13)+:52] = 52'h8461010670100;  // absorb rho, 0, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+14)+:52] = 52'hb800006000000;  // A[1,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+15)+:52] = 52'h8461010670200;  // absorb rho, 0, 2 into XOF (algorithm 14, line 6)
      moves[52*(n+16)+:52] = 52'hb800006000000;  // A[2,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+17)+:52] = 52'h8461010670300;  // absorb rho, 0, 3 into XOF (algorithm 14, line 6)
      moves[52*(n+18)+:52] = 52'hb800006000000;  // A[3,0] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+19)+:52] = 52'h84e60006d0004;  // absorb r, 4 into PRF (algorithm 14, line 14)
      moves[52*(n+20)+:52] = 52'hb800065000000;  // e1[0] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+21)+:52] = 52'h8461010670001;  // absorb rho, 1, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+22)+:52] = 52'hb800006000000;  // A[0,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+23)+:52] = 52'h8461010670101;  // absorb rho, 1, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+24)+:52] = 52'hb800006000000;  // A[1,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+25)+:52] = 52'h8461010670201;  // absorb rho, 1, 2 into XOF (algorithm 14, line 6)
      moves[52*(n+26)+:52] = 52'hb800006000000;  // A[2,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+27)+:52] = 52'h8461010670301;  // absorb rho, 1, 3 into XOF (algorithm 14, line 6)
      moves[52*(n+28)+:52] = 52'hb800006000000;  // A[3,1] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+29)+:52] = 52'h84e60006d0005;  // absorb r, 5 into PRF (algorithm 14, line 14)
      moves[52*(n+30)+:52] = 52'hb800065000000;  // e1[1] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+31)+:52] = 52'h8461010670002;  // absorb rho, 2, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+32)+:52] = 52'hb800006000000;  // A[0,2] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+33)+:52] = 52'h8461010670102;  // absorb rho, 2, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+34)+:52] = 52'hb800006000000;  // A[1,2] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+35)+:52] = 52'h8461010670202;  // absorb rho, 2, 2 into XOF (algorithm 14, line 6)
      moves[52*(n+36)+:52] = 52'hb800006000000;  // A[2,2] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+37)+:52] = 52'h8461010670302;  // absorb rho, 2, 3 into XOF (algorithm 14, line 6)
      moves[52*(n+38)+:52] = 52'hb800006000000;  // A[3,2] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+39)+:52] = 52'h84e60006d0006;  // absorb r, 6 into PRF (algorithm 14, line 14)
      moves[52*(n+40)+:52] = 52'hb800065000000;  // e1[2] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+41)+:52] = 52'h8461010670003;  // absorb rho, 3, 0 into XOF (algorithm 14, line 6)
      moves[52*(n+42)+:52] = 52'h8831170000000;  // decode t[0] (algorithm 14, line 2)
      moves[52*(n+43)+:52] = 52'hb800006000000;  // A[0,3] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+44)+:52] = 52'h8461010670103;  // absorb rho, 3, 1 into XOF (algorithm 14, line 6)
      moves[52*(n+45)+:52] = 52'h883d170000000;  // decode t[1] (algorithm 14, line 2)
      moves[52*(n+46)+:52] = 52'hb800006000000;  // A[1,3] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+47)+:52] = 52'h8461010670203;  // absorb rho, 3, 2 into XOF (algorithm 14, line 6)
      moves[52*(n+48)+:52] = 52'h8849170000000;  // decode t[2] (algorithm 14, line 2)
      moves[52*(n+49)+:52] = 52'hb800006000000;  // A[2,3] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+50)+:52] = 52'h8461010670303;  // absorb rho, 3, 3 into XOF (algorithm 14, line 6)
      moves[52*(n+51)+:52] = 52'h8855170000000;  // decode t[3] (algorithm 14, line 2)
      moves[52*(n+52)+:52] = 52'hb800006000000;  // A[3,3] = SampleNTT (algorithm 14, line 6)
      moves[52*(n+53)+:52] = 52'h84e60006d0007;  // absorb r, 7 into PRF (algorithm 14, line 14)
      moves[52*(n+54)+:52] = 52'hb800065000000;  // e1[3] = SamplePolyCBD (algorithm 14, line 14)
      moves[52*(n+55)+:52] = 52'h84e60006d0008;  // absorb r, 8 into PRF (algorithm 14, line 17)
      moves[52*(n+56)+:52] = 52'h88e3001000000;  // mu = Decompress(m) (algorithm 14, line 20)
      moves[52*(n+57)+:52] = 52'hb800065000000;  // e2 = SamplePolyCBD (algorithm 14, line 17)
      n += 59;
    end

    // GiveCiphertext
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h8c802e0000000;  // give c (algorithm 17, line 3)
      n += 2;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h8c80420000000;  // give c (algorithm 17, line 3)
      n += 2;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h8c80600000000;  // give c (algorithm 17, line 3)
      n += 2;
    end

    // GiveSharedKey
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'h8cb5008000000;  // give K, or K_bar if c differed (algorithm 18, lines 9-12)
      n += 2;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'h8ccd008000000;  // give K, or K_bar if c differed (algorithm 18, lines 9-12)
      n += 2;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'h8ce5008000000;  // give K, or K_bar if c differed (algorithm 18, lines 9-12)
      n += 2;
    end

    // WipeKey
    if (k == 2) begin
      moves[52*(n+0)+:52] = 52'hc201640000000;  // wipe dk (section 3.3)
      n += 2;
    end
    if (k == 3) begin
      moves[52*(n+0)+:52] = 52'hc201940000000;  // wipe dk (section 3.3)
      n += 2;
    end
    if (k == 4) begin
      moves[52*(n+0)+:52] = 52'hc201c40000000;  // wipe dk (section 3.3)
      n += 2;
    end

    // WipeScratch
    if (k == 2 && operands == 1) begin
      moves[52*(n+0)+:52] = 52'hc4000006c0000;  // absorb zeros (section 3.3)
      moves[52*(n+1)+:52] = 52'hc800063000000;  // queue zeros (section 3.3)
      moves[52*(n+2)+:52] = 52'hc2806c0000000;  // wipe the scratch (section 3.3)
      moves[52*(n+3)+:52] = 52'h80b6000000000;  // read zeros from the store (section 3.3)
      moves[52*(n+4)+:52] = 52'hb000000000000;  // squeeze the zeros' hash (section 3.3)
      n += 6;
    end
    if (k == 2 && operands == 4) begin
      moves[52*(n+0)+:52] = 52'hc4000006c0000;  // absorb zeros (section 3.3)
      moves[52*(n+1)+:52] = 52'hc8001e3000000;  // queue zeros (section 3.3)
      moves[52*(n+2)+:52] = 52'hc2806c0000000;  // wipe the scratch (section 3.3)
      moves[52*(n+3)+:52] = 52'h80b6000000000;  // read zeros from the store (section 3.3)
      moves[52*(n+4)+:52] = 52'hb000000000000;  // squeeze the zeros' hash (section 3.3)
      n += 6;
    end
    if (k == 3 && operands == 1) begin
      moves[52*(n+0)+:52] = 52'hc4000006c0000;  // absorb zeros (section 3.3)
      moves[52*(n+1)+:52] = 52'hc800063000000;  // queue zeros (section 3.3)
      moves[52*(n+2)+:52] = 52'hc2809c0000000;  // wipe the scratch (section 3.3)
      moves[52*(n+3)+:52] = 52'h80ce000000000;  // read zeros from the store (section 3.3)
      moves[52*(n+4)+:52] = 52'hb000000000000;  // squeeze the zeros' hash (section 3.3)
      n += 6;
    end
    if (k == 3 && operands == 4) begin
      moves[52*(n+0)+:52] = 52'hc4000006c0000;  // absorb zeros (section 3.3)
      moves[52*(n+1)+:52] = 52'hc8001e3000000;  // queue zeros (section 3.3)
      moves[52*(n+2)+:52] = 52'hc2809c0000000;  // wipe the scratch (section 3.3)
      moves[52*(n+3)+:52] = 52'h80ce000000000;  // read zeros from the store (section 3.3)
      moves[52*(n+4)+:52] = 52'hb000000000000;  // squeeze the zeros' hash (section 3.3)
      n += 6;
    end
    if (k == 4 && operands == 1) begin
      moves[52*(n+0)+:52] = 52'hc4000006c0000;  // absorb zeros (section 3.3)
      moves[52*(n+1)+:52] = 52'hc800083000000;  // queue zeros (section 3.3)
      moves[52*(n+2)+:52] = 52'hc280cc0000000;  // wipe the scratch (section 3.3)
      moves[52*(n+3)+:52] = 52'h80e6000000000;  // read zeros from the store (section 3.3)
      moves[52*(n+4)+:52] = 52'hb000000000000;  // squeeze the zeros' hash (section 3.3)
      n += 6;
    end
    if (k == 4 && operands == 4) begin
      moves[52*(n+0)+:52] = 52'hc4000006c0000;  // absorb zeros (section 3.3)
      moves[52*(n+1)+:52] = 52'hc800263000000;  // queue zeros (section 3.3)
      moves[52*(n+2)+:52] = 52'hc280cc0000000;  // wipe the scratch (section 3.3)
      moves[52*(n+3)+:52] = 52'h80e6000000000;  // read zeros from the store (section 3.3)
      moves[52*(n+4)+:52] = 52'hb000000000000;  // squeeze the zeros' hash (section 3.3)
      n += 6;
    end
  endfunction

  localparam int PassesDepth = 256;

  function automatic logic [256*22-1:0] passes(int k, int operands);
    int n;
    n = 0;
    passes = 5632'd0;

    // DrawSeed
    n += 1;

    // TakeSeed
    n += 1;

    // Generate
    if (k == 2) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(s[0]) (algorithm 13, line 16)
      passes[22*(n+1)+:22] = 22'h219100;  // keep X s[0] (algorithm 13, line 16)
      passes[22*(n+2)+:22] = 22'h2011f0;  // encode s[0] (algorithm 13, line 20)
      passes[22*(n+3)+:22] = 22'h2a2200;  // NTT(s[1]) (algorithm 13, line 16)
      passes[22*(n+4)+:22] = 22'h22a100;  // keep X s[1] (algorithm 13, line 16)
      passes[22*(n+5)+:22] = 22'h2021f0;  // encode s[1] (algorithm 13, line 20)
      passes[22*(n+6)+:22] = 22'h280200;  // sum = NTT(e[0]) (algorithm 13, line 17)
      passes[22*(n+7)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+8)+:22] = 22'h2012a0;  // sum += even A[0,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+9)+:22] = 22'h201ae0;  // sum += odd A[0,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+10)+:22] = 22'h2022a0;  // sum += even A[0,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+11)+:22] = 22'h202af0;  // sum += odd A[0,1] X s[1], and encode it as t (algorithm 13, lines 18-19)
      passes[22*(n+12)+:22] = 22'h280200;  // sum = NTT(e[1]) (algorithm 13, line 17)
      passes[22*(n+13)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+14)+:22] = 22'h2012a0;  // sum += even A[1,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+15)+:22] = 22'h201ae0;  // sum += odd A[1,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+16)+:22] = 22'h2022a0;  // sum += even A[1,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+17)+:22] = 22'h202af0;  // sum += odd A[1,1] X s[1], and encode it as t (algorithm 13, lines 18-19)
      n += 19;
    end
    if (k == 3) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(s[0]) (algorithm 13, line 16)
      passes[22*(n+1)+:22] = 22'h219100;  // keep X s[0] (algorithm 13, line 16)
      passes[22*(n+2)+:22] = 22'h2011f0;  // encode s[0] (algorithm 13, line 20)
      passes[22*(n+3)+:22] = 22'h2a2200;  // NTT(s[1]) (algorithm 13, line 16)
      passes[22*(n+4)+:22] = 22'h22a100;  // keep X s[1] (algorithm 13, line 16)
      passes[22*(n+5)+:22] = 22'h2021f0;  // encode s[1] (algorithm 13, line 20)
      passes[22*(n+6)+:22] = 22'h2b3200;  // NTT(s[2]) (algorithm 13, line 16)
      passes[22*(n+7)+:22] = 22'h23b100;  // keep X s[2] (algorithm 13, line 16)
      passes[22*(n+8)+:22] = 22'h2031f0;  // encode s[2] (algorithm 13, line 20)
      passes[22*(n+9)+:22] = 22'h280200;  // sum = NTT(e[0]) (algorithm 13, line 17)
      passes[22*(n+10)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+11)+:22] = 22'h2012a0;  // sum += even A[0,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+12)+:22] = 22'h201ae0;  // sum += odd A[0,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+13)+:22] = 22'h2022a0;  // sum += even A[0,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+14)+:22] = 22'h202ae0;  // sum += odd A[0,1] X s[1] (algorithm 13, lines 18-19)
      passes[22*(n+15)+:22] = 22'h2032a0;  // sum += even A[0,2] s[2] (algorithm 13, lines 18-19)
      passes[22*(n+16)+:22] = 22'h203af0;  // sum += odd A[0,2] X s[2], and encode it as t (algorithm 13, lines 18-19)
      passes[22*(n+17)+:22] = 22'h280200;  // sum = NTT(e[1]) (algorithm 13, line 17)
      passes[22*(n+18)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+19)+:22] = 22'h2012a0;  // sum += even A[1,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+20)+:22] = 22'h201ae0;  // sum += odd A[1,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+21)+:22] = 22'h2022a0;  // sum += even A[1,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+22)+:22] = 22'h202ae0;  // sum += odd A[1,1] X s[1] (algorithm 13, lines 18-19)
      passes[22*(n+23)+:22] = 22'h2032a0;  // sum += even A[1,2] s[2] (algorithm 13, lines 18-19)
      passes[22*(n+24)+:22] = 22'h203af0;  // sum += odd A[1,2] X s[2], and encode it as t (algorithm 13, lines 18-19)
      passes[22*(n+25)+:22] = 22'h280200;  // sum = NTT(e[2]) (algorithm 13, line 17)
      passes[22*(n+26)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+27)+:22] = 22'h2012a0;  // sum += even A[2,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+28)+:22] = 22'h201ae0;  // sum += odd A[2,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+29)+:22] = 22'h2022a0;  // sum += even A[2,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+30)+:22] = 22'h202ae0;  // sum += odd A[2,1] X s[1] (algorithm 13, lines 18-19)
      passes[22*(n+31)+:22] = 22'h2032a0;  // sum += even A[2,2] s[2] (algorithm 13, lines 18-19)
      passes[22*(n+32)+:22] = 22'h203af0;  // sum += odd A[2,2] X s[2], and encode it as t (algorithm 13, lines 18-19)
      n += 34;
    end
    if (k == 4) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(s[0]) (algorithm 13, line 16)
      passes[22*(n+1)+:22] = 22'h219100;  // keep X s[0] (algorithm 13, line 16)
      passes[22*(n+2)+:22] = 22'h2011f0;  // encode s[0] (algorithm 13, line 20)
      passes[22*(n+3)+:22] = 22'h2a2200;  // NTT(s[1]) (algorithm 13, line 16)
      passes[22*(n+4)+:22] = 22'h22a100;  // keep X s[1] (algorithm 13, line 16)
      passes[22*(n+5)+:22] = 22'h2021f0;  // encode s[1] (algorithm 13, line 20)
      passes[22*(n+6)+:22] = 22'h2b3200;  // NTT(s[2]) (algorithm 13, line 16)
      passes[22*(n+7)+:22] = 22'h23b100;  // keep X s[2] (algorithm 13, line 16)
      passes[22*(n+8)+:22] = 22'h2031f0;  // encode s[2] (algorithm 13, line 20)
      passes[22*(n+9)+:22] = 22'h2c4200;  // NTT(s[3]) (algorithm 13, line 16)
      passes[22*(n+10)+:22] = 22'h24c100;  // keep X s[3] (algorithm 13, line 16)
      passes[22*(n+11)+:22] = 22'h2041f0;  // encode s[3] (algorithm 13, line 20)
      passes[22*(n+12)+:22] = 22'h280200;  // sum = NTT(e[0]) (algorithm 13, line 17)
      passes[22*(n+13)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+14)+:22] = 22'h2012a0;  // sum += even A[0,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+15)+:22] = 22'h201ae0;  // sum += odd A[0,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+16)+:22] = 22'h2022a0;  // sum += even A[0,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+17)+:22] = 22'h202ae0;  // sum += odd A[0,1] X s[1] (algorithm 13, lines 18-19)
      passes[22*(n+18)+:22] = 22'h2032a0;  // sum += even A[0,2] s[2] (algorithm 13, lines 18-19)
      passes[22*(n+19)+:22] = 22'h203ae0;  // sum += odd A[0,2] X s[2] (algorithm 13, lines 18-19)
      passes[22*(n+20)+:22] = 22'h2042a0;  // sum += even A[0,3] s[3] (algorithm 13, lines 18-19)
      passes[22*(n+21)+:22] = 22'h204af0;  // sum += odd A[0,3] X s[3], and encode it as t (algorithm 13, lines 18-19)
      passes[22*(n+22)+:22] = 22'h280200;  // sum = NTT(e[1]) (algorithm 13, line 17)
      passes[22*(n+23)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+24)+:22] = 22'h2012a0;  // sum += even A[1,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+25)+:22] = 22'h201ae0;  // sum += odd A[1,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+26)+:22] = 22'h2022a0;  // sum += even A[1,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+27)+:22] = 22'h202ae0;  // sum += odd A[1,1] X s[1] (algorithm 13, lines 18-19)
      passes[22*(n+28)+:22] = 22'h2032a0;  // sum += even A[1,2] s[2] (algorithm 13, lines 18-19)
      passes[22*(n+29)+:22] = 22'h203ae0;  // sum += odd A[1,2] X s[2] (algorithm 13, lines 18-19)
      passes[22*(n+30)+:22] = 22'h2042a0;  // sum += even A[1,3] s[3] (algorithm 13, lines 18-19)
      passes[22*(n+31)+:22] = 22'h204af0;  // sum += odd A[1,3] X s[3], and encode it as t (algorithm 13, lines 18-19)
      passes[22*(n+32)+:22] = 22'h280200;  // sum = NTT(e[2]) (algorithm 13, line 17)
      passes[22*(n+33)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+34)+:22] = 22'h2012a0;  // sum += even A[2,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+35)+:22] = 22'h201ae0;  // sum += odd A[2,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+36)+:22] = 22'h2022a0;  // sum += even A[2,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+37)+:22] = 22'h202ae0;  // sum += odd A[2,1] X s[1] (algorithm 13, lines 18-19)
      passes[22*(n+38)+:22] = 22'h2032a0;  // sum += even A[2,2] s[2] (algorithm 13, lines 18-19)
      passes[22*(n+39)+:22] = 22'h203ae0;  // sum += odd A[2,2] X s[2] (algorithm 13, lines 18-19)
      passes[22*(n+40)+:22] = 22'h2042a0;  // sum += even A[2,3] s[3] (algorithm 13, lines 18-19)
      passes[22*(n+41)+:22] = 22'h204af0;  // sum += odd A[2,3] X s[3], and encode it as t (algorithm 13, lines 18-19)
      passes[22*(n+42)+:22] = 22'h280200;  // sum = NTT(e[3]) (algorithm 13, line 17)
      passes[22*(n+43)+:22] = 22'h2001e0;  // take its factor -R out (algorithm 13, line 17)
      passes[22*(n+44)+:22] = 22'h2012a0;  // sum += even A[3,0] s[0] (algorithm 13, lines 18-19)
      passes[22*(n+45)+:22] = 22'h201ae0;  // sum += odd A[3,0] X s[0] (algorithm 13, lines 18-19)
      passes[22*(n+46)+:22] = 22'h2022a0;  // sum += even A[3,1] s[1] (algorithm 13, lines 18-19)
      passes[22*(n+47)+:22] = 22'h202ae0;  // sum += odd A[3,1] X s[1] (algorithm 13, lines 18-19)
      passes[22*(n+48)+:22] = 22'h2032a0;  // sum += even A[3,2] s[2] (algorithm 13, lines 18-19)
      passes[22*(n+49)+:22] = 22'h203ae0;  // sum += odd A[3,2] X s[2] (algorithm 13, lines 18-19)
      passes[22*(n+50)+:22] = 22'h2042a0;  // sum += even A[3,3] s[3] (algorithm 13, lines 18-19)
      passes[22*(n+51)+:22] = 22'h204af0;  // sum += odd A[3,3] X s[3], and encode it as t (algorithm 13, lines 18-19)
      n += 53;
    end

    // GiveEk
    n += 1;

    // TakeDk
    n += 1;

    // GiveDk
    n += 1;

    // DrawMessage
    n += 1;

    // TakeEk
    n += 1;

    // Decrypt
    if (k == 2) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(u[0]) (algorithm 15, line 6)
      passes[22*(n+1)+:22] = 22'h201080;  // sum += even s[0] u (algorithm 15, line 6)
      passes[22*(n+2)+:22] = 22'h2090c0;  // odd sum += odd s[0] u (algorithm 15, line 6)
      passes[22*(n+3)+:22] = 22'h291200;  // NTT(u[1]) (algorithm 15, line 6)
      passes[22*(n+4)+:22] = 22'h201280;  // sum += even s[1] u (algorithm 15, line 6)
      passes[22*(n+5)+:22] = 22'h2092c8;  // odd sum += odd s[1] u (algorithm 15, line 6)
      passes[22*(n+6)+:22] = 22'h201300;  // sum += X odd sum (algorithm 15, line 6)
      passes[22*(n+7)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 15, line 6)
      passes[22*(n+8)+:22] = 22'h200571;  // m = Compress(v - sum) (algorithm 15, lines 6-7)
      n += 10;
    end
    if (k == 3) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(u[0]) (algorithm 15, line 6)
      passes[22*(n+1)+:22] = 22'h201080;  // sum += even s[0] u (algorithm 15, line 6)
      passes[22*(n+2)+:22] = 22'h2090c0;  // odd sum += odd s[0] u (algorithm 15, line 6)
      passes[22*(n+3)+:22] = 22'h291200;  // NTT(u[1]) (algorithm 15, line 6)
      passes[22*(n+4)+:22] = 22'h201280;  // sum += even s[1] u (algorithm 15, line 6)
      passes[22*(n+5)+:22] = 22'h2092c0;  // odd sum += odd s[1] u (algorithm 15, line 6)
      passes[22*(n+6)+:22] = 22'h291200;  // NTT(u[2]) (algorithm 15, line 6)
      passes[22*(n+7)+:22] = 22'h201280;  // sum += even s[2] u (algorithm 15, line 6)
      passes[22*(n+8)+:22] = 22'h2092c8;  // odd sum += odd s[2] u (algorithm 15, line 6)
      passes[22*(n+9)+:22] = 22'h201300;  // sum += X odd sum (algorithm 15, line 6)
      passes[22*(n+10)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 15, line 6)
      passes[22*(n+11)+:22] = 22'h200571;  // m = Compress(v - sum) (algorithm 15, lines 6-7)
      n += 13;
    end
    if (k == 4) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(u[0]) (algorithm 15, line 6)
      passes[22*(n+1)+:22] = 22'h201080;  // sum += even s[0] u (algorithm 15, line 6)
      passes[22*(n+2)+:22] = 22'h2090c0;  // odd sum += odd s[0] u (algorithm 15, line 6)
      passes[22*(n+3)+:22] = 22'h291200;  // NTT(u[1]) (algorithm 15, line 6)
      passes[22*(n+4)+:22] = 22'h201280;  // sum += even s[1] u (algorithm 15, line 6)
      passes[22*(n+5)+:22] = 22'h2092c0;  // odd sum += odd s[1] u (algorithm 15, line 6)
      passes[22*(n+6)+:22] = 22'h291200;  // NTT(u[2]) (algorithm 15, line 6)
      passes[22*(n+7)+:22] = 22'h201280;  // sum += even s[2] u (algorithm 15, line 6)
      passes[22*(n+8)+:22] = 22'h2092c0;  // odd sum += odd s[2] u (algorithm 15, line 6)
      passes[22*(n+9)+:22] = 22'h291200;  // NTT(u[3]) (algorithm 15, line 6)
      passes[22*(n+10)+:22] = 22'h201280;  // sum += even s[3] u (algorithm 15, line 6)
      passes[22*(n+11)+:22] = 22'h2092c8;  // odd sum += odd s[3] u (algorithm 15, line 6)
      passes[22*(n+12)+:22] = 22'h201300;  // sum += X odd sum (algorithm 15, line 6)
      passes[22*(n+13)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 15, line 6)
      passes[22*(n+14)+:22] = 22'h200571;  // m = Compress(v - sum) (algorithm 15, lines 6-7)
      n += 16;
    end

    // Encrypt
    if (k == 2) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(y[0]) (algorithm 14, line 18)
      passes[22*(n+1)+:22] = 22'h219100;  // keep X y[0] (algorithm 14, line 18)
      passes[22*(n+2)+:22] = 22'h2a2200;  // NTT(y[1]) (algorithm 14, line 18)
      passes[22*(n+3)+:22] = 22'h22a100;  // keep X y[1] (algorithm 14, line 18)
      passes[22*(n+4)+:22] = 22'h201080;  // sum = even A[0,0] y[0] (algorithm 14, line 19)
      passes[22*(n+5)+:22] = 22'h201ac0;  // sum += odd A[0,0] X y[0] (algorithm 14, line 19)
      passes[22*(n+6)+:22] = 22'h202280;  // sum += even A[1,0] y[1] (algorithm 14, line 19)
      passes[22*(n+7)+:22] = 22'h202ac0;  // sum += odd A[1,0] X y[1] (algorithm 14, line 19)
      passes[22*(n+8)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+9)+:22] = 22'h200552;  // c1[0] = Compress(sum + e1[0]) (algorithm 14, line 22)
      passes[22*(n+10)+:22] = 22'h209080;  // spare sum = even t[0] y[0] (algorithm 14, line 21)
      passes[22*(n+11)+:22] = 22'h209ac0;  // spare sum += odd t[0] X y[0] (algorithm 14, line 21)
      passes[22*(n+12)+:22] = 22'h201080;  // sum = even A[0,1] y[0] (algorithm 14, line 19)
      passes[22*(n+13)+:22] = 22'h201ac0;  // sum += odd A[0,1] X y[0] (algorithm 14, line 19)
      passes[22*(n+14)+:22] = 22'h20a280;  // spare sum += even t[1] y[1] (algorithm 14, line 21)
      passes[22*(n+15)+:22] = 22'h20aac0;  // spare sum += odd t[1] X y[1] (algorithm 14, line 21)
      passes[22*(n+16)+:22] = 22'h308a00;  // spare sum = NTT^-1(spare sum) (algorithm 14, line 21)
      passes[22*(n+17)+:22] = 22'h202280;  // sum += even A[1,1] y[1] (algorithm 14, line 19)
      passes[22*(n+18)+:22] = 22'h202ac0;  // sum += odd A[1,1] X y[1] (algorithm 14, line 19)
      passes[22*(n+19)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+20)+:22] = 22'h200552;  // c1[1] = Compress(sum + e1[1]) (algorithm 14, line 22)
      passes[22*(n+21)+:22] = 22'h200d40;  // sum = spare sum + mu (algorithm 14, line 21)
      passes[22*(n+22)+:22] = 22'h200593;  // c2 = Compress(sum + e2) (algorithm 14, line 23)
      n += 24;
    end
    if (k == 3) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(y[0]) (algorithm 14, line 18)
      passes[22*(n+1)+:22] = 22'h219100;  // keep X y[0] (algorithm 14, line 18)
      passes[22*(n+2)+:22] = 22'h2a2200;  // NTT(y[1]) (algorithm 14, line 18)
      passes[22*(n+3)+:22] = 22'h22a100;  // keep X y[1] (algorithm 14, line 18)
      passes[22*(n+4)+:22] = 22'h2b3200;  // NTT(y[2]) (algorithm 14, line 18)
      passes[22*(n+5)+:22] = 22'h23b100;  // keep X y[2] (algorithm 14, line 18)
      passes[22*(n+6)+:22] = 22'h201080;  // sum = even A[0,0] y[0] (algorithm 14, line 19)
      passes[22*(n+7)+:22] = 22'h201ac0;  // sum += odd A[0,0] X y[0] (algorithm 14, line 19)
      passes[22*(n+8)+:22] = 22'h202280;  // sum += even A[1,0] y[1] (algorithm 14, line 19)
      passes[22*(n+9)+:22] = 22'h202ac0;  // sum += odd A[1,0] X y[1] (algorithm 14, line 19)
      passes[22*(n+10)+:22] = 22'h203280;  // sum += even A[2,0] y[2] (algorithm 14, line 19)
      passes[22*(n+11)+:22] = 22'h203ac0;  // sum += odd A[2,0] X y[2] (algorithm 14, line 19)
      passes[22*(n+12)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+13)+:22] = 22'h200552;  // c1[0] = Compress(sum + e1[0]) (algorithm 14, line 22)
      passes[22*(n+14)+:22] = 22'h201080;  // sum = even A[0,1] y[0] (algorithm 14, line 19)
      passes[22*(n+15)+:22] = 22'h201ac0;  // sum += odd A[0,1] X y[0] (algorithm 14, line 19)
      passes[22*(n+16)+:22] = 22'h202280;  // sum += even A[1,1] y[1] (algorithm 14, line 19)
      passes[22*(n+17)+:22] = 22'h202ac0;  // sum += odd A[1,1] X y[1] (algorithm 14, line 19)
      passes[22*(n+18)+:22] = 22'h203280;  // sum += even A[2,1] y[2] (algorithm 14, line 19)
      passes[22*(n+19)+:22] = 22'h203ac0;  // sum += odd A[2,1] X y[2] (algorithm 14, line 19)
      passes[22*(n+20)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+21)+:22] = 22'h200552;  // c1[1] = Compress(sum + e1[1]) (algorithm 14, line 22)
      passes[22*(n+22)+:22] = 22'h209080;  // spare sum = even t[0] y[0] (algorithm 14, line 21)
      passes[22*(n+23)+:22] = 22'h209ac0;  // spare sum += odd t[0] X y[0] (algorithm 14, line 21)
      passes[22*(n+24)+:22] = 22'h201080;  // sum = even A[0,2] y[0] (algorithm 14, line 19)
      passes[22*(n+25)+:22] = 22'h201ac0;  // sum += odd A[0,2] X y[0] (algorithm 14, line 19)
      passes[22*(n+26)+:22] = 22'h20a280;  // spare sum += even t[1] y[1] (algorithm 14, line 21)
      passes[22*(n+27)+:22] = 22'h20aac0;  // spare sum += odd t[1] X y[1] (algorithm 14, line 21)
      passes[22*(n+28)+:22] = 22'h202280;  // sum += even A[1,2] y[1] (algorithm 14, line 19)
      passes[22*(n+29)+:22] = 22'h202ac0;  // sum += odd A[1,2] X y[1] (algorithm 14, line 19)
      passes[22*(n+30)+:22] = 22'h20b280;  // spare sum += even t[2] y[2] (algorithm 14, line 21)
      passes[22*(n+31)+:22] = 22'h20bac0;  // spare sum += odd t[2] X y[2] (algorithm 14, line 21)
      passes[22*(n+32)+:22] = 22'h308a00;  // spare sum = NTT^-1(spare sum) (algorithm 14, line 21)
      passes[22*(n+33)+:22] = 22'h203280;  // sum += even A[2,2] y[2] (algorithm 14, line 19)
      passes[22*(n+34)+:22] = 22'h203ac0;  // sum += odd A[2,2] X y[2] (algorithm 14, line 19)
      passes[22*(n+35)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+36)+:22] = 22'h200552;  // c1[2] = Compress(sum + e1[2]) (algorithm 14, line 22)
      passes[22*(n+37)+:22] = 22'h200d40;  // sum = spare sum + mu (algorithm 14, line 21)
      passes[22*(n+38)+:22] = 22'h200593;  // c2 = Compress(sum + e2) (algorithm 14, line 23)
      n += 40;
    end
    if (k == 4) begin
      passes[22*(n+0)+:22] = 22'h291200;  // NTT(y[0]) (algorithm 14, line 18)
      passes[22*(n+1)+:22] = 22'h219100;  // keep X y[0] (algorithm 14, line 18)
      passes[22*(n+2)+:22] = 22'h2a2200;  // NTT(y[1]) (algorithm 14, line 18)
      passes[22*(n+3)+:22] = 22'h22a100;  // keep X y[1] (algorithm 14, line 18)
      passes[22*(n+4)+:22] = 22'h2b3200;  // NTT(y[2]) (algorithm 14, line 18)
      passes[22*(n+5)+:22] = 22'h23b100;  // keep X y[2] (algorithm 14, line 18)
      passes[22*(n+6)+:22] = 22'h2c4200;  // NTT(y[3]) (algorithm 14, line 18)
      passes[22*(n+7)+:22] = 22'h24c100;  // keep X y[3] (algorithm 14, line 18)
      passes[22*(n+8)+:22] = 22'h201080;  // sum = even A[0,0] y[0] (algorithm 14, line 19)
      passes[22*(n+9)+:22] = 22'h201ac0;  // sum += odd A[0,0] X y[0] (algorithm 14, line 19)
      passes[22*(n+10)+:22] = 22'h202280;  // sum += even A[1,0] y[1] (algorithm 14, line 19)
      passes[22*(n+11)+:22] = 22'h202ac0;  // sum += odd A[1,0] X y[1] (algorithm 14, line 19)
      passes[22*(n+12)+:22] = 22'h203280;  // sum += even A[2,0] y[2] (algorithm 14, line 19)
      passes[22*(n+13)+:22] = 22'h203ac0;  // sum += odd A[2,0] X y[2] (algorithm 14, line 19)
      passes[22*(n+14)+:22] = 22'h204280;  // sum += even A[3,0] y[3] (algorithm 14, line 19)
      passes[22*(n+15)+:22] = 22'h204ac0;  // sum += odd A[3,0] X y[3] (algorithm 14, line 19)
      passes[22*(n+16)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+17)+:22] = 22'h200552;  // c1[0] = Compress(sum + e1[0]) (algorithm 14, line 22)
      passes[22*(n+18)+:22] = 22'h201080;  // sum = even A[0,1] y[0] (algorithm 14, line 19)
      passes[22*(n+19)+:22] = 22'h201ac0;  // sum += odd A[0,1] X y[0] (algorithm 14, line 19)
      passes[22*(n+20)+:22] = 22'h202280;  // sum += even A[1,1] y[1] (algorithm 14, line 19)
      passes[22*(n+21)+:22] = 22'h202ac0;  // sum += odd A[1,1] X y[1] (algorithm 14, line 19)
      passes[22*(n+22)+:22] = 22'h203280;  // sum += even A[2,1] y[2] (algorithm 14, line 19)
      passes[22*(n+23)+:22] = 22'h203ac0;  // sum += odd A[2,1] X y[2] (algorithm 14, line 19)
      passes[22*(n+24)+:22] = 22'h204280;  // sum += even A[3,1] y[3] (algorithm 14, line 19)
      passes[22*(n+25)+:22] = 22'h204ac0;  // sum += odd A[3,1] X y[3] (algorithm 14, line 19)
      passes[22*(n+26)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+27)+:22] = 22'h200552;  // c1[1] = Compress(sum + e1[1]) (algorithm 14, line 22)
      passes[22*(n+28)+:22] = 22'h201080;  // sum = even A[0,2] y[0] (algorithm 14, line 19)
      passes[22*(n+29)+:22] = 22'h201ac0;  // sum += odd A[0,2] X y[0] (algorithm 14, line 19)
      passes[22*(n+30)+:22] = 22'h202280;  // sum += even A[1,2] y[1] (algorithm 14, line 19)
      passes[22*(n+31)+:22] = 22'h202ac0;  // sum += odd A[1,2] X y[1] (algorithm 14, line 19)
      passes[22*(n+32)+:22] = 22'h203280;  // sum += even A[2,2] y[2] (algorithm 14, line 19)
      passes[22*(n+33)+:22] = 22'h203ac0;  // sum += odd A[2,2] X y[2] (algorithm 14, line 19)
      passes[22*(n+34)+:22] = 22'h204280;  // sum += even A[3,2] y[3] (algorithm 14, line 19)
      passes[22*(n+35)+:22] = 22'h204ac0;  // sum += odd A[3,2] X y[3] (algorithm 14, line 19)
      passes[22*(n+36)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+37)+:22] = 22'h200552;  // c1[2] = Compress(sum + e1[2]) (algorithm 14, line 22)
      passes[22*(n+38)+:22] = 22'h209080;  // spare sum = even t[0] y[0] (algorithm 14, line 21)
      passes[22*(n+39)+:22] = 22'h209ac0;  // spare sum += odd t[0] X y[0] (algorithm 14, line 21)
      passes[22*(n+40)+:22] = 22'h201080;  // sum = even A[0,3] y[0] (algorithm 14, line 19)
      passes[22*(n+41)+:22] = 22'h201ac0;  // sum += odd A[0,3] X y[0] (algorithm 14, line 19)
      passes[22*(n+42)+:22] = 22'h20a280;  // spare sum += even t[1] y[1] (algorithm 14, line 21)
      passes[22*(n+43)+:22] = 22'h20aac0;  // spare sum += odd t[1] X y[1] (algorithm 14, line 21)
      passes[22*(n+44)+:22] = 22'h202280;  // sum += even A[1,3] y[1] (algorithm 14, line 19)
      passes[22*(n+45)+:22] = 22'h202ac0;  // sum += odd A[1,3] X y[1] (algorithm 14, line 19)
      passes[22*(n+46)+:22] = 22'h20b280;  // spare sum += even t[2] y[2] (algorithm 14, line 21)
      passes[22*(n+47)+:22] = 22'h20bac0;  // spare sum += odd t[2] X y[2] (algorithm 14, line 21)
      passes[22*(n+48)+:22] = 22'h203280;  // sum += even A[2,3] y[2] (algorithm 14, line 19)
      passes[22*(n+49)+:22] = 22'h203ac0;  // sum += odd A[2,3] X y[2] (algorithm 14, line 19)
      passes[22*(n+50)+:22] = 22'h20c280;  // spare sum += even t[3] y[3] (algorithm 14, line 21)
      passes[22*(n+51)+:22] = 22'h20cac0;  // spare sum += odd t[3] X y[3] (algorithm 14, line 21)
      passes[22*(n+52)+:22] = 22'h308a00;  // spare sum = NTT^-1(spare sum) (algorithm 14, line 21)
      passes[22*(n+53)+:22] = 22'h204280;  // sum += even A[3,3] y[3] (algorithm 14, line 19)
      passes[22*(n+54)+:22] = 22'h204ac0;  // sum += odd A[3,3] X y[3] (algorithm 14, line 19)
      passes[22*(n+55)+:22] = 22'h300200;  // sum = NTT^-1(sum) (algorithm 14, line 19)
      passes[22*(n+56)+:22] = 22'h200552;  // c1[3] = Compress(sum + e1[3]) (algorithm 14, line 22)
      passes[22*(n+57)+:22] = 22'h200d40;  // sum = spare sum + mu (algorithm 14, line 21)
      passes[22*(n+58)+:22] = 22'h200593;  // c2 = Compress(sum + e2) (algorithm 14, line 23)
      n += 60;
    end

    // GiveCiphertext
    n += 1;

    // GiveSharedKey
    n += 1;

    // WipeKey
    n += 1;

    // WipeScratch
    if (k == 2 && operands == 1) begin
      passes[22*(n+0)+:22] = 22'h200040;  // wipe slot 0 (section 3.3)
      passes[22*(n+1)+:22] = 22'h208040;  // wipe slot 1 (section 3.3)
      passes[22*(n+2)+:22] = 22'h210040;  // wipe slot 2 (section 3.3)
      passes[22*(n+3)+:22] = 22'h218040;  // wipe slot 3 (section 3.3)
      passes[22*(n+4)+:22] = 22'h220040;  // wipe slot 4 (section 3.3)
      passes[22*(n+5)+:22] = 22'h228040;  // wipe slot 5 (section 3.3)
      passes[22*(n+6)+:22] = 22'h200451;  // encode zeros (section 3.3)
      n += 8;
    end
    if (k == 2 && operands == 4) begin
      passes[22*(n+0)+:22] = 22'h200440;  // wipe slot 0 (section 3.3)
      passes[22*(n+1)+:22] = 22'h208440;  // wipe slot 1 (section 3.3)
      passes[22*(n+2)+:22] = 22'h210440;  // wipe slot 2 (section 3.3)
      passes[22*(n+3)+:22] = 22'h218040;  // wipe slot 3 (section 3.3)
      passes[22*(n+4)+:22] = 22'h220040;  // wipe slot 4 (section 3.3)
      passes[22*(n+5)+:22] = 22'h228040;  // wipe slot 5 (section 3.3)
      passes[22*(n+6)+:22] = 22'h200451;  // encode zeros (section 3.3)
      n += 8;
    end
    if (k == 3 && operands == 1) begin
      passes[22*(n+0)+:22] = 22'h200040;  // wipe slot 0 (section 3.3)
      passes[22*(n+1)+:22] = 22'h208040;  // wipe slot 1 (section 3.3)
      passes[22*(n+2)+:22] = 22'h210040;  // wipe slot 2 (section 3.3)
      passes[22*(n+3)+:22] = 22'h218040;  // wipe slot 3 (section 3.3)
      passes[22*(n+4)+:22] = 22'h220040;  // wipe slot 4 (section 3.3)
      passes[22*(n+5)+:22] = 22'h228040;  // wipe slot 5 (section 3.3)
      passes[22*(n+6)+:22] = 22'h230040;  // wipe slot 6 (section 3.3)
      passes[22*(n+7)+:22] = 22'h238040;  // wipe slot 7 (section 3.3)
      passes[22*(n+8)+:22] = 22'h200451;  // encode zeros (section 3.3)
      n += 10;
    end
    if (k == 3 && operands == 4) begin
      passes[22*(n+0)+:22] = 22'h200440;  // wipe slot 0 (section 3.3)
      passes[22*(n+1)+:22] = 22'h208440;  // wipe slot 1 (section 3.3)
      passes[22*(n+2)+:22] = 22'h210440;  // wipe slot 2 (section 3.3)
      passes[22*(n+3)+:22] = 22'h218040;  // wipe slot 3 (section 3.3)
      passes[22*(n+4)+:22] = 22'h220040;  // wipe slot 4 (section 3.3)
      passes[22*(n+5)+:22] = 22'h228040;  // wipe slot 5 (section 3.3)
      passes[22*(n+6)+:22] = 22'h230040;  // wipe slot 6 (section 3.3)
      passes[22*(n+7)+:22] = 22'h238040;  // wipe slot 7 (section 3.3)
      passes[22*(n+8)+:22] = 22'h200451;  // encode zeros (section 3.3)
      n += 10;
    end
    if (k == 4 && operands == 1) begin
      passes[22*(n+0)+:22] = 22'h200040;  // wipe slot 0 (section 3.3)
      passes[22*(n+1)+:22] = 22'h208040;  // wipe slot 1 (section 3.3)
      passes[22*(n+2)+:22] = 22'h210040;  // wipe slot 2 (section 3.3)
      passes[22*(n+3)+:22] = 22'h218040;  // wipe slot 3 (section 3.3)
      passes[22*(n+4)+:22] = 22'h220040;  // wipe slot 4 (section 3.3)
      passes[22*(n+5)+:22] = 22'h228040;  // wipe slot 5 (section 3.3)
      passes[22*(n+6)+:22] = 22'h230040;  // wipe slot 6 (section 3.3)
      passes[22*(n+7)+:22] = 22'h238040;  // wipe slot 7 (section 3.3)
      passes[22*(n+8)+:22] = 22'h240040;  // wipe slot 8 (section 3.3)
      passes[22*(n+9)+:22] = 22'h248040;  // wipe slot 9 (section 3.3)
      passes[22*(n+10)+:22] = 22'h200451;  // encode zeros (section 3.3)
      n += 12;
    end
    if (k == 4 && operands == 4) begin
      passes[22*(n+0)+:22] = 22'h200440;  // wipe slot 0 (section 3.3)
      passes[22*(n+1)+:22] = 22'h208440;  // wipe slot 1 (section 3.3)
      passes[22*(n+2)+:22] = 22'h210440;  // wipe slot 2 (section 3.3)
      passes[22*(n+3)+:22] = 22'h218040;  // wipe slot 3 (section 3.3)
      passes[22*(n+4)+:22] = 22'h220040;  // wipe slot 4 (section 3.3)
      passes[22*(n+5)+:22] = 22'h228040;  // wipe slot 5 (section 3.3)
      passes[22*(n+6)+:22] = 22'h230040;  // wipe slot 6 (section 3.3)
      passes[22*(n+7)+:22] = 22'h238040;  // wipe slot 7 (section 3.3)
      passes[22*(n+8)+:22] = 22'h240040;  // wipe slot 8 (section 3.3)
      passes[22*(n+9)+:22] = 22'h248040;  // wipe slot 9 (section 3.3)
      passes[22*(n+10)+:22] = 22'h200451;  // encode zeros (section 3.3)
      n += 12;
    end
  endfunction
endpackage
