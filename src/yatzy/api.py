"""The functions behind `import yatzy`.

Each raises InvalidInputError for bad input, and solves the rules first if it has to. Solved tables
are kept in the user's cache folder, or in YATZY_CACHE.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from yatzy.advice import coach_for, coach_of_position
from yatzy.advice.arguments import read_games, read_player, read_seed, read_threads
from yatzy.advice.coach import headline
from yatzy.advice.reviewing import review_file
from yatzy.advice.solves import ignore_progress, when_ready
from yatzy.games import find_game
from yatzy.games.dice import Dice
from yatzy.games.sheet.rule_sets import sheet_rules

DiceLike = str | int | Sequence[int]
HouseRules = Mapping[str, bool | int | str]


@dataclass(frozen=True, slots=True)
class Simulation:
    mean: float
    sd: float
    # None in a game without a bonus.
    bonus_rate: float | None
    # How many games ended with each score.
    histogram: dict[int, int]


@dataclass(frozen=True, slots=True)
class Distribution:
    mean: float
    sd: float
    bonus_chance: float
    yatzy_chance: float
    # For 1, 5, 25, 50, 75, 95 and 99 percent.
    percentiles: dict[int, int]
    # The chance of each final score, from 0 up.
    chances: list[float]


def score(
    dice: DiceLike, box: str, *, rules: str = "yatzy", settings: HouseRules | None = None
) -> int:
    """The points that the dice give in a box of an empty sheet."""
    sheet = sheet_rules(rules, settings)
    hand = Dice.read(dice, count=sheet.dice_count)
    return sheet.points(sheet.find_box(box), hand, sheet.all_boxes)


def solve(rules: str = "yatzy", *, settings: HouseRules | None = None) -> float:
    """The expected final score under optimal play; for `ten-thousand`, that of one turn."""
    game = find_game(rules)
    chosen = game.read_settings(settings)
    return headline(when_ready(lambda: coach_for(game).optimum(game, chosen)))


def advise(
    dice: DiceLike,
    *,
    rolls_left: int,
    open: Iterable[str] | None = None,
    upper: int | None = None,
    yatzy_scored: bool = False,
    rules: str = "yatzy",
    settings: HouseRules | None = None,
) -> dict[str, float]:
    """Every legal move with its expected further points, best first.

    Without `open` the sheet is empty. `upper`, the upper section's sum, is needed once an upper
    box is filled.
    """
    is_collection = isinstance(open, Iterable) and not isinstance(open, str)
    return move_values(
        {
            "rules": rules,
            "settings": settings,
            "open": list(open or ()) if is_collection else open,
            "upper": upper,
            "dice": dice,
            "rolls_left": rolls_left,
            "yatzy_scored": yatzy_scored,
        }
    )


def move_values(position: Mapping[str, Any]) -> dict[str, float]:
    """As `advise`, for a position of any game in the form that `yatzy advise` reads."""
    _, coach = coach_of_position(position)
    return when_ready(lambda: coach.move_values(dict(position)))


def simulate(
    rules: str = "yatzy",
    *,
    player: str | None = None,
    games: int = 10_000,
    seed: int = 0,
    settings: HouseRules | None = None,
    threads: int | None = None,
) -> Simulation:
    """Seeded games of a computer player, by default the strongest, on all cores."""
    game = find_game(rules)
    arguments = (
        game.read_settings(settings),
        read_player(game, player),
        read_games(games),
        read_seed(seed),
        read_threads(threads),
    )
    figures = when_ready(lambda: coach_for(game).simulate(game, *arguments, ignore_progress))
    return Simulation(
        figures["mean"],
        figures["sd"],
        figures.get("bonus_rate"),
        dict(figures.get("histogram", ())),
    )


def distribution(rules: str = "yatzy", *, settings: HouseRules | None = None) -> Distribution:
    """The exact distribution of the final score under optimal play, for five-dice rules."""
    game = find_game(rules)
    chosen = game.read_settings(settings)
    figures = when_ready(lambda: coach_for(game).distribution(game, chosen))
    figures["percentiles"] = {int(key): points for key, points in figures["percentiles"].items()}
    return Distribution(**figures)


def review(
    record: PathLike[str] | bytes | str | dict[str, Any], *, measure: str | None = None
) -> dict[str, Any]:
    """What `yatzy review --json` prints, for a record given as a path, as JSON or as parsed."""
    contents = Path(record).read_bytes() if isinstance(record, PathLike) else record
    return when_ready(lambda: review_file(contents, measure))
