// SPDX-License-Identifier: Apache-2.0
// The program of rs_mlkem_arithmetic: all that FIPS 203 does with polynomials, phase by phase.
//
// Noise and decompressed operands come times -R, and results are compressed from that form, since
// both are then nearly free. The other operands come as they are.
//
// In the transform's domain, a pair a0 + a1 X times b is a0 b + a1 (X b). So a product is two
// passes, once X b is at hand. Decryption has only one sum, and multiplies that by X instead.
module rs_mlkem_passes #(
    parameter int K        = 3,
    parameter int Operands = 4   // polynomials that the queue holds
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       begins_i,
    input  logic [3:0] phase_i,
    output logic       busy_o,

    output logic                valid_o,
    input  logic                ready_i,
    output rs_mlkem_pkg::pass_t pass_o
);
  localparam int Bits = $bits(pass_o);
  typedef logic [Bits:0] word_t;
  typedef logic [256*(Bits+1)+7:0] list_t;  // the words, and their number in the low byte

  // Slots. Entry j of the vector s or y is in B + 2j, and X times it in the next.
  localparam int Sum = 0, Spare = 1, B = rs_mlkem_pkg::SumSlots, Slots = B + 2 * K;

  // An instruction is fields of pass_t, joined with |. These are their lowest bits.
  localparam int TargetAt = 2, SubtractsAt = TargetAt + 2, FactorAt = SubtractsAt + 1;
  localparam int AddendAt = FactorAt + 3, VAt = AddendAt + 2, UAt = VAt + 4, WalkAt = UAt + 4;

  localparam word_t End = '0;
  localparam word_t Add = word_t'(rs_mlkem_pkg::AddSlot) << AddendAt;
  localparam word_t AddOperand = word_t'(rs_mlkem_pkg::AddOperand) << AddendAt;
  localparam word_t Minus = word_t'(1) << SubtractsAt;
  localparam word_t IntoV = word_t'(rs_mlkem_pkg::IntoV) << TargetAt;
  localparam word_t Give = word_t'(rs_mlkem_pkg::IntoResult) << TargetAt;
  localparam word_t GivePlain = Give | word_t'(rs_mlkem_pkg::Plain);
  localparam word_t GiveMessage = Give | word_t'(rs_mlkem_pkg::Message);
  localparam word_t GiveU = Give | word_t'(rs_mlkem_pkg::Du);
  localparam word_t GiveV = Give | word_t'(rs_mlkem_pkg::Dv);

  function automatic word_t each(int u, int v, logic [2:0] factor);
    return word_t'(1 << Bits | u << UAt | v << VAt | 32'(factor) << FactorAt);
  endfunction

  // A forward transform takes an operand. An inverse one leaves ByTwist to do.
  function automatic word_t transform(logic [1:0] walk, int slot);
    return each(slot, slot, rs_mlkem_pkg::ByTwiddle) | Add | word_t'(walk) << WalkAt;
  endfunction

  function automatic list_t add(list_t list, word_t word);
    return (list | list_t'(word) << (8 + (Bits + 1) * list[7:0])) + 1'b1;
  endfunction

  function automatic list_t vector(list_t p, int j);
    p = add(p, transform(rs_mlkem_pkg::Forward, B + 2 * j));
    return add(p, each(B + 2 * j + 1, B + 2 * j, rs_mlkem_pkg::ByX));
  endfunction

  // K operands times the vector. The first pass, the last and all of them can have more fields.
  function automatic list_t row(list_t p, int sum, word_t first, word_t last, word_t all);
    for (int j = 0; j < K; j++) begin
      p = add(p, each(sum, B + 2 * j, rs_mlkem_pkg::ByEven) | all | (j == 0 ? first : Add));
      if (j == K - 1) all = all | last;
      p = add(p, each(sum, B + 2 * j + 1, rs_mlkem_pkg::ByOdd) | all | Add);
    end
    return p;
  endfunction

  function automatic list_t phase(list_t p, logic [3:0] name);
    word_t finish, more;
    finish = each(Sum, Sum, rs_mlkem_pkg::ByTwist) | AddOperand;
    case (name)
      rs_mlkem_pkg::Generate: begin  // s, then t = e + A s
        for (int j = 0; j < K; j++) begin
          p = vector(p, j);
          p = add(p, each(Sum, B + 2 * j, rs_mlkem_pkg::ByRInverse) | Minus | GivePlain);
        end
        for (int i = 0; i < K; i++) begin
          p = add(p, transform(rs_mlkem_pkg::Forward, Sum));
          p = add(p, each(Sum, Sum, rs_mlkem_pkg::ByRInverse) | Minus);
          p = row(p, Sum, Add, GivePlain, Minus);
        end
      end
      rs_mlkem_pkg::Decrypt: begin  // m = v - s u
        for (int j = 0; j < K; j++) begin
          p = add(p, transform(rs_mlkem_pkg::Forward, B));
          more = j == 0 ? '0 : j < K - 1 ? Add : Add | IntoV;
          p = add(p, each(Sum, B, rs_mlkem_pkg::ByEven) | (more & Add));
          p = add(p, each(Spare, B, rs_mlkem_pkg::ByOdd) | more);
        end
        p = add(p, each(Sum, B, rs_mlkem_pkg::ByX) | Add);
        p = add(p, transform(rs_mlkem_pkg::Inverse, Sum));
        p = add(p, finish | Minus | GiveMessage);
      end
      rs_mlkem_pkg::Encrypt: begin  // u = e1 + A' y, then v = m + e2 + t y
        for (int j = 0; j < K; j++) p = vector(p, j);
        for (int i = 0; i < K; i++) begin
          // The product t y needs no hashing, so the sponge can catch up meanwhile.
          if (i == K - 1)
            p = add(row(p, Spare, '0, '0, '0), transform(rs_mlkem_pkg::Inverse, Spare));
          p = add(row(p, Sum, '0, '0, '0), transform(rs_mlkem_pkg::Inverse, Sum));
          p = add(p, finish | GiveU);
        end
        p = add(p, each(Sum, Spare, rs_mlkem_pkg::ByTwist) | AddOperand);
        p = add(p, each(Sum, Sum, rs_mlkem_pkg::ByOne) | AddOperand | GiveV);
      end
      rs_mlkem_pkg::WipeScratch: begin  // the operands are zeros
        for (int i = 0; i < Slots; i++)
          p = add(p, each(i, Sum, rs_mlkem_pkg::ByZero) | (i < Operands - 1 ? AddOperand : '0));
        p = add(p, each(Sum, Sum, rs_mlkem_pkg::ByZero) | AddOperand | GiveMessage);
      end
      default: ;
    endcase
    return add(p, End);
  endfunction

  function automatic list_t phases();
    phases = list_t'(0);
    for (int i = 0; i < rs_mlkem_pkg::Phases; i++) phases = phase(phases, 4'(i));
  endfunction

  localparam list_t Program = phases();

  rs_mlkem_sequencer #(
      .Bits  (Bits),
      .Length(32'(Program[7:0])),
      .Words (Program[8+:256*(Bits+1)])
  ) u_sequencer (
      .clk_i,
      .rst_i,
      .begins_i,
      .phase_i,
      .busy_o,
      .valid_o,
      .ready_i,
      .instruction_o(pass_o)
  );
endmodule
