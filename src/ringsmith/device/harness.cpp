// The one simulator harness: it drives any core's valid/ready streams, and checks their rules.
// streams.h lists the streams. Requests come on standard input and replies go to standard output,
// as 64-bit words and counted runs of bytes; simulator.py is the other end.
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

#include "Vdut.h"
#include "verilated.h"
#include "verilated_save.h"
#if VM_TRACE_FST
#include "verilated_fst_c.h"
#elif VM_TRACE
#include "toggles.h"
#endif

namespace {

using Bytes = std::vector<uint8_t>;
enum Request : uint64_t { kExchange, kReset, kSnapshot, kStrap };
enum Outcome : uint64_t { kDone, kHung, kRetracted, kRunaway };
constexpr uint64_t kMostSurplus = 1 << 24;  // bytes of output, beyond which it has no end
constexpr bool kCountsToggles = VM_TRACE && !VM_TRACE_FST;
FILE* const replies = fdopen(dup(STDOUT_FILENO), "w");  // main keeps the RTL's $display out of it

void read_exactly(void* to, size_t size) {
  if (size && fread(to, size, 1, stdin) != 1) exit(EXIT_FAILURE);
}

uint64_t read_word() {
  uint64_t word;
  read_exactly(&word, sizeof word);
  return word;
}

void write_word(uint64_t word) { fwrite(&word, sizeof word, 1, replies); }

void write_bytes(const Bytes& bytes) {
  write_word(bytes.size());
  fwrite(bytes.data(), 1, bytes.size(), replies);
}

// xorshift64, for stalls and for the junk on idle data wires.
struct Noise {
  uint64_t state;
  uint64_t next() {
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
  }
  bool stalls(uint64_t percent) { return percent && next() % 100 < percent; }
};

struct Signal {
  void* value;
  int width;
};

// A stream's handshake, and every byte of the signals that it carries.
struct Stream {
  struct Lane {
    uint8_t* byte;
    uint8_t mask;
  };
  uint8_t &valid, &ready;
  std::vector<Lane> lanes;
  Bytes beats;

  Stream(uint8_t& valid, uint8_t& ready, std::vector<Signal> signals) : valid{valid}, ready{ready} {
    for (auto [value, width] : signals)
      for (int bit = 0; bit < width; bit += 8) {
        const uint8_t mask = width - bit < 8 ? (1 << (width - bit)) - 1 : 0xff;
        lanes.push_back({static_cast<uint8_t*>(value) + bit / 8, mask});
      }
  }
};

struct Source : Stream {
  using Stream::Stream;
  size_t sent = 0;  // bytes
  bool offering = false;

  bool finished() const { return sent == beats.size(); }

  void drive(bool may_offer, Noise& noise) {
    valid = offering |= may_offer && !finished();
    if (kCountsToggles && !offering) return;  // junk would toggle
    for (size_t i = 0; i < lanes.size(); i++)
      *lanes[i].byte = (offering ? beats[sent + i] : noise.next()) & lanes[i].mask;
  }

  bool moves() {
    if (!offering || !ready) return false;
    sent += lanes.size();
    offering = false;
    return true;
  }
};

struct Sink : Stream {
  using Stream::Stream;
  Bytes shown = Bytes(lanes.size());  // in the last cycle
  bool waiting = false;               // a beat was on offer in the last cycle and not taken

  bool changes() {
    bool changed = false;
    for (size_t i = 0; i < lanes.size(); i++) {
      changed |= shown[i] != *lanes[i].byte;
      shown[i] = *lanes[i].byte;
    }
    return changed;
  }

  bool moves() {
    waiting = valid && !ready;
    if (valid && ready) beats.insert(beats.end(), shown.begin(), shown.end());
    return valid && ready;
  }
};

#include "streams.h"  // sources_of, sinks_of, flags_of and strap

class Bench {
 public:
  explicit Bench(const char* wave_path) {
    context_.randReset(2);
    context_.randSeed(1);
    context_.traceEverOn(VM_TRACE);
    context_.threads(1);
    dut_ = std::make_unique<Vdut>(&context_);
#if VM_TRACE
    dut_->trace(&waves_, 99);
    waves_.open(wave_path);
#endif
    for (uint64_t place = 0; strap(*dut_, place, 0);) place++;
    reset();
  }

  void set_strap() {
    const uint64_t place = read_word();
    strap(*dut_, place, read_word());
  }

  void reset() {
    for (Source& source : sources_of(*dut_)) source.valid = 0;
    for (Sink& sink : sinks_of(*dut_)) sink.ready = 0;
    dut_->rst_i = 1;
    edge(0);
    edge(1);
    dut_->rst_i = 0;
  }

