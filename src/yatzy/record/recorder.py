"""Makes a record of a game that is played away from any table, as in a simulation."""

from collections.abc import Mapping, Sequence

from yatzy.errors import IllegalMoveError
from yatzy.games.interface import Chance, Game
from yatzy.record.fair_dice import Draw, FairChance, draw_number
from yatzy.record.model import Move, Player, Record, RuleChange


class Recorder:
    def __init__(
        self,
        game: Game,
        names: Sequence[str],
        chance: Chance,
        settings: Mapping[str, object] | None = None,
        first: int = 0,
    ) -> None:
        self._game = game
        self._names = names
        self._first = first
        self._chance = chance
        self._starting_settings = self._settings = game.read_settings(settings)
        self._set_up = _NotedChance(chance)
        self.state = game.set_up(self._settings, len(names), first, self._set_up).state
        self._steps: list[Move | RuleChange] = []

    def move(self, seat: int, move: str, by: str | None = None) -> None:
        move = self._game.read_move(move)
        noted = _NotedChance(self._chance)
        self.state = self._game.apply(self.state, seat, move, noted).state
        self._steps.append(Move(seat, move, noted.draws, by))

    def change_settings(self, changes: Mapping[str, object]) -> None:
        self._settings = self._game.read_settings({**self._settings, **changes})
        self.state = self._game.change_settings(self.state, self._settings)
        self._steps.append(RuleChange(self._settings))

    def record(self) -> Record:
        places = self._game.places(self.state)
        if places is None:
            raise IllegalMoveError("no_record", "a game has no record until it is over")
        results = zip(self._names, self._game.totals(self.state), places, strict=True)
        return Record(
            rules=self._game.name,
            settings=self._starting_settings,
            players=tuple(Player(*result) for result in results),
            first=self._first,
            steps=tuple(self._steps),
            set_up=self._set_up.draws,
        )


class _NotedChance:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.draws: tuple[Draw, ...] = ()

    def roll(self, count: int) -> tuple[int, ...]:
        self.draws += (Draw("roll", self._chance.roll(count)),)
        return self.draws[-1].values

    def shuffle(self, count: int) -> tuple[int, ...]:
        self.draws += (Draw("shuffle", self._chance.shuffle(count)),)
        return self.draws[-1].values


class SameDiceRecorder(Recorder):
    """One player's game, with the dice that a key gives by round and roll."""

    def __init__(self, game: Game, name: str, key: bytes) -> None:
        super().__init__(game, [name], FairChance(key))
        self._key = key

    def move(self, seat: int, move: str, by: str | None = None) -> None:
        if (place := self._game.next_roll(self.state)) is None:
            raise IllegalMoveError("no_same_dice", f"{self._game.name} has no dice by round")
        self._chance = FairChance(self._key, draw_number(*place))
        super().move(seat, move, by)
