// SPDX-License-Identifier: Apache-2.0
// Operations that run while the processor does something else, messages in pieces, and keys with
// handles. ringsmith.h includes this file.
//
// A start call names its algorithm, so threads need no ringsmith_select. It returns 0 if the operation
// is under way. Whatever it returns, ringsmith_finish gives the outcome, so that alone need be checked.
// The operation, its key and its buffers must stay in place until then. Buffers may have any alignment.
#ifndef RINGSMITH_OPERATIONS_H
#define RINGSMITH_OPERATIONS_H

// As a message's length, with NULL for the message: it follows in calls of ringsmith_add.
#define RINGSMITH_IN_PIECES SIZE_MAX

#define RINGSMITH_LONGEST_LABEL 64

// As RINGSMITH_COMMAND_LOAD_SEED, for a seed that you have just drawn: its key gets the pairwise test.
#define RINGSMITH_FRESH_SEED (0x100u | RINGSMITH_COMMAND_LOAD_SEED)

// The core holds one ML-KEM key and one signing key. A handle puts its own key back when another has
// taken that place, or gives RINGSMITH_KEY_LOST if it cannot. Its fields are the driver's.
typedef struct {
  ringsmith_device *device;
  const uint8_t *expanded;
  uint32_t algorithm, command, bytes, serial;
  uint8_t secret[RINGSMITH_LONGEST_LABEL];  // a seed or a label
} ringsmith_key;

// The driver's, during a pairwise test.
struct ringsmith_pair {
  struct ringsmith_input public_key;
  bool bytewise;
  uint32_t shared_key[8];
};

typedef struct {
  // Valid once it has ended.
  uint32_t cycles;   // that the core was busy, with those to put a key back or to test a new one
  uint32_t reason;   // a verifier's, for its verdict
  uint32_t verdict;  // RINGSMITH_ACCEPTED only for a valid signature

  // The driver's.
  ringsmith_device *device;
  ringsmith_key *key;
  const uint16_t *sizes;
  struct ringsmith_input operands[4], piece;
  struct ringsmith_output results[2];
  struct ringsmith_pair pair;
  uint32_t algorithm, command, operand_count, result_count, history, serial;
  int outcome;
  uint8_t stage;
  bool in_words, may_dma, dma, open, ends, closed, tests_pair;
} ringsmith_operation;

// Makes a key of ML-KEM or ML-DSA, and its handle. For a key whose public part you know already,
// `public_key` may be NULL, with no room.
//
//   command                       source                   To be put back, it needs
//   RINGSMITH_COMMAND_KEYGEN      none                     what nobody has: it is lost instead
//   RINGSMITH_COMMAND_DERIVE_KEY  a label of up to 64      the label, which the handle keeps
//   RINGSMITH_COMMAND_LOAD_SEED   the seed                 the seed: the handle is then a secret
//   RINGSMITH_COMMAND_LOAD_KEY    the expanded secret key  `source`, unchanged. It gives no public key
int ringsmith_start_key(ringsmith_operation *operation, ringsmith_key *key, ringsmith_device *device,
                        uint32_t algorithm, uint32_t command, const uint8_t *source,
                        size_t source_bytes, uint8_t *public_key, size_t public_key_room);

// Wipes the handle, and its key in the core if that is still held. The other key stays.
int ringsmith_start_forget(ringsmith_operation *operation, ringsmith_key *key);

int ringsmith_start_encaps(ringsmith_operation *operation, ringsmith_device *device,
                           uint32_t algorithm, const uint8_t *ek, size_t ek_bytes,
                           uint8_t *ciphertext, size_t ciphertext_room, uint8_t *shared_key,
                           size_t shared_key_room);
int ringsmith_start_decaps(ringsmith_operation *operation, ringsmith_key *key,
                           const uint8_t *ciphertext, size_t ciphertext_bytes, uint8_t *shared_key,
                           size_t shared_key_room);

// These three take RINGSMITH_IN_PIECES. A SHAKE gives `digest_bytes`, which for SHA-3 is the room.
int ringsmith_start_sign(ringsmith_operation *operation, ringsmith_key *key, const uint8_t *context,
                         size_t context_bytes, const uint8_t *message, size_t message_bytes,
                         uint8_t *signature, size_t signature_room);
int ringsmith_start_verify(ringsmith_operation *operation, ringsmith_device *device,
                           uint32_t algorithm, const uint8_t *public_key, size_t public_key_bytes,
                           const uint8_t *signature, size_t signature_bytes, const uint8_t *context,
                           size_t context_bytes, const uint8_t *message, size_t message_bytes);
int ringsmith_start_hash(ringsmith_operation *operation, ringsmith_device *device,
                         uint32_t algorithm, const uint8_t *message, size_t message_bytes,
                         uint8_t *digest, size_t digest_bytes);

// Any command of the selected algorithm, as ringsmith_run takes it.
int ringsmith_start(ringsmith_operation *operation, ringsmith_device *device,
                    const ringsmith_job *job);

// The message's next piece, which is not needed once the call has returned. An error ends the operation.
int ringsmith_add(ringsmith_operation *operation, const void *piece, size_t bytes);

// Says that no piece follows. ringsmith_finish says so too, but ringsmith_poll does not.
void ringsmith_end_message(ringsmith_operation *operation);

// RINGSMITH_PENDING, or the outcome. It moves data, and never waits for a computation. Call it again
// after each interrupt: one operation may raise several.
int ringsmith_poll(ringsmith_operation *operation);

// Waits for the outcome, through the `sleep` hook. For a verification, only 0 means valid.
int ringsmith_finish(ringsmith_operation *operation);

// Waits until the core is free, zeroes the results and keeps the keys. The outcome is then
// RINGSMITH_ERROR_INTERRUPTED. It leaves an operation that has ended as it is.
void ringsmith_cancel(ringsmith_operation *operation);

// A verification in pieces that also checks the message's length, and never uses the DMA.
typedef struct {
  ringsmith_operation operation;
  uint32_t left;  // bytes of the message
} ringsmith_pieces;

// Begin with the whole message's length, give pieces of any sizes and alignments, and end. No
// buffer is needed once its call has returned. To give up, end early.
//
// Only ringsmith_verify_end says that the signature is valid, by returning 0. It also returns the
// first error of the others, and RINGSMITH_ERROR_LENGTH if the pieces were too few or too many.
int ringsmith_verify_begin(ringsmith_pieces *pieces, ringsmith_device *device, const uint32_t *key,
                           uint32_t key_bytes, const uint32_t *signature, uint32_t signature_bytes,
                           const uint32_t *context, uint32_t context_bytes, uint32_t message_bytes);
int ringsmith_verify_piece(ringsmith_pieces *pieces, const void *piece, uint32_t bytes);
int ringsmith_verify_end(ringsmith_pieces *pieces);

#endif
