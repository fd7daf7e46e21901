// SPDX-License-Identifier: Apache-2.0
// Uses of the driver, to copy into your firmware. Names that begin with platform_ are yours to supply.
#include "ringsmith.h"

static ringsmith_device device;

int start(uintptr_t base) { return ringsmith_open(&device, base); }

// RBLWE. For rlwe, use RINGSMITH_RLWE_POLYNOMIAL_WORDS, and draw each 16-bit coefficient of a from 0..q-1.
enum { N = 512, POLYNOMIAL = RINGSMITH_RBLWE_POLYNOMIAL_WORDS(N) };

int there_and_back(const uint32_t *message, uint32_t *back) {
  static uint32_t a[POLYNOMIAL], p[POLYNOMIAL], ciphertext[2 * POLYNOMIAL];
  platform_random_bytes(a, sizeof a);

  int error = ringsmith_keygen(&device, a, p);  // a and p are the public key
  if (!error) error = ringsmith_encrypt(&device, a, p, message, ciphertext);
  if (!error) error = ringsmith_decrypt(&device, ciphertext, back);
  const int wiped = ringsmith_zeroise(&device);  // one key per exchange
  return error ? error : wiped;
}

// A signature of an image that lies in memory.
bool may_boot(const uint32_t *key, const uint32_t *signature, const uint32_t *image, uint32_t bytes) {
  enum { KEY_BYTES = 897, SIGNATURE_BYTES = 666 };  // Falcon-512, padded
  return ringsmith_verify(&device, key, KEY_BYTES, signature, SIGNATURE_BYTES, image, bytes) == 0;
}

// For a boot loader with little RAM. Flash that is read again may have changed, so run what you verified.
bool may_boot_from_flash(const uint32_t *key, const uint32_t *signature, uint32_t bytes) {
  ringsmith_pieces pieces;
  int error = ringsmith_verify_begin(&pieces, &device, key, RINGSMITH_MLDSA_PUBLIC_KEY_BYTES(44),
                                     signature, RINGSMITH_MLDSA_SIGNATURE_BYTES(44), NULL, 0, bytes);
  for (uint32_t done = 0, size; !error && done < bytes; done += size) {
    uint8_t page[50];
    size = bytes - done < sizeof page ? bytes - done : sizeof page;
    platform_read_flash(done, page, size);
    error = ringsmith_verify_piece(&pieces, page, size);
  }
  return ringsmith_verify_end(&pieces) == 0;
}

// Sleeping until an interrupt, instead of polling.
void on_ringsmith_interrupt(void) {
  ringsmith_acknowledge(&device);
  if (ringsmith_alarm(&device)) platform_report_bad_noise();
  platform_signal();
}

static void until_signalled(void *context) {
  (void)context;
  platform_wait_for_signal(1000);  // or for that many microseconds
}

void use_interrupts(void) {
  device.sleep = until_signalled;
  device.patience = 10000;  // 10 s, which must outlast the longest job
  ringsmith_interrupt_on_alarm(&device);
}

// DMA behind a cache.
static void clean(void *context, const void *start, size_t bytes) {
  (void)context;
  platform_cache_clean(start, bytes);
}

static void invalidate(void *context, void *start, size_t bytes) {
  (void)context;
  platform_cache_invalidate(start, bytes);
}

void use_a_cache(void) {
  device.clean = clean;
  device.invalidate = invalidate;
}
