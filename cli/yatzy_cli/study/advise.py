"""`yatzy advise`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from yatzy.errors import InvalidInputError
from yatzy_cli.study.options import AsJson, HouseRules, opened, read_rules

_LOOKS_LIKE_DICE = re.compile(r"[\d\s,;\-–\[\]()]*\d[\d\s,;\-–\[\]()]*")


def advise(
    source: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DICE | FILE]",
            help="Dice, such as 33355; or a file of positions, one JSON object a line. "
            "Standard input by default.",
        ),
    ] = None,
    rolls_left: Annotated[int | None, typer.Option(help="2 by default: a first roll.")] = None,
    open_boxes: Annotated[
        list[str] | None,
        typer.Option("--open", metavar="BOXES", help="Such as fives,chance. All by default."),
    ] = None,
    upper: Annotated[int | None, typer.Option(help="The upper section's sum so far.")] = None,
    yatzy_scored: Annotated[
        bool | None, typer.Option("--yatzy-scored", help="The Yatzy box holds its points, not 0.")
    ] = None,
    rules: Annotated[str | None, typer.Option(help="yatzy by default.")] = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Show every legal move with its expected further points, best first."""
    from yatzy.advice.position_file import at_line, read_positions

    typed = " ".join(source or "-")
    sheet = {
        "rolls_left": rolls_left,
        "open": ",".join(open_boxes) if open_boxes else None,
        "upper": upper,
        "yatzy_scored": yatzy_scored,
    }
    has_options = any(value is not None for value in (*sheet.values(), rules, house_rules or None))
    if _LOOKS_LIKE_DICE.fullmatch(typed) and (has_options or not _is_file(typed)):
        game, settings = read_rules(rules or "yatzy", house_rules)
        position = {"rules": game.name, "settings": settings, "dice": typed, "rolls_left": 2}
        _answer(position | {key: it for key, it in sheet.items() if it is not None}, as_json)
        return
    if has_options:
        raise InvalidInputError(
            "bad_arguments",
            "these options go with dice, as in: yatzy advise 33355 --rolls-left 2; "
            "a file's positions carry their own",
            field="dice",
        )
    with opened(typed) as file:
        if file.isatty():
            typer.echo("Type one position a line, or try: yatzy advise 33355", err=True)
        for line, given in read_positions(file):
            try:
                _answer(given, as_json, heading=f"Line {line}")
            except InvalidInputError as error:
                raise at_line(line, error) from None


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:
        return False


def _answer(position: Any, as_json: bool, heading: str | None = None) -> None:
    from yatzy.advice import coach_of_position
    from yatzy_cli.study import output

    _, coach = coach_of_position(position)
    moves = output.solved_first(lambda: coach.move_values(position))
    if as_json:
        output.print_json({"moves": moves})
        return
    best = next(iter(moves.values()))
    # Chances of winning, and turns to go, need more decimals than points do.
    decimals = 4 if best <= 1 else 2
    table = output.table("Move", "Value", "Cost")
    for move, value in moves.items():
        cost = f"{best - value:.{decimals}f}" if value != best else "best"
        table.add_row(move, f"{value:.{decimals}f}", cost, style="bold" if value == best else None)
    output.show(*([heading, table, ""] if heading else [table]))
