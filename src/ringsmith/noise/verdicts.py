"""Whether a capture shows the entropy that the health tests and the seeds assume."""

from dataclasses import dataclass

from ringsmith.catalogue.entropy import PERIODS
from ringsmith.noise import jitter, restarts
from ringsmith.noise.captures import Capture

CLAIMED = 0.5  # bits of min-entropy in a sample


@dataclass(frozen=True)
class Verdict:
    passes: bool
    period: int  # the capture's, in cycles
    needed_period: int | None  # the shortest that the jitter allows; None if none does
    jitter: float  # the thermal variance that one ring's phase gains in a cycle, in turns squared
    jitter_entropy: float  # in bits a sample, from that ring alone, at the capture's period
    restart_entropy: float  # likewise, as estimated from the restarts of the whole source
    faults: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.passes


def judge(capture: Capture) -> Verdict:
    variance = jitter.thermal_variance(capture.one_ring)
    entropy = {each: jitter.min_entropy(variance * each, capture.one_ring) for each in PERIODS}
    needed = next((each for each in PERIODS if entropy[each] >= CLAIMED), None)

    found = restarts.estimate(capture.restarts)
    faults = [*restarts.faults(capture.restarts, found, CLAIMED)]
    if not variance:
        faults.append("no thermal jitter can be told from how the ring's restarts differ")
    elif needed is None:
        faults.append(f"the ring has too little jitter, even at a period of {PERIODS[-1]:,} cycles")
    elif needed > capture.period:
        faults.append(f"the ring's jitter needs a period of {needed:,} cycles")
    return Verdict(
        not faults, capture.period, needed, variance, entropy[capture.period], found, tuple(faults)
    )
