// What the driver does with its caller's buffers, against a stand-in for the registers. Each buffer
// is allocated at its exact size, for AddressSanitizer. Exits with 1 after a failed check.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ringsmith.h"

#define REQUIRE(condition) \
  ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))
// Not one register may be touched.
#define REFUSED(call) (accesses = 0, REQUIRE((call) == RINGSMITH_ERROR_LENGTH && !accesses))
#define AT(name) registers[RINGSMITH_##name / 4]

enum { EK = 800, DK = 1632, CIPHERTEXT = 768, SECRET = 32, SEED = 64 };

static ringsmith_device device;
static uint32_t registers[32], accesses, awaited, waiting, sent_words, given;
static uint8_t sent[4096];
static bool is_open;

static uint32_t read(void *context, uint32_t offset) {
  (void)context, accesses++;
  if (offset == RINGSMITH_DATA_OUT) return 0x03020100u + 0x04040404u * (given++ % 8);
  if (offset != RINGSMITH_STATUS) return registers[offset / 4];
  if (sent_words < awaited) return RINGSMITH_STATUS_BUSY_MASK | 3 << RINGSMITH_STATUS_ROOM_SHIFT;
  if (is_open) return RINGSMITH_STATUS_BUSY_MASK | RINGSMITH_STATUS_PAUSED_MASK;
  return RINGSMITH_STATUS_ACCEPTED_MASK | waiting << RINGSMITH_STATUS_WAITING_SHIFT;
}

static void write(void *context, uint32_t offset, uint32_t value) {
  (void)context, accesses++;
  registers[offset / 4] = value;
  if (offset == RINGSMITH_DATA_IN) memcpy(sent + 4 * sent_words++, &value, 4);
  if (offset == RINGSMITH_PIECE) {
    awaited += RINGSMITH_WORDS(value & RINGSMITH_PIECE_BYTES_MASK);
    is_open = !(value & RINGSMITH_PIECE_LAST_MASK);
  }
  if (offset != RINGSMITH_COMMAND) return;
  is_open = value & RINGSMITH_COMMAND_OPEN_MASK;
  AT(HISTORY) = ((AT(HISTORY) >> 16) + 1) << 16 | (value & RINGSMITH_COMMAND_CODE_MASK);
  sent_words = given = awaited = 0;
  if (value & RINGSMITH_COMMAND_DMA_MASK || value == RINGSMITH_COMMAND_ZEROISE) return;
  const uint32_t lengths[] = {AT(LENGTH(0)), AT(LENGTH(1)), AT(LENGTH(2)), AT(MORE_LENGTH(0))};
  for (int i = 0; i < 4; i++) awaited += RINGSMITH_WORDS(lengths[i]);
}

static uint32_t bus_address(void *context, const void *start) {
  (void)context;
  return (uint32_t)(uintptr_t)start & 0xffffff;
}

static void open_as(uint32_t scheme, uint32_t set, uint32_t algorithm, bool dma) {
  memset(registers, 0, sizeof registers);
  AT(IDENTITY) = 0x52534d01;
  AT(PARAMETERS) = scheme | RINGSMITH_PARAMETERS_EXTENDED_MASK;
  REQUIRE(ringsmith_open_with(&device, read, write, NULL) == RINGSMITH_NOT_FOUND);
  AT(PARAMETERS) |= RINGSMITH_PARAMETERS_HISTORY_MASK;
  AT(PARAMETER_SET) = set;
  AT(ERROR) = RINGSMITH_REASON_VALID << RINGSMITH_ERROR_REASON_SHIFT;
  AT(ALGORITHMS) = UINT32_C(1) << algorithm;
  AT(HISTORY) = 0xfffe0000;  // so that the count wraps
  REQUIRE(ringsmith_open_with(&device, read, write, NULL) == 0);
  device.dma = dma, device.bus_address = bus_address;
  waiting = 0;
}

static void *exactly(size_t bytes, size_t skew) {
  uint8_t *const start = (uint8_t *)malloc(skew + bytes) + skew;
  for (size_t i = 0; i < bytes; i++) start[i] = (uint8_t)(i * 7 + 1);
  return start;
}

static void wrong_lengths(bool dma) {
  open_as(RINGSMITH_SCHEME_MLKEM, 512, RINGSMITH_ALGORITHM_MLKEM_512, dma);
  uint8_t *const none = (uint8_t *)exactly(4, 0) + 4;  // any access to it is caught
  const size_t changes[] = {(size_t)-4, (size_t)-1, 1, 4, (size_t)1 << 16, (size_t)1 << 16 << 16};
  for (size_t i = 0; i < sizeof changes / sizeof *changes && changes[i]; i++) {
    REFUSED(ringsmith_encaps(&device, none, EK + changes[i], none, CIPHERTEXT, none, SECRET));
    REFUSED(ringsmith_decaps(&device, none, CIPHERTEXT + changes[i], none, SECRET));
    REFUSED(ringsmith_load_key(&device, none, DK + changes[i]));
    REFUSED(ringsmith_load_seed(&device, none, SEED + changes[i], none, EK));
  }
  REFUSED(ringsmith_encaps(&device, none, EK, none, CIPHERTEXT - 1, none, SECRET));
  REFUSED(ringsmith_encaps(&device, none, EK, none, CIPHERTEXT, none, SECRET - 1));
  REFUSED(ringsmith_decaps(&device, none, CIPHERTEXT, none, SECRET - 1));
  REFUSED(ringsmith_decaps(&device, none, 0, none, SECRET));
  REFUSED(ringsmith_load_seed(&device, none, SEED, none, EK - 1));
}

