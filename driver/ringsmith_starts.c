// SPDX-License-Identifier: Apache-2.0
// The calls that check an operation's arguments and start it.
// ringsmith.c includes this file. Compiled by itself, it is empty.
#include "ringsmith.h"

#ifdef RINGSMITH_WHOLE_DRIVER

// These record the first error in `outcome`, so that a start call needs no check after each.
static void require(ringsmith_operation *operation, bool holds, int error) {
  if (!holds && !operation->outcome) operation->outcome = error;
}

static void prepare(ringsmith_operation *operation, ringsmith_device *device, uint32_t algorithm,
                    uint32_t command) {
  *operation = (ringsmith_operation){
      .device = device, .sizes = NO_SIZES, .command = command, .stage = PREPARED};
  require(operation, is_open(device), RINGSMITH_ERROR_LENGTH);
  if (operation->outcome) return;
  operation->algorithm = offered(device, algorithm);
  operation->sizes = sizes_of(device, operation->algorithm, command);
  operation->may_dma = operation->dma = device->dma;
  // A verification needs no sizes, so it may be that of a scheme of your own.
  require(operation, operation->sizes != NO_SIZES || (operation->algorithm && judges(command)),
          RINGSMITH_ERROR_UNKNOWN_COMMAND);
}

static void prepare_with(ringsmith_operation *operation, ringsmith_key *key, uint32_t command) {
  prepare(operation, key ? key->device : NULL, key ? key->algorithm : 0, command);
  if (key && !key->serial) operation->outcome = RINGSMITH_KEY_LOST;
  operation->key = key;
}

static void takes(ringsmith_operation *operation, const void *start, size_t bytes) {
  const uint32_t place = operation->operand_count++;
  const uint32_t wanted = operation->sizes[place < FIRST_RESULT ? place : FIRST_MORE];
  require(operation, (start || !bytes) && bytes == (wanted ? wanted : (uint32_t)bytes),
          RINGSMITH_ERROR_LENGTH);
  operation->operands[place] = (input){start, (uint32_t)bytes};
  if (bytes && is_bytewise(operation, start)) operation->dma = false;
}

static void gives(ringsmith_operation *operation, void *start, size_t room) {
  const uint32_t place = operation->result_count++, size = operation->sizes[FIRST_RESULT + 2 * place];
  const size_t bytes = size ? size : room;
  require(operation, (start || !bytes) && bytes <= room && bytes == (uint32_t)bytes,
          RINGSMITH_ERROR_LENGTH);
  operation->results[place] = (output){start, (uint32_t)bytes};
  if (is_bytewise(operation, start)) operation->dma = false;
}

// The message is the last operand. A whole message goes as a piece too, where that lets it move faster
// than the rest.
static void takes_message(ringsmith_operation *operation, const uint8_t *message, size_t bytes) {
  const bool in_pieces = bytes == RINGSMITH_IN_PIECES;
  operation->ends = !in_pieces;
  operation->open = in_pieces || !reads_as_words(message) || operation->dma != operation->may_dma;
  if (!operation->open) {
    takes(operation, message, bytes);
    return;
  }
  takes(operation, NULL, 0);
  require(operation, in_pieces ? !message : (message || !bytes) && bytes == (uint32_t)bytes,
          RINGSMITH_ERROR_LENGTH);
  if (!in_pieces) operation->piece = (input){message, (uint32_t)bytes};
}

static int launched(ringsmith_operation *operation) {
  return operation->outcome ? settled(operation, operation->outcome) : launch(operation);
}

