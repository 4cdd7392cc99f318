"""A game of 10 000 as it is kept in a table's events."""

import json

from yatzy.games.dice import Dice
from yatzy.games.stored import changed_settings, require_known_format
from yatzy.games.ten_thousand.rules import NAME, SETTINGS, TenThousandRules, ten_thousand_rules
from yatzy.games.ten_thousand.state import Player, TenThousandState, Turn
from yatzy.v1.ten_thousand_state_pb2 import (
    StoredTenThousandGame,
    StoredTenThousandPlayer,
    StoredTenThousandTurn,
)

FORMAT_VERSION = 1


def encode(state: TenThousandState) -> bytes:
    waiting = state.next_rules
    return StoredTenThousandGame(
        format_version=FORMAT_VERSION,
        settings_json=changed_settings(SETTINGS, state.rules.settings),
        next_settings_json=None
        if waiting is None
        else changed_settings(SETTINGS, waiting.settings),
        players=map(_encode_player, state.players),
        first_seat=state.first_seat,
        seat=state.seat,
        turn=_encode_turn(state.turn),
        previous_turn=_encode_turn(state.previous_turn),
    ).SerializeToString()


def decode(stored: bytes) -> TenThousandState:
    game = StoredTenThousandGame.FromString(stored)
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


def _encode_player(player: Player) -> StoredTenThousandPlayer:
    return StoredTenThousandPlayer(
        total=player.total,
        turns=player.turns,
        last_turn=player.last_turn,
        bust=_encode_turn(player.bust),
    )


def _decode_player(player: StoredTenThousandPlayer) -> Player:
    bust = _decode_turn(player.bust) if player.HasField("bust") else None
    return Player(player.total, player.turns, player.last_turn, bust)


def _encode_turn(turn: Turn | None) -> StoredTenThousandTurn | None:
    if turn is None:
        return None
    return StoredTenThousandTurn(
        seat=turn.seat,
        points=turn.points,
        faces=bytes(turn.faces),
        set_aside=bytes(turn.set_aside),
        banked=bytes(turn.banked),
        rolls=turn.rolls,
    )


def _decode_turn(turn: StoredTenThousandTurn) -> Turn:
    return Turn(
        turn.seat,
        turn.points,
        tuple(turn.faces),
        tuple(turn.set_aside),
        Dice(turn.banked),
        turn.rolls,
    )
