// SPDX-License-Identifier: Apache-2.0
// Running any command through the registers, and the calls that every algorithm has.
// ringsmith.c includes this file. Compiled by itself, it is empty.
#include "ringsmith.h"

#ifdef RINGSMITH_WHOLE_DRIVER

#define FIELD(value, name) (((value) & name##_MASK) >> name##_SHIFT)
#define DEFAULT_PATIENCE (UINT32_C(1) << 24)
#define ZEROISE_PATIENCE (UINT32_C(1) << 20)

#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define INLINED static inline __attribute__((always_inline))
#define NOT_INLINED static __attribute__((noinline))
#define HAS_A_PATH_WITHOUT_HOOKS true
#else
#define INLINED static
#define NOT_INLINED static
#define HAS_A_PATH_WITHOUT_HOOKS false
#endif

// For a function with a large buffer, which should take stack only while it runs.
#ifdef __GNUC__
#define OWN_FRAME static __attribute__((noinline))
#else
#define OWN_FRAME static
#endif

// A caller's bytes are accessed as words only if the compiler has an attribute that allows the
// aliasing.
#ifdef __GNUC__
typedef uint32_t __attribute__((may_alias)) word;
#define WORDS_MAY_ALIAS true
#else
typedef uint32_t word;
#define WORDS_MAY_ALIAS false
#endif

// Slots 0 to 2 and 4 are operands, and 3 and 5 results.
enum { MOST_OPERANDS = 4, MOST_RESULTS = 2, FIRST_RESULT = 3, FIRST_MORE = 4, SLOTS = 6 };
// In a command's sizes, these two counts follow the bytes in each slot.
enum { OPERAND_COUNT = SLOTS, RESULT_COUNT, SIZES_A_COMMAND };

typedef struct {
  uint8_t algorithm;
  uint16_t parameter_set;
  uint8_t command;
  uint16_t bytes[SIZES_A_COMMAND];
} sizes;

static const sizes SIZES[] = {
#include "ringsmith_sizes.h"
};

// For a command that is not in that table. The peripheral judges it.
static const uint16_t NO_SIZES[SIZES_A_COMMAND] = {0};

typedef struct ringsmith_input input;
typedef struct ringsmith_output output;

// As ringsmith_job, for buffers of either words or bytes.
typedef struct {
  uint32_t command;
  const input *operands;
  uint32_t operand_count;
  const output *results;
  uint32_t result_count;
  bool bytewise;  // the buffers cannot be taken for words, so the DMA cannot move them either
} request;

enum { FIRST_OWN = 30 };   // of the codes for algorithms of your own
enum { UNTESTED = -101 };  // from `start`: the known-answer tests must run first
static int run_known_answers(ringsmith_device *device);
static int test_the_pair(ringsmith_device *device, const request *job);

INLINED bool is_little_endian(void) {
  const uint32_t one = 1;
  return *(const uint8_t *)&one;
}

INLINED bool is_open(const ringsmith_device *device) { return device && device->algorithm; }

INLINED uint32_t get(const ringsmith_device *device, uint32_t offset) {
  return device->read ? device->read(device->context, offset) : device->registers[offset / 4];
}

INLINED void put(const ringsmith_device *device, uint32_t offset, uint32_t value) {
  if (device->write) device->write(device->context, offset, value);
  else device->registers[offset / 4] = value;
}

// Neither the compiler nor the processor can see that the DMA reads and writes the buffers.
INLINED void barrier(const ringsmith_device *device) {
#ifdef __GNUC__
  __asm__ volatile("" ::: "memory");
#endif
  if (device->barrier) device->barrier(device->context);
}

INLINED bool busy(const ringsmith_device *device) {
  return get(device, RINGSMITH_STATUS) & RINGSMITH_STATUS_BUSY_MASK;
}

INLINED uint32_t history(const ringsmith_device *device) { return get(device, RINGSMITH_HISTORY); }

