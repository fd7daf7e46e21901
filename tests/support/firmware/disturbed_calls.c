// Makes the calls of a file of jobs, by windows and DMA, with polling and interrupts. Before each
// register access it forks, and the child zeroises or resets the peripheral and ends that call.
//
// The arguments are the file and a stride: of a run of accesses to one register, only the first two
// and every stride-th are disturbed. It prints the number of disturbed calls and how many succeeded.
// With a stride of 0 nothing is disturbed, and STATUS is polled as fast as the bus allows.
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ringsmith_sim.h"

enum { OPERANDS = 4, RESULTS = 2, FILL = 0xa5, PIECE = 11, POLL_CYCLES = 200, SLEEP_CYCLES = 2000 };
enum { LONGEST_WIPE = 100000 };
enum { CALL_SUCCEEDED, CALL_FAILED, CHECK_FAILED };  // a child's exit status
enum { BY_NAME, BY_RUN, IN_PIECES, UNALIGNED };
// The last two are tried only before the first two of a run of accesses to one register.
enum { NONE, ZEROISING, ZEROISED, RESET, RESET_AND_ZEROISED, ZEROISING_FOR_AN_ACCESS, DISTURBANCES };

typedef struct {
  uint8_t *start;
  uint32_t bytes;
} buffer;

// `key` is the one that the job sets, if it does.
static struct {
  uint32_t way, command, error, operand_count, result_count;
  buffer operands[OPERANDS], expected[RESULTS], randomness, key, results[RESULTS];
} job;

static ringsmith_sim *sim;
static ringsmith_device device;
static uint32_t arena[1 << 18], arena_words;
static uint32_t stride, accesses, disturbed_at, disturbance, calls[CHECK_FAILED];
static bool forking, holds_keys;

#define REQUIRE(condition) ((condition) ? (void)0 : fail(#condition))

static void fail(const char *condition) {
  fprintf(stderr, "not %s: command %u, way %u, dma %d, sleep %d, disturbance %u at access %u\n",
          condition, job.command, job.way, device.dma, !!device.sleep, disturbance, disturbed_at);
  _exit(CHECK_FAILED);
}

// No two calls share a buffer, so that the DMA cannot use an earlier call's unnoticed.
static buffer allocated(uint32_t bytes, bool aligned) {
  const buffer made = {(uint8_t *)(arena + arena_words) + (aligned ? 0 : 1 + arena_words % 3), bytes};
  arena_words += RINGSMITH_WORDS(bytes) + 1;
  REQUIRE(arena_words < sizeof arena / sizeof *arena);
  memset(made.start, FILL, bytes);
  return made;
}

static uint32_t bus_address(void *context, const void *start) {
  (void)context;
  return start ? (uint32_t)((const uint8_t *)start - (uint8_t *)arena) : 0;
}

static uint32_t *memory(uint32_t address, bool written) {
  const buffer *const own = written ? job.results : job.operands;
  bool in_this_call = false;
  for (uint32_t i = 0; i < (written ? job.result_count : job.operand_count); i++)
    in_this_call |= address - bus_address(NULL, own[i].start) < own[i].bytes;
  REQUIRE(in_this_call);
  return arena + address / 4;
}

static void await_idle(void) {
  for (int reads = 0; ringsmith_sim_read(sim, RINGSMITH_STATUS) & RINGSMITH_STATUS_BUSY_MASK; reads++)
    REQUIRE(reads < LONGEST_WIPE);
}

static void disturb(void) {
  if (disturbance == RESET || disturbance == RESET_AND_ZEROISED) {
    ringsmith_sim_reset(sim);
    REQUIRE(ringsmith_sim_read(sim, RINGSMITH_DATA_OUT) == 0);
  }
  if (disturbance != RESET) ringsmith_sim_write(sim, RINGSMITH_COMMAND, RINGSMITH_COMMAND_ZEROISE);
  if (disturbance == ZEROISED || disturbance == RESET_AND_ZEROISED) await_idle();
}

