// Operations, handles and pieces on the simulated engine, as a user's unit test would have them. Each
// buffer is allocated at its exact size, for AddressSanitizer. The argument names one check. Results
// that only another implementation can judge are printed in hex.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ringsmith_sim.h"

#define REQUIRE(condition) \
  ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))
#define GIVES(outcome, call) ((call), REQUIRE(ringsmith_finish(&operation) == (outcome)))
#define DONE(call) GIVES(0, call)
#define REFUSED(call) (before = now().cycles, GIVES(LENGTH, call), REQUIRE(now().cycles == before))

enum { KEM = RINGSMITH_ALGORITHM_MLKEM_512, DSA = RINGSMITH_ALGORITHM_MLDSA_44 };
enum { SHA3 = RINGSMITH_ALGORITHM_SHA3_256, SHAKE = RINGSMITH_ALGORITHM_SHAKE128 };
enum { KEYGEN = RINGSMITH_COMMAND_KEYGEN, SEED = RINGSMITH_COMMAND_LOAD_SEED };
enum { DERIVE = RINGSMITH_COMMAND_DERIVE_KEY, LOAD = RINGSMITH_COMMAND_LOAD_KEY };
enum { LENGTH = RINGSMITH_ERROR_LENGTH, REJECTED = RINGSMITH_ERROR_REJECTED };
enum { EK = 800, CIPHERTEXT = 768, PUBLIC = 1312, SIGNATURE = 2420 };

static ringsmith_sim *sim;
static ringsmith_device device;
static ringsmith_operation operation;
static uint64_t before;

static ringsmith_sim_state now(void) { return ringsmith_sim_look(sim); }

static uint8_t *exactly(size_t bytes, size_t skew, unsigned first) {
  uint8_t *const start = (uint8_t *)malloc(skew + bytes) + skew;
  for (size_t i = 0; i < bytes; i++) start[i] = (uint8_t)(first + i % 251);
  return start;
}

static void print(const uint8_t *start, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) printf("%02x", start[i]);
  putchar('\n');
}

typedef struct {
  ringsmith_key key;
  uint32_t ek[EK / 4], ciphertext[CIPHERTEXT / 4], secret[8];
} exchange;

static void begin(exchange *each, uint32_t command, unsigned seed) {
  DONE(ringsmith_start_key(&operation, &each->key, &device, KEM, command, exactly(64, 1, seed),
                           command == SEED ? 64 : 0, (uint8_t *)each->ek, EK));
  DONE(ringsmith_start_encaps(&operation, &device, KEM, (uint8_t *)each->ek, EK,
                              (uint8_t *)each->ciphertext, CIPHERTEXT, (uint8_t *)each->secret, 32));
}

// Only the right secret counts as 0, and an error must leave none.
static int decapsulated(exchange *each) {
  uint32_t secret[8] = {0}, zeros[8] = {0};
  ringsmith_start_decaps(&operation, &each->key, (uint8_t *)each->ciphertext, CIPHERTEXT,
                         (uint8_t *)secret, 32);
  const int error = ringsmith_finish(&operation);
  REQUIRE(!memcmp(secret, error ? zeros : each->secret, 32));
  return error;
}

