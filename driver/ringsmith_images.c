// SPDX-License-Identifier: Apache-2.0
// Boot images in MCUboot's format, with the TLV that `ringsmith image sign` adds.
// ringsmith.c includes this file. Compiled by itself, it is empty.
#include "ringsmith.h"

#ifdef RINGSMITH_WHOLE_DRIVER

#define MCUBOOT_MAGIC UINT32_C(0x96f3b83d)
enum { MCUBOOT_HEADER_BYTES = 32, MCUBOOT_PROTECTED = 0x6908, MCUBOOT_UNPROTECTED = 0x6907 };
enum { MCUBOOT_COUNTER = 0x50, SEAL_TYPE = 0x52d5, SEAL_VERSION = 1 };

// The union aligns it to a word, for the DMA.
static const union {
  uint8_t text[sizeof "ringsmith-mcuboot-v1"];
  uint32_t word;
} IMAGE_CONTEXT = {"ringsmith-mcuboot-v1"};

// Offsets from the image's start. A TLV that is absent starts at 0.
typedef struct {
  uint32_t start, end;
} image_range;

static uint32_t little_endian(const uint8_t *bytes, unsigned count) {
  uint32_t value = 0;
  while (count--) value = value << 8 | bytes[count];
  return value;
}

// Gives the area's end, or 0 if it is malformed or has that type twice. Each length is compared with
// the room that is left, since a sum could overflow.
static uint32_t find_tlv(const uint8_t *slot, image_range room, uint32_t magic, uint32_t type,
                         image_range *found) {
  if (room.end - room.start < 4 || little_endian(slot + room.start, 2) != magic) return 0;
  const uint32_t size = little_endian(slot + room.start + 2, 2);
  if (size < 4 || size > room.end - room.start) return 0;

  const uint32_t end = room.start + size;
  for (uint32_t at = room.start + 4, length; at < end; at += 4 + length) {
    if (end - at < 4) return 0;
    length = little_endian(slot + at + 2, 2);
    if (length > end - at - 4) return 0;
    if (little_endian(slot + at, 2) != type) continue;
    if (found->start) return 0;
    *found = (image_range){at + 4, at + 4 + length};
  }
  return end;
}

static bool read_seal(const uint8_t *slot, image_range tlv, ringsmith_image *image) {
  if (tlv.end - tlv.start < 2 || slot[tlv.start] != SEAL_VERSION) return false;
  const uint32_t set = slot[tlv.start + 1], lead = 2 + (0u - (tlv.start + 2)) % 4;
  if (set != 44 && set != 65 && set != 87) return false;
  const uint32_t key_bytes = RINGSMITH_MLDSA_PUBLIC_KEY_BYTES(set);
  const uint32_t signature_bytes = RINGSMITH_MLDSA_SIGNATURE_BYTES(set);
  if (tlv.end - tlv.start != lead + key_bytes + signature_bytes) return false;
  if (little_endian(slot + tlv.start + 2, lead - 2)) return false;

  image->algorithm = set == 44   ? RINGSMITH_ALGORITHM_MLDSA_44
                     : set == 65 ? RINGSMITH_ALGORITHM_MLDSA_65
                                 : RINGSMITH_ALGORITHM_MLDSA_87;
  image->key = (ringsmith_bytes){slot + tlv.start + lead, key_bytes};
  image->signature = (ringsmith_bytes){image->key.start + key_bytes, signature_bytes};
  return true;
}

static bool read_image(const uint8_t *slot, uint32_t slot_bytes, ringsmith_image *image) {
  if (slot_bytes < MCUBOOT_HEADER_BYTES || little_endian(slot, 4) != MCUBOOT_MAGIC) return false;
  const uint32_t header_bytes = little_endian(slot + 8, 2), body_bytes = little_endian(slot + 12, 4);
  if (header_bytes < MCUBOOT_HEADER_BYTES || header_bytes > slot_bytes) return false;
  if (body_bytes > slot_bytes - header_bytes) return false;

  image_range rest = {header_bytes + body_bytes, slot_bytes}, counter = {0, 0}, seal = {0, 0};
  const uint32_t protected_bytes = little_endian(slot + 10, 2);
  if (protected_bytes) {
    const uint32_t end = find_tlv(slot, rest, MCUBOOT_PROTECTED, MCUBOOT_COUNTER, &counter);
    if (!end || end - rest.start != protected_bytes) return false;
    if (counter.start && counter.end - counter.start != 4) return false;
    rest.start = end;
  }
  *image = (ringsmith_image){
      .bytes = find_tlv(slot, rest, MCUBOOT_UNPROTECTED, SEAL_TYPE, &seal),
      .signed_bytes = rest.start,
      .body = {slot + header_bytes, body_bytes},
      .load_address = little_endian(slot + 4, 4),
      .flags = little_endian(slot + 16, 4),
      .counter = little_endian(slot + counter.start, counter.end - counter.start),
      .version = {slot[20], slot[21], little_endian(slot + 22, 2), little_endian(slot + 24, 4)}};
  return image->bytes && (!seal.start || read_seal(slot, seal, image));
}

