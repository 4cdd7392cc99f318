"""A sheet game as it is kept in a table's events."""

import json
from functools import lru_cache
from operator import attrgetter

from yatzy.games.settings import SettingValue, needs_later_release
from yatzy.games.sheet.rule_sets import settings_of, sheet_rules
from yatzy.games.sheet.rules import SheetRules
from yatzy.games.sheet.state import SHEETS_IN_PLAY, Entry, Sheet, SheetState, Written
from yatzy.games.stored import changed_settings, require_known_format
from yatzy.v1.sheet_state_pb2 import StoredSheet, StoredSheetGameInParts

# The newest that this release reads. Only a game with its own `extra_yatzy` needs it.
FORMAT_VERSION = 2

# A box takes a byte, and an open one the last of them.
_SCORES = (*range(0xFF), None)
_POINTS, _BYTE = _SCORES.__getitem__, {points: at for at, points in enumerate(_SCORES)}.__getitem__
_WRITTEN_FIELDS = attrgetter(*Written._fields)


def encode(state: SheetState) -> bytes:
    rules = state.rules
    version, settings_json = _stored_settings(rules.name, *rules.settings.items())
    game = StoredSheetGameInParts(
        format_version=version,
        settings_json=settings_json,
        sheets=map(_encode_sheet, state.sheets),
        turn=state.turn,
        rolls_left=state.rolls_left,
        rolls_made=state.rolls_made,
        faces=bytes(state.faces),
        held=bytes(state.held),
    )
    if entry := state.last_entry:
        last = game.last_entry
        last.seat, last.box, last.faces = entry.seat, entry.box, bytes(entry.faces)
    for each in state.written:
        game.written.add(**each._asdict())
    return game.SerializeToString()


def decode(name: str, stored: bytes) -> SheetState:
    game = StoredSheetGameInParts.FromString(stored)
    require_known_format(name, game.format_version, FORMAT_VERSION)
    entry = game.last_entry if game.HasField("last_entry") else None
    return SheetState(
        _stored_rules(name, game.settings_json),
        tuple(map(_decode_sheet, game.sheets[:])),
        game.turn if game.HasField("turn") else None,
        game.rolls_left,
        game.rolls_made,
        tuple(game.faces),
        tuple(map(bool, game.held)),
        None if entry is None else Entry(entry.seat, entry.box, tuple(entry.faces)),
        tuple([Written(*_WRITTEN_FIELDS(each)) for each in game.written[:]]),
    )


@lru_cache(maxsize=SHEETS_IN_PLAY)
def _encode_sheet(sheet: Sheet) -> bytes:
    scores = bytes(map(_BYTE, sheet.scores))
    stored = StoredSheet(scores=scores, extra=sheet.extra, saved_rolls=sheet.saved_rolls)
    return stored.SerializeToString()


@lru_cache(maxsize=SHEETS_IN_PLAY)
def _decode_sheet(encoded: bytes) -> Sheet:
    stored = StoredSheet.FromString(encoded)
    return Sheet(tuple(map(_POINTS, stored.scores)), stored.extra, stored.saved_rolls)


@lru_cache(maxsize=512)
def _stored_settings(name: str, *items: tuple[str, SettingValue]) -> tuple[int, str]:
    """The format that they need, and their JSON."""
    known, settings = settings_of(name), dict(items)
    return 2 if needs_later_release(known, settings) else 1, changed_settings(known, settings)


@lru_cache(maxsize=512)
def _stored_rules(name: str, settings_json: str) -> SheetRules:
    return sheet_rules(name, json.loads(settings_json or "{}"))
