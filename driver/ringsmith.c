// SPDX-License-Identifier: Apache-2.0
#include "ringsmith.h"

#define FIELD(value, name) (((value) & name##_MASK) >> name##_SHIFT)
#define DEFAULT_PATIENCE (UINT32_C(1) << 24)
#define ZEROISE_PATIENCE (UINT32_C(1) << 20)
#define PIECE_WORDS 32  // on the stack, between two looks at STATUS

#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define INLINED static inline __attribute__((always_inline))
#define NOT_INLINED static __attribute__((noinline))
#define HAS_A_PATH_WITHOUT_HOOKS true
#else
#define INLINED static
#define NOT_INLINED static
#define HAS_A_PATH_WITHOUT_HOOKS false
#endif

// Slots 0 to 2 and 4 are operands, and 3 and 5 results.
enum { MOST_OPERANDS = 4, MOST_RESULTS = 2, FIRST_RESULT = 3, FIRST_MORE = 4, SLOTS = 6 };

typedef struct {
  uint8_t scheme;
  uint16_t parameter_set;
  uint8_t command;
  uint16_t bytes[SLOTS];
} sizes;

static const sizes SIZES[] = {
#include "ringsmith_sizes.h"
};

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

// A reset leaves no error and nothing busy, as success does, but it also clears CYCLES.
INLINED bool has_run_a_command(const ringsmith_device *device) {
  return get(device, RINGSMITH_CYCLES) != 0;
}

INLINED void acknowledge(const ringsmith_device *device) {
  put(device, RINGSMITH_IRQ_PENDING, RINGSMITH_IRQ_PENDING_DONE_MASK);
}

// It polls with a patience of its own, since it follows time-outs however short these are.
INLINED int zeroise(const ringsmith_device *device) {
  put(device, RINGSMITH_COMMAND, RINGSMITH_COMMAND_ZEROISE);
  for (uint32_t reads = 0; busy(device); reads++)
    if (reads == ZEROISE_PATIENCE) return RINGSMITH_STUCK;
  barrier(device);
  return has_run_a_command(device) ? 0 : RINGSMITH_WAS_RESET;
}

INLINED bool ends_in_time(const ringsmith_device *device) {
  uint32_t progress = 0;
  for (uint32_t reads = 0; busy(device); reads++) {
    if (reads >= device->patience) {
      // A peripheral without PROGRESS shows the DMA's work in the levels of its buffers.
      const uint32_t before = progress;
      progress = get(device, device->extended ? RINGSMITH_PROGRESS : RINGSMITH_STATUS);
      if (progress == before) return false;
      reads = 0;
    }
    if (device->sleep) device->sleep(device->context);
  }
  return true;
}

// False if the DMA cannot reach all of the buffer.
INLINED bool describe(const ringsmith_device *device, uint32_t slot, const void *start,
                      uint32_t bytes) {
  const bool more = slot >= FIRST_MORE;
  put(device, more ? RINGSMITH_MORE_LENGTH(slot - FIRST_MORE) : RINGSMITH_LENGTH(slot), bytes);
  if (!device->dma) return true;

  uint32_t address = (uint32_t)(uintptr_t)start;
  if (device->bus_address) address = device->bus_address(device->context, start);
  else if (bytes && address != (uintptr_t)start) return false;
  if (bytes && address + (bytes - 1) < address) return false;

  // A result is cleaned too, or a dirty line could later be evicted over it.
  if (device->clean) device->clean(device->context, start, bytes);
  put(device, more ? RINGSMITH_MORE_ADDRESS(slot - FIRST_MORE) : RINGSMITH_ADDRESS(slot), address);
  return true;
}

// Stops early, and with success, if the core has refused the command.
INLINED bool sent_in_time(const ringsmith_device *device, const uint32_t *next, uint32_t bytes) {
  uint32_t left = bytes / 4 + (bytes % 4 != 0);
  for (uint32_t reads = 0; left; reads++) {
    const uint32_t status = get(device, RINGSMITH_STATUS);
    uint32_t count = FIELD(status, RINGSMITH_STATUS_ROOM);
    if (!(status & RINGSMITH_STATUS_BUSY_MASK)) break;
    if (count) reads = 0;
    else if (reads >= device->patience) return false;

    if (count > left) count = left;
    left -= count;
    const uint32_t *const end = next + count;
    if (device->write) {
      while (next != end) put(device, RINGSMITH_DATA_IN, *next++);
    } else {  // apart, so that this loop does not test the hook for each word
      volatile uint32_t *const window = device->registers + RINGSMITH_DATA_IN / 4;
      while (next != end) *window = *next++;
    }
  }
  return true;
}