// The error for a HISTORY that someone else has changed. Only a reset sets its count back.
INLINED int disturbance(uint32_t expected, uint32_t found) {
  const bool reset = !found || found < (expected & RINGSMITH_HISTORY_COUNT_MASK);
  return reset ? RINGSMITH_WAS_RESET : RINGSMITH_ERROR_INTERRUPTED;
}

// A reset or a zeroise leaves no error and nothing busy, as success does. So `error`, and all else
// that was read since the command began, counts only if HISTORY still names that command.
INLINED int confirmed(const ringsmith_device *device, uint32_t expected, int error) {
  const uint32_t found = history(device);
  if (found == expected) return error;
  const bool wiped_by_its_error = error && !((found ^ expected) & RINGSMITH_HISTORY_COUNT_MASK);
  return wiped_by_its_error ? error : disturbance(expected, found);
}

// It polls with a patience of its own, since it follows time-outs however short these are.
INLINED int zeroise(const ringsmith_device *device, uint32_t flags) {
  put(device, RINGSMITH_COMMAND, RINGSMITH_COMMAND_ZEROISE | flags);
  for (uint32_t reads = 0; busy(device); reads++)
    if (reads == ZEROISE_PATIENCE) return RINGSMITH_STUCK;
  barrier(device);
  // Another master's zeroise serves as well as ours. A reset wipes nothing, and shows as CYCLES being
  // 0.
  return get(device, RINGSMITH_CYCLES) ? 0 : RINGSMITH_WAS_RESET;
}

INLINED bool ends_in_time(const ringsmith_device *device) {
  uint32_t progress = 0;
  for (uint32_t reads = 0; busy(device); reads++) {
    if (reads >= device->patience) {
      const uint32_t before = progress;
      progress = get(device, RINGSMITH_PROGRESS);
      if (progress == before) return false;
      reads = 0;
    }
    if (device->sleep) device->sleep(device->context);
  }
  return true;
}

INLINED uint32_t length_register(uint32_t slot) {
  return slot >= FIRST_MORE ? RINGSMITH_MORE_LENGTH(slot - FIRST_MORE) : RINGSMITH_LENGTH(slot);
}

// False if the DMA cannot reach all of the buffer.
INLINED bool made_ready_for_dma(const ringsmith_device *device, const void *start, uint32_t bytes,
                                uint32_t *address) {
  *address = (uint32_t)(uintptr_t)start;
  if (device->bus_address) *address = device->bus_address(device->context, start);
  else if (bytes && *address != (uintptr_t)start) return false;
  if (bytes && *address + (bytes - 1) < *address) return false;

  // A result is cleaned too, or a dirty line could later be evicted over it.
  if (device->clean) device->clean(device->context, start, bytes);
  return true;
}

INLINED bool describe(const ringsmith_device *device, bool dma, uint32_t slot, const void *start,
                      uint32_t bytes) {
  put(device, length_register(slot), bytes);
  if (!dma) return true;

  uint32_t address;
  if (!made_ready_for_dma(device, start, bytes, &address)) return false;
  const bool more = slot >= FIRST_MORE;
  put(device, more ? RINGSMITH_MORE_ADDRESS(slot - FIRST_MORE) : RINGSMITH_ADDRESS(slot), address);
  return true;
}

INLINED uint32_t gathered(const uint8_t *start, uint32_t bytes) {
  uint32_t value = 0;
  while (bytes--) value = value << 8 | start[bytes];
  return value;
}

INLINED void send(const ringsmith_device *device, const uint8_t *next, uint32_t bytes,
                  bool bytewise) {
  const uint8_t *const end = next + (bytes - bytes % 4);
  if (bytewise) {
    for (; next != end; next += 4) put(device, RINGSMITH_DATA_IN, gathered(next, 4));
  } else if (device->write) {
    for (; next != end; next += 4) put(device, RINGSMITH_DATA_IN, *(const word *)next);
  } else {  // apart, so that this loop does not test the hook for each word
    volatile uint32_t *const window = device->registers + RINGSMITH_DATA_IN / 4;
    for (; next != end; next += 4) *window = *(const word *)next;
  }
  if (bytes % 4 == 0) return;
  // On a big-endian processor, a word's first bytes are its last in memory.
  const bool by_bytes = bytewise || is_little_endian();
  put(device, RINGSMITH_DATA_IN, by_bytes ? gathered(next, bytes % 4) : *(const word *)next);
}

