// SPDX-License-Identifier: Apache-2.0
// A bus master, a memory and an entropy source around the Verilated peripheral.
#include "ringsmith_sim.h"

#include <algorithm>
#include <cstring>
#include <random>
#include <vector>

#include "Vdut.h"
#include "ringsmith_sim_ports.h"

#if RINGSMITH_SIM_WISHBONE
#define CLOCK clk_i
#define IRQ irq_o
#define RANDOM(name, suffix) random_##name##suffix
#else
#define CLOCK aclk
#define IRQ irq
#define RANDOM(name, suffix) s_axis_random_t##name
#endif

namespace {

constexpr uint32_t LONGEST_SLEEP = 100000;

class Entropy {
 public:
  void fix(const uint8_t *bytes, size_t count) {
    fixed_.assign(bytes, bytes + count);
    at_ = 0;
  }

  void fill(void *start, size_t count) {
    uint8_t *const bytes = static_cast<uint8_t *>(start);
    for (size_t i = 0; i < count; i++)
      bytes[i] = fixed_.empty() ? static_cast<uint8_t>(system_()) : fixed_[at_++ % fixed_.size()];
  }

 private:
  std::random_device system_{"/dev/urandom"};
  std::vector<uint8_t> fixed_;
  size_t at_ = 0;
};

// Pointers have 64 bits and the bus 32. So each buffer gets one of fifteen windows of 256 MiB, and
// keeps it for as long as a register names it.
class Windows {
 public:
  uint32_t address_of(const void *start) {
    if (!start) return 0;
    do next_ = next_ % 15 + 1;
    while (std::count(std::begin(named_), std::end(named_), next_));
    const uintptr_t place = reinterpret_cast<uintptr_t>(start);
    bases_[next_] = place & ~PAGE;
    return next_ << BITS | static_cast<uint32_t>(place & PAGE);
  }

  void note_write(uint32_t offset, uint32_t value) {
    for (uint32_t slot = 0; slot < 6; slot++)
      if (offset == (slot < 4 ? RINGSMITH_ADDRESS(slot) : RINGSMITH_MORE_ADDRESS(slot - 4)))
        named_[slot] = value >> BITS;
  }

  uint32_t *word_at(uint32_t address) const {
    const uintptr_t base = bases_[address >> BITS];
    return base ? reinterpret_cast<uint32_t *>(base + address % (1u << BITS)) : nullptr;
  }

 private:
  static constexpr uint32_t BITS = 28;
  static constexpr uintptr_t PAGE = 0xfff;
  uintptr_t bases_[16] = {};
  uint32_t named_[6] = {}, next_ = 0;
};

// The DMA reads an operand's last word whole, as it does in a chip.
[[maybe_unused]] __attribute__((no_sanitize("address"))) uint32_t whole(const uint32_t *word) {
  return *word;
}

VerilatedContext *with_arbitrary_state(VerilatedContext *context) {
  context->threads(1);
  context->randReset(2);
  context->randSeed(1);
  return context;
}

}  // namespace

struct ringsmith_sim {
  VerilatedContext context;
  Vdut dut{with_arbitrary_state(&context)};
  Entropy entropy;
  Windows windows;
  ringsmith_sim_state state = {};
  ringsmith_sim_memory *memory = nullptr;
  void (*handler)(void *) = nullptr;
  void *handler_context = nullptr;
  bool handling = false, handled = false, resetting = false, needs_entropy = true;
  bool writing = false, write_failed = false;
  uint8_t samples = 0;  // of noise
  uint32_t read_at = 0, reads_left = 0, write_at = 0;

  uint32_t *word_at(uint32_t address, bool written) {
    state.dma_words++;
    return memory ? memory(address, written) : windows.word_at(address);
  }

