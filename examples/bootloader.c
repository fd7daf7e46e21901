// A bootloader for the simulated RISC-V system: it runs the first of two slots whose image holds.
// The macros KEY, SLOT_A and SLOT_B name files, which stand for the ROM and the flash. KEY is raw.
#include <stdio.h>
#include <string.h>

#include "board.h"
#include "ringsmith.h"

#ifndef LEAST_COUNTER
#define LEAST_COUNTER 0  // a product reads this from fuses
#endif

static const uint8_t key[] = {
#embed KEY
};
static const uint8_t slot_a[] = {
#embed SLOT_A
};
static const uint8_t slot_b[] = {
#embed SLOT_B
};

// An image runs here, so link its body for this address plus the size of its header.
#define RAM ((uint8_t *)0xa0000)
enum { RAM_BYTES = 0x40000 };

// Flash could change between the check and the run, so only the copy is checked.
static int load(ringsmith_device *device, ringsmith_bytes slot, ringsmith_image *image) {
  const ringsmith_trust trust = {&(ringsmith_bytes){key, sizeof key}, 1, LEAST_COUNTER};
  int error = ringsmith_read_image(slot.start, slot.bytes < RAM_BYTES ? slot.bytes : RAM_BYTES, image);
  if (error) return error;
  memcpy(RAM, slot.start, image->bytes);
  error = ringsmith_verify_image(device, RAM, image->bytes, &trust, image);
  return !error && image->flags & RINGSMITH_IMAGE_NOT_BOOTABLE ? RINGSMITH_IMAGE_MALFORMED : error;
}

int main(void) {
  const ringsmith_bytes slots[] = {{slot_a, sizeof slot_a}, {slot_b, sizeof slot_b}};
  ringsmith_device device;
  if (ringsmith_open(&device, BOARD_RINGSMITH)) return 2;

  for (int i = 0; i < 2; i++) {
    ringsmith_image image;
    const int error = load(&device, slots[i], &image);
    if (error) {
      printf("Slot %c is refused: %d\n", 'A' + i, error);
      continue;
    }
    // A glitch may skip one branch, so the whole word of the verdict is asked for too.
    if (*(volatile uint32_t *)&image.verdict != RINGSMITH_ACCEPTED) return 3;
    printf("Slot %c runs\n", 'A' + i);
    return ((int (*)(void))(uintptr_t)image.body.start)();
  }
  return 1;
}
