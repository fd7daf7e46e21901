// Counts, for each net and cycle, the copies of a netlist in which it is one, changes and glitches.
// benches.py writes and reads the files in the order used here.
//
//   simulator survey NETLIST BATCHES POINTS           writes POINTS, from one batch with paired masks
//   simulator count NETLIST BATCHES POINTS COUNTS     reads POINTS, and writes COUNTS
//
// It prints "wrong" if some copy's results are.
#include <cstring>

#include "lanes.h"
#include "copies.h"
#include "tallies.h"

namespace {

enum { kRight, kDue, kEnding };  // the host's outputs
enum { kValue, kChange, kGlitch, kKinds };
uint32_t cycle_limit, setups;  // the latter are the jobs before the traced one

// One kind of count, of one block in one cycle.
struct Point {
  uint32_t cycle;
  uint16_t block, kind;
};

bool runs(const Copies& copies) {
  if (copies.cycle < cycle_limit && !any(~copies.output(kRight))) return any(copies.output(kDue));
  puts("wrong");
  exit(EXIT_SUCCESS);
}

// Until the first copy's job ends.
template <typename Step>
void run_a_job(Copies& copies, Step step) {
  do step();
  while (runs(copies) && !has(copies.output(kEnding), 0));
}

void set_up(Copies& copies, Reader& batches) {
  copies.start(batches);
  for (uint32_t job = 0; job < setups; job++) run_a_job(copies, [&] { copies.step(); });
}

// These nets, or a copy in `spare` with zeros for those that are not watched.
const Lanes* watched(const Lanes* nets, uint32_t unwatched, Lanes* spare) {
  if (nets && !unwatched) return nets;
  for (size_t i = 0; i < kBlock; i++) spare[i] = !nets || unwatched >> i & 1 ? kLow : nets[i];
  return spare;
}

template <typename Item>
void save(const std::vector<Item>& items, FILE* file) {
  if (!file || fwrite(items.data(), sizeof(Item), items.size(), file) != items.size() || fflush(file)) {
    perror("error in writing a temporary file");
    exit(EXIT_FAILURE);
  }
}

// A block is worth counting when it moves, and the secret alone makes a difference to it.
struct Surveyor {
  const Copies& copies;
  uint32_t first;
  std::vector<Point> points{};

  bool wants(size_t) const { return copies.cycle == first; }

  void see(uint16_t block, const Lanes* values, const Lanes* changes, const Lanes* glitches) {
    const Lanes* const kinds[] = {values, changes, glitches};
    Lanes spare[kBlock];
    for (uint16_t kind = 0; kind < kKinds && kinds[kind]; kind++)
      if (classes_differ(watched(kinds[kind], copies.unwatched(block), spare))) points.push_back({copies.cycle, block, kind});
  }
};

// It prints a trace's first cycle, and the one after its last.
void survey(Copies& copies, Reader& batches, FILE* file) {
  set_up(copies, batches);
  Surveyor surveyor{copies, copies.cycle + 1};
  run_a_job(copies, [&] { copies.step(surveyor); });
  printf("%u %u", surveyor.first, copies.cycle + 1);
  save(surveyor.points, file);
}

struct Counter {
  const Copies& copies;
  const Point* point;
  Counts* counts;
  Lanes counted;
  Sum sums[kKinds]{};

  bool wants(size_t block) const { return point->block == block && point->cycle == copies.cycle; }

  void see(size_t block, const Lanes* values, const Lanes* changes, const Lanes* glitches) {
    const Lanes* const kinds[] = {values, changes, glitches};
    for (Lanes spare[kBlock]; wants(block); point++, counts++) {
      const Lanes* nets = watched(kinds[point->kind], copies.unwatched(block), spare);
      __builtin_prefetch(counts + 16, 1, 0);
      counts->add(nets, counted);
      sums[point->kind].add(nets);
    }
  }
};

void count(Copies& copies, Reader& batches, Reader in, FILE* file) {
  std::vector<Point> points(in.word());
  in.fill(points);
  const uint32_t first = points.front().cycle, last = points.back().cycle;
  std::vector<Counts> counts(points.size());
  std::vector<Moments> moments(kKinds * (last - first + 1));
  points.push_back({});

  for (uint32_t left = batches.word(); left; left--) {
    set_up(copies, batches);
    Counter counter{copies, points.data(), counts.data(), kLow};
    const size_t traces[] = {batches.word(), batches.word()};
    for (size_t lane = 0; lane < kLanes; lane++)
      if (lane % (kLanes / 2) < traces[lane / (kLanes / 2)]) toggle(counter.counted, lane);

    run_a_job(copies, [&] {
      if (copies.cycle + 1 < first || copies.cycle >= last) return copies.step();
      copies.step(counter);
      for (size_t kind = 0; kind < kKinds; kind++) moments[kKinds * (copies.cycle - first) + kind].take(counter.sums[kind], traces);
    });
    while (runs(copies)) copies.step();
  }
  save(moments, file), save(counts, file);
}

}  // namespace

int main(int, char** argv) {
  Reader netlist{fopen(argv[2], "rb")}, batches{fopen(argv[3], "rb")};
  cycle_limit = netlist.word(), setups = netlist.word();
  Copies copies{netlist};
  if (!strcmp(argv[1], "survey")) survey(copies, batches, fopen(argv[4], "wb"));
  else count(copies, batches, Reader{fopen(argv[4], "rb")}, fopen(argv[5], "wb"));
}
