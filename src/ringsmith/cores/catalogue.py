"""Every core. Commands and tests find a new one as soon as it is listed here."""

from ringsmith.cores.baselines import GROUP, LAMP, LFSR, TINA
from ringsmith.cores.entropy import RANDOM
from ringsmith.cores.falcon import FALCON
from ringsmith.cores.multipliers import FIR, SLIDE, SUBSET
from ringsmith.cores.ntt import NTT
from ringsmith.cores.rblwe import RBLWE
from ringsmith.cores.rlwe import RLWE

MULTIPLIERS = {each.name: each for each in (SLIDE, FIR, SUBSET, NTT, GROUP, TINA, LAMP, LFSR)}
BASELINES = tuple(each.name for each in (GROUP, TINA, LAMP, LFSR))  # the papers' designs
SCHEMES = {entry.name: entry for entry in (RBLWE, RLWE, FALCON)}
UNITS = {RANDOM.name: RANDOM}
BEST_MULTIPLIER = "mac"
NAMES = (*SCHEMES, BEST_MULTIPLIER, *MULTIPLIERS, *UNITS)
