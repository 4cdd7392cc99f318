"""10 000 behind the interface that all games share."""

from yatzy.games.interface import Chance, Game, Step
from yatzy.games.settings import Settings
from yatzy.games.ten_thousand import referee, rule_changes, stored
from yatzy.games.ten_thousand.description import describe
from yatzy.games.ten_thousand.moves import ROLL, read_move
from yatzy.games.ten_thousand.rules import NAME, SETTINGS, ten_thousand_rules
from yatzy.games.ten_thousand.shapes import (
    TenThousandDescription,
    TenThousandPosition,
    TenThousandView,
)
from yatzy.games.ten_thousand.state import Player, TenThousandState
from yatzy.games.ten_thousand.view import view


class TenThousand(Game[TenThousandState]):
    name = NAME
    family = NAME
    settings = SETTINGS
    computer_players = ("naive", "one-step", "yardstick", "optimal")

    def describe(self, settings: Settings) -> TenThousandDescription:
        return describe(ten_thousand_rules(settings))

    def set_up(
        self, settings: Settings, players: int, first: int, chance: Chance
    ) -> Step[TenThousandState]:
        rules = ten_thousand_rules(settings)
        return Step(TenThousandState(rules, (Player(),) * players, first_seat=first, seat=first))

    def change_settings(self, state: TenThousandState, settings: Settings) -> TenThousandState:
        return rule_changes.change(state, ten_thousand_rules(settings))

    def check_change(self, state: TenThousandState, settings: Settings) -> None:
        rule_changes.check(state, ten_thousand_rules(settings))

    def change_settings_as_formerly(
        self, state: TenThousandState, settings: Settings
    ) -> TenThousandState:
        return referee.change_rules(state, ten_thousand_rules(settings))

    def seat_to_move(self, state: TenThousandState) -> int | None:
        return state.seat

    def legal_moves(self, state: TenThousandState, seat: int) -> list[str]:
        return referee.legal_moves(state, seat)

    def read_move(self, text: str) -> str:
        return str(read_move(text) or ROLL)

    def apply(
        self, state: TenThousandState, seat: int, move: str, chance: Chance
    ) -> Step[TenThousandState]:
        return referee.apply(state, seat, read_move(move), chance)

    def view(self, state: TenThousandState, seat: int | None) -> TenThousandView:
        return view(state)

    def position(self, state: TenThousandState, seat: int) -> TenThousandPosition | None:
        position = state.position() if seat == state.seat else None
        return None if position is None else position.to_json()

    def totals(self, state: TenThousandState) -> tuple[int, ...]:
        return state.totals

    def encode(self, state: TenThousandState) -> bytes:
        return stored.encode(state)

    def decode(self, stored_state: bytes, /) -> TenThousandState:
        return stored.decode(stored_state)