static void handles(void) {
  static exchange first, second, inside, moved;
  begin(&first, SEED, 1), begin(&second, SEED, 2);
  REQUIRE(decapsulated(&second) == 0);
  const uint32_t held = operation.cycles;
  REQUIRE(decapsulated(&first) == 0 && operation.cycles > held * 3 / 2);
  REQUIRE(decapsulated(&first) == 0 && operation.cycles < held * 3 / 2);

  // Calls without a handle spare a key that they do not replace.
  begin(&inside, KEYGEN, 0);
  uint8_t *const public_key = exactly(PUBLIC, 0, 0);
  REQUIRE(!ringsmith_select(&device, DSA) && !ringsmith_sign_keygen(&device, public_key, PUBLIC));
  REQUIRE(decapsulated(&inside) == 0);
  moved = inside;
  REQUIRE(decapsulated(&moved) == RINGSMITH_KEY_LOST);
  REQUIRE(!ringsmith_select(&device, KEM) && !ringsmith_kem_keygen(&device, moved.ek));
  REQUIRE(decapsulated(&inside) == RINGSMITH_KEY_LOST);

  begin(&inside, KEYGEN, 0);
  REQUIRE(decapsulated(&second) == 0 && decapsulated(&inside) == RINGSMITH_KEY_LOST);
  REQUIRE(!ringsmith_zeroise(&device) && decapsulated(&second) == 0);
  ringsmith_sim_reset(sim);
  REQUIRE(decapsulated(&second) == 0);

  // Forgetting a key that is not held spares the one that is.
  DONE(ringsmith_start_forget(&operation, &first.key));
  REQUIRE(decapsulated(&second) == 0 && operation.cycles < held * 3 / 2);
  DONE(ringsmith_start_forget(&operation, &second.key));
  DONE(ringsmith_start_forget(&operation, &second.key));
  REQUIRE(!memcmp(second.key.secret, (uint8_t[64]){0}, 64));
  REQUIRE(decapsulated(&first) == RINGSMITH_KEY_LOST && decapsulated(&second) == RINGSMITH_KEY_LOST);
  REQUIRE(ringsmith_decaps(&device, (uint8_t *)second.ciphertext, CIPHERTEXT, public_key, 32) ==
          RINGSMITH_ERROR_NO_KEY);

  // Opening the device again starts its serial numbers again.
  ringsmith_device *const own = &device;
  const ringsmith_device settings = device;
  for (int i = 0; i < 2; i++) {
    REQUIRE(!ringsmith_sim_open(sim, own));
    own->dma = settings.dma, own->sleep = settings.sleep;
    begin(i ? &second : &first, SEED, 3 + (unsigned)i);
  }
  REQUIRE(decapsulated(&first) == 0);
}

static void add_in_pieces(const uint8_t *message, size_t bytes, size_t size, size_t growth) {
  for (size_t done = 0; done < bytes; done += size, size += growth) {
    const size_t part = size < bytes - done ? size : bytes - done, skew = (done + size) % 4;
    uint8_t *const piece = memcpy(exactly(part, skew, 0), message + done, part);
    REQUIRE(ringsmith_add(&operation, piece, part) == 0);
    free(piece - skew);
  }
}

static void hashes(void) {
  static const size_t SIZES[] = {0, 1, 2, 3, 4, 5, 37, 136, 139, 6001};
  for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
    const size_t bytes = SIZES[i];
    uint8_t *const whole = exactly(32, 0, 0);
    DONE(ringsmith_start_hash(&operation, &device, SHA3, exactly(bytes, 0, 0), bytes, whole, 32));
    print(whole, 32);
    for (size_t way = 0; way < 8; way++) {
      uint8_t *const digest = exactly(32, way % 3, 0), *const message = exactly(bytes, way % 4, 0);
      ringsmith_start_hash(&operation, &device, SHA3, way < 4 ? message : NULL,
                           way < 4 ? bytes : RINGSMITH_IN_PIECES, digest, 32);
      if (way >= 4) add_in_pieces(message, bytes, (size_t[]){0, 33, 1001, 9000}[way - 4], way == 4);
      REQUIRE(ringsmith_finish(&operation) == 0 && !memcmp(digest, whole, 32));
    }
  }
  for (size_t skew = 0; skew < 2; skew++) {  // longer than the peripheral's buffer
    uint8_t *const stream = exactly(20001, skew, 0);
    ringsmith_start_hash(&operation, &device, SHAKE, NULL, RINGSMITH_IN_PIECES, stream, 20001);
    add_in_pieces((const uint8_t *)"abc", 3, 1, 0);
    REQUIRE(ringsmith_finish(&operation) == 0);
    print(stream, 20001);
  }
  DONE(ringsmith_start_hash(&operation, &device, SHAKE, NULL, 0, NULL, 0));
}