// Stops early, and with success, if the core has refused the command. An open one that pauses
// too soon has lost its lengths to a reset.
INLINED bool sent_in_time(const ringsmith_device *device, input operand, bool bytewise) {
  const uint8_t *next = operand.start;
  for (uint32_t reads = 0, left = operand.bytes; left; reads++) {
    const uint32_t status = get(device, RINGSMITH_STATUS);
    uint32_t bytes = 4 * FIELD(status, RINGSMITH_STATUS_ROOM);
    if (!(status & RINGSMITH_STATUS_BUSY_MASK)) break;
    if (bytes) reads = 0;
    else if (reads >= device->patience || status & RINGSMITH_STATUS_PAUSED_MASK) return false;

    if (bytes > left) bytes = left;
    send(device, next, bytes, bytewise);
    next += bytes, left -= bytes;
  }
  return true;
}

INLINED void receive(const ringsmith_device *device, output result, bool bytewise) {
  uint8_t *next = result.start;
  const uint8_t *const end = next + (result.bytes - result.bytes % 4);
  if (bytewise) {
    while (next != end) {
      const uint32_t value = get(device, RINGSMITH_DATA_OUT);
      for (unsigned shift = 0; shift < 32; shift += 8) *next++ = (uint8_t)(value >> shift);
    }
  } else if (device->read) {
    for (; next != end; next += 4) *(word *)next = get(device, RINGSMITH_DATA_OUT);
  } else {
    volatile uint32_t *const window = device->registers + RINGSMITH_DATA_OUT / 4;
    for (; next != end; next += 4) *(word *)next = *window;
  }
  if (result.bytes % 4 == 0) return;
  const uint32_t last = get(device, RINGSMITH_DATA_OUT);
  if (!bytewise && !is_little_endian()) *(word *)next = last;
  else for (uint32_t i = 0; i < result.bytes % 4; i++) next[i] = (uint8_t)(last >> 8 * i);
}

// For a result whose length was chosen. It may outgrow the buffer, so it is read as it comes, but
// for its last word. `result` is left as the rest, which waits once the command has ended.
NOT_INLINED bool drained_in_time(const ringsmith_device *device, output *result, bool bytewise) {
  for (uint32_t reads = 0; result->bytes > 4; reads++) {
    const uint32_t status = get(device, RINGSMITH_STATUS);
    uint32_t bytes = 4 * FIELD(status, RINGSMITH_STATUS_WAITING);
    if (!(status & RINGSMITH_STATUS_BUSY_MASK)) break;
    if (bytes) reads = 0;
    else if (reads >= device->patience) return false;

    if (bytes >= result->bytes) bytes = (result->bytes - 1) / 4 * 4;
    receive(device, (output){result->start, bytes}, bytewise);
    *result = (output){(uint8_t *)result->start + bytes, result->bytes - bytes};
  }
  return true;
}

INLINED bool takes_length(const uint16_t *bytes) { return bytes[RESULT_COUNT] && !bytes[FIRST_RESULT]; }

// Leaves the alarm's bits as they are.
INLINED void prepare_the_interrupt(const ringsmith_device *device) {
  if (device->sleep)  // drops an earlier, polled command's
    put(device, RINGSMITH_IRQ_PENDING, RINGSMITH_IRQ_PENDING_DONE_MASK);
  const uint32_t enabled = get(device, RINGSMITH_IRQ_ENABLE);
  if (!(enabled & RINGSMITH_IRQ_ENABLE_DONE_MASK) != !device->sleep)
    put(device, RINGSMITH_IRQ_ENABLE, enabled ^ RINGSMITH_IRQ_ENABLE_DONE_MASK);
}

