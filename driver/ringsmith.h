// SPDX-License-Identifier: Apache-2.0
// The driver of every ringsmith peripheral: freestanding C99, with no allocation or global state.
//
// A buffer of words has its first byte in the lowest bits: on a little-endian processor, the bytes as
// they lie in memory. A buffer of bytes may have any alignment, but the DMA moves only those that
// start at a multiple of 4. A result must not overlap an operand.
//
// Each call here returns when its command has ended; ringsmith_operations.h has those that do not wait.
// Have one ringsmith_device for a peripheral, with the `lock` hook if threads share it. A call that
// someone else's zeroise or a reset cuts short returns an error, and leaves no part of a result.
// NULL for a pointer that a call needs gives RINGSMITH_ERROR_LENGTH, and nothing is started.
#ifndef RINGSMITH_H
#define RINGSMITH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ringsmith_bytes.h"
#include "ringsmith_registers.h"

#ifdef __cplusplus
extern "C" {
#endif

// The words of a buffer for so many bytes. ringsmith_bytes.h has those of keys and signatures.
#define RINGSMITH_WORDS(bytes) (((bytes) + 3) / 4)

// Sizes in words, for a core's n. A ciphertext is two polynomials.
#define RINGSMITH_MESSAGE_WORDS(n) ((n) / 32)
#define RINGSMITH_RBLWE_POLYNOMIAL_WORDS(n) ((n) / 4)
#define RINGSMITH_RBLWE_KEY_WORDS(n) ((n) / 16)
#define RINGSMITH_RLWE_POLYNOMIAL_WORDS(n) ((n) / 2)
#define RINGSMITH_RLWE_KEY_WORDS(n) ((n) / 2)

// A call returns 0, a RINGSMITH_ERROR_ code of the hardware, or one of these.
enum {
  RINGSMITH_NOT_FOUND = -1,    // no peripheral is at that address, or one too old for this driver
  RINGSMITH_BUSY = -2,         // someone else's command is under way
  RINGSMITH_TIMED_OUT = -3,    // the job was ended, and the core wiped
  RINGSMITH_STUCK = -4,        // not even that ended: the DMA may still use the buffers, so reset it
  RINGSMITH_WAS_RESET = -5,    // in mid-job: no result is valid, and the key is gone but not wiped
  RINGSMITH_OUT_OF_REACH = -6,  // a buffer is beyond the DMA's 32-bit addresses; nothing was started
  RINGSMITH_PENDING = -7,      // from ringsmith_poll: the operation is still under way
  RINGSMITH_KEY_LOST = -8      // the handle's key is not held, and cannot be put back
};

// A verdict as a whole word, so that one skipped instruction or flipped bit does not make a refusal
// into this. After a call has returned 0, compare its operation's or its image's `verdict` with it.
#define RINGSMITH_ACCEPTED UINT32_C(0x5ac3a53c)

// One 32-bit access to the register at this offset in bytes.
typedef uint32_t ringsmith_read(void *context, uint32_t offset);
typedef void ringsmith_write(void *context, uint32_t offset, uint32_t value);

// These three are the driver's.
struct ringsmith_input {
  const void *start;
  uint32_t bytes;
};
struct ringsmith_output {
  void *start;
  uint32_t bytes;
};
struct ringsmith_held {
  const void *handle;
  uint32_t serial;
};

typedef struct {
  // Filled in by ringsmith_open.
  volatile uint32_t *registers;
  uint32_t scheme;  // a RINGSMITH_SCHEME_ code
  uint32_t n;

  // Given defaults by ringsmith_open, and then yours to change.
  bool dma;           // true where there is a bus master
  uint32_t patience;  // reads of STATUS without progress before a time-out

  // Each hook may stay NULL, and is called with `context`.
  void *context;
  // Called between those reads; the interrupt is then enabled. It must return when the interrupt
  // comes or has come since the last call, and in any case after a while.
  void (*sleep)(void *context);
  // For DMA: write the range back from the cache, or drop it from the cache.
  void (*clean)(void *context, const void *start, size_t bytes);
  void (*invalidate)(void *context, void *start, size_t bytes);
  // For DMA: where the peripheral sees this memory. The buffer must be contiguous there.
  uint32_t (*bus_address)(void *context, const void *start);
  // For a processor that reorders accesses: a full barrier, between memory and the registers.
  void (*barrier)(void *context);
  // In place of `registers`, as for readl and writel or a bridge. ringsmith_open_with sets them.
  ringsmith_read *read;
  ringsmith_write *write;

  // Also filled in by ringsmith_open. The first three follow ringsmith_select.
  uint32_t algorithm;         // a RINGSMITH_ALGORITHM_ code
  uint32_t parameter_set;     // a standard's, or else n
  const uint16_t *sizes[32];  // for each command, the bytes in each slot
  uint32_t algorithms;        // bit k is set if the core runs the algorithm with code k

  // Two more hooks, for threads. The lock is held from a command's start until its outcome is known.
  // ringsmith_zeroise does not take it.
  void (*lock)(void *context);
  void (*unlock)(void *context);

  // Set it to leave out the known-answer and the pairwise tests. A FIPS 140-3 module may not.
  // Compiling with RINGSMITH_NO_SELF_TESTS does that too, and saves their code.
  bool skips_self_tests;

  // The driver's records of operations and handles.
  bool keeps_records;
  uint32_t history, serials, owner;
  struct ringsmith_held held[2];
} ringsmith_device;

int ringsmith_open(ringsmith_device *device, uintptr_t base);
int ringsmith_open_with(ringsmith_device *device, ringsmith_read *read, ringsmith_write *write,
                        void *context);

// Later calls are of this algorithm; ringsmith_open selects the first that the core runs. One that it
// does not run gives RINGSMITH_ERROR_UNKNOWN_COMMAND, and changes nothing. No register is accessed.
int ringsmith_select(ringsmith_device *device, uint32_t algorithm);

// For the interrupt handler: lowers the interrupt, whether a command's end or the alarm raised it.
void ringsmith_acknowledge(ringsmith_device *device);

// True from a failed health test of the noise source until the peripheral is reset. Meanwhile a call
// that needs randomness gives RINGSMITH_ERROR_NO_ENTROPY, and the others work. In the interrupt
// handler, ask after ringsmith_acknowledge.
bool ringsmith_alarm(const ringsmith_device *device);

// Until the peripheral is reset, the alarm raises the interrupt: once, and also if it came earlier.
void ringsmith_interrupt_on_alarm(ringsmith_device *device);

// The known-answer tests of ML-KEM, ML-DSA and SHA-3, which wipe every key. The first command after a
// reset runs them by itself, so call this only to have them earlier, or again. The other schemes have
// none, and give RINGSMITH_ERROR_LEFT_OUT. A call that generates or derives a key of ML-KEM or ML-DSA
// also tests that pair.
int ringsmith_self_test(ringsmith_device *device);

// True from a failed self-test, or from the core's alarm over a fault, until the peripheral is reset.
// Meanwhile every call but ringsmith_zeroise gives RINGSMITH_ERROR_SELF_TEST.
bool ringsmith_failed(const ringsmith_device *device);

// Up to 65,535 bytes from the generator of an engine with its own entropy.
int ringsmith_random(ringsmith_device *device, uint8_t *bytes, size_t count);

// `a` is public and uniformly random. The public key is a and p; the secret key stays inside.
int ringsmith_keygen(ringsmith_device *device, const uint32_t *a, uint32_t *p);
int ringsmith_encrypt(ringsmith_device *device, const uint32_t *a, const uint32_t *p,
                      const uint32_t *message, uint32_t *ciphertext);
int ringsmith_decrypt(ringsmith_device *device, const uint32_t *ciphertext, uint32_t *message);
int ringsmith_load_key(ringsmith_device *device, const uint8_t *key, size_t key_bytes);
int ringsmith_export_key(ringsmith_device *device, uint32_t *key);

// ML-KEM, with FIPS 203's bytes, in the sizes for device->parameter_set. An input of another length
// or a result with less room gives RINGSMITH_ERROR_LENGTH, and nothing is read or written. The same
// holds for ringsmith_load_key. ringsmith_kem_keygen cannot know its room, so check the set.
// The secret key stays inside; ringsmith_load_key and ringsmith_export_key move its expanded form.
// A key that fails its check gives RINGSMITH_ERROR_BAD_KEY. A wrong ciphertext gives 0, and an
// unrelated shared key.
int ringsmith_kem_keygen(ringsmith_device *device, uint32_t *ek);
int ringsmith_load_seed(ringsmith_device *device, const uint8_t *seed, size_t seed_bytes,
                        uint8_t *ek, size_t ek_room);
int ringsmith_encaps(ringsmith_device *device, const uint8_t *ek, size_t ek_bytes,
                     uint8_t *ciphertext, size_t ciphertext_room, uint8_t *shared_key,
                     size_t shared_key_room);
int ringsmith_decaps(ringsmith_device *device, const uint8_t *ciphertext, size_t ciphertext_bytes,
                     uint8_t *shared_key, size_t shared_key_room);

// ML-DSA on the engine, after ringsmith_select, with lengths and room as for ML-KEM. The key comes
// from one of the first two, or from ringsmith_load_seed or ringsmith_load_key. A derived key never
// leaves, and with no seed on the port that call gives RINGSMITH_ERROR_NO_KEY. Signatures are
// hedged; ringsmith_run has the deterministic commands.
int ringsmith_sign_keygen(ringsmith_device *device, uint8_t *public_key, size_t public_key_room);
int ringsmith_derive_key(ringsmith_device *device, const uint8_t *label, size_t label_bytes,
                         uint8_t *public_key, size_t public_key_room);
int ringsmith_sign(ringsmith_device *device, const uint8_t *context, size_t context_bytes,
                   const uint8_t *message, size_t message_bytes, uint8_t *signature,
                   size_t signature_room);
int ringsmith_sign_mu(ringsmith_device *device, const uint8_t *mu, size_t mu_bytes,
                      uint8_t *signature, size_t signature_room);

// Ends any job, and wipes the core and the peripheral's buffers.
int ringsmith_zeroise(ringsmith_device *device);

// 0 only for a valid signature. The DMA reads each buffer's last word whole, as does a big-endian
// processor. With a key in ROM, pass NULL and 0 for the key.
int ringsmith_verify(ringsmith_device *device, const uint32_t *key, uint32_t key_bytes,
                     const uint32_t *signature, uint32_t signature_bytes, const uint32_t *message,
                     uint32_t message_bytes);

// For ML-DSA, where ringsmith_verify has the empty context. Falcon has no other: it gives
// RINGSMITH_ERROR_LENGTH.
int ringsmith_verify_with_context(ringsmith_device *device, const uint32_t *key, uint32_t key_bytes,
                                  const uint32_t *signature, uint32_t signature_bytes,
                                  const uint32_t *context, uint32_t context_bytes,
                                  const uint32_t *message, uint32_t message_bytes);

// For ML-DSA, with the key, context and message hashed elsewhere. A key in ROM rejects every mu.
int ringsmith_verify_mu(ringsmith_device *device, const uint32_t *key, uint32_t key_bytes,
                        const uint32_t *signature, uint32_t signature_bytes, const uint32_t *mu);

typedef struct {
  const uint32_t *words;
  uint32_t bytes;
} ringsmith_operand;

typedef struct {
  uint32_t *words;
  uint32_t bytes;
} ringsmith_result;

typedef struct {
  uint32_t command;
  const ringsmith_operand *operands;
  uint32_t operand_count;  // 4 at most
  const ringsmith_result *results;
  uint32_t result_count;  // 2 at most
} ringsmith_job;

// Any command, with the operands and results that the datasheet lists for it. Too few of
// either, or too little room for a result, gives RINGSMITH_ERROR_LENGTH. A result that may have any
// length gets as many bytes as its room.
int ringsmith_run(ringsmith_device *device, const ringsmith_job *job);

// Of the last command: a verifier's reason for its verdict, and the cycles that it was busy.
uint32_t ringsmith_reason(const ringsmith_device *device);
uint32_t ringsmith_cycles(const ringsmith_device *device);

#include "ringsmith_images.h"
#include "ringsmith_operations.h"

#ifdef __cplusplus
}
#endif

#endif