static void signatures(void) {
  ringsmith_key identity, other;
  uint8_t *const public_key = exactly(PUBLIC, 0, 0), *const message = exactly(701, 3, 0);
  const uint8_t *const label = (const uint8_t *)"identity", *const context = exactly(3, 0, 'a');
  GIVES(RINGSMITH_ERROR_NO_KEY,
        ringsmith_start_key(&operation, &identity, &device, DSA, DERIVE, label, 8, NULL, 0));
  ringsmith_sim_set_device_seed(sim, exactly(32, 0, 0));
  DONE(ringsmith_start_key(&operation, &identity, &device, DSA, DERIVE, label, 8, public_key, PUBLIC));
  REFUSED(ringsmith_start_key(&operation, &other, &device, DSA, KEYGEN, NULL, 0, NULL, 0));
  DONE(ringsmith_start_key(&operation, &other, &device, DSA, KEYGEN, NULL, 0, exactly(PUBLIC, 0, 0), PUBLIC));
  print(public_key, PUBLIC);

  for (size_t skew = 0; skew < 2; skew++) {
    uint8_t *const signature = exactly(SIGNATURE, skew, 0);
    ringsmith_start_sign(&operation, &identity, context, 3, skew ? message : NULL,
                         skew ? 701 : RINGSMITH_IN_PIECES, signature, SIGNATURE);
    if (!skew) add_in_pieces(message, 701, 50, 7);
    REQUIRE(ringsmith_finish(&operation) == 0);
    print(signature, SIGNATURE);
    for (size_t bytes = 700; bytes < 702; bytes++) {
      ringsmith_start_verify(&operation, &device, DSA, public_key, PUBLIC, signature, SIGNATURE,
                             context, 3, NULL, RINGSMITH_IN_PIECES);
      add_in_pieces(message, bytes, 99, 0);
      REQUIRE(ringsmith_finish(&operation) == (bytes == 701 ? 0 : REJECTED));
      REQUIRE(operation.reason == (bytes == 701 ? 1 : 11));  // valid, or a mismatch
    }
  }
  GIVES(RINGSMITH_KEY_LOST, ringsmith_start_sign(&operation, &other, NULL, 0, NULL, 0,
                                                 exactly(SIGNATURE, 0, 0), SIGNATURE));
  GIVES(RINGSMITH_ERROR_BAD_KEY,
        ringsmith_start_key(&operation, &other, &device, DSA, LOAD, exactly(2560, 0, 0), 2560, NULL, 0));
  GIVES(RINGSMITH_KEY_LOST, ringsmith_start_sign(&operation, &other, NULL, 0, NULL, 0,
                                                 exactly(SIGNATURE, 0, 0), SIGNATURE));
}

static int locks, cleaned, invalidated;
static bool signalled;

static void lock(void *context) { (void)context, REQUIRE(locks++ == 0); }
static void unlock(void *context) { (void)context, REQUIRE(--locks == 0); }
static void clean(void *context, const void *start, size_t bytes) {
  (void)context, (void)start, cleaned += (int)bytes;
}
static void invalidate(void *context, void *start, size_t bytes) {
  (void)context, (void)start, invalidated += (int)bytes;
}
static void on_interrupt(void *context) {
  ringsmith_acknowledge(context);
  signalled = true;
}

// As an RTOS would: it polls only after an interrupt, and so hangs if one is missing.
static int polled(void) {
  int outcome;
  while ((outcome = ringsmith_poll(&operation)) == RINGSMITH_PENDING) {
    for (int waits = 0; !signalled; waits++) REQUIRE(waits < 1000), ringsmith_sim_run(sim, 100);
    signalled = false;
  }
  return outcome;
}

