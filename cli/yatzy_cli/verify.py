"""`yatzy verify`: checks a downloaded record's dice and moves."""

import json
import sys
from collections import Counter
from typing import Annotated, NoReturn, TypedDict

import typer

from yatzy import record
from yatzy.errors import InvalidInputError, quoted
from yatzy.games import find_game
from yatzy.games.settings import Settings, house_rules_in
from yatzy.record import Move, Record, RuleChange
from yatzy.table.log import Result
from yatzy_cli.study.options import AsJson, as_options, record_bytes


class Verified(TypedDict):
    verified: bool
    rules: str
    # Those in force at the start, and after each change.
    house_rules: list[Settings]
    moves: int
    results: list[Result]
    commitment: str
    contributors: list[str]
    faces: dict[str, int]
    shuffles: int


def verify(
    file: Annotated[str, typer.Argument(help="A game record, or - for standard input.")],
    as_json: AsJson = False,
    secret: Annotated[
        bytes | None,
        typer.Option(
            parser=bytes.fromhex,
            metavar="HEX",
            help="For a day's game that was saved before that day was over.",
        ),
    ] = None,
) -> None:
    content = record_bytes(file)
    try:
        game = record.read_record(content)
        if game.dice == "real":
            _judge_real_dice(game, as_json)
        game = game.with_secret(secret) if secret else game
        record.verify(game)
    except InvalidInputError as error:
        message = error.message
        if error.code == "record_waiting":
            route = f"/api/v1/daily/{error.details['day']}"
            message += f"; then get it at {route}, and give it as --secret"
        _refuse(error.code, message, as_json)
    summary = _summary(game)
    print(json.dumps(summary) if as_json else _in_words(summary))


def _judge_real_dice(game: Record, as_json: bool) -> NoReturn:
    dice = "It was played with real dice, which nothing can check."
    try:
        record.replay(game)
    except InvalidInputError as error:
        _refuse(error.code, f"the game is not legal: {error.message}. {dice}", as_json, legal=False)
    results = ", ".join(f"{quoted(each.name)} {each.total}" for each in game.players)
    message = f"the game is legal, and its moves give {results}. {dice}"
    _refuse("record_real_dice", message, as_json, legal=True)


def _refuse(code: str, message: str, as_json: bool, **findings: bool) -> NoReturn:
    if as_json:
        print(json.dumps({"verified": False, "code": code, "message": message, **findings}))
    print(f"yatzy: not verified: {message}", file=sys.stderr)
    raise typer.Exit(1) from None


def _summary(game: Record) -> Verified:
    assert game.fairness is not None
    moves = [step for step in game.steps if isinstance(step, Move)]
    changes = [step.settings for step in game.steps if isinstance(step, RuleChange)]
    known = find_game(game.rules).settings
    draws = [*game.set_up, *(draw for move in moves for draw in move.chance)]
    faces = Counter(face for draw in draws if draw.kind == "roll" for face in draw.values)
    return {
        "verified": True,
        "rules": game.rules,
        "house_rules": [house_rules_in(known, each) for each in (game.settings, *changes)],
        "moves": len(moves),
        "results": [
            {"name": each.name, "total": each.total, "place": each.place} for each in game.players
        ],
        "commitment": game.fairness.commitment.hex(),
        "contributors": [each.name for each in game.fairness.contributions],
        "faces": {str(face): faces[face] for face in range(1, 7)},
        "shuffles": sum(draw.kind == "shuffle" for draw in draws),
    }


def _in_words(summary: Verified) -> str:
    contributors = ", ".join(map(quoted, summary["contributors"])) or "no player"
    results = ", ".join(f"{quoted(each['name'])} {each['total']}" for each in summary["results"])
    house_rules = ", then ".join(
        " ".join(as_options(each)) or "none" for each in summary["house_rules"]
    )
    lines = [
        f"Verified: {summary['moves']} legal moves of {summary['rules']}, "
        "and all chance follows from the secret.",
        f"House rules: {house_rules}",
        f"The moves give: {results}",
        f"Commitment: {summary['commitment']}",
        f"Randomness added by: {contributors}",
    ]
    if any(summary["faces"].values()):
        counts = (f"{face}: {count}" for face, count in summary["faces"].items())
        lines.append("Faces: " + "  ".join(counts))
    if summary["shuffles"]:
        lines.append(f"Shuffles: {summary['shuffles']}")
    lines.append("A file alone cannot show who played, or that they chose these rules and moves.")
    return "\n".join(lines)
