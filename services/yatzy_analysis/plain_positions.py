"""A short cut for what programs send by the thousand: a solved sheet game, played for points.

It only ever answers or declines. Whatever it declines goes to the coach, who alone words errors.
"""

from collections.abc import Callable
from functools import lru_cache

from yatzy.games.sheet.rule_sets import RULE_SETS, sheet_rules
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver import SolutionCache
from yatzy.solver.encoding import RULES_REMEMBERED, move_names
from yatzy.v1 import analysis_pb2 as pb

_PLAIN_FIELDS = frozenset(
    pb.Position.DESCRIPTOR.fields_by_name[name]
    for name in ("rules", "settings", "open", "upper", "dice", "rolls_left", "yatzy_scored")
)
# Settings are remembered as they were spelled, so their size must be bounded.
_LONGEST_BYTES = 1024


def answer_if_plain(position: pb.Position, analysis: pb.Analysis, cache: SolutionCache) -> bool:
    """Declines unless the position is sound and exactly spelled, and its table is in memory."""
    name, settings, dice = position.rules or "yatzy", position.settings, position.dice
    if name not in RULE_SETS or not _PLAIN_FIELDS.issuperset(dict(position.ListFields())):
        return False
    if settings and position.ByteSize() > _LONGEST_BYTES:
        return False
    try:
        rules, move_name = _rules(name, tuple(settings.items()) if settings else ())
        names = position.open[:]
        boxes = sum(map(rules.box_bits.__getitem__, names))
        # A box that is named twice carries a bit over.
        if boxes.bit_count() != len(names) or len(dice) != rules.dice_count or dice.strip("123456"):
            return False
        if (table := cache.ready(rules)) is None:
            return False
        # The solver checks the rest.
        row = boxes, position.upper, int(dice), position.rolls_left, position.yatzy_scored
        moves, values = zip(*table.compiled.moves(row, True), strict=True)
    except (KeyError, ValueError):
        return False
    analysis.moves.extend(map(move_name, moves))
    analysis.values.extend(values)
    analysis.unit, analysis.exact = "points", True
    return True


@lru_cache(maxsize=RULES_REMEMBERED)
def _rules(
    name: str, settings: tuple[tuple[str, str], ...]
) -> tuple[SheetRules, Callable[[int], str]]:
    rules = sheet_rules(name, dict(settings))
    return rules, move_names(rules).__getitem__