static void before_an_access(uint32_t offset) {
  static uint32_t last, repeats;
  repeats = offset == last ? repeats + 1 : 0;
  last = offset;
  if (stride && repeats && offset == RINGSMITH_STATUS) ringsmith_sim_run(sim, POLL_CYCLES);
  if (disturbance == ZEROISING_FOR_AN_ACCESS && accesses == disturbed_at + 1) await_idle();

  for (uint32_t kind = ZEROISING; forking && stride && kind < DISTURBANCES; kind++) {
    if (repeats > 1 && (repeats % stride || kind > RESET)) break;
    const pid_t child = fork();
    if (!child) {
      forking = false, disturbance = kind, disturbed_at = accesses;
      disturb();
      break;
    }
    int status;
    REQUIRE(waitpid(child, &status, 0) == child && WIFEXITED(status));
    if (WEXITSTATUS(status) >= CHECK_FAILED) _exit(CHECK_FAILED);
    calls[WEXITSTATUS(status)]++;
  }
  accesses++;
}

static uint32_t hooked_read(void *context, uint32_t offset) {
  (void)context;
  before_an_access(offset);
  return ringsmith_sim_read(sim, offset);
}

static void hooked_write(void *context, uint32_t offset, uint32_t value) {
  (void)context;
  before_an_access(offset);
  ringsmith_sim_write(sim, offset, value);
}

static void sleep_until_the_interrupt(void *context) {
  (void)context;
  for (int cycle = 0; cycle < SLEEP_CYCLES && !ringsmith_sim_look(sim).irq; cycle++) ringsmith_sim_run(sim, 1);
  if (ringsmith_sim_look(sim).irq) ringsmith_acknowledge(&device);
}

#define WORDS(each) (uint32_t *)(void *)(each).start
#define SIZED(each) WORDS(each), (each).bytes
#define BYTES(each) (each).start, (each).bytes

static int by_run(void) {
  ringsmith_operand operands[OPERANDS];
  ringsmith_result results[RESULTS];
  for (int i = 0; i < OPERANDS; i++) operands[i] = (ringsmith_operand){SIZED(job.operands[i])};
  for (int i = 0; i < RESULTS; i++) results[i] = (ringsmith_result){SIZED(job.results[i])};
  return ringsmith_run(
      &device, &(ringsmith_job){job.command, operands, job.operand_count, results, job.result_count});
}

static int verify(void) {
  const buffer *const in = job.operands, message = in[job.operand_count - 1];
  const buffer context = job.operand_count == 4 ? in[2] : (buffer){NULL, 0};
  if (job.way == BY_NAME && !context.bytes)
    return ringsmith_verify(&device, SIZED(in[0]), SIZED(in[1]), SIZED(message));
  if (job.way == BY_NAME)
    return ringsmith_verify_with_context(&device, SIZED(in[0]), SIZED(in[1]), SIZED(context),
                                         SIZED(message));
  ringsmith_pieces pieces;
  ringsmith_verify_begin(&pieces, &device, SIZED(in[0]), SIZED(in[1]), SIZED(context), message.bytes);
  for (uint32_t done = 0, left = message.bytes; done < message.bytes; done += PIECE, left -= PIECE)
    ringsmith_verify_piece(&pieces, message.start + done, left < PIECE ? left : PIECE);
  return ringsmith_verify_end(&pieces);
}

static int call(void) {
  const buffer *const in = job.operands, *const out = job.results;
  const bool message_first = in[1].bytes < in[2].bytes;
  if (job.way == BY_RUN) return by_run();
  switch (job.command) {
    case RINGSMITH_COMMAND_KEYGEN:
      return job.operand_count ? ringsmith_keygen(&device, WORDS(in[0]), WORDS(out[0]))
                               : ringsmith_kem_keygen(&device, WORDS(out[0]));
    case RINGSMITH_COMMAND_ENCRYPT:
      return ringsmith_encrypt(&device, WORDS(in[0]), WORDS(in[1 + message_first]),
                               WORDS(in[2 - message_first]), WORDS(out[0]));
    case RINGSMITH_COMMAND_DECRYPT: return ringsmith_decrypt(&device, WORDS(in[0]), WORDS(out[0]));
    case RINGSMITH_COMMAND_LOAD_KEY: return ringsmith_load_key(&device, BYTES(in[0]));
    case RINGSMITH_COMMAND_EXPORT_KEY: return ringsmith_export_key(&device, WORDS(out[0]));
    case RINGSMITH_COMMAND_LOAD_SEED:
      return ringsmith_load_seed(&device, BYTES(in[0]), BYTES(out[0]));
    case RINGSMITH_COMMAND_ENCAPS:
      return ringsmith_encaps(&device, BYTES(in[0]), BYTES(out[0]), BYTES(out[1]));
    case RINGSMITH_COMMAND_DECAPS: return ringsmith_decaps(&device, BYTES(in[0]), BYTES(out[0]));
    case RINGSMITH_COMMAND_VERIFY: return verify();
    case RINGSMITH_COMMAND_VERIFY_MU:
      return ringsmith_verify_mu(&device, SIZED(in[0]), SIZED(in[1]), WORDS(in[2]));
    default: return ringsmith_zeroise(&device);
  }
}