// `flags` are COMMAND's algorithm, `open` and `test`, and `before` is what HISTORY has just read. Sets `expected`
// to what it reads for as long as this command is the last.
INLINED int start(const ringsmith_device *device, const request *job, bool dma, bool has_sizes,
                  uint32_t flags, uint32_t before, uint32_t *expected) {
  const uint32_t status = get(device, RINGSMITH_STATUS);
  if (status & RINGSMITH_STATUS_BUSY_MASK) return RINGSMITH_BUSY;
  if (status & RINGSMITH_STATUS_UNTESTED_MASK && !(flags & RINGSMITH_COMMAND_TEST_MASK) &&
      runs_self_tests(device))
    return UNTESTED;

  // Such a command may use more slots than the job fills, and must find no earlier buffer there.
  for (uint32_t slot = 0; !has_sizes && slot < SLOTS; slot++) put(device, length_register(slot), 0);

  // Written out, so that each register's offset is a constant.
  const input *const in = job->operands;
  const output *const out = job->results;
  const uint32_t operands = job->operand_count, results = dma ? job->result_count : 0;
  if ((operands > 0 && !describe(device, dma, 0, in[0].start, in[0].bytes)) ||
      (operands > 1 && !describe(device, dma, 1, in[1].start, in[1].bytes)) ||
      (operands > 2 && !describe(device, dma, 2, in[2].start, in[2].bytes)) ||
      (operands > 3 && !describe(device, dma, FIRST_MORE, in[3].start, in[3].bytes)) ||
      (results > 0 && !describe(device, dma, FIRST_RESULT, out[0].start, out[0].bytes)) ||
      (results > 1 && !describe(device, dma, FIRST_RESULT + 2, out[1].start, out[1].bytes)))
    return RINGSMITH_OUT_OF_REACH;
  if (!dma && job->result_count) put(device, RINGSMITH_LENGTH(FIRST_RESULT), out[0].bytes);
  prepare_the_interrupt(device);

  // During a zeroise those writes are refused, and a slot would still name an earlier buffer.
  const uint32_t found = history(device);
  if (found != before) return disturbance(before, found);

  barrier(device);
  put(device, RINGSMITH_COMMAND,
      (job->command & RINGSMITH_COMMAND_CODE_MASK) |
          (job->command > RINGSMITH_COMMAND_CODE_MASK ? RINGSMITH_COMMAND_HIGH_MASK : 0) |
          (dma ? RINGSMITH_COMMAND_DMA_MASK : 0) | flags);
  const uint32_t one = UINT32_C(1) << RINGSMITH_HISTORY_COUNT_SHIFT;
  *expected = ((before & RINGSMITH_HISTORY_COUNT_MASK) + one) | job->command;
  return 0;
}

INLINED int give_up(const ringsmith_device *device) {
  const int error = zeroise(device, 0);
  return error ? error : RINGSMITH_TIMED_OUT;
}

// Reading an empty DATA_OUT is a bus error, which some masters wait out.
INLINED bool results_wait(const ringsmith_device *device, const request *job) {
  uint32_t words = 0;
  for (uint32_t i = 0; i < job->result_count; i++) words += RINGSMITH_WORDS(job->results[i].bytes);
  return FIELD(get(device, RINGSMITH_STATUS), RINGSMITH_STATUS_WAITING) == words;
}

INLINED int finish(const ringsmith_device *device, const request *job, bool dma,
                   uint32_t expected) {
  if (!ends_in_time(device)) return give_up(device);
  barrier(device);

  const int error = (int)FIELD(get(device, RINGSMITH_ERROR), RINGSMITH_ERROR_CODE);
  if (!dma && !error) {
    if (!results_wait(device, job)) {
      const int disturbed = confirmed(device, expected, 0);
      return disturbed ? disturbed : RINGSMITH_ERROR_LENGTH;
    }
    for (uint32_t i = 0; i < job->result_count; i++) receive(device, job->results[i], job->bytewise);
  }
  return confirmed(device, expected, error);
}

