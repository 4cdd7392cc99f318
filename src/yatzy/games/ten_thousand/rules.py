"""The settings of 10 000, and the rules that they add up to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, cast, get_args

from yatzy.games.settings import Setting, Settings, SettingValue, read_settings
from yatzy.games.ten_thousand.scoring import ManyAlike, Scoring

Ending = Literal["finish_round", "last_turn", "first"]

NAME = "ten-thousand"
# Every score is a multiple of this.
STEP = 50
HIGHEST_TARGET = 20_000

_FIVE_DICE = ("dice", 5)

SETTINGS = (
    Setting("dice", 6, (6, 5), fixed_in_play=True),
    Setting("opening", 1000, (1000, 500, 0)),
    Setting("many_alike", "doubling", get_args(ManyAlike)),
    Setting("straight", 2000, (2000, 1500, 2500, 0), idle_when=(_FIVE_DICE,)),
    Setting("three_pairs", 1500, (1500, 0), idle_when=(_FIVE_DICE,)),
    Setting(
        "four_and_pair_is_three_pairs",
        False,
        (False, True),
        idle_when=(_FIVE_DICE, ("three_pairs", 0)),
    ),
    Setting("six_ones", "table", ("table", 10_000), idle_when=(_FIVE_DICE,)),
    Setting("turn_minimum", 0, (0, 300, 350)),
    Setting("ending", "finish_round", get_args(Ending)),
    Setting("target", 10_000, range(STEP, HIGHEST_TARGET + 1, STEP)),
)


# Equal scorings are one object, so that its tables are worked out once.
_shared_scoring = lru_cache(maxsize=32)(Scoring)


@dataclass(frozen=True)
class TenThousandRules:
    settings: Settings = field(compare=False)
    scoring: Scoring
    opening: int
    turn_minimum: int
    ending: Ending
    target: int

    @property
    def dice_count(self) -> int:
        return self.scoring.dice_count

    def least_to_bank(self, total: int) -> int:
        """What a turn must bring before a player with this total may bank it."""
        return self.turn_minimum if total else max(self.opening, self.turn_minimum)

    def is_opening(self, total: int) -> bool:
        """Whether it is the opening, rather than the minimum, that a bank must reach."""
        return self.least_to_bank(total) > self.turn_minimum

    def dice_to_roll(self, rolled: int, kept: int) -> int:
        """When all the dice have scored, all are rolled again."""
        return rolled - kept or self.dice_count

    def is_over(self, totals: Sequence[int], next_seat: int, first_seat: int) -> bool:
        """Whether the game ends rather than giving `next_seat` its turn."""
        if self.ending == "last_turn":
            # The first to reach the target is also the first of those to be in turn again.
            return totals[next_seat] >= self.target
        return max(totals) >= self.target and (self.ending == "first" or next_seat == first_seat)


def ten_thousand_rules(settings: Mapping[str, object] | None = None) -> TenThousandRules:
    """Raises InvalidInputError."""
    return _rules(tuple(read_settings(SETTINGS, settings).items()))


@lru_cache(maxsize=64)
def _rules(chosen: tuple[tuple[str, SettingValue], ...]) -> TenThousandRules:
    settings = dict(chosen)
    scoring = _shared_scoring(
        dice_count=int(settings["dice"]),
        many_alike=cast(ManyAlike, settings["many_alike"]),
        straight=int(settings["straight"]),
        three_pairs=int(settings["three_pairs"]),
        six_ones=0 if settings["six_ones"] == "table" else int(settings["six_ones"]),
        four_and_pair_is_three_pairs=bool(settings["four_and_pair_is_three_pairs"]),
    )
    opening, minimum, target = (int(settings[it]) for it in ("opening", "turn_minimum", "target"))
    ending = cast(Ending, settings["ending"])
    return TenThousandRules(settings, scoring, opening, minimum, ending, target)
