// SPDX-License-Identifier: Apache-2.0
// The life of an operation: putting its key back, its command, its pieces and its outcome.
// ringsmith.c includes this file. Compiled by itself, it is empty.
#include "ringsmith.h"

#ifdef RINGSMITH_WHOLE_DRIVER

enum { NEVER_STARTED, PREPARED, RESTORING, RUNNING, PAIR_THERE, PAIR_BACK, ENDED };
enum { WANTS_A_PIECE = -100 };     // never leaves this file
enum { SHORTEST_DMA_PIECE = 32 };  // a shorter one is quicker through the window
#define LONGEST_PIECE (UINT32_C(1) << 29)

static bool reads_as_words(const void *start) {
  return (uintptr_t)start % 4 == 0 && WORDS_MAY_ALIAS && is_little_endian();
}

static bool is_bytewise(const ringsmith_operation *operation, const void *start) {
  return !operation->in_words && !reads_as_words(start);
}

static bool is_under_way(const ringsmith_operation *operation) {
  return operation->stage > PREPARED && operation->stage < ENDED;
}

static int settled(ringsmith_operation *operation, int outcome) {
  operation->stage = ENDED;
  if (outcome) operation->verdict = 0;
  return operation->outcome = outcome;
}

static void erase_results(const ringsmith_operation *operation) {
  for (uint32_t i = 0; i < operation->result_count; i++)
    erase(operation->device, operation->dma, operation->results[i]);
}

static void fetch_results(const ringsmith_operation *operation) {
  const ringsmith_device *const device = operation->device;
  for (uint32_t i = 0; operation->dma && device->invalidate && i < operation->result_count; i++)
    device->invalidate(device->context, operation->results[i].start, operation->results[i].bytes);
}

static int ended(ringsmith_operation *operation, int outcome) {
  ringsmith_device *const device = operation->device;
  if (operation->stage == RUNNING) fetch_results(operation);
  if (operation->stage >= RUNNING && was_cut_short(outcome)) erase_results(operation);
  if (device->owner == operation->serial) device->owner = 0;
  if (device->unlock) device->unlock(device->context);
  return settled(operation, outcome);
}

static void wipe(ringsmith_key *key) {
  volatile uint8_t *const secret = key->secret;
  for (size_t i = 0; i < sizeof key->secret; i++) secret[i] = 0;
  key->serial = key->command = key->bytes = 0;
  key->expanded = NULL;
}

static bool is_held(const ringsmith_key *key) {
  const struct ringsmith_held *const held = key->device->held + family_of(key->algorithm);
  return key->serial && held->handle == key && held->serial == key->serial;
}

static void hold(const ringsmith_key *key) {
  key->device->held[family_of(key->algorithm)] = (struct ringsmith_held){key, key->serial};
}

// Gives their number. ML-KEM's seed is two operands.
static uint32_t source_operands(const ringsmith_key *key, input operands[2]) {
  const uint16_t *const bytes = sizes_of(key->device, key->algorithm, key->command);
  const uint8_t *const source = key->expanded ? key->expanded : key->secret;
  operands[0] = (input){source, key->bytes - bytes[1]};
  operands[1] = (input){source + operands[0].bytes, bytes[1]};
  return bytes[OPERAND_COUNT];
}

static int stopped(ringsmith_operation *operation, int error) {
  return ended(operation, zeroise(operation->device, 0) == RINGSMITH_STUCK ? RINGSMITH_STUCK : error);
}

static int stalled(ringsmith_operation *operation) {
  const int error = confirmed(operation->device, operation->history, 0);
  return stopped(operation, error ? error : RINGSMITH_TIMED_OUT);
}

