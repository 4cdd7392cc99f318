"""A game with real dice: the moves carry what was rolled, or only what it gave.

A pad keeps every turn's entry, in order, so that any of them can be corrected. Turns count from 1.
"""

from abc import abstractmethod
from contextlib import suppress
from typing import Literal, NamedTuple, NotRequired

from yatzy.errors import IllegalMoveError, InvalidInputError, not_a
from yatzy.games.dice import Dice, wrong_count
from yatzy.games.interface import Chance, Game, Happening, State, Step, require_turn
from yatzy.games.settings import read_number
from yatzy.shapes import Shape

# Every entry is in every stored event.
MOST_TURNS = 1000
# Each sums a column anew. Tables hold a game to this, and so does the reader of records.
MOST_CORRECTIONS = 300


class PadEntry(Shape):
    seat: int
    move: str
    """The `write` that makes this entry."""
    points: int
    box: NotRequired[str]
    """On a sheet."""
    extra: NotRequired[int]
    """What a further Yatzy paid, or below 0, what a penalty took."""


class Written(Happening):
    kind: Literal["written"]
    entry: PadEntry


class Corrected(Happening):
    kind: Literal["corrected"]
    turn: int
    was: PadEntry
    entry: PadEntry


class Erased(Happening):
    kind: Literal["erased"]
    turn: int
    was: PadEntry


class DiceCleared(Happening):
    kind: Literal["dice_cleared"]


def is_correction(move: str) -> bool:
    """Erasing is one too."""
    return move.lstrip().casefold().startswith(("correct", "erase"))


class _TypedDice(NamedTuple):
    dice: Dice

    def roll(self, count: int) -> tuple[int, ...]:
        if len(self.dice) != count:
            raise wrong_count(len(self.dice), count, count, "move")
        return tuple(self.dice)

    def shuffle(self, count: int) -> tuple[int, ...]:
        raise NotImplementedError("a pad has no cards")


class Pad(Game[State]):
    """To be mixed in before the game itself, which goes on refereeing the dice that are told."""

    # For the message about a move that means nothing.
    examples: str

    @abstractmethod
    def turn_count(self, state: State) -> int:
        """Of the turns that have an entry."""

    @abstractmethod
    def entry(self, state: State, turn: int) -> PadEntry: ...

    def entries(self, state: State) -> list[PadEntry]:
        return [self.entry(state, turn) for turn in range(1, self.turn_count(state) + 1)]

    @abstractmethod
    def read_entry(self, text: str) -> str:
        """The one spelling of what follows `write`. Raises InvalidInputError."""

    @abstractmethod
    def read_told(self, text: str) -> str:
        """As the game with the server's dice reads it."""

    @abstractmethod
    def tell(self, state: State, seat: int, move: str, chance: Chance) -> Step[State]:
        """As the game with the server's dice applies it. A turn that ends gets its entry."""

    @abstractmethod
    def write(self, state: State, seat: int, entry: str) -> Step[State]: ...

    @abstractmethod
    def correct(self, state: State, index: int, entry: str) -> State: ...

    @abstractmethod
    def erase(self, state: State) -> State:
        """Without the last entry, and with its player in turn again."""

    @abstractmethod
    def clear_dice(self, state: State) -> State:
        """As before the turn's first roll."""

    def read_move(self, text: str, /) -> str:
        words = text.casefold().split()
        match words:
            case ["erase"] | ["clear"]:
                return words[0]
            case ["write", _, *_]:
                return f"write {self.read_entry(text.split(maxsplit=1)[1])}"
            case ["correct", turn, _, *_]:
                number = read_number(turn, range(1, MOST_TURNS + 1), "the turn", "bad_move")
                return f"correct {number} {self.read_entry(text.split(maxsplit=2)[2])}"
            case ["roll" | "hold", *_]:
                return self._read_roll(words)
        try:
            return self.read_told(text)
        except InvalidInputError as error:
            if error.code != "bad_move":
                raise
        raise not_a("bad_move", "move", text, "a move with real dice", self.examples)

    def _read_roll(self, words: list[str]) -> str:
        if "roll" not in words[:-1]:
            message = f"the dice are real here, so say what came up; write {self.examples}"
            raise InvalidInputError("tell_the_dice", message, field="move")
        at = words.index("roll")
        rolled = Dice.read(" ".join(words[at + 1 :]), field="move")
        return f"{self.read_told(' '.join(words[:at]))} roll {rolled}" if at else f"roll {rolled}"

    def apply(self, state: State, seat: int, move: str, chance: Chance) -> Step[State]:
        """Whoever has a seat may correct and erase. The other moves are for the seat in turn."""
        move = self.read_move(move)
        verb, _, rest = move.partition(" ")
        in_turn = self.seat_to_move(state)
        if is_correction(move) and in_turn is not None:
            return self._erase(state) if verb == "erase" else self._correct(state, rest)
        require_turn(in_turn, seat)
        if (turn := self.turn_count(state) + 1) > MOST_TURNS:
            raise IllegalMoveError("pad_full", f"a pad holds {MOST_TURNS} turns", limit=MOST_TURNS)
        if verb == "write":
            step = self.write(state, seat, rest)
            written = Written(kind="written", seat=seat, entry=self.entry(step.state, turn))
            return step._replace(happenings=(written, *step.happenings))
        if verb == "clear":
            if state.position() is None:
                raise IllegalMoveError("roll_first", "no dice have been told in this turn")
            return Step(self.clear_dice(state), (DiceCleared(kind="dice_cleared", seat=seat),))
        kept, _, rolled = move.partition("roll ")
        return self.tell(state, seat, kept.strip() or "roll", _TypedDice(Dice.read(rolled)))

    def _correct(self, state: State, correction: str) -> Step[State]:
        number, entry = correction.split(maxsplit=1)
        was = self._existing(state, turn := int(number))
        after = self.correct(state, turn - 1, entry)
        now = self.entry(after, turn)
        told = Corrected(kind="corrected", seat=was["seat"], turn=turn, was=was, entry=now)
        return Step(after, (told,))

    def _erase(self, state: State) -> Step[State]:
        was = self._existing(state, turn := self.turn_count(state) or 1)
        erased = Erased(kind="erased", seat=was["seat"], turn=turn, was=was)
        return Step(self.erase(state), (erased,), ends_turn=True)

    def _existing(self, state: State, turn: int) -> PadEntry:
        if turn > self.turn_count(state):
            raise IllegalMoveError("no_such_entry", f"turn {turn} has no entry yet", turn=turn)
        return self.entry(state, turn)

    def is_entry(self, move: str, /) -> bool:
        return move.startswith(("write ", "score ", "bank "))

    def entry_by_dice(self, state: State, seat: int, move: str) -> str | None:
        """The `write` that a move such as `score chance` amounts to now, if it is legal."""
        if self.is_entry(move):
            with suppress(IllegalMoveError):
                after = self.apply(state, seat, move, _TypedDice(Dice())).state
                return self.entry(after, self.turn_count(after))["move"]
        return None
