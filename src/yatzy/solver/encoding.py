"""Rules, positions and moves as the extension takes them: numbers, and no names."""

from functools import cache, lru_cache
from typing import TypedDict

from yatzy._solver import sheet as core
from yatzy.games.dice import FACES, Dice, all_hands
from yatzy.games.sheet.moves import Hold, Score
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules

# How many rule sets keep their small helper tables in memory.
RULES_REMEMBERED = 64


class RulesSpec(TypedDict):
    """All that a solved table depends on."""

    dice: int
    scores: tuple[tuple[int, ...], ...]
    joker_scores: list[tuple[int, ...]]
    yatzy_box: int
    bonus: float
    threshold: int
    order: str
    joker: str
    extra_yatzy: int
    saves_rolls: bool


def rules_spec(rules: SheetRules) -> RulesSpec:
    return RulesSpec(
        dice=rules.dice_count,
        scores=rules.score_table(),
        joker_scores=[rules.joker_scores(Dice([face] * rules.dice_count)) for face in FACES],
        yatzy_box=rules.yatzy_box,
        bonus=rules.bonus,
        threshold=rules.bonus_threshold,
        order=rules.order,
        joker=rules.joker,
        extra_yatzy=rules.extra_yatzy,
        saves_rolls=rules.saves_rolls,
    )


@lru_cache(maxsize=RULES_REMEMBERED)
def core_rules(rules: SheetRules, bonus_nudge: float = 0.0) -> core.Rules:
    spec = rules_spec(rules)
    spec["bonus"] += bonus_nudge
    return core.Rules(**spec)


@lru_cache(maxsize=4096)
def dice_number(dice: Dice) -> int:
    return int(str(dice) or 0)


def position_row(position: Position) -> tuple[int, int, int, int, int]:
    dice = dice_number(position.dice)
    return position.open, position.upper, dice, position.rolls_left, position.yatzy_scored


@cache
def all_holds(dice_count: int) -> tuple[Dice, ...]:
    """In the extension's order."""
    return tuple(hold for size in range(dice_count) for hold in all_hands(size))


@lru_cache(maxsize=RULES_REMEMBERED)
def move_names(rules: SheetRules) -> tuple[str, ...]:
    """By the extension's number for the move."""
    entries = (Score(number, box.name) for number, box in enumerate(rules.boxes))
    return tuple(map(str, (*entries, *map(Hold, all_holds(rules.dice_count)))))
