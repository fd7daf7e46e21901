// The sums that the t-tests need, over the copies of each class. The fixed class is the first half.
#ifdef __AVX512VPOPCNTDQ__
#include <immintrin.h>
#endif

enum { kValue, kChange, kGlitch, kKinds };
typedef uint64_t Quads __attribute__((vector_size(sizeof(Lanes)), aligned(sizeof(Lanes))));

inline void tell_apart(const Lanes* before, const Lanes* halfway, const Lanes* now, Lanes (*kinds)[kGroup]) {
  for (size_t i = 0; i < kGroup; i++) {
    kinds[kValue][i] = now[i];
    kinds[kChange][i] = now[i] ^ before[i];
    kinds[kGlitch][i] = (halfway[i] ^ before[i]) & (halfway[i] ^ now[i]);
  }
}

inline bool classes_differ(const Lanes& lanes) {
  const char* bytes = reinterpret_cast<const char*>(&lanes);
  return memcmp(bytes, bytes + sizeof lanes / 2, sizeof lanes / 2);
}

// Of one point. A kind has 16-bit counts: by a net's place divided by 4, the class, and the remainder.
class Counts {
 public:
  void add(size_t kind, const Lanes* nets, const Lanes& counted) {
    Quads fours[4];
#pragma GCC unroll 4
    for (Quads& four : fours) {
      four = ones(nets[0] & counted) | ones(nets[1] & counted) << 16 | ones(nets[2] & counted) << 32 |
             ones(nets[3] & counted) << 48;
      nets += 4;
    }
    counts_[kind] += in_pairs(in_pairs(fours[0], fours[1]), in_pairs(fours[2], fours[3]));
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

  Quads counts_[kKinds]{};
};

// How many nets are one, in each copy. Full adders gather them, into a net for each bit of that number.
class Sum {
 public:
  void add(const Lanes* nets) {
    sixteens_[waiting_++] = carry<kGroup>(nets, bits_.nets);
    if (waiting_ == kGroup) gather();
  }

  const uint32_t* numbers() {
    gather();
    bits_.transpose();
    return bits_.numbers;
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
    for (; waiting_ < kGroup; waiting_++) sixteens_[waiting_] = kLow;
    Lanes carried = carry<kGroup>(sixteens_, bits_.nets + 4);
    for (size_t i = 8; i < 32; i++) bits_.nets[i] ^= carried, carried &= ~bits_.nets[i];
    waiting_ = 0;
  }

  Square bits_{};
  Lanes sixteens_[kGroup];
  size_t waiting_ = 0;
};

// For each class, the total of those numbers and that of their squares.
class Moments {
 public:
  void add(Sum& sum, const Lanes& counted) {
    const uint32_t* numbers = sum.numbers();
    for (size_t half = 0; half < 2; half++) {
      uint64_t total = 0, squares = 0;
      for (size_t lane = half * kLanes / 2; lane < (half + 1) * kLanes / 2 && has(counted, lane); lane++)
        total += numbers[lane], squares += uint64_t{numbers[lane]} * numbers[lane];
      totals_[half][0] += total, totals_[half][1] += squares;
    }
  }

 private:
  uint64_t totals_[2][2]{};
};
