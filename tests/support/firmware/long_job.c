// Verifies the file by DMA with little patience. It reports the cycles and returns the error.
#include "board.h"
#include "ringsmith.h"

int main(void) {
  ringsmith_device device;
  ringsmith_open(&device, BOARD_RINGSMITH);
  device.patience = PATIENCE;
  const int error = ringsmith_verify(&device, board_job.key, board_job.key_bytes, board_job.signature,
                                     board_job.signature_bytes, board_file, board_job.file_bytes);
  board_report(ringsmith_cycles(&device));
  return error;
}
