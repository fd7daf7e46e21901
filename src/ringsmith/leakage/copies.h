// The copies of a netlist, run from the tables of blocks.py. Each net has a slot, which is updated in place.
//
// In one cycle of kGlitchEvery the gates settle twice: first while a random half of the flip-flops still
// have their old values, which is the same half in every batch. A net glitches if it changes both times.
constexpr size_t kBlock = 16, kResetSlot = 2;
constexpr uint32_t kGlitchEvery = 7;  // which no loop of a core is likely to keep step with

struct Net {
  Lanes lanes;
};

struct Word {
  uint32_t value;
  explicit Word(Reader& in) : value{in.word()} {}
  operator uint32_t() const { return value; }
};
using Words = std::vector<Word>;

// Copies nearly always agree on an address, so this holds nets, and serves one address at a time.
class Ram {
 public:
  explicit Ram(Reader& in) : width_{in.word()}, of_host_{in.word() != 0}, first_{in.list<Word>()} {
    bits_.resize(first_.size() * width_);
  }

  void fill(Reader& batch) {
    if (of_host_) return batch.fill(bits_);
    for (size_t i = 0; i < bits_.size(); i++) bits_[i].lanes = kLow - (first_[i / width_] >> i % width_ & 1);
  }

  void read(const Net* nets, const Words& address, size_t first_bit, Lanes* data) {
    std::fill_n(data, kBlock, kLow);
    for (Lanes left = ~kLow, these; any(left); left &= ~these)
      if (const Net* word = next(nets, address, left, these))
        for (size_t i = 0; i < std::min(kBlock, width_ - first_bit); i++) data[i] |= word[first_bit + i].lanes & these;
  }

  void write(const Net* nets, uint32_t enable, const Words& address, const Words& data) {
    for (Lanes left = nets[enable].lanes, these; any(left); left &= ~these)
      if (Net* word = next(nets, address, left, these))
        for (size_t i = 0; i < width_; i++) word[i].lanes ^= (word[i].lanes ^ nets[data[i]].lanes) & these;
  }

 private:
  // The word that the first of the copies `left` wants, if it exists, and all that want it too.
  Net* next(const Net* nets, const Words& address, const Lanes& left, Lanes& these) {
    size_t word = 0, at = 0;
    while (!left[word]) word++;
    const size_t lane = 32 * word + __builtin_ctz(left[word]);
    these = left;
    for (size_t i = 0; i < address.size(); i++) {
      const uint32_t bit = has(nets[address[i]].lanes, lane);
      at |= size_t{bit} << i, these &= nets[address[i]].lanes ^ (kLow + (bit - 1));
    }
    return at < first_.size() ? &bits_[at * width_] : nullptr;
  }

  size_t width_;
  bool of_host_;
  Words first_;
  std::vector<Net> bits_;
};

struct Dependent {
  uint16_t block, nets;  // a bit for each net that it reads
  explicit Dependent(Reader& in) : block(in.word()), nets(in.word()) {}
};

struct Block {
  enum { kFlipFlops, kGates, kFirstRam };
  uint32_t kind, first_bit, unwatched;
  Words inputs, tables;
  std::vector<Dependent> readers;

  explicit Block(Reader& in)
      : kind{in.word()}, first_bit{in.word()}, unwatched{in.word()}, inputs{in.list<Word>()},
        tables{in.list<Word>()}, readers{in.list<Dependent>()} {}
};

struct Write {
  uint32_t ram, enable;
  Words address, data;

  explicit Write(Reader& in) : ram{in.word()}, enable{in.word()}, address{in.list<Word>()}, data{in.list<Word>()} {}
};

class Copies {
 public:
  uint32_t cycle;