static void missing_buffers(bool dma) {
  uint8_t *const bytes = exactly(DK, 0);
  uint32_t *const words = exactly(DK, 0);
  open_as(RINGSMITH_SCHEME_MLKEM, 512, RINGSMITH_ALGORITHM_MLKEM_512, dma);
  REFUSED(ringsmith_kem_keygen(&device, NULL));
  REFUSED(ringsmith_export_key(&device, NULL));
  REFUSED(ringsmith_load_key(&device, NULL, DK));
  REFUSED(ringsmith_load_seed(&device, NULL, SEED, bytes, EK));
  REFUSED(ringsmith_load_seed(&device, bytes, SEED, NULL, EK));
  REFUSED(ringsmith_encaps(&device, NULL, EK, bytes, CIPHERTEXT, bytes, SECRET));
  REFUSED(ringsmith_encaps(&device, bytes, EK, NULL, CIPHERTEXT, bytes, SECRET));
  REFUSED(ringsmith_encaps(&device, bytes, EK, bytes, CIPHERTEXT, NULL, SECRET));
  REFUSED(ringsmith_decaps(&device, NULL, CIPHERTEXT, bytes, SECRET));
  REFUSED(ringsmith_decaps(&device, bytes, CIPHERTEXT, NULL, SECRET));
  REFUSED(ringsmith_decaps(&device, bytes, CIPHERTEXT, NULL, 0));

  const ringsmith_operand in[] = {{words, EK}, {words, 8}, {words, 8}, {words, 8}};
  const ringsmith_result out[] = {{words, CIPHERTEXT}, {words, SECRET}, {words, SECRET - 4}};
  const ringsmith_job jobs[] = {{RINGSMITH_COMMAND_ENCAPS, in, 0, out, 2},
                                {RINGSMITH_COMMAND_ENCAPS, in, 1, out, 1},
                                {RINGSMITH_COMMAND_ENCAPS, NULL, 1, out, 2},
                                {RINGSMITH_COMMAND_ENCAPS, in, 1, NULL, 2},
                                {RINGSMITH_COMMAND_DECAPS, in, 1, out + 2, 1},
                                {RINGSMITH_COMMAND_LOAD_SEED, in, 1, out, 1},
                                {RINGSMITH_COMMAND_EXPORT_KEY, NULL, 0, NULL, 0}};
  for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) REFUSED(ringsmith_run(&device, jobs + i));

  for (uint32_t scheme = RINGSMITH_SCHEME_RBLWE; scheme <= RINGSMITH_SCHEME_RLWE; scheme++) {
    const bool binary = scheme == RINGSMITH_SCHEME_RBLWE;
    open_as(scheme, 256, binary ? RINGSMITH_ALGORITHM_RBLWE_256 : RINGSMITH_ALGORITHM_RLWE_256, dma);
    REFUSED(ringsmith_keygen(&device, NULL, words));
    REFUSED(ringsmith_keygen(&device, words, NULL));
    REFUSED(ringsmith_encrypt(&device, NULL, words, words, words));
    REFUSED(ringsmith_encrypt(&device, words, NULL, words, words));
    REFUSED(ringsmith_encrypt(&device, words, words, NULL, words));
    REFUSED(ringsmith_encrypt(&device, words, words, words, NULL));
    REFUSED(ringsmith_decrypt(&device, NULL, words));
    REFUSED(ringsmith_decrypt(&device, words, NULL));
  }

  ringsmith_pieces pieces;
  open_as(RINGSMITH_SCHEME_FALCON, 512, RINGSMITH_ALGORITHM_FALCON_512, dma);
  REFUSED(ringsmith_run(&device, &(ringsmith_job){RINGSMITH_COMMAND_VERIFY, in, 2, NULL, 0}));
  open_as(RINGSMITH_SCHEME_MLDSA, 44, RINGSMITH_ALGORITHM_MLDSA_44, dma);
  REFUSED(ringsmith_run(&device, &(ringsmith_job){RINGSMITH_COMMAND_VERIFY, in, 3, NULL, 0}));
  REFUSED(ringsmith_verify(&device, NULL, 8, words, 8, words, 8));
  REFUSED(ringsmith_verify(&device, words, 8, NULL, 8, words, 8));
  REFUSED(ringsmith_verify(&device, words, 8, words, 8, NULL, 8));
  REFUSED(ringsmith_verify_with_context(&device, words, 8, words, 8, NULL, 8, words, 8));
  REFUSED(ringsmith_verify_mu(&device, words, 8, words, 8, NULL));
  REFUSED(ringsmith_verify_begin(&pieces, &device, words, 8, NULL, 8, NULL, 0, 8));
  REQUIRE(ringsmith_verify_begin(&pieces, &device, words, 8, words, 8, NULL, 0, 8) == 0);
  REQUIRE(ringsmith_verify_piece(&pieces, NULL, 8) == RINGSMITH_ERROR_LENGTH);

  // The driver has no sizes for this scheme, so it empties the slots that a job leaves out.
  open_as(15, 1, 31, dma);
  REQUIRE(ringsmith_run(&device, &(ringsmith_job){14, in, 4, out, dma ? 2 : 0}) == 0);
  REQUIRE(ringsmith_run(&device, &(ringsmith_job){14, in, 1, NULL, 0}) == 0);
  REQUIRE(!(AT(LENGTH(1)) | AT(LENGTH(2)) | AT(LENGTH(3)) | AT(MORE_LENGTH(0)) | AT(MORE_LENGTH(1))));
}

