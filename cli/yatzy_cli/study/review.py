"""`yatzy review`."""

from collections.abc import Iterator, Sequence
from typing import Annotated, cast

import typer
from rich.table import Table

from yatzy.advice.shapes import DiceChoice, DiceReview, ReviewedChoice, ReviewedPlayer
from yatzy.advice.sheet.shapes import SheetReview
from yatzy_cli.study import output
from yatzy_cli.study.options import AsJson, record_bytes

_MEASURES = "optimal or yardstick. The default is optimal, but yardstick in 10 000. 66 has neither."
_NOTES = {
    "*": "* Level 3's best choice. That advice uses a simpler measure than this review.",
    "=": "= Optimal play makes this move, so it gets no mark.",
    "!": "! It gave up points, and won more often for it.",
}


def review(
    file: Annotated[str, typer.Argument(help="A finished game's record; - for standard input.")],
    measure: Annotated[str | None, typer.Option(help=_MEASURES)] = None,
    every_choice: Annotated[
        bool, typer.Option("--all", help="List every choice, not just the marked ones.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    reviewed = output.engine().review(record_bytes(file), measure)
    if as_json:
        output.print_json(reviewed)
        return
    unit = reviewed["unit"].replace("_", " ")
    output.show(f"{reviewed['rules']}: measured by {reviewed['measure']}, in {unit}")
    if "rule_changes" in reviewed:
        output.show(*_caveats(cast(DiceReview, reviewed)))
    output.show(_summary(reviewed["players"]))
    if "winning" in reviewed:
        output.show(*_deciding(cast(SheetReview, reviewed)))
    for player in reviewed["players"]:
        choices = [each for each in player["choices"] if every_choice or _stands_out(each)]
        if choices:
            output.show("", _name(player), _choices(choices))
            output.show(*(text for sign, text in _NOTES.items() if sign in map(_note, choices)))


def _caveats(reviewed: DiceReview) -> Iterator[str]:
    choices = [cast(DiceChoice, each) for it in reviewed["players"] for each in it["choices"]]
    rounds = {choice["index"]: choice["round"] for choice in choices}
    before = reviewed["settings"]
    for change in reviewed["rule_changes"]:
        at, after = change["before_index"], change["settings"]
        when = f"From round {rounds[at]}" if at in rounds else "After the last choice"
        for name, value in after.items():
            if value != before[name]:
                yield f"{when}: {name} {before[name]} -> {value}"
        before = after
    if any(choice["optimal_moves"] is None for choice in choices):
        yield "The early rounds get no marks: without the table, the optimal move is not known."


def _deciding(reviewed: SheetReview) -> Iterator[str]:
    if (decider := reviewed["winning"]["decided_by"]) is None:
        return
    player, winner = reviewed["players"][decider["seat"]], reviewed["players"][decider["winner"]]
    choice = next(each for each in player["choices"] if each["index"] == decider["index"])
    what = f"rolled {choice['dice']}" if decider["kind"] == "roll" else f"chose {choice['move']}"
    yield (
        f"It turned most in round {choice['round']}, when {_name(player)} {what}: "
        f"{_name(winner)}'s chance went from {decider['before']:.1%} to {decider['after']:.1%}"
    )


def _stands_out(choice: ReviewedChoice) -> bool:
    return bool(choice["mark"] or (choice.get("is_for_the_win") and choice["loss"] >= 1))


def _note(choice: ReviewedChoice) -> str:
    if choice.get("is_for_the_win"):
        return "!"
    if choice["mark"]:
        return "*" if choice.get("is_level_3_best") else ""
    optimal = cast(DiceChoice, choice).get("optimal_moves") or ()
    return "=" if choice["loss"] and choice["move"] in optimal else ""


def _summary(players: Sequence[ReviewedPlayer]) -> Table:
    formats = {"total": "", "par": ".2f", "luck": "+.2f", "loss": ".2f", "percentile": ".0%"}
    known = [key for key in formats if players[0].get(key) is not None]
    table = output.table("Player", *(key.capitalize() for key in known))
    for player in players:
        table.add_row(_name(player), *(format(player.get(key), formats[key]) for key in known))
    return table


def _choices(choices: list[ReviewedChoice]) -> Table:
    known = ("round", "dice", "rolls_left", "move", "best", "loss", "mark")
    keys = [key for key in known if key in choices[0]]
    table = output.table(*(key.replace("_", "\n").capitalize() for key in keys))
    # Two long moves and a mark then fit in 80 columns.
    table.padding = 0
    for column, key in zip(table.columns, keys, strict=True):
        column.justify = "left" if key in ("move", "best", "mark") else "right"
    for choice in choices:
        noted = {**choice, "mark": (choice["mark"] or "") + _note(choice)}
        table.add_row(*(_cell(noted.get(key)) for key in keys))
    return table


def _cell(value: object) -> str:
    if value is None:
        return ""
    return f"{value:.2f}" if isinstance(value, float) else str(value)


def _name(player: ReviewedPlayer) -> str:
    """A record may come from anyone, so its names must not steer the terminal."""
    return "".join(each if each.isprintable() else "�" for each in player["name"])
