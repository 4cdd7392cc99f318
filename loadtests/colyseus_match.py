"""What the four in a Colyseus room do and check. Our own rules say what each entry is worth."""

import random
import time
from typing import Any

from loadtests.colyseus_wire import PATCH, WHOLE_STATE, Screen, message
from loadtests.match import CheckFailedError, check
from yatzy.games.dice import FACES, Dice
from yatzy.games.sheet.boxes import SCANDINAVIAN_BOXES, UPPER_BOXES
from yatzy.games.sheet.rules import ROLLS_A_TURN, SheetRules

PLAYERS = 4
_RULES = SheetRules("yatzy", SCANDINAVIAN_BOXES, bonus=50)
_OPEN = -1


class ColyseusMatch:
    """One move is under way at a time. It is settled when it is on all four screens."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.screens = [Screen() for _ in range(PLAYERS)]
        # From sending the latest move until the last player saw it.
        self.seconds = 0.0
        self._sent_at = 0.0
        self._unseen = set(range(PLAYERS))
        self._version = self._turn = self._rolls = 0
        self._sheets: list[dict[int, int]] = [{} for _ in range(PLAYERS)]
        self._held: dict[int, int] = {}

    @property
    def is_settled(self) -> bool:
        return not self._unseen

    @property
    def is_finished(self) -> bool:
        return len(self._sheets[-1]) == len(_RULES.boxes)

    def next_move(self) -> tuple[int, bytes]:
        """Who moves, and the message that they send. As in Match, any legal move will do."""
        person = self._turn
        if self._version == 0 or self.is_finished:
            self._sheets = [{} for _ in range(PLAYERS)]
            move = message("start", 0)
        else:
            move = self._roll_or_score() if self._rolls else self._roll(Dice())
        self._version += 1
        self._unseen = set(range(PLAYERS))
        self._sent_at = time.perf_counter()
        return person, move

    def hear(self, person: int, frame: bytes) -> None:
        if frame[0] not in (WHOLE_STATE, PATCH):
            raise CheckFailedError(f"the room answered {frame[:40]!r}")
        screen = self.screens[person]
        screen.apply(frame)
        check(screen.state["version"] == self._version, "a move did not count exactly once")
        if person in self._unseen:
            self._unseen.remove(person)
            self.seconds = time.perf_counter() - self._sent_at

    def check_screens(self) -> None:
        state = self._state
        check(all(each.state == state for each in self.screens), "the screens differed")
        check((state["turn"], state["rolls"]) == (self._turn, self._rolls), "the turn was wrong")
        check(state["playing"] != self.is_finished, "the game did not end with its last box")
        check(all(face in FACES for face in state["dice"].values()), "a die had no such face")
        check(self._held.items() <= state["dice"].items(), "a held die was rolled")
        for seat, entered in enumerate(self._sheets):
            sheet = state["sheets"][seat]
            shown = {box: points for box, points in sheet["boxes"].items() if points != _OPEN}
            check(shown == entered, "a sheet showed other points than the dice gave")
            bonus = _RULES.bonus_at(sum(entered.get(box, 0) for box in range(UPPER_BOXES)))
            check(sheet["total"] == sum(entered.values()) + bonus, "a total was wrong")

    @property
    def _state(self) -> dict[str, Any]:
        return self.screens[0].state

    def _roll_or_score(self) -> bytes:
        dice, sheet = Dice(self._state["dice"].values()), self._sheets[self._turn]
        holds = dice.holds() if self._rolls < ROLLS_A_TURN else ()
        boxes = (box for box in range(len(_RULES.boxes)) if box not in sheet)
        move = self.random.choice([*holds, *boxes])
        if isinstance(move, Dice):
            return self._roll(move)
        sheet[move] = _RULES.points(move, dice, _RULES.all_boxes)
        self._turn, self._rolls = (self._turn + 1) % PLAYERS, 0
        return message("score", move)

    def _roll(self, hold: Dice) -> bytes:
        wanted, self._held = list(hold), {}
        for die, face in self._state["dice"].items():
            if face in wanted:
                wanted.remove(face)
                self._held[die] = face
        self._rolls += 1
        return message("roll", sum(1 << die for die in self._held))
