// SPDX-License-Identifier: Apache-2.0
// A program of the core engine, for each of its builds. `make tables` writes this file from
// the Python in catalogue/engine, and `ringsmith program` lists one build's.
package rs_engine_program_pkg;
  localparam int WordsDepth = 1536;

  function automatic logic [1536*36-1:0] words();
    int n;
    n = 0;
    words = 55296'd0;

    // Start
    words[36*(n+0)+:36] = 36'h001460041;  // if CodeIs ZEROISE, go to Zeroise
    words[36*(n+1)+:36] = 36'h000ca0270;  // if AlgorithmIs MLDSA_44, go to Dsa44
    words[36*(n+2)+:36] = 36'h000cb0369;  // if AlgorithmIs MLDSA_65, go to Dsa65
    words[36*(n+3)+:36] = 36'h000cc047b;  // if AlgorithmIs MLDSA_87, go to Dsa87
    words[36*(n+4)+:36] = 36'h001800009;  // unless Built WITH_KEM, go to WithoutKem
    words[36*(n+5)+:36] = 36'h000c7005f;  // if AlgorithmIs MLKEM_512, go to Kem512
    words[36*(n+6)+:36] = 36'h000c800f4;  // if AlgorithmIs MLKEM_768, go to Kem768
    words[36*(n+7)+:36] = 36'h000c9019a;  // if AlgorithmIs MLKEM_1024, go to Kem1024
    words[36*(n+8)+:36] = 36'h000c0005f;  // if AlgorithmIs FIRST, go to Kem512
    n += 9;

    // WithoutKem
    words[36*(n+0)+:36] = 36'h000c00270;  // if AlgorithmIs FIRST, go to Dsa44
    words[36*(n+1)+:36] = 36'h000d2002a;  // if AlgorithmIs HMAC_DRBG, go to Generator
    words[36*(n+2)+:36] = 36'h001120038;  // unless CodeIs HASH, go to Unknown
    words[36*(n+3)+:36] = 36'h030400000;  // clear the findings
    words[36*(n+4)+:36] = 36'h000cd0013;  // if AlgorithmIs SHA3_256, go to Sha3_256
    words[36*(n+5)+:36] = 36'h000ce0017;  // if AlgorithmIs SHA3_384, go to Sha3_384
    words[36*(n+6)+:36] = 36'h000cf001b;  // if AlgorithmIs SHA3_512, go to Sha3_512
    words[36*(n+7)+:36] = 36'h000d0001f;  // if AlgorithmIs SHAKE128, go to Shake128
    words[36*(n+8)+:36] = 36'h000d10023;  // if AlgorithmIs SHAKE256, go to Shake256
    words[36*(n+9)+:36] = 36'h000400038;  // go to Unknown
    n += 10;

    // Sha3_256
    words[36*(n+0)+:36] = 36'h89003f908;  // take the message (FIPS 202 section 6)
    words[36*(n+1)+:36] = 36'h008400027;  // call WellFramed
    words[36*(n+2)+:36] = 36'h930000400;  // give the digest (FIPS 202 section 6)
    words[36*(n+3)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 4;

    // Sha3_384
    words[36*(n+0)+:36] = 36'h89003fa08;  // take the message (FIPS 202 section 6)
    words[36*(n+1)+:36] = 36'h008400027;  // call WellFramed
    words[36*(n+2)+:36] = 36'h93003e000;  // give the digest (FIPS 202 section 6)
    words[36*(n+3)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 4;

    // Sha3_512
    words[36*(n+0)+:36] = 36'h89003f988;  // take the message (FIPS 202 section 6)
    words[36*(n+1)+:36] = 36'h008400027;  // call WellFramed
    words[36*(n+2)+:36] = 36'h930000800;  // give the digest (FIPS 202 section 6)
    words[36*(n+3)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 4;

    // Shake128
    words[36*(n+0)+:36] = 36'h89003f808;  // take the message (FIPS 202 section 6)
    words[36*(n+1)+:36] = 36'h008400027;  // call WellFramed
    words[36*(n+2)+:36] = 36'h93003f400;  // give the digest (FIPS 202 section 6)
    words[36*(n+3)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 4;

    // Shake256
    words[36*(n+0)+:36] = 36'h89003f888;  // take the message (FIPS 202 section 6)
    words[36*(n+1)+:36] = 36'h008400027;  // call WellFramed
    words[36*(n+2)+:36] = 36'h93003f400;  // give the digest (FIPS 202 section 6)
    words[36*(n+3)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 4;

    // WellFramed
    words[36*(n+0)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+1)+:36] = 36'h00441005b;  // if Refused, go to WipeBytes
    words[36*(n+2)+:36] = 36'h010400000;  // return
    n += 3;

    // Generator
    words[36*(n+0)+:36] = 36'h001830038;  // unless Built WITH_GENERATOR, go to Unknown
    words[36*(n+1)+:36] = 36'h00155005d;  // if CodeIs RESEED, go to End
    words[36*(n+2)+:36] = 36'h001560031;  // if CodeIs GENERATE, go to GeneratorData
    words[36*(n+3)+:36] = 36'h0015a0031;  // if CodeIs TEST_GENERATE, go to GeneratorData
    words[36*(n+4)+:36] = 36'h001580031;  // if CodeIs TEST_INSTANTIATE, go to GeneratorData
    words[36*(n+5)+:36] = 36'h001590031;  // if CodeIs TEST_RESEED, go to GeneratorData
    words[36*(n+6)+:36] = 36'h000400038;  // go to Unknown
    n += 7;

    // GeneratorData
    words[36*(n+0)+:36] = 36'h030400000;  // clear the findings
    words[36*(n+1)+:36] = 36'h88003f800;  // take the data, behind the generator (SP 800-90A section 9)
    words[36*(n+2)+:36] = 36'h008400027;  // call WellFramed
    words[36*(n+3)+:36] = 36'h00158005d;  // if CodeIs TEST_INSTANTIATE, go to End
    words[36*(n+4)+:36] = 36'h00159005d;  // if CodeIs TEST_RESEED, go to End
    words[36*(n+5)+:36] = 36'h8f003f400;  // give its bytes (SP 800-90A section 9)
    words[36*(n+6)+:36] = 36'h00040005d;  // go to End
    n += 7;

    // Unknown
    words[36*(n+0)+:36] = 36'h028400001;  // report UNKNOWN_COMMAND
    words[36*(n+1)+:36] = 36'h048400000;  // stop
    n += 2;

    // NoKey
    words[36*(n+0)+:36] = 36'h028400002;  // report NO_KEY
    words[36*(n+1)+:36] = 36'h048400000;  // stop
    n += 2;

    // LeftOut
    words[36*(n+0)+:36] = 36'h028400003;  // report LEFT_OUT
    words[36*(n+1)+:36] = 36'h048400000;  // stop
    n += 2;

    // MayExport
    words[36*(n+0)+:36] = 36'h00181003c;  // unless Built WITH_EXPORT, go to LeftOut
    words[36*(n+1)+:36] = 36'h00201003a;  // unless HasKey, go to NoKey
    words[36*(n+2)+:36] = 36'h010400000;  // return
    n += 3;

    // Zeroise
    words[36*(n+0)+:36] = 36'h030440000;  // choose the KEM key
    words[36*(n+1)+:36] = 36'h038400000;  // forget it
    words[36*(n+2)+:36] = 36'h030400000;  // choose the signing key
    words[36*(n+3)+:36] = 36'h038400000;  // forget it
    words[36*(n+4)+:36] = 36'h98008c400;  // wipe the KEM key's secrets
    words[36*(n+5)+:36] = 36'h98300c800;  // wipe the KEM key's public part
    words[36*(n+6)+:36] = 36'h98190b800;  // wipe the signing key's secrets
    words[36*(n+7)+:36] = 36'h98492ec00;  // wipe the signing key's public part and t0
    words[36*(n+8)+:36] = 36'h0d0401830;  // zeros into a slot and an operand
    words[36*(n+9)+:36] = 36'h0184f0049;  // next i
    words[36*(n+10)+:36] = 36'h001840050;  // unless Built WITH_65, go to Wipe
    words[36*(n+11)+:36] = 36'h0d0401830;  // zeros into a slot and an operand
    words[36*(n+12)+:36] = 36'h0187f004c;  // next i
    words[36*(n+13)+:36] = 36'h000400050;  // go to Wipe
    n += 14;

    // Hold
    words[36*(n+0)+:36] = 36'h040400000;  // hold the key
    n += 1;

    // Wipe
    words[36*(n+0)+:36] = 36'h030420000;  // choose ML-DSA-87, which uses the most
    words[36*(n+1)+:36] = 36'hd8a6acc00;  // wipe the scratch rows
    words[36*(n+2)+:36] = 36'h0d0401820;  // zeros into a slot and an operand
    words[36*(n+3)+:36] = 36'h018570052;  // next i
    words[36*(n+4)+:36] = 36'h990000088;  // hash nothing
    words[36*(n+5)+:36] = 36'hb2003fb00;  // a constant challenge
    words[36*(n+6)+:36] = 36'h98a682000;  // zeros for the store to give
    words[36*(n+7)+:36] = 36'h82a682380;  // through the unpacker
    words[36*(n+8)+:36] = 36'h320000380;  // and into the hints
    words[36*(n+9)+:36] = 36'h140000200;  // and the high parts
    words[36*(n+10)+:36] = 36'h020400000;  // nonce = 0
    n += 11;

    // WipeBytes
    words[36*(n+0)+:36] = 36'h990000488;  // zeros into the sponge
    words[36*(n+1)+:36] = 36'h900000400;  // and out of it
    n += 2;

    // End
    words[36*(n+0)+:36] = 36'h030400000;  // clear the port
    words[36*(n+1)+:36] = 36'h048400000;  // stop
    n += 2;

    // Kem512
    words[36*(n+0)+:36] = 36'h030440000;  // choose ML-KEM-512
    words[36*(n+1)+:36] = 36'h00149009d;  // if CodeIs DECAPS, go to Kem512Decaps
    words[36*(n+2)+:36] = 36'h00148008c;  // if CodeIs ENCAPS, go to Kem512Encaps
    words[36*(n+3)+:36] = 36'h001410067;  // if CodeIs KEYGEN, go to Kem512Keygen
    words[36*(n+4)+:36] = 36'h0014a0067;  // if CodeIs LOAD_SEED, go to Kem512Keygen
    words[36*(n+5)+:36] = 36'h0014400ec;  // if CodeIs LOAD_KEY, go to Kem512LoadKey
    words[36*(n+6)+:36] = 36'h0014500f0;  // if CodeIs EXPORT_KEY, go to Kem512ExportKey
    words[36*(n+7)+:36] = 36'h000400038;  // go to Unknown
    n += 8;

    // Kem512Keygen
    words[36*(n+0)+:36] = 36'h008400251;  // call KemSeed
    words[36*(n+1)+:36] = 36'h020400002;  // nonce = 2
    words[36*(n+2)+:36] = 36'h81fc005b8;  // G(d || k) (FIPS 203 algorithm 13, line 1)
    words[36*(n+3)+:36] = 36'h904800400;  // rho (FIPS 203 algorithm 13, line 1)
    words[36*(n+4)+:36] = 36'h90fe00400;  // sigma (FIPS 203 algorithm 13, line 1)
    words[36*(n+5)+:36] = 36'h220400000;  // nonce = 0
    words[36*(n+6)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+7)+:36] = 36'h92003fa05;  // sample s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+8)+:36] = 36'h290401005;  // load s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+9)+:36] = 36'h080425000;  // NTT(s[i]) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+10)+:36] = 36'h01841006d;  // next i
    words[36*(n+11)+:36] = 36'h814800428;  // XOF(rho, 0,0) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+12)+:36] = 36'h92003fb00;  // sample A[0,0] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+13)+:36] = 36'h0c2421000;  // X s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+14)+:36] = 36'h018410074;  // next i
    words[36*(n+15)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+16)+:36] = 36'h92003fa05;  // sample e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+17)+:36] = 36'h294801005;  // load e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+18)+:36] = 36'h084a45000;  // NTT(e[i]) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+19)+:36] = 36'h814800429;  // XOF(rho, i,1) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+20)+:36] = 36'hd2003fb01;  // sample A[i,1] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+21)+:36] = 36'h0cc253100;  // t[i] = e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+22)+:36] = 36'h0a4017000;  // t[i] += A[i,0] s[0], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+23)+:36] = 36'h0ac117000;  // t[i] += A[i,0] s[0], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+24)+:36] = 36'h814840428;  // XOF(rho, i+1,0) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+25)+:36] = 36'h0a4057001;  // t[i] += A[i,1] s[1], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+26)+:36] = 36'h92003fb00;  // sample A[i+1,0] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+27)+:36] = 36'h0ac157801;  // t[i] += A[i,1] s[1], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+28)+:36] = 36'h503c43001;  // encode t[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+29)+:36] = 36'h018410076;  // next i
    words[36*(n+30)+:36] = 36'hc33c06400;  // give ek (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+31)+:36] = 36'h813c06508;  // H(ek) (FIPS 203 algorithm 16, line 3)
    words[36*(n+32)+:36] = 36'h4c8032904;  // s[i] (FIPS 203 algorithm 13, line 20)
    words[36*(n+33)+:36] = 36'h5000c3004;  // encode s[i] (FIPS 203 algorithm 13, line 20)
    words[36*(n+34)+:36] = 36'h018410087;  // next i
    words[36*(n+35)+:36] = 36'hd04880400;  // keep H(ek) (FIPS 203 algorithm 13, line 20)
    words[36*(n+36)+:36] = 36'h00040004f;  // go to Hold
    n += 37;

    // Kem512Encaps
    words[36*(n+0)+:36] = 36'h0304c0000;  // choose ML-KEM-512, with another's key
    words[36*(n+1)+:36] = 36'h893c06508;  // take ek, for H(ek) (FIPS 203 algorithm 17, line 1)
    words[36*(n+2)+:36] = 36'h00840025c;  // call KemMessage
    words[36*(n+3)+:36] = 36'h814800428;  // XOF(rho, i,0) (FIPS 203 algorithm 17, line 1)
    words[36*(n+4)+:36] = 36'h92003fb20;  // sample A[i,0] (FIPS 203 algorithm 17, line 1)
    words[36*(n+5)+:36] = 36'h01841008f;  // next i
    words[36*(n+6)+:36] = 36'h0084000bd;  // call Kem512Encrypt
    words[36*(n+7)+:36] = 36'h094801005;  // load e2 (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+8)+:36] = 36'h294805006;  // add m to it (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+9)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+10)+:36] = 36'h4b4a04804;  // v + e2 + m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+11)+:36] = 36'h50ea01184;  // compress v (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+12)+:36] = 36'h22e40000c;  // if OutOfRange, report BAD_KEY
    words[36*(n+13)+:36] = 36'h004410050;  // if Refused, go to Wipe
    words[36*(n+14)+:36] = 36'hc3e006000;  // give c (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+15)+:36] = 36'h83fd80400;  // give K (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+16)+:36] = 36'h000400050;  // go to Wipe
    n += 17;

    // Kem512Decaps
    words[36*(n+0)+:36] = 36'h00201003a;  // unless HasKey, go to NoKey
    words[36*(n+1)+:36] = 36'h86c042906;  // take u[i] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+2)+:36] = 36'h290401006;  // load u[i] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+3)+:36] = 36'h814800428;  // XOF(rho, i,0) (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+4)+:36] = 36'h92003fb20;  // sample A[i,0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+5)+:36] = 36'h080425000;  // NTT(u[i]) (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+6)+:36] = 36'h01841009e;  // next i
    words[36*(n+7)+:36] = 36'h820083007;  // s[0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+8)+:36] = 36'h0c2001000;  // X u[0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+9)+:36] = 36'h0c2841000;  // X u[1] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+10)+:36] = 36'h820683008;  // s[1] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+11)+:36] = 36'h0a4011007;  // w += s[0] u[0], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+12)+:36] = 36'h0ac115007;  // w += s[0] u[0], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+13)+:36] = 36'h2a4055008;  // w += s[1] u[1], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+14)+:36] = 36'h8aca01186;  // take v (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+15)+:36] = 36'h0ac155008;  // w += s[1] u[1], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+16)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+17)+:36] = 36'h294801006;  // load v (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+18)+:36] = 36'h0b4a06804;  // v - w (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+19)+:36] = 36'h50fc00484;  // compress m (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+20)+:36] = 36'h0084000bd;  // call Kem512Encrypt
    words[36*(n+21)+:36] = 36'h811880480;  // J(z || (FIPS 203 algorithm 18, line 7)
    words[36*(n+22)+:36] = 36'h81c006388;  // c) (FIPS 203 algorithm 18, line 7)
    words[36*(n+23)+:36] = 36'h094801005;  // load e2 (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+24)+:36] = 36'h094805006;  // add m to it (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+25)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+26)+:36] = 36'h4b4a04804;  // v + e2 + m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+27)+:36] = 36'h50ea01184;  // compress v (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+28)+:36] = 36'h80c005040;  // compare c with c', in u (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+29)+:36] = 36'hd0fd00400;  // the rejection key (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+30)+:36] = 36'h80ca01040;  // and in v (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+31)+:36] = 36'h000400260;  // go to KemSharedKey
    n += 32;

    // Kem512Encrypt
    words[36*(n+0)+:36] = 36'hc1fc00580;  // G(m || (FIPS 203 algorithm 17, line 1)
    words[36*(n+1)+:36] = 36'h814880788;  // H(ek)) (FIPS 203 algorithm 17, line 1)
    words[36*(n+2)+:36] = 36'h90fd80400;  // K (FIPS 203 algorithm 17, line 1)
    words[36*(n+3)+:36] = 36'h90fe00400;  // r (FIPS 203 algorithm 17, line 1)
    words[36*(n+4)+:36] = 36'h220400000;  // nonce = 0
    words[36*(n+5)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+6)+:36] = 36'h92003fa05;  // sample y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+7)+:36] = 36'h290401005;  // load y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+8)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+9)+:36] = 36'h0184100c2;  // next i
    words[36*(n+10)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+11)+:36] = 36'h92003fa85;  // sample e1[0] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+12)+:36] = 36'h0c2421000;  // X y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+13)+:36] = 36'h0184100c9;  // next i
    words[36*(n+14)+:36] = 36'h294801005;  // load e1[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+15)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+16)+:36] = 36'h0a4011000;  // u[i] += A[0,i] y[0], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+17)+:36] = 36'h92003fa85;  // sample e1[i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+18)+:36] = 36'h0ac115000;  // u[i] += A[0,i] y[0], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+19)+:36] = 36'h0a4055001;  // u[i] += A[1,i] y[1], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+20)+:36] = 36'h814840418;  // XOF(rho, 0,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+21)+:36] = 36'h92003fb00;  // sample A[0,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+22)+:36] = 36'h0ac155001;  // u[i] += A[1,i] y[1], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+23)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+24)+:36] = 36'h814840419;  // XOF(rho, 1,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+25)+:36] = 36'h92003fb01;  // sample A[1,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+26)+:36] = 36'h0b4a04804;  // u[i] + e1[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+27)+:36] = 36'h50e042904;  // compress u[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+28)+:36] = 36'h0184000cb;  // next i
    words[36*(n+29)+:36] = 36'h094801005;  // load e1[1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+30)+:36] = 36'h0a4011000;  // u[1] += A[0,1] y[0], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+31)+:36] = 36'h0ac115000;  // u[1] += A[0,1] y[0], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+32)+:36] = 36'h2a4055001;  // u[1] += A[1,1] y[1], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+33)+:36] = 36'h0ac155001;  // u[1] += A[1,1] y[1], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+34)+:36] = 36'h823c03007;  // t[0] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+35)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+36)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, line 17)
    words[36*(n+37)+:36] = 36'h92003fa85;  // sample e2 (FIPS 203 algorithm 14, line 17)
    words[36*(n+38)+:36] = 36'h4b4a04804;  // u[1] + e1[1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+39)+:36] = 36'h50e502904;  // compress u[1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+40)+:36] = 36'h0a4011007;  // v += t[0] y[0], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+41)+:36] = 36'h824203008;  // t[1] (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+42)+:36] = 36'h0ac115007;  // v += t[0] y[0], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+43)+:36] = 36'h2a4055008;  // v += t[1] y[1], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+44)+:36] = 36'h82fc00486;  // m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+45)+:36] = 36'h0ac155008;  // v += t[1] y[1], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+46)+:36] = 36'h010400000;  // return
    n += 47;

    // Kem512LoadKey
    words[36*(n+0)+:36] = 36'h008400258;  // call KemForget
    words[36*(n+1)+:36] = 36'h840086000;  // take s (FIPS 203 section 7.3)
    words[36*(n+2)+:36] = 36'h853c06508;  // take ek, for H(ek) (FIPS 203 section 7.3)
    words[36*(n+3)+:36] = 36'h000400267;  // go to KemHashCheck
    n += 4;

    // Kem512ExportKey
    words[36*(n+0)+:36] = 36'h00840003e;  // call MayExport
    words[36*(n+1)+:36] = 36'h830086000;  // give s (FIPS 203 algorithm 16, line 3)
    words[36*(n+2)+:36] = 36'h833c06400;  // give ek (FIPS 203 algorithm 16, line 3)
    words[36*(n+3)+:36] = 36'h000400264;  // go to KemExportEnd
    n += 4;

    // Kem768
    words[36*(n+0)+:36] = 36'h030450000;  // choose ML-KEM-768
    words[36*(n+1)+:36] = 36'h001490136;  // if CodeIs DECAPS, go to Kem768Decaps
    words[36*(n+2)+:36] = 36'h001480125;  // if CodeIs ENCAPS, go to Kem768Encaps
    words[36*(n+3)+:36] = 36'h0014100fc;  // if CodeIs KEYGEN, go to Kem768Keygen
    words[36*(n+4)+:36] = 36'h0014a00fc;  // if CodeIs LOAD_SEED, go to Kem768Keygen
    words[36*(n+5)+:36] = 36'h001440192;  // if CodeIs LOAD_KEY, go to Kem768LoadKey
    words[36*(n+6)+:36] = 36'h001450196;  // if CodeIs EXPORT_KEY, go to Kem768ExportKey
    words[36*(n+7)+:36] = 36'h000400038;  // go to Unknown
    n += 8;

    // Kem768Keygen
    words[36*(n+0)+:36] = 36'h008400251;  // call KemSeed
    words[36*(n+1)+:36] = 36'h020400003;  // nonce = 3
    words[36*(n+2)+:36] = 36'h81fc005b8;  // G(d || k) (FIPS 203 algorithm 13, line 1)
    words[36*(n+3)+:36] = 36'h904800400;  // rho (FIPS 203 algorithm 13, line 1)
    words[36*(n+4)+:36] = 36'h90fe00400;  // sigma (FIPS 203 algorithm 13, line 1)
    words[36*(n+5)+:36] = 36'h220400000;  // nonce = 0
    words[36*(n+6)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+7)+:36] = 36'h92003fa05;  // sample s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+8)+:36] = 36'h290401005;  // load s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+9)+:36] = 36'h080425000;  // NTT(s[i]) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+10)+:36] = 36'h018420102;  // next i
    words[36*(n+11)+:36] = 36'h814800428;  // XOF(rho, 0,0) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+12)+:36] = 36'h92003fb00;  // sample A[0,0] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+13)+:36] = 36'h0c2421000;  // X s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+14)+:36] = 36'h018420109;  // next i
    words[36*(n+15)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+16)+:36] = 36'h92003fa05;  // sample e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+17)+:36] = 36'h294801005;  // load e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+18)+:36] = 36'h814800429;  // XOF(rho, i,1) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+19)+:36] = 36'h084a45000;  // NTT(e[i]) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+20)+:36] = 36'h92003fb01;  // sample A[i,1] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+21)+:36] = 36'h0cc253100;  // t[i] = e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+22)+:36] = 36'h81480042a;  // XOF(rho, i,2) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+23)+:36] = 36'hd2003fb02;  // sample A[i,2] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+24)+:36] = 36'h0a4017000;  // t[i] += A[i,0] s[0], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+25)+:36] = 36'h0ac117000;  // t[i] += A[i,0] s[0], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+26)+:36] = 36'h0a4057001;  // t[i] += A[i,1] s[1], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+27)+:36] = 36'h0ac157001;  // t[i] += A[i,1] s[1], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+28)+:36] = 36'h814840428;  // XOF(rho, i+1,0) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+29)+:36] = 36'h0a4097002;  // t[i] += A[i,2] s[2], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+30)+:36] = 36'h92003fb00;  // sample A[i+1,0] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+31)+:36] = 36'h0ac197802;  // t[i] += A[i,2] s[2], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+32)+:36] = 36'h503643002;  // encode t[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+33)+:36] = 36'h01842010b;  // next i
    words[36*(n+34)+:36] = 36'hc33609400;  // give ek (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+35)+:36] = 36'h813609508;  // H(ek) (FIPS 203 algorithm 16, line 3)
    words[36*(n+36)+:36] = 36'h4c8032904;  // s[i] (FIPS 203 algorithm 13, line 20)
    words[36*(n+37)+:36] = 36'h5000c3004;  // encode s[i] (FIPS 203 algorithm 13, line 20)
    words[36*(n+38)+:36] = 36'h018420120;  // next i
    words[36*(n+39)+:36] = 36'hd04880400;  // keep H(ek) (FIPS 203 algorithm 13, line 20)
    words[36*(n+40)+:36] = 36'h00040004f;  // go to Hold
    n += 41;

    // Kem768Encaps
    words[36*(n+0)+:36] = 36'h0304d0000;  // choose ML-KEM-768, with another's key
    words[36*(n+1)+:36] = 36'h893609508;  // take ek, for H(ek) (FIPS 203 algorithm 17, line 1)
    words[36*(n+2)+:36] = 36'h00840025c;  // call KemMessage
    words[36*(n+3)+:36] = 36'h814800428;  // XOF(rho, i,0) (FIPS 203 algorithm 17, line 1)
    words[36*(n+4)+:36] = 36'h92003fb20;  // sample A[i,0] (FIPS 203 algorithm 17, line 1)
    words[36*(n+5)+:36] = 36'h018420128;  // next i
    words[36*(n+6)+:36] = 36'h00840015a;  // call Kem768Encrypt
    words[36*(n+7)+:36] = 36'h094801005;  // load e2 (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+8)+:36] = 36'h294805006;  // add m to it (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+9)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+10)+:36] = 36'h4b4a04804;  // v + e2 + m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+11)+:36] = 36'h50ef01184;  // compress v (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+12)+:36] = 36'h22e40000c;  // if OutOfRange, report BAD_KEY
    words[36*(n+13)+:36] = 36'h004410050;  // if Refused, go to Wipe
    words[36*(n+14)+:36] = 36'hc3e008800;  // give c (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+15)+:36] = 36'h83fd80400;  // give K (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+16)+:36] = 36'h000400050;  // go to Wipe
    n += 17;

    // Kem768Decaps
    words[36*(n+0)+:36] = 36'h00201003a;  // unless HasKey, go to NoKey
    words[36*(n+1)+:36] = 36'h86c042906;  // take u[i] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+2)+:36] = 36'h290401006;  // load u[i] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+3)+:36] = 36'h814800428;  // XOF(rho, i,0) (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+4)+:36] = 36'h92003fb20;  // sample A[i,0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+5)+:36] = 36'h080425000;  // NTT(u[i]) (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+6)+:36] = 36'h018420137;  // next i
    words[36*(n+7)+:36] = 36'h820083007;  // s[0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+8)+:36] = 36'h0c2001000;  // X u[0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+9)+:36] = 36'h0c2841000;  // X u[1] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+10)+:36] = 36'h820683008;  // s[1] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+11)+:36] = 36'h0a4011007;  // w += s[0] u[0], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+12)+:36] = 36'h0ac115007;  // w += s[0] u[0], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+13)+:36] = 36'h820c83009;  // s[2] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+14)+:36] = 36'h0a4055008;  // w += s[1] u[1], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+15)+:36] = 36'h0ac155008;  // w += s[1] u[1], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+16)+:36] = 36'h0c3081000;  // X u[2] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+17)+:36] = 36'h2a4095009;  // w += s[2] u[2], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+18)+:36] = 36'h8acf01186;  // take v (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+19)+:36] = 36'h0ac195009;  // w += s[2] u[2], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+20)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+21)+:36] = 36'h294801006;  // load v (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+22)+:36] = 36'h0b4a06804;  // v - w (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+23)+:36] = 36'h50fc00484;  // compress m (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+24)+:36] = 36'h00840015a;  // call Kem768Encrypt
    words[36*(n+25)+:36] = 36'h811880480;  // J(z || (FIPS 203 algorithm 18, line 7)
    words[36*(n+26)+:36] = 36'h81c008b88;  // c) (FIPS 203 algorithm 18, line 7)
    words[36*(n+27)+:36] = 36'h094801005;  // load e2 (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+28)+:36] = 36'h094805006;  // add m to it (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+29)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+30)+:36] = 36'h4b4a04804;  // v + e2 + m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+31)+:36] = 36'h50ef01184;  // compress v (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+32)+:36] = 36'h80c007840;  // compare c with c', in u (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+33)+:36] = 36'hd0fd00400;  // the rejection key (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+34)+:36] = 36'h80cf01040;  // and in v (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+35)+:36] = 36'h000400260;  // go to KemSharedKey
    n += 36;

    // Kem768Encrypt
    words[36*(n+0)+:36] = 36'hc1fc00580;  // G(m || (FIPS 203 algorithm 17, line 1)
    words[36*(n+1)+:36] = 36'h814880788;  // H(ek)) (FIPS 203 algorithm 17, line 1)
    words[36*(n+2)+:36] = 36'h90fd80400;  // K (FIPS 203 algorithm 17, line 1)
    words[36*(n+3)+:36] = 36'h90fe00400;  // r (FIPS 203 algorithm 17, line 1)
    words[36*(n+4)+:36] = 36'h220400000;  // nonce = 0
    words[36*(n+5)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+6)+:36] = 36'h92003fa05;  // sample y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+7)+:36] = 36'h290401005;  // load y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+8)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+9)+:36] = 36'h01842015f;  // next i
    words[36*(n+10)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+11)+:36] = 36'h92003fa85;  // sample e1[0] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+12)+:36] = 36'h0c2421000;  // X y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+13)+:36] = 36'h018420166;  // next i
    words[36*(n+14)+:36] = 36'h294801005;  // load e1[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+15)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+16)+:36] = 36'hb2003fa85;  // sample e1[i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+17)+:36] = 36'h0a4011000;  // u[i] += A[0,i] y[0], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+18)+:36] = 36'h0ac115000;  // u[i] += A[0,i] y[0], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+19)+:36] = 36'h814840418;  // XOF(rho, 0,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+20)+:36] = 36'hb2003fb00;  // sample A[0,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+21)+:36] = 36'h0a4055001;  // u[i] += A[1,i] y[1], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+22)+:36] = 36'h0ac155001;  // u[i] += A[1,i] y[1], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+23)+:36] = 36'h0a4095002;  // u[i] += A[2,i] y[2], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+24)+:36] = 36'h0ac195002;  // u[i] += A[2,i] y[2], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+25)+:36] = 36'h814840419;  // XOF(rho, 1,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+26)+:36] = 36'h92003fb01;  // sample A[1,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+27)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+28)+:36] = 36'h81484041a;  // XOF(rho, 2,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+29)+:36] = 36'h92003fb02;  // sample A[2,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+30)+:36] = 36'h4b4a04804;  // u[i] + e1[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+31)+:36] = 36'h50e042904;  // compress u[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+32)+:36] = 36'h018410168;  // next i
    words[36*(n+33)+:36] = 36'h094801005;  // load e1[2] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+34)+:36] = 36'h0a4011000;  // u[2] += A[0,2] y[0], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+35)+:36] = 36'h0ac115000;  // u[2] += A[0,2] y[0], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+36)+:36] = 36'h0a4055001;  // u[2] += A[1,2] y[1], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+37)+:36] = 36'h0ac155001;  // u[2] += A[1,2] y[1], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+38)+:36] = 36'h2a4095002;  // u[2] += A[2,2] y[2], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+39)+:36] = 36'h0ac195002;  // u[2] += A[2,2] y[2], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+40)+:36] = 36'h823603007;  // t[0] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+41)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+42)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, line 17)
    words[36*(n+43)+:36] = 36'h92003fa85;  // sample e2 (FIPS 203 algorithm 14, line 17)
    words[36*(n+44)+:36] = 36'h4b4a04804;  // u[2] + e1[2] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+45)+:36] = 36'h50ea02904;  // compress u[2] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+46)+:36] = 36'h0a4011007;  // v += t[0] y[0], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+47)+:36] = 36'h823c03008;  // t[1] (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+48)+:36] = 36'h0ac115007;  // v += t[0] y[0], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+49)+:36] = 36'h2a4055008;  // v += t[1] y[1], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+50)+:36] = 36'h824203009;  // t[2] (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+51)+:36] = 36'h0ac155008;  // v += t[1] y[1], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+52)+:36] = 36'h2a4095009;  // v += t[2] y[2], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+53)+:36] = 36'h82fc00486;  // m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+54)+:36] = 36'h0ac195009;  // v += t[2] y[2], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+55)+:36] = 36'h010400000;  // return
    n += 56;

    // Kem768LoadKey
    words[36*(n+0)+:36] = 36'h008400258;  // call KemForget
    words[36*(n+1)+:36] = 36'h840089000;  // take s (FIPS 203 section 7.3)
    words[36*(n+2)+:36] = 36'h853609508;  // take ek, for H(ek) (FIPS 203 section 7.3)
    words[36*(n+3)+:36] = 36'h000400267;  // go to KemHashCheck
    n += 4;

    // Kem768ExportKey
    words[36*(n+0)+:36] = 36'h00840003e;  // call MayExport
    words[36*(n+1)+:36] = 36'h830089000;  // give s (FIPS 203 algorithm 16, line 3)
    words[36*(n+2)+:36] = 36'h833609400;  // give ek (FIPS 203 algorithm 16, line 3)
    words[36*(n+3)+:36] = 36'h000400264;  // go to KemExportEnd
    n += 4;

    // Kem1024
    words[36*(n+0)+:36] = 36'h030460000;  // choose ML-KEM-1024
    words[36*(n+1)+:36] = 36'h0014901e0;  // if CodeIs DECAPS, go to Kem1024Decaps
    words[36*(n+2)+:36] = 36'h0014801cf;  // if CodeIs ENCAPS, go to Kem1024Encaps
    words[36*(n+3)+:36] = 36'h0014101a2;  // if CodeIs KEYGEN, go to Kem1024Keygen
    words[36*(n+4)+:36] = 36'h0014a01a2;  // if CodeIs LOAD_SEED, go to Kem1024Keygen
    words[36*(n+5)+:36] = 36'h001440249;  // if CodeIs LOAD_KEY, go to Kem1024LoadKey
    words[36*(n+6)+:36] = 36'h00145024d;  // if CodeIs EXPORT_KEY, go to Kem1024ExportKey
    words[36*(n+7)+:36] = 36'h000400038;  // go to Unknown
    n += 8;

    // Kem1024Keygen
    words[36*(n+0)+:36] = 36'h008400251;  // call KemSeed
    words[36*(n+1)+:36] = 36'h020400004;  // nonce = 4
    words[36*(n+2)+:36] = 36'h81fc005b8;  // G(d || k) (FIPS 203 algorithm 13, line 1)
    words[36*(n+3)+:36] = 36'h904800400;  // rho (FIPS 203 algorithm 13, line 1)
    words[36*(n+4)+:36] = 36'h90fe00400;  // sigma (FIPS 203 algorithm 13, line 1)
    words[36*(n+5)+:36] = 36'h220400000;  // nonce = 0
    words[36*(n+6)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+7)+:36] = 36'h92003fa05;  // sample s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+8)+:36] = 36'h290401005;  // load s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+9)+:36] = 36'h080425000;  // NTT(s[i]) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+10)+:36] = 36'h0184301a8;  // next i
    words[36*(n+11)+:36] = 36'h814800428;  // XOF(rho, 0,0) (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+12)+:36] = 36'h92003fb00;  // sample A[0,0] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+13)+:36] = 36'h0c2421000;  // X s[i] (FIPS 203 algorithm 13, lines 8-16)
    words[36*(n+14)+:36] = 36'h0184301af;  // next i
    words[36*(n+15)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+16)+:36] = 36'h92003fa05;  // sample e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+17)+:36] = 36'h814800429;  // XOF(rho, i,1) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+18)+:36] = 36'h094801005;  // load e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+19)+:36] = 36'h92003fb01;  // sample A[i,1] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+20)+:36] = 36'h084a45000;  // NTT(e[i]) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+21)+:36] = 36'h81480042a;  // XOF(rho, i,2) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+22)+:36] = 36'h92003fb02;  // sample A[i,2] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+23)+:36] = 36'h0cc253100;  // t[i] = e[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+24)+:36] = 36'h0a4017000;  // t[i] += A[i,0] s[0], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+25)+:36] = 36'h0ac117000;  // t[i] += A[i,0] s[0], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+26)+:36] = 36'h0a4057001;  // t[i] += A[i,1] s[1], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+27)+:36] = 36'h81480042b;  // XOF(rho, i,3) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+28)+:36] = 36'hd2003fb03;  // sample A[i,3] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+29)+:36] = 36'h0ac157001;  // t[i] += A[i,1] s[1], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+30)+:36] = 36'h0a4097002;  // t[i] += A[i,2] s[2], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+31)+:36] = 36'h0ac197002;  // t[i] += A[i,2] s[2], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+32)+:36] = 36'h2a40d7003;  // t[i] += A[i,3] s[3], even (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+33)+:36] = 36'h814840428;  // XOF(rho, i+1,0) (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+34)+:36] = 36'h92003fb00;  // sample A[i+1,0] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+35)+:36] = 36'h0ac1d7803;  // t[i] += A[i,3] s[3], odd (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+36)+:36] = 36'h503043003;  // encode t[i] (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+37)+:36] = 36'h0184301b1;  // next i
    words[36*(n+38)+:36] = 36'hc3300c400;  // give ek (FIPS 203 algorithm 13, lines 12-19)
    words[36*(n+39)+:36] = 36'h81300c508;  // H(ek) (FIPS 203 algorithm 16, line 3)
    words[36*(n+40)+:36] = 36'h4c8032904;  // s[i] (FIPS 203 algorithm 13, line 20)
    words[36*(n+41)+:36] = 36'h5000c3004;  // encode s[i] (FIPS 203 algorithm 13, line 20)
    words[36*(n+42)+:36] = 36'h0184301ca;  // next i
    words[36*(n+43)+:36] = 36'hd04880400;  // keep H(ek) (FIPS 203 algorithm 13, line 20)
    words[36*(n+44)+:36] = 36'h00040004f;  // go to Hold
    n += 45;

    // Kem1024Encaps
    words[36*(n+0)+:36] = 36'h0304e0000;  // choose ML-KEM-1024, with another's key
    words[36*(n+1)+:36] = 36'h89300c508;  // take ek, for H(ek) (FIPS 203 algorithm 17, line 1)
    words[36*(n+2)+:36] = 36'h00840025c;  // call KemMessage
    words[36*(n+3)+:36] = 36'h814800428;  // XOF(rho, i,0) (FIPS 203 algorithm 17, line 1)
    words[36*(n+4)+:36] = 36'h92003fb20;  // sample A[i,0] (FIPS 203 algorithm 17, line 1)
    words[36*(n+5)+:36] = 36'h0184301d2;  // next i
    words[36*(n+6)+:36] = 36'h008400208;  // call Kem1024Encrypt
    words[36*(n+7)+:36] = 36'h094801005;  // load e2 (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+8)+:36] = 36'h294805006;  // add m to it (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+9)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+10)+:36] = 36'h4b4a04804;  // v + e2 + m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+11)+:36] = 36'h50f601584;  // compress v (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+12)+:36] = 36'h22e40000c;  // if OutOfRange, report BAD_KEY
    words[36*(n+13)+:36] = 36'h004410050;  // if Refused, go to Wipe
    words[36*(n+14)+:36] = 36'hc3e00c400;  // give c (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+15)+:36] = 36'h83fd80400;  // give K (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+16)+:36] = 36'h000400050;  // go to Wipe
    n += 17;

    // Kem1024Decaps
    words[36*(n+0)+:36] = 36'h00201003a;  // unless HasKey, go to NoKey
    words[36*(n+1)+:36] = 36'h86c042d06;  // take u[i] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+2)+:36] = 36'h290401006;  // load u[i] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+3)+:36] = 36'h814800428;  // XOF(rho, i,0) (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+4)+:36] = 36'h92003fb20;  // sample A[i,0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+5)+:36] = 36'h080425000;  // NTT(u[i]) (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+6)+:36] = 36'h0184301e1;  // next i
    words[36*(n+7)+:36] = 36'h820083007;  // s[0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+8)+:36] = 36'h0c2001000;  // X u[0] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+9)+:36] = 36'h0c2841000;  // X u[1] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+10)+:36] = 36'h820683008;  // s[1] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+11)+:36] = 36'h0a4011007;  // w += s[0] u[0], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+12)+:36] = 36'h0ac115007;  // w += s[0] u[0], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+13)+:36] = 36'h820c83009;  // s[2] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+14)+:36] = 36'h0a4055008;  // w += s[1] u[1], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+15)+:36] = 36'h0ac155008;  // w += s[1] u[1], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+16)+:36] = 36'h82128300a;  // s[3] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+17)+:36] = 36'h0c3081000;  // X u[2] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+18)+:36] = 36'h0a4095009;  // w += s[2] u[2], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+19)+:36] = 36'h0ac195009;  // w += s[2] u[2], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+20)+:36] = 36'h0c38c1000;  // X u[3] (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+21)+:36] = 36'h2a40d500a;  // w += s[3] u[3], even (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+22)+:36] = 36'h8ad601586;  // take v (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+23)+:36] = 36'h0ac1d500a;  // w += s[3] u[3], odd (FIPS 203 algorithm 15, lines 1-5)
    words[36*(n+24)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+25)+:36] = 36'h294801006;  // load v (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+26)+:36] = 36'h0b4a06804;  // v - w (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+27)+:36] = 36'h50fc00484;  // compress m (FIPS 203 algorithm 15, lines 6-7)
    words[36*(n+28)+:36] = 36'h008400208;  // call Kem1024Encrypt
    words[36*(n+29)+:36] = 36'h811880480;  // J(z || (FIPS 203 algorithm 18, line 7)
    words[36*(n+30)+:36] = 36'h81c00c788;  // c) (FIPS 203 algorithm 18, line 7)
    words[36*(n+31)+:36] = 36'h094801005;  // load e2 (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+32)+:36] = 36'h094805006;  // add m to it (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+33)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+34)+:36] = 36'h4b4a04804;  // v + e2 + m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+35)+:36] = 36'h50f601584;  // compress v (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+36)+:36] = 36'h80c00b040;  // compare c with c', in u (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+37)+:36] = 36'hd0fd00400;  // the rejection key (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+38)+:36] = 36'h80d601440;  // and in v (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+39)+:36] = 36'h000400260;  // go to KemSharedKey
    n += 40;

    // Kem1024Encrypt
    words[36*(n+0)+:36] = 36'hc1fc00580;  // G(m || (FIPS 203 algorithm 17, line 1)
    words[36*(n+1)+:36] = 36'h814880788;  // H(ek)) (FIPS 203 algorithm 17, line 1)
    words[36*(n+2)+:36] = 36'h90fd80400;  // K (FIPS 203 algorithm 17, line 1)
    words[36*(n+3)+:36] = 36'h90fe00400;  // r (FIPS 203 algorithm 17, line 1)
    words[36*(n+4)+:36] = 36'h220400000;  // nonce = 0
    words[36*(n+5)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+6)+:36] = 36'h92003fa05;  // sample y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+7)+:36] = 36'h290401005;  // load y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+8)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+9)+:36] = 36'h01843020d;  // next i
    words[36*(n+10)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+11)+:36] = 36'h92003fa85;  // sample e1[0] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+12)+:36] = 36'h0c2421000;  // X y[i] (FIPS 203 algorithm 14, lines 9-18)
    words[36*(n+13)+:36] = 36'h018430214;  // next i
    words[36*(n+14)+:36] = 36'h294801005;  // load e1[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+15)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+16)+:36] = 36'hb2003fa85;  // sample e1[i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+17)+:36] = 36'h0a4011000;  // u[i] += A[0,i] y[0], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+18)+:36] = 36'h0ac115000;  // u[i] += A[0,i] y[0], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+19)+:36] = 36'h814840418;  // XOF(rho, 0,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+20)+:36] = 36'hb2003fb00;  // sample A[0,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+21)+:36] = 36'h0a4055001;  // u[i] += A[1,i] y[1], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+22)+:36] = 36'h0ac155001;  // u[i] += A[1,i] y[1], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+23)+:36] = 36'h0a4095002;  // u[i] += A[2,i] y[2], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+24)+:36] = 36'h814840419;  // XOF(rho, 1,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+25)+:36] = 36'h92003fb01;  // sample A[1,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+26)+:36] = 36'h0ac195002;  // u[i] += A[2,i] y[2], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+27)+:36] = 36'h0a40d5003;  // u[i] += A[3,i] y[3], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+28)+:36] = 36'h0ac1d5003;  // u[i] += A[3,i] y[3], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+29)+:36] = 36'h81484041a;  // XOF(rho, 2,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+30)+:36] = 36'h92003fb02;  // sample A[2,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+31)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+32)+:36] = 36'h81484041b;  // XOF(rho, 3,i+1) (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+33)+:36] = 36'h92003fb03;  // sample A[3,i+1] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+34)+:36] = 36'h4b4a04804;  // u[i] + e1[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+35)+:36] = 36'h50e042d04;  // compress u[i] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+36)+:36] = 36'h018420216;  // next i
    words[36*(n+37)+:36] = 36'h094801005;  // load e1[3] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+38)+:36] = 36'h0a4011000;  // u[3] += A[0,3] y[0], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+39)+:36] = 36'h0ac115000;  // u[3] += A[0,3] y[0], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+40)+:36] = 36'h0a4055001;  // u[3] += A[1,3] y[1], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+41)+:36] = 36'h0ac155001;  // u[3] += A[1,3] y[1], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+42)+:36] = 36'h0a4095002;  // u[3] += A[2,3] y[2], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+43)+:36] = 36'h0ac195002;  // u[3] += A[2,3] y[2], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+44)+:36] = 36'h2a40d5003;  // u[3] += A[3,3] y[3], even (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+45)+:36] = 36'h0ac1d5003;  // u[3] += A[3,3] y[3], odd (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+46)+:36] = 36'h823003007;  // t[0] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+47)+:36] = 36'h08c215000;  // NTT^-1 of the sum (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+48)+:36] = 36'h81fe004b8;  // PRF(N) (FIPS 203 algorithm 14, line 17)
    words[36*(n+49)+:36] = 36'h92003fa85;  // sample e2 (FIPS 203 algorithm 14, line 17)
    words[36*(n+50)+:36] = 36'h4b4a04804;  // u[3] + e1[3] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+51)+:36] = 36'h50f082d04;  // compress u[3] (FIPS 203 algorithm 14, lines 19-22)
    words[36*(n+52)+:36] = 36'h0a4011007;  // v += t[0] y[0], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+53)+:36] = 36'h823603008;  // t[1] (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+54)+:36] = 36'h0ac115007;  // v += t[0] y[0], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+55)+:36] = 36'h2a4055008;  // v += t[1] y[1], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+56)+:36] = 36'h823c03009;  // t[2] (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+57)+:36] = 36'h0ac155008;  // v += t[1] y[1], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+58)+:36] = 36'h2a4095009;  // v += t[2] y[2], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+59)+:36] = 36'h82420300a;  // t[3] (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+60)+:36] = 36'h0ac195009;  // v += t[2] y[2], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+61)+:36] = 36'h2a40d500a;  // v += t[3] y[3], even (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+62)+:36] = 36'h82fc00486;  // m (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+63)+:36] = 36'h0ac1d500a;  // v += t[3] y[3], odd (FIPS 203 algorithm 14, lines 21-23)
    words[36*(n+64)+:36] = 36'h010400000;  // return
    n += 65;

    // Kem1024LoadKey
    words[36*(n+0)+:36] = 36'h008400258;  // call KemForget
    words[36*(n+1)+:36] = 36'h84008c000;  // take s (FIPS 203 section 7.3)
    words[36*(n+2)+:36] = 36'h85300c508;  // take ek, for H(ek) (FIPS 203 section 7.3)
    words[36*(n+3)+:36] = 36'h000400267;  // go to KemHashCheck
    n += 4;

    // Kem1024ExportKey
    words[36*(n+0)+:36] = 36'h00840003e;  // call MayExport
    words[36*(n+1)+:36] = 36'h83008c000;  // give s (FIPS 203 algorithm 16, line 3)
    words[36*(n+2)+:36] = 36'h83300c400;  // give ek (FIPS 203 algorithm 16, line 3)
    words[36*(n+3)+:36] = 36'h000400264;  // go to KemExportEnd
    n += 4;

    // KemSeed
    words[36*(n+0)+:36] = 36'h0014a0255;  // if CodeIs LOAD_SEED, go to KemTakeSeed
    words[36*(n+1)+:36] = 36'h8cfc00400;  // draw d (FIPS 203 algorithm 19, lines 1-2)
    words[36*(n+2)+:36] = 36'h8c1880400;  // draw z (FIPS 203 algorithm 19, lines 1-2)
    words[36*(n+3)+:36] = 36'h000400258;  // go to KemForget
    n += 4;

    // KemTakeSeed
    words[36*(n+0)+:36] = 36'h88fc00400;  // take d (FIPS 203 algorithm 19, lines 1-2)
    words[36*(n+1)+:36] = 36'h881880400;  // take z (FIPS 203 algorithm 19, lines 1-2)
    words[36*(n+2)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    n += 3;

    // KemForget
    words[36*(n+0)+:36] = 36'h038400000;  // forget the key
    words[36*(n+1)+:36] = 36'h00441026e;  // if Refused, go to KemFailed
    words[36*(n+2)+:36] = 36'h980c86000;  // clear what only a larger s needs
    words[36*(n+3)+:36] = 36'h010400000;  // return
    n += 4;

    // KemMessage
    words[36*(n+0)+:36] = 36'h904880400;  // H(ek) (FIPS 203 algorithm 20, line 1)
    words[36*(n+1)+:36] = 36'h8cfc00400;  // draw m (FIPS 203 algorithm 20, line 1)
    words[36*(n+2)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+3)+:36] = 36'h010400000;  // return
    n += 4;

    // KemSharedKey
    words[36*(n+0)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+1)+:36] = 36'h004410050;  // if Refused, go to Wipe
    words[36*(n+2)+:36] = 36'h83fd80401;  // give K, or if they differ the rejection key (FIPS 203 algorithm 18, lines 9-12)
    words[36*(n+3)+:36] = 36'h000400050;  // go to Wipe
    n += 4;

    // KemExportEnd
    words[36*(n+0)+:36] = 36'h834880400;  // give H(ek) (FIPS 203 algorithm 16, line 3)
    words[36*(n+1)+:36] = 36'h831880400;  // give z (FIPS 203 algorithm 16, line 3)
    words[36*(n+2)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 3;

    // KemHashCheck
    words[36*(n+0)+:36] = 36'h844880400;  // take H(ek) (FIPS 203 section 7.3)
    words[36*(n+1)+:36] = 36'h881880400;  // take z (FIPS 203 section 7.3)
    words[36*(n+2)+:36] = 36'h90c880400;  // H(ek) (FIPS 203 section 7.3)
    words[36*(n+3)+:36] = 36'h804880500;  // compare the two (FIPS 203 section 7.3)
    words[36*(n+4)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+5)+:36] = 36'h22ec0000c;  // if Differs, report BAD_KEY
    words[36*(n+6)+:36] = 36'h00401004f;  // unless Refused, go to Hold
    n += 7;

    // KemFailed
    words[36*(n+0)+:36] = 36'h98008c400;  // wipe the key
    words[36*(n+1)+:36] = 36'h000400050;  // go to Wipe
    n += 2;

    // Dsa44
    words[36*(n+0)+:36] = 36'h030400000;  // choose ML-DSA-44
    words[36*(n+1)+:36] = 36'h0014702c5;  // if CodeIs VERIFY, go to Dsa44Verify
    words[36*(n+2)+:36] = 36'h0014b02c5;  // if CodeIs VERIFY_MU, go to Dsa44Verify
    words[36*(n+3)+:36] = 36'h0014c02f8;  // if CodeIs SIGN, go to Dsa44Sign
    words[36*(n+4)+:36] = 36'h0015002f8;  // if CodeIs SIGN_DETERMINISTIC, go to Dsa44Sign
    words[36*(n+5)+:36] = 36'h0014d02f8;  // if CodeIs SIGN_MU, go to Dsa44Sign
    words[36*(n+6)+:36] = 36'h0015102f8;  // if CodeIs SIGN_MU_DETERMINISTIC, go to Dsa44Sign
    words[36*(n+7)+:36] = 36'h001410281;  // if CodeIs KEYGEN, go to Dsa44Keygen
    words[36*(n+8)+:36] = 36'h0014a0281;  // if CodeIs LOAD_SEED, go to Dsa44Keygen
    words[36*(n+9)+:36] = 36'h00153027d;  // if CodeIs DERIVE_KEY, go to Dsa44DeriveKey
    words[36*(n+10)+:36] = 36'h001440293;  // if CodeIs LOAD_KEY, go to Dsa44LoadKey
    words[36*(n+11)+:36] = 36'h0014502bf;  // if CodeIs EXPORT_KEY, go to Dsa44ExportKey
    words[36*(n+12)+:36] = 36'h000400038;  // go to Unknown
    n += 13;

    // Dsa44DeriveKey
    words[36*(n+0)+:36] = 36'h00301003a;  // unless HasSeed, go to NoKey
    words[36*(n+1)+:36] = 36'h0084005a5;  // call DsaKdf
    words[36*(n+2)+:36] = 36'h220400a01;  // nonce = 2561
    words[36*(n+3)+:36] = 36'h9900003c0;  // the version and the algorithm (FIPS 203 section 7.3)
    n += 4;

    // Dsa44Keygen
    words[36*(n+0)+:36] = 36'h0084005ad;  // call DsaSeed
    words[36*(n+1)+:36] = 36'h0044105c7;  // if Refused, go to DsaFailed
    words[36*(n+2)+:36] = 36'h220400404;  // nonce = 1028
    words[36*(n+3)+:36] = 36'h0084005b8;  // call DsaSeeds
    words[36*(n+4)+:36] = 36'h220400004;  // nonce = 4
    words[36*(n+5)+:36] = 36'h81b580898;  // H(rho', r) (FIPS 204 algorithm 6, line 4)
    words[36*(n+6)+:36] = 36'h92003fa20;  // sample s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+7)+:36] = 36'h81b5808c8;  // H(rho', r) (FIPS 204 algorithm 6, line 4)
    words[36*(n+8)+:36] = 36'h090401020;  // load s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+9)+:36] = 36'h1019c0da0;  // encode s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+10)+:36] = 36'h92003fa24;  // sample s2[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+11)+:36] = 36'h080425000;  // NTT(s1[i]) (FIPS 204 algorithm 6, line 4)
    words[36*(n+12)+:36] = 36'h301fc0da4;  // encode s2[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+13)+:36] = 36'h018430286;  // next i
    words[36*(n+14)+:36] = 36'h0084002a4;  // call Dsa44PublicPart
    words[36*(n+15)+:36] = 36'h83490a400;  // give the public key (FIPS 204 algorithm 6, line 4)
    words[36*(n+16)+:36] = 36'h0084002ba;  // call Dsa44Finish
    words[36*(n+17)+:36] = 36'h0004005cf;  // go to DsaHold
    n += 18;

    // Dsa44LoadKey
    words[36*(n+0)+:36] = 36'h0084005bd;  // call DsaFirstParts
    words[36*(n+1)+:36] = 36'h841983000;  // take s1 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+2)+:36] = 36'h841f83000;  // take s2 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+3)+:36] = 36'h89728d388;  // take t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+4)+:36] = 36'h90c000400;  // a hash of tr and t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+5)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+6)+:36] = 36'h821fc0da4;  // s2[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+7)+:36] = 36'h018430299;  // next i
    words[36*(n+8)+:36] = 36'h8219c0da0;  // s1[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+9)+:36] = 36'h290401020;  // load s1[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+10)+:36] = 36'h080425000;  // NTT(s1[i]) (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+11)+:36] = 36'h01843029b;  // next i
    words[36*(n+12)+:36] = 36'h0084002a4;  // call Dsa44PublicPart
    words[36*(n+13)+:36] = 36'h0084002ba;  // call Dsa44Finish
    words[36*(n+14)+:36] = 36'h817180880;  // hash tr (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+15)+:36] = 36'h81728d388;  // and t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+16)+:36] = 36'h0004005c2;  // go to DsaCheckKey
    n += 17;

    // Dsa44PublicPart
    words[36*(n+0)+:36] = 36'h814900428;  // G(rho, 0,0) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+1)+:36] = 36'h92003fa90;  // sample A[0,0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+2)+:36] = 36'h814900429;  // G(rho, i,1) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+3)+:36] = 36'h09a011010;  // t += A[i,0] s1[0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+4)+:36] = 36'h92003fa92;  // sample A[i,1] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+5)+:36] = 36'h092811024;  // load s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+6)+:36] = 36'h0cb143100;  // s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+7)+:36] = 36'h81490042a;  // G(rho, i,2) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+8)+:36] = 36'h09a055012;  // t += A[i,1] s1[1] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+9)+:36] = 36'h92003fa91;  // sample A[i,2] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+10)+:36] = 36'h81490042b;  // G(rho, i,3) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+11)+:36] = 36'h09a095011;  // t += A[i,2] s1[2] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+12)+:36] = 36'h92003fa92;  // sample A[i,3] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+13)+:36] = 36'h29a0d5012;  // t += A[i,3] s1[3] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+14)+:36] = 36'h814940428;  // G(rho, i+1,0) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+15)+:36] = 36'h92003fa90;  // sample A[i+1,0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+16)+:36] = 36'h08a115000;  // NTT^-1(t) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+17)+:36] = 36'h4b3104808;  // t[i] = A s1 + s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+18)+:36] = 36'h5049c2908;  // encode t1[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+19)+:36] = 36'h1072c3488;  // encode t0[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+20)+:36] = 36'h0184302a6;  // next i
    words[36*(n+21)+:36] = 36'h010400000;  // return
    n += 22;

    // Dsa44Finish
    words[36*(n+0)+:36] = 36'h81490a488;  // H(pk) (FIPS 204 algorithm 6, line 9)
    words[36*(n+1)+:36] = 36'hd07180800;  // tr (FIPS 204 algorithm 6, line 9)
    words[36*(n+2)+:36] = 36'h982585400;  // clear what a larger key may have left
    words[36*(n+3)+:36] = 36'h988c8d000;  // clear what a larger key may have left
    words[36*(n+4)+:36] = 36'h010400000;  // return
    n += 5;

    // Dsa44ExportKey
    words[36*(n+0)+:36] = 36'h00840003e;  // call MayExport
    words[36*(n+1)+:36] = 36'h0084005ca;  // call DsaExportStart
    words[36*(n+2)+:36] = 36'h831983000;  // give s1 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+3)+:36] = 36'h831f83000;  // give s2 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+4)+:36] = 36'h83728d000;  // give t0 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+5)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 6;

    // Dsa44Verify
    words[36*(n+0)+:36] = 36'h03048005d;  // choose ML-DSA-44, with another's key
    words[36*(n+1)+:36] = 36'h89490a488;  // take the public key (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+2)+:36] = 36'h907180800;  // tr (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+3)+:36] = 36'h22cc0005a;  // if BadLength, report KEY_LENGTH
    words[36*(n+4)+:36] = 36'h84fe00400;  // take c~ (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+5)+:36] = 36'h860004820;  // z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+6)+:36] = 36'h290401020;  // load z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+7)+:36] = 36'h080425000;  // NTT(z[i]) (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+8)+:36] = 36'h100000020;  // check the norm of z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+9)+:36] = 36'h100000020;  // and once more (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+10)+:36] = 36'h0184302ca;  // next i
    words[36*(n+11)+:36] = 36'h88fcbec00;  // take h (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+12)+:36] = 36'h0084005d2;  // call DsaSigned
    words[36*(n+13)+:36] = 36'h0084002d4;  // call Dsa44Judge
    words[36*(n+14)+:36] = 36'h0004005e7;  // go to DsaVerdict
    n += 15;

    // Dsa44Judge
    words[36*(n+0)+:36] = 36'h81fe00488;  // H(c~) (FIPS 204 algorithm 8, line 8)
    words[36*(n+1)+:36] = 36'h92003fb09;  // sample c (FIPS 204 algorithm 8, line 8)
    words[36*(n+2)+:36] = 36'h814900428;  // G(rho, 0,0) (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+3)+:36] = 36'h092001009;  // load c (FIPS 204 algorithm 8, line 8)
    words[36*(n+4)+:36] = 36'h92003fa90;  // sample A[0,0] (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+5)+:36] = 36'h082105000;  // NTT(c) (FIPS 204 algorithm 8, line 8)
    words[36*(n+6)+:36] = 36'h0c8110a09;  // 2^13 c (FIPS 204 algorithm 8, line 8)
    words[36*(n+7)+:36] = 36'h82fc8238c;  // h, and the rows after it (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+8)+:36] = 36'h32000038c;  // decode h (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+9)+:36] = 36'h814900429;  // G(rho, i,1) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+10)+:36] = 36'h92003fa92;  // sample A[i,1] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+11)+:36] = 36'h8249c290a;  // t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+12)+:36] = 36'h29200100a;  // load t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+13)+:36] = 36'h81490042a;  // G(rho, i,2) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+14)+:36] = 36'h92003fa91;  // sample A[i,2] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+15)+:36] = 36'h082105000;  // NTT(t1[i]) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+16)+:36] = 36'h09a911009;  // w = -2^13 c t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+17)+:36] = 36'h09a815010;  // w += A[i,0] z[0] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+18)+:36] = 36'h09a855012;  // w += A[i,1] z[1] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+19)+:36] = 36'h81490042b;  // G(rho, i,3) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+20)+:36] = 36'hb2003fa92;  // sample A[i,3] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+21)+:36] = 36'h09a895011;  // w += A[i,2] z[2] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+22)+:36] = 36'h29a8d5012;  // w += A[i,3] z[3] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+23)+:36] = 36'h814940428;  // G(rho, i+1,0) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+24)+:36] = 36'h92003fa90;  // sample A[i+1,0] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+25)+:36] = 36'h08a955000;  // NTT^-1(w) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+26)+:36] = 36'h4b014080b;  // w[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+27)+:36] = 36'h53a6c1a0b;  // w1[i], with the hints (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+28)+:36] = 36'h0184302dd;  // next i
    words[36*(n+29)+:36] = 36'h81ff00880;  // H(mu || (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+30)+:36] = 36'h16000038b;  // check the rest of h (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+31)+:36] = 36'h81a686388;  // w1) (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+32)+:36] = 36'h90ae00400;  // c~' (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+33)+:36] = 36'h80fe004a0;  // compare it with c~ (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+34)+:36] = 36'h80ae004a0;  // and c~ with it (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+35)+:36] = 36'h010400000;  // return
    n += 36;

    // Dsa44Sign
    words[36*(n+0)+:36] = 36'h00201003a;  // unless HasKey, go to NoKey
    words[36*(n+1)+:36] = 36'h0084005d3;  // call DsaMessage
    words[36*(n+2)+:36] = 36'h0084005f2;  // call DsaMaskSeed
    words[36*(n+3)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+4)+:36] = 36'h92003f808;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+5)+:36] = 36'h814900418;  // G(rho, 0,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+6)+:36] = 36'h090401008;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h92003fad0;  // sample A[0,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+8)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+9)+:36] = 36'h814900419;  // G(rho, 1,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+10)+:36] = 36'h09a039050;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+11)+:36] = 36'h92003fad1;  // sample A[1,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+12)+:36] = 36'h81490041a;  // G(rho, 2,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+13)+:36] = 36'h09a839051;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+14)+:36] = 36'h92003fad2;  // sample A[2,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+15)+:36] = 36'h8219c0da0;  // s1[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+16)+:36] = 36'h09b039052;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+17)+:36] = 36'h81490041b;  // G(rho, 3,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+18)+:36] = 36'h094011020;  // load s1[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+19)+:36] = 36'h92003fad3;  // sample A[3,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+20)+:36] = 36'h084215000;  // NTT(s1[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+21)+:36] = 36'h0c82009a0;  // keep NTT(s1[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+22)+:36] = 36'h821fc0da4;  // s2[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+23)+:36] = 36'h09b839053;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+24)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+25)+:36] = 36'h094011024;  // load s2[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+26)+:36] = 36'h92003f808;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+27)+:36] = 36'h084215000;  // NTT(s2[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+28)+:36] = 36'h0c8200924;  // keep NTT(s2[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+29)+:36] = 36'h0184302fd;  // next i
    words[36*(n+30)+:36] = 36'h000400333;  // go to Dsa44Challenge
    n += 31;

    // Dsa44Again
    words[36*(n+0)+:36] = 36'h003c1032a;  // if KeepsMatrix, go to Dsa44WithMatrix
    words[36*(n+1)+:36] = 36'h814900418;  // G(rho, 0,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+2)+:36] = 36'h090401008;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+3)+:36] = 36'h92003fad0;  // sample A[0,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+4)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+5)+:36] = 36'h814900419;  // G(rho, 1,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+6)+:36] = 36'h09a039050;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h92003fad1;  // sample A[1,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+8)+:36] = 36'h81490041a;  // G(rho, 2,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+9)+:36] = 36'h09a839051;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+10)+:36] = 36'h92003fad2;  // sample A[2,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+11)+:36] = 36'h81490041b;  // G(rho, 3,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+12)+:36] = 36'h09b039052;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+13)+:36] = 36'h92003fad3;  // sample A[3,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+14)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+15)+:36] = 36'h09b839053;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+16)+:36] = 36'h92003f808;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+17)+:36] = 36'h018430318;  // next i
    words[36*(n+18)+:36] = 36'h000400333;  // go to Dsa44Challenge
    n += 19;

    // Dsa44WithMatrix
    words[36*(n+0)+:36] = 36'h290401008;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+1)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+2)+:36] = 36'hb2003f808;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+3)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+4)+:36] = 36'h09a039050;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+5)+:36] = 36'h09a839051;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+6)+:36] = 36'h09b039052;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h09b839053;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+8)+:36] = 36'h01843032a;  // next i
    n += 9;

    // Dsa44Challenge
    words[36*(n+0)+:36] = 36'h08c115000;  // NTT^-1(w[0]) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+1)+:36] = 36'h81ff00880;  // H(mu || (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+2)+:36] = 36'h4b020080a;  // w[i] (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+3)+:36] = 36'h70b681a0a;  // w1[i] (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+4)+:36] = 36'h08c175000;  // NTT^-1(w[i+1]) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+5)+:36] = 36'hc1b681b80;  // w1[i] || (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+6)+:36] = 36'h018430335;  // next i
    words[36*(n+7)+:36] = 36'h990000388;  // ) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+8)+:36] = 36'h90fe00400;  // c~ (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+9)+:36] = 36'h81fe00488;  // H(c~) (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+10)+:36] = 36'h92003fb09;  // sample c (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+11)+:36] = 36'h294011009;  // load c (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+12)+:36] = 36'h084215000;  // NTT(c) (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+13)+:36] = 36'h098605020;  // z[i] = y[i] + c s1[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+14)+:36] = 36'h088425000;  // NTT^-1(z[i]) (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+15)+:36] = 36'h4b803080a;  // z[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+16)+:36] = 36'h50b6c480a;  // encode z[i], and check its norm (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+17)+:36] = 36'h018430340;  // next i
    words[36*(n+18)+:36] = 36'h0c8201080;  // copy c to the other banks (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+19)+:36] = 36'h09a417024;  // w[i] -= c s2[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+20)+:36] = 36'h08a535000;  // NTT^-1(w[i]) (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+21)+:36] = 36'h4b012080a;  // r[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+22)+:36] = 36'h51000028a;  // check the norm of its low part (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+23)+:36] = 36'h018430346;  // next i
    words[36*(n+24)+:36] = 36'h405410317;  // if Failed, go to Dsa44Again
    words[36*(n+25)+:36] = 36'h0c8200a89;  // c (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+26)+:36] = 36'h8272c348d;  // t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+27)+:36] = 36'h4b112180a;  // r[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+28)+:36] = 36'h54000020a;  // note its high part (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+29)+:36] = 36'h29000100d;  // load t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+30)+:36] = 36'h080005000;  // NTT(t0[i]) (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+31)+:36] = 36'h098811009;  // c t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+32)+:36] = 36'h088855000;  // NTT^-1 of it (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+33)+:36] = 36'h0b104480c;  // r[i] + c t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+34)+:36] = 36'h0b004080b;  // c t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+35)+:36] = 36'h15000020c;  // h[i], where the high part has moved (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+36)+:36] = 36'h50000030b;  // check its norm (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+37)+:36] = 36'h01843034d;  // next i
    words[36*(n+38)+:36] = 36'h405410317;  // if Failed, go to Dsa44Again
    words[36*(n+39)+:36] = 36'h16000038a;  // pad h (FIPS 204 algorithm 7, line 33)
    words[36*(n+40)+:36] = 36'h17fc80f8a;  // encode h (FIPS 204 algorithm 7, line 33)
    words[36*(n+41)+:36] = 36'h001820365;  // unless Built WITH_CHECK, go to Dsa44Release
    words[36*(n+42)+:36] = 36'h030400000;  // choose ML-DSA-44
    words[36*(n+43)+:36] = 36'h82b6c4820;  // z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+44)+:36] = 36'h290401020;  // load z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+45)+:36] = 36'h080425000;  // NTT(z[i]) (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+46)+:36] = 36'h100000020;  // check the norm of z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+47)+:36] = 36'h01843035e;  // next i
    words[36*(n+48)+:36] = 36'h0084002d4;  // call Dsa44Judge
    words[36*(n+49)+:36] = 36'h0084005ed;  // call DsaOwnVerdict
    n += 50;

    // Dsa44Release
    words[36*(n+0)+:36] = 36'h83fe00400;  // give c~ (FIPS 204 algorithm 7, line 33)
    words[36*(n+1)+:36] = 36'h83b692000;  // give z (FIPS 204 algorithm 7, line 33)
    words[36*(n+2)+:36] = 36'hc3fcbec00;  // give h (FIPS 204 algorithm 7, line 33)
    words[36*(n+3)+:36] = 36'h000400050;  // go to Wipe
    n += 4;

    // Dsa65
    words[36*(n+0)+:36] = 36'h030410000;  // choose ML-DSA-65
    words[36*(n+1)+:36] = 36'h0014703c4;  // if CodeIs VERIFY, go to Dsa65Verify
    words[36*(n+2)+:36] = 36'h0014b03c4;  // if CodeIs VERIFY_MU, go to Dsa65Verify
    words[36*(n+3)+:36] = 36'h0014c03fa;  // if CodeIs SIGN, go to Dsa65Sign
    words[36*(n+4)+:36] = 36'h0015003fa;  // if CodeIs SIGN_DETERMINISTIC, go to Dsa65Sign
    words[36*(n+5)+:36] = 36'h0014d03fa;  // if CodeIs SIGN_MU, go to Dsa65Sign
    words[36*(n+6)+:36] = 36'h0015103fa;  // if CodeIs SIGN_MU_DETERMINISTIC, go to Dsa65Sign
    words[36*(n+7)+:36] = 36'h00141037a;  // if CodeIs KEYGEN, go to Dsa65Keygen
    words[36*(n+8)+:36] = 36'h0014a037a;  // if CodeIs LOAD_SEED, go to Dsa65Keygen
    words[36*(n+9)+:36] = 36'h001530376;  // if CodeIs DERIVE_KEY, go to Dsa65DeriveKey
    words[36*(n+10)+:36] = 36'h00144038f;  // if CodeIs LOAD_KEY, go to Dsa65LoadKey
    words[36*(n+11)+:36] = 36'h0014503be;  // if CodeIs EXPORT_KEY, go to Dsa65ExportKey
    words[36*(n+12)+:36] = 36'h000400038;  // go to Unknown
    n += 13;

    // Dsa65DeriveKey
    words[36*(n+0)+:36] = 36'h00301003a;  // unless HasSeed, go to NoKey
    words[36*(n+1)+:36] = 36'h0084005a5;  // call DsaKdf
    words[36*(n+2)+:36] = 36'h220400b01;  // nonce = 2817
    words[36*(n+3)+:36] = 36'h9900003c0;  // the version and the algorithm (FIPS 204 algorithm 7, line 33)
    n += 4;

    // Dsa65Keygen
    words[36*(n+0)+:36] = 36'h0084005ad;  // call DsaSeed
    words[36*(n+1)+:36] = 36'h0044105c7;  // if Refused, go to DsaFailed
    words[36*(n+2)+:36] = 36'h220400506;  // nonce = 1286
    words[36*(n+3)+:36] = 36'h0084005b8;  // call DsaSeeds
    words[36*(n+4)+:36] = 36'h220400005;  // nonce = 5
    words[36*(n+5)+:36] = 36'h81b580898;  // H(rho', r) (FIPS 204 algorithm 6, line 4)
    words[36*(n+6)+:36] = 36'h92003fa20;  // sample s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+7)+:36] = 36'h81b5808c8;  // H(rho', r) (FIPS 204 algorithm 6, line 4)
    words[36*(n+8)+:36] = 36'h090401020;  // load s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+9)+:36] = 36'h1019c11a0;  // encode s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+10)+:36] = 36'h92003fa25;  // sample s2[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+11)+:36] = 36'h080425000;  // NTT(s1[i]) (FIPS 204 algorithm 6, line 4)
    words[36*(n+12)+:36] = 36'h3023c11a5;  // encode s2[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+13)+:36] = 36'h01844037f;  // next i
    words[36*(n+14)+:36] = 36'h81b5808c8;  // H(rho', r) (FIPS 204 algorithm 6, line 4)
    words[36*(n+15)+:36] = 36'h92003fa0a;  // sample s2[5] (FIPS 204 algorithm 6, line 4)
    words[36*(n+16)+:36] = 36'h302d8118a;  // encode s2[5] (FIPS 204 algorithm 6, line 4)
    words[36*(n+17)+:36] = 36'h0084003a0;  // call Dsa65PublicPart
    words[36*(n+18)+:36] = 36'h83490f400;  // give the public key (FIPS 204 algorithm 6, line 4)
    words[36*(n+19)+:36] = 36'h0084003b9;  // call Dsa65Finish
    words[36*(n+20)+:36] = 36'h0004005cf;  // go to DsaHold
    n += 21;

    // Dsa65LoadKey
    words[36*(n+0)+:36] = 36'h0084005bd;  // call DsaFirstParts
    words[36*(n+1)+:36] = 36'h841985000;  // take s1 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+2)+:36] = 36'h842386000;  // take s2 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+3)+:36] = 36'h897293b88;  // take t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+4)+:36] = 36'h90c000400;  // a hash of tr and t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+5)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+6)+:36] = 36'h8223c11a5;  // s2[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+7)+:36] = 36'h018450395;  // next i
    words[36*(n+8)+:36] = 36'h8219c11a0;  // s1[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+9)+:36] = 36'h290401020;  // load s1[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+10)+:36] = 36'h080425000;  // NTT(s1[i]) (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+11)+:36] = 36'h018440397;  // next i
    words[36*(n+12)+:36] = 36'h0084003a0;  // call Dsa65PublicPart
    words[36*(n+13)+:36] = 36'h0084003b9;  // call Dsa65Finish
    words[36*(n+14)+:36] = 36'h817180880;  // hash tr (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+15)+:36] = 36'h817293b88;  // and t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+16)+:36] = 36'h0004005c2;  // go to DsaCheckKey
    n += 17;

    // Dsa65PublicPart
    words[36*(n+0)+:36] = 36'h814900428;  // G(rho, 0,0) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+1)+:36] = 36'h92003fa98;  // sample A[0,0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+2)+:36] = 36'h814900429;  // G(rho, i,1) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+3)+:36] = 36'h09a811018;  // t += A[i,0] s1[0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+4)+:36] = 36'h92003fa9a;  // sample A[i,1] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+5)+:36] = 36'h093011025;  // load s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+6)+:36] = 36'h0cb983100;  // s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+7)+:36] = 36'h81490042a;  // G(rho, i,2) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+8)+:36] = 36'h09a85501a;  // t += A[i,1] s1[1] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+9)+:36] = 36'h92003fa99;  // sample A[i,2] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+10)+:36] = 36'h81490042b;  // G(rho, i,3) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+11)+:36] = 36'h09a895019;  // t += A[i,2] s1[2] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+12)+:36] = 36'h92003fa9a;  // sample A[i,3] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+13)+:36] = 36'h81490042c;  // G(rho, i,4) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+14)+:36] = 36'h09a8d501a;  // t += A[i,3] s1[3] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+15)+:36] = 36'h92003fa99;  // sample A[i,4] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+16)+:36] = 36'h29a915019;  // t += A[i,4] s1[4] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+17)+:36] = 36'h814940428;  // G(rho, i+1,0) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+18)+:36] = 36'h92003fa98;  // sample A[i+1,0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+19)+:36] = 36'h08a955000;  // NTT^-1(t) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+20)+:36] = 36'h4b394480b;  // t[i] = A s1 + s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+21)+:36] = 36'h5049c290b;  // encode t1[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+22)+:36] = 36'h1072c348b;  // encode t0[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+23)+:36] = 36'h0184503a2;  // next i
    words[36*(n+24)+:36] = 36'h010400000;  // return
    n += 25;

    // Dsa65Finish
    words[36*(n+0)+:36] = 36'h81490f488;  // H(pk) (FIPS 204 algorithm 6, line 9)
    words[36*(n+1)+:36] = 36'hd07180800;  // tr (FIPS 204 algorithm 6, line 9)
    words[36*(n+2)+:36] = 36'h982f80400;  // clear what a larger key may have left
    words[36*(n+3)+:36] = 36'h989986800;  // clear what a larger key may have left
    words[36*(n+4)+:36] = 36'h010400000;  // return
    n += 5;

    // Dsa65ExportKey
    words[36*(n+0)+:36] = 36'h00840003e;  // call MayExport
    words[36*(n+1)+:36] = 36'h0084005ca;  // call DsaExportStart
    words[36*(n+2)+:36] = 36'h831985000;  // give s1 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+3)+:36] = 36'h832386000;  // give s2 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+4)+:36] = 36'h837293800;  // give t0 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+5)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 6;

    // Dsa65Verify
    words[36*(n+0)+:36] = 36'h0304900a0;  // choose ML-DSA-65, with another's key
    words[36*(n+1)+:36] = 36'h89490f488;  // take the public key (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+2)+:36] = 36'h907180800;  // tr (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+3)+:36] = 36'h22cc0005a;  // if BadLength, report KEY_LENGTH
    words[36*(n+4)+:36] = 36'h84fe3e000;  // take c~ (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+5)+:36] = 36'h860005020;  // z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+6)+:36] = 36'h290401020;  // load z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+7)+:36] = 36'h080425000;  // NTT(z[i]) (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+8)+:36] = 36'h100000020;  // check the norm of z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+9)+:36] = 36'h100000020;  // and once more (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+10)+:36] = 36'h0184403c9;  // next i
    words[36*(n+11)+:36] = 36'h88fcbe400;  // take h (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+12)+:36] = 36'h0084005d2;  // call DsaSigned
    words[36*(n+13)+:36] = 36'h0084003d3;  // call Dsa65Judge
    words[36*(n+14)+:36] = 36'h0004005e7;  // go to DsaVerdict
    n += 15;

    // Dsa65Judge
    words[36*(n+0)+:36] = 36'h81fe3e088;  // H(c~) (FIPS 204 algorithm 8, line 8)
    words[36*(n+1)+:36] = 36'h92003fb0c;  // sample c (FIPS 204 algorithm 8, line 8)
    words[36*(n+2)+:36] = 36'h814900428;  // G(rho, 0,0) (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+3)+:36] = 36'h09280100c;  // load c (FIPS 204 algorithm 8, line 8)
    words[36*(n+4)+:36] = 36'h92003fa98;  // sample A[0,0] (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+5)+:36] = 36'h082945000;  // NTT(c) (FIPS 204 algorithm 8, line 8)
    words[36*(n+6)+:36] = 36'h0c8150a0c;  // 2^13 c (FIPS 204 algorithm 8, line 8)
    words[36*(n+7)+:36] = 36'h82fc8238f;  // h, and the rows after it (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+8)+:36] = 36'h32000038f;  // decode h (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+9)+:36] = 36'h814900429;  // G(rho, i,1) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+10)+:36] = 36'h92003fa9a;  // sample A[i,1] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+11)+:36] = 36'h8249c290d;  // t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+12)+:36] = 36'h29280100d;  // load t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+13)+:36] = 36'h81490042a;  // G(rho, i,2) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+14)+:36] = 36'h92003fa99;  // sample A[i,2] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+15)+:36] = 36'h082945000;  // NTT(t1[i]) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+16)+:36] = 36'h09b15100c;  // w = -2^13 c t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+17)+:36] = 36'h09b015018;  // w += A[i,0] z[0] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+18)+:36] = 36'h09b05501a;  // w += A[i,1] z[1] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+19)+:36] = 36'h81490042b;  // G(rho, i,3) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+20)+:36] = 36'hb2003fa9a;  // sample A[i,3] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+21)+:36] = 36'h09b095019;  // w += A[i,2] z[2] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+22)+:36] = 36'h81490042c;  // G(rho, i,4) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+23)+:36] = 36'hb2003fa99;  // sample A[i,4] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+24)+:36] = 36'h09b0d501a;  // w += A[i,3] z[3] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+25)+:36] = 36'h29b115019;  // w += A[i,4] z[4] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+26)+:36] = 36'h814940428;  // G(rho, i+1,0) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+27)+:36] = 36'h92003fa98;  // sample A[i+1,0] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+28)+:36] = 36'h08b195000;  // NTT^-1(w) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+29)+:36] = 36'h4b018080e;  // w[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+30)+:36] = 36'h53a6c120e;  // w1[i], with the hints (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+31)+:36] = 36'h0184503dc;  // next i
    words[36*(n+32)+:36] = 36'h81ff00880;  // H(mu || (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+33)+:36] = 36'h16000038e;  // check the rest of h (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+34)+:36] = 36'h81a686388;  // w1) (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+35)+:36] = 36'h90ae3e000;  // c~' (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+36)+:36] = 36'h80fe3e0a0;  // compare it with c~ (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+37)+:36] = 36'h80ae3e0a0;  // and c~ with it (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+38)+:36] = 36'h010400000;  // return
    n += 39;

    // Dsa65Sign
    words[36*(n+0)+:36] = 36'h00201003a;  // unless HasKey, go to NoKey
    words[36*(n+1)+:36] = 36'h0084005d3;  // call DsaMessage
    words[36*(n+2)+:36] = 36'h0084005f2;  // call DsaMaskSeed
    words[36*(n+3)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+4)+:36] = 36'h92003f80b;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+5)+:36] = 36'h814900418;  // G(rho, 0,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+6)+:36] = 36'h09040100b;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h92003fad8;  // sample A[0,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+8)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+9)+:36] = 36'h814900419;  // G(rho, 1,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+10)+:36] = 36'h09a839058;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+11)+:36] = 36'h92003fad9;  // sample A[1,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+12)+:36] = 36'h81490041a;  // G(rho, 2,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+13)+:36] = 36'h09b039059;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+14)+:36] = 36'h92003fada;  // sample A[2,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+15)+:36] = 36'h81490041b;  // G(rho, 3,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+16)+:36] = 36'h09b83905a;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+17)+:36] = 36'h92003fadb;  // sample A[3,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+18)+:36] = 36'h81490041c;  // G(rho, 4,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+19)+:36] = 36'h09c03905b;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+20)+:36] = 36'h92003fadc;  // sample A[4,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+21)+:36] = 36'h8219c11a0;  // s1[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+22)+:36] = 36'h09c83905c;  // w[4] += A[4,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+23)+:36] = 36'h81490041d;  // G(rho, 5,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+24)+:36] = 36'h095811020;  // load s1[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+25)+:36] = 36'h92003fadd;  // sample A[5,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+26)+:36] = 36'h085ad5000;  // NTT(s1[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+27)+:36] = 36'h0c82c09a0;  // keep NTT(s1[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+28)+:36] = 36'h8223c11a5;  // s2[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+29)+:36] = 36'h09d03905d;  // w[5] += A[5,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+30)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+31)+:36] = 36'h095811025;  // load s2[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+32)+:36] = 36'h92003f80b;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+33)+:36] = 36'h085ad5000;  // NTT(s2[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+34)+:36] = 36'h0c82c0925;  // keep NTT(s2[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+35)+:36] = 36'h0184403ff;  // next i
    words[36*(n+36)+:36] = 36'h822d8118a;  // s2[5] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+37)+:36] = 36'h29581100a;  // load s2[5] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+38)+:36] = 36'h085ad5000;  // NTT(s2[5]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+39)+:36] = 36'h0c82c090a;  // keep NTT(s2[5]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+40)+:36] = 36'h000400447;  // go to Dsa65Challenge
    n += 41;

    // Dsa65Again
    words[36*(n+0)+:36] = 36'h003c1043c;  // if KeepsMatrix, go to Dsa65WithMatrix
    words[36*(n+1)+:36] = 36'h814900418;  // G(rho, 0,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+2)+:36] = 36'h09040100b;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+3)+:36] = 36'h92003fad8;  // sample A[0,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+4)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+5)+:36] = 36'h814900419;  // G(rho, 1,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+6)+:36] = 36'h09a839058;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h92003fad9;  // sample A[1,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+8)+:36] = 36'h81490041a;  // G(rho, 2,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+9)+:36] = 36'h09b039059;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+10)+:36] = 36'h92003fada;  // sample A[2,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+11)+:36] = 36'h81490041b;  // G(rho, 3,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+12)+:36] = 36'h09b83905a;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+13)+:36] = 36'h92003fadb;  // sample A[3,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+14)+:36] = 36'h81490041c;  // G(rho, 4,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+15)+:36] = 36'h09c03905b;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+16)+:36] = 36'h92003fadc;  // sample A[4,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+17)+:36] = 36'h81490041d;  // G(rho, 5,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+18)+:36] = 36'h09c83905c;  // w[4] += A[4,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+19)+:36] = 36'h92003fadd;  // sample A[5,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+20)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+21)+:36] = 36'h09d03905d;  // w[5] += A[5,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+22)+:36] = 36'h92003f80b;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+23)+:36] = 36'h018440424;  // next i
    words[36*(n+24)+:36] = 36'h000400447;  // go to Dsa65Challenge
    n += 25;

    // Dsa65WithMatrix
    words[36*(n+0)+:36] = 36'h29040100b;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+1)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+2)+:36] = 36'hb2003f80b;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+3)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+4)+:36] = 36'h09a839058;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+5)+:36] = 36'h09b039059;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+6)+:36] = 36'h09b83905a;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h09c03905b;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+8)+:36] = 36'h09c83905c;  // w[4] += A[4,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+9)+:36] = 36'h09d03905d;  // w[5] += A[5,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+10)+:36] = 36'h01844043c;  // next i
    n += 11;

    // Dsa65Challenge
    words[36*(n+0)+:36] = 36'h08d955000;  // NTT^-1(w[0]) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+1)+:36] = 36'h81ff00880;  // H(mu || (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+2)+:36] = 36'h4b02c080d;  // w[i] (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+3)+:36] = 36'h08d9b5000;  // NTT^-1(w[i+1]) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+4)+:36] = 36'h30b68120d;  // w1[i] (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+5)+:36] = 36'hc1b681380;  // w1[i] || (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+6)+:36] = 36'h018450449;  // next i
    words[36*(n+7)+:36] = 36'h990000388;  // ) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+8)+:36] = 36'h90fe3e000;  // c~ (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+9)+:36] = 36'h81fe3e088;  // H(c~) (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+10)+:36] = 36'h92003fb0c;  // sample c (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+11)+:36] = 36'h29581100c;  // load c (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+12)+:36] = 36'h085ad5000;  // NTT(c) (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+13)+:36] = 36'h0986c5020;  // z[i] = y[i] + c s1[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+14)+:36] = 36'h088425000;  // NTT^-1(z[i]) (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+15)+:36] = 36'h4b803080d;  // z[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+16)+:36] = 36'h50b6c500d;  // encode z[i], and check its norm (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+17)+:36] = 36'h018440454;  // next i
    words[36*(n+18)+:36] = 36'h0c82c1080;  // copy c to the other banks (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+19)+:36] = 36'h09ac17025;  // w[i] -= c s2[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+20)+:36] = 36'h08ad75000;  // NTT^-1(w[i]) (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+21)+:36] = 36'h4b016080d;  // r[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+22)+:36] = 36'h51000028d;  // check the norm of its low part (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+23)+:36] = 36'h01845045a;  // next i
    words[36*(n+24)+:36] = 36'h405410423;  // if Failed, go to Dsa65Again
    words[36*(n+25)+:36] = 36'h0c82c0a8c;  // c (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+26)+:36] = 36'h8272c3490;  // t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+27)+:36] = 36'h4b116180d;  // r[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+28)+:36] = 36'h54000020d;  // note its high part (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+29)+:36] = 36'h290001010;  // load t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+30)+:36] = 36'h080005000;  // NTT(t0[i]) (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+31)+:36] = 36'h09881100c;  // c t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+32)+:36] = 36'h088855000;  // NTT^-1 of it (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+33)+:36] = 36'h0b104480f;  // r[i] + c t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+34)+:36] = 36'h55000020f;  // h[i], where the high part has moved (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+35)+:36] = 36'h018450461;  // next i
    words[36*(n+36)+:36] = 36'h405410423;  // if Failed, go to Dsa65Again
    words[36*(n+37)+:36] = 36'h16000038d;  // pad h (FIPS 204 algorithm 7, line 33)
    words[36*(n+38)+:36] = 36'h17fc80f8d;  // encode h (FIPS 204 algorithm 7, line 33)
    words[36*(n+39)+:36] = 36'h001820477;  // unless Built WITH_CHECK, go to Dsa65Release
    words[36*(n+40)+:36] = 36'h030410000;  // choose ML-DSA-65
    words[36*(n+41)+:36] = 36'h82b6c5020;  // z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+42)+:36] = 36'h290401020;  // load z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+43)+:36] = 36'h080425000;  // NTT(z[i]) (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+44)+:36] = 36'h100000020;  // check the norm of z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+45)+:36] = 36'h018440470;  // next i
    words[36*(n+46)+:36] = 36'h0084003d3;  // call Dsa65Judge
    words[36*(n+47)+:36] = 36'h0084005ed;  // call DsaOwnVerdict
    n += 48;

    // Dsa65Release
    words[36*(n+0)+:36] = 36'h83fe3e000;  // give c~ (FIPS 204 algorithm 7, line 33)
    words[36*(n+1)+:36] = 36'h83b699000;  // give z (FIPS 204 algorithm 7, line 33)
    words[36*(n+2)+:36] = 36'hc3fcbe400;  // give h (FIPS 204 algorithm 7, line 33)
    words[36*(n+3)+:36] = 36'h000400050;  // go to Wipe
    n += 4;

    // Dsa87
    words[36*(n+0)+:36] = 36'h030420000;  // choose ML-DSA-87
    words[36*(n+1)+:36] = 36'h0014704da;  // if CodeIs VERIFY, go to Dsa87Verify
    words[36*(n+2)+:36] = 36'h0014b04da;  // if CodeIs VERIFY_MU, go to Dsa87Verify
    words[36*(n+3)+:36] = 36'h0014c0516;  // if CodeIs SIGN, go to Dsa87Sign
    words[36*(n+4)+:36] = 36'h001500516;  // if CodeIs SIGN_DETERMINISTIC, go to Dsa87Sign
    words[36*(n+5)+:36] = 36'h0014d0516;  // if CodeIs SIGN_MU, go to Dsa87Sign
    words[36*(n+6)+:36] = 36'h001510516;  // if CodeIs SIGN_MU_DETERMINISTIC, go to Dsa87Sign
    words[36*(n+7)+:36] = 36'h00141048c;  // if CodeIs KEYGEN, go to Dsa87Keygen
    words[36*(n+8)+:36] = 36'h0014a048c;  // if CodeIs LOAD_SEED, go to Dsa87Keygen
    words[36*(n+9)+:36] = 36'h001530488;  // if CodeIs DERIVE_KEY, go to Dsa87DeriveKey
    words[36*(n+10)+:36] = 36'h0014404a1;  // if CodeIs LOAD_KEY, go to Dsa87LoadKey
    words[36*(n+11)+:36] = 36'h0014504d4;  // if CodeIs EXPORT_KEY, go to Dsa87ExportKey
    words[36*(n+12)+:36] = 36'h000400038;  // go to Unknown
    n += 13;

    // Dsa87DeriveKey
    words[36*(n+0)+:36] = 36'h00301003a;  // unless HasSeed, go to NoKey
    words[36*(n+1)+:36] = 36'h0084005a5;  // call DsaKdf
    words[36*(n+2)+:36] = 36'h220400c01;  // nonce = 3073
    words[36*(n+3)+:36] = 36'h9900003c0;  // the version and the algorithm (FIPS 204 algorithm 7, line 33)
    n += 4;

    // Dsa87Keygen
    words[36*(n+0)+:36] = 36'h0084005ad;  // call DsaSeed
    words[36*(n+1)+:36] = 36'h0044105c7;  // if Refused, go to DsaFailed
    words[36*(n+2)+:36] = 36'h220400708;  // nonce = 1800
    words[36*(n+3)+:36] = 36'h0084005b8;  // call DsaSeeds
    words[36*(n+4)+:36] = 36'h220400007;  // nonce = 7
    words[36*(n+5)+:36] = 36'h81b580898;  // H(rho', r) (FIPS 204 algorithm 6, line 4)
    words[36*(n+6)+:36] = 36'h92003fa20;  // sample s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+7)+:36] = 36'h81b5808c8;  // H(rho', r) (FIPS 204 algorithm 6, line 4)
    words[36*(n+8)+:36] = 36'h090401020;  // load s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+9)+:36] = 36'h1019c0da0;  // encode s1[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+10)+:36] = 36'h92003fa27;  // sample s2[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+11)+:36] = 36'h080425000;  // NTT(s1[i]) (FIPS 204 algorithm 6, line 4)
    words[36*(n+12)+:36] = 36'h302440da7;  // encode s2[i] (FIPS 204 algorithm 6, line 4)
    words[36*(n+13)+:36] = 36'h018460491;  // next i
    words[36*(n+14)+:36] = 36'h81b5808c8;  // H(rho', r) (FIPS 204 algorithm 6, line 4)
    words[36*(n+15)+:36] = 36'h92003fa0e;  // sample s2[7] (FIPS 204 algorithm 6, line 4)
    words[36*(n+16)+:36] = 36'h302e80d8e;  // encode s2[7] (FIPS 204 algorithm 6, line 4)
    words[36*(n+17)+:36] = 36'h0084004b2;  // call Dsa87PublicPart
    words[36*(n+18)+:36] = 36'h834914400;  // give the public key (FIPS 204 algorithm 6, line 4)
    words[36*(n+19)+:36] = 36'h0084004d1;  // call Dsa87Finish
    words[36*(n+20)+:36] = 36'h0004005cf;  // go to DsaHold
    n += 21;

    // Dsa87LoadKey
    words[36*(n+0)+:36] = 36'h0084005bd;  // call DsaFirstParts
    words[36*(n+1)+:36] = 36'h841985400;  // take s1 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+2)+:36] = 36'h842406000;  // take s2 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+3)+:36] = 36'h89729a388;  // take t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+4)+:36] = 36'h90c000400;  // a hash of tr and t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+5)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+6)+:36] = 36'h822440da7;  // s2[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+7)+:36] = 36'h0184704a7;  // next i
    words[36*(n+8)+:36] = 36'h8219c0da0;  // s1[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+9)+:36] = 36'h290401020;  // load s1[i] (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+10)+:36] = 36'h080425000;  // NTT(s1[i]) (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+11)+:36] = 36'h0184604a9;  // next i
    words[36*(n+12)+:36] = 36'h0084004b2;  // call Dsa87PublicPart
    words[36*(n+13)+:36] = 36'h0084004d1;  // call Dsa87Finish
    words[36*(n+14)+:36] = 36'h817180880;  // hash tr (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+15)+:36] = 36'h81729a388;  // and t0 (FIPS 204 algorithm 25, lines 1-10)
    words[36*(n+16)+:36] = 36'h0004005c2;  // go to DsaCheckKey
    n += 17;

    // Dsa87PublicPart
    words[36*(n+0)+:36] = 36'h814900428;  // G(rho, 0,0) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+1)+:36] = 36'h92003fa98;  // sample A[0,0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+2)+:36] = 36'h814900429;  // G(rho, i,1) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+3)+:36] = 36'h09b811018;  // t += A[i,0] s1[0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+4)+:36] = 36'h92003fa9a;  // sample A[i,1] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+5)+:36] = 36'h094011027;  // load s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+6)+:36] = 36'h0cca03100;  // s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+7)+:36] = 36'h81490042a;  // G(rho, i,2) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+8)+:36] = 36'h09b85501a;  // t += A[i,1] s1[1] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+9)+:36] = 36'h92003fa99;  // sample A[i,2] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+10)+:36] = 36'h81490042b;  // G(rho, i,3) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+11)+:36] = 36'h09b895019;  // t += A[i,2] s1[2] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+12)+:36] = 36'h92003fa9a;  // sample A[i,3] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+13)+:36] = 36'h81490042c;  // G(rho, i,4) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+14)+:36] = 36'h09b8d501a;  // t += A[i,3] s1[3] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+15)+:36] = 36'h92003fa99;  // sample A[i,4] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+16)+:36] = 36'h81490042d;  // G(rho, i,5) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+17)+:36] = 36'h09b915019;  // t += A[i,4] s1[4] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+18)+:36] = 36'h92003fa9a;  // sample A[i,5] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+19)+:36] = 36'h81490042e;  // G(rho, i,6) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+20)+:36] = 36'h09b95501a;  // t += A[i,5] s1[5] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+21)+:36] = 36'h92003fa99;  // sample A[i,6] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+22)+:36] = 36'h29b995019;  // t += A[i,6] s1[6] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+23)+:36] = 36'h814940428;  // G(rho, i+1,0) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+24)+:36] = 36'h92003fa98;  // sample A[i+1,0] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+25)+:36] = 36'h08b9d5000;  // NTT^-1(t) (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+26)+:36] = 36'h4b49c480f;  // t[i] = A s1 + s2[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+27)+:36] = 36'h5049c290f;  // encode t1[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+28)+:36] = 36'h1072c348f;  // encode t0[i] (FIPS 204 algorithm 6, lines 3-6)
    words[36*(n+29)+:36] = 36'h0184704b4;  // next i
    words[36*(n+30)+:36] = 36'h010400000;  // return
    n += 31;

    // Dsa87Finish
    words[36*(n+0)+:36] = 36'h814914488;  // H(pk) (FIPS 204 algorithm 6, line 9)
    words[36*(n+1)+:36] = 36'hd07180800;  // tr (FIPS 204 algorithm 6, line 9)
    words[36*(n+2)+:36] = 36'h010400000;  // return
    n += 3;

    // Dsa87ExportKey
    words[36*(n+0)+:36] = 36'h00840003e;  // call MayExport
    words[36*(n+1)+:36] = 36'h0084005ca;  // call DsaExportStart
    words[36*(n+2)+:36] = 36'h831985400;  // give s1 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+3)+:36] = 36'h832406000;  // give s2 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+4)+:36] = 36'h83729a000;  // give t0 (FIPS 204 algorithm 24, lines 2-11)
    words[36*(n+5)+:36] = 36'h00040005b;  // go to WipeBytes
    n += 6;

    // Dsa87Verify
    words[36*(n+0)+:36] = 36'h0304a003a;  // choose ML-DSA-87, with another's key
    words[36*(n+1)+:36] = 36'h894914488;  // take the public key (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+2)+:36] = 36'h907180800;  // tr (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+3)+:36] = 36'h22cc0005a;  // if BadLength, report KEY_LENGTH
    words[36*(n+4)+:36] = 36'h84fe00800;  // take c~ (FIPS 204 algorithm 8, lines 1-6)
    words[36*(n+5)+:36] = 36'h860005020;  // z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+6)+:36] = 36'h290401020;  // load z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+7)+:36] = 36'h080425000;  // NTT(z[i]) (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+8)+:36] = 36'h100000020;  // check the norm of z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+9)+:36] = 36'h100000020;  // and once more (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+10)+:36] = 36'h0184604df;  // next i
    words[36*(n+11)+:36] = 36'h88fcbe800;  // take h (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+12)+:36] = 36'h0084005d2;  // call DsaSigned
    words[36*(n+13)+:36] = 36'h0084004e9;  // call Dsa87Judge
    words[36*(n+14)+:36] = 36'h0004005e7;  // go to DsaVerdict
    n += 15;

    // Dsa87Judge
    words[36*(n+0)+:36] = 36'h81fe00888;  // H(c~) (FIPS 204 algorithm 8, line 8)
    words[36*(n+1)+:36] = 36'h92003fb10;  // sample c (FIPS 204 algorithm 8, line 8)
    words[36*(n+2)+:36] = 36'h814900428;  // G(rho, 0,0) (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+3)+:36] = 36'h093801010;  // load c (FIPS 204 algorithm 8, line 8)
    words[36*(n+4)+:36] = 36'h92003fa98;  // sample A[0,0] (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+5)+:36] = 36'h0839c5000;  // NTT(c) (FIPS 204 algorithm 8, line 8)
    words[36*(n+6)+:36] = 36'h0c81d0a10;  // 2^13 c (FIPS 204 algorithm 8, line 8)
    words[36*(n+7)+:36] = 36'h82fc82393;  // h, and the rows after it (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+8)+:36] = 36'h320000393;  // decode h (FIPS 204 algorithm 8, lines 2-5)
    words[36*(n+9)+:36] = 36'h814900429;  // G(rho, i,1) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+10)+:36] = 36'h92003fa9a;  // sample A[i,1] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+11)+:36] = 36'h8249c2911;  // t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+12)+:36] = 36'h293801011;  // load t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+13)+:36] = 36'h81490042a;  // G(rho, i,2) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+14)+:36] = 36'h92003fa99;  // sample A[i,2] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+15)+:36] = 36'h0839c5000;  // NTT(t1[i]) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+16)+:36] = 36'h09c1d1010;  // w = -2^13 c t1[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+17)+:36] = 36'h09c015018;  // w += A[i,0] z[0] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+18)+:36] = 36'h09c05501a;  // w += A[i,1] z[1] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+19)+:36] = 36'h81490042b;  // G(rho, i,3) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+20)+:36] = 36'hb2003fa9a;  // sample A[i,3] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+21)+:36] = 36'h09c095019;  // w += A[i,2] z[2] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+22)+:36] = 36'h81490042c;  // G(rho, i,4) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+23)+:36] = 36'hb2003fa99;  // sample A[i,4] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+24)+:36] = 36'h09c0d501a;  // w += A[i,3] z[3] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+25)+:36] = 36'h81490042d;  // G(rho, i,5) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+26)+:36] = 36'hb2003fa9a;  // sample A[i,5] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+27)+:36] = 36'h09c115019;  // w += A[i,4] z[4] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+28)+:36] = 36'h81490042e;  // G(rho, i,6) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+29)+:36] = 36'hb2003fa99;  // sample A[i,6] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+30)+:36] = 36'h09c15501a;  // w += A[i,5] z[5] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+31)+:36] = 36'h29c195019;  // w += A[i,6] z[6] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+32)+:36] = 36'h814940428;  // G(rho, i+1,0) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+33)+:36] = 36'h92003fa98;  // sample A[i+1,0] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+34)+:36] = 36'h08c215000;  // NTT^-1(w) (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+35)+:36] = 36'h4b0200812;  // w[i] (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+36)+:36] = 36'h53a6c1212;  // w1[i], with the hints (FIPS 204 algorithm 8, lines 9-10)
    words[36*(n+37)+:36] = 36'h0184704f2;  // next i
    words[36*(n+38)+:36] = 36'h81ff00880;  // H(mu || (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+39)+:36] = 36'h160000392;  // check the rest of h (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+40)+:36] = 36'h81a688388;  // w1) (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+41)+:36] = 36'h90ae00800;  // c~' (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+42)+:36] = 36'h80fe008a0;  // compare it with c~ (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+43)+:36] = 36'h80ae008a0;  // and c~ with it (FIPS 204 algorithm 8, lines 12-13)
    words[36*(n+44)+:36] = 36'h010400000;  // return
    n += 45;

    // Dsa87Sign
    words[36*(n+0)+:36] = 36'h00201003a;  // unless HasKey, go to NoKey
    words[36*(n+1)+:36] = 36'h0084005d3;  // call DsaMessage
    words[36*(n+2)+:36] = 36'h0084005f2;  // call DsaMaskSeed
    words[36*(n+3)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+4)+:36] = 36'h92003f80f;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+5)+:36] = 36'h814900418;  // G(rho, 0,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+6)+:36] = 36'h09040100f;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h92003fad8;  // sample A[0,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+8)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+9)+:36] = 36'h814900419;  // G(rho, 1,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+10)+:36] = 36'h09b839058;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+11)+:36] = 36'h92003fad9;  // sample A[1,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+12)+:36] = 36'h81490041a;  // G(rho, 2,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+13)+:36] = 36'h09c039059;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+14)+:36] = 36'h92003fada;  // sample A[2,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+15)+:36] = 36'h81490041b;  // G(rho, 3,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+16)+:36] = 36'h09c83905a;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+17)+:36] = 36'h92003fadb;  // sample A[3,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+18)+:36] = 36'h81490041c;  // G(rho, 4,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+19)+:36] = 36'h09d03905b;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+20)+:36] = 36'h92003fadc;  // sample A[4,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+21)+:36] = 36'h81490041d;  // G(rho, 5,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+22)+:36] = 36'h09d83905c;  // w[4] += A[4,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+23)+:36] = 36'h92003fadd;  // sample A[5,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+24)+:36] = 36'h81490041e;  // G(rho, 6,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+25)+:36] = 36'h09e03905d;  // w[5] += A[5,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+26)+:36] = 36'h92003fade;  // sample A[6,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+27)+:36] = 36'h8219c0da0;  // s1[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+28)+:36] = 36'h09e83905e;  // w[6] += A[6,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+29)+:36] = 36'h81490041f;  // G(rho, 7,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+30)+:36] = 36'h097811020;  // load s1[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+31)+:36] = 36'h92003fadf;  // sample A[7,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+32)+:36] = 36'h087bd5000;  // NTT(s1[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+33)+:36] = 36'h0c83c09a0;  // keep NTT(s1[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+34)+:36] = 36'h822440da7;  // s2[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+35)+:36] = 36'h09f03905f;  // w[7] += A[7,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+36)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+37)+:36] = 36'h097811027;  // load s2[i] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+38)+:36] = 36'h92003f80f;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+39)+:36] = 36'h087bd5000;  // NTT(s2[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+40)+:36] = 36'h0c83c0927;  // keep NTT(s2[i]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+41)+:36] = 36'h01846051b;  // next i
    words[36*(n+42)+:36] = 36'h822e80d8e;  // s2[7] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+43)+:36] = 36'h29781100e;  // load s2[7] (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+44)+:36] = 36'h087bd5000;  // NTT(s2[7]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+45)+:36] = 36'h0c83c090e;  // keep NTT(s2[7]) (FIPS 204 algorithm 7, lines 2-3)
    words[36*(n+46)+:36] = 36'h000400571;  // go to Dsa87Challenge
    n += 47;

    // Dsa87Again
    words[36*(n+0)+:36] = 36'h003c10564;  // if KeepsMatrix, go to Dsa87WithMatrix
    words[36*(n+1)+:36] = 36'h814900418;  // G(rho, 0,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+2)+:36] = 36'h09040100f;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+3)+:36] = 36'h92003fad8;  // sample A[0,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+4)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+5)+:36] = 36'h814900419;  // G(rho, 1,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+6)+:36] = 36'h09b839058;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h92003fad9;  // sample A[1,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+8)+:36] = 36'h81490041a;  // G(rho, 2,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+9)+:36] = 36'h09c039059;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+10)+:36] = 36'h92003fada;  // sample A[2,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+11)+:36] = 36'h81490041b;  // G(rho, 3,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+12)+:36] = 36'h09c83905a;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+13)+:36] = 36'h92003fadb;  // sample A[3,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+14)+:36] = 36'h81490041c;  // G(rho, 4,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+15)+:36] = 36'h09d03905b;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+16)+:36] = 36'h92003fadc;  // sample A[4,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+17)+:36] = 36'h81490041d;  // G(rho, 5,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+18)+:36] = 36'h09d83905c;  // w[4] += A[4,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+19)+:36] = 36'h92003fadd;  // sample A[5,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+20)+:36] = 36'h81490041e;  // G(rho, 6,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+21)+:36] = 36'h09e03905d;  // w[5] += A[5,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+22)+:36] = 36'h92003fade;  // sample A[6,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+23)+:36] = 36'h81490041f;  // G(rho, 7,i) (FIPS 204 algorithm 7, line 5)
    words[36*(n+24)+:36] = 36'h09e83905e;  // w[6] += A[6,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+25)+:36] = 36'h92003fadf;  // sample A[7,i] (FIPS 204 algorithm 7, line 5)
    words[36*(n+26)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+27)+:36] = 36'h09f03905f;  // w[7] += A[7,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+28)+:36] = 36'h92003f80f;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+29)+:36] = 36'h018460546;  // next i
    words[36*(n+30)+:36] = 36'h000400571;  // go to Dsa87Challenge
    n += 31;

    // Dsa87WithMatrix
    words[36*(n+0)+:36] = 36'h29040100f;  // load y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+1)+:36] = 36'h81b5808c8;  // H(rho'', nonce) (FIPS 204 algorithm 7, line 11)
    words[36*(n+2)+:36] = 36'hb2003f80f;  // sample the next y (FIPS 204 algorithm 7, line 11)
    words[36*(n+3)+:36] = 36'h080425000;  // NTT(y[i]) (FIPS 204 algorithm 7, line 12)
    words[36*(n+4)+:36] = 36'h09b839058;  // w[0] += A[0,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+5)+:36] = 36'h09c039059;  // w[1] += A[1,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+6)+:36] = 36'h09c83905a;  // w[2] += A[2,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+7)+:36] = 36'h09d03905b;  // w[3] += A[3,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+8)+:36] = 36'h09d83905c;  // w[4] += A[4,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+9)+:36] = 36'h09e03905d;  // w[5] += A[5,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+10)+:36] = 36'h09e83905e;  // w[6] += A[6,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+11)+:36] = 36'h09f03905f;  // w[7] += A[7,i] y[i] (FIPS 204 algorithm 7, line 12)
    words[36*(n+12)+:36] = 36'h018460564;  // next i
    n += 13;

    // Dsa87Challenge
    words[36*(n+0)+:36] = 36'h08f9d5000;  // NTT^-1(w[0]) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+1)+:36] = 36'h81ff00880;  // H(mu || (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+2)+:36] = 36'h4b03c0811;  // w[i] (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+3)+:36] = 36'h08fa35000;  // NTT^-1(w[i+1]) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+4)+:36] = 36'h30b681211;  // w1[i] (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+5)+:36] = 36'hc1b681380;  // w1[i] || (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+6)+:36] = 36'h018470573;  // next i
    words[36*(n+7)+:36] = 36'h990000388;  // ) (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+8)+:36] = 36'h90fe00800;  // c~ (FIPS 204 algorithm 7, lines 12-15)
    words[36*(n+9)+:36] = 36'h81fe00888;  // H(c~) (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+10)+:36] = 36'h92003fb10;  // sample c (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+11)+:36] = 36'h297811010;  // load c (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+12)+:36] = 36'h087bd5000;  // NTT(c) (FIPS 204 algorithm 7, lines 16-17)
    words[36*(n+13)+:36] = 36'h0987c5020;  // z[i] = y[i] + c s1[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+14)+:36] = 36'h088425000;  // NTT^-1(z[i]) (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+15)+:36] = 36'h4b8030811;  // z[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+16)+:36] = 36'h50b6c5011;  // encode z[i], and check its norm (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+17)+:36] = 36'h01846057e;  // next i
    words[36*(n+18)+:36] = 36'h0c83c1080;  // copy c to the other banks (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+19)+:36] = 36'h09bc17027;  // w[i] -= c s2[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+20)+:36] = 36'h08bdf5000;  // NTT^-1(w[i]) (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+21)+:36] = 36'h4b01e0811;  // r[i] (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+22)+:36] = 36'h510000291;  // check the norm of its low part (FIPS 204 algorithm 7, lines 18-23)
    words[36*(n+23)+:36] = 36'h018470584;  // next i
    words[36*(n+24)+:36] = 36'h405410545;  // if Failed, go to Dsa87Again
    words[36*(n+25)+:36] = 36'h0c83c0a90;  // c (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+26)+:36] = 36'h8272c3494;  // t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+27)+:36] = 36'h4b11e1811;  // r[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+28)+:36] = 36'h540000211;  // note its high part (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+29)+:36] = 36'h290001014;  // load t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+30)+:36] = 36'h080005000;  // NTT(t0[i]) (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+31)+:36] = 36'h098811010;  // c t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+32)+:36] = 36'h088855000;  // NTT^-1 of it (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+33)+:36] = 36'h0b1044813;  // r[i] + c t0[i] (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+34)+:36] = 36'h550000213;  // h[i], where the high part has moved (FIPS 204 algorithm 7, lines 25-28)
    words[36*(n+35)+:36] = 36'h01847058b;  // next i
    words[36*(n+36)+:36] = 36'h405410545;  // if Failed, go to Dsa87Again
    words[36*(n+37)+:36] = 36'h160000391;  // pad h (FIPS 204 algorithm 7, line 33)
    words[36*(n+38)+:36] = 36'h17fc80f91;  // encode h (FIPS 204 algorithm 7, line 33)
    words[36*(n+39)+:36] = 36'h0018205a1;  // unless Built WITH_CHECK, go to Dsa87Release
    words[36*(n+40)+:36] = 36'h030420000;  // choose ML-DSA-87
    words[36*(n+41)+:36] = 36'h82b6c5020;  // z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+42)+:36] = 36'h290401020;  // load z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+43)+:36] = 36'h080425000;  // NTT(z[i]) (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+44)+:36] = 36'h100000020;  // check the norm of z[i] (FIPS 204 algorithm 8, lines 9-13)
    words[36*(n+45)+:36] = 36'h01846059a;  // next i
    words[36*(n+46)+:36] = 36'h0084004e9;  // call Dsa87Judge
    words[36*(n+47)+:36] = 36'h0084005ed;  // call DsaOwnVerdict
    n += 48;

    // Dsa87Release
    words[36*(n+0)+:36] = 36'h83fe00800;  // give c~ (FIPS 204 algorithm 7, line 33)
    words[36*(n+1)+:36] = 36'h83b6a3000;  // give z (FIPS 204 algorithm 7, line 33)
    words[36*(n+2)+:36] = 36'hc3fcbe800;  // give h (FIPS 204 algorithm 7, line 33)
    words[36*(n+3)+:36] = 36'h000400050;  // go to Wipe
    n += 4;

    // DsaKdf
    words[36*(n+0)+:36] = 36'h020400000;  // nonce = 0
    words[36*(n+1)+:36] = 36'h990000140;  // SHA3-256 of the counter (SP 800-56C section 4.1)
    words[36*(n+2)+:36] = 36'h220400100;  // nonce = 256
    words[36*(n+3)+:36] = 36'h9900003c0;  // which is 1 (SP 800-56C section 4.1)
    words[36*(n+4)+:36] = 36'h950000780;  // the device's seed (SP 800-56C section 4.1)
    words[36*(n+5)+:36] = 36'h220405352;  // nonce = 21330
    words[36*(n+6)+:36] = 36'h9900003c0;  // the domain (SP 800-56C section 4.1)
    words[36*(n+7)+:36] = 36'h010400000;  // return
    n += 8;

    // DsaSeed
    words[36*(n+0)+:36] = 36'h038400000;  // forget the key
    words[36*(n+1)+:36] = 36'h0014a05b3;  // if CodeIs LOAD_SEED, go to DsaTakeSeed
    words[36*(n+2)+:36] = 36'h0014105b6;  // if CodeIs KEYGEN, go to DsaDrawSeed
    words[36*(n+3)+:36] = 36'h89003fb88;  // take the label (SP 800-56C section 4.1)
    words[36*(n+4)+:36] = 36'h90b500400;  // xi (SP 800-56C section 4.1)
    words[36*(n+5)+:36] = 36'h0004005b4;  // go to DsaSeedTaken
    n += 6;

    // DsaTakeSeed
    words[36*(n+0)+:36] = 36'h88b500400;  // take xi
    n += 1;

    // DsaSeedTaken
    words[36*(n+0)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+1)+:36] = 36'h010400000;  // return
    n += 2;

    // DsaDrawSeed
    words[36*(n+0)+:36] = 36'h8cb500400;  // draw xi (FIPS 204 algorithm 1, line 1)
    words[36*(n+1)+:36] = 36'h010400000;  // return
    n += 2;

    // DsaSeeds
    words[36*(n+0)+:36] = 36'h81b5004c8;  // H(xi || k || l) (FIPS 204 algorithm 6, line 1)
    words[36*(n+1)+:36] = 36'h904900400;  // rho (FIPS 204 algorithm 6, line 1)
    words[36*(n+2)+:36] = 36'h90b580800;  // rho' (FIPS 204 algorithm 6, line 1)
    words[36*(n+3)+:36] = 36'h901900400;  // K (FIPS 204 algorithm 6, line 1)
    words[36*(n+4)+:36] = 36'h010400000;  // return
    n += 5;

    // DsaFirstParts
    words[36*(n+0)+:36] = 36'h038400000;  // forget the key
    words[36*(n+1)+:36] = 36'h844900400;  // take rho (FIPS 204 algorithm 25, line 1)
    words[36*(n+2)+:36] = 36'h841900400;  // take K (FIPS 204 algorithm 25, line 1)
    words[36*(n+3)+:36] = 36'h857180880;  // take tr (FIPS 204 algorithm 25, line 1)
    words[36*(n+4)+:36] = 36'h010400000;  // return
    n += 5;

    // DsaCheckKey
    words[36*(n+0)+:36] = 36'h90c080400;  // a hash of the true tr and t0
    words[36*(n+1)+:36] = 36'h80c000401;  // compare the two
    words[36*(n+2)+:36] = 36'h22e40000c;  // if OutOfRange, report BAD_KEY
    words[36*(n+3)+:36] = 36'h22ec0000c;  // if Differs, report BAD_KEY
    words[36*(n+4)+:36] = 36'h00401004f;  // unless Refused, go to Hold
    n += 5;

    // DsaFailed
    words[36*(n+0)+:36] = 36'h98190b800;  // wipe the key
    words[36*(n+1)+:36] = 36'h98492ec00;  // and t0
    words[36*(n+2)+:36] = 36'h000400050;  // go to Wipe
    n += 3;

    // DsaExportStart
    words[36*(n+0)+:36] = 36'h002c1003c;  // if IsSealed, go to LeftOut
    words[36*(n+1)+:36] = 36'h834900400;  // give rho (FIPS 204 algorithm 24, line 1)
    words[36*(n+2)+:36] = 36'h831900400;  // give K (FIPS 204 algorithm 24, line 1)
    words[36*(n+3)+:36] = 36'h837180800;  // give tr (FIPS 204 algorithm 24, line 1)
    words[36*(n+4)+:36] = 36'h010400000;  // return
    n += 5;

    // DsaHold
    words[36*(n+0)+:36] = 36'h00113004f;  // unless CodeIs DERIVE_KEY, go to Hold
    words[36*(n+1)+:36] = 36'h040410000;  // hold the key, never to leave
    words[36*(n+2)+:36] = 36'h000400050;  // go to Wipe
    n += 3;

    // DsaSigned
    words[36*(n+0)+:36] = 36'h22cc0006a;  // if BadLength, report SIGNATURE_LENGTH
    n += 1;

    // DsaMessage
    words[36*(n+0)+:36] = 36'h0014b05e2;  // if CodeIs VERIFY_MU, go to DsaMu
    words[36*(n+1)+:36] = 36'h0014d05e2;  // if CodeIs SIGN_MU, go to DsaMu
    words[36*(n+2)+:36] = 36'h0015105e2;  // if CodeIs SIGN_MU_DETERMINISTIC, go to DsaMu
    words[36*(n+3)+:36] = 36'h88b6bf000;  // take the context (FIPS 204 algorithm 3, lines 1-5)
    words[36*(n+4)+:36] = 36'h0014705d9;  // if CodeIs VERIFY, go to DsaContextJudged
    words[36*(n+5)+:36] = 36'h0010b05da;  // unless CodeIs VERIFY_MU, go to DsaContext
    n += 6;

    // DsaContextJudged
    words[36*(n+0)+:36] = 36'h22cc0007a;  // if BadLength, report CONTEXT_LENGTH
    n += 1;

    // DsaContext
    words[36*(n+0)+:36] = 36'h8171808d0;  // H(tr || 0 || its length || (FIPS 204 algorithm 8, line 7)
    words[36*(n+1)+:36] = 36'h81b6bf380;  // the context || (FIPS 204 algorithm 8, line 7)
    words[36*(n+2)+:36] = 36'h89003fb88;  // the message) (FIPS 204 algorithm 8, line 7)
    words[36*(n+3)+:36] = 36'h90ff00800;  // mu (FIPS 204 algorithm 8, line 7)
    words[36*(n+4)+:36] = 36'h0014705e0;  // if CodeIs VERIFY, go to DsaFramingJudged
    words[36*(n+5)+:36] = 36'h0010b05e1;  // unless CodeIs VERIFY_MU, go to DsaFraming
    n += 6;

    // DsaFramingJudged
    words[36*(n+0)+:36] = 36'h22cc0002a;  // if BadLength, report FRAMING
    n += 1;

    // DsaFraming
    words[36*(n+0)+:36] = 36'h010400000;  // return
    n += 1;

    // DsaMu
    words[36*(n+0)+:36] = 36'h88ff00800;  // take mu (FIPS 204 algorithm 8, line 7)
    words[36*(n+1)+:36] = 36'h0014705e5;  // if CodeIs VERIFY, go to DsaMuLengthJudged
    words[36*(n+2)+:36] = 36'h0010b05e6;  // unless CodeIs VERIFY_MU, go to DsaMuLength
    n += 3;

    // DsaMuLengthJudged
    words[36*(n+0)+:36] = 36'h22cc0008a;  // if BadLength, report MU_LENGTH
    n += 1;

    // DsaMuLength
    words[36*(n+0)+:36] = 36'h010400000;  // return
    n += 1;

    // DsaVerdict
    words[36*(n+0)+:36] = 36'h42dc0009a;  // if BadHints, report HINT_ENCODING
    words[36*(n+1)+:36] = 36'h42d4000aa;  // if Failed, report NORM
    words[36*(n+2)+:36] = 36'h22ec000ba;  // if Differs, report MISMATCH
    words[36*(n+3)+:36] = 36'h62f405510;  // if Intact, report VALID for VERIFY
    words[36*(n+4)+:36] = 36'h62f405110;  // if Intact, report VALID for VERIFY_MU
    words[36*(n+5)+:36] = 36'h048400000;  // stop
    n += 6;

    // DsaOwnVerdict
    words[36*(n+0)+:36] = 36'h42dc0000d;  // if BadHints, report FAULT
    words[36*(n+1)+:36] = 36'h42d40000d;  // if Failed, report FAULT
    words[36*(n+2)+:36] = 36'h22ec0000d;  // if Differs, report FAULT
    words[36*(n+3)+:36] = 36'h004410050;  // if Refused, go to Wipe
    words[36*(n+4)+:36] = 36'h010400000;  // return
    n += 5;

    // DsaMaskSeed
    words[36*(n+0)+:36] = 36'h22cc00004;  // if BadLength, report LENGTH
    words[36*(n+1)+:36] = 36'h98b500400;  // rnd = 0 (FIPS 204 algorithm 2, line 5)
    words[36*(n+2)+:36] = 36'h0015005f7;  // if CodeIs SIGN_DETERMINISTIC, go to DsaRndDrawn
    words[36*(n+3)+:36] = 36'h0015105f7;  // if CodeIs SIGN_MU_DETERMINISTIC, go to DsaRndDrawn
    words[36*(n+4)+:36] = 36'h8cb500400;  // draw rnd (FIPS 204 algorithm 2, line 5)
    n += 5;

    // DsaRndDrawn
    words[36*(n+0)+:36] = 36'h004410050;  // if Refused, go to Wipe
    words[36*(n+1)+:36] = 36'h811900480;  // H(K || (FIPS 204 algorithm 7, line 7)
    words[36*(n+2)+:36] = 36'h81b500780;  // rnd || (FIPS 204 algorithm 7, line 7)
    words[36*(n+3)+:36] = 36'h81ff00b88;  // mu) (FIPS 204 algorithm 7, line 7)
    words[36*(n+4)+:36] = 36'h90b580800;  // rho'' (FIPS 204 algorithm 7, line 7)
    words[36*(n+5)+:36] = 36'h220400000;  // nonce = 0
    words[36*(n+6)+:36] = 36'h010400000;  // return
    n += 7;
  endfunction
endpackage