// Through the windows, whose words the DMA's check does not see.
static int export_key(buffer *key) {
  *key = allocated(device.sizes[RINGSMITH_COMMAND_EXPORT_KEY][3], true);
  ringsmith_device own = device;
  own.dma = false;
  return ringsmith_export_key(&own, WORDS(*key));
}

static void judge(int error) {
  buffer key;
  if (error) {
    await_idle();  // no job may be left waiting, and the DMA must have nothing more to write
    for (uint32_t i = 0; i < job.result_count; i++)
      for (uint32_t byte = 0; byte < job.results[i].bytes; byte++)
        REQUIRE(job.results[i].start[byte] == FILL || job.results[i].start[byte] == 0);
    return;
  }
  REQUIRE(job.error == 0);
  for (uint32_t i = 0; i < job.result_count; i++)
    REQUIRE(!memcmp(job.results[i].start, job.expected[i].start, job.expected[i].bytes));
  if (job.key.bytes) REQUIRE(!export_key(&key) && !memcmp(key.start, job.key.start, key.bytes));
  if (job.command == RINGSMITH_COMMAND_ZEROISE) {
    await_idle();
    REQUIRE(export_key(&key) == (holds_keys ? RINGSMITH_ERROR_NO_KEY : RINGSMITH_ERROR_UNKNOWN_COMMAND));
  }
}

static buffer read_buffer(FILE *file) {
  uint32_t bytes;
  REQUIRE(fread(&bytes, sizeof bytes, 1, file) == 1);
  const buffer read = allocated(bytes, job.way != UNALIGNED);
  REQUIRE(fread(read.start, 1, bytes, file) == bytes);
  return read;
}

static bool read_job(FILE *file) {
  memset(&job, 0, sizeof job);
  if (fread(&job, sizeof(uint32_t), 5, file) != 5) return false;
  for (uint32_t i = 0; i < job.operand_count; i++) job.operands[i] = read_buffer(file);
  for (uint32_t i = 0; i < job.result_count; i++) {
    job.expected[i] = read_buffer(file);
    job.results[i] = allocated(job.expected[i].bytes, job.way != UNALIGNED);
  }
  job.randomness = read_buffer(file);
  job.key = read_buffer(file);
  holds_keys |= job.key.bytes != 0;
  return true;
}

int main(int count, char **arguments) {
  (void)count, arguments++;
  sim = ringsmith_sim_new();
  ringsmith_sim_set_memory(sim, memory);
  stride = (uint32_t)atoi(arguments[1]);
  REQUIRE(ringsmith_open_with(&device, hooked_read, hooked_write, NULL) == 0);
  device.bus_address = bus_address;
  device.skips_self_tests = true;  // self_test_checks.c disturbs those

  ringsmith_device again;
  forking = true;
  REQUIRE(ringsmith_open_with(&again, hooked_read, hooked_write, NULL) == 0);
  REQUIRE(!memcmp(again.sizes, device.sizes, sizeof again.sizes) && again.dma);
  if (disturbance) _exit(CALL_SUCCEEDED);

  FILE *const file = fopen(arguments[0], "rb");
  for (int mode = 0; mode < 4; mode++) {
    device.dma = mode & 1;
    device.sleep = mode & 2 ? sleep_until_the_interrupt : NULL;
    ringsmith_sim_reset(sim);
    for (rewind(file); read_job(file);) {
      ringsmith_sim_fix_entropy(sim, job.randomness.start, job.randomness.bytes);
      accesses = 0, forking = true;
      const int error = call();
      forking = false;
      REQUIRE(disturbance || error == (int)job.error);
      judge(error);
      if (disturbance) _exit(error ? CALL_FAILED : CALL_SUCCEEDED);
    }
  }
  printf("%u %u\n", calls[CALL_SUCCEEDED] + calls[CALL_FAILED], calls[CALL_SUCCEEDED]);
  return 0;
}
