"""Which faults a run strikes, and in what order."""

import random

from tests.faults.faults import FAULTS, SUDDEN_FILL

USUAL = [name for name in FAULTS if name != SUDDEN_FILL]
# Each of these takes ten seconds or more.
COSTLY = {
    "pause gateway",
    "pause analysis",
    "pause stream leader",
    "kill timer leader",
    "pause timer leader",
    "fill every disk",
    "rolling restart",
    "kill everything",
}


def schedule(count, seed, only=None):
    """Every kind once, and then the cheap kinds in turn; or `only` those in turn. All shuffled."""
    chooser = random.Random(seed)
    kinds = only or USUAL
    again = only or [name for name in USUAL if name not in COSTLY]
    faults = chooser.sample(kinds, len(kinds))
    while len(faults) < count:
        faults += chooser.sample(again, len(again))
    return chooser.sample(faults[:count], count)
