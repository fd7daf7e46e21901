// On a core that raises its alarm at the end of every valid signature, as the self-tests bring one.
#include <stdio.h>

#include "ringsmith.h"
#include "ringsmith_sim.h"

#define REQUIRE(condition) \
  if (!(condition)) return printf("line %d\n", __LINE__)

static void write_all_but_failed(void *sim, uint32_t offset, uint32_t value) {
  ringsmith_sim_write(sim, offset, offset == RINGSMITH_COMMAND ? value & ~RINGSMITH_COMMAND_FAILED_MASK : value);
}

int main(void) {
  ringsmith_device device;
  ringsmith_sim *const sim = ringsmith_sim_new();
  REQUIRE(!ringsmith_sim_open(sim, &device));

  // The driver's own verdict on the tests is dropped, so that only the core can set STATUS.failed.
  device.write = write_all_but_failed;
  REQUIRE(ringsmith_self_test(&device) == RINGSMITH_ERROR_SELF_TEST);
  REQUIRE(ringsmith_failed(&device));
  REQUIRE(!ringsmith_zeroise(&device) && ringsmith_failed(&device));
  ringsmith_sim_reset(sim);
  REQUIRE(!ringsmith_failed(&device));
  return 0;
}
