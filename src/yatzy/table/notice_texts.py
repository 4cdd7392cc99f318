"""A notice in words. The device shows them as they are, so a name can hold no markup."""

from typing import Literal

from yatzy.shapes import Shape
from yatzy.table import queries
from yatzy.table.notices import Kind, Notice
from yatzy.v1.table_pb2 import Table

Language = Literal["nb", "en", "pl"]

_TEXTS: dict[str, dict[str, str]] = {
    "nb": {
        "table": "Bord {code}",
        "begun": "Et parti har begynt.",
        "first_turn": "Et parti har begynt, og det er din tur, {name}.",
        "turn": "Din tur, {name}.",
        "nudge": "{by} venter på deg. Din tur, {name}.",
        "over": "Partiet er ferdig. Vinner: {winners}.",
        "shared": "Partiet er ferdig. Vinnere: {winners}.",
    },
    "en": {
        "table": "Table {code}",
        "begun": "A game has begun.",
        "first_turn": "A game has begun, and it is your turn, {name}.",
        "turn": "Your turn, {name}.",
        "nudge": "{by} is waiting for you. Your turn, {name}.",
        "over": "The game is over. Winner: {winners}.",
        "shared": "The game is over. Winners: {winners}.",
    },
    "pl": {
        "table": "Stół {code}",
        "begun": "Zaczęła się partia.",
        "first_turn": "Zaczęła się partia. Twoja kolej, {name}.",
        "turn": "Twoja kolej, {name}.",
        "nudge": "{by} czeka na ciebie. Twoja kolej, {name}.",
        "over": "Koniec partii. Wygrywa: {winners}.",
        "shared": "Koniec partii. Wygrywają: {winners}.",
    },
}


class Notification(Shape):
    """What a push holds, as JSON."""

    title: str
    body: str
    code: str
    kind: Kind
    game_number: int
    turns: int
    """How many of the game's turns have ended."""


def worded(notice: Notice, table: Table, language: str) -> Notification:
    texts, game = _TEXTS.get(language, _TEXTS["en"]), table.game
    if notice.kind == "over":
        winners = _winners(table)
        body = texts["over" if len(winners) == 1 else "shared"].format(winners=", ".join(winners))
    else:
        key = "first_turn" if notice.kind == "turn" and not game.turns else notice.kind
        body = texts[key].format(name=game.players[game.turn].name, by=notice.by)
    return {
        "title": table.name or texts["table"].format(code=table.code),
        "body": body,
        "code": table.code,
        "kind": notice.kind,
        "game_number": table.games_started,
        "turns": game.turns,
    }


def _winners(table: Table) -> list[str]:
    game, _ = queries.rules_of(table)
    places = game.places(game.decode(table.game.state)) or ()
    return [it.name for it, place in zip(table.game.players, places, strict=True) if place == 1]