// An operand that starts at NULL is all zeros.
static bool operand_sent(const ringsmith_operation *operation, input operand) {
  static const uint32_t ZEROS[64] = {0};
  if (operand.start)
    return sent_in_time(operation->device, operand, is_bytewise(operation, operand.start));
  for (uint32_t part; operand.bytes; operand.bytes -= part) {
    part = operand.bytes < sizeof ZEROS ? operand.bytes : (uint32_t)sizeof ZEROS;
    if (!sent_in_time(operation->device, (input){ZEROS, part}, false)) return false;
  }
  return true;
}

// It starts only if HISTORY is unchanged since the driver last recorded which keys the core holds.
static int issue(ringsmith_operation *operation, const request *job, uint8_t stage) {
  ringsmith_device *const device = operation->device;
  const bool running = stage == RUNNING, dma = running && operation->dma;
  const uint32_t flags = operation->algorithm << RINGSMITH_COMMAND_ALGORITHM_SHIFT |
                         (running && operation->open ? RINGSMITH_COMMAND_OPEN_MASK : 0);
  const int error = start(device, job, dma, operation->sizes != NO_SIZES, flags, device->history,
                          &operation->history);
  if (error) return ended(operation, error == UNTESTED ? RINGSMITH_WAS_RESET : error);

  note_command(device, operation->algorithm, job->command, operation->history);
  device->owner = operation->serial;
  operation->stage = stage;
  for (uint32_t i = 0; !dma && i < job->operand_count; i++)
    if (!operand_sent(operation, job->operands[i])) return stalled(operation);
  return 0;
}

static request own_request(const ringsmith_operation *operation) {
  request job = {operation->command, operation->operands,     operation->operand_count,
                 operation->results, operation->result_count, false};
  for (uint32_t i = 0; i < job.result_count; i++)
    job.bytewise |= is_bytewise(operation, job.results[i].start);
  return job;
}

static int issue_own(ringsmith_operation *operation) {
  const request job = own_request(operation);
  return issue(operation, &job, RUNNING);
}

static bool forgets(const ringsmith_operation *operation) {
  return operation->command == RINGSMITH_COMMAND_LOAD_KEY && !operation->operands[0].start;
}

// Takes the device for an operation that has been described. Until it ends, others wait or are refused.
static int launch(ringsmith_operation *operation) {
  ringsmith_device *const device = operation->device;
  ringsmith_key *const key = operation->key;
  if (device->lock) device->lock(device->context);
  device->keeps_records = true;
  if (!++device->serials) device->serials++;
  operation->serial = device->serials;
  if (!is_free(device, history(device))) return ended(operation, RINGSMITH_BUSY);

  if (key && forgets(operation)) {
    const bool held = is_held(key);
    wipe(key);
    if (!held) return ended(operation, 0);
  }
  if (runs_self_tests(device) && get(device, RINGSMITH_STATUS) & RINGSMITH_STATUS_UNTESTED_MASK) {
    const int error = run_known_answers(device);
    if (error) return ended(operation, error);
  }
  if (!key || sets_a_key(operation->command) || is_held(key)) return issue_own(operation);
  if (key->command == RINGSMITH_COMMAND_KEYGEN) return ended(operation, RINGSMITH_KEY_LOST);

  input source[2];
  const uint32_t count = source_operands(key, source);
  return issue(operation, &(request){key->command, source, count, NULL, 0, false}, RESTORING);
}

// The bytes before an aligned word are a piece of their own, so that the rest moves as words.
static bool part_sent(ringsmith_operation *operation) {
  const ringsmith_device *const device = operation->device;
  input *const rest = &operation->piece, part = *rest;
  const uint32_t head = (uint32_t)(-(uintptr_t)part.start % 4);
  if (head && part.bytes >= head + SHORTEST_DMA_PIECE) part.bytes = head;
  if (part.bytes > LONGEST_PIECE) part.bytes = LONGEST_PIECE;
  if (part.bytes) *rest = (input){(const uint8_t *)part.start + part.bytes, rest->bytes - part.bytes};
  operation->closed = operation->ends && !rest->bytes;

  uint32_t address = 0;
  const bool in_words = reads_as_words(part.start);
  const bool dma = operation->may_dma && in_words && part.bytes >= SHORTEST_DMA_PIECE &&
                   made_ready_for_dma(device, part.start, part.bytes, &address);
  if (dma) {
    barrier(device);
    put(device, RINGSMITH_PIECE_ADDRESS, address);
  }
  put(device, RINGSMITH_PIECE,
      part.bytes | (dma ? RINGSMITH_PIECE_DMA_MASK : 0) |
          (operation->closed ? RINGSMITH_PIECE_LAST_MASK : 0));
  return dma || sent_in_time(device, part, !in_words);
}