NOT_INLINED int finish_long(const ringsmith_device *device, const request *job, uint32_t expected) {
  output rest = job->results[0];
  if (!drained_in_time(device, &rest, job->bytewise)) return give_up(device);
  return finish(device, &(request){.results = &rest, .result_count = 1, .bytewise = job->bytewise},
                false, expected);
}

// The other errors are refusals, which come before any result.
static bool was_cut_short(int error) {
  return error < 0 || error == RINGSMITH_ERROR_READ_FAILED || error == RINGSMITH_ERROR_WRITE_FAILED ||
         error == RINGSMITH_ERROR_WORD_LOST || error == RINGSMITH_ERROR_INTERRUPTED ||
         error == RINGSMITH_ERROR_NO_ENTROPY || error == RINGSMITH_ERROR_SELF_TEST;
}

INLINED void erase(const ringsmith_device *device, bool dma, output result) {
  volatile uint8_t *const bytes = result.start;
  for (uint32_t i = 0; i < result.bytes; i++) bytes[i] = 0;
  if (dma && device->clean) device->clean(device->context, result.start, result.bytes);
}

INLINED int run(ringsmith_device *device, const request *job, bool has_sizes, bool is_long) {
  const bool dma = device->dma && !job->bytewise;
  const uint32_t before = history(device);
  if (device->keeps_records && !is_free(device, before)) return RINGSMITH_BUSY;
  uint32_t expected;
  int error = start(device, job, dma, has_sizes,
                    device->algorithm << RINGSMITH_COMMAND_ALGORITHM_SHIFT, before, &expected);
  if (error) return error;
  if (device->keeps_records) note_command(device, device->algorithm, job->command, expected);
  else device->history = expected;  // for a pairwise test to go on from
  for (uint32_t i = 0; !dma && !error && i < job->operand_count; i++)
    if (!sent_in_time(device, job->operands[i], job->bytewise)) error = give_up(device);
  if (!error && !dma && is_long) error = finish_long(device, job, expected);
  else if (!error) error = finish(device, job, dma, expected);

  for (uint32_t i = 0; dma && device->invalidate && i < job->result_count; i++)
    device->invalidate(device->context, job->results[i].start, job->results[i].bytes);
  if (error && was_cut_short(error))
    for (uint32_t i = 0; i < job->result_count; i++) erase(device, dma, job->results[i]);
  return error;
}

INLINED bool judges(uint32_t command) {
  return command == RINGSMITH_COMMAND_VERIFY || command == RINGSMITH_COMMAND_VERIFY_MU;
}

// RINGSMITH_ACCEPTED if STATUS and ERROR both say so. It is worked out with no branch on them, and a
// refusal differs in three bits or more. A scheme of your own need not give the reason VALID.
INLINED uint32_t wide_verdict(uint32_t algorithm, uint32_t status, uint32_t report) {
  const uint32_t fields = RINGSMITH_ERROR_CODE_MASK | (algorithm < FIRST_OWN ? RINGSMITH_ERROR_REASON_MASK : 0);
  const uint32_t wrong = (report ^ RINGSMITH_REASON_VALID << RINGSMITH_ERROR_REASON_SHIFT) & fields;
  return RINGSMITH_ACCEPTED ^ wrong ^ (~status & RINGSMITH_STATUS_ACCEPTED_MASK) << 8;
}

// Only the verdict itself shows that a signature is valid. Without it, a reset counts as a rejection.
INLINED int judged(const ringsmith_device *device, const request *job, bool has_sizes, int error) {
  if (!has_sizes || !judges(job->command) || (error && error != RINGSMITH_WAS_RESET)) return error;
  if (error) return RINGSMITH_ERROR_REJECTED;
  const uint32_t report = get(device, RINGSMITH_ERROR), status = get(device, RINGSMITH_STATUS);
  return wide_verdict(device->algorithm, status, report) == RINGSMITH_ACCEPTED ? 0 : RINGSMITH_ERROR_REJECTED;
}

