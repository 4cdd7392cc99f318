"""Practice positions, found in seeded games. docs/practice.md gives the rules in words."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from yatzy import solver
from yatzy.advice.jobs import Progress
from yatzy.advice.marks import MARKS, TIE
from yatzy.advice.shapes import GRADES, Grade
from yatzy.errors import NotOfferedError
from yatzy.games.chance import SeededChance
from yatzy.games.sheet import referee
from yatzy.games.sheet.moves import Hold, Score, read_move
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import ROLLS_A_TURN
from yatzy.games.sheet.state import Sheet, SheetState

# The best move beats every other by at least so many points.
MARGIN = 2.0
# The bound on a request's work.
MOST_GAMES = 120

# They play the obvious move. With the yardstick, they also grade a position.
_SIMPLE_PLAYERS = ("naive", "one-step")
_GRADERS = (*_SIMPLE_PLAYERS, "yardstick")
# The naive player's sheets look like nobody's.
_SHEET_MAKERS = ("one-step", "yardstick", "optimal")
# A move that the solver ranks lower, or that loses more, is a computer's oddity and no temptation.
# Keeping the most dice alike is no oddity at any rank.
_TEMPTING_RANKS = 3
_MOST_TEMPTING_LOSS = MARKS["turning_point"]
# Of the best move's points this turn. Nobody keeps a pair with only a straight left.
_SHARE_FOR_ALIKE = 0.5
# So many are gathered before one is picked, to give the rarer lessons a chance.
_POOL = 32


class Find(NamedTuple):
    position: Position
    sheet: Sheet
    grade: Grade
    best: str
    obvious: str

    @property
    def motif(self) -> str:
        """How the best move differs from the obvious one."""
        position, rules = self.position, self.position.rules
        best, obvious = (read_move(rules, move) for move in (self.best, self.obvious))
        if not isinstance(best, Score):
            return "other_dice" if isinstance(obvious, Hold) else "roll_on"
        if not isinstance(obvious, Score):
            return "stop"
        if obvious.name == "chance":
            return "save_chance"
        return "other_box" if _points(best, position) else "strike"

    @property
    def lesson(self) -> str:
        """What the position teaches. Left to chance, a few lessons would crowd out the rest.
        A hold is the same trick whichever move it beats."""
        return _kind_of(self.best) if self.best.startswith("hold") else self.motif


class Drawing:
    def __init__(self, table: solver.SolvedSheet, yardstick: solver.Yardstick) -> None:
        self._table, self._rules = table, table.rules
        self._tables: dict[str, solver.Evaluator] = {"optimal": table, "yardstick": yardstick}

    def draw(self, grade: Grade, seed: int, progress: Progress) -> Find:
        """Of the nearest grade, where the rules give none of this one."""
        whim = random.Random(f"{grade} {seed}")
        found: dict[Grade, list[Find]] = {it: [] for it in GRADES}
        for game in range(MOST_GAMES):
            progress(game / MOST_GAMES)
            for state in self._play(whim.choice(_SHEET_MAKERS), whim.getrandbits(64)):
                if find := self._examine(state):
                    found[find.grade].append(find)
            if len(found[grade]) >= _POOL:
                break
        by_nearness = sorted(GRADES, key=lambda it: abs(GRADES.index(it) - GRADES.index(grade)))
        if not (pool := next(filter(None, map(found.get, by_nearness)), None)):
            message = "under these rules, the obvious move is hardly ever clearly wrong"
            raise NotOfferedError("not_offered", message, rules=self._rules.name)
        return pick(pool, whim)

    def _play(self, player: str, seed: int) -> Iterator[SheetState]:
        """A solo game, before each choice."""
        chance, empty = SeededChance(seed), Sheet((None,) * len(self._rules.boxes))
        state = SheetState(self._rules, (empty,), 0, ROLLS_A_TURN)
        while state.turn is not None:
            move = "roll"
            if position := state.position():
                yield state
                move = self._move_of(player, position)
            state = referee.apply(state, 0, move, chance).state

    def _examine(self, state: SheetState) -> Find | None:
        position = state.position()
        # The first round has so few positions that they would soon come again.
        if position is None or position.open == self._rules.all_boxes:
            return None
        values = self._table.move_values(position)
        best, *rivals = values
        if not rivals or values[best] - values[rivals[0]] < MARGIN:
            return None
        chosen = {player: self._move_of(player, position) for player in _GRADERS}
        obvious = {chosen[player] for player in _SIMPLE_PLAYERS}
        for rank, move in enumerate(rivals, start=2):
            is_near = values[best] - values[move] < _MOST_TEMPTING_LOSS
            if move in obvious and is_near and self._tempts(position, move, rank, best):
                misses = sum(it != best for it in chosen.values())
                return Find(position, state.sheets[0], GRADES[misses - 1], best, move)
        return None

    def _tempts(self, position: Position, move: str, rank: int, best: str) -> bool:
        """Against a hold, points in hand do, and so do the most dice alike if a box has use for
        them. Otherwise a move must promise as many points this turn."""
        made, better = (read_move(self._rules, it) for it in (move, best))
        keeps_alike = isinstance(made, Hold) and _keeps_the_most_alike(made, position)
        if keeps_alike and isinstance(better, Hold):
            return self._promises(position, move, best, _SHARE_FOR_ALIKE)
        if rank > _TEMPTING_RANKS:
            return False
        if isinstance(made, Hold):
            # Nobody breaks up a made straight, or throws nearly all away, for a fraction more.
            if not keeps_alike and (isinstance(better, Score) or len(made.dice) < 2):
                return False
        elif isinstance(made, Score) and isinstance(better, Hold) and _points(made, position):
            return True
        return self._promises(position, move, best, 1)

    def _promises(self, position: Position, move: str, best: str, share: float) -> bool:
        outlooks = (self._table.turn_outlook(position, it) for it in (move, best))
        promised, by_the_best = (it.expected_points for it in outlooks)
        return promised >= share * by_the_best - TIE

    def _move_of(self, player: str, position: Position) -> str:
        return solver.choose_move(position, player, self._tables.get(player))


def pick(pool: list[Find], whim: random.Random) -> Find:
    pool = _one_group(pool, lambda it: it.lesson, whim)
    pool = _one_group(pool, lambda it: (_kind_of(it.best), _kind_of(it.obvious)), whim)
    return whim.choice(pool)


def _points(entry: Score, position: Position) -> int:
    return position.rules.points(entry.box, position.dice, position.open)


def _keeps_the_most_alike(hold: Hold, position: Position) -> bool:
    most = max(map(position.dice.count, position.dice))
    return len(set(hold.dice)) == 1 and len(hold.dice) == most > 1


def _kind_of(move: str) -> str:
    """Holding 5566 is much like holding 4466: both are `hold 2+2`."""
    verb, _, dice = move.partition(" ")
    if verb != "hold" or not dice.isdigit():
        return move
    return "hold " + "+".join(str(count) for _, count in Counter(dice).most_common())


def _one_group(finds: list[Find], key: Callable[[Find], object], whim: random.Random) -> list[Find]:
    """Each group is as likely as another, whatever its size."""
    groups = defaultdict(list)
    for find in finds:
        groups[key(find)].append(find)
    return whim.choice(list(groups.values()))
