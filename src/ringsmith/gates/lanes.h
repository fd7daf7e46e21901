// 512 copies of a netlist run at once, each in one bit of every net. Files are 32-bit words.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>
#ifdef __AVX2__
#include <immintrin.h>
#endif

constexpr size_t kWords = 16, kLanes = 32 * kWords;
typedef uint32_t Lanes __attribute__((vector_size(4 * kWords), aligned(4 * kWords)));
constexpr Lanes kLow{};

inline bool has(const Lanes& lanes, size_t lane) { return lanes[lane / 32] >> lane % 32 & 1; }
inline void toggle(Lanes& lanes, size_t lane) { lanes[lane / 32] ^= uint32_t{1} << lane % 32; }

// As many lanes as one of the processor's registers holds. A compiler passes a wider vector through the
// stack, so the inner loops work on these.
#if defined(__AVX512F__)
typedef uint32_t Part __attribute__((vector_size(64), may_alias));
inline bool any_of(Part part) { return _mm512_test_epi32_mask(__m512i(part), __m512i(part)); }
#elif defined(__AVX2__)
typedef uint32_t Part __attribute__((vector_size(32), may_alias));
inline bool any_of(Part part) { return !_mm256_testz_si256(__m256i(part), __m256i(part)); }
#else
typedef uint32_t Part __attribute__((vector_size(16), may_alias));
inline bool any_of(Part part) { return part[0] | part[1] | part[2] | part[3]; }
#endif
constexpr size_t kParts = sizeof(Lanes) / sizeof(Part);

inline Part* parts(Lanes& lanes) { return reinterpret_cast<Part*>(&lanes); }
inline const Part* parts(const Lanes& lanes) { return reinterpret_cast<const Part*>(&lanes); }

inline bool any(const Lanes& lanes) {
  Part all{};
#pragma GCC unroll 4
  for (size_t part = 0; part < kParts; part++) all |= parts(lanes)[part];
  return any_of(all);
}

// Either 32 nets, or a 32-bit number for each copy. Copy 32 w + b has the number at kWords b + w.
union Square {
  Lanes nets[32];
  uint32_t numbers[kLanes];

  void transpose() {
    uint32_t mask = 0xffff;
#pragma GCC unroll 5
    for (unsigned half = 16; half; half /= 2, mask ^= mask << half)
#pragma GCC unroll 32
      for (unsigned row = 0; row < 32; row++) {
        if (row & half) continue;
        const Lanes differing = (nets[row] >> half ^ nets[row + half]) & mask;
        nets[row] ^= differing << half, nets[row + half] ^= differing;
      }
  }
};

struct Reader {
  FILE* file;

  uint32_t word() {
    uint32_t value;
    if (!file || fread(&value, sizeof value, 1, file) != 1) exit(EXIT_FAILURE);
    return value;
  }

  template <typename Item>
  void fill(std::vector<Item>& items) {
    if (!file || fread(items.data(), sizeof(Item), items.size(), file) != items.size()) exit(EXIT_FAILURE);
  }

  template <typename Item>
  std::vector<Item> list() {
    std::vector<Item> items;
    for (uint32_t left = word(); left; left--) items.emplace_back(*this);
    return items;
  }
};