static void any_alignment(bool dma, unsigned skews) {
  const uint8_t *const ek = exactly(EK, skews % 4);
  uint8_t *const ciphertext = exactly(CIPHERTEXT, skews / 4 % 4);
  uint8_t *const secret = exactly(SECRET, skews / 16);
  open_as(RINGSMITH_SCHEME_MLKEM, 512, RINGSMITH_ALGORITHM_MLKEM_512, dma);
  waiting = (CIPHERTEXT + SECRET) / 4;
  REQUIRE(ringsmith_encaps(&device, ek, EK, ciphertext, CIPHERTEXT, secret, SECRET + 5) == 0);
  const bool moved = AT(COMMAND) & RINGSMITH_COMMAND_DMA_MASK;
  REQUIRE(moved == (dma && !skews));
  if (moved) return;
  REQUIRE(sent_words == EK / 4 && !memcmp(sent, ek, EK));
  for (int i = 0; i < CIPHERTEXT; i++) REQUIRE(ciphertext[i] == i % 32 && secret[i % 32] == i % 32);
}

static void operands_that_end_in_mid_word(uint32_t bytes) {
  const uint32_t *const each = exactly(bytes, 0);
  const ringsmith_operand in[] = {{each, bytes}, {each, bytes}, {each, bytes}, {each, bytes}};
  ringsmith_pieces pieces;
  open_as(RINGSMITH_SCHEME_MLDSA, 44, RINGSMITH_ALGORITHM_MLDSA_44, false);
  for (int way = 0; way < 3; way++) {
    memset(sent, 0, sizeof sent);
    if (way == 0) {
      REQUIRE(!ringsmith_verify_with_context(&device, each, bytes, each, bytes, each, bytes,
                                             each, bytes));
    } else if (way == 1) {
      REQUIRE(!ringsmith_run(&device, &(ringsmith_job){RINGSMITH_COMMAND_VERIFY, in, 4, NULL, 0}));
    } else {
      ringsmith_verify_begin(&pieces, &device, each, bytes, each, bytes, each, bytes, bytes);
      ringsmith_verify_piece(&pieces, each, bytes);
      REQUIRE(!ringsmith_verify_end(&pieces));
    }
    for (int i = 0; i < 4; i++) REQUIRE(!memcmp(sent + 4 * i * RINGSMITH_WORDS(bytes), each, bytes));
  }
}

// After a reset, the second job is as much the first command as the first job was.
static void pieces_stay_with_their_own_job(void) {
  const uint32_t *const words = exactly(8, 0);
  ringsmith_pieces jobs[2];
  open_as(RINGSMITH_SCHEME_FALCON, 512, RINGSMITH_ALGORITHM_FALCON_512, false);
  for (int i = 0; i < 2; i++) {
    AT(HISTORY) = awaited = is_open = 0;
    REQUIRE(ringsmith_verify_begin(jobs + i, &device, words, 8, words, 8, NULL, 0, 8) == 0);
  }
  REQUIRE(ringsmith_verify_piece(jobs, words, 8) == RINGSMITH_ERROR_INTERRUPTED);
  REQUIRE(ringsmith_verify_piece(jobs + 1, words, 8) == 0 && ringsmith_verify_end(jobs + 1) == 0);
}

int main(void) {
  for (int dma = 0; dma < 2; dma++) {
    wrong_lengths(dma);
    missing_buffers(dma);
    for (unsigned skews = 0; skews < 64; skews++) any_alignment(dma, skews);
  }
  for (uint32_t bytes = 0; bytes < 30; bytes++) operands_that_end_in_mid_word(bytes);
  pieces_stay_with_their_own_job();
  return 0;
}