  // It takes one burst at a time in each direction. Returns whether a write's answer is due.
  bool serve_the_dma() {
    bool answers = false;
#if RINGSMITH_SIM_DMA
    if (reads_left) read_at += 4, reads_left--;
    else if (dut.m_axi_arvalid) read_at = dut.m_axi_araddr, reads_left = dut.m_axi_arlen + 1u;
    if (writing && dut.m_axi_wvalid) {
      uint8_t *const bytes = reinterpret_cast<uint8_t *>(word_at(write_at, true));
      write_failed |= !bytes;
      for (int i = 0; bytes && i < 4; i++)
        if (dut.m_axi_wstrb >> i & 1) bytes[i] = static_cast<uint8_t>(dut.m_axi_wdata >> 8 * i);
      write_at += 4, answers = dut.m_axi_wlast, writing = !answers;
    } else if (!writing && dut.m_axi_awvalid) {
      write_at = dut.m_axi_awaddr, writing = true, write_failed = false;
    }
    if (resetting) reads_left = writing = answers = false;
#endif
    return answers;
  }

  void offer_the_inputs() {
#if RINGSMITH_SIM_DMA
    const uint32_t *const word = reads_left ? word_at(read_at, false) : nullptr;
    dut.m_axi_arready = !reads_left;
    dut.m_axi_rvalid = reads_left != 0;
    dut.m_axi_rlast = reads_left == 1;
    dut.m_axi_rdata = word ? whole(word) : 0;
    dut.m_axi_rresp = word ? 0 : 3;
    dut.m_axi_bresp = write_failed ? 3 : 0;
    dut.m_axi_awready = !writing;
    dut.m_axi_wready = writing;
#endif
#if RINGSMITH_SIM_RANDOM_BYTES
    dut.RANDOM(valid, _i) = true;
    if (needs_entropy) {
      std::memset(&dut.RANDOM(data, _i), 0, sizeof dut.RANDOM(data, _i));
      entropy.fill(&dut.RANDOM(data, _i), RINGSMITH_SIM_RANDOM_BYTES);
    }
#endif
#if RINGSMITH_SIM_NOISE
    if (state.cycles % 8 == 0) entropy.fill(&samples, 1);
    dut.noise_valid_i = true;
    dut.noise_data_i = samples >> state.cycles % 8 & 1;
#endif
  }

  void tick() {
    offer_the_inputs();
    dut.CLOCK = 0;
    dut.eval();
    [[maybe_unused]] const bool answers = serve_the_dma();
#if RINGSMITH_SIM_RANDOM_BYTES
    needs_entropy = dut.RANDOM(ready, _o);
#endif
    dut.CLOCK = 1;
    dut.eval();
#if RINGSMITH_SIM_DMA
    dut.m_axi_bvalid = answers;
#endif
#if RINGSMITH_SIM_NOISE
    state.alarm = dut.alarm_o;
#endif
    state.interrupts += dut.IRQ && !state.irq;
    state.irq = dut.IRQ;
    state.cycles++;
  }

  void take_the_interrupt() {
    if (!state.irq || !handler || handling) return;
    handling = handled = true;
    handler(handler_context);
    handling = false;
  }

#if RINGSMITH_SIM_WISHBONE
  void drive_reset() {
    dut.rst_i = resetting;
    dut.wb_cyc_i = dut.wb_stb_i = false;
    dut.wb_sel_i = 15;
  }

  uint32_t access(bool writes, uint32_t offset, uint32_t value) {
    dut.wb_we_i = writes, dut.wb_adr_i = offset / 4 % 1024, dut.wb_dat_i = value;
    dut.wb_cyc_i = dut.wb_stb_i = true;
    do tick();
    while (!dut.wb_ack_o && !dut.wb_err_o);
    state.refused_accesses += dut.wb_err_o;
    value = dut.wb_dat_o;
    tick();
    dut.wb_cyc_i = dut.wb_stb_i = false;
    return value;
  }
#else
  void drive_reset() {
    dut.aresetn = !resetting;
    dut.s_axi_awvalid = dut.s_axi_wvalid = dut.s_axi_arvalid = false;
    dut.s_axi_bready = dut.s_axi_rready = true;
    dut.s_axi_wstrb = 15;
  }

  uint32_t access(bool writes, uint32_t offset, uint32_t value) {
    dut.s_axi_awaddr = dut.s_axi_araddr = offset % 4096, dut.s_axi_wdata = value;
    dut.s_axi_awvalid = dut.s_axi_wvalid = writes, dut.s_axi_arvalid = !writes;
    do tick();
    while (!(writes ? dut.s_axi_bvalid : dut.s_axi_rvalid));
    dut.s_axi_awvalid = dut.s_axi_wvalid = dut.s_axi_arvalid = false;
    state.refused_accesses += (writes ? dut.s_axi_bresp : dut.s_axi_rresp) != 0;
    return dut.s_axi_rdata;
  }
#endif
};