  explicit Copies(Reader& in)
      : first_gates_{in.word()}, outputs_{in.list<Word>()}, blocks_{in.list<Block>()}, writes_{in.list<Write>()},
        rams_{in.list<Ram>()}, nets_(kBlock * blocks_.size()), earlier_(nets_.size()), stirred_(blocks_.size()),
        moved_(blocks_.size()) {
    for (const Block& block : blocks_)
      for (size_t i = 0; i < kBlock; i++) {
        for (size_t pin = 3 * i; pin < 3 * i + 3; pin++)
          offsets_.push_back(pin < block.inputs.size() ? sizeof(Net) * block.inputs[pin] : 0);
        offsets_.push_back(i < block.tables.size() ? 8 * block.tables[i] : 0);
      }
    for (size_t table = 0; table < 256; table++)
      for (size_t term = 0; term < 8; term++)
        for (size_t row = 0; row < 8; row++)
          if ((row & term) == row) terms_[8 * table + term] ^= -(table >> row & 1);
  }

  const Lanes& output(size_t number) const { return nets_[outputs_[number]].lanes; }
  uint32_t unwatched(size_t block) const { return blocks_[block].unwatched; }

  // It ends with the first cycle after the reset.
  void start(Reader& batch) {
    for (Ram& ram : rams_) ram.fill(batch);
    std::fill(nets_.begin(), nets_.end(), Net{kLow});
    std::fill(stirred_.begin(), stirred_.end(), 1);
    nets_[1].lanes = nets_[kResetSlot].lanes = ~kLow;
    settle(Blind{}, false);
    clock(Blind{}, false);
    nets_[kResetSlot].lanes = kLow;
    std::fill(stirred_.begin(), stirred_.end(), 1);
    settle(Blind{}, false);
    cycle = 0;
  }

  void step() {
    cycle++;
    clock(Blind{}, false);
    settle(Blind{}, false);
  }

  // `watcher.see` gets the values, changes and any glitches of each block that moves, or that it `wants`.
  template <typename Watcher>
  void step(Watcher& watcher) {
    const bool glitches = ++cycle % kGlitchEvery == 0;
    clock(watcher, glitches);
    if (glitches) {
      toggle_the_late();
      for (size_t block = first_gates_; block < blocks_.size(); block++)
        if ((moved_[block] = is_due(block))) work_out(block, &earlier_[kBlock * block].lanes);
      toggle_the_late();
    }
    settle(watcher, glitches);
  }

 private:
  struct Blind {
    bool wants(size_t) { return false; }
    void see(size_t, const Lanes*, const Lanes*, const Lanes*) {}
  };

  bool is_due(size_t block) const { return stirred_[block] || blocks_[block].kind >= Block::kFirstRam; }

  template <typename Watcher>
  void clock(Watcher&& watcher, bool remembers) {
    for (const Write& port : writes_) rams_[port.ram].write(nets_.data(), port.enable, port.address, port.data);
    for (size_t block = 1; block < first_gates_; block++) {
      Lanes here[kBlock], *const changes = remembers ? &earlier_[kBlock * block].lanes : here;
      moved_[block] = stirred_[block] || watcher.wants(block) ? work_out(block, changes) : 0;
      if (moved_[block] || watcher.wants(block)) watcher.see(block, &nets_[kBlock * block].lanes, changes, nullptr);
    }
  }

  template <typename Watcher>
  void settle(Watcher&& watcher, bool again) {
    for (size_t block = first_gates_; block < blocks_.size(); block++) {
      const bool twice = again && moved_[block];
      if (!is_due(block) && !twice && !watcher.wants(block)) continue;
      Lanes changes[kBlock], glitches[kBlock];
      if (!work_out(block, changes) && !twice && !watcher.wants(block)) continue;
      for (size_t i = 0; twice && i < kBlock; i++) {
        const Lanes& first = earlier_[kBlock * block + i].lanes;
        glitches[i] = changes[i] & first, changes[i] ^= first;
      }
      watcher.see(block, &nets_[kBlock * block].lanes, changes, twice ? glitches : nullptr);
    }
  }