// The figures are read first, so that the look at HISTORY after them covers them too.
static int collected(ringsmith_operation *operation, uint32_t status) {
  const ringsmith_device *const device = operation->device;
  const uint32_t report = get(device, RINGSMITH_ERROR);
  operation->cycles += get(device, RINGSMITH_CYCLES);
  operation->reason = FIELD(report, RINGSMITH_ERROR_REASON);
  if (operation->stage == RESTORING || !operation->result_count) {
    barrier(device);
    const int error = confirmed(device, operation->history, (int)FIELD(report, RINGSMITH_ERROR_CODE));
    if (operation->stage != RUNNING || !judges(operation->command)) return error;
    operation->verdict = wide_verdict(operation->algorithm, status, report);
    const bool rejected = operation->sizes != NO_SIZES && operation->verdict != RINGSMITH_ACCEPTED;
    return !error && rejected ? RINGSMITH_ERROR_REJECTED : error;
  }
  const request job = own_request(operation);
  return finish(device, &job, operation->dma, operation->history);
}

// Takes the pairwise test a step further. The operation's outcome stays 0 until the test ends.
static int pair_stepped(ringsmith_operation *operation) {
  trial test = {operation->device, operation->algorithm, 0, operation->history, 0};
  pair *const keys = &operation->pair;
  if (operation->stage == RUNNING) {
    const output made = operation->results[0];
    fetch_results(operation);
    *keys = (pair){{made.start, made.bytes}, is_bytewise(operation, made.start), {0}};
    pair_there(&test, keys);
  } else {
    operation->cycles += get(test.device, RINGSMITH_CYCLES);
    if (operation->stage == PAIR_THERE) pair_back(&test, keys);
    else pair_judge(&test, keys);
  }
  operation->history = test.history;
  operation->stage++;
  return trial_outcome(&test);
}

// Returns 0 if it has gone on to a further command.
static int after_a_command(ringsmith_operation *operation, uint32_t status) {
  ringsmith_key *const key = operation->key;
  int error = operation->stage > RUNNING ? 0 : collected(operation, status);
  if (!error && operation->tests_pair && runs_self_tests(operation->device)) {
    error = pair_stepped(operation);
    if (!error && is_under_way(operation)) return 0;
  }
  if (operation->stage == RESTORING) {
    if (error) return ended(operation, error);
    hold(key);
    return issue_own(operation);
  }
  if (key && forgets(operation)) return ended(operation, error == RINGSMITH_ERROR_BAD_KEY ? 0 : error);
  if (key && sets_a_key(operation->command)) {
    key->serial = operation->serial;
    if (error) wipe(key);
    else hold(key);
  }
  return ended(operation, error);
}

// A result of any length may outgrow the buffer, and no interrupt would say so.
static bool must_drain(const ringsmith_operation *operation, uint32_t status) {
  return operation->stage == RUNNING && !operation->dma && operation->result_count &&
         takes_length(operation->sizes) && FIELD(status, RINGSMITH_STATUS_WAITING);
}

static int drained(ringsmith_operation *operation) {
  const request job = own_request(operation);
  ringsmith_device *const device = operation->device;
  const int error = finish_long(device, &job, operation->history);
  operation->cycles += get(device, RINGSMITH_CYCLES);
  return error;
}