NOT_INLINED int run_with_hooks(ringsmith_device *device, const request *job, bool has_sizes) {
  if (device->lock) device->lock(device->context);
  int error;
  for (bool tested = false;; tested = true) {
    error = run(device, job, has_sizes, takes_length(device->sizes[job->command]));
    if (error != UNTESTED) break;
    error = tested || !runs_self_tests(device) ? RINGSMITH_WAS_RESET : run_known_answers(device);
    if (error) break;
  }
  if (!error && owes_a_pair_test(device, device->algorithm, job->command)) {
    error = test_the_pair(device, job);
    if (error) erase(device, device->dma, job->results[0]);
  }
  error = judged(device, job, has_sizes, error);
  if (device->unlock) device->unlock(device->context);
  return error;
}

// The registers keep an earlier call's buffers, so a job must bring every one of its own.
INLINED int check(const ringsmith_device *device, const request *job) {
  const uint16_t *const wanted = device->sizes[job->command];
  if (job->operand_count < wanted[OPERAND_COUNT] || job->result_count < wanted[RESULT_COUNT])
    return RINGSMITH_ERROR_LENGTH;
  for (uint32_t i = 0; i < job->operand_count; i++)
    if (!job->operands[i].start && job->operands[i].bytes) return RINGSMITH_ERROR_LENGTH;
  for (uint32_t i = 0; i < job->result_count; i++)
    if (!job->results[i].start && job->results[i].bytes) return RINGSMITH_ERROR_LENGTH;
  return 0;
}

// Testing for hooks at every access would cost a small processor more than a fast core's whole job.
// So a device without any gets a second copy of the code, from which the compiler drops those tests.
NOT_INLINED int run_checked(ringsmith_device *device, const request *job, bool has_sizes) {
  if (!HAS_A_PATH_WITHOUT_HOOKS || device->read || device->write || device->barrier ||
      device->sleep || device->clean || device->invalidate || device->bus_address ||
      device->lock || device->keeps_records || takes_length(device->sizes[job->command]) ||
      owes_a_pair_test(device, device->algorithm, job->command))
    return run_with_hooks(device, job, has_sizes);
  ringsmith_device plain = {.registers = device->registers,
                            .dma = device->dma,
                            .algorithm = device->algorithm,
                            .patience = device->patience,
                            .skips_self_tests = device->skips_self_tests};
  const int error = run(&plain, job, has_sizes, false);
  if (error == UNTESTED) return run_with_hooks(device, job, has_sizes);
  return judged(&plain, job, has_sizes, error);
}

INLINED int submit(ringsmith_device *device, const request *job) {
  const int error = check(device, job);
  return error ? error : run_checked(device, job, device->sizes[job->command] != NO_SIZES);
}

INLINED int translated(const ringsmith_device *device, const ringsmith_job *job, input *operands,
                       output *results, request *into) {
  if (!is_open(device) || !job) return RINGSMITH_ERROR_LENGTH;
  if (job->command > RINGSMITH_HISTORY_CODE_MASK || job->operand_count > MOST_OPERANDS ||
      job->result_count > MOST_RESULTS)
    return RINGSMITH_ERROR_UNKNOWN_COMMAND;
  if ((job->operand_count && !job->operands) || (job->result_count && !job->results))
    return RINGSMITH_ERROR_LENGTH;

  for (uint32_t i = 0; i < job->operand_count; i++)
    operands[i] = (input){job->operands[i].words, job->operands[i].bytes};
  for (uint32_t i = 0; i < job->result_count; i++) {
    const uint32_t size = device->sizes[job->command][FIRST_RESULT + 2 * i];
    if (job->results[i].bytes < size) return RINGSMITH_ERROR_LENGTH;
    results[i] = (output){job->results[i].words, size ? size : job->results[i].bytes};
  }
  *into = (request){job->command, operands, job->operand_count, results, job->result_count, false};
  return check(device, into);
}