  void toggle_the_late() {
    for (size_t block = 1; block < first_gates_; block++) {
      if (!moved_[block]) continue;
      uint64_t late = (uint64_t{cycle} << 32 | block) * 0x9e3779b97f4a7c15u;
      late = (late ^ late >> 32) * 0xbf58476d1ce4e5b9u >> 48;
      late &= ~blocks_[block].unwatched;  // a torn address in the host would put some other beat, even a key's, on a port
      for (; late; late &= late - 1) {
        const size_t slot = kBlock * block + __builtin_ctzll(late);
        nets_[slot].lanes ^= earlier_[slot].lanes;
      }
      stir(blocks_[block], moved_[block]);
    }
  }

  void stir(const Block& block, uint16_t changed) {
    uint16_t* const stirred = stirred_.data();
    for (const Dependent& reader : block.readers) stirred[reader.block] |= reader.nets & changed;
  }

  // It gives a bit for each net that has changed.
  uint16_t work_out(size_t number, Lanes* __restrict changes) {
    const Block& block = blocks_[number];
    Net* const own = &nets_[kBlock * number];
    const char* const all = reinterpret_cast<const char*>(nets_.data());
    const uint32_t* offsets = &offsets_[4 * kBlock * number];
    uint16_t changed = 0;
    const auto input = [&](size_t i, size_t pin) { return reinterpret_cast<const Part*>(all + offsets[4 * i + pin]); };
    const auto set = [&](size_t i, auto value_of) __attribute__((always_inline)) {
      Part all_changes{};
#pragma GCC unroll 4
      for (size_t part = 0; part < kParts; part++) {
        const Part old = parts(own[i].lanes)[part], value = value_of(part, old);
        parts(own[i].lanes)[part] = value;
        all_changes |= parts(changes[i])[part] = old ^ value;
      }
      changed |= any_of(all_changes) << i;
    };

    if (block.kind == Block::kFlipFlops) {
#pragma GCC unroll 4
      for (size_t i = 0; i < kBlock; i++) {
        const Part *const enable = input(i, 0), *const data = input(i, 1), *const clear = input(i, 2);
        set(i, [&](size_t part, Part old) { return (old ^ (enable[part] & (old ^ data[part]))) & ~clear[part]; });
      }
    } else if (block.kind == Block::kGates) {
#pragma GCC unroll 4
      for (size_t i = 0; i < kBlock; i++) {
        const Part *const a = input(i, 0), *const b = input(i, 1), *const c = input(i, 2);
        Part terms[8];
#pragma GCC unroll 8
        for (size_t term = 0; term < 8; term++) terms[term] = Part{} + terms_[offsets[4 * i + 3] + term];
        set(i, [&](size_t part, Part) __attribute__((always_inline)) {
          const auto of_a = [&](size_t at) { return terms[at] ^ (a[part] & terms[at + 1]); };
          const auto of_a_and_b = [&](size_t at) { return of_a(at) ^ (b[part] & of_a(at + 2)); };
          return of_a_and_b(0) ^ (c[part] & of_a_and_b(4));
        });
      }
    } else {
      Lanes data[kBlock];
      rams_[block.kind - Block::kFirstRam].read(nets_.data(), block.inputs, block.first_bit, data);
      for (size_t i = 0; i < kBlock; i++) set(i, [&](size_t part, Part) { return parts(data[i])[part]; });
    }

    stirred_[number] = 0;
    if (changed) stir(block, changed);
    return changed;
  }

  size_t first_gates_;
  Words outputs_;
  std::vector<Block> blocks_;
  std::vector<Write> writes_;
  std::vector<Ram> rams_;
  std::vector<Net> nets_, earlier_;  // the latter has the changes of a cycle's first part
  std::vector<uint16_t> stirred_, moved_;
  std::vector<uint32_t> offsets_;  // of each net's three inputs, in bytes, and then of its table
  uint32_t terms_[8 * 256]{};      // of each table's algebraic normal form, as all zeros or all ones
};
