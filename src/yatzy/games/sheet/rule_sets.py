"""The named sheet games, and how house rules change them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import cast, get_args

from yatzy.games.names import one_of
from yatzy.games.settings import Setting, SettingValue, read_settings
from yatzy.games.sheet.boxes import AMERICAN_BOXES, MAXI_BOXES, SCANDINAVIAN_BOXES, Box
from yatzy.games.sheet.rules import Joker, Order, SheetRules
from yatzy.games.sheet.scoring import Groups

HIGHEST_BONUS = 1000

# These house rules let one face fill a box that otherwise needs two: setting → (shape, instead).
_ONE_FACE_RULES = {
    "four_alike_is_two_pairs": ((2, 2), (4,)),
    "five_alike_is_house": ((3, 2), (5,)),
}


@dataclass(frozen=True)
class RuleSet:
    name: str
    boxes: tuple[Box, ...]
    bonus: int
    bonus_threshold: int = 63
    dice_count: int = 5
    joker: Joker = "none"
    extra_yatzy: int = 0
    saves_rolls: bool = False

    @cached_property
    def settings(self) -> tuple[Setting, ...]:
        has_jokers = any(box.joker_points for box in self.boxes)
        most_upper_points = 21 * self.dice_count
        return (
            Setting("order", "free", get_args(Order)),
            Setting(
                "bonus_threshold",
                self.bonus_threshold,
                range(most_upper_points + 1),
                idle_when=(("bonus", 0),),
            ),
            Setting("bonus", self.bonus, range(HIGHEST_BONUS + 1)),
            *(
                Setting(name, False, (False, True), offered=_allow(self.boxes, name) != self.boxes)
                for name in _ONE_FACE_RULES
            ),
            Setting(
                "joker",
                self.joker,
                get_args(Joker) if has_jokers else ("none",),
                offered=has_jokers,
                # Only Chance is left by then, and it takes any roll.
                idle_when=(("order", "forced"),),
            ),
        )


RULE_SETS = {
    rule_set.name: rule_set
    for rule_set in (
        RuleSet("yatzy", SCANDINAVIAN_BOXES, bonus=50),
        RuleSet("yahtzee", AMERICAN_BOXES, bonus=35),
        RuleSet("yahtzee-hasbro", AMERICAN_BOXES, bonus=35, joker="forced", extra_yatzy=100),
        RuleSet("kniffel", AMERICAN_BOXES, bonus=35, extra_yatzy=50),
        RuleSet("maxi", MAXI_BOXES, bonus=100, bonus_threshold=84, dice_count=6, saves_rolls=True),
        RuleSet("maxi-no-saving", MAXI_BOXES, bonus=100, bonus_threshold=84, dice_count=6),
    )
}


def sheet_rules(name: object, settings: Mapping[str, object] | None = None) -> SheetRules:
    """The rules of a named sheet game under some house rules. Raises InvalidInputError."""
    rule_set = RULE_SETS[one_of(name, RULE_SETS, "rules")]
    if settings is None:
        return _plain_rules(rule_set.name)
    return _rules(rule_set.name, tuple(read_settings(rule_set.settings, settings).items()))


@cache
def _plain_rules(name: str) -> SheetRules:
    return sheet_rules(name, {})


@lru_cache(maxsize=512)
def _rules(name: str, chosen: tuple[tuple[str, SettingValue], ...]) -> SheetRules:
    rule_set, settings = RULE_SETS[name], dict(chosen)
    boxes = rule_set.boxes
    for house_rule in _ONE_FACE_RULES:
        if settings[house_rule]:
            boxes = _allow(boxes, house_rule)
    return SheetRules(
        name=name,
        settings=settings,
        dice_count=rule_set.dice_count,
        boxes=boxes,
        bonus=int(settings["bonus"]),
        bonus_threshold=int(settings["bonus_threshold"]),
        order=cast(Order, settings["order"]),
        joker=cast(Joker, settings["joker"]),
        extra_yatzy=rule_set.extra_yatzy,
        saves_rolls=rule_set.saves_rolls,
    )


def _allow(boxes: tuple[Box, ...], house_rule: str) -> tuple[Box, ...]:
    shape, instead = _ONE_FACE_RULES[house_rule]
    return tuple(
        replace(box, scoring=replace(box.scoring, shapes=(shape, instead)))
        if isinstance(box.scoring, Groups) and box.scoring.shapes == (shape,)
        else box
        for box in boxes
    )
