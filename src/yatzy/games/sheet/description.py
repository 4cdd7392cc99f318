"""A sheet's rules as data, with examples, for the pages that explain them."""

from dataclasses import asdict

from yatzy.games.dice import Dice, all_hands
from yatzy.games.sheet.boxes import Box
from yatzy.games.sheet.rules import ROLLS_A_TURN, SheetRules
from yatzy.games.sheet.scoring import AllDice, Face, Groups, Straight
from yatzy.games.sheet.shapes import BoxDescription, SheetDescription
from yatzy.games.sheet.view import layout

_KINDS = {Face: "face", Groups: "groups", Straight: "straight", AllDice: "all_dice"}


def describe(rules: SheetRules) -> SheetDescription:
    hands = all_hands(rules.dice_count)
    columns = zip(*rules.score_table(), strict=True)
    return {
        "name": rules.name,
        "settings": dict(rules.settings),
        **layout(rules),
        "rolls": ROLLS_A_TURN,
        "order": rules.order,
        "joker": rules.joker,
        "extra_yatzy": rules.extra_yatzy,
        "boxes": [
            _describe_box(box, dict(zip(hands, column, strict=True)))
            for box, column in zip(rules.boxes, columns, strict=True)
        ],
    }


def _describe_box(box: Box, points_by_hand: dict[Dice, int]) -> BoxDescription:
    example = _example(box, points_by_hand)
    return {
        "name": box.name,
        "scoring": {"kind": _KINDS[type(box.scoring)], **asdict(box.scoring)},
        "joker_points": box.joker_points,
        "possible_points": sorted({0, *points_by_hand.values()}),
        "example": {"dice": str(example), "points": points_by_hand[example]},
    }


def _example(box: Box, points_by_hand: dict[Dice, int]) -> Dice:
    """An ordinary roll that scores here, with no more like dice than the box needs."""
    if isinstance(box.scoring, Face):
        par = 3 * box.scoring.face
        fitting = [hand for hand, points in points_by_hand.items() if points == par]
    else:
        fitting = [hand for hand, points in points_by_hand.items() if points]
    most_faces = max(len(set(hand)) for hand in fitting)
    plainest = [hand for hand in fitting if len(set(hand)) == most_faces]
    return plainest[len(plainest) * 2 // 3]
