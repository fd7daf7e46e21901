// Counts the bits that change in a waveform, as Verilator writes it, and keeps none of it.
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "verilated_vcd_c.h"

class ToggleCounter : public VerilatedVcdFile {
 public:
  uint64_t toggles = 0;

  bool open(const std::string&) override { return true; }
  void close() override {}

  ssize_t write(const char* text, ssize_t size) override {
    pending_.append(text, size);
    size_t start = 0;
    for (size_t end; (end = pending_.find('\n', start)) != std::string::npos; start = end + 1)
      count(std::string_view{pending_}.substr(start, end - start));
    pending_.erase(0, start);
    return size;
  }

 private:
  // A change is `1CODE` for a single bit, and `b1010 CODE` for a vector.
  void count(std::string_view line) {
    const bool vector = !line.empty() && line[0] == 'b';
    if (!vector && (line.empty() || (line[0] != '0' && line[0] != '1'))) return;
    const size_t space = line.find(' ');
    const std::string_view bits = vector ? line.substr(1, space - 1) : line.substr(0, 1);
    std::string& before = values_[std::string{line.substr(vector ? space + 1 : 1)}];
    for (size_t i = 0; i < before.size(); i++) toggles += before[i] != bits[i];
    before = bits;
  }

  std::string pending_;
  std::unordered_map<std::string, std::string> values_;
};
