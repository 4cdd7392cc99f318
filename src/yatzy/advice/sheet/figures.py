"""The figures that the explanation of the advice, and the tips for beginners, quote."""

import math

from yatzy import solver
from yatzy.advice.marks import MARKS
from yatzy.advice.sheet.levels import POINTS_AT_RISK, SHARE_OF_BEST
from yatzy.advice.sheet.shapes import FaceTip, HoldTip, SheetFigures, Tips, WorkedExample
from yatzy.advice.sheet.tables import SheetTables
from yatzy.games.dice import FACES, Dice, all_hands
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import ROLLS_A_TURN, SheetRules


def figures(rules: SheetRules, tables: SheetTables) -> SheetFigures:
    # Reading a rules page is no reason to build a large table.
    table = tables.solved(rules) if tables.is_within_reach(rules) else None
    worth = None if table is None else _box_worth(rules, table)
    return {
        "hands": len(all_hands(rules.dice_count)),
        "holds": math.comb(rules.dice_count + len(FACES), len(FACES)),
        "example": _worked_example(rules),
        "turn_expectations": solver.opening_expectations(rules),
        "bonus_term": solver.bonus_term(rules, rules.all_boxes, 0),
        "guard": {"reroll": POINTS_AT_RISK, "entry": SHARE_OF_BEST},
        "marks": MARKS,
        "par": None if table is None else table.expected_score,
        "bonus_rate": None if table is None else _bonus_rate(rules, tables),
        "box_worth": worth,
        "tips": None if table is None or worth is None else _tips(rules, table, worth),
    }


def _bonus_rate(rules: SheetRules, tables: SheetTables) -> float:
    """Over all first rolls; from seeded games where the table cannot tell."""
    rate, table = 0.0, tables.solved(rules)
    for dice in all_hands(rules.dice_count):
        position = Position(rules, rules.all_boxes, 0, dice, ROLLS_A_TURN - 1)
        if (chances := table.bonus_chances(position)) is None:
            return tables.perfect_games(rules).bonus_rate
        rate += dice.chance() * chances[next(iter(table.move_values(position)))]
    return rate


def _worked_example(rules: SheetRules) -> WorkedExample:
    """All fives but one."""
    fives, yatzy = rules.find_box("fives"), rules.yatzy_box
    held = Dice([5] * (rules.dice_count - 1))
    dice, made = Dice([*held, 2]), Dice([*held, 5])
    (plan,) = solver.box_plans(Position(rules, 1 << yatzy, 0, dice, rolls_left=1))
    points = rules.points(yatzy, made, rules.all_boxes)
    return {
        "dice": str(dice),
        "box": rules.boxes[yatzy].name,
        "points": points,
        "chance": plan.expectation / points,
        "expectation": plan.expectation,
        "sure_box": rules.boxes[fives].name,
        "sure_points": rules.points(fives, dice, rules.all_boxes),
    }


def _box_worth(rules: SheetRules, table: solver.SolvedSheet) -> dict[str, float]:
    whole = table.sheet_value(rules.all_boxes, 0)
    return {
        box.name: whole - table.sheet_value(rules.all_boxes ^ 1 << number, 0)
        for number, box in enumerate(rules.boxes)
    }


def _tips(rules: SheetRules, table: solver.SolvedSheet, worth: dict[str, float]) -> Tips | None:
    """They are about choosing a box, so they hold only when the order is free."""
    if rules.order != "free":
        return None
    return {
        "surplus": [_face_tip(rules, table, face, count) for face in (1, 6) for count in (2, 3, 4)],
        "pair_or_draw": _hold_tip(rules, table),
        "chance_last": table.sheet_value(1 << rules.find_box("chance"), 0),
        "chance_first": worth["chance"],
        "cheapest_box": min(worth, key=worth.__getitem__),
    }


def _face_tip(rules: SheetRules, table: solver.SolvedSheet, face: int, count: int) -> FaceTip:
    dice = Dice([face] * count + [2, 3, 4, 5][: rules.dice_count - count])
    position, box = Position(rules, rules.all_boxes, 0, dice, 0), rules.boxes[face - 1].name
    chances = table.bonus_chances(position)
    return {
        "box": box,
        "count": count,
        "bonus_chance": None if chances is None else chances[f"score {box}"],
        "expected_score": rules.bonus_at(0) + table.move_values(position)[f"score {box}"],
    }


def _hold_tip(rules: SheetRules, table: solver.SolvedSheet) -> HoldTip:
    dice, pair, draw = Dice([2, 3, 4, 6, 6, 1][: rules.dice_count]), "66", "2346"
    values = table.move_values(Position(rules, rules.all_boxes, 0, dice, ROLLS_A_TURN - 1))
    return {
        "dice": str(dice),
        "pair": pair,
        "pair_score": rules.bonus_at(0) + values[f"hold {pair}"],
        "draw": draw,
        "draw_score": rules.bonus_at(0) + values[f"hold {draw}"],
    }
