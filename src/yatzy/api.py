"""The functions behind `import yatzy`.

Each raises InvalidInputError for bad input, and solves the rules first if it has to. Solved tables
are kept in the user's cache folder, or in YATZY_CACHE.
"""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from yatzy.advice.coach import headline
from yatzy.advice.engine import Engine, game_of
from yatzy.advice.jobs import ignore_progress
from yatzy.games.dice import Dice
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.record.reader import MAX_BYTES

DiceLike = str | int | Iterable[int]
HouseRules = Mapping[str, bool | int | str]

# Longer than any list in a position, so that an endless iterator is refused like any long one.
_LONGEST_LIST = 1000
# The functions here share one engine, made when first wanted.
_engine = cache(Engine)


class MoveValues(dict[str, float]):
    """Every legal move with its value, best first."""

    # `points`, `chance`, `turns`, `stakes` or `card_points`.
    unit: str
    # False for an estimate.
    exact: bool


@dataclass(frozen=True, slots=True)
class Duel:
    """For the first player named. A win shared by n counts 1/n."""

    games: int
    # Without bias, and with the luck of the dice taken out.
    win_rate: float
    standard_error: float
    counted_win_rate: float


@dataclass(frozen=True, slots=True)
class Simulation:
    mean: float
    sd: float
    # None in a game without a bonus.
    bonus_rate: float | None
    # How many games ended with each score.
    histogram: dict[int, int] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Distribution:
    mean: float
    sd: float
    bonus_chance: float
    yatzy_chance: float
    # For 1, 5, 25, 50, 75, 95 and 99 percent.
    percentiles: dict[int, int]
    # The chance of each final score, from 0 up.
    chances: list[float] = field(repr=False)


def score(
    dice: DiceLike, box: str, *, rules: str = "yatzy", settings: HouseRules | None = None
) -> int:
    """The points that the dice give in a box of an empty sheet."""
    sheet = sheet_rules(rules, _plain_values(settings))
    hand = Dice.read(_plain(dice), count=sheet.dice_count)
    return sheet.points(sheet.find_box(box), hand, sheet.all_boxes)


def solve(rules: str = "yatzy", *, settings: HouseRules | None = None) -> float:
    """The expected final score under optimal play; for `ten-thousand`, that of one turn."""
    coach, chosen = _engine().coach_under(rules, _plain_values(settings))
    return headline(coach.optimum(chosen))


def advise(
    dice: DiceLike,
    *,
    rolls_left: int,
    open: Iterable[str] | None = None,
    upper: int | None = None,
    yatzy_scored: bool = False,
    rules: str = "yatzy",
    settings: HouseRules | None = None,
    aim: str | None = None,
    total: int | None = None,
    target: int | None = None,
    opponents: Iterable[Mapping[str, Any]] | None = None,
) -> MoveValues:
    """Every legal move with its expected further points, or its chance under an `aim`, best first.

    Without `open` the sheet is empty. `upper`, the upper section's sum, is needed once an upper
    box is filled. The aim `target` needs `total` and `target`; `win`, `total` and `opponents`.
    """
    position = {"rules": rules, "settings": settings, "dice": dice, "rolls_left": rolls_left}
    scored = None if yatzy_scored is False else yatzy_scored
    sheet: dict[str, object] = {"open": open, "upper": upper, "yatzy_scored": scored}
    sheet |= {"aim": aim, "total": total, "target": target, "opponents": opponents}
    # Another game would name these as unknown keys, though nobody gave them.
    return move_values(position | {key: value for key, value in sheet.items() if value is not None})


def move_values(position: Mapping[str, Any]) -> MoveValues:
    """As `advise`, for a position of any game in the form that `yatzy advise` reads."""
    plain = _plain_values(position)
    coach = _engine().coach(game_of(plain))
    if "settings" in plain:
        plain["settings"] = _plain_values(plain["settings"])
    if isinstance(plain.get("opponents"), list):
        plain["opponents"] = [_plain_values(each) for each in plain["opponents"]]
    with coach.remarking_on(plain) as remarks:
        weighed = coach.weigh(plain)
    if unknown := remarks.get("unknown_keys"):
        logging.getLogger("yatzy").warning("unknown keys in the position, ignored: %s", unknown)
    values = MoveValues(weighed["moves"])
    values.unit, values.exact = weighed["unit"], weighed["exact"]
    return values


def simulate(
    rules: str = "yatzy",
    *,
    player: str | None = None,
    games: int = 10_000,
    seed: int = 0,
    settings: HouseRules | None = None,
    threads: int | None = None,
) -> Simulation:
    """Seeded games of a computer player, by default the one that scores best, on all cores."""
    coach, chosen = _engine().coach_under(rules, _plain_values(settings))
    trial = coach.read_trial(player, _plain(games), _plain(seed), _plain(threads))
    figures = coach.simulate(chosen, trial, ignore_progress)
    histogram = dict(figures.get("histogram", ()))
    return Simulation(figures["mean"], figures["sd"], figures.get("bonus_rate"), histogram)


def duel(
    rules: str = "yatzy",
    *,
    players: Iterable[str] | str = ("champion", "optimal"),
    games: int = 1000,
    seed: int = 0,
    settings: HouseRules | None = None,
    threads: int | None = None,
) -> Duel:
    """Seeded games between computer players, rounded up so that each begins equally many."""
    coach, chosen = _engine().coach_under(rules, _plain_values(settings))
    asked = coach.read_duel(*map(_plain, (players, games, seed, threads)))
    return Duel(**coach.duel(chosen, asked, ignore_progress))


def export(rules: str, file: PathLike[str] | str, *, settings: HouseRules | None = None) -> None:
    """Writes a sheet game's solved table as NumPy's .npz, or raises OSError."""
    coach, chosen = _engine().coach_under(rules, _plain_values(settings))
    coach.export(chosen, Path(file), ignore_progress)


def distribution(rules: str = "yatzy", *, settings: HouseRules | None = None) -> Distribution:
    """The exact distribution of the final score under optimal play, for five-dice rules."""
    coach, chosen = _engine().coach_under(rules, _plain_values(settings))
    figures = coach.distribution(chosen)
    percentiles = {int(key): points for key, points in figures["percentiles"].items()}
    fields: Any = {**figures, "percentiles": percentiles}
    return Distribution(**fields)


def review(
    record: PathLike[str] | bytes | str | Mapping[str, Any], *, measure: str | None = None
) -> dict[str, Any]:
    """What `yatzy review --json` prints, for a record given as a path, as JSON or as parsed.

    A file that cannot be opened raises OSError.
    """
    if isinstance(record, PathLike) or (isinstance(record, str) and "{" not in record):
        with Path(record).open("rb") as file:
            record = file.read(MAX_BYTES + 1)
    return dict(_engine().review(record, measure))


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's own, and any other collection as a list."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        items = islice(value, _LONGEST_LIST)
        return [item.item() if isinstance(item, np.generic) else item for item in items]
    return value


def _plain_values(given: Any) -> Any:
    if not isinstance(given, Mapping):
        return given
    return {key: _plain(value) for key, value in given.items()}
