// SPDX-License-Identifier: Apache-2.0
// The program of the core mldsa, for each of its builds. `make tables` writes this file from
// catalogue/mldsa/program.py, and `ringsmith program mldsa` lists one build's.
// Algorithms are FIPS 204's.
package rs_mldsa_program_pkg;
  localparam int HashesDepth = 32;

  function automatic logic [32*22-1:0] hashes();
    int n;
    n = 0;
    hashes = 704'd0;

    // Expand
    hashes[22*(n+0)+:22] = 22'h205004;  // absorb and keep rho (algorithm 8, line 6)
    hashes[22*(n+1)+:22] = 22'h204000;  // absorb t1 (algorithm 8, line 6)
    hashes[22*(n+2)+:22] = 22'h086000;  // end the message (algorithm 8, line 6)
    hashes[22*(n+3)+:22] = 22'h02144c;  // squeeze tr (algorithm 8, line 6)
    hashes[22*(n+4)+:22] = 22'h205128;  // absorb and keep c~ (algorithm 8, line 8)
    hashes[22*(n+5)+:22] = 22'h086000;  // end the message (algorithm 8, line 8)
    hashes[22*(n+6)+:22] = 22'h010000;  // c = SampleInBall (algorithm 8, line 8)
    hashes[22*(n+7)+:22] = 22'h104304;  // absorb rho (algorithm 8, line 5)
    hashes[22*(n+8)+:22] = 22'h084001;  // absorb the column (algorithm 8, line 5)
    hashes[22*(n+9)+:22] = 22'h084002;  // absorb the row (algorithm 8, line 5)
    hashes[22*(n+10)+:22] = 22'h086000;  // end the message (algorithm 8, line 5)
    hashes[22*(n+11)+:22] = 22'h008000;  // A[row,column] = RejNTTPoly (algorithm 8, line 5)
    n += 12;

    // HashMessage
    hashes[22*(n+0)+:22] = 22'h201080;  // keep the context (algorithm 3, line 5)
    hashes[22*(n+1)+:22] = 22'h10404c;  // absorb tr (algorithm 8, line 7)
    hashes[22*(n+2)+:22] = 22'h084000;  // absorb 0 (algorithm 3, line 5)
    hashes[22*(n+3)+:22] = 22'h084003;  // absorb the context's length (algorithm 3, line 5)
    hashes[22*(n+4)+:22] = 22'h104094;  // absorb the context (algorithm 3, line 5)
    hashes[22*(n+5)+:22] = 22'h204000;  // absorb the message (algorithm 8, line 7)
    hashes[22*(n+6)+:22] = 22'h086000;  // end the message (algorithm 8, line 7)
    hashes[22*(n+7)+:22] = 22'h02104c;  // squeeze mu (algorithm 8, line 7)
    hashes[22*(n+8)+:22] = 22'h10404c;  // absorb mu (algorithm 8, line 12)
    n += 9;

    // TakeMu
    hashes[22*(n+0)+:22] = 22'h204000;  // absorb the given mu (algorithm 8, line 12)
    n += 1;

    // Commit
    hashes[22*(n+0)+:22] = 22'h044010;  // absorb w1 (algorithm 8, line 12)
    hashes[22*(n+1)+:22] = 22'h086000;  // end the message (algorithm 8, line 12)
    hashes[22*(n+2)+:22] = 22'h020828;  // compare the hash with c~ (algorithm 8, line 13)
    n += 3;
  endfunction

  localparam int HashSteps = 25;

  function automatic logic [4:0] next_hash(logic [4:0] step, logic external_mu, logic last_column, logic last_row);
    case (step)
      5'd11: return !last_column ? 5'd7 : !last_row ? 5'd7 : external_mu ? 5'd21 : 5'd12;
      5'd20: return 5'd22;
      default: return step + 1'b1;
    endcase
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

  function automatic int polynomials_written(int set);
    polynomials_written = 0;
    if (set == 44) begin
      polynomials_written = 84;
    end
    if (set == 65) begin
      polynomials_written = 125;
    end
    if (set == 87) begin
      polynomials_written = 183;
    end
  endfunction

  localparam int PassesDepth = 128;

  function automatic logic [128*28-1:0] passes(int set);
    int n;
    n = 0;
    passes = 3584'd0;

    // Approximate
    if (set == 44) begin
      passes[28*(n+0)+:28] = 28'h8000008;  // w[0] = t1[0] (algorithm 8, line 1)
      passes[28*(n+1)+:28] = 28'h0800000;  // w[0] = NTT(w[0]) (algorithm 8, line 9)
      passes[28*(n+2)+:28] = 28'h4020150;  // decode and check -z[0] (algorithm 8, line 2)
      passes[28*(n+3)+:28] = 28'h0820000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[28*(n+4)+:28] = 28'h40281e0;  // decode and check -z[1] (algorithm 8, line 2)
      passes[28*(n+5)+:28] = 28'h0828000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[28*(n+6)+:28] = 28'h4030270;  // decode and check -z[2] (algorithm 8, line 2)
      passes[28*(n+7)+:28] = 28'h0830000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[28*(n+8)+:28] = 28'h4038300;  // decode and check -z[3] (algorithm 8, line 2)
      passes[28*(n+9)+:28] = 28'h0838000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[28*(n+10)+:28] = 28'h1018390;  // decode h (algorithm 8, line 2)
      passes[28*(n+11)+:28] = 28'h2018000;  // load c (algorithm 8, line 8)
      passes[28*(n+12)+:28] = 28'h0818000;  // c = NTT(c) (algorithm 8, line 9)
      passes[28*(n+13)+:28] = 28'h0201800;  // w[0] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+14)+:28] = 28'h0102000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[28*(n+15)+:28] = 28'h0102800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[28*(n+16)+:28] = 28'h8008058;  // w[1] = t1[1] (algorithm 8, line 1)
      passes[28*(n+17)+:28] = 28'h0808000;  // w[1] = NTT(w[1]) (algorithm 8, line 9)
      passes[28*(n+18)+:28] = 28'h0209800;  // w[1] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+19)+:28] = 28'h0103000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[28*(n+20)+:28] = 28'h0103800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[28*(n+21)+:28] = 28'h0400000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[28*(n+22)+:28] = 28'h0080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[28*(n+23)+:28] = 28'h010a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[28*(n+24)+:28] = 28'h010a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[28*(n+25)+:28] = 28'h80000a8;  // w[2] = t1[2] (algorithm 8, line 1)
      passes[28*(n+26)+:28] = 28'h0800000;  // w[2] = NTT(w[2]) (algorithm 8, line 9)
      passes[28*(n+27)+:28] = 28'h0201800;  // w[2] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+28)+:28] = 28'h010b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[28*(n+29)+:28] = 28'h010b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[28*(n+30)+:28] = 28'h0408000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[28*(n+31)+:28] = 28'h0088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[28*(n+32)+:28] = 28'h0102000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[28*(n+33)+:28] = 28'h0102800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[28*(n+34)+:28] = 28'h80080f8;  // w[3] = t1[3] (algorithm 8, line 1)
      passes[28*(n+35)+:28] = 28'h0808000;  // w[3] = NTT(w[3]) (algorithm 8, line 9)
      passes[28*(n+36)+:28] = 28'h0209800;  // w[3] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+37)+:28] = 28'h0103000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[28*(n+38)+:28] = 28'h0103800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[28*(n+39)+:28] = 28'h0400000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[28*(n+40)+:28] = 28'h0080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[28*(n+41)+:28] = 28'h010a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[28*(n+42)+:28] = 28'h010a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[28*(n+43)+:28] = 28'h010b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[28*(n+44)+:28] = 28'h010b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[28*(n+45)+:28] = 28'h0408000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[28*(n+46)+:28] = 28'h0088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      n += 47;
    end
    if (set == 65) begin
      passes[28*(n+0)+:28] = 28'h8000008;  // w[0] = t1[0] (algorithm 8, line 1)
      passes[28*(n+1)+:28] = 28'h0800000;  // w[0] = NTT(w[0]) (algorithm 8, line 9)
      passes[28*(n+2)+:28] = 28'h40201f4;  // decode and check -z[0] (algorithm 8, line 2)
      passes[28*(n+3)+:28] = 28'h0820000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[28*(n+4)+:28] = 28'h4028294;  // decode and check -z[1] (algorithm 8, line 2)
      passes[28*(n+5)+:28] = 28'h0828000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[28*(n+6)+:28] = 28'h4030334;  // decode and check -z[2] (algorithm 8, line 2)
      passes[28*(n+7)+:28] = 28'h0830000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[28*(n+8)+:28] = 28'h40383d4;  // decode and check -z[3] (algorithm 8, line 2)
      passes[28*(n+9)+:28] = 28'h0838000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[28*(n+10)+:28] = 28'h4040474;  // decode and check -z[4] (algorithm 8, line 2)
      passes[28*(n+11)+:28] = 28'h0840000;  // z[4] = NTT(z[4]) (algorithm 8, line 9)
      passes[28*(n+12)+:28] = 28'h1018514;  // decode h (algorithm 8, line 2)
      passes[28*(n+13)+:28] = 28'h2018000;  // load c (algorithm 8, line 8)
      passes[28*(n+14)+:28] = 28'h0818000;  // c = NTT(c) (algorithm 8, line 9)
      passes[28*(n+15)+:28] = 28'h0201800;  // w[0] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+16)+:28] = 28'h0102000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[28*(n+17)+:28] = 28'h0102800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[28*(n+18)+:28] = 28'h8008058;  // w[1] = t1[1] (algorithm 8, line 1)
      passes[28*(n+19)+:28] = 28'h0808000;  // w[1] = NTT(w[1]) (algorithm 8, line 9)
      passes[28*(n+20)+:28] = 28'h0209800;  // w[1] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+21)+:28] = 28'h0103000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[28*(n+22)+:28] = 28'h0103800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[28*(n+23)+:28] = 28'h0104000;  // w[0] += A[0,4] z[4] (algorithm 8, line 9)
      passes[28*(n+24)+:28] = 28'h0400000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[28*(n+25)+:28] = 28'h0080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[28*(n+26)+:28] = 28'h010a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[28*(n+27)+:28] = 28'h010a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[28*(n+28)+:28] = 28'h80000a8;  // w[2] = t1[2] (algorithm 8, line 1)
      passes[28*(n+29)+:28] = 28'h0800000;  // w[2] = NTT(w[2]) (algorithm 8, line 9)
      passes[28*(n+30)+:28] = 28'h0201800;  // w[2] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+31)+:28] = 28'h010b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[28*(n+32)+:28] = 28'h010b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[28*(n+33)+:28] = 28'h010c000;  // w[1] += A[1,4] z[4] (algorithm 8, line 9)
      passes[28*(n+34)+:28] = 28'h0408000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[28*(n+35)+:28] = 28'h0088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[28*(n+36)+:28] = 28'h0102000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[28*(n+37)+:28] = 28'h0102800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[28*(n+38)+:28] = 28'h80080f8;  // w[3] = t1[3] (algorithm 8, line 1)
      passes[28*(n+39)+:28] = 28'h0808000;  // w[3] = NTT(w[3]) (algorithm 8, line 9)
      passes[28*(n+40)+:28] = 28'h0209800;  // w[3] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+41)+:28] = 28'h0103000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[28*(n+42)+:28] = 28'h0103800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[28*(n+43)+:28] = 28'h0104000;  // w[2] += A[2,4] z[4] (algorithm 8, line 9)
      passes[28*(n+44)+:28] = 28'h0400000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[28*(n+45)+:28] = 28'h0080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[28*(n+46)+:28] = 28'h010a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[28*(n+47)+:28] = 28'h010a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[28*(n+48)+:28] = 28'h8000148;  // w[4] = t1[4] (algorithm 8, line 1)
      passes[28*(n+49)+:28] = 28'h0800000;  // w[4] = NTT(w[4]) (algorithm 8, line 9)
      passes[28*(n+50)+:28] = 28'h0201800;  // w[4] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+51)+:28] = 28'h010b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[28*(n+52)+:28] = 28'h010b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[28*(n+53)+:28] = 28'h010c000;  // w[3] += A[3,4] z[4] (algorithm 8, line 9)
      passes[28*(n+54)+:28] = 28'h0408000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[28*(n+55)+:28] = 28'h0088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      passes[28*(n+56)+:28] = 28'h0102000;  // w[4] += A[4,0] z[0] (algorithm 8, line 9)
      passes[28*(n+57)+:28] = 28'h0102800;  // w[4] += A[4,1] z[1] (algorithm 8, line 9)
      passes[28*(n+58)+:28] = 28'h8008198;  // w[5] = t1[5] (algorithm 8, line 1)
      passes[28*(n+59)+:28] = 28'h0808000;  // w[5] = NTT(w[5]) (algorithm 8, line 9)
      passes[28*(n+60)+:28] = 28'h0209800;  // w[5] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+61)+:28] = 28'h0103000;  // w[4] += A[4,2] z[2] (algorithm 8, line 9)
      passes[28*(n+62)+:28] = 28'h0103800;  // w[4] += A[4,3] z[3] (algorithm 8, line 9)
      passes[28*(n+63)+:28] = 28'h0104000;  // w[4] += A[4,4] z[4] (algorithm 8, line 9)
      passes[28*(n+64)+:28] = 28'h0400000;  // w[4] = NTT^-1(w[4]) (algorithm 8, line 9)
      passes[28*(n+65)+:28] = 28'h0080000;  // w1[4] = UseHint(h, -w[4]) (algorithm 8, line 10)
      passes[28*(n+66)+:28] = 28'h010a000;  // w[5] += A[5,0] z[0] (algorithm 8, line 9)
      passes[28*(n+67)+:28] = 28'h010a800;  // w[5] += A[5,1] z[1] (algorithm 8, line 9)
      passes[28*(n+68)+:28] = 28'h010b000;  // w[5] += A[5,2] z[2] (algorithm 8, line 9)
      passes[28*(n+69)+:28] = 28'h010b800;  // w[5] += A[5,3] z[3] (algorithm 8, line 9)
      passes[28*(n+70)+:28] = 28'h010c000;  // w[5] += A[5,4] z[4] (algorithm 8, line 9)
      passes[28*(n+71)+:28] = 28'h0408000;  // w[5] = NTT^-1(w[5]) (algorithm 8, line 9)
      passes[28*(n+72)+:28] = 28'h0088000;  // w1[5] = UseHint(h, -w[5]) (algorithm 8, line 10)
      n += 73;
    end
    if (set == 87) begin
      passes[28*(n+0)+:28] = 28'h8000008;  // w[0] = t1[0] (algorithm 8, line 1)
      passes[28*(n+1)+:28] = 28'h0800000;  // w[0] = NTT(w[0]) (algorithm 8, line 9)
      passes[28*(n+2)+:28] = 28'h4020298;  // decode and check -z[0] (algorithm 8, line 2)
      passes[28*(n+3)+:28] = 28'h0820000;  // z[0] = NTT(z[0]) (algorithm 8, line 9)
      passes[28*(n+4)+:28] = 28'h4028338;  // decode and check -z[1] (algorithm 8, line 2)
      passes[28*(n+5)+:28] = 28'h0828000;  // z[1] = NTT(z[1]) (algorithm 8, line 9)
      passes[28*(n+6)+:28] = 28'h40303d8;  // decode and check -z[2] (algorithm 8, line 2)
      passes[28*(n+7)+:28] = 28'h0830000;  // z[2] = NTT(z[2]) (algorithm 8, line 9)
      passes[28*(n+8)+:28] = 28'h4038478;  // decode and check -z[3] (algorithm 8, line 2)
      passes[28*(n+9)+:28] = 28'h0838000;  // z[3] = NTT(z[3]) (algorithm 8, line 9)
      passes[28*(n+10)+:28] = 28'h4040518;  // decode and check -z[4] (algorithm 8, line 2)
      passes[28*(n+11)+:28] = 28'h0840000;  // z[4] = NTT(z[4]) (algorithm 8, line 9)
      passes[28*(n+12)+:28] = 28'h40485b8;  // decode and check -z[5] (algorithm 8, line 2)
      passes[28*(n+13)+:28] = 28'h0848000;  // z[5] = NTT(z[5]) (algorithm 8, line 9)
      passes[28*(n+14)+:28] = 28'h4050658;  // decode and check -z[6] (algorithm 8, line 2)
      passes[28*(n+15)+:28] = 28'h0850000;  // z[6] = NTT(z[6]) (algorithm 8, line 9)
      passes[28*(n+16)+:28] = 28'h10186f8;  // decode h (algorithm 8, line 2)
      passes[28*(n+17)+:28] = 28'h2018000;  // load c (algorithm 8, line 8)
      passes[28*(n+18)+:28] = 28'h0818000;  // c = NTT(c) (algorithm 8, line 9)
      passes[28*(n+19)+:28] = 28'h0201800;  // w[0] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+20)+:28] = 28'h0102000;  // w[0] += A[0,0] z[0] (algorithm 8, line 9)
      passes[28*(n+21)+:28] = 28'h0102800;  // w[0] += A[0,1] z[1] (algorithm 8, line 9)
      passes[28*(n+22)+:28] = 28'h0103000;  // w[0] += A[0,2] z[2] (algorithm 8, line 9)
      passes[28*(n+23)+:28] = 28'h8008058;  // w[1] = t1[1] (algorithm 8, line 1)
      passes[28*(n+24)+:28] = 28'h0808000;  // w[1] = NTT(w[1]) (algorithm 8, line 9)
      passes[28*(n+25)+:28] = 28'h0209800;  // w[1] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+26)+:28] = 28'h0103800;  // w[0] += A[0,3] z[3] (algorithm 8, line 9)
      passes[28*(n+27)+:28] = 28'h0104000;  // w[0] += A[0,4] z[4] (algorithm 8, line 9)
      passes[28*(n+28)+:28] = 28'h0104800;  // w[0] += A[0,5] z[5] (algorithm 8, line 9)
      passes[28*(n+29)+:28] = 28'h0105000;  // w[0] += A[0,6] z[6] (algorithm 8, line 9)
      passes[28*(n+30)+:28] = 28'h0400000;  // w[0] = NTT^-1(w[0]) (algorithm 8, line 9)
      passes[28*(n+31)+:28] = 28'h0080000;  // w1[0] = UseHint(h, -w[0]) (algorithm 8, line 10)
      passes[28*(n+32)+:28] = 28'h010a000;  // w[1] += A[1,0] z[0] (algorithm 8, line 9)
      passes[28*(n+33)+:28] = 28'h010a800;  // w[1] += A[1,1] z[1] (algorithm 8, line 9)
      passes[28*(n+34)+:28] = 28'h010b000;  // w[1] += A[1,2] z[2] (algorithm 8, line 9)
      passes[28*(n+35)+:28] = 28'h80000a8;  // w[2] = t1[2] (algorithm 8, line 1)
      passes[28*(n+36)+:28] = 28'h0800000;  // w[2] = NTT(w[2]) (algorithm 8, line 9)
      passes[28*(n+37)+:28] = 28'h0201800;  // w[2] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+38)+:28] = 28'h010b800;  // w[1] += A[1,3] z[3] (algorithm 8, line 9)
      passes[28*(n+39)+:28] = 28'h010c000;  // w[1] += A[1,4] z[4] (algorithm 8, line 9)
      passes[28*(n+40)+:28] = 28'h010c800;  // w[1] += A[1,5] z[5] (algorithm 8, line 9)
      passes[28*(n+41)+:28] = 28'h010d000;  // w[1] += A[1,6] z[6] (algorithm 8, line 9)
      passes[28*(n+42)+:28] = 28'h0408000;  // w[1] = NTT^-1(w[1]) (algorithm 8, line 9)
      passes[28*(n+43)+:28] = 28'h0088000;  // w1[1] = UseHint(h, -w[1]) (algorithm 8, line 10)
      passes[28*(n+44)+:28] = 28'h0102000;  // w[2] += A[2,0] z[0] (algorithm 8, line 9)
      passes[28*(n+45)+:28] = 28'h0102800;  // w[2] += A[2,1] z[1] (algorithm 8, line 9)
      passes[28*(n+46)+:28] = 28'h0103000;  // w[2] += A[2,2] z[2] (algorithm 8, line 9)
      passes[28*(n+47)+:28] = 28'h80080f8;  // w[3] = t1[3] (algorithm 8, line 1)
      passes[28*(n+48)+:28] = 28'h0808000;  // w[3] = NTT(w[3]) (algorithm 8, line 9)
      passes[28*(n+49)+:28] = 28'h0209800;  // w[3] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+50)+:28] = 28'h0103800;  // w[2] += A[2,3] z[3] (algorithm 8, line 9)
      passes[28*(n+51)+:28] = 28'h0104000;  // w[2] += A[2,4] z[4] (algorithm 8, line 9)
      passes[28*(n+52)+:28] = 28'h0104800;  // w[2] += A[2,5] z[5] (algorithm 8, line 9)
      passes[28*(n+53)+:28] = 28'h0105000;  // w[2] += A[2,6] z[6] (algorithm 8, line 9)
      passes[28*(n+54)+:28] = 28'h0400000;  // w[2] = NTT^-1(w[2]) (algorithm 8, line 9)
      passes[28*(n+55)+:28] = 28'h0080000;  // w1[2] = UseHint(h, -w[2]) (algorithm 8, line 10)
      passes[28*(n+56)+:28] = 28'h010a000;  // w[3] += A[3,0] z[0] (algorithm 8, line 9)
      passes[28*(n+57)+:28] = 28'h010a800;  // w[3] += A[3,1] z[1] (algorithm 8, line 9)
      passes[28*(n+58)+:28] = 28'h010b000;  // w[3] += A[3,2] z[2] (algorithm 8, line 9)
      passes[28*(n+59)+:28] = 28'h8000148;  // w[4] = t1[4] (algorithm 8, line 1)
      passes[28*(n+60)+:28] = 28'h0800000;  // w[4] = NTT(w[4]) (algorithm 8, line 9)
      passes[28*(n+61)+:28] = 28'h0201800;  // w[4] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+62)+:28] = 28'h010b800;  // w[3] += A[3,3] z[3] (algorithm 8, line 9)
      passes[28*(n+63)+:28] = 28'h010c000;  // w[3] += A[3,4] z[4] (algorithm 8, line 9)
      passes[28*(n+64)+:28] = 28'h010c800;  // w[3] += A[3,5] z[5] (algorithm 8, line 9)
      passes[28*(n+65)+:28] = 28'h010d000;  // w[3] += A[3,6] z[6] (algorithm 8, line 9)
      passes[28*(n+66)+:28] = 28'h0408000;  // w[3] = NTT^-1(w[3]) (algorithm 8, line 9)
      passes[28*(n+67)+:28] = 28'h0088000;  // w1[3] = UseHint(h, -w[3]) (algorithm 8, line 10)
      passes[28*(n+68)+:28] = 28'h0102000;  // w[4] += A[4,0] z[0] (algorithm 8, line 9)
      passes[28*(n+69)+:28] = 28'h0102800;  // w[4] += A[4,1] z[1] (algorithm 8, line 9)
      passes[28*(n+70)+:28] = 28'h0103000;  // w[4] += A[4,2] z[2] (algorithm 8, line 9)
      passes[28*(n+71)+:28] = 28'h8008198;  // w[5] = t1[5] (algorithm 8, line 1)
      passes[28*(n+72)+:28] = 28'h0808000;  // w[5] = NTT(w[5]) (algorithm 8, line 9)
      passes[28*(n+73)+:28] = 28'h0209800;  // w[5] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+74)+:28] = 28'h0103800;  // w[4] += A[4,3] z[3] (algorithm 8, line 9)
      passes[28*(n+75)+:28] = 28'h0104000;  // w[4] += A[4,4] z[4] (algorithm 8, line 9)
      passes[28*(n+76)+:28] = 28'h0104800;  // w[4] += A[4,5] z[5] (algorithm 8, line 9)
      passes[28*(n+77)+:28] = 28'h0105000;  // w[4] += A[4,6] z[6] (algorithm 8, line 9)
      passes[28*(n+78)+:28] = 28'h0400000;  // w[4] = NTT^-1(w[4]) (algorithm 8, line 9)
      passes[28*(n+79)+:28] = 28'h0080000;  // w1[4] = UseHint(h, -w[4]) (algorithm 8, line 10)
      passes[28*(n+80)+:28] = 28'h010a000;  // w[5] += A[5,0] z[0] (algorithm 8, line 9)
      passes[28*(n+81)+:28] = 28'h010a800;  // w[5] += A[5,1] z[1] (algorithm 8, line 9)
      passes[28*(n+82)+:28] = 28'h010b000;  // w[5] += A[5,2] z[2] (algorithm 8, line 9)
      passes[28*(n+83)+:28] = 28'h80001e8;  // w[6] = t1[6] (algorithm 8, line 1)
      passes[28*(n+84)+:28] = 28'h0800000;  // w[6] = NTT(w[6]) (algorithm 8, line 9)
      passes[28*(n+85)+:28] = 28'h0201800;  // w[6] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+86)+:28] = 28'h010b800;  // w[5] += A[5,3] z[3] (algorithm 8, line 9)
      passes[28*(n+87)+:28] = 28'h010c000;  // w[5] += A[5,4] z[4] (algorithm 8, line 9)
      passes[28*(n+88)+:28] = 28'h010c800;  // w[5] += A[5,5] z[5] (algorithm 8, line 9)
      passes[28*(n+89)+:28] = 28'h010d000;  // w[5] += A[5,6] z[6] (algorithm 8, line 9)
      passes[28*(n+90)+:28] = 28'h0408000;  // w[5] = NTT^-1(w[5]) (algorithm 8, line 9)
      passes[28*(n+91)+:28] = 28'h0088000;  // w1[5] = UseHint(h, -w[5]) (algorithm 8, line 10)
      passes[28*(n+92)+:28] = 28'h0102000;  // w[6] += A[6,0] z[0] (algorithm 8, line 9)
      passes[28*(n+93)+:28] = 28'h0102800;  // w[6] += A[6,1] z[1] (algorithm 8, line 9)
      passes[28*(n+94)+:28] = 28'h0103000;  // w[6] += A[6,2] z[2] (algorithm 8, line 9)
      passes[28*(n+95)+:28] = 28'h8008238;  // w[7] = t1[7] (algorithm 8, line 1)
      passes[28*(n+96)+:28] = 28'h0808000;  // w[7] = NTT(w[7]) (algorithm 8, line 9)
      passes[28*(n+97)+:28] = 28'h0209800;  // w[7] *= c 2^d (algorithm 8, line 9)
      passes[28*(n+98)+:28] = 28'h0103800;  // w[6] += A[6,3] z[3] (algorithm 8, line 9)
      passes[28*(n+99)+:28] = 28'h0104000;  // w[6] += A[6,4] z[4] (algorithm 8, line 9)
      passes[28*(n+100)+:28] = 28'h0104800;  // w[6] += A[6,5] z[5] (algorithm 8, line 9)
      passes[28*(n+101)+:28] = 28'h0105000;  // w[6] += A[6,6] z[6] (algorithm 8, line 9)
      passes[28*(n+102)+:28] = 28'h0400000;  // w[6] = NTT^-1(w[6]) (algorithm 8, line 9)
      passes[28*(n+103)+:28] = 28'h0080000;  // w1[6] = UseHint(h, -w[6]) (algorithm 8, line 10)
      passes[28*(n+104)+:28] = 28'h010a000;  // w[7] += A[7,0] z[0] (algorithm 8, line 9)
      passes[28*(n+105)+:28] = 28'h010a800;  // w[7] += A[7,1] z[1] (algorithm 8, line 9)
      passes[28*(n+106)+:28] = 28'h010b000;  // w[7] += A[7,2] z[2] (algorithm 8, line 9)
      passes[28*(n+107)+:28] = 28'h010b800;  // w[7] += A[7,3] z[3] (algorithm 8, line 9)
      passes[28*(n+108)+:28] = 28'h010c000;  // w[7] += A[7,4] z[4] (algorithm 8, line 9)
      passes[28*(n+109)+:28] = 28'h010c800;  // w[7] += A[7,5] z[5] (algorithm 8, line 9)
      passes[28*(n+110)+:28] = 28'h010d000;  // w[7] += A[7,6] z[6] (algorithm 8, line 9)
      passes[28*(n+111)+:28] = 28'h0408000;  // w[7] = NTT^-1(w[7]) (algorithm 8, line 9)
      passes[28*(n+112)+:28] = 28'h0088000;  // w1[7] = UseHint(h, -w[7]) (algorithm 8, line 10)
      n += 113;
    end
  endfunction
endpackage
