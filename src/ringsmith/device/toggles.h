// Counts the bits that change in a waveform, as Verilator writes it, and keeps none of it.
// One net has many names in a hierarchy, so bits that always change together count once.
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "verilated_vcd_c.h"

class ToggleCounter : public VerilatedVcdFile {
 public:
  bool open(const std::string&) override { return true; }
  void close() override {}

  ssize_t write(const char* text, ssize_t size) override {
    pending_.append(text, size);
    size_t start = 0;
    for (size_t end; (end = pending_.find('\n', start)) != std::string::npos; start = end + 1)
      if (end > start) read(std::string_view{pending_}.substr(start, end - start));
    pending_.erase(0, start);
    return size;
  }

  // The toggles since the last call.
  uint64_t take() {
    std::unordered_map<uint64_t, uint64_t> nets;
    for (auto& [code, bits] : signals_)
      for (Bit& bit : bits) {
        nets[bit.history] = bit.toggles;
        bit = {bit.value};
      }
    uint64_t total = 0;
    for (auto [history, toggles] : nets) total += toggles;
    return total;
  }

 private:
  struct Bit {
    char value;
    uint64_t toggles = 0, history = 0;  // the sum of the hashes of the times
  };

  // A line is `#TIME`, `1CODE` for a single bit, `b1010 CODE` for a vector, or a declaration.
  void read(std::string_view line) {
    const size_t space = line.find(' ');
    if (line[0] == '#') now_ = std::hash<std::string_view>{}(line);
    if (line[0] == 'b') change(line.substr(space + 1), line.substr(1, space - 1));
    if (line[0] == '0' || line[0] == '1') change(line.substr(1), line.substr(0, 1));
  }

  void change(std::string_view code, std::string_view value) {
    std::vector<Bit>& bits = signals_[std::string{code}];
    bits.resize(value.size());
    for (size_t i = 0; i < bits.size(); i++)
      if (bits[i].value != value[i])
        bits[i] = {value[i], bits[i].toggles + 1, bits[i].history + now_};
  }

  std::string pending_;
  std::unordered_map<std::string, std::vector<Bit>> signals_;
  uint64_t now_ = 0;
};