// Does all that needs no waiting.
static int advance(ringsmith_operation *operation) {
  const ringsmith_device *const device = operation->device;
  while (is_under_way(operation)) {
    // After a reset another job may have this one's HISTORY, and must not get its bytes.
    const bool ousted = device->owner != operation->serial;
    const uint32_t status = get(device, RINGSMITH_STATUS);
    const bool idle = !(status & RINGSMITH_STATUS_BUSY_MASK);
    if (ousted && (idle || device->owner)) {
      ended(operation, RINGSMITH_ERROR_INTERRUPTED);
    } else if (idle) {
      after_a_command(operation, status);
    } else if (!ousted && must_drain(operation, status)) {
      ended(operation, drained(operation));
    } else if (!(status & RINGSMITH_STATUS_PAUSED_MASK)) {
      return RINGSMITH_PENDING;
    } else {
      // A zeroise may have come just before the command. The command then runs, and would wait for its
      // data for ever.
      const int error = ousted ? RINGSMITH_ERROR_INTERRUPTED : confirmed(device, operation->history, 0);
      if (error) return stopped(operation, error);
      if (!operation->piece.bytes && !operation->ends) return WANTS_A_PIECE;
      if (!part_sent(operation)) return stalled(operation);
    }
  }
  return operation->outcome;
}

static int awaited(ringsmith_operation *operation) {
  const ringsmith_device *const device = operation->device;
  uint32_t progress = 0;
  for (uint32_t looks = 0;; looks++) {
    const int outcome = advance(operation);
    if (outcome != RINGSMITH_PENDING) return outcome;
    if (looks >= device->patience) {
      const uint32_t before = progress;
      progress = get(device, RINGSMITH_PROGRESS);
      if (progress == before) return stalled(operation);
      looks = 0;
    }
    if (device->sleep) device->sleep(device->context);
  }
}

static bool was_started(const ringsmith_operation *operation) {
  return operation && (is_under_way(operation) || operation->stage == ENDED);
}

int ringsmith_poll(ringsmith_operation *operation) {
  if (!was_started(operation)) return RINGSMITH_ERROR_LENGTH;
  const int outcome = advance(operation);
  return outcome == WANTS_A_PIECE ? RINGSMITH_PENDING : outcome;
}

void ringsmith_end_message(ringsmith_operation *operation) {
  if (!was_started(operation)) return;
  operation->ends = true;
  advance(operation);
}

int ringsmith_finish(ringsmith_operation *operation) {
  if (!was_started(operation)) return RINGSMITH_ERROR_LENGTH;
  operation->ends = true;
  return awaited(operation);
}

// Only a zeroise stops the core, and that would cost the keys. So the command runs to its end.
static int abandoned(ringsmith_operation *operation, int error) {
  const bool under_way = is_under_way(operation);
  operation->piece.bytes = 0;
  if (ringsmith_finish(operation) == RINGSMITH_STUCK) return RINGSMITH_STUCK;
  if (under_way) erase_results(operation);
  if (under_way && operation->key && sets_a_key(operation->command)) wipe(operation->key);
  return settled(operation, error);
}

void ringsmith_cancel(ringsmith_operation *operation) {
  if (operation && is_under_way(operation)) abandoned(operation, RINGSMITH_ERROR_INTERRUPTED);
}

int ringsmith_add(ringsmith_operation *operation, const void *piece, size_t bytes) {
  if (!was_started(operation)) return RINGSMITH_ERROR_LENGTH;
  if (operation->stage == ENDED && operation->outcome) return operation->outcome;
  if (!operation->open || operation->ends || (!piece && bytes) || bytes != (uint32_t)bytes)
    return abandoned(operation, RINGSMITH_ERROR_LENGTH);
  operation->piece = (input){piece, (uint32_t)bytes};
  const int outcome = awaited(operation);
  return outcome == WANTS_A_PIECE ? 0 : outcome;
}

#endif
