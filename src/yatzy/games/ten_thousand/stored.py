"""A game of 10 000 as it is kept in a table's events."""

import json
from typing import Any

from yatzy.games.dice import Dice
from yatzy.games.stored import changed_settings, require_known_format
from yatzy.games.ten_thousand.rules import NAME, SETTINGS, TenThousandRules, ten_thousand_rules
from yatzy.games.ten_thousand.state import Player, TenThousandState, Turn
from yatzy.v1 import ten_thousand_state_pb2 as pb

FORMAT_VERSION = 1


def encode(state: TenThousandState) -> bytes:
    waiting = changed_settings(SETTINGS, state.next_rules.settings) if state.next_rules else None
    return pb.StoredTenThousandGame(
        format_version=FORMAT_VERSION,
        settings_json=changed_settings(SETTINGS, state.rules.settings),
        next_settings_json=waiting,
        players=map(_stored, state.players),
        first_seat=state.first_seat,
        seat=state.seat,
        turn=_stored(state.turn),
        previous_turn=_stored(state.previous_turn),
    ).SerializeToString()


def _stored(part: object) -> Any:
    """The messages for a player and a turn have the fields of those classes, with dice as bytes."""
    if isinstance(part, Player | Turn):
        return {name: _stored(getattr(part, name)) for name in part.__match_args__}
    return bytes(part) if isinstance(part, tuple) else part


def decode(stored: bytes) -> TenThousandState:
    game = pb.StoredTenThousandGame.FromString(stored)
    require_known_format(NAME, game.format_version, FORMAT_VERSION)
    has = game.HasField
    return TenThousandState(
        rules=_decode_rules(game.settings_json),
        players=tuple(map(_decode_player, game.players)),
        first_seat=game.first_seat,
        seat=game.seat if has("seat") else None,
        turn=_decode_turn(game.turn) if has("turn") else None,
        previous_turn=_decode_turn(game.previous_turn) if has("previous_turn") else None,
        next_rules=_decode_rules(game.next_settings_json) if has("next_settings_json") else None,
    )


def _decode_rules(settings_json: str) -> TenThousandRules:
    return ten_thousand_rules(json.loads(settings_json) if settings_json else None)


def _decode_player(player: pb.StoredTenThousandPlayer) -> Player:
    bust = _decode_turn(player.bust) if player.HasField("bust") else None
    return Player(player.total, player.turns, player.last_turn, bust)


def _decode_turn(turn: pb.StoredTenThousandTurn) -> Turn:
    dice = tuple(turn.faces), tuple(turn.set_aside), Dice(turn.banked)
    return Turn(turn.seat, turn.points, *dice, turn.rolls)