int ringsmith_start_key(ringsmith_operation *operation, ringsmith_key *key, ringsmith_device *device,
                        uint32_t algorithm, uint32_t command, const uint8_t *source,
                        size_t source_bytes, uint8_t *public_key, size_t public_key_room) {
  if (!operation) return RINGSMITH_ERROR_LENGTH;
  const bool fresh = command == RINGSMITH_FRESH_SEED || command == RINGSMITH_COMMAND_KEYGEN;
  if (command == RINGSMITH_FRESH_SEED) command = RINGSMITH_COMMAND_LOAD_SEED;
  prepare(operation, device, algorithm, command);
  const uint16_t *const bytes = operation->sizes;
  const bool derives = command == RINGSMITH_COMMAND_DERIVE_KEY;
  require(operation, sets_a_key(command) && family_of(operation->algorithm) != NO_FAMILY,
          RINGSMITH_ERROR_UNKNOWN_COMMAND);
  require(operation,
          key && (source || !source_bytes) &&
              (derives ? source_bytes <= RINGSMITH_LONGEST_LABEL
                       : source_bytes == (size_t)bytes[0] + bytes[1]) &&
              (public_key ? bytes[RESULT_COUNT] : !fresh),
          RINGSMITH_ERROR_LENGTH);
  if (public_key || public_key_room) gives(operation, public_key, public_key_room);
  if (key) wipe(key);  // a failed start must not leave the handle with its earlier key
  if (operation->outcome) return launched(operation);

  key->device = device, key->algorithm = operation->algorithm;
  key->command = command, key->bytes = (uint32_t)source_bytes;
  if (command == RINGSMITH_COMMAND_LOAD_KEY) key->expanded = source;
  for (size_t i = 0; !key->expanded && i < source_bytes; i++) key->secret[i] = source[i];
  operation->key = key;
  operation->tests_pair = public_key && (fresh || derives);
  operation->operand_count = source_operands(key, operation->operands);
  // The DMA may not reach a handle, and has nowhere to put a public key that is not wanted.
  operation->dma &= key->expanded ? reads_as_words(source) : !bytes[OPERAND_COUNT] && public_key;
  const int error = launch(operation);
  if (error) wipe(key);
  return error;
}

// A key of zeros fails its check, after which the core wipes that family's key.
int ringsmith_start_forget(ringsmith_operation *operation, ringsmith_key *key) {
  if (!operation) return RINGSMITH_ERROR_LENGTH;
  prepare_with(operation, key, RINGSMITH_COMMAND_LOAD_KEY);
  if (operation->outcome == RINGSMITH_KEY_LOST) return settled(operation, 0);
  operation->operands[operation->operand_count++] = (input){NULL, operation->sizes[0]};
  operation->dma = false;
  return launched(operation);
}

int ringsmith_start_encaps(ringsmith_operation *operation, ringsmith_device *device,
                           uint32_t algorithm, const uint8_t *ek, size_t ek_bytes,
                           uint8_t *ciphertext, size_t ciphertext_room, uint8_t *shared_key,
                           size_t shared_key_room) {
  if (!operation) return RINGSMITH_ERROR_LENGTH;
  prepare(operation, device, algorithm, RINGSMITH_COMMAND_ENCAPS);
  takes(operation, ek, ek_bytes);
  gives(operation, ciphertext, ciphertext_room);
  gives(operation, shared_key, shared_key_room);
  return launched(operation);
}

int ringsmith_start_decaps(ringsmith_operation *operation, ringsmith_key *key,
                           const uint8_t *ciphertext, size_t ciphertext_bytes, uint8_t *shared_key,
                           size_t shared_key_room) {
  if (!operation) return RINGSMITH_ERROR_LENGTH;
  prepare_with(operation, key, RINGSMITH_COMMAND_DECAPS);
  takes(operation, ciphertext, ciphertext_bytes);
  gives(operation, shared_key, shared_key_room);
  return launched(operation);
}

int ringsmith_start_sign(ringsmith_operation *operation, ringsmith_key *key, const uint8_t *context,
                         size_t context_bytes, const uint8_t *message, size_t message_bytes,
                         uint8_t *signature, size_t signature_room) {
  if (!operation) return RINGSMITH_ERROR_LENGTH;
  prepare_with(operation, key, RINGSMITH_COMMAND_SIGN);
  require(operation, context_bytes <= UINT8_MAX, RINGSMITH_ERROR_LENGTH);
  gives(operation, signature, signature_room);
  takes(operation, context, context_bytes);
  takes_message(operation, message, message_bytes);
  return launched(operation);
}

// Falcon has no context.
static void takes_context(ringsmith_operation *operation, const void *context, size_t bytes) {
  if (operation->sizes[OPERAND_COUNT] == MOST_OPERANDS) takes(operation, context, bytes);
  else require(operation, !bytes, RINGSMITH_ERROR_LENGTH);
}