ringsmith_sim *ringsmith_sim_new(void) {
  ringsmith_sim *const sim = new ringsmith_sim;
  ringsmith_sim_set_device_seed(sim, nullptr);
  ringsmith_sim_set_trust(sim, 0, 0);
  ringsmith_sim_reset(sim);
  sim->state = {};
  return sim;
}

void ringsmith_sim_delete(ringsmith_sim *sim) {
  if (sim) Verilated::threadContextp(&sim->context);  // its scopes are removed from the current one
  delete sim;
}

int ringsmith_sim_open(ringsmith_sim *sim, ringsmith_device *device) {
  if (!sim) return RINGSMITH_NOT_FOUND;
  const int error = ringsmith_open_with(device, ringsmith_sim_read, ringsmith_sim_write, sim);
  if (error) return error;
  device->bus_address = [](void *context, const void *start) {
    return static_cast<ringsmith_sim *>(context)->windows.address_of(start);
  };
  return 0;
}

uint32_t ringsmith_sim_read(void *context, uint32_t offset) {
  ringsmith_sim *const sim = static_cast<ringsmith_sim *>(context);
  sim->take_the_interrupt();
  return sim->access(false, offset, 0);
}

void ringsmith_sim_write(void *context, uint32_t offset, uint32_t value) {
  ringsmith_sim *const sim = static_cast<ringsmith_sim *>(context);
  sim->take_the_interrupt();
  sim->windows.note_write(offset, value);
  sim->access(true, offset, value);
}

void ringsmith_sim_sleep(void *context) {
  ringsmith_sim *const sim = static_cast<ringsmith_sim *>(context);
  for (uint32_t i = 0; i < LONGEST_SLEEP && !sim->state.irq && !sim->handled; i++) sim->tick();
  sim->take_the_interrupt();
  sim->handled = false;
  if (sim->state.irq && !sim->handler)
    sim->access(true, RINGSMITH_IRQ_PENDING,
                RINGSMITH_IRQ_PENDING_DONE_MASK | RINGSMITH_IRQ_PENDING_ALARM_MASK);
}

void ringsmith_sim_run(ringsmith_sim *sim, uint32_t cycles) {
  while (cycles--) {
    sim->tick();
    sim->take_the_interrupt();
  }
}

void ringsmith_sim_reset(ringsmith_sim *sim) {
  sim->resetting = true;
  sim->drive_reset();
  sim->tick();
  sim->resetting = false;
  sim->drive_reset();
}

void ringsmith_sim_on_interrupt(ringsmith_sim *sim, void (*handler)(void *), void *context) {
  sim->handler = handler, sim->handler_context = context;
}

void ringsmith_sim_set_device_seed([[maybe_unused]] ringsmith_sim *sim,
                                   [[maybe_unused]] const uint8_t *seed) {
#if RINGSMITH_SIM_DEVICE_SEED
  sim->dut.device_seed_valid_i = seed != nullptr;
  if (seed) std::memcpy(&sim->dut.device_seed_data_i, seed, 32);
#endif
}

void ringsmith_sim_set_trust([[maybe_unused]] ringsmith_sim *sim, [[maybe_unused]] uint32_t revoked,
                             [[maybe_unused]] uint32_t least_counter) {
#if RINGSMITH_SIM_TRUSTED_KEYS
  sim->dut.revoked_i = revoked & 15;
  sim->dut.least_counter_i = least_counter;
#endif
}

void ringsmith_sim_fix_entropy(ringsmith_sim *sim, const uint8_t *bytes, size_t count) {
  sim->entropy.fix(bytes, count);
  sim->needs_entropy = true;
}

void ringsmith_sim_set_memory(ringsmith_sim *sim, ringsmith_sim_memory *memory) {
  sim->memory = memory;
}

ringsmith_sim_state ringsmith_sim_look(const ringsmith_sim *sim) { return sim->state; }