static void waiting(void) {
  static exchange first, second;
  static uint32_t secret[8], digest[8];
  ringsmith_operation another;
  begin(&first, SEED, 1), begin(&second, KEYGEN, 0);

  // Until it has its result, an operation keeps the device from others. Giving up spares the keys.
  REQUIRE(!ringsmith_start_hash(&operation, &device, SHA3, NULL, 0, (uint8_t *)digest, 32));
  ringsmith_sim_run(sim, 5000);
  REQUIRE(ringsmith_start_hash(&another, &device, SHA3, NULL, 0, (uint8_t *)secret, 32) == RINGSMITH_BUSY);
  REQUIRE(ringsmith_kem_keygen(&device, second.ek) == RINGSMITH_BUSY);
  REQUIRE(ringsmith_finish(&operation) == 0 && digest[0] == 0xf8c6ffa7);
  ringsmith_start_hash(&operation, &device, SHA3, NULL, RINGSMITH_IN_PIECES, (uint8_t *)digest, 32);
  REQUIRE(ringsmith_add(&operation, "abc", 3) == 0 && ringsmith_poll(&operation) == RINGSMITH_PENDING);
  ringsmith_cancel(&operation);
  REQUIRE(ringsmith_finish(&operation) == RINGSMITH_ERROR_INTERRUPTED && !digest[0]);
  REQUIRE(decapsulated(&second) == 0);

  device.sleep = ringsmith_sim_sleep, device.lock = lock, device.unlock = unlock;
  device.clean = clean, device.invalidate = invalidate;
  ringsmith_sim_on_interrupt(sim, on_interrupt, &device);
  before = now().cycles;
  REQUIRE(!ringsmith_start_decaps(&operation, &first.key, (uint8_t *)first.ciphertext, CIPHERTEXT,
                                  (uint8_t *)secret, 32));
  REQUIRE(locks == 1 && now().cycles - before < 1000);
  REQUIRE(polled() == 0 && !memcmp(secret, first.secret, 32) && !locks);
  REQUIRE(cleaned == (device.dma ? CIPHERTEXT + 32 : 0) && invalidated == (device.dma ? 32 : 0));

  const uint64_t moved = now().dma_words;
  ringsmith_start_hash(&operation, &device, SHA3, exactly(4001, 1, 0), 4001, (uint8_t *)digest, 32);
  REQUIRE(polled() == 0 && (now().dma_words - moved >= 1000) == device.dma);
  ringsmith_start_hash(&operation, &device, SHA3, NULL, RINGSMITH_IN_PIECES, (uint8_t *)digest, 32);
  ringsmith_end_message(&operation);
  REQUIRE(polled() == 0 && digest[0] == 0xf8c6ffa7);
  const ringsmith_job job = {KEYGEN, NULL, 0, &(ringsmith_result){second.ek, EK}, 1};
  REQUIRE(!ringsmith_start(&operation, &device, &job) && polled() == 0);
  REQUIRE(!ringsmith_kem_keygen(&device, second.ek) && decapsulated(&first) == 0 && !locks);
}

