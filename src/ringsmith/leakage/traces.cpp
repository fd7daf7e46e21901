// Counts, for each net and cycle, the copies of a netlist in which it is one, changes and glitches.
// benches.py writes and reads the files in the order used here.
//
//   simulator survey RAMS BATCHES POINTS           writes POINTS, from one batch with paired masks
//   simulator count RAMS BATCHES POINTS COUNTS     reads POINTS, and writes COUNTS
//
// A point is a group of nets in one cycle. It prints "wrong" if some copy's results are.
#include <cstring>

#include "lanes.h"
#include "tallies.h"

namespace {

// Copies nearly always agree on an address, so this holds nets, and serves one address at a time.
class Ram {
 public:
  explicit Ram(Reader& in) : width_{in.word()}, of_host_{in.word() != 0}, first_(in.word()) {
    for (uint32_t& word : first_) word = in.word();
    bits_.resize(first_.size() * width_);
  }

  void fill(Reader& batch) {
    if (of_host_) return batch.fill(bits_);
    for (size_t i = 0; i < bits_.size(); i++) bits_[i].lanes = kLow - (first_[i / width_] >> i % width_ & 1);
  }

  template <size_t kBits>
  __attribute__((noinline)) void read(const Lanes (&address)[kBits], Lanes* data, size_t width) {
    std::fill_n(data, width, kLow);
    for (Lanes left = ~kLow, these; any(left); left &= ~these)
      if (const Net* word = next(address, left, these))
        for (size_t i = 0; i < width; i++) data[i] |= word[i].lanes & these;
  }

  template <size_t kBits, size_t kWidth>
  __attribute__((noinline)) void write(const Lanes& enable, const Lanes (&address)[kBits], const Lanes (&data)[kWidth]) {
    for (Lanes left = enable, these; any(left); left &= ~these)
      if (Net* word = next(address, left, these))
        for (size_t i = 0; i < kWidth; i++) word[i].lanes ^= (word[i].lanes ^ data[i]) & these;
  }

 private:
  struct Net {
    Lanes lanes;
  };

  // The word that the first of the copies `left` wants, if it exists, and all that want it too.
  template <size_t kBits>
  Net* next(const Lanes (&address)[kBits], const Lanes& left, Lanes& these) {
    size_t word = 0, at = 0;
    while (!left[word]) word++;
    const size_t lane = 32 * word + __builtin_ctz(left[word]);
    these = left;
    for (size_t i = 0; i < kBits; i++) {
      const uint32_t bit = has(address[i], lane);
      at |= size_t{bit} << i, these &= address[i] ^ (kLow + (bit - 1));
    }
    return at < first_.size() ? &bits_[at * width_] : nullptr;
  }

  size_t width_;
  bool of_host_;
  std::vector<uint32_t> first_;
  std::vector<Net> bits_;
};

#include "gates.h"  // as compiling.py describes it

// Each cycle settles twice: first while a random half of the flip-flops still have their old values,
// which is the same half in every batch. A net glitches if it changes both times.
class Copies {
 public:
  uint32_t cycle;

  explicit Copies(Reader in) : cycle_limit_{in.word()}, rams_{in.list<Ram>()} {}

  void start(Reader& batch) {
    for (Ram& ram : rams_) ram.fill(batch);
    memset(state_, 0, sizeof state_);
    cycle = 0, nets_[kReset] = ~kLow;
    step();
    nets_[kReset] = kLow, nets_[kDue] = ~kLow;
  }

  bool first_is_traced() const { return has(nets_[kTraced], 0); }

  bool runs() const {
    if (cycle < cycle_limit_ && (cycle == 1 || !any(~nets_[kRight]))) return any(nets_[kDue]);
    puts("wrong");
    exit(EXIT_SUCCESS);
  }

  void step() {
    for (const auto& part : kSettling) part.run(q(), d(), nets_, rams_.data(), seen_);
    clock();
  }

  // Calls `watch` with each group's number, and its nets halfway and at the end.
  template <typename Watch>
  void step(Watch watch) {
    for (uint64_t i = 0, state = cycle; i < kFlipFlops; i++) {
      state = state * 6364136223846793005u + 1442695040888963407u;
      halfway_[i] = state_[state >> 63][i];
    }
    size_t group = 0;
    for (const auto& part : kSettling) {
      part.run(halfway_, d(), nets_halfway_, rams_.data(), seen_halfway_);
      part.run(q(), d(), nets_, rams_.data(), seen_);
      for (size_t i = 0; i < kGroup * part.groups; i += kGroup) watch(group++, seen_halfway_ + i, seen_ + i);
    }
    clock();
  }

