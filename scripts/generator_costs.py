"""What the standards' generator costs. Run this file to print its page's table."""

from doc_tables import as_markdown
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.device.on_streams import Simulated
from ringsmith.device.simulator import simulate
from ringsmith.measure import measure

CORES = (*(f"engine:preset={each}" for each in ("small", "balanced", "fast")), "mlkem:set=768")


def luts(name):
    return measure(name, entropy="internal").luts - measure(name).luts


def _encapsulation(core):
    """The second, which waits for no seed."""
    with simulate(core) as simulator:
        kem = Simulated(simulator).using("ML-KEM-768")
        ek = kem.load_seed(bytes(64))
        kem.encaps(ek)
        kem.encaps(ek)
        return kem.cycles


def cycles(name):
    core = resolve(name)
    return _encapsulation(with_entropy(core, "internal")) - _encapsulation(core)


def table():
    rows = ([f"`{name}`", luts(name), cycles(name)] for name in CORES)
    return as_markdown([["Added to", "LUTs", "Cycles"], *rows])


if __name__ == "__main__":
    print(table())
