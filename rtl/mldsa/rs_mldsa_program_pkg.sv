// SPDX-License-Identifier: Apache-2.0
// A program of the core mldsa, for each of its builds. `make tables` writes this file from
// the Python in catalogue/mldsa, and `ringsmith program` lists one build's.
// Algorithms are FIPS 204's.
package rs_mldsa_program_pkg;
  localparam int HashesDepth = 32;

  function automatic logic [32*23-1:0] hashes(bit expanded);
    int n;
    n = 0;
    hashes = 736'd0;

    // Expand
    if (!expanded) begin
      hashes[23*(n+0)+:23] = 23'h405004;  // absorb and keep rho (algorithm 8, line 6)
      hashes[23*(n+1)+:23] = 23'h404000;  // absorb t1 (algorithm 8, line 6)
      hashes[23*(n+2)+:23] = 23'h106000;  // end the message (algorithm 8, line 6)
      hashes[23*(n+3)+:23] = 23'h02144c;  // squeeze tr (algorithm 8, line 6)
      hashes[23*(n+4)+:23] = 23'h405128;  // absorb and keep c~ (algorithm 8, line 8)
      hashes[23*(n+5)+:23] = 23'h106000;  // end the message (algorithm 8, line 8)
      hashes[23*(n+6)+:23] = 23'h010000;  // c = SampleInBall (algorithm 8, line 8)
      hashes[23*(n+7)+:23] = 23'h204304;  // absorb rho (algorithm 8, line 5)
      hashes[23*(n+8)+:23] = 23'h104001;  // absorb the column (algorithm 8, line 5)
      hashes[23*(n+9)+:23] = 23'h104002;  // absorb the row (algorithm 8, line 5)
      hashes[23*(n+10)+:23] = 23'h106000;  // end the message (algorithm 8, line 5)
      hashes[23*(n+11)+:23] = 23'h008000;  // A[row,column] = RejNTTPoly (algorithm 8, line 5)
      n += 12;
    end
    if (expanded) begin
      hashes[23*(n+0)+:23] = 23'h405128;  // absorb and keep c~ (algorithm 8, line 8)
      hashes[23*(n+1)+:23] = 23'h106000;  // end the message (algorithm 8, line 8)
      hashes[23*(n+2)+:23] = 23'h010000;  // c = SampleInBall (algorithm 8, line 8)
      n += 3;
    end

    // HashMessage
    if (!expanded) begin
      hashes[23*(n+0)+:23] = 23'h401080;  // keep the context (algorithm 3, line 5)
      hashes[23*(n+1)+:23] = 23'h20404c;  // absorb tr (algorithm 8, line 7)
      hashes[23*(n+2)+:23] = 23'h104000;  // absorb 0 (algorithm 3, line 5)
      hashes[23*(n+3)+:23] = 23'h104003;  // absorb the context's length (algorithm 3, line 5)
      hashes[23*(n+4)+:23] = 23'h204094;  // absorb the context (algorithm 3, line 5)
      hashes[23*(n+5)+:23] = 23'h404000;  // absorb the message (algorithm 8, line 7)
      hashes[23*(n+6)+:23] = 23'h106000;  // end the message (algorithm 8, line 7)
      hashes[23*(n+7)+:23] = 23'h02104c;  // squeeze mu (algorithm 8, line 7)
      hashes[23*(n+8)+:23] = 23'h20404c;  // absorb mu (algorithm 8, line 12)
      n += 9;
    end
    if (expanded) begin
      hashes[23*(n+0)+:23] = 23'h401080;  // keep the context (algorithm 3, line 5)
      hashes[23*(n+1)+:23] = 23'h08400c;  // absorb tr (algorithm 8, line 7)
      hashes[23*(n+2)+:23] = 23'h104000;  // absorb 0 (algorithm 3, line 5)
      hashes[23*(n+3)+:23] = 23'h104003;  // absorb the context's length (algorithm 3, line 5)
      hashes[23*(n+4)+:23] = 23'h204094;  // absorb the context (algorithm 3, line 5)
      hashes[23*(n+5)+:23] = 23'h404000;  // absorb the message (algorithm 8, line 7)
      hashes[23*(n+6)+:23] = 23'h106000;  // end the message (algorithm 8, line 7)
      hashes[23*(n+7)+:23] = 23'h02104c;  // squeeze mu (algorithm 8, line 7)
      hashes[23*(n+8)+:23] = 23'h20404c;  // absorb mu (algorithm 8, line 12)
      n += 9;
    end

    // TakeMu
    if (!expanded) begin
      hashes[23*(n+0)+:23] = 23'h404000;  // absorb the given mu (algorithm 8, line 12)
      n += 1;
    end

    // Commit
    hashes[23*(n+0)+:23] = 23'h044010;  // absorb w1 (algorithm 8, line 12)
    hashes[23*(n+1)+:23] = 23'h106000;  // end the message (algorithm 8, line 12)
    hashes[23*(n+2)+:23] = 23'h020828;  // compare the hash with c~ (algorithm 8, line 13)
    n += 3;
  endfunction

  function automatic int hash_steps(bit expanded);
    hash_steps = 0;
    if (!expanded) begin
      hash_steps = 25;
    end
    if (expanded) begin
      hash_steps = 15;
    end
  endfunction

  function automatic logic [4:0] next_hash(logic [4:0] step, logic external_mu, logic last_column, logic last_row, bit expanded);
    if (!expanded) begin
      case (step)
        5'd11: return !last_column ? 5'd7 : !last_row ? 5'd7 : external_mu ? 5'd21 : 5'd12;
        5'd20: return 5'd22;
        default: return step + 1'b1;
      endcase
    end
    if (expanded) begin
      case (step)
        default: return step + 1'b1;
      endcase
    end
    return '0;
  endfunction

  function automatic int slots(int set);
    slots = 0;
    if (set == 44) begin
      slots = 8;
    end
    if (set == 65) begin
      slots = 9;
    end
    if (set == 87) begin
      slots = 11;
    end
  endfunction

  function automatic int polynomials_written(int set, bit expanded);
    polynomials_written = 0;
    if (set == 44 && !expanded) begin
      polynomials_written = 85;
    end
    if (set == 44 && expanded) begin
      polynomials_written = 65;
    end
    if (set == 65 && !expanded) begin
      polynomials_written = 126;
    end
    if (set == 65 && expanded) begin
      polynomials_written = 96;
    end
    if (set == 87 && !expanded) begin
      polynomials_written = 184;
    end
    if (set == 87 && expanded) begin
      polynomials_written = 144;
    end
  endfunction

  localparam int PassesDepth = 128;

  function automatic logic [128*29-1:0] passes(int set, bit expanded);
    int n;
    n = 0;
    passes = 3712'd0;

    // Approximate
    if (set == 44 && !expanded) begin
      passes[29*(n+0)+:29] = 29'h10000008;  // w[0] = t1[0] (algorithm 8, line 1)
      passes[29*(n+1)+:29] = 29'h01000000;  // w[0] = NTT(w[0]) (algorithm 8, line 9)
      passes[29*(n+2)+:29] = 29'h08020150;  // decode and check -z[0] (algorithm 8, line 2)
      passes[29*(n+3)+:29] = 29'h01020000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[29*(n+4)+:29] = 29'h080281e0;  // decode and check -z[1] (algorithm 8, line 2)
      passes[29*(n+5)+:29] = 29'h01028000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[29*(n+6)+:29] = 29'h08030270;  // decode and check -z[2] (algorithm 8, line 2)
      passes[29*(n+7)+:29] = 29'h01030000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[29*(n+8)+:29] = 29'h08038300;  // decode and check -z[3] (algorithm 8, line 2)
      passes[29*(n+9)+:29] = 29'h01038000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[29*(n+10)+:29] = 29'h02018390;  // decode h (algorithm 8, line 2)
      passes[29*(n+11)+:29] = 29'h04018000;  // load c (algorithm 8, line 8)
      passes[29*(n+12)+:29] = 29'h01018000;  // c = NTT(c) (algorithm 8, line 9)
      passes[29*(n+13)+:29] = 29'h00401800;  // w[0] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+14)+:29] = 29'h00202000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[29*(n+15)+:29] = 29'h00202800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[29*(n+16)+:29] = 29'h10008058;  // w[1] = t1[1] (algorithm 8, line 1)
      passes[29*(n+17)+:29] = 29'h01008000;  // w[1] = NTT(w[1]) (algorithm 8, line 9)
      passes[29*(n+18)+:29] = 29'h00409800;  // w[1] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+19)+:29] = 29'h00203000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[29*(n+20)+:29] = 29'h00203800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[29*(n+21)+:29] = 29'h00800000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[29*(n+22)+:29] = 29'h00080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[29*(n+23)+:29] = 29'h0020a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[29*(n+24)+:29] = 29'h0020a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[29*(n+25)+:29] = 29'h100000a8;  // w[2] = t1[2] (algorithm 8, line 1)
      passes[29*(n+26)+:29] = 29'h01000000;  // w[2] = NTT(w[2]) (algorithm 8, line 9)
      passes[29*(n+27)+:29] = 29'h00401800;  // w[2] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+28)+:29] = 29'h0020b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[29*(n+29)+:29] = 29'h0020b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[29*(n+30)+:29] = 29'h00808000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[29*(n+31)+:29] = 29'h00088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[29*(n+32)+:29] = 29'h00202000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[29*(n+33)+:29] = 29'h00202800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[29*(n+34)+:29] = 29'h100080f8;  // w[3] = t1[3] (algorithm 8, line 1)
      passes[29*(n+35)+:29] = 29'h01008000;  // w[3] = NTT(w[3]) (algorithm 8, line 9)
      passes[29*(n+36)+:29] = 29'h00409800;  // w[3] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+37)+:29] = 29'h00203000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[29*(n+38)+:29] = 29'h00203800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[29*(n+39)+:29] = 29'h00800000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[29*(n+40)+:29] = 29'h00080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[29*(n+41)+:29] = 29'h0020a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[29*(n+42)+:29] = 29'h0020a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[29*(n+43)+:29] = 29'h0020b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[29*(n+44)+:29] = 29'h0020b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[29*(n+45)+:29] = 29'h00808000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[29*(n+46)+:29] = 29'h00088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      n += 47;
    end
    if (set == 44 && expanded) begin
      passes[29*(n+0)+:29] = 29'h08020008;  // decode and check -z[0] (algorithm 8, line 2)
      passes[29*(n+1)+:29] = 29'h01020000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[29*(n+2)+:29] = 29'h08028098;  // decode and check -z[1] (algorithm 8, line 2)
      passes[29*(n+3)+:29] = 29'h01028000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[29*(n+4)+:29] = 29'h08030128;  // decode and check -z[2] (algorithm 8, line 2)
      passes[29*(n+5)+:29] = 29'h01030000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[29*(n+6)+:29] = 29'h080381b8;  // decode and check -z[3] (algorithm 8, line 2)
      passes[29*(n+7)+:29] = 29'h01038000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[29*(n+8)+:29] = 29'h02018248;  // decode h (algorithm 8, line 2)
      passes[29*(n+9)+:29] = 29'h04018000;  // load c (algorithm 8, line 8)
      passes[29*(n+10)+:29] = 29'h01018000;  // c = NTT(c) (algorithm 8, line 9)
      passes[29*(n+11)+:29] = 29'h00301800;  // w[0] = c NTT(t1[0] 2^d) (algorithm 8, line 9)
      passes[29*(n+12)+:29] = 29'h00202000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[29*(n+13)+:29] = 29'h00202800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[29*(n+14)+:29] = 29'h00203000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[29*(n+15)+:29] = 29'h00203800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[29*(n+16)+:29] = 29'h00800000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[29*(n+17)+:29] = 29'h00080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[29*(n+18)+:29] = 29'h00309800;  // w[1] = c NTT(t1[1] 2^d) (algorithm 8, line 9)
      passes[29*(n+19)+:29] = 29'h0020a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[29*(n+20)+:29] = 29'h0020a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[29*(n+21)+:29] = 29'h0020b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[29*(n+22)+:29] = 29'h0020b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[29*(n+23)+:29] = 29'h00808000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[29*(n+24)+:29] = 29'h00088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[29*(n+25)+:29] = 29'h00301800;  // w[2] = c NTT(t1[2] 2^d) (algorithm 8, line 9)
      passes[29*(n+26)+:29] = 29'h00202000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[29*(n+27)+:29] = 29'h00202800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[29*(n+28)+:29] = 29'h00203000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[29*(n+29)+:29] = 29'h00203800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[29*(n+30)+:29] = 29'h00800000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[29*(n+31)+:29] = 29'h00080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[29*(n+32)+:29] = 29'h00309800;  // w[3] = c NTT(t1[3] 2^d) (algorithm 8, line 9)
      passes[29*(n+33)+:29] = 29'h0020a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[29*(n+34)+:29] = 29'h0020a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[29*(n+35)+:29] = 29'h0020b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[29*(n+36)+:29] = 29'h0020b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[29*(n+37)+:29] = 29'h00808000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[29*(n+38)+:29] = 29'h00088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      n += 39;
    end
    if (set == 65 && !expanded) begin
      passes[29*(n+0)+:29] = 29'h10000008;  // w[0] = t1[0] (algorithm 8, line 1)
      passes[29*(n+1)+:29] = 29'h01000000;  // w[0] = NTT(w[0]) (algorithm 8, line 9)
      passes[29*(n+2)+:29] = 29'h080201f4;  // decode and check -z[0] (algorithm 8, line 2)
      passes[29*(n+3)+:29] = 29'h01020000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[29*(n+4)+:29] = 29'h08028294;  // decode and check -z[1] (algorithm 8, line 2)
      passes[29*(n+5)+:29] = 29'h01028000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[29*(n+6)+:29] = 29'h08030334;  // decode and check -z[2] (algorithm 8, line 2)
      passes[29*(n+7)+:29] = 29'h01030000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[29*(n+8)+:29] = 29'h080383d4;  // decode and check -z[3] (algorithm 8, line 2)
      passes[29*(n+9)+:29] = 29'h01038000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[29*(n+10)+:29] = 29'h08040474;  // decode and check -z[4] (algorithm 8, line 2)
      passes[29*(n+11)+:29] = 29'h01040000;  // z[4] = NTT(z[4]) (algorithm 8, line 9)
      passes[29*(n+12)+:29] = 29'h02018514;  // decode h (algorithm 8, line 2)
      passes[29*(n+13)+:29] = 29'h04018000;  // load c (algorithm 8, line 8)
      passes[29*(n+14)+:29] = 29'h01018000;  // c = NTT(c) (algorithm 8, line 9)
      passes[29*(n+15)+:29] = 29'h00401800;  // w[0] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+16)+:29] = 29'h00202000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[29*(n+17)+:29] = 29'h00202800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[29*(n+18)+:29] = 29'h10008058;  // w[1] = t1[1] (algorithm 8, line 1)
      passes[29*(n+19)+:29] = 29'h01008000;  // w[1] = NTT(w[1]) (algorithm 8, line 9)
      passes[29*(n+20)+:29] = 29'h00409800;  // w[1] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+21)+:29] = 29'h00203000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[29*(n+22)+:29] = 29'h00203800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[29*(n+23)+:29] = 29'h00204000;  // w[0] += A[0,4] z[4] (algorithm 8, line 9)
      passes[29*(n+24)+:29] = 29'h00800000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[29*(n+25)+:29] = 29'h00080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[29*(n+26)+:29] = 29'h0020a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[29*(n+27)+:29] = 29'h0020a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[29*(n+28)+:29] = 29'h100000a8;  // w[2] = t1[2] (algorithm 8, line 1)
      passes[29*(n+29)+:29] = 29'h01000000;  // w[2] = NTT(w[2]) (algorithm 8, line 9)
      passes[29*(n+30)+:29] = 29'h00401800;  // w[2] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+31)+:29] = 29'h0020b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[29*(n+32)+:29] = 29'h0020b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[29*(n+33)+:29] = 29'h0020c000;  // w[1] += A[1,4] z[4] (algorithm 8, line 9)
      passes[29*(n+34)+:29] = 29'h00808000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[29*(n+35)+:29] = 29'h00088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[29*(n+36)+:29] = 29'h00202000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[29*(n+37)+:29] = 29'h00202800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[29*(n+38)+:29] = 29'h100080f8;  // w[3] = t1[3] (algorithm 8, line 1)
      passes[29*(n+39)+:29] = 29'h01008000;  // w[3] = NTT(w[3]) (algorithm 8, line 9)
      passes[29*(n+40)+:29] = 29'h00409800;  // w[3] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+41)+:29] = 29'h00203000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[29*(n+42)+:29] = 29'h00203800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[29*(n+43)+:29] = 29'h00204000;  // w[2] += A[2,4] z[4] (algorithm 8, line 9)
      passes[29*(n+44)+:29] = 29'h00800000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[29*(n+45)+:29] = 29'h00080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[29*(n+46)+:29] = 29'h0020a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[29*(n+47)+:29] = 29'h0020a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[29*(n+48)+:29] = 29'h10000148;  // w[4] = t1[4] (algorithm 8, line 1)
      passes[29*(n+49)+:29] = 29'h01000000;  // w[4] = NTT(w[4]) (algorithm 8, line 9)
      passes[29*(n+50)+:29] = 29'h00401800;  // w[4] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+51)+:29] = 29'h0020b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[29*(n+52)+:29] = 29'h0020b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[29*(n+53)+:29] = 29'h0020c000;  // w[3] += A[3,4] z[4] (algorithm 8, line 9)
      passes[29*(n+54)+:29] = 29'h00808000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[29*(n+55)+:29] = 29'h00088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      passes[29*(n+56)+:29] = 29'h00202000;  // w[4] += A[4,0] z[0] (algorithm 8, line 9)
      passes[29*(n+57)+:29] = 29'h00202800;  // w[4] += A[4,1] z[1] (algorithm 8, line 9)
      passes[29*(n+58)+:29] = 29'h10008198;  // w[5] = t1[5] (algorithm 8, line 1)
      passes[29*(n+59)+:29] = 29'h01008000;  // w[5] = NTT(w[5]) (algorithm 8, line 9)
      passes[29*(n+60)+:29] = 29'h00409800;  // w[5] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+61)+:29] = 29'h00203000;  // w[4] += A[4,2] z[2] (algorithm 8, line 9)
      passes[29*(n+62)+:29] = 29'h00203800;  // w[4] += A[4,3] z[3] (algorithm 8, line 9)
      passes[29*(n+63)+:29] = 29'h00204000;  // w[4] += A[4,4] z[4] (algorithm 8, line 9)
      passes[29*(n+64)+:29] = 29'h00800000;  // w[4] = NTT^-1(w[4]) (algorithm 8, line 9)
      passes[29*(n+65)+:29] = 29'h00080000;  // w1[4] = UseHint(h, -w[4]) (algorithm 8, line 10)
      passes[29*(n+66)+:29] = 29'h0020a000;  // w[5] += A[5,0] z[0] (algorithm 8, line 9)
      passes[29*(n+67)+:29] = 29'h0020a800;  // w[5] += A[5,1] z[1] (algorithm 8, line 9)
      passes[29*(n+68)+:29] = 29'h0020b000;  // w[5] += A[5,2] z[2] (algorithm 8, line 9)
      passes[29*(n+69)+:29] = 29'h0020b800;  // w[5] += A[5,3] z[3] (algorithm 8, line 9)
      passes[29*(n+70)+:29] = 29'h0020c000;  // w[5] += A[5,4] z[4] (algorithm 8, line 9)
      passes[29*(n+71)+:29] = 29'h00808000;  // w[5] = NTT^-1(w[5]) (algorithm 8, line 9)
      passes[29*(n+72)+:29] = 29'h00088000;  // w1[5] = UseHint(h, -w[5]) (algorithm 8, line 10)
      n += 73;
    end
    if (set == 65 && expanded) begin
      passes[29*(n+0)+:29] = 29'h0802000c;  // decode and check -z[0] (algorithm 8, line 2)
      passes[29*(n+1)+:29] = 29'h01020000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[29*(n+2)+:29] = 29'h080280ac;  // decode and check -z[1] (algorithm 8, line 2)
      passes[29*(n+3)+:29] = 29'h01028000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[29*(n+4)+:29] = 29'h0803014c;  // decode and check -z[2] (algorithm 8, line 2)
      passes[29*(n+5)+:29] = 29'h01030000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[29*(n+6)+:29] = 29'h080381ec;  // decode and check -z[3] (algorithm 8, line 2)
      passes[29*(n+7)+:29] = 29'h01038000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[29*(n+8)+:29] = 29'h0804028c;  // decode and check -z[4] (algorithm 8, line 2)
      passes[29*(n+9)+:29] = 29'h01040000;  // z[4] = NTT(z[4]) (algorithm 8, line 9)
      passes[29*(n+10)+:29] = 29'h0201832c;  // decode h (algorithm 8, line 2)
      passes[29*(n+11)+:29] = 29'h04018000;  // load c (algorithm 8, line 8)
      passes[29*(n+12)+:29] = 29'h01018000;  // c = NTT(c) (algorithm 8, line 9)
      passes[29*(n+13)+:29] = 29'h00301800;  // w[0] = c NTT(t1[0] 2^d) (algorithm 8, line 9)
      passes[29*(n+14)+:29] = 29'h00202000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[29*(n+15)+:29] = 29'h00202800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[29*(n+16)+:29] = 29'h00203000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[29*(n+17)+:29] = 29'h00203800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[29*(n+18)+:29] = 29'h00204000;  // w[0] += A[0,4] z[4] (algorithm 8, line 9)
      passes[29*(n+19)+:29] = 29'h00800000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[29*(n+20)+:29] = 29'h00080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[29*(n+21)+:29] = 29'h00309800;  // w[1] = c NTT(t1[1] 2^d) (algorithm 8, line 9)
      passes[29*(n+22)+:29] = 29'h0020a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[29*(n+23)+:29] = 29'h0020a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[29*(n+24)+:29] = 29'h0020b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[29*(n+25)+:29] = 29'h0020b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[29*(n+26)+:29] = 29'h0020c000;  // w[1] += A[1,4] z[4] (algorithm 8, line 9)
      passes[29*(n+27)+:29] = 29'h00808000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[29*(n+28)+:29] = 29'h00088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[29*(n+29)+:29] = 29'h00301800;  // w[2] = c NTT(t1[2] 2^d) (algorithm 8, line 9)
      passes[29*(n+30)+:29] = 29'h00202000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[29*(n+31)+:29] = 29'h00202800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[29*(n+32)+:29] = 29'h00203000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[29*(n+33)+:29] = 29'h00203800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[29*(n+34)+:29] = 29'h00204000;  // w[2] += A[2,4] z[4] (algorithm 8, line 9)
      passes[29*(n+35)+:29] = 29'h00800000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[29*(n+36)+:29] = 29'h00080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[29*(n+37)+:29] = 29'h00309800;  // w[3] = c NTT(t1[3] 2^d) (algorithm 8, line 9)
      passes[29*(n+38)+:29] = 29'h0020a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[29*(n+39)+:29] = 29'h0020a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[29*(n+40)+:29] = 29'h0020b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[29*(n+41)+:29] = 29'h0020b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[29*(n+42)+:29] = 29'h0020c000;  // w[3] += A[3,4] z[4] (algorithm 8, line 9)
      passes[29*(n+43)+:29] = 29'h00808000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[29*(n+44)+:29] = 29'h00088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      passes[29*(n+45)+:29] = 29'h00301800;  // w[4] = c NTT(t1[4] 2^d) (algorithm 8, line 9)
      passes[29*(n+46)+:29] = 29'h00202000;  // w[4] += A[4,0] z[0] (algorithm 8, line 9)
      passes[29*(n+47)+:29] = 29'h00202800;  // w[4] += A[4,1] z[1] (algorithm 8, line 9)
      passes[29*(n+48)+:29] = 29'h00203000;  // w[4] += A[4,2] z[2] (algorithm 8, line 9)
      passes[29*(n+49)+:29] = 29'h00203800;  // w[4] += A[4,3] z[3] (algorithm 8, line 9)
      passes[29*(n+50)+:29] = 29'h00204000;  // w[4] += A[4,4] z[4] (algorithm 8, line 9)
      passes[29*(n+51)+:29] = 29'h00800000;  // w[4] = NTT^-1(w[4]) (algorithm 8, line 9)
      passes[29*(n+52)+:29] = 29'h00080000;  // w1[4] = UseHint(h, -w[4]) (algorithm 8, line 10)
      passes[29*(n+53)+:29] = 29'h00309800;  // w[5] = c NTT(t1[5] 2^d) (algorithm 8, line 9)
      passes[29*(n+54)+:29] = 29'h0020a000;  // w[5] += A[5,0] z[0] (algorithm 8, line 9)
      passes[29*(n+55)+:29] = 29'h0020a800;  // w[5] += A[5,1] z[1] (algorithm 8, line 9)
      passes[29*(n+56)+:29] = 29'h0020b000;  // w[5] += A[5,2] z[2] (algorithm 8, line 9)
      passes[29*(n+57)+:29] = 29'h0020b800;  // w[5] += A[5,3] z[3] (algorithm 8, line 9)
      passes[29*(n+58)+:29] = 29'h0020c000;  // w[5] += A[5,4] z[4] (algorithm 8, line 9)
      passes[29*(n+59)+:29] = 29'h00808000;  // w[5] = NTT^-1(w[5]) (algorithm 8, line 9)
      passes[29*(n+60)+:29] = 29'h00088000;  // w1[5] = UseHint(h, -w[5]) (algorithm 8, line 10)
      n += 61;
    end
    if (set == 87 && !expanded) begin
      passes[29*(n+0)+:29] = 29'h10000008;  // w[0] = t1[0] (algorithm 8, line 1)
      passes[29*(n+1)+:29] = 29'h01000000;  // w[0] = NTT(w[0]) (algorithm 8, line 9)
      passes[29*(n+2)+:29] = 29'h08020298;  // decode and check -z[0] (algorithm 8, line 2)
      passes[29*(n+3)+:29] = 29'h01020000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[29*(n+4)+:29] = 29'h08028338;  // decode and check -z[1] (algorithm 8, line 2)
      passes[29*(n+5)+:29] = 29'h01028000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[29*(n+6)+:29] = 29'h080303d8;  // decode and check -z[2] (algorithm 8, line 2)
      passes[29*(n+7)+:29] = 29'h01030000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[29*(n+8)+:29] = 29'h08038478;  // decode and check -z[3] (algorithm 8, line 2)
      passes[29*(n+9)+:29] = 29'h01038000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[29*(n+10)+:29] = 29'h08040518;  // decode and check -z[4] (algorithm 8, line 2)
      passes[29*(n+11)+:29] = 29'h01040000;  // z[4] = NTT(z[4]) (algorithm 8, line 9)
      passes[29*(n+12)+:29] = 29'h080485b8;  // decode and check -z[5] (algorithm 8, line 2)
      passes[29*(n+13)+:29] = 29'h01048000;  // z[5] = NTT(z[5]) (algorithm 8, line 9)
      passes[29*(n+14)+:29] = 29'h08050658;  // decode and check -z[6] (algorithm 8, line 2)
      passes[29*(n+15)+:29] = 29'h01050000;  // z[6] = NTT(z[6]) (algorithm 8, line 9)
      passes[29*(n+16)+:29] = 29'h020186f8;  // decode h (algorithm 8, line 2)
      passes[29*(n+17)+:29] = 29'h04018000;  // load c (algorithm 8, line 8)
      passes[29*(n+18)+:29] = 29'h01018000;  // c = NTT(c) (algorithm 8, line 9)
      passes[29*(n+19)+:29] = 29'h00401800;  // w[0] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+20)+:29] = 29'h00202000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[29*(n+21)+:29] = 29'h00202800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[29*(n+22)+:29] = 29'h00203000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[29*(n+23)+:29] = 29'h10008058;  // w[1] = t1[1] (algorithm 8, line 1)
      passes[29*(n+24)+:29] = 29'h01008000;  // w[1] = NTT(w[1]) (algorithm 8, line 9)
      passes[29*(n+25)+:29] = 29'h00409800;  // w[1] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+26)+:29] = 29'h00203800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[29*(n+27)+:29] = 29'h00204000;  // w[0] += A[0,4] z[4] (algorithm 8, line 9)
      passes[29*(n+28)+:29] = 29'h00204800;  // w[0] += A[0,5] z[5] (algorithm 8, line 9)
      passes[29*(n+29)+:29] = 29'h00205000;  // w[0] += A[0,6] z[6] (algorithm 8, line 9)
      passes[29*(n+30)+:29] = 29'h00800000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[29*(n+31)+:29] = 29'h00080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[29*(n+32)+:29] = 29'h0020a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[29*(n+33)+:29] = 29'h0020a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[29*(n+34)+:29] = 29'h0020b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[29*(n+35)+:29] = 29'h100000a8;  // w[2] = t1[2] (algorithm 8, line 1)
      passes[29*(n+36)+:29] = 29'h01000000;  // w[2] = NTT(w[2]) (algorithm 8, line 9)
      passes[29*(n+37)+:29] = 29'h00401800;  // w[2] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+38)+:29] = 29'h0020b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[29*(n+39)+:29] = 29'h0020c000;  // w[1] += A[1,4] z[4] (algorithm 8, line 9)
      passes[29*(n+40)+:29] = 29'h0020c800;  // w[1] += A[1,5] z[5] (algorithm 8, line 9)
      passes[29*(n+41)+:29] = 29'h0020d000;  // w[1] += A[1,6] z[6] (algorithm 8, line 9)
      passes[29*(n+42)+:29] = 29'h00808000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[29*(n+43)+:29] = 29'h00088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[29*(n+44)+:29] = 29'h00202000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[29*(n+45)+:29] = 29'h00202800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[29*(n+46)+:29] = 29'h00203000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[29*(n+47)+:29] = 29'h100080f8;  // w[3] = t1[3] (algorithm 8, line 1)
      passes[29*(n+48)+:29] = 29'h01008000;  // w[3] = NTT(w[3]) (algorithm 8, line 9)
      passes[29*(n+49)+:29] = 29'h00409800;  // w[3] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+50)+:29] = 29'h00203800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[29*(n+51)+:29] = 29'h00204000;  // w[2] += A[2,4] z[4] (algorithm 8, line 9)
      passes[29*(n+52)+:29] = 29'h00204800;  // w[2] += A[2,5] z[5] (algorithm 8, line 9)
      passes[29*(n+53)+:29] = 29'h00205000;  // w[2] += A[2,6] z[6] (algorithm 8, line 9)
      passes[29*(n+54)+:29] = 29'h00800000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[29*(n+55)+:29] = 29'h00080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[29*(n+56)+:29] = 29'h0020a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[29*(n+57)+:29] = 29'h0020a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[29*(n+58)+:29] = 29'h0020b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[29*(n+59)+:29] = 29'h10000148;  // w[4] = t1[4] (algorithm 8, line 1)
      passes[29*(n+60)+:29] = 29'h01000000;  // w[4] = NTT(w[4]) (algorithm 8, line 9)
      passes[29*(n+61)+:29] = 29'h00401800;  // w[4] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+62)+:29] = 29'h0020b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[29*(n+63)+:29] = 29'h0020c000;  // w[3] += A[3,4] z[4] (algorithm 8, line 9)
      passes[29*(n+64)+:29] = 29'h0020c800;  // w[3] += A[3,5] z[5] (algorithm 8, line 9)
      passes[29*(n+65)+:29] = 29'h0020d000;  // w[3] += A[3,6] z[6] (algorithm 8, line 9)
      passes[29*(n+66)+:29] = 29'h00808000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[29*(n+67)+:29] = 29'h00088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      passes[29*(n+68)+:29] = 29'h00202000;  // w[4] += A[4,0] z[0] (algorithm 8, line 9)
      passes[29*(n+69)+:29] = 29'h00202800;  // w[4] += A[4,1] z[1] (algorithm 8, line 9)
      passes[29*(n+70)+:29] = 29'h00203000;  // w[4] += A[4,2] z[2] (algorithm 8, line 9)
      passes[29*(n+71)+:29] = 29'h10008198;  // w[5] = t1[5] (algorithm 8, line 1)
      passes[29*(n+72)+:29] = 29'h01008000;  // w[5] = NTT(w[5]) (algorithm 8, line 9)
      passes[29*(n+73)+:29] = 29'h00409800;  // w[5] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+74)+:29] = 29'h00203800;  // w[4] += A[4,3] z[3] (algorithm 8, line 9)
      passes[29*(n+75)+:29] = 29'h00204000;  // w[4] += A[4,4] z[4] (algorithm 8, line 9)
      passes[29*(n+76)+:29] = 29'h00204800;  // w[4] += A[4,5] z[5] (algorithm 8, line 9)
      passes[29*(n+77)+:29] = 29'h00205000;  // w[4] += A[4,6] z[6] (algorithm 8, line 9)
      passes[29*(n+78)+:29] = 29'h00800000;  // w[4] = NTT^-1(w[4]) (algorithm 8, line 9)
      passes[29*(n+79)+:29] = 29'h00080000;  // w1[4] = UseHint(h, -w[4]) (algorithm 8, line 10)
      passes[29*(n+80)+:29] = 29'h0020a000;  // w[5] += A[5,0] z[0] (algorithm 8, line 9)
      passes[29*(n+81)+:29] = 29'h0020a800;  // w[5] += A[5,1] z[1] (algorithm 8, line 9)
      passes[29*(n+82)+:29] = 29'h0020b000;  // w[5] += A[5,2] z[2] (algorithm 8, line 9)
      passes[29*(n+83)+:29] = 29'h100001e8;  // w[6] = t1[6] (algorithm 8, line 1)
      passes[29*(n+84)+:29] = 29'h01000000;  // w[6] = NTT(w[6]) (algorithm 8, line 9)
      passes[29*(n+85)+:29] = 29'h00401800;  // w[6] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+86)+:29] = 29'h0020b800;  // w[5] += A[5,3] z[3] (algorithm 8, line 9)
      passes[29*(n+87)+:29] = 29'h0020c000;  // w[5] += A[5,4] z[4] (algorithm 8, line 9)
      passes[29*(n+88)+:29] = 29'h0020c800;  // w[5] += A[5,5] z[5] (algorithm 8, line 9)
      passes[29*(n+89)+:29] = 29'h0020d000;  // w[5] += A[5,6] z[6] (algorithm 8, line 9)
      passes[29*(n+90)+:29] = 29'h00808000;  // w[5] = NTT^-1(w[5]) (algorithm 8, line 9)
      passes[29*(n+91)+:29] = 29'h00088000;  // w1[5] = UseHint(h, -w[5]) (algorithm 8, line 10)
      passes[29*(n+92)+:29] = 29'h00202000;  // w[6] += A[6,0] z[0] (algorithm 8, line 9)
      passes[29*(n+93)+:29] = 29'h00202800;  // w[6] += A[6,1] z[1] (algorithm 8, line 9)
      passes[29*(n+94)+:29] = 29'h00203000;  // w[6] += A[6,2] z[2] (algorithm 8, line 9)
      passes[29*(n+95)+:29] = 29'h10008238;  // w[7] = t1[7] (algorithm 8, line 1)
      passes[29*(n+96)+:29] = 29'h01008000;  // w[7] = NTT(w[7]) (algorithm 8, line 9)
      passes[29*(n+97)+:29] = 29'h00409800;  // w[7] *= c 2^d (algorithm 8, line 9)
      passes[29*(n+98)+:29] = 29'h00203800;  // w[6] += A[6,3] z[3] (algorithm 8, line 9)
      passes[29*(n+99)+:29] = 29'h00204000;  // w[6] += A[6,4] z[4] (algorithm 8, line 9)
      passes[29*(n+100)+:29] = 29'h00204800;  // w[6] += A[6,5] z[5] (algorithm 8, line 9)
      passes[29*(n+101)+:29] = 29'h00205000;  // w[6] += A[6,6] z[6] (algorithm 8, line 9)
      passes[29*(n+102)+:29] = 29'h00800000;  // w[6] = NTT^-1(w[6]) (algorithm 8, line 9)
      passes[29*(n+103)+:29] = 29'h00080000;  // w1[6] = UseHint(h, -w[6]) (algorithm 8, line 10)
      passes[29*(n+104)+:29] = 29'h0020a000;  // w[7] += A[7,0] z[0] (algorithm 8, line 9)
      passes[29*(n+105)+:29] = 29'h0020a800;  // w[7] += A[7,1] z[1] (algorithm 8, line 9)
      passes[29*(n+106)+:29] = 29'h0020b000;  // w[7] += A[7,2] z[2] (algorithm 8, line 9)
      passes[29*(n+107)+:29] = 29'h0020b800;  // w[7] += A[7,3] z[3] (algorithm 8, line 9)
      passes[29*(n+108)+:29] = 29'h0020c000;  // w[7] += A[7,4] z[4] (algorithm 8, line 9)
      passes[29*(n+109)+:29] = 29'h0020c800;  // w[7] += A[7,5] z[5] (algorithm 8, line 9)
      passes[29*(n+110)+:29] = 29'h0020d000;  // w[7] += A[7,6] z[6] (algorithm 8, line 9)
      passes[29*(n+111)+:29] = 29'h00808000;  // w[7] = NTT^-1(w[7]) (algorithm 8, line 9)
      passes[29*(n+112)+:29] = 29'h00088000;  // w1[7] = UseHint(h, -w[7]) (algorithm 8, line 10)
      n += 113;
    end
    if (set == 87 && expanded) begin
      passes[29*(n+0)+:29] = 29'h08020010;  // decode and check -z[0] (algorithm 8, line 2)
      passes[29*(n+1)+:29] = 29'h01020000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[29*(n+2)+:29] = 29'h080280b0;  // decode and check -z[1] (algorithm 8, line 2)
      passes[29*(n+3)+:29] = 29'h01028000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[29*(n+4)+:29] = 29'h08030150;  // decode and check -z[2] (algorithm 8, line 2)
      passes[29*(n+5)+:29] = 29'h01030000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[29*(n+6)+:29] = 29'h080381f0;  // decode and check -z[3] (algorithm 8, line 2)
      passes[29*(n+7)+:29] = 29'h01038000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[29*(n+8)+:29] = 29'h08040290;  // decode and check -z[4] (algorithm 8, line 2)
      passes[29*(n+9)+:29] = 29'h01040000;  // z[4] = NTT(z[4]) (algorithm 8, line 9)
      passes[29*(n+10)+:29] = 29'h08048330;  // decode and check -z[5] (algorithm 8, line 2)
      passes[29*(n+11)+:29] = 29'h01048000;  // z[5] = NTT(z[5]) (algorithm 8, line 9)
      passes[29*(n+12)+:29] = 29'h080503d0;  // decode and check -z[6] (algorithm 8, line 2)
      passes[29*(n+13)+:29] = 29'h01050000;  // z[6] = NTT(z[6]) (algorithm 8, line 9)
      passes[29*(n+14)+:29] = 29'h02018470;  // decode h (algorithm 8, line 2)
      passes[29*(n+15)+:29] = 29'h04018000;  // load c (algorithm 8, line 8)
      passes[29*(n+16)+:29] = 29'h01018000;  // c = NTT(c) (algorithm 8, line 9)
      passes[29*(n+17)+:29] = 29'h00301800;  // w[0] = c NTT(t1[0] 2^d) (algorithm 8, line 9)
      passes[29*(n+18)+:29] = 29'h00202000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[29*(n+19)+:29] = 29'h00202800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[29*(n+20)+:29] = 29'h00203000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[29*(n+21)+:29] = 29'h00203800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[29*(n+22)+:29] = 29'h00204000;  // w[0] += A[0,4] z[4] (algorithm 8, line 9)
      passes[29*(n+23)+:29] = 29'h00204800;  // w[0] += A[0,5] z[5] (algorithm 8, line 9)
      passes[29*(n+24)+:29] = 29'h00205000;  // w[0] += A[0,6] z[6] (algorithm 8, line 9)
      passes[29*(n+25)+:29] = 29'h00800000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[29*(n+26)+:29] = 29'h00080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[29*(n+27)+:29] = 29'h00309800;  // w[1] = c NTT(t1[1] 2^d) (algorithm 8, line 9)
      passes[29*(n+28)+:29] = 29'h0020a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[29*(n+29)+:29] = 29'h0020a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[29*(n+30)+:29] = 29'h0020b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[29*(n+31)+:29] = 29'h0020b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[29*(n+32)+:29] = 29'h0020c000;  // w[1] += A[1,4] z[4] (algorithm 8, line 9)
      passes[29*(n+33)+:29] = 29'h0020c800;  // w[1] += A[1,5] z[5] (algorithm 8, line 9)
      passes[29*(n+34)+:29] = 29'h0020d000;  // w[1] += A[1,6] z[6] (algorithm 8, line 9)
      passes[29*(n+35)+:29] = 29'h00808000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[29*(n+36)+:29] = 29'h00088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[29*(n+37)+:29] = 29'h00301800;  // w[2] = c NTT(t1[2] 2^d) (algorithm 8, line 9)
      passes[29*(n+38)+:29] = 29'h00202000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[29*(n+39)+:29] = 29'h00202800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[29*(n+40)+:29] = 29'h00203000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[29*(n+41)+:29] = 29'h00203800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[29*(n+42)+:29] = 29'h00204000;  // w[2] += A[2,4] z[4] (algorithm 8, line 9)
      passes[29*(n+43)+:29] = 29'h00204800;  // w[2] += A[2,5] z[5] (algorithm 8, line 9)
      passes[29*(n+44)+:29] = 29'h00205000;  // w[2] += A[2,6] z[6] (algorithm 8, line 9)
      passes[29*(n+45)+:29] = 29'h00800000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[29*(n+46)+:29] = 29'h00080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[29*(n+47)+:29] = 29'h00309800;  // w[3] = c NTT(t1[3] 2^d) (algorithm 8, line 9)
      passes[29*(n+48)+:29] = 29'h0020a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[29*(n+49)+:29] = 29'h0020a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[29*(n+50)+:29] = 29'h0020b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[29*(n+51)+:29] = 29'h0020b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[29*(n+52)+:29] = 29'h0020c000;  // w[3] += A[3,4] z[4] (algorithm 8, line 9)
      passes[29*(n+53)+:29] = 29'h0020c800;  // w[3] += A[3,5] z[5] (algorithm 8, line 9)
      passes[29*(n+54)+:29] = 29'h0020d000;  // w[3] += A[3,6] z[6] (algorithm 8, line 9)
      passes[29*(n+55)+:29] = 29'h00808000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[29*(n+56)+:29] = 29'h00088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      passes[29*(n+57)+:29] = 29'h00301800;  // w[4] = c NTT(t1[4] 2^d) (algorithm 8, line 9)
      passes[29*(n+58)+:29] = 29'h00202000;  // w[4] += A[4,0] z[0] (algorithm 8, line 9)
      passes[29*(n+59)+:29] = 29'h00202800;  // w[4] += A[4,1] z[1] (algorithm 8, line 9)
      passes[29*(n+60)+:29] = 29'h00203000;  // w[4] += A[4,2] z[2] (algorithm 8, line 9)
      passes[29*(n+61)+:29] = 29'h00203800;  // w[4] += A[4,3] z[3] (algorithm 8, line 9)
      passes[29*(n+62)+:29] = 29'h00204000;  // w[4] += A[4,4] z[4] (algorithm 8, line 9)
      passes[29*(n+63)+:29] = 29'h00204800;  // w[4] += A[4,5] z[5] (algorithm 8, line 9)
      passes[29*(n+64)+:29] = 29'h00205000;  // w[4] += A[4,6] z[6] (algorithm 8, line 9)
      passes[29*(n+65)+:29] = 29'h00800000;  // w[4] = NTT^-1(w[4]) (algorithm 8, line 9)
      passes[29*(n+66)+:29] = 29'h00080000;  // w1[4] = UseHint(h, -w[4]) (algorithm 8, line 10)
      passes[29*(n+67)+:29] = 29'h00309800;  // w[5] = c NTT(t1[5] 2^d) (algorithm 8, line 9)
      passes[29*(n+68)+:29] = 29'h0020a000;  // w[5] += A[5,0] z[0] (algorithm 8, line 9)
      passes[29*(n+69)+:29] = 29'h0020a800;  // w[5] += A[5,1] z[1] (algorithm 8, line 9)
      passes[29*(n+70)+:29] = 29'h0020b000;  // w[5] += A[5,2] z[2] (algorithm 8, line 9)
      passes[29*(n+71)+:29] = 29'h0020b800;  // w[5] += A[5,3] z[3] (algorithm 8, line 9)
      passes[29*(n+72)+:29] = 29'h0020c000;  // w[5] += A[5,4] z[4] (algorithm 8, line 9)
      passes[29*(n+73)+:29] = 29'h0020c800;  // w[5] += A[5,5] z[5] (algorithm 8, line 9)
      passes[29*(n+74)+:29] = 29'h0020d000;  // w[5] += A[5,6] z[6] (algorithm 8, line 9)
      passes[29*(n+75)+:29] = 29'h00808000;  // w[5] = NTT^-1(w[5]) (algorithm 8, line 9)
      passes[29*(n+76)+:29] = 29'h00088000;  // w1[5] = UseHint(h, -w[5]) (algorithm 8, line 10)
      passes[29*(n+77)+:29] = 29'h00301800;  // w[6] = c NTT(t1[6] 2^d) (algorithm 8, line 9)
      passes[29*(n+78)+:29] = 29'h00202000;  // w[6] += A[6,0] z[0] (algorithm 8, line 9)
      passes[29*(n+79)+:29] = 29'h00202800;  // w[6] += A[6,1] z[1] (algorithm 8, line 9)
      passes[29*(n+80)+:29] = 29'h00203000;  // w[6] += A[6,2] z[2] (algorithm 8, line 9)
      passes[29*(n+81)+:29] = 29'h00203800;  // w[6] += A[6,3] z[3] (algorithm 8, line 9)
      passes[29*(n+82)+:29] = 29'h00204000;  // w[6] += A[6,4] z[4] (algorithm 8, line 9)
      passes[29*(n+83)+:29] = 29'h00204800;  // w[6] += A[6,5] z[5] (algorithm 8, line 9)
      passes[29*(n+84)+:29] = 29'h00205000;  // w[6] += A[6,6] z[6] (algorithm 8, line 9)
      passes[29*(n+85)+:29] = 29'h00800000;  // w[6] = NTT^-1(w[6]) (algorithm 8, line 9)
      passes[29*(n+86)+:29] = 29'h00080000;  // w1[6] = UseHint(h, -w[6]) (algorithm 8, line 10)
      passes[29*(n+87)+:29] = 29'h00309800;  // w[7] = c NTT(t1[7] 2^d) (algorithm 8, line 9)
      passes[29*(n+88)+:29] = 29'h0020a000;  // w[7] += A[7,0] z[0] (algorithm 8, line 9)
      passes[29*(n+89)+:29] = 29'h0020a800;  // w[7] += A[7,1] z[1] (algorithm 8, line 9)
      passes[29*(n+90)+:29] = 29'h0020b000;  // w[7] += A[7,2] z[2] (algorithm 8, line 9)
      passes[29*(n+91)+:29] = 29'h0020b800;  // w[7] += A[7,3] z[3] (algorithm 8, line 9)
      passes[29*(n+92)+:29] = 29'h0020c000;  // w[7] += A[7,4] z[4] (algorithm 8, line 9)
      passes[29*(n+93)+:29] = 29'h0020c800;  // w[7] += A[7,5] z[5] (algorithm 8, line 9)
      passes[29*(n+94)+:29] = 29'h0020d000;  // w[7] += A[7,6] z[6] (algorithm 8, line 9)
      passes[29*(n+95)+:29] = 29'h00808000;  // w[7] = NTT^-1(w[7]) (algorithm 8, line 9)
      passes[29*(n+96)+:29] = 29'h00088000;  // w1[7] = UseHint(h, -w[7]) (algorithm 8, line 10)
      n += 97;
    end
  endfunction
endpackage
