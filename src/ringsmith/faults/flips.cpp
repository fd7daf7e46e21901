// Flips a flip-flop in each copy of a netlist. benches.py writes the files in the order read here.
//
//   simulator RAMS FLIPS
//
// It prints a letter for the outcome of each flip. With no flips, it prints the outcome and the cycles.
#include <string>

#include "lanes.h"

namespace {

constexpr unsigned kStillCycles = 4;  // with no change, after which a copy is at rest for good
constexpr unsigned kLookEvery = 64;   // cycles, for such copies

// Copies disagree on addresses, so it holds numbers. One that is never written is held once for all.
// Two more words follow the last: a zero for reads beyond it, and one for the writes that do not count.
class Ram {
 public:
  explicit Ram(Reader& in) : copies_{in.word() ? uint32_t{kLanes} : 1}, depth_{in.word()} {
    for (uint32_t i = 0; i < depth_ + 2; i++) words_.insert(words_.end(), copies_, i < depth_ ? in.word() : 0);
  }

  __attribute__((noinline)) void read(Square&& square, Lanes* data, size_t width) const {
    const uint32_t *const words = words_.data(), depth = depth_, copies = copies_;
    square.transpose();
    for (uint32_t i = 0; i < kLanes; i++)
      square.numbers[i] = words[std::min(square.numbers[i], depth) * copies + (i & (copies - 1))];
    square.transpose();
    std::copy_n(square.nets, width, data);
  }

  __attribute__((noinline)) void write(const Lanes& enable, Square&& address, Square&& data) {
    uint32_t *const words = words_.data(), depth = depth_;
    address.nets[31] = ~enable;
    address.transpose(), data.transpose();
    for (uint32_t i = 0; i < kLanes; i++) {
      const uint32_t at = address.numbers[i];
      words[(at < depth ? at : depth + 1) * kLanes + i] = data.numbers[i];
    }
  }

 private:
  uint32_t copies_, depth_;
  std::vector<uint32_t> words_;
};

#include "gates.h"  // as compiling.py describes it

struct Flip {
  uint32_t cycle, flip_flop;
  explicit Flip(Reader& in) : cycle{in.word()}, flip_flop{in.word()} {}
};

class Copies {
 public:
  uint32_t cycle = 0;
  Lanes running = ~kLow;

  explicit Copies(std::vector<Ram> rams) : rams_{std::move(rams)} {
    nets_[kReset] = running;
    clock(state_[1], state_[0], nets_, rams_.data());
    nets_[kReset] = kLow;
  }

  void flip(size_t lane, uint32_t flip_flop) { toggle(state_[cycle % 2][flip_flop], lane); }

  char outcome(size_t lane) const {
    if (has(accepted_, lane)) return 'a';
    if (has(ended_, lane)) return has(alarmed_, lane) ? '!' : 'r';
    return has(running, lane) ? '?' : 'h';
  }

  // A copy that waits for its flip is not given up, however still it is.
  void step(const Lanes& waiting) {
    clock(state_[cycle % 2], state_[1 - cycle % 2], nets_, rams_.data());
    accepted_ |= running & nets_[kAccepting];
    alarmed_ |= running & nets_[kAlarming];
    ended_ |= running & nets_[kEnding];
    running &= ~(accepted_ | ended_);

    if (cycle++ % kLookEvery >= kStillCycles) return;
    stirred_ |= waiting;
    for (size_t i = 0; i < kFlipFlops; i++) stirred_ |= state_[0][i] ^ state_[1][i];
    if (cycle % kLookEvery == kStillCycles) running &= stirred_, stirred_ = kLow;
  }

 private:
  Lanes state_[2][kFlipFlops]{}, nets_[kNets]{};
  Lanes accepted_{}, alarmed_{}, ended_{}, stirred_{};
  std::vector<Ram> rams_;
};

// From a state with no flip, which is at the first one's cycle.
std::string outcomes(Copies& copies, const Flip* flips, size_t count, uint32_t cycle_limit) {
  Lanes waiting{};
  for (size_t lane = 0; lane < count; lane++) toggle(waiting, lane);
  copies.running &= waiting;
  for (size_t lane = 0; any(copies.running) && copies.cycle < cycle_limit; copies.step(waiting))
    for (; lane < count && flips[lane].cycle == copies.cycle; lane++) {
      copies.flip(lane, flips[lane].flip_flop);
      toggle(waiting, lane);
    }
  std::string letters;
  for (size_t lane = 0; lane < count; lane++) letters += copies.outcome(lane);
  return letters;
}

}  // namespace

int main(int, char** argv) {
  Reader order{fopen(argv[2], "rb")};
  const uint32_t cycle_limit = order.word();
  const std::vector<Flip> flips = order.list<Flip>();  // by cycle

  static Copies undisturbed{Reader{fopen(argv[1], "rb")}.list<Ram>()}, disturbed = undisturbed;
  for (size_t done = 0; done < flips.size(); done += kLanes) {
    while (undisturbed.cycle < flips[done].cycle) undisturbed.step(~kLow);
    const size_t count = std::min(kLanes, flips.size() - done);
    fputs(outcomes(disturbed = undisturbed, &flips[done], count, cycle_limit).c_str(), stdout);
  }
  if (!flips.empty()) return 0;
  while (any(undisturbed.running) && undisturbed.cycle < cycle_limit) undisturbed.step(kLow);
  printf("%c %u", undisturbed.outcome(0), undisturbed.cycle);
}