int ringsmith_run(ringsmith_device *device, const ringsmith_job *job) {
  input operands[MOST_OPERANDS];
  output results[MOST_RESULTS];
  request own;
  const int error = translated(device, job, operands, results, &own);
  return error ? error : run_checked(device, &own, device->sizes[own.command] != NO_SIZES);
}

// For a command with one result, and one operand at most.
INLINED int run_simple(ringsmith_device *device, uint32_t command, const uint32_t *in,
                       uint32_t *out) {
  if (!is_open(device)) return RINGSMITH_ERROR_LENGTH;
  const uint16_t *const bytes = device->sizes[command];
  const input operand = {in, bytes[0]};
  const output result = {out, bytes[FIRST_RESULT]};
  return submit(device, &(request){command, &operand, bytes[0] != 0, &result, 1, false});
}

// For a command whose one or two operands lie together in `in`.
INLINED int run_on_bytes(ringsmith_device *device, uint32_t command, const uint8_t *in,
                         size_t in_bytes, uint8_t *first, size_t first_room, uint8_t *second,
                         size_t second_room) {
  if (!is_open(device)) return RINGSMITH_ERROR_LENGTH;
  const uint16_t *const bytes = device->sizes[command];
  if (bytes == NO_SIZES) return RINGSMITH_ERROR_UNKNOWN_COMMAND;
  if (!in || in_bytes != (size_t)bytes[0] + bytes[1] || first_room < bytes[FIRST_RESULT] ||
      second_room < bytes[FIRST_RESULT + 2])
    return RINGSMITH_ERROR_LENGTH;

  const input operands[] = {{in, bytes[0]}, {in + bytes[0], bytes[1]}};
  const output results[] = {{first, bytes[FIRST_RESULT]}, {second, bytes[FIRST_RESULT + 2]}};
  const bool aligned = ((uintptr_t)in | (uintptr_t)first | (uintptr_t)second) % 4 == 0;
  return submit(device, &(request){command, operands, bytes[1] ? 2 : 1, results, bytes[RESULT_COUNT],
                                   !(aligned && WORDS_MAY_ALIAS && is_little_endian())});
}

static int identify(ringsmith_device *device) {
  device->patience = DEFAULT_PATIENCE;
  const uint32_t identity = get(device, RINGSMITH_IDENTITY);
  if (FIELD(identity, RINGSMITH_IDENTITY_MAGIC) != RINGSMITH_IDENTITY_MAGIC_RESET ||
      FIELD(identity, RINGSMITH_IDENTITY_VERSION) != RINGSMITH_IDENTITY_VERSION_RESET)
    return RINGSMITH_NOT_FOUND;

  const uint32_t parameters = get(device, RINGSMITH_PARAMETERS);
  // Without HISTORY, another's zeroise could pass for success.
  if (!(parameters & RINGSMITH_PARAMETERS_HISTORY_MASK)) return RINGSMITH_NOT_FOUND;
  device->scheme = FIELD(parameters, RINGSMITH_PARAMETERS_SCHEME);
  device->n = UINT32_C(1) << FIELD(parameters, RINGSMITH_PARAMETERS_LOG2_N);
  device->dma = parameters & RINGSMITH_PARAMETERS_DMA_MASK;
  device->parameter_set = get(device, RINGSMITH_PARAMETER_SET);
  device->algorithms = get(device, RINGSMITH_ALGORITHMS);
  return ringsmith_select(device, RINGSMITH_ALGORITHM_FIRST) ? RINGSMITH_NOT_FOUND : 0;
}

// 0 for one that the core does not run.
static uint32_t offered(const ringsmith_device *device, uint32_t algorithm) {
  if (algorithm == RINGSMITH_ALGORITHM_FIRST)
    while (algorithm < 31 && !(device->algorithms >> algorithm & 1)) algorithm++;
  return algorithm <= 31 && device->algorithms >> algorithm & 1 ? algorithm : 0;
}