int ringsmith_start_verify(ringsmith_operation *operation, ringsmith_device *device,
                           uint32_t algorithm, const uint8_t *public_key, size_t public_key_bytes,
                           const uint8_t *signature, size_t signature_bytes, const uint8_t *context,
                           size_t context_bytes, const uint8_t *message, size_t message_bytes) {
  if (!operation) return RINGSMITH_ERROR_LENGTH;
  prepare(operation, device, algorithm, RINGSMITH_COMMAND_VERIFY);
  takes(operation, public_key, public_key_bytes);
  takes(operation, signature, signature_bytes);
  takes_context(operation, context, context_bytes);
  takes_message(operation, message, message_bytes);
  return launched(operation);
}

int ringsmith_start_hash(ringsmith_operation *operation, ringsmith_device *device,
                         uint32_t algorithm, const uint8_t *message, size_t message_bytes,
                         uint8_t *digest, size_t digest_bytes) {
  if (!operation) return RINGSMITH_ERROR_LENGTH;
  prepare(operation, device, algorithm, RINGSMITH_COMMAND_HASH);
  gives(operation, digest, digest_bytes);
  takes_message(operation, message, message_bytes);
  return launched(operation);
}

int ringsmith_start(ringsmith_operation *operation, ringsmith_device *device,
                    const ringsmith_job *job) {
  if (!operation) return RINGSMITH_ERROR_LENGTH;
  *operation = (ringsmith_operation){.device = device, .stage = PREPARED, .in_words = true};
  request checked;
  operation->outcome = translated(device, job, operation->operands, operation->results, &checked);
  if (operation->outcome) return launched(operation);
  operation->algorithm = device->algorithm, operation->command = job->command;
  operation->operand_count = job->operand_count, operation->result_count = job->result_count;
  operation->sizes = device->sizes[job->command];
  operation->dma = device->dma;
  operation->tests_pair = owes_a_pair_test(device, device->algorithm, job->command);
  return launch(operation);
}

int ringsmith_random(ringsmith_device *device, uint8_t *bytes, size_t count) {
  ringsmith_operation operation;
  prepare(&operation, device, RINGSMITH_ALGORITHM_HMAC_DRBG, RINGSMITH_COMMAND_GENERATE);
  takes(&operation, NULL, 0);
  gives(&operation, bytes, count);
  launched(&operation);
  return ringsmith_finish(&operation);
}

// The verdict is taken in the call that sends the last byte, which frees the device.
static int went_on(ringsmith_pieces *pieces, int error) {
  return error || pieces->left ? error : ringsmith_finish(&pieces->operation);
}

int ringsmith_verify_begin(ringsmith_pieces *pieces, ringsmith_device *device, const uint32_t *key,
                           uint32_t key_bytes, const uint32_t *signature, uint32_t signature_bytes,
                           const uint32_t *context, uint32_t context_bytes,
                           uint32_t message_bytes) {
  if (!pieces) return RINGSMITH_ERROR_LENGTH;
  ringsmith_operation *const operation = &pieces->operation;
  prepare(operation, device, device ? device->algorithm : 0, RINGSMITH_COMMAND_VERIFY);
  operation->in_words = true, operation->may_dma = operation->dma = false;
  takes(operation, key, key_bytes);
  takes(operation, signature, signature_bytes);
  takes_context(operation, context, context_bytes);
  takes_message(operation, NULL, RINGSMITH_IN_PIECES);
  pieces->left = message_bytes;
  return went_on(pieces, launched(operation));
}

int ringsmith_verify_piece(ringsmith_pieces *pieces, const void *piece, uint32_t bytes) {
  if (!pieces || !was_started(&pieces->operation)) return RINGSMITH_ERROR_LENGTH;
  ringsmith_operation *const operation = &pieces->operation;
  if (operation->outcome || !bytes) return operation->outcome;
  if (bytes > pieces->left) return abandoned(operation, RINGSMITH_ERROR_LENGTH);
  pieces->left -= bytes;
  return went_on(pieces, ringsmith_add(operation, piece, bytes));
}

int ringsmith_verify_end(ringsmith_pieces *pieces) {
  if (!pieces) return RINGSMITH_ERROR_LENGTH;
  if (is_under_way(&pieces->operation)) return abandoned(&pieces->operation, RINGSMITH_ERROR_LENGTH);
  return ringsmith_finish(&pieces->operation);
}

#endif