static void refusals(void) {
  uint8_t *const none = exactly(4, 0, 0) + 4;  // any access to it is caught
  ringsmith_key key;
  ringsmith_device unopened = {0};
  REQUIRE(ringsmith_finish(&operation) == LENGTH && ringsmith_poll(&operation) == LENGTH);
  REQUIRE(ringsmith_finish(NULL) == LENGTH && ringsmith_poll(NULL) == LENGTH);
  REQUIRE(ringsmith_add(NULL, none, 0) == LENGTH && ringsmith_start(NULL, &device, NULL) == LENGTH);
  REQUIRE(ringsmith_start_hash(NULL, &device, SHA3, none, 0, none, 32) == LENGTH);
  ringsmith_cancel(NULL), ringsmith_end_message(NULL);
  for (int i = 0; i < 2; i++) {
    ringsmith_device *const bad = i ? &unopened : NULL;
    ringsmith_pieces pieces;
    REFUSED(ringsmith_start_hash(&operation, bad, SHA3, none, 0, none, 32));
    REFUSED(ringsmith_start_key(&operation, &key, bad, KEM, KEYGEN, NULL, 0, NULL, 0));
    REFUSED(ringsmith_start(&operation, bad, &(ringsmith_job){KEYGEN, NULL, 0, NULL, 0}));
    REQUIRE(ringsmith_verify_begin(&pieces, bad, NULL, 0, NULL, 0, NULL, 0, 0) == LENGTH);
    REQUIRE(ringsmith_zeroise(bad) == LENGTH && ringsmith_kem_keygen(bad, NULL) == LENGTH);
    REQUIRE(ringsmith_decaps(bad, none, CIPHERTEXT, none, 32) == LENGTH && !ringsmith_alarm(bad));
    REQUIRE(ringsmith_sign(bad, NULL, 0, NULL, 0, none, SIGNATURE) == LENGTH);
    REQUIRE(ringsmith_verify(bad, NULL, 0, NULL, 0, NULL, 0) == LENGTH);
    REQUIRE(ringsmith_encrypt(bad, NULL, NULL, NULL, NULL) == LENGTH && ringsmith_run(bad, NULL) == LENGTH);
  }
  REFUSED(ringsmith_start(&operation, &device, NULL));
  REFUSED(ringsmith_start_key(&operation, NULL, &device, KEM, KEYGEN, NULL, 0, NULL, 0));
  REFUSED(ringsmith_start_key(&operation, &key, &device, KEM, SEED, none, 63, NULL, 0));
  REFUSED(ringsmith_start_key(&operation, &key, &device, KEM, SEED, NULL, 64, NULL, 0));
  REFUSED(ringsmith_start_key(&operation, &key, &device, KEM, KEYGEN, NULL, 0, none, EK - 1));
  REFUSED(ringsmith_start_key(&operation, &key, &device, KEM, KEYGEN, NULL, 0, NULL, EK));
  REFUSED(ringsmith_start_key(&operation, &key, &device, DSA, DERIVE, none, 65, NULL, 0));
  REFUSED(ringsmith_start_encaps(&operation, &device, KEM, none, EK + 1, none, CIPHERTEXT, none, 32));
  REFUSED(ringsmith_start_encaps(&operation, &device, KEM, none, EK, none, CIPHERTEXT, NULL, 32));
  REFUSED(ringsmith_start_decaps(&operation, NULL, none, CIPHERTEXT, none, 32));
  REFUSED(ringsmith_start_forget(&operation, NULL));
  REFUSED(ringsmith_start_hash(&operation, &device, SHA3, NULL, 1, none, 32));
  REFUSED(ringsmith_start_hash(&operation, &device, SHA3, none, RINGSMITH_IN_PIECES, none, 32));
  REFUSED(ringsmith_start_hash(&operation, &device, SHA3, none, (size_t)1 << 32, none, 32));
  REFUSED(ringsmith_start_hash(&operation, &device, SHA3, none, 0, none, 31));
  REFUSED(ringsmith_start_verify(&operation, &device, DSA, NULL, PUBLIC, none, 0, NULL, 0, NULL, 0));

  REFUSED(ringsmith_start_key(&operation, &key, &device, DSA, KEYGEN, NULL, 0, NULL, 0));
  DONE(ringsmith_start_key(&operation, &key, &device, DSA, SEED, exactly(32, 0, 0), 32, NULL, 0));
  REFUSED(ringsmith_start_sign(&operation, &key, none, 256, NULL, 0, none, SIGNATURE));
  REFUSED(ringsmith_start_sign(&operation, &key, NULL, 0, NULL, 0, none, SIGNATURE - 1));
  const int unknown = RINGSMITH_ERROR_UNKNOWN_COMMAND;
  GIVES(unknown, ringsmith_start_decaps(&operation, &key, none, CIPHERTEXT, none, 32));
  GIVES(unknown, ringsmith_start_hash(&operation, &device, 99, NULL, 0, none, 32));
  GIVES(unknown, ringsmith_start_key(&operation, &key, &device, KEM, DERIVE, NULL, 0, NULL, 0));
  GIVES(LENGTH, ringsmith_start_hash(&operation, &device, SHAKE, NULL, 0, exactly(70000, 0, 0), 70000));

  // A piece that cannot be taken must not be left out of a hash that then succeeds.
  uint8_t *const digest = exactly(32, 0, 1);
  ringsmith_start_hash(&operation, &device, SHA3, NULL, RINGSMITH_IN_PIECES, digest, 32);
  GIVES(LENGTH, ringsmith_add(&operation, NULL, 1));
  ringsmith_start_hash(&operation, &device, SHA3, NULL, 0, digest, 32);
  GIVES(LENGTH, ringsmith_add(&operation, digest, 1));
  REQUIRE(!memcmp(digest, (uint8_t[32]){0}, 32));
}