// A scheme of your own may have one algorithm's code for all its sets.
static bool is_for(const sizes *row, const ringsmith_device *device, uint32_t algorithm) {
  const bool several = device->algorithms & (device->algorithms - 1);
  return row->algorithm == algorithm && (several || row->parameter_set == device->parameter_set);
}

static const uint16_t *sizes_of(const ringsmith_device *device, uint32_t algorithm,
                                uint32_t command) {
  for (const sizes *row = SIZES; row != SIZES + sizeof SIZES / sizeof *SIZES; row++)
    if (row->command == command && is_for(row, device, algorithm)) return row->bytes;
  return NO_SIZES;
}

int ringsmith_select(ringsmith_device *device, uint32_t algorithm) {
  if (!device) return RINGSMITH_ERROR_LENGTH;
  algorithm = offered(device, algorithm);
  if (!algorithm) return RINGSMITH_ERROR_UNKNOWN_COMMAND;

  device->algorithm = algorithm;
  for (size_t i = 0; i < sizeof device->sizes / sizeof *device->sizes; i++)
    device->sizes[i] = NO_SIZES;
  for (const sizes *row = SIZES; row != SIZES + sizeof SIZES / sizeof *SIZES; row++)
    if (is_for(row, device, algorithm)) {
      device->parameter_set = row->parameter_set;
      device->sizes[row->command] = row->bytes;
    }
  return 0;
}

int ringsmith_open(ringsmith_device *device, uintptr_t base) {
  if (!device) return RINGSMITH_ERROR_LENGTH;
  *device = (ringsmith_device){.registers = (volatile uint32_t *)base};
  return identify(device);
}

int ringsmith_open_with(ringsmith_device *device, ringsmith_read *read, ringsmith_write *write,
                        void *context) {
  if (!device || !read || !write) return RINGSMITH_ERROR_LENGTH;
  *device = (ringsmith_device){.read = read, .write = write, .context = context};
  return identify(device);
}

void ringsmith_acknowledge(ringsmith_device *device) {
  if (!is_open(device)) return;
  put(device, RINGSMITH_IRQ_PENDING,
      RINGSMITH_IRQ_PENDING_DONE_MASK | RINGSMITH_IRQ_PENDING_ALARM_MASK);
}

bool ringsmith_alarm(const ringsmith_device *device) {
  return is_open(device) && get(device, RINGSMITH_STATUS) & RINGSMITH_STATUS_ALARM_MASK;
}

void ringsmith_interrupt_on_alarm(ringsmith_device *device) {
  if (!is_open(device)) return;
  const uint32_t enabled = get(device, RINGSMITH_IRQ_ENABLE);
  put(device, RINGSMITH_IRQ_ENABLE, enabled | RINGSMITH_IRQ_ENABLE_ALARM_MASK);
}

int ringsmith_load_key(ringsmith_device *device, const uint8_t *key, size_t key_bytes) {
  return run_on_bytes(device, RINGSMITH_COMMAND_LOAD_KEY, key, key_bytes, NULL, 0, NULL, 0);
}

int ringsmith_export_key(ringsmith_device *device, uint32_t *key) {
  return run_simple(device, RINGSMITH_COMMAND_EXPORT_KEY, NULL, key);
}

int ringsmith_zeroise(ringsmith_device *device) {
  return is_open(device) ? zeroise(device, 0) : RINGSMITH_ERROR_LENGTH;
}

uint32_t ringsmith_reason(const ringsmith_device *device) {
  return is_open(device) ? FIELD(get(device, RINGSMITH_ERROR), RINGSMITH_ERROR_REASON) : 0;
}

uint32_t ringsmith_cycles(const ringsmith_device *device) {
  return is_open(device) ? get(device, RINGSMITH_CYCLES) : 0;
}

#endif
