// SPDX-License-Identifier: Apache-2.0
// The known-answer tests that FIPS 140-3's guidance 10.3.A asks for. They run in the peripheral's test
// mode, where every draw is zeros. A core's first draw there also runs its generator's own test.
// ringsmith.c includes this file. Compiled by itself, it is empty.
#include "ringsmith.h"

#ifdef RINGSMITH_WHOLE_DRIVER

#include "ringsmith_answers.h"

static void test_hash(trial *test) {
  const uint32_t size = trial_sizes(test, RINGSMITH_COMMAND_HASH)[FIRST_RESULT];
  uint32_t digest[sizeof *DIGESTS / 4];
  const output result = {digest, size ? size : SHAKE_BYTES};
  trial_run(test, &(request){RINGSMITH_COMMAND_HASH, &(input){TEST_TEXT, sizeof TEST_TEXT}, 1, &result, 1, false});
  trial_compare(test, digest, DIGESTS[test->algorithm - RINGSMITH_ALGORITHM_SHA3_256], result.bytes / 4);
}

// The shared key depends on all of ek, and a rejection key on all of the ciphertext. So those two are
// compared through them. Each forgery differs in one word, at either end of the comparison.
OWN_FRAME void test_kem(trial *test) {
  const uint16_t *const bytes = trial_sizes(test, RINGSMITH_COMMAND_ENCAPS);
  const uint32_t(*const wanted)[SEED_WORDS] =
      SHARED_KEYS + 3 * (test->algorithm - RINGSMITH_ALGORITHM_MLKEM_512);
  uint32_t buffer[RINGSMITH_WORDS(RINGSMITH_MLKEM_EK_BYTES(1024))], key[SEED_WORDS];
  const input seed[] = {{TEST_TEXT, SEED_BYTES}, {TEST_TEXT + SEED_WORDS, SEED_BYTES}};
  const input ek = {buffer, bytes[0]}, ciphertext = {buffer, bytes[FIRST_RESULT]};
  const output results[] = {{buffer, ciphertext.bytes}, {key, sizeof key}};
  trial_run(test, &(request){RINGSMITH_COMMAND_LOAD_SEED, seed, 2, &(output){buffer, ek.bytes}, 1, false});
  trial_run(test, &(request){RINGSMITH_COMMAND_ENCAPS, &ek, 1, results, 2, false});
  trial_compare(test, key, wanted[0], SEED_WORDS);

  for (unsigned i = 0; !test->error && i < 3; i++) {
    uint32_t *const changed = i == 2 ? buffer + ciphertext.bytes / 4 - 1 : buffer;
    const uint32_t bit = i == 2 ? UINT32_C(0x10) << 24 : i;
    *changed ^= bit;
    trial_run(test, &(request){RINGSMITH_COMMAND_DECAPS, &ciphertext, 1, results + 1, 1, false});
    trial_compare(test, key, wanted[i], SEED_WORDS);
    *changed ^= bit;
  }
}

NOT_INLINED void send_repeated(trial *test, input block, uint32_t bytes) {
  for (; bytes; bytes -= block.bytes) {
    if (block.bytes > bytes) block.bytes = bytes;
    trial_send(test, block, false);
  }
}

// The key and the signature mostly repeat a block, so they need no buffer and little memory.
// Under a key in ROM no signature is known to be valid, which leaves the forgery. A core that
// trusts only its own keys refuses this one, and its reason shows that the signature holds.
static void test_verification(trial *test) {
  static const struct {
    uint16_t t1, commitment, z, hints;
  } PARTS[] = {{1280, 32, 2304, 84}, {1920, 48, 3200, 61}, {2560, 64, 4480, 83}};
  const uint32_t set = test->algorithm - RINGSMITH_ALGORITHM_MLDSA_44;
  const uint32_t parameters = get(test->device, RINGSMITH_PARAMETERS);
  const bool in_rom = parameters & RINGSMITH_PARAMETERS_FIXED_KEY_MASK;
  const bool untrusted = parameters & RINGSMITH_PARAMETERS_TRUSTED_KEYS_MASK;

  for (unsigned forged = in_rom; forged < 2; forged++) {
    const input operands[] = {{NULL, in_rom ? 0u : SEED_BYTES + (uint32_t)PARTS[set].t1},
                              {NULL, (uint32_t)PARTS[set].commitment + PARTS[set].z + PARTS[set].hints},
                              {TEST_TEXT, CONTEXT_BYTES},
                              {TEST_TEXT, (uint32_t)sizeof TEST_TEXT - forged}};
    const request job = {RINGSMITH_COMMAND_VERIFY, operands, 4, NULL, 0, false};
    trial_begin(test, &job);
    if (!in_rom) {
      trial_send(test, (input){TEST_TEXT, SEED_BYTES}, false);
      send_repeated(test, (input){T1_ROW, sizeof T1_ROW}, PARTS[set].t1);
    }
    trial_send(test, (input){COMMITMENTS[set], PARTS[set].commitment}, false);
    send_repeated(test, (input){TEST_TEXT, sizeof TEST_TEXT}, PARTS[set].z);
    trial_send(test, (input){HINTS[set], PARTS[set].hints}, false);
    trial_send(test, operands[2], false);
    trial_send(test, operands[3], false);
    trial_end(test, &job, forged || untrusted ? RINGSMITH_ERROR_REJECTED : 0);
    if (test->error || !untrusted) continue;
    const bool holds = ringsmith_reason(test->device) == RINGSMITH_REASON_UNKNOWN_KEY;
    test->error = confirmed(test->device, test->history, 0);
    if (!test->error && holds == (bool)forged) test->error = WRONG_ANSWER;
  }
}