int ringsmith_read_image(const uint8_t *slot, size_t slot_bytes, ringsmith_image *image) {
  if (!slot || !image) return RINGSMITH_ERROR_LENGTH;
  const uint32_t room = (uint32_t)slot_bytes;
  if (read_image(slot, room == slot_bytes ? room : UINT32_MAX, image)) return 0;
  *image = (ringsmith_image){0};
  return RINGSMITH_IMAGE_MALFORMED;
}

// The core is given the trusted copy, so the key in the image only has to pick it.
static const ringsmith_bytes *trusted_copy(const ringsmith_trust *trust, ringsmith_bytes key) {
  for (size_t i = 0; i < trust->key_count; i++) {
    const ringsmith_bytes *const known = &trust->keys[i];
    bool same = known->start && known->bytes == key.bytes;
    for (size_t at = 0; same && at < key.bytes; at++) same = known->start[at] == key.start[at];
    if (same) return known;
  }
  return NULL;
}

// The key to give the core, or NULL if it is known not to be trusted.
static const ringsmith_bytes *key_for(const ringsmith_device *device, uint32_t parameters,
                                      const ringsmith_image *image, const ringsmith_trust *trust) {
  static const ringsmith_bytes NONE = {NULL, 0};
  if (trust->key_count) return trusted_copy(trust, image->key);
  if (!offered(device, image->algorithm)) return NULL;
  return parameters & RINGSMITH_PARAMETERS_FIXED_KEY_MASK ? &NONE : &image->key;
}

static int check_seal(ringsmith_device *device, uint32_t parameters, const uint8_t *slot,
                      ringsmith_image *image, const ringsmith_trust *trust) {
  const bool in_rom = parameters & (RINGSMITH_PARAMETERS_FIXED_KEY_MASK | RINGSMITH_PARAMETERS_TRUSTED_KEYS_MASK);
  if (in_rom ? trust->key_count : !trust->key_count || !trust->keys) return RINGSMITH_ERROR_LENGTH;
  if (!image->algorithm) return RINGSMITH_IMAGE_UNSIGNED;
  const ringsmith_bytes *const key = key_for(device, parameters, image, trust);
  if (!key) return RINGSMITH_IMAGE_UNKNOWN_KEY;

  ringsmith_operation verifying;
  ringsmith_start_verify(&verifying, device, image->algorithm, key->start, key->bytes,
                         image->signature.start, image->signature.bytes, IMAGE_CONTEXT.text,
                         sizeof IMAGE_CONTEXT.text - 1, slot, image->signed_bytes);
  const int error = ringsmith_finish(&verifying);
  image->verdict = verifying.verdict;
  const bool untrusted = verifying.reason == RINGSMITH_REASON_UNKNOWN_KEY ||
                         verifying.reason == RINGSMITH_REASON_REVOKED_KEY;
  return error == RINGSMITH_ERROR_REJECTED && untrusted ? RINGSMITH_IMAGE_UNKNOWN_KEY : error;
}

// The pins are read twice, and reach the verdict with no branch. So one bad read lets no old image in.
static int check_counter(const ringsmith_device *device, uint32_t parameters, ringsmith_image *image,
                         const ringsmith_trust *trust) {
  uint32_t too_old = image->counter < trust->least_counter;
  for (int i = 0; i < 2 && parameters & RINGSMITH_PARAMETERS_TRUSTED_KEYS_MASK; i++)
    too_old |= image->counter < get(device, RINGSMITH_LEAST_COUNTER);
  image->verdict &= too_old - 1;
  return too_old ? RINGSMITH_IMAGE_TOO_OLD : 0;
}

int ringsmith_verify_image(ringsmith_device *device, const uint8_t *slot, size_t slot_bytes,
                           const ringsmith_trust *trust, ringsmith_image *image) {
  if (!image) return RINGSMITH_ERROR_LENGTH;
  int error = is_open(device) && trust ? ringsmith_read_image(slot, slot_bytes, image)
                                       : RINGSMITH_ERROR_LENGTH;
  const uint32_t parameters = error ? 0 : get(device, RINGSMITH_PARAMETERS);
  if (!error) error = check_seal(device, parameters, slot, image, trust);
  if (!error) error = check_counter(device, parameters, image, trust);
  if (error) *image = (ringsmith_image){0};
  return error;
}

#endif
