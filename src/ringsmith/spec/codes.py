"""The codes of the registers. `make tables` writes this file from registers.rdl."""

from enum import IntEnum


class SchemeCode(IntEnum):
    RBLWE = 1
    RLWE = 2
    FALCON = 3
    MLKEM = 4
    MLDSA = 5
    ENGINE = 6


class AlgorithmCode(IntEnum):
    FIRST = 0
    RBLWE_256 = 1
    RBLWE_512 = 2
    RLWE_256 = 3
    RLWE_512 = 4
    FALCON_512 = 5
    FALCON_1024 = 6
    MLKEM_512 = 7
    MLKEM_768 = 8
    MLKEM_1024 = 9
    MLDSA_44 = 10
    MLDSA_65 = 11
    MLDSA_87 = 12
    SHA3_256 = 13
    SHA3_384 = 14
    SHA3_512 = 15
    SHAKE128 = 16
    SHAKE256 = 17
    HMAC_DRBG = 18


class Command(IntEnum):
    KEYGEN = 1
    ENCRYPT = 2
    DECRYPT = 3
    LOAD_KEY = 4
    EXPORT_KEY = 5
    ZEROISE = 6
    VERIFY = 7
    ENCAPS = 8
    DECAPS = 9
    LOAD_SEED = 10
    VERIFY_MU = 11
    SIGN = 12
    SIGN_MU = 13
    SIGN_DETERMINISTIC = 16
    SIGN_MU_DETERMINISTIC = 17
    HASH = 18
    DERIVE_KEY = 19
    RESEED = 21
    GENERATE = 22
    TEST_INSTANTIATE = 24
    TEST_RESEED = 25
    TEST_GENERATE = 26


class Error(IntEnum):
    NONE = 0
    UNKNOWN_COMMAND = 1
    NO_KEY = 2
    LEFT_OUT = 3
    LENGTH = 4
    ALIGNMENT = 5
    READ_FAILED = 6
    WRITE_FAILED = 7
    WORD_LOST = 8
    INTERRUPTED = 9
    REJECTED = 10
    NO_ENTROPY = 11
    BAD_KEY = 12
    FAULT = 13
    SELF_TEST = 14


class ReasonCode(IntEnum):
    PENDING = 0
    VALID = 1
    UNKNOWN_KEY = 12
    REVOKED_KEY = 13
    ALARM = 15


ERROR_MEANINGS = {
    Error.NONE: "Done",
    Error.UNKNOWN_COMMAND: "The core has no such command or algorithm",
    Error.NO_KEY: "The command needs a secret key, and none is held",
    Error.LEFT_OUT: "This build leaves the command, or DMA, out",
    Error.LENGTH: "An operand has the wrong length, or the result has too little room",
    Error.ALIGNMENT: "A buffer's address is no multiple of 4",
    Error.READ_FAILED: "Memory answered a read with an error. All is wiped",
    Error.WRITE_FAILED: "Memory answered a write with an error. All is wiped",
    Error.WORD_LOST: "A write of a word or a piece was refused in mid-job. All is wiped",
    Error.INTERRUPTED: "ZEROISE ended the job. All is wiped",
    Error.REJECTED: "The signature is not valid",
    Error.NO_ENTROPY: "The noise source failed a health test. In mid-job, all is wiped",
    Error.BAD_KEY: "The key fails its standard's check",
    Error.FAULT: "The core found a fault in its own work, so no result counts",
    Error.SELF_TEST: "`STATUS.failed` is set, or this command and the test mode disagree",
}
