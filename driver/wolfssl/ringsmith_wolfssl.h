// SPDX-License-Identifier: Apache-2.0
// wolfSSL's ML-KEM, ML-DSA and SHA-3 on the engine, through its crypto callback. It needs wolfSSL
// 5.9.4 with WOLF_CRYPTO_CB, WOLF_CRYPTO_CB_FREE, WOLF_CRYPTO_CB_COPY and WOLF_PRIVATE_KEY_ID.
// WOLFSSL_TLSX_PQC_MLKEM_STORE_OBJ saves each handshake a key generation. The port allocates nothing.
//
//   An ML-DSA key with a label   is derived from the device's seed. wc_MlDsaKey_MakeKey gives its
//                                public part, and it has no private part to export
//   An ML-KEM key that is made   is a seed from wolfSSL's generator. Its encoded private key holds
//                                that seed, and works only with this port. wolfSSL gives the
//                                port no way to refuse that encoding
//   A key that is imported       is loaded into the engine for each use
//
// An error of the engine is WC_HW_E: wolfSSL never takes over in silence. It does keep what the
// engine lacks, and `left_to_wolfssl` counts that: HashML-DSA, SHA3-224, a signing key without a label
// that is to be made, and a hash that finds no room. It keeps SHAKE too, as its calls to absorb and
// squeeze pass the callback by.
#ifndef RINGSMITH_WOLFSSL_H
#define RINGSMITH_WOLFSSL_H

#ifndef WOLFSSL_USER_SETTINGS
#include <wolfssl/options.h>
#endif
#include <wolfssl/wolfcrypt/settings.h>

#include <wolfssl/wolfcrypt/cryptocb.h>

#include "ringsmith.h"

#ifdef __cplusplus
extern "C" {
#endif

// The engine cannot put a hash aside, so each message waits in a buffer until it is final.
#ifndef RINGSMITH_WOLFSSL_HASHES
#define RINGSMITH_WOLFSSL_HASHES 2
#endif
#ifndef RINGSMITH_WOLFSSL_HASH_BYTES
#define RINGSMITH_WOLFSSL_HASH_BYTES 2048
#endif

typedef struct {
  const void *owner;
  uint32_t bytes;
  bool streams;
  ringsmith_operation operation;
  uint32_t digest[16], message[RINGSMITH_WORDS(RINGSMITH_WOLFSSL_HASH_BYTES)];
} ringsmith_wolfssl_hash;

typedef struct {
  // Yours to set, after ringsmith_wolfssl_register.
  void (*report)(const ringsmith_operation *operation);  // called as each one ends
  // A longer message goes to the engine in pieces, not to wolfSSL. Until that hash is final it cannot
  // be copied, and all else waits for the `lock` hook or fails.
  bool streams_long_hashes;

  int last_error;  // the driver's
  uint32_t left_to_wolfssl;

  // The port's.
  ringsmith_device *device;
  wolfSSL_Mutex keys_mutex, hashes_mutex;
  ringsmith_key kem_key, signing_key;
  ringsmith_wolfssl_hash hashes[RINGSMITH_WOLFSSL_HASHES];
} ringsmith_wolfssl;

// After wolfSSL_Init. Objects with this `device_id` then use the engine, as does a context after
// wolfSSL_CTX_SetDevId. Returns 0 or wolfSSL's error. `port` must stay in place.
//
// NOT_COMPILED_IN means that only one of wolfSSL and the port was compiled as C99, which changes a
// layout. Use one standard, or define HAVE_ANONYMOUS_INLINE_AGGREGATES for both.
int ringsmith_wolfssl_register(ringsmith_wolfssl *port, ringsmith_device *device, int device_id);

#ifdef __cplusplus
}
#endif

#endif