// The last signature takes every path of rejection. Each result is compared by its SHA3-256.
OWN_FRAME void test_signing(trial *test) {
  uint32_t buffer[RINGSMITH_WORDS(RINGSMITH_MLDSA_SIGNATURE_BYTES(44))], digest[SEED_WORDS];
  const input seed = {SIGNING_SEED, sizeof SIGNING_SEED}, mu = {SIGNING_MU, sizeof SIGNING_MU};
  const input said[] = {{TEST_TEXT, CONTEXT_BYTES}, {TEST_TEXT, sizeof TEST_TEXT}};
  const output key = {buffer, RINGSMITH_MLDSA_PUBLIC_KEY_BYTES(44)}, signature = {buffer, sizeof buffer};
  const request jobs[] = {{RINGSMITH_COMMAND_LOAD_SEED, &seed, 1, &key, 1, false},
                          {RINGSMITH_COMMAND_SIGN, said, 2, &signature, 1, false},
                          {RINGSMITH_COMMAND_SIGN_MU_DETERMINISTIC, &mu, 1, &signature, 1, false}};
  for (unsigned i = 0; i < sizeof jobs / sizeof *jobs; i++) {
    test->algorithm = RINGSMITH_ALGORITHM_MLDSA_44;
    trial_run(test, jobs + i);
    test->algorithm = RINGSMITH_ALGORITHM_SHA3_256;
    trial_run(test, &(request){RINGSMITH_COMMAND_HASH, &(input){buffer, jobs[i].results->bytes}, 1,
                               &(output){digest, sizeof digest}, 1, false});
    trial_compare(test, digest, SIGNING_DIGESTS[i], SEED_WORDS);
  }
}

// Sets the trial's algorithm to the first of these that the core runs.
static bool runs_one_of(trial *test, uint32_t first, uint32_t last) {
  for (test->algorithm = first; test->algorithm <= last; test->algorithm++)
    if (offered(test->device, test->algorithm)) return true;
  return false;
}

// The caller has the lock.
static int run_known_answers(ringsmith_device *device) {
  const uint32_t status = get(device, RINGSMITH_STATUS);
  if (status & RINGSMITH_STATUS_FAILED_MASK) return RINGSMITH_ERROR_SELF_TEST;
  if (status & RINGSMITH_STATUS_BUSY_MASK || !is_free(device, history(device))) return RINGSMITH_BUSY;

  trial test = {device, 0, RINGSMITH_COMMAND_TEST_MASK, 0, zeroise(device, RINGSMITH_COMMAND_TEST_MASK)};
  test.history = history(device);
  for (uint32_t each = RINGSMITH_ALGORITHM_SHA3_256; each <= RINGSMITH_ALGORITHM_SHAKE256; each++)
    if (runs_one_of(&test, each, each)) test_hash(&test);
  if (runs_one_of(&test, RINGSMITH_ALGORITHM_MLKEM_512, RINGSMITH_ALGORITHM_MLKEM_1024)) test_kem(&test);
  if (runs_one_of(&test, RINGSMITH_ALGORITHM_MLDSA_44, RINGSMITH_ALGORITHM_MLDSA_87))
    test_verification(&test);
  if (get(device, RINGSMITH_COMMANDS) >> RINGSMITH_COMMAND_SIGN & 1) test_signing(&test);

  int error = trial_outcome(&test);
  if (!error) error = zeroise(device, RINGSMITH_COMMAND_PASSED_MASK);
  if (!error && get(device, RINGSMITH_STATUS) & RINGSMITH_STATUS_UNTESTED_MASK)
    error = RINGSMITH_ERROR_INTERRUPTED;
  is_free(device, history(device));
  return error;
}

int ringsmith_self_test(ringsmith_device *device) {
  if (!is_open(device)) return RINGSMITH_ERROR_LENGTH;
  if (family_of(offered(device, RINGSMITH_ALGORITHM_FIRST)) == NO_FAMILY) return RINGSMITH_ERROR_LEFT_OUT;
  if (device->lock) device->lock(device->context);
  const int error = run_known_answers(device);
  if (device->unlock) device->unlock(device->context);
  return error;
}

bool ringsmith_failed(const ringsmith_device *device) {
  return is_open(device) && get(device, RINGSMITH_STATUS) & RINGSMITH_STATUS_FAILED_MASK;
}

#endif
