// Prints what the driver makes of each image in a file, where each follows its length in 4 bytes.
// Every image has an allocation of its own, so that the sanitizer sees any read beyond it.
//
//   image_checks IMAGES                                      ringsmith_read_image
//   image_checks IMAGES dma|windows LEAST KEYS REVOKED LEAST  ringsmith_verify_image
//
// KEYS is a file like IMAGES, and the last two are the core's pins.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ringsmith.h"
#ifdef SIMULATED
#include "ringsmith_sim.h"
#endif

static bool next(FILE *file, ringsmith_bytes *found) {
  uint32_t bytes;
  if (fread(&bytes, 4, 1, file) != 1) return false;
  uint8_t *const start = malloc(bytes + !bytes);
  *found = (ringsmith_bytes){start, bytes};
  return fread(start, 1, bytes, file) == bytes;
}

static void print(int outcome, ringsmith_bytes slot, const ringsmith_image *image) {
  if (outcome) {
    printf("%d%s\n", outcome, image->bytes || image->body.start || image->verdict ? " and not zeroed" : "");
    return;
  }
  printf("0 %" PRIu32 " %" PRIu32 " %td %zu %" PRIu32 " %" PRIu32 " %" PRIu32, image->bytes,
         image->signed_bytes, image->body.start - slot.start, image->body.bytes, image->load_address,
         image->flags, image->counter);
  printf(" %" PRIu32 ".%" PRIu32 ".%" PRIu32 "+%" PRIu32 " ", image->version.major,
         image->version.minor, image->version.revision, image->version.build);
  for (size_t i = 0; i < image->key.bytes; i += 97) printf("%02x", image->key.start[i]);
  for (size_t i = 0; i < image->signature.bytes; i += 97) printf("%02x", image->signature.start[i]);
  puts("");
}

int main(int count, char **arguments) {
  FILE *const images = fopen(arguments[1], "rb");
  ringsmith_bytes slot;
  ringsmith_image image;
#ifdef SIMULATED
  ringsmith_device device;
  ringsmith_sim *const sim = ringsmith_sim_new();
  if (count != 7 || ringsmith_sim_open(sim, &device)) return 1;
  device.dma = !strcmp(arguments[2], "dma");
  ringsmith_sim_set_trust(sim, (uint32_t)atoi(arguments[5]), (uint32_t)atoi(arguments[6]));
  ringsmith_bytes keys[4];
  ringsmith_trust trust = {keys, 0, (uint32_t)strtoul(arguments[3], NULL, 10)};
  for (FILE *file = fopen(arguments[4], "rb"); next(file, keys + trust.key_count);) trust.key_count++;
  while (next(images, &slot)) {
    const int outcome = ringsmith_verify_image(&device, slot.start, slot.bytes, &trust, &image);
    if (!outcome && image.verdict != RINGSMITH_ACCEPTED) return 1;
    print(outcome, slot, &image);
  }
  const bool in_rom = ringsmith_sim_read(sim, RINGSMITH_PARAMETERS) &
                      (RINGSMITH_PARAMETERS_FIXED_KEY_MASK | RINGSMITH_PARAMETERS_TRUSTED_KEYS_MASK);
  return trust.key_count && !in_rom && device.dma != (ringsmith_sim_look(sim).dma_words > 0);
#else
  while (next(images, &slot)) print(ringsmith_read_image(slot.start, slot.bytes, &image), slot, &image);
  return count != 2;
#endif
}
