"""Upper estimates of the hashing schemes' longest jobs, in cycles. Hang limits follow from them."""

from typing import cast

from ringsmith.catalogue.memories import hashing_facts
from ringsmith.model import mldsa, mlkem
from ringsmith.spec import Core

_OTHER_BLOCKS = 48  # of keys, ciphertexts, messages and seeds
_POLYNOMIAL = 4096  # cycles to read, transform and write one of 256 coefficients on one butterfly
_SLOW_DRAWS = 40_000  # three, from a generator on the narrow sponge that a masked core lends it


def of_falcon(core: Core) -> int:
    """Falcon's cycles without the multiplier's. A block gives some 64 coefficients."""
    return _hashing(core, core.n // 32) + 16 * core.n


def of_mldsa(core: Core) -> int:
    """An entry of the matrix takes five blocks, which are longer than SHAKE256's."""
    chosen = mldsa.SETS[core.size]
    rows, columns = chosen.rows, chosen.columns
    return _hashing(core, 7 * rows * columns) + _POLYNOMIAL * (rows + columns)


def of_mlkem(core: Core) -> int:
    """An entry of the matrix takes three blocks, and now and then four."""
    k = mlkem.SETS[core.size].k
    drawing = _SLOW_DRAWS if core.values["masked"] == "yes" else 0
    return _hashing(core, 5 * k * k) + _POLYNOMIAL * 2 * k + drawing


def _hashing(core: Core, blocks: int) -> int:
    return (blocks + _OTHER_BLOCKS) * cast(int, hashing_facts(core)["hashing_cycles"])
