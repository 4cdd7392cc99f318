"""The sheet games behind the interface that all games share."""

from dataclasses import replace

from yatzy.games.interface import Chance, Game, Step
from yatzy.games.settings import Settings
from yatzy.games.sheet import referee, stored
from yatzy.games.sheet.description import describe
from yatzy.games.sheet.moves import read_move
from yatzy.games.sheet.rule_sets import RULE_SETS, sheet_rules
from yatzy.games.sheet.shapes import SheetDescription, SheetPosition, SheetView
from yatzy.games.sheet.state import SheetState
from yatzy.games.sheet.view import sheet_view, view


class SheetGame(Game[SheetState]):
    family = "sheet"
    computer_players = ("naive", "one-step", "yardstick", "optimal")

    def __init__(self, name: str) -> None:
        self.name = name
        self.settings = RULE_SETS[name].settings
        # House rules change no box's name or place, so the plain rules serve for notation.
        self._plain_rules = sheet_rules(name)

    def describe(self, settings: Settings) -> SheetDescription:
        return describe(sheet_rules(self.name, settings))

    def set_up(
        self, settings: Settings, players: int, first: int, chance: Chance
    ) -> Step[SheetState]:
        return Step(referee.new_game(sheet_rules(self.name, settings), players, first))

    def change_settings(self, state: SheetState, settings: Settings) -> SheetState:
        return replace(state, rules=sheet_rules(self.name, settings))

    def seat_to_move(self, state: SheetState) -> int | None:
        return state.turn

    def legal_moves(self, state: SheetState, seat: int) -> list[str]:
        return referee.legal_moves(state, seat)

    def read_move(self, text: str) -> str:
        return str(read_move(self._plain_rules, text))

    def apply(self, state: SheetState, seat: int, move: str, chance: Chance) -> Step[SheetState]:
        return referee.apply(state, seat, read_move(state.rules, move), chance)

    def view(self, state: SheetState, seat: int | None) -> SheetView:
        return view(state)

    def position(self, state: SheetState, seat: int) -> SheetPosition | None:
        position = state.position() if seat == state.turn else None
        return None if position is None else position.to_json()

    def totals(self, state: SheetState) -> tuple[int, ...]:
        return tuple([sheet_view(state.rules, sheet)["total"] for sheet in state.sheets])

    def encode(self, state: SheetState) -> bytes:
        return stored.encode(state)

    def decode(self, stored_state: bytes, /) -> SheetState:
        return stored.decode(self.name, stored_state)


SHEET_GAMES = tuple(SheetGame(name) for name in RULE_SETS)