// After the last, HISTORY's count is back at 1, and only its code shows that the key is another.
enum { ZEROISING, RESET, ANOTHER_KEY, RESET_AND_ANOTHER_KEY, DISTURBANCES };
static int countdown, disturbance;

static bool is_busy(void) { return ringsmith_sim_read(sim, RINGSMITH_STATUS) & RINGSMITH_STATUS_BUSY_MASK; }

static void await_idle(void) {
  for (int reads = 0; is_busy(); reads++) REQUIRE(reads < 100000);
}

// Of a run of accesses to one register, only the first two count.
static void disturb(uint32_t offset) {
  static uint32_t last, repeats;
  repeats = offset == last ? repeats + 1 : 0, last = offset;
  if (repeats > 1 || countdown-- != 0) return;
  if (disturbance == ZEROISING) ringsmith_sim_write(sim, RINGSMITH_COMMAND, RINGSMITH_COMMAND_ZEROISE);
  if (disturbance == RESET || disturbance == RESET_AND_ANOTHER_KEY) ringsmith_sim_reset(sim);
  if (disturbance == RESET_AND_ANOTHER_KEY) await_idle();
  if (disturbance >= ANOTHER_KEY && !is_busy()) {
    ringsmith_sim_write(sim, RINGSMITH_COMMAND, KEYGEN);
    await_idle();
  }
}

static uint32_t disturbed_read(void *context, uint32_t offset) {
  disturb(offset);
  return ringsmith_sim_read(context, offset);
}

static void disturbed_write(void *context, uint32_t offset, uint32_t value) {
  disturb(offset);
  ringsmith_sim_write(context, offset, value);
}

static int hashed(void) {
  static uint32_t expected[8];
  uint32_t digest[8] = {0}, zeros[8] = {0};
  ringsmith_start_hash(&operation, &device, SHA3, NULL, RINGSMITH_IN_PIECES, (uint8_t *)digest, 32);
  ringsmith_add(&operation, exactly(41, 1, 0), 41);
  ringsmith_add(&operation, "ab", 2);
  const int error = ringsmith_finish(&operation);
  if (!expected[0]) memcpy(expected, digest, 32);
  REQUIRE(!memcmp(digest, error ? zeros : expected, 32));
  return error;
}

// Before each access of a hash in pieces, or of a decapsulation that must put its key back.
static void disturbed(bool decapsulates) {
  static exchange wanted;
  begin(&wanted, SEED, 1);
  REQUIRE(hashed() == 0);
  device.skips_self_tests = true;  // self_test_checks.c disturbs those
  device.read = disturbed_read, device.write = disturbed_write;
  int failures = 0;
  for (disturbance = 0; disturbance < DISTURBANCES; disturbance++)
    for (int place = 0, reached = 1; reached; place++) {
      ringsmith_sim_reset(sim);
      countdown = place;
      failures += (decapsulates ? decapsulated(&wanted) : hashed()) != 0;
      reached = countdown < 0, countdown = -1;
      await_idle();  // no job is left waiting
    }
  REQUIRE(failures > 30);
}

int main(int count, char **words) {
  REQUIRE(count == 3 && !ringsmith_sim_open(sim = ringsmith_sim_new(), &device) && device.dma);
  device.dma = !strcmp(words[2], "dma");
  device.sleep = device.dma ? ringsmith_sim_sleep : NULL;
  if (!strcmp(words[1], "handles")) handles();
  else if (!strcmp(words[1], "hashes")) hashes();
  else if (!strcmp(words[1], "signatures")) signatures();
  else if (!strcmp(words[1], "waiting")) waiting();
  else if (!strcmp(words[1], "refusals")) refusals();
  else disturbed(!strcmp(words[1], "disturbed_decapsulation"));
  REQUIRE(countdown || !now().refused_accesses);
  ringsmith_sim_delete(sim);
  return 0;
}