INLINED void receive(const ringsmith_device *device, uint32_t *next, uint32_t bytes) {
  const uint32_t *const end = next + bytes / 4;
  if (device->read) {
    while (next != end) *next++ = get(device, RINGSMITH_DATA_OUT);
  } else {
    volatile uint32_t *const window = device->registers + RINGSMITH_DATA_OUT / 4;
    while (next != end) *next++ = *window;
  }
}

INLINED int start(const ringsmith_device *device, const ringsmith_job *job) {
  if (job->operand_count > (device->extended ? MOST_OPERANDS : FIRST_RESULT) ||
      job->result_count > (device->extended ? MOST_RESULTS : 1))
    return RINGSMITH_ERROR_UNKNOWN_COMMAND;
  if (busy(device)) return RINGSMITH_BUSY;

  // Written out, so that each register's offset is a constant.
  const ringsmith_operand *const in = job->operands;
  const ringsmith_result *const out = job->results;
  const uint32_t operands = job->operand_count, results = device->dma ? job->result_count : 0;
  if ((operands > 0 && !describe(device, 0, in[0].words, in[0].bytes)) ||
      (operands > 1 && !describe(device, 1, in[1].words, in[1].bytes)) ||
      (operands > 2 && !describe(device, 2, in[2].words, in[2].bytes)) ||
      (operands > 3 && !describe(device, FIRST_MORE, in[3].words, in[3].bytes)) ||
      (results > 0 && !describe(device, FIRST_RESULT, out[0].words, out[0].bytes)) ||
      (results > 1 && !describe(device, FIRST_RESULT + 2, out[1].words, out[1].bytes)))
    return RINGSMITH_OUT_OF_REACH;

  if (device->sleep) acknowledge(device);  // an earlier, polled command's
  put(device, RINGSMITH_IRQ_ENABLE, device->sleep != NULL);
  barrier(device);
  put(device, RINGSMITH_COMMAND, job->command | (device->dma ? RINGSMITH_COMMAND_DMA_MASK : 0));
  return 0;
}

INLINED int give_up(const ringsmith_device *device) {
  const int error = zeroise(device);
  return error ? error : RINGSMITH_TIMED_OUT;
}

INLINED int finish(const ringsmith_device *device, const ringsmith_result *results, uint32_t count) {
  if (!ends_in_time(device)) return give_up(device);
  barrier(device);

  const uint32_t error = FIELD(get(device, RINGSMITH_ERROR), RINGSMITH_ERROR_CODE);
  if (device->dma) {
    for (uint32_t i = 0; device->invalidate && i < count; i++)
      device->invalidate(device->context, results[i].words, results[i].bytes);
  } else if (!error && count) {
    // Reading an empty DATA_OUT is a bus error, which some masters wait out.
    uint32_t words = 0;
    for (uint32_t i = 0; i < count; i++) words += results[i].bytes / 4;
    if (FIELD(get(device, RINGSMITH_STATUS), RINGSMITH_STATUS_WAITING) != words)
      return has_run_a_command(device) ? RINGSMITH_ERROR_LENGTH : RINGSMITH_WAS_RESET;
    for (uint32_t i = 0; i < count; i++) receive(device, results[i].words, results[i].bytes);
  }
  return error ? (int)error : has_run_a_command(device) ? 0 : RINGSMITH_WAS_RESET;
}

INLINED int run(const ringsmith_device *device, const ringsmith_job *job) {
  const int error = start(device, job);
  if (error) return error;
  for (uint32_t i = 0; !device->dma && i < job->operand_count; i++)
    if (!sent_in_time(device, job->operands[i].words, job->operands[i].bytes))
      return give_up(device);
  return finish(device, job->results, job->result_count);
}

NOT_INLINED int run_with_hooks(const ringsmith_device *device, const ringsmith_job *job) {
  return run(device, job);
}

