// SPDX-License-Identifier: Apache-2.0
// Boot images in MCUboot's format, signed by `ringsmith image sign`. ringsmith.h includes this file.
#ifndef RINGSMITH_IMAGES_H
#define RINGSMITH_IMAGES_H

// A changed image gives RINGSMITH_ERROR_REJECTED.
enum {
  RINGSMITH_IMAGE_MALFORMED = -9,  // also an empty slot
  RINGSMITH_IMAGE_UNSIGNED = -10,
  RINGSMITH_IMAGE_UNKNOWN_KEY = -11,  // also a revoked one
  RINGSMITH_IMAGE_TOO_OLD = -12
};

#define RINGSMITH_IMAGE_NOT_BOOTABLE 0x10u  // one of MCUboot's flags

typedef struct {
  const uint8_t *start;
  size_t bytes;
} ringsmith_bytes;

typedef struct {
  const ringsmith_bytes *keys;  // raw public keys, of any sets; leave a revoked one out
  size_t key_count;             // 0 for a core with keys in ROM, and only then
  uint32_t least_counter;       // a core's pins may ask for more
} ringsmith_trust;

typedef struct {
  uint32_t bytes;         // with all TLVs
  uint32_t signed_bytes;  // the header, the body and the protected TLVs
  ringsmith_bytes body;
  uint32_t load_address, flags;
  uint32_t counter;  // 0 if it has none
  struct {
    uint32_t major, minor, revision, build;
  } version;
  uint32_t algorithm;  // 0 if it is unsigned
  ringsmith_bytes key, signature;
  uint32_t verdict;  // RINGSMITH_ACCEPTED from ringsmith_verify_image, if it may run
} ringsmith_image;

// What the image at the slot's start says of itself, unverified. It reads nothing beyond the slot.
int ringsmith_read_image(const uint8_t *slot, size_t slot_bytes, ringsmith_image *image);

// 0 only if a trusted key signed it and its counter is high enough. Otherwise `image` is zeroed.
// The slot is read more than once, so it must be memory that nobody else can change.
int ringsmith_verify_image(ringsmith_device *device, const uint8_t *slot, size_t slot_bytes,
                           const ringsmith_trust *trust, ringsmith_image *image);

#endif
