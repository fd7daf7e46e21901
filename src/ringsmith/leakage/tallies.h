// The sums that the t-tests need, over the copies of each class. The fixed class is the first half.
typedef uint64_t Quad __attribute__((may_alias));
constexpr size_t kClassQuads = sizeof(Lanes) / sizeof(Quad) / 2;

inline const Quad* quads(const Lanes& lanes) { return reinterpret_cast<const Quad*>(&lanes); }

inline bool classes_differ(const Lanes* block) {
  for (size_t i = 0; i < kBlock; i++)
    if (memcmp(quads(block[i]), quads(block[i]) + kClassQuads, sizeof(Lanes) / 2)) return true;
  return false;
}

// Of one block, in 16 bits each: by a net's place divided by 4, the class, and the remainder.
class Counts {
 public:
#ifdef __AVX512VPOPCNTDQ__
  void add(const Lanes* nets, const Lanes& counted) {
    const auto ones = [&](size_t i) { return Quads(_mm512_popcnt_epi64(__m512i(nets[i] & counted))); };
    const auto four = [&](size_t i) { return ones(i) | ones(i + 1) << 16 | ones(i + 2) << 32 | ones(i + 3) << 48; };
    counts_ += in_pairs(in_pairs(four(0), four(4)), in_pairs(four(8), four(12)));
  }

 private:
  typedef uint64_t Quads __attribute__((vector_size(sizeof(Lanes))));

  static Quads in_pairs(const Quads& a, const Quads& b) {
    return Quads{a[0], a[2], a[4], a[6], b[0], b[2], b[4], b[6]} + Quads{a[1], a[3], a[5], a[7], b[1], b[3], b[5], b[7]};
  }

  Quads counts_{};
#else
  void add(const Lanes* nets, const Lanes& counted) {
    for (size_t half = 0; half < 2; half++) {
      Quad wanted[kClassQuads];
      std::copy_n(quads(counted) + kClassQuads * half, kClassQuads, wanted);
#pragma GCC unroll 16
      for (size_t i = 0; i < kBlock; i++) {
        unsigned ones = 0;
#pragma GCC unroll 4
        for (size_t at = 0; at < kClassQuads; at++) ones += __builtin_popcountll(quads(nets[i])[kClassQuads * half + at] & wanted[at]);
        counts_[i / 4][half][i % 4] += ones;
      }
    }
  }

 private:
  alignas(sizeof(Lanes)) uint16_t counts_[kBlock / 4][2][4]{};
#endif
};

// How many nets are one, in each copy. Full adders gather them, into a net for each bit of that number.
class Sum {
 public:
  void add(const Lanes* nets) {
    for (size_t part = 0; part < kParts; part++) parts(sixteens_[waiting_])[part] = add_up(nets, bits_.nets, part);
    waiting_++;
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
  // Adds a block of nets to a number of four bits, and returns its carry.
  static Part add_up(const Lanes* nets, Lanes* bits, size_t part) {
    Part held[4];
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) held[i] = parts(bits[i])[part];
    const Part carried = carry<kBlock>(nets, held, part);
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) parts(bits[i])[part] = held[i];
    return carried;
  }

  template <size_t kCount>
  __attribute__((always_inline)) static Part carry(const Lanes* nets, Part* bits, size_t part) {
    if constexpr (kCount == 1) return parts(*nets)[part];
    else {
      const Part a = carry<kCount / 2>(nets, bits, part), b = carry<kCount / 2>(nets + kCount / 2, bits, part);
      Part& bit = bits[__builtin_ctz(kCount / 2)];
      const Part carried = (a & b) | ((a ^ b) & bit);
      bit ^= a ^ b;
      return carried;
    }
  }

  void gather() {
    for (; waiting_ < kBlock; waiting_++) sixteens_[waiting_] = kLow;
    for (size_t part = 0; part < kParts; part++) {
      Part carried = add_up(sixteens_, bits_.nets + 4, part);
      for (size_t i = 8; i < 20; i++) carried &= ~(parts(bits_.nets[i])[part] ^= carried);
    }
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
