"""10 000 behind the interface that all games share."""

from dataclasses import replace

from yatzy.errors import IllegalMoveError
from yatzy.games.interface import Chance, Game, Step
from yatzy.games.settings import Settings
from yatzy.games.ten_thousand import referee, stored
from yatzy.games.ten_thousand.moves import read_move
from yatzy.games.ten_thousand.rules import NAME, SETTINGS, ten_thousand_rules
from yatzy.games.ten_thousand.state import Player, TenThousandState
from yatzy.games.ten_thousand.view import describe, view


class TenThousand(Game[TenThousandState]):
    name = NAME
    family = NAME
    settings = SETTINGS
    computer_players = ("naive", "one-step", "yardstick", "optimal")
    describe = staticmethod(describe)
    apply = staticmethod(referee.apply)
    view = staticmethod(view)
    encode = staticmethod(stored.encode)
    decode = staticmethod(stored.decode)

    def set_up(
        self, settings: Settings, players: int, first: int, chance: Chance
    ) -> Step[TenThousandState]:
        rules = ten_thousand_rules(settings)
        return Step(TenThousandState(rules, (Player(),) * players, first_seat=first, seat=first))

    def change_settings(self, state: TenThousandState, settings: Settings) -> TenThousandState:
        """The target and the ending hold at once. A turn that has begun keeps the other rules."""
        rules = ten_thousand_rules(settings)
        goal = {"target": rules.target, "ending": rules.ending}
        at_once = ten_thousand_rules({**state.rules.settings, **goal})
        return self.change_settings_as_formerly(replace(state, rules=at_once), settings)

    def check_change(self, state: TenThousandState, settings: Settings) -> None:
        if state.seat is None:
            return
        rules, highest = ten_thousand_rules(settings), max(state.totals)
        is_new_goal = (rules.target, rules.ending) != (state.rules.target, state.rules.ending)
        # The other endings count from the turn that reached the target, which is past.
        is_in_a_round = state.turn is not None or state.seat != state.first_seat
        can_finish_round = rules.ending == "finish_round" and is_in_a_round
        if is_new_goal and highest >= rules.target and not can_finish_round:
            message = f"someone has {highest} already, so this change needs a target above that"
            raise IllegalMoveError("target_reached", message, total=highest)
        next_seat = (state.seat + 1) % len(state.players)
        is_last_turn = rules.is_over(state.totals, next_seat, state.first_seat)
        if is_last_turn and self.change_settings(state, settings).next_rules is not None:
            message = "new scoring holds from the next turn, and this turn is the last"
            raise IllegalMoveError("last_turn_begun", message)

    def change_settings_as_formerly(
        self, state: TenThousandState, settings: Settings
    ) -> TenThousandState:
        """From the next turn on."""
        rules = ten_thousand_rules(settings)
        if state.turn is None:
            return replace(state, rules=rules)
        return replace(state, next_rules=None if rules == state.rules else rules)

    def seat_to_move(self, state: TenThousandState) -> int | None:
        return state.seat

    def read_move(self, text: str) -> str:
        return str(read_move(text) or "roll")

    def is_entry(self, move: str, /) -> bool:
        return (made := read_move(move)) is not None and made.banks
