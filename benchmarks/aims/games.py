"""Seeded sheet games, without a referee."""

import random
from collections.abc import Callable, Iterator

from yatzy.games.dice import FACES, Dice
from yatzy.games.sheet.contest import Contest
from yatzy.games.sheet.moves import Hold, Score, read_move
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import ROLLS_A_TURN, SheetRules
from yatzy.games.sheet.so_far import SheetSoFar

# Gives every move's value, best first.
Weigh = Callable[[Position], dict[str, float]]


def new_game(rules: SheetRules, players: int) -> Contest:
    return Contest(rules, (SheetSoFar(rules.all_boxes, 0, False, rules.bonus_at(0)),) * players)


def turn(contest: Contest, weigh: Weigh, dice: random.Random) -> Iterator[tuple[Position, str]]:
    """Each choice of the mover, with the best move."""
    rules, sheet, held = contest.rules, contest.sheets[0], Dice()
    for rolls_left in reversed(range(ROLLS_A_TURN + sheet.saved_rolls)):
        hand = Dice([*held, *dice.choices(FACES, k=rules.dice_count - len(held))])
        position = Position(rules, sheet.open, sheet.upper, hand, rolls_left, sheet.yatzy_scored)
        yield position, (best := next(iter(weigh(position))))
        if not isinstance(move := read_move(rules, best), Hold):
            return
        held = move.dice


def after_entry(contest: Contest, position: Position, move: str) -> Contest:
    rules, (sheet, *others) = contest.rules, contest.sheets
    entry = read_move(rules, move)
    assert isinstance(entry, Score)
    points = rules.points(entry.box, position.dice, sheet.open)
    upper = sheet.upper + points * (entry.box < len(FACES))
    gain = points + rules.extra_points(position.dice, sheet.yatzy_scored)
    entered = SheetSoFar(
        sheet.open ^ 1 << entry.box,
        upper,
        sheet.yatzy_scored or (entry.box == rules.yatzy_box and points > 0),
        sheet.total + gain + rules.bonus_at(upper) - rules.bonus_at(sheet.upper),
        position.rolls_left * rules.saves_rolls,
    )
    return Contest(rules, (*others, entered))


def contests(rules: SheetRules, players: int, weigh: Weigh, seed: int) -> Iterator[Contest]:
    """Before each turn of one game."""
    contest, dice = new_game(rules, players), random.Random(seed)
    while contest.sheets[0].open:
        yield contest
        *_, last = turn(contest, weigh, dice)
        contest = after_entry(contest, *last)