// Testing for hooks at every access would cost a small processor more than a fast core's whole job.
// So a device without any gets a second copy of the code, from which the compiler drops those tests.
int ringsmith_run(ringsmith_device *device, const ringsmith_job *job) {
  if (!HAS_A_PATH_WITHOUT_HOOKS || device->read || device->write || device->barrier ||
      device->sleep || device->clean || device->invalidate || device->bus_address)
    return run_with_hooks(device, job);
  const ringsmith_device plain = {.registers = device->registers,
                                  .dma = device->dma,
                                  .patience = device->patience,
                                  .extended = device->extended};
  return run(&plain, job);
}

// For a command with one operand and one result at most.
INLINED int run_simple(ringsmith_device *device, uint32_t command, const uint32_t *in,
                       uint32_t *out) {
  const uint16_t *const bytes = device->sizes[command];
  const ringsmith_operand operand = {in, bytes[0]};
  const ringsmith_result result = {out, bytes[FIRST_RESULT]};
  return ringsmith_run(device, &(ringsmith_job){command, &operand, in != NULL, &result, out != NULL});
}

static int identify(ringsmith_device *device) {
  device->patience = DEFAULT_PATIENCE;
  const uint32_t identity = get(device, RINGSMITH_IDENTITY);
  if (FIELD(identity, RINGSMITH_IDENTITY_MAGIC) != RINGSMITH_IDENTITY_MAGIC_RESET ||
      FIELD(identity, RINGSMITH_IDENTITY_VERSION) != RINGSMITH_IDENTITY_VERSION_RESET)
    return RINGSMITH_NOT_FOUND;

  const uint32_t parameters = get(device, RINGSMITH_PARAMETERS);
  device->scheme = FIELD(parameters, RINGSMITH_PARAMETERS_SCHEME);
  device->n = UINT32_C(1) << FIELD(parameters, RINGSMITH_PARAMETERS_LOG2_N);
  device->dma = parameters & RINGSMITH_PARAMETERS_DMA_MASK;
  device->extended = parameters & RINGSMITH_PARAMETERS_EXTENDED_MASK;
  device->parameter_set = device->extended ? get(device, RINGSMITH_PARAMETER_SET) : device->n;

  // A command that the scheme lacks gets no sizes, and the peripheral then refuses it.
  static const uint16_t NO_BYTES[SLOTS] = {0};
  for (size_t i = 0; i < sizeof device->sizes / sizeof *device->sizes; i++)
    device->sizes[i] = NO_BYTES;
  for (const sizes *row = SIZES; row != SIZES + sizeof SIZES / sizeof *SIZES; row++)
    if (row->scheme == device->scheme && row->parameter_set == device->parameter_set)
      device->sizes[row->command] = row->bytes;
  return 0;
}

int ringsmith_open(ringsmith_device *device, uintptr_t base) {
  *device = (ringsmith_device){.registers = (volatile uint32_t *)base};
  return identify(device);
}

int ringsmith_open_with(ringsmith_device *device, ringsmith_read *read, ringsmith_write *write,
                        void *context) {
  *device = (ringsmith_device){.read = read, .write = write, .context = context};
  return identify(device);
}

void ringsmith_acknowledge(ringsmith_device *device) { acknowledge(device); }

int ringsmith_keygen(ringsmith_device *device, const uint32_t *a, uint32_t *p) {
  return run_simple(device, RINGSMITH_COMMAND_KEYGEN, a, p);
}

int ringsmith_encrypt(ringsmith_device *device, const uint32_t *a, const uint32_t *p,
                      const uint32_t *message, uint32_t *ciphertext) {
  const uint16_t *const bytes = device->sizes[RINGSMITH_COMMAND_ENCRYPT];
  const bool message_first = bytes[1] < bytes[2];  // the schemes differ, and it is the shorter
  const ringsmith_operand operands[] = {{a, bytes[0]},
                                        {message_first ? message : p, bytes[1]},
                                        {message_first ? p : message, bytes[2]}};
  const ringsmith_result result = {ciphertext, bytes[FIRST_RESULT]};
  return ringsmith_run(device, &(ringsmith_job){RINGSMITH_COMMAND_ENCRYPT, operands, 3, &result, 1});
}

int ringsmith_decrypt(ringsmith_device *device, const uint32_t *ciphertext, uint32_t *message) {
  return run_simple(device, RINGSMITH_COMMAND_DECRYPT, ciphertext, message);
}

int ringsmith_load_key(ringsmith_device *device, const uint32_t *key) {
  return run_simple(device, RINGSMITH_COMMAND_LOAD_KEY, key, NULL);
}

