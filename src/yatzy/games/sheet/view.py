"""What the pages are shown of a sheet game and of its rules. Nothing in it is hidden."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from yatzy.games.dice import Dice
from yatzy.games.sheet import shapes
from yatzy.games.sheet.boxes import UPPER_BOXES, AllDice, Box, Face, Groups, Straight
from yatzy.games.sheet.rules import ROLLS_A_TURN, UPPER_MASK, SheetRules, points_by_hand
from yatzy.games.sheet.state import SHEETS_IN_PLAY, Sheet, SheetState

_KINDS = {Face: "face", Groups: "groups", Straight: "straight", AllDice: "all_dice"}


def view(state: SheetState, seat: int | None) -> shapes.SheetView:
    rules, dice = state.rules, state.dice
    sheet = state.sheets[state.turn] if state.turn is not None and dice else None
    open_boxes, columns = sheet.open if sheet else 0, _columns(state)
    fewest_filled = min([len(column["scores"]) for column in columns])
    return {
        "boxes": list(rules.box_bits),
        **layout(rules),  # type: ignore[typeddict-item]  # mypy suspects it of having a `pad`.
        "has_extra": rules.extra_yatzy > 0 or any(each.extra for each in state.sheets),
        "turn": state.turn,
        "round": min(fewest_filled + 1, len(rules.boxes)),
        "dice": str(dice),
        "faces": list(state.faces),
        "held": list(state.held),
        "rolls_made": state.rolls_made,
        "rolls_left": state.rolls_left,
        "previews": {} if sheet is None else previews(rules, open_boxes, dice),
        "restriction": None if sheet is None else _restriction(rules, open_boxes, dice),
        "extra_preview": 0
        if sheet is None
        else rules.extra_points(dice, sheet.yatzy_scored(rules)),
        "last_entry": _last_entry(state),
        "sheets": columns,
    }


def layout(rules: SheetRules) -> shapes.SheetLayout:
    return {
        "upper_boxes": UPPER_BOXES,
        "bonus": {"threshold": rules.bonus_threshold, "points": rules.bonus},
        "dice_count": rules.dice_count,
        "saves_rolls": rules.saves_rolls,
    }


@lru_cache(maxsize=SHEETS_IN_PLAY)
def sheet_view(rules: SheetRules, sheet: Sheet) -> shapes.Column:
    upper = sheet.upper
    to_bonus = max(rules.bonus_threshold - upper, 0)
    still_possible = rules.dice_count * sum(
        face for face, points in enumerate(sheet.scores[:UPPER_BOXES], start=1) if points is None
    )
    return {
        "scores": {
            box.name: points
            for box, points in zip(rules.boxes, sheet.scores, strict=True)
            if points is not None
        },
        "upper": upper,
        "to_bonus": to_bonus,
        "bonus": rules.bonus_at(upper),
        "bonus_lost": to_bonus > still_possible,
        "extra": sheet.extra,
        "saved_rolls": sheet.saved_rolls,
        "total": sheet.total(rules),
    }


def _columns(state: SheetState) -> list[shapes.Column]:
    columns, turn = [sheet_view(state.rules, sheet) for sheet in state.sheets], state.turn
    if turn is not None and state.rolls_left < columns[turn]["saved_rolls"]:
        # The turn's own rolls are spent first, and then the saved ones, one by one.
        columns[turn] = columns[turn] | {"saved_rolls": state.rolls_left}
    return columns


def previews(rules: SheetRules, open_boxes: int, dice: Dice) -> dict[str, int]:
    legal = rules.legal_boxes(open_boxes, dice)
    boxes = zip(rules.box_bits.items(), rules.points_by_box(dice, open_boxes), strict=True)
    return {name: points for (name, bit), points in boxes if legal & bit}


def _restriction(rules: SheetRules, open_boxes: int, dice: Dice) -> shapes.Restriction | None:
    legal = rules.legal_boxes(open_boxes, dice)
    if legal == open_boxes:
        return None
    if rules.order != "free":
        return "forced_order" if rules.order == "forced" else "upper_first"
    return "joker_own_box" if legal & UPPER_MASK else "joker_lower"


def _last_entry(state: SheetState) -> shapes.LastEntry | None:
    entry = state.last_entry
    if entry is None:
        return None
    return {
        "seat": entry.seat,
        "box": state.rules.boxes[entry.box].name,
        "points": state.sheets[entry.seat].scores[entry.box] or 0,
        "faces": list(entry.faces),
    }


def describe(rules: SheetRules) -> shapes.SheetDescription:
    return {
        "name": rules.name,
        "settings": dict(rules.settings),
        **layout(rules),
        "rolls": ROLLS_A_TURN,
        "order": rules.order,
        "joker": rules.joker,
        "extra_yatzy": rules.extra_yatzy,
        "boxes": [_describe_box(box, rules.dice_count) for box in rules.boxes],
    }


def _describe_box(box: Box, dice_count: int) -> shapes.BoxDescription:
    column = points_by_hand(box.scoring, dice_count)
    example = _example(box, column)
    scoring: Any = {"kind": _KINDS[type(box.scoring)], **asdict(box.scoring)}
    return {
        "name": box.name,
        "scoring": scoring,
        "joker_points": box.joker_points,
        "possible_points": sorted({0, *column.values()}),
        "example": {"dice": str(example), "points": column[example]},
    }


def _example(box: Box, column: dict[Dice, int]) -> Dice:
    """An ordinary roll that scores here, with no more like dice than the box needs."""
    if isinstance(box.scoring, Face):
        par = 3 * box.scoring.face
        fitting = [hand for hand, points in column.items() if points == par]
    else:
        fitting = [hand for hand, points in column.items() if points]
    most_faces = max(len(set(hand)) for hand in fitting)
    plainest = [hand for hand in fitting if len(set(hand)) == most_faces]
    return plainest[len(plainest) * 2 // 3]
