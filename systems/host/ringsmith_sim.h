// SPDX-License-Identifier: Apache-2.0
// This folder's peripheral, simulated by Verilator, for C programs on your own computer. The driver
// runs on it unchanged. Time passes only within these calls and the driver's accesses.
//
// One thread at a time may use a simulation: give the driver a `lock` hook if there are several.
#ifndef RINGSMITH_SIM_H
#define RINGSMITH_SIM_H

#include "ringsmith.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ringsmith_sim ringsmith_sim;

// It starts just after a reset, with arbitrary contents in its RAMs.
ringsmith_sim *ringsmith_sim_new(void);
void ringsmith_sim_delete(ringsmith_sim *sim);

// As ringsmith_open. The hooks' context is `sim`. The DMA reaches any buffer of up to 128 MiB.
int ringsmith_sim_open(ringsmith_sim *sim, ringsmith_device *device);

// The driver's hooks, which you may call too. A refused read gives 0.
uint32_t ringsmith_sim_read(void *sim, uint32_t offset);
void ringsmith_sim_write(void *sim, uint32_t offset, uint32_t value);
// For `device.sleep`: runs until the interrupt has come, or for 100,000 cycles. With no handler of
// yours, it acknowledges the interrupt.
void ringsmith_sim_sleep(void *sim);

void ringsmith_sim_run(ringsmith_sim *sim, uint32_t cycles);
void ringsmith_sim_reset(ringsmith_sim *sim);

// The handler is called between accesses and between cycles, for as long as the interrupt is high.
void ringsmith_sim_on_interrupt(ringsmith_sim *sim, void (*handler)(void *context), void *context);

// Puts 32 bytes on the engine's seed port, or with NULL leaves it empty, as it is at first.
void ringsmith_sim_set_device_seed(ringsmith_sim *sim, const uint8_t *seed);

// Sets the pins of a core with several keys in ROM, which are 0 at first. Other cores have none.
void ringsmith_sim_set_trust(ringsmith_sim *sim, uint32_t revoked, uint32_t least_counter);

// Randomness and noise come from the operating system. For a test, this repeats your bytes instead,
// until it is called with none. A single zero is a noise source that has failed.
void ringsmith_sim_fix_entropy(ringsmith_sim *sim, const uint8_t *bytes, size_t count);

// In place of this process's memory: the word at a bus address, or NULL for a bus error. Set
// `device.bus_address` to match.
typedef uint32_t *ringsmith_sim_memory(uint32_t address, bool written);
void ringsmith_sim_set_memory(ringsmith_sim *sim, ringsmith_sim_memory *memory);

typedef struct {
  uint64_t cycles;
  uint64_t dma_words;  // read or written
  uint32_t interrupts, refused_accesses;
  bool irq, alarm;  // the pins, now
} ringsmith_sim_state;

ringsmith_sim_state ringsmith_sim_look(const ringsmith_sim *sim);

#ifdef __cplusplus
}
#endif

#endif
