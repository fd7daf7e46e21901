// Either verifier through the driver, whole and in pieces. The job is a valid signature, and its
// file is ML-DSA's mu and then the image. Returns the line of a failed check.
#include "board.h"
#include "ringsmith.h"

#define REQUIRE(condition) \
  if (!(condition)) return __LINE__
#define SIGNED board_job.key, board_job.key_bytes, board_job.signature, board_job.signature_bytes
#define CONTEXT board_job.context, board_job.context_bytes

enum { REJECTED = RINGSMITH_ERROR_REJECTED, MU_BYTES = 64 };

static ringsmith_device device;
static ringsmith_pieces pieces;
static const uint32_t *const mu = board_file, *const words = board_file + MU_BYTES / 4;
static const uint8_t *const image = (const uint8_t *)board_file + MU_BYTES;
static bool provoked;

static void watched_write(void *context, uint32_t offset, uint32_t value) {
  (void)context;
  device.registers[offset / 4] = value;
  provoked |= offset == RINGSMITH_DATA_IN &&
              device.registers[RINGSMITH_ERROR / 4] & RINGSMITH_ERROR_REFUSED_MASK;
}

static int begin(uint32_t bytes) {
  return ringsmith_verify_begin(&pieces, &device, SIGNED, CONTEXT, bytes);
}

static int whole(uint32_t bytes) {
  return ringsmith_verify_with_context(&device, SIGNED, CONTEXT, words, bytes);
}

// Each piece is `growth` bytes longer than the last.
static int in_pieces(uint32_t bytes, uint32_t size, uint32_t growth) {
  begin(bytes);
  for (uint32_t done = 0; done < bytes; done += size, size += growth)
    ringsmith_verify_piece(&pieces, image + done, size < bytes - done ? size : bytes - done);
  return ringsmith_verify_end(&pieces);
}

int main(void) {
  REQUIRE(ringsmith_verify_end(&pieces) != 0);
  REQUIRE(ringsmith_open(&device, BOARD_RINGSMITH) == 0);
  const bool mldsa = device.scheme == RINGSMITH_SCHEME_MLDSA;
  const uint32_t bytes = board_job.file_bytes - MU_BYTES;

  for (int dma = 0; dma < 2; dma++) {
    device.dma = dma;
    REQUIRE(whole(bytes) == 0);
    const int plain = ringsmith_verify(&device, SIGNED, words, bytes);
    REQUIRE(plain == (board_job.context_bytes ? REJECTED : 0));
    REQUIRE(ringsmith_verify_with_context(&device, SIGNED, mu, 3, words, bytes) ==
            (mldsa ? REJECTED : RINGSMITH_ERROR_LENGTH));
    REQUIRE(ringsmith_verify_mu(&device, SIGNED, mu) ==
            (mldsa ? 0 : RINGSMITH_ERROR_UNKNOWN_COMMAND));
    REQUIRE(ringsmith_verify_mu(&device, SIGNED, mu + 1) != 0);
  }

  device.write = watched_write;
  REQUIRE(in_pieces(bytes, 0, 1) == 0 && in_pieces(bytes, 1, 0) == 0);
  REQUIRE(in_pieces(bytes, 131, 0) == 0 && in_pieces(bytes, bytes, 0) == 0 && device.dma);
  REQUIRE(ringsmith_verify_piece(&pieces, image, 1) == RINGSMITH_ERROR_LENGTH);
  REQUIRE(ringsmith_verify_end(&pieces) == RINGSMITH_ERROR_LENGTH);
  REQUIRE(in_pieces(bytes ? bytes - 1 : 1, 7, 0) == REJECTED && !provoked);
  if (!bytes) return 0;

  // Too few bytes or too many leave the device free.
  REQUIRE(begin(bytes) == 0 && ringsmith_verify_piece(&pieces, image, bytes - 1) == 0);
  REQUIRE(whole(bytes) == RINGSMITH_BUSY);
  REQUIRE(ringsmith_verify_end(&pieces) == RINGSMITH_ERROR_LENGTH);
  REQUIRE(begin(bytes) == 0);
  REQUIRE(ringsmith_verify_piece(&pieces, image, bytes + 1) == RINGSMITH_ERROR_LENGTH);

  // Neither a reset nor the verdict of a later job passes for this one's.
  for (int another = 0; another < 2; another++) {
    REQUIRE(begin(bytes) == 0 && ringsmith_verify_piece(&pieces, image, bytes - 1) == 0);
    BOARD_RESET = 1;
    if (another) REQUIRE(whole(bytes) == 0);
    ringsmith_verify_piece(&pieces, image + bytes - 1, 1);
    REQUIRE(ringsmith_verify_end(&pieces) ==
            (another ? RINGSMITH_ERROR_INTERRUPTED : RINGSMITH_WAS_RESET));
  }
  REQUIRE(!provoked);
  return 0;
}
