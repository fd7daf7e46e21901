// The sums that the t-tests need, over the copies of each class. The fixed class is the first half.
typedef uint64_t Quads __attribute__((vector_size(sizeof(Lanes)), aligned(sizeof(Lanes))));

inline bool classes_differ(const Lanes* block) {
  Quads found{};
  for (size_t i = 0; i < kBlock; i++) {
    const Quads net = Quads(block[i]);
    found |= net ^ Quads{net[4], net[5], net[6], net[7], net[0], net[1], net[2], net[3]};
  }
  return any(Lanes(found));
}

// Of one block, in 16 bits each: by a net's place divided by 4, the class, and the remainder.
class Counts {
 public:
  void add(const Lanes* nets, const Lanes& counted) {
    Quads fours[4];
#pragma GCC unroll 4
    for (Quads& four : fours) {
      four = ones(nets[0] & counted) | ones(nets[1] & counted) << 16 | ones(nets[2] & counted) << 32 |
             ones(nets[3] & counted) << 48;
      nets += 4;
    }
    counts_ += in_pairs(in_pairs(fours[0], fours[1]), in_pairs(fours[2], fours[3]));
  }

 private:
  static Quads ones(const Lanes& lanes) {
#ifdef __AVX512VPOPCNTDQ__
    return Quads(_mm512_popcnt_epi64(__m512i(lanes)));
#else
    Quads quads = Quads(lanes);
    for (size_t i = 0; i < 8; i++) quads[i] = __builtin_popcountll(quads[i]);
    return quads;
#endif
  }

  static Quads in_pairs(const Quads& a, const Quads& b) {
    return Quads{a[0], a[2], a[4], a[6], b[0], b[2], b[4], b[6]} + Quads{a[1], a[3], a[5], a[7], b[1], b[3], b[5], b[7]};
  }

  Quads counts_{};
};

// How many nets are one, in each copy. Full adders gather them, into a net for each bit of that number.
class Sum {
 public:
  void add(const Lanes* nets) {
    sixteens_[waiting_++] = carry<kBlock>(nets, bits_.nets);
    used_ = true;
    if (waiting_ == kBlock) gather();
  }

  bool is_empty() const { return !used_; }

  // It starts again from zero.
  Square take() {
    gather();
    Square numbers = bits_;
    numbers.transpose();
    bits_ = {}, used_ = false;
    return numbers;
  }

 private:
  template <size_t kCount>
  __attribute__((always_inline)) static Lanes carry(const Lanes* nets, Lanes* bits) {
    if constexpr (kCount == 1) return *nets;
    else {
      const Lanes a = carry<kCount / 2>(nets, bits), b = carry<kCount / 2>(nets + kCount / 2, bits);
      Lanes& bit = bits[__builtin_ctz(kCount / 2)];
      const Lanes carried = (a & b) | (a & bit) | (b & bit);
      bit ^= a ^ b;
      return carried;
    }
  }

  void gather() {
    for (; waiting_ < kBlock; waiting_++) sixteens_[waiting_] = kLow;
    Lanes carried = carry<kBlock>(sixteens_, bits_.nets + 4);
    for (size_t i = 8; i < 20; i++) bits_.nets[i] ^= carried, carried &= ~bits_.nets[i];
    waiting_ = 0;
  }

  Square bits_{};
  Lanes sixteens_[kBlock];
  size_t waiting_ = 0;
  bool used_ = false;
};

// For each class, the total of those numbers and that of their squares.
class Moments {
 public:
  void take(Sum& sum, const size_t* traces) {
    if (sum.is_empty()) return;
    const Square square = sum.take();
    for (size_t half = 0; half < 2; half++) {
      uint64_t total = 0, squares = 0;
      for (size_t lane = half * kLanes / 2, left = traces[half]; left; lane++, left--) {
        const uint64_t number = square.numbers[lane % 32 * kWords + lane / 32];
        total += number, squares += number * number;
      }
      totals_[half][0] += total, totals_[half][1] += squares;
    }
  }

 private:
  uint64_t totals_[2][2]{};
};
