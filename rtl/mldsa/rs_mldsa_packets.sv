// SPDX-License-Identifier: Apache-2.0
// Takes a job's packets, checks their framing and their lengths, and passes them on. The key and
// the signature go to be stored. All but z and the hints go to the hash, in words of Width bits.
//
//   Key -> Signature -+-> Context -> Message -+-> Ended
//                     '-> Mu -----------------'
//
// It holds one beat, and rests for a cycle after each packet to check its length.
module rs_mldsa_packets #(
    parameter  int Set       = 65,
    parameter  int Width     = 16,
    parameter  int KeyBytes  = rs_mldsa_pkg::key_bytes(Set),  // 0 where there is no such packet
    localparam int SizeBits  = $clog2(Width / 8) + 1,
    localparam int CountBits = rs_mldsa_pkg::stored_bits(Set)
) (
    input logic clk_i,
    input logic rst_i,          // it takes nothing until start_i
    input logic start_i,
    input logic external_mu_i,
    input logic drop_i,         // take the packets without waiting for the hash

    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [31:0] in_data_i,
    input  logic [ 3:0] in_keep_i,
    input  logic        in_last_i,
    output logic        in_key_o,
    output logic        ended_o,

    output logic                 store_o,
    output logic [CountBits-1:0] store_addr_o,
    output logic [         31:0] store_data_o,
    output logic                 all_stored_o,

    output logic                hash_valid_o,
    input  logic                hash_ready_i,
    output logic [   Width-1:0] hash_data_o,
    output logic [SizeBits-1:0] hash_size_o,
    output logic                hash_last_o,
    output logic [         7:0] context_length_o,

    output logic                                                  bad_framing_o,
    output logic [rs_mldsa_pkg::MuLength:rs_mldsa_pkg::KeyLength] bad_length_o    // by reason
);
  localparam int Bytes = Width / 8, Parts = 32 / Width;
  localparam int StoredBytes = KeyBytes + rs_mldsa_pkg::signature_bytes(Set);
  localparam int HashedBytes = KeyBytes + rs_mldsa_pkg::commitment_bytes(Set);

  // A bit for each packet, in the order of their reasons.
  localparam int Key = 0, Signature = 1, Context = 2, Mu = 3, Message = 4;

  function automatic logic [2:0] bytes_in(logic [3:0] keep);
    return {keep[3], keep[1] && !keep[3], ^keep};
  endfunction

  logic [4:0] packet_q;
  logic [CountBits-1:0] count_q, limit;  // whole beats; it runs on from the key to the signature
  logic [31:0] data_q;
  logic [3:0] keep_q;
  logic [1:0] part_q, tail, context_tail_q;
  logic valid_q, last_q, closing_q, unhashed_q, skips, last_part, leaves, at_limit, wrong_length;

  assign ended_o = packet_q == '0;
  assign in_key_o = packet_q[Key];
  assign skips = drop_i || unhashed_q;
  assign leaves = valid_q && (skips || hash_ready_i && last_part);
  assign in_ready_o = !ended_o && !closing_q && (!valid_q || leaves && !last_q);

  assign store_o = valid_q && !all_stored_o;
  assign store_addr_o = count_q;
  assign store_data_o = data_q;
  assign all_stored_o = !packet_q[Key] && !packet_q[Signature];

  // A last beat is sent whole, even the parts that have no bytes.
  logic [Parts-1:0][Width-1:0] parts;
  logic [Parts-1:0][Bytes-1:0] keeps;
  logic [3:0] kept;

  assign {parts, keeps} = {data_q, keep_q};
  assign last_part = part_q == 2'(Parts - 1);
  assign kept = 4'(keeps[32'(part_q)%Parts]);
  assign hash_valid_o = valid_q && !unhashed_q;
  assign hash_data_o = parts[32'(part_q)%Parts];
  assign hash_size_o = SizeBits'(bytes_in(kept));
  assign hash_last_o = last_q && last_part;
  assign context_length_o = {count_q[5:0], context_tail_q};

  // A packet's whole beats may not pass its limit. All but the context must also reach it.
  assign limit = packet_q[Key] ? CountBits'(KeyBytes / 4) :
                 packet_q[Signature] ? CountBits'(StoredBytes / 4) :
                 packet_q[Context] ? CountBits'(63) : CountBits'(rs_mldsa_pkg::MuBytes / 4);
  assign at_limit = count_q == limit;
  assign tail = 2'(bytes_in(keep_q));
  assign wrong_length = valid_q && keep_q[3] && at_limit || closing_q && !packet_q[Context] &&
      !(at_limit && tail == (packet_q[Signature] ? 2'(StoredBytes) : 2'd0));

  always_ff @(posedge clk_i) begin
    if (in_ready_o) {data_q, keep_q, last_q} <= {in_data_i, in_keep_i, in_last_i};
    if (packet_q[Context]) context_tail_q <= tail;

    if (rst_i || closing_q && packet_q[Signature]) {count_q, unhashed_q} <= '0;
    else if (leaves && keep_q[3] && !packet_q[Message]) begin
      count_q <= count_q + 1'b1;
      if (count_q == CountBits'(HashedBytes / 4 - 1)) unhashed_q <= 1'b1;
    end

    if (rst_i) {packet_q, valid_q, closing_q, part_q, bad_framing_o, bad_length_o} <= '0;
    else begin
      if (start_i) packet_q[KeyBytes == 0 ? Signature : Key] <= 1'b1;
      if (closing_q) begin
        packet_q[Key] <= 1'b0;
        packet_q[Signature] <= packet_q[Key];
        packet_q[Context] <= packet_q[Signature] && !external_mu_i;
        packet_q[Mu] <= packet_q[Signature] && external_mu_i;
        packet_q[Message] <= packet_q[Context];
      end

      valid_q   <= in_ready_o ? in_valid_i : valid_q && !leaves;
      closing_q <= leaves && last_q;
      if (hash_valid_o && hash_ready_i) part_q <= (part_q + 1'b1) & 2'(Parts - 1);

      if (valid_q && (last_q ? (keep_q[3:1] & ~keep_q[2:0]) != '0 : keep_q != '1))
        bad_framing_o <= 1'b1;
      if (wrong_length) bad_length_o <= bad_length_o | packet_q[Mu:Key];
    end
  end
endmodule