int ringsmith_export_key(ringsmith_device *device, uint32_t *key) {
  return run_simple(device, RINGSMITH_COMMAND_EXPORT_KEY, NULL, key);
}

int ringsmith_kem_keygen(ringsmith_device *device, uint32_t *ek) {
  if (device->scheme != RINGSMITH_SCHEME_MLKEM) return RINGSMITH_ERROR_UNKNOWN_COMMAND;
  return run_simple(device, RINGSMITH_COMMAND_KEYGEN, NULL, ek);
}

int ringsmith_load_seed(ringsmith_device *device, const uint32_t *seed, uint32_t *ek) {
  const uint16_t *const bytes = device->sizes[RINGSMITH_COMMAND_LOAD_SEED];
  const ringsmith_operand halves[] = {{seed, bytes[0]}, {seed + bytes[0] / 4, bytes[1]}};
  const ringsmith_result result = {ek, bytes[FIRST_RESULT]};
  const ringsmith_job job = {RINGSMITH_COMMAND_LOAD_SEED, halves, 2, &result, 1};
  return ringsmith_run(device, &job);
}

int ringsmith_encaps(ringsmith_device *device, const uint32_t *ek, uint32_t *ciphertext,
                     uint32_t *shared_key) {
  const uint16_t *const bytes = device->sizes[RINGSMITH_COMMAND_ENCAPS];
  const ringsmith_operand operand = {ek, bytes[0]};
  const ringsmith_result results[] = {{ciphertext, bytes[FIRST_RESULT]},
                                      {shared_key, bytes[FIRST_RESULT + 2]}};
  return ringsmith_run(device, &(ringsmith_job){RINGSMITH_COMMAND_ENCAPS, &operand, 1, results, 2});
}

int ringsmith_decaps(ringsmith_device *device, const uint32_t *ciphertext, uint32_t *shared_key) {
  return run_simple(device, RINGSMITH_COMMAND_DECAPS, ciphertext, shared_key);
}

int ringsmith_zeroise(ringsmith_device *device) { return zeroise(device); }

// Only the verdict itself shows that a signature is valid. Without it, a reset counts as a rejection.
static int verdict(const ringsmith_device *device, int error) {
  if (error && error != RINGSMITH_WAS_RESET) return error;
  const bool accepted = !error && get(device, RINGSMITH_STATUS) & RINGSMITH_STATUS_ACCEPTED_MASK;
  return accepted ? 0 : RINGSMITH_ERROR_REJECTED;
}

// From a key, a signature, a context and a message to the scheme's operands. Gives their number,
// or 0 if the scheme cannot take that context.
static uint32_t fit_to_scheme(const ringsmith_device *device, ringsmith_operand operands[4]) {
  if (device->scheme == RINGSMITH_SCHEME_MLDSA) return 4;
  if (operands[2].bytes) return 0;
  operands[2] = operands[3];
  return 3;
}

int ringsmith_verify_with_context(ringsmith_device *device, const uint32_t *key, uint32_t key_bytes,
                                  const uint32_t *signature, uint32_t signature_bytes,
                                  const uint32_t *context, uint32_t context_bytes,
                                  const uint32_t *message, uint32_t message_bytes) {
  ringsmith_operand operands[] = {{key, key_bytes},
                                  {signature, signature_bytes},
                                  {context, context_bytes},
                                  {message, message_bytes}};
  const uint32_t count = fit_to_scheme(device, operands);
  if (!count) return RINGSMITH_ERROR_LENGTH;
  const ringsmith_job job = {RINGSMITH_COMMAND_VERIFY, operands, count, NULL, 0};
  return verdict(device, ringsmith_run(device, &job));
}

int ringsmith_verify(ringsmith_device *device, const uint32_t *key, uint32_t key_bytes,
                     const uint32_t *signature, uint32_t signature_bytes, const uint32_t *message,
                     uint32_t message_bytes) {
  return ringsmith_verify_with_context(device, key, key_bytes, signature, signature_bytes, NULL, 0,
                                       message, message_bytes);
}

int ringsmith_verify_mu(ringsmith_device *device, const uint32_t *key, uint32_t key_bytes,
                        const uint32_t *signature, uint32_t signature_bytes, const uint32_t *mu) {
  const ringsmith_operand operands[] = {{key, key_bytes},
                                        {signature, signature_bytes},
                                        {mu, RINGSMITH_MLDSA_MU_BYTES(device->parameter_set)}};
  const ringsmith_job job = {RINGSMITH_COMMAND_VERIFY_MU, operands, 3, NULL, 0};
  return verdict(device, ringsmith_run(device, &job));
}