 private:
  const Lanes* q() const { return state_[cycle % 2]; }
  Lanes* d() { return state_[1 - cycle % 2]; }

  void clock() {
    for (Part* part : kClocking) part(q(), d(), nets_, rams_.data(), nullptr);
    cycle++;
  }

  uint32_t cycle_limit_;
  std::vector<Ram> rams_;
  Lanes state_[2][kFlipFlops], halfway_[kFlipFlops], nets_[kNets]{}, nets_halfway_[kNets]{};
  Lanes seen_[kGroup * kMostGroups], seen_halfway_[kGroup * kMostGroups];
};

struct Point {
  uint32_t cycle, group;
};

Lanes before[kGroups][kGroup];  // at the end of the last cycle

template <typename Item>
void save(const std::vector<Item>& items, FILE* file) {
  if (!file || fwrite(items.data(), sizeof(Item), items.size(), file) != items.size() || fflush(file)) {
    perror("error in writing a temporary file");
    exit(EXIT_FAILURE);
  }
}

// A group is worth counting when one of its nets moves, and the secret alone makes a difference to it.
// It prints the first copy's cycles before its last job, and until that job's end.
void survey(Copies& copies, Reader& batches, FILE* file) {
  std::vector<Point> points;
  uint32_t first = 0, end = 0;
  const auto watch = [&](uint32_t group, const Lanes* halfway, const Lanes* now) {
    Lanes kinds[kKinds][kGroup];
    tell_apart(before[group], halfway, now, kinds);
    std::copy_n(now, kGroup, before[group]);
    for (size_t i = 0; i < kGroup && !end; i++) {
      if (copies.cycle != first && !any(kinds[kChange][i] | kinds[kGlitch][i])) continue;
      if (classes_differ(kinds[kValue][i]) || classes_differ(kinds[kChange][i]) || classes_differ(kinds[kGlitch][i]))
        return points.push_back({copies.cycle, group});
    }
  };

  copies.start(batches);
  do copies.step();
  while (copies.runs() && !copies.first_is_traced());
  first = copies.cycle + 1;
  copies.step([](uint32_t group, const Lanes*, const Lanes* now) { std::copy_n(now, kGroup, before[group]); });
  for (; copies.runs() && copies.first_is_traced(); copies.step(watch)) continue;
  for (end = copies.cycle; copies.runs();) copies.step();
  save(points, file);
  printf("%u %u", first, end);
}

void count(Copies& copies, Reader& batches, Reader in, FILE* file) {
  std::vector<Point> points(in.word());
  in.fill(points);
  const uint32_t first = points.front().cycle, last = points.back().cycle;
  std::vector<Counts> counts(points.size());
  std::vector<Moments> moments(kKinds * (last - first + 1));
  points.push_back({UINT32_MAX, 0});

  for (uint32_t left = batches.word(); left; left--) {
    Lanes counted{};
    for (size_t start : {size_t{0}, kLanes / 2})
      for (size_t lane = batches.word(); lane; lane--) toggle(counted, start + lane - 1);

    for (copies.start(batches); copies.cycle + 1 < first;) copies.step();
    for (size_t now_at = 0, next_at = 0; copies.cycle <= last && copies.runs();) {
      const uint32_t cycle = copies.cycle;
      Sum sums[kKinds];
      copies.step([&](uint32_t group, const Lanes* halfway, const Lanes* now) {
        if (points[now_at].cycle == cycle && points[now_at].group == group) {
          Lanes kinds[kKinds][kGroup];
          tell_apart(before[group], halfway, now, kinds);
          for (size_t kind = 0; kind < kKinds; kind++) {
            counts[now_at].add(kind, kinds[kind], counted);
            sums[kind].add(kinds[kind]);
          }
          now_at++;
        }
        if (points[next_at].cycle == cycle + 1 && points[next_at].group == group)
          std::copy_n(now, kGroup, before[group]), next_at++;
      });
      for (size_t kind = 0; kind < kKinds && cycle >= first; kind++)
        moments[kKinds * (cycle - first) + kind].add(sums[kind], counted);
    }
    while (copies.runs()) copies.step();
  }
  save(moments, file), save(counts, file);
}

}  // namespace

int main(int, char** argv) {
  static Copies copies{Reader{fopen(argv[2], "rb")}};
  Reader batches{fopen(argv[3], "rb")};
  if (!strcmp(argv[1], "survey")) survey(copies, batches, fopen(argv[4], "wb"));
  else count(copies, batches, Reader{fopen(argv[4], "rb")}, fopen(argv[5], "wb"));
}
