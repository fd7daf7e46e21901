// SPDX-License-Identifier: Apache-2.0
// The commands of a self-test, through the data windows. Each step does nothing after a fault, so that
// a test needs no check after each. A wrong answer puts the peripheral into its error state.
// ringsmith.c includes this file. Compiled by itself, it is empty.
#include "ringsmith.h"

#ifdef RINGSMITH_WHOLE_DRIVER

enum { WRONG_ANSWER = -102 };  // never leaves this file
enum { SEED_BYTES = 32, SEED_WORDS = SEED_BYTES / 4 };  // also of a shared key and a SHA3-256

typedef struct {
  ringsmith_device *device;
  uint32_t algorithm, flags;
  uint32_t history;  // what HISTORY reads, unless something has come between
  int error;
} trial;

NOT_INLINED const uint16_t *trial_sizes(const trial *test, uint32_t command) {
  return sizes_of(test->device, test->algorithm, command);
}

NOT_INLINED void trial_send(trial *test, input data, bool bytewise) {
  if (!test->error && !sent_in_time(test->device, data, bytewise)) test->error = give_up(test->device);
}

// Starts a command, whose operands the caller then sends.
NOT_INLINED void trial_begin(trial *test, const request *job) {
  if (test->error) return;
  const uint32_t flags = test->algorithm << RINGSMITH_COMMAND_ALGORITHM_SHIFT | test->flags;
  test->error = start(test->device, job, false, true, flags, test->history, &test->history);
  if (test->error == UNTESTED) test->error = RINGSMITH_WAS_RESET;
  if (!test->error) note_command(test->device, test->algorithm, job->command, test->history);
}

// Only the core's own verdict on a command that ran undisturbed can be a wrong answer.
NOT_INLINED void trial_end(trial *test, const request *job, int wanted) {
  if (test->error) return;
  int error = finish(test->device, job, false, test->history);
  const bool accepted = get(test->device, RINGSMITH_STATUS) & RINGSMITH_STATUS_ACCEPTED_MASK;
  if (!was_cut_short(error)) error = confirmed(test->device, test->history, error);
  if (was_cut_short(error)) test->error = error;
  else if (error != wanted || accepted != (judges(job->command) && !wanted)) test->error = WRONG_ANSWER;
}

NOT_INLINED void trial_run(trial *test, const request *job) {
  trial_begin(test, job);
  for (uint32_t i = 0; i < job->operand_count; i++) trial_send(test, job->operands[i], false);
  trial_end(test, job, 0);
}

NOT_INLINED void trial_compare(trial *test, const uint32_t *found, const uint32_t *wanted, uint32_t words) {
  if (test->error) return;
  uint32_t difference = 0;
  while (words--) difference |= found[words] ^ wanted[words];
  if (difference) test->error = WRONG_ANSWER;
}

NOT_INLINED int trial_outcome(const trial *test) {
  if (test->error == WRONG_ANSWER) zeroise(test->device, RINGSMITH_COMMAND_FAILED_MASK);
  else if (test->error != RINGSMITH_ERROR_SELF_TEST) return test->error;

  // The same code refuses a test's command once someone else's zeroise has ended the test mode.
  const bool failed = get(test->device, RINGSMITH_STATUS) & RINGSMITH_STATUS_FAILED_MASK;
  return failed || test->error == WRONG_ANSWER ? RINGSMITH_ERROR_SELF_TEST : RINGSMITH_ERROR_INTERRUPTED;
}

#endif
