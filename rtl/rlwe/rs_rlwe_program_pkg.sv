// SPDX-License-Identifier: Apache-2.0
// A program of the core rlwe, for each of its builds. `make tables` writes this file from
// the Python in catalogue/rlwe, and `ringsmith program` lists one build's.
package rs_rlwe_program_pkg;
  localparam int StepsDepth = 64;

  function automatic logic [64*18-1:0] steps(bit keygen, bit encrypt, bit decrypt, bit export_key);
    int n;
    n = 0;
    steps = 1152'd0;

    // Keygen
    if (keygen) begin
      n = 8;
      steps[18*(n+0)+:18] = 18'h20164;  // key = NTT(-R r2)
      steps[18*(n+1)+:18] = 18'h2004c;  // work = NTT(r1)
      steps[18*(n+2)+:18] = 18'h0a849;  // give p = r1 - a r2
    end

    // Encrypt
    if (keygen && encrypt && decrypt) begin
      n = 16;
      steps[18*(n+0)+:18] = 18'h203dc;  // mask = NTT(R e1)
      steps[18*(n+1)+:18] = 18'h200cc;  // work = NTT(e2)
      steps[18*(n+2)+:18] = 18'h0a8c8;  // give c1 = e2 + a e1
      steps[18*(n+3)+:18] = 18'h200ce;  // work = NTT(e3 + m)
      steps[18*(n+4)+:18] = 18'h0a8c9;  // give c2 = e3 + m + p e1
    end
    if (keygen && encrypt && !decrypt) begin
      n = 16;
      steps[18*(n+0)+:18] = 18'h203dc;  // mask = NTT(R e1)
      steps[18*(n+1)+:18] = 18'h200cc;  // work = NTT(e2)
      steps[18*(n+2)+:18] = 18'h0a8c8;  // give c1 = e2 + a e1
      steps[18*(n+3)+:18] = 18'h200ce;  // work = NTT(e3 + m)
      steps[18*(n+4)+:18] = 18'h0a8c9;  // give c2 = e3 + m + p e1
    end
    if (!keygen && encrypt && decrypt) begin
      n = 16;
      steps[18*(n+0)+:18] = 18'h203dc;  // mask = NTT(R e1)
      steps[18*(n+1)+:18] = 18'h200cc;  // work = NTT(e2)
      steps[18*(n+2)+:18] = 18'h0a8c8;  // give c1 = e2 + a e1
      steps[18*(n+3)+:18] = 18'h200ce;  // work = NTT(e3 + m)
      steps[18*(n+4)+:18] = 18'h0a8c9;  // give c2 = e3 + m + p e1
    end
    if (!keygen && encrypt && !decrypt) begin
      n = 16;
      steps[18*(n+0)+:18] = 18'h2015c;  // mask = NTT(R e1)
      steps[18*(n+1)+:18] = 18'h2004c;  // work = NTT(e2)
      steps[18*(n+2)+:18] = 18'h0a848;  // give c1 = e2 + a e1
      steps[18*(n+3)+:18] = 18'h2004e;  // work = NTT(e3 + m)
      steps[18*(n+4)+:18] = 18'h0a849;  // give c2 = e3 + m + p e1
    end

    // Decrypt
    if (decrypt) begin
      n = 24;
      steps[18*(n+0)+:18] = 18'h02040;  // work = -c1 r2
      steps[18*(n+1)+:18] = 18'h08050;  // work -= c2
      steps[18*(n+2)+:18] = 18'h10040;  // work = NTT^-1(work)
      steps[18*(n+3)+:18] = 18'h01c71;  // give m, decoded
    end

    // LoadKey
    if (decrypt) begin
      n = 32;
      steps[18*(n+0)+:18] = 18'h00121;  // key = -R r2
    end

    // ExportKey
    if (export_key) begin
      n = 40;
      steps[18*(n+0)+:18] = 18'h01929;  // give r2
    end

    // Zeroise
    if (keygen && encrypt && decrypt) begin
      n = 48;
      steps[18*(n+0)+:18] = 18'h00104;  // wipe the key
      steps[18*(n+1)+:18] = 18'h00304;  // wipe the mask
      steps[18*(n+2)+:18] = 18'h00044;  // wipe the work
      steps[18*(n+3)+:18] = 18'h01c41;  // decode zeros
    end
    if (keygen && encrypt && !decrypt) begin
      n = 48;
      steps[18*(n+0)+:18] = 18'h00104;  // wipe the key
      steps[18*(n+1)+:18] = 18'h00304;  // wipe the mask
      steps[18*(n+2)+:18] = 18'h00044;  // wipe the work
      steps[18*(n+3)+:18] = 18'h01c41;  // decode zeros
    end
    if (keygen && !encrypt && decrypt) begin
      n = 48;
      steps[18*(n+0)+:18] = 18'h00104;  // wipe the key
      steps[18*(n+1)+:18] = 18'h00104;  // wipe the mask
      steps[18*(n+2)+:18] = 18'h00044;  // wipe the work
      steps[18*(n+3)+:18] = 18'h01c41;  // decode zeros
    end
    if (keygen && !encrypt && !decrypt) begin
      n = 48;
      steps[18*(n+0)+:18] = 18'h00104;  // wipe the key
      steps[18*(n+1)+:18] = 18'h00104;  // wipe the mask
      steps[18*(n+2)+:18] = 18'h00044;  // wipe the work
      steps[18*(n+3)+:18] = 18'h01c41;  // decode zeros
    end
    if (!keygen && encrypt && decrypt) begin
      n = 48;
      steps[18*(n+0)+:18] = 18'h00104;  // wipe the key
      steps[18*(n+1)+:18] = 18'h00304;  // wipe the mask
      steps[18*(n+2)+:18] = 18'h00044;  // wipe the work
      steps[18*(n+3)+:18] = 18'h01c41;  // decode zeros
    end
    if (!keygen && encrypt && !decrypt) begin
      n = 48;
      steps[18*(n+0)+:18] = 18'h00104;  // wipe the key
      steps[18*(n+1)+:18] = 18'h00104;  // wipe the mask
      steps[18*(n+2)+:18] = 18'h00044;  // wipe the work
      steps[18*(n+3)+:18] = 18'h01c41;  // decode zeros
    end
    if (!keygen && !encrypt && decrypt) begin
      n = 48;
      steps[18*(n+0)+:18] = 18'h00104;  // wipe the key
      steps[18*(n+1)+:18] = 18'h00104;  // wipe the mask
      steps[18*(n+2)+:18] = 18'h00044;  // wipe the work
      steps[18*(n+3)+:18] = 18'h01c41;  // decode zeros
    end
  endfunction
endpackage