  void snapshot(const char* path) {
    VerilatedSave file;
    file.open(path);
    file << *dut_;
  }

  // Offers each source's beats, and runs until the last sink has had its number of bytes. If that
  // is none, it runs until every beat has been taken.
  void exchange() {
    const uint64_t source_stall = read_word(), sink_stall = read_word(), in_turn = read_word();
    const uint64_t cycle_limit = read_word(), counting = read_word(), wanted = read_word();
    const uint64_t patience = read_word();  // cycles without a beat
    std::vector<Source> sources = sources_of(*dut_);
    std::vector<Sink> sinks = sinks_of(*dut_);
    for (Source& source : sources) {
      source.beats.resize(read_word());
      read_exactly(source.beats.data(), source.beats.size());
    }

    // The junk is the same however long earlier exchanges took, so snapshots can be compared.
    Noise noise{0x9e3779b97f4a7c15 * ++exchanges_};
    Outcome outcome = kDone;
    uint64_t elapsed = 0, cycles = 0, idle = 0, silent_changes = 0, result_cycles = 0;
    if (counting) take_toggles();
    for (; outcome == kDone && elapsed < cycle_limit; elapsed++) {
      bool all_sent = true, moved = false;
      for (const Source& source : sources) all_sent &= source.finished();
      if (wanted ? sinks.back().beats.size() >= wanted : all_sent) break;

      bool its_turn = true;
      for (Source& source : sources) {
        source.drive(its_turn && !noise.stalls(source_stall), noise);
        its_turn &= !in_turn || source.finished();
      }
      for (Sink& sink : sinks) sink.ready = (!in_turn || sink.waiting) && !noise.stalls(sink_stall);
      edge(0);
      if (counting) sample();

      const size_t results = sinks[0].beats.size();
      for (Source& source : sources) moved |= source.moves();
      for (Sink& sink : sinks) {
        const bool changed = sink.changes() && elapsed;
        if (sink.waiting && (!sink.valid || changed)) outcome = kRetracted;
        if (sink.beats.size() > kMostSurplus + wanted) outcome = kRunaway;
        silent_changes += &sink == &sinks[0] && changed && !sink.valid;
        moved |= sink.moves();
      }
      edge(1);

      cycles += cycles || moved;
      if (sinks[0].beats.size() != results) result_cycles = cycles;
      idle = moved ? 0 : idle + 1;
      if (idle > patience) outcome = kHung;
    }

    uint64_t unread = 0;
    for (const Source& source : sources)
      unread += (source.beats.size() - source.sent) / source.lanes.size();
    const uint64_t toggled = counting ? take_toggles() : 0;
    for (uint64_t word :
         {uint64_t{outcome}, cycles, elapsed, unread, silent_changes, toggled, result_cycles})
      write_word(word);
    write_word(flags_of(*dut_));
    for (Sink& sink : sinks) {
      sink.changes();
      write_bytes(sink.beats);
      write_bytes(sink.shown);
    }
  }

 private:
  void edge(bool clock) {
    dut_->clk_i = clock;
    dut_->eval();
    if (!kCountsToggles) sample();
  }

  void sample() {
#if VM_TRACE
    waves_.dump(context_.time());
    context_.timeInc(5000);  // picoseconds: 100 MHz in the viewer
#endif
  }

  // Those since the last call. Every sample has the clock low, which keeps it out of the count.
  uint64_t take_toggles() {
#if VM_TRACE && !VM_TRACE_FST
    edge(0);
    sample();
    waves_.flush();
    return counter_.take();
#endif
    return 0;
  }

  VerilatedContext context_;
  std::unique_ptr<Vdut> dut_;
  uint64_t exchanges_ = 0;
#if VM_TRACE_FST
  VerilatedFstC waves_;
#elif VM_TRACE
  ToggleCounter counter_;
  VerilatedVcdC waves_{&counter_};
#endif
};

}  // namespace

// Arguments: the file for snapshots, and the file for the waveform.
int main(int, char** argv) {
  umask(S_IRWXG | S_IRWXO);  // both files hold the core's secrets
  signal(SIGINT, SIG_IGN);   // Ctrl-C is for the caller, which may go on with the key held here
  dup2(STDERR_FILENO, STDOUT_FILENO);
  Bench bench{argv[2]};
  for (uint64_t request; fread(&request, sizeof request, 1, stdin) == 1; fflush(replies)) {
    if (request == kExchange) bench.exchange();
    if (request == kReset) bench.reset();
    if (request == kStrap) bench.set_strap();
    if (request == kSnapshot) {
      bench.snapshot(argv[1]);
      write_word(kDone);
    }
  }
}