// The verdict is taken in the call that sends the last byte. Later, it could be another job's.
static int conclude(ringsmith_pieces *pieces) {
  ringsmith_device *const device = pieces->device;
  pieces->error = verdict(device, finish(device, NULL, 0));
  pieces->accepted = !pieces->error;
  return pieces->error;
}

int ringsmith_verify_begin(ringsmith_pieces *pieces, ringsmith_device *device, const uint32_t *key,
                           uint32_t key_bytes, const uint32_t *signature, uint32_t signature_bytes,
                           const uint32_t *context, uint32_t context_bytes,
                           uint32_t message_bytes) {
  *pieces = (ringsmith_pieces){.device = device, .left = message_bytes};
  ringsmith_operand operands[] = {{key, key_bytes},
                                  {signature, signature_bytes},
                                  {context, context_bytes},
                                  {NULL, message_bytes}};
  const uint32_t count = fit_to_scheme(device, operands);
  if (!count) return pieces->error = RINGSMITH_ERROR_LENGTH;

  const bool dma = device->dma;
  device->dma = false;
  int error = start(device, &(ringsmith_job){RINGSMITH_COMMAND_VERIFY, operands, count, NULL, 0});
  device->dma = dma;
  for (uint32_t i = 0; !error && i < count - 1; i++)
    if (!sent_in_time(device, operands[i].words, operands[i].bytes)) error = give_up(device);
  if (error) return pieces->error = error;
  return message_bytes && busy(device) ? 0 : conclude(pieces);
}

// For pieces that do not add up to the message.
static int miscounted(ringsmith_pieces *pieces) {
  const int stuck = pieces->left ? ringsmith_zeroise(pieces->device) : 0;
  pieces->accepted = false;
  return pieces->error = stuck == RINGSMITH_STUCK ? stuck : RINGSMITH_ERROR_LENGTH;
}

// Makes words of the bytes, and keeps those that are left over for the next piece.
static bool piece_sent_in_time(ringsmith_pieces *pieces, const uint8_t *next, uint32_t bytes) {
  uint32_t words[PIECE_WORDS], count = 0, word = pieces->word, held = pieces->held;
  pieces->left -= bytes;
  while (bytes) {
    if (!held && bytes >= 4) {
      words[count++] =
          next[0] | (uint32_t)next[1] << 8 | (uint32_t)next[2] << 16 | (uint32_t)next[3] << 24;
      next += 4, bytes -= 4;
    } else {
      word |= (uint32_t)*next++ << 8 * held++;
      bytes--;
      if (held == 4 || !(bytes || pieces->left)) words[count++] = word, word = held = 0;
    }
    if (count == PIECE_WORDS || !bytes) {
      if (!sent_in_time(pieces->device, words, 4 * count)) return false;
      count = 0;
    }
  }
  pieces->word = word, pieces->held = held;
  return true;
}

int ringsmith_verify_piece(ringsmith_pieces *pieces, const void *piece, uint32_t bytes) {
  if (pieces->error || !bytes) return pieces->error;
  if (bytes > pieces->left) return miscounted(pieces);
  ringsmith_device *const device = pieces->device;
  // The job is gone, and whatever the registers say is not about this message.
  if (!busy(device)) {
    pieces->error = has_run_a_command(device) ? RINGSMITH_ERROR_INTERRUPTED : RINGSMITH_WAS_RESET;
    return pieces->error;
  }
  if (!piece_sent_in_time(pieces, piece, bytes)) return pieces->error = give_up(device);
  return pieces->left ? 0 : conclude(pieces);
}

int ringsmith_verify_end(ringsmith_pieces *pieces) {
  if (pieces->error) return pieces->error;
  if (pieces->left) return miscounted(pieces);
  return pieces->accepted ? 0 : RINGSMITH_ERROR_REJECTED;
}

uint32_t ringsmith_reason(const ringsmith_device *device) {
  return FIELD(get(device, RINGSMITH_ERROR), RINGSMITH_ERROR_REASON);
}

uint32_t ringsmith_cycles(const ringsmith_device *device) { return get(device, RINGSMITH_CYCLES); }
