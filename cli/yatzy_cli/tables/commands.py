"""The commands of `yatzy tables`."""

import re
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar, get_args

import typer
import uvloop

from yatzy.errors import InvalidInputError, YatzyError, quoted
from yatzy.games import find_game
from yatzy.games.names import one_of
from yatzy.table.limits import DAY, HOUR, TABLE_NAME_LENGTH
from yatzy.table.names import clean_name
from yatzy.table.queries import Phase
from yatzy_cli.nats_access import DataOption, connected, settings_for
from yatzy_cli.study.output import print_json
from yatzy_cli.tables import printing
from yatzy_runtime.clock import now
from yatzy_table.backup import archive
from yatzy_table.operating import deleting, listing, removing
from yatzy_table.operating.storage import Storage, typed_code

AnswerT = TypeVar("AnswerT")

_ROWS_A_PAGE = 100
_UNITS = {"s": 1000, "m": 60_000, "h": HOUR, "d": DAY, "w": 7 * DAY}
_DURATION = re.compile(rf"(\d{{1,9}}(?:\.\d+)?) *([{''.join(_UNITS)}])")

Code = Annotated[str, typer.Argument(metavar="CODE", help="In any letter case.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

app = typer.Typer()


@app.command("list")
def list_tables(
    rules: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this game. May be repeated.")
    ] = None,
    phase: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="waiting, playing or finished. May be repeated."),
    ] = None,
    idle: Annotated[
        str | None, typer.Option(metavar="TIME", help="Unchanged for this long, such as 7d.")
    ] = None,
    active: Annotated[
        str | None, typer.Option(metavar="TIME", help="Changed within this time, such as 15m.")
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(min=1, help="Tables a page.", show_default=f"{_ROWS_A_PAGE}; all with --json"),
    ] = None,
    after: Annotated[
        str | None, typer.Option(metavar="CODE", help="Go on after this code.")
    ] = None,
    as_json: AsJson = False,
    data: DataOption = None,
) -> None:
    """List the tables, in the order of their codes."""
    wanted = listing.Filter(
        rules={find_game(each).name for each in rules or ()},
        phases={one_of(each, get_args(Phase), "phase") for each in phase or ()},
        not_before=_time_ago("--active", active),
        not_after=_time_ago("--idle", idle),
    )
    cursor = typed_code(after) if after else ""
    limit = limit or (None if as_json else _ROWS_A_PAGE)
    page = _on_storage(data, lambda it: listing.page_of(it.store, wanted, cursor, limit))
    if as_json:
        print_json({"tables": page.rows} | ({"next": page.next} if limit else {}))
    else:
        printing.print_page(page)


@app.command()
def show(code: Code, as_json: AsJson = False, data: DataOption = None) -> None:
    """Show a table, its people and its chat, and none of its secrets."""
    code = typed_code(code)
    inspection = _on_storage(data, lambda storage: storage.inspect(code))
    if as_json:
        print_json(inspection)
    else:
        printing.print_table(inspection)


@app.command()
def delete(
    code: Code,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Do not ask first on a terminal.")
    ] = False,
    data: DataOption = None,
) -> None:
    """Delete a table with all that belongs to it, and close its sockets.

    Only a terminal is asked first: in a script or a pipe it is deleted at once.
    """
    code = typed_code(code)
    if not yes and sys.stdin is not None and sys.stdin.isatty():
        inspection = _on_storage(data, lambda storage: storage.inspect(code))
        if not _agrees(f"{printing.one_line(inspection)}\nDelete it for good?"):
            print("Nothing is deleted", file=sys.stderr)
            raise typer.Exit(1)
    _on_storage(data, lambda storage: deleting.delete_table(storage, code))
    print(f"Deleted {code}")


@app.command()
def remove_name(
    code: Code,
    name: Annotated[
        str,
        typer.Argument(metavar="NAME", help="A person's or the table's own: all of it, in quotes."),
    ],
    data: DataOption = None,
) -> None:
    """Replace a name throughout a table and its past. Its bearer plays on."""
    code, name = typed_code(code), clean_name(name, TABLE_NAME_LENGTH)
    replacement = _on_storage(data, lambda storage: removing.remove_name(storage, code, name))
    print(f"The name is removed from {code}. A person who bore it is now {replacement}")


@app.command()
def remove_chat(
    code: Code,
    numbers: Annotated[
        list[int], typer.Argument(metavar="NUMBER...", help="As `yatzy tables show` gives them.")
    ],
    data: DataOption = None,
) -> None:
    """Remove lines from a table's chat."""
    code = typed_code(code)
    _on_storage(data, lambda storage: removing.remove_lines(storage, code, numbers))
    print(f"Lines removed from the chat at {code}: {len(set(numbers))}")


def _on_storage(data: Path | None, work: Callable[[Storage], Awaitable[AnswerT]]) -> AnswerT:
    async def run() -> AnswerT:
        async with connected(settings_for(data), "tables") as client:
            await archive.require_tables(client)
            return await work(Storage(client))

    try:
        return uvloop.run(run())
    except YatzyError as error:
        if error.code != "newer_format":
            raise
        raise YatzyError(error.code, "A newer Yatzy has stored this: upgrade first") from None


def _time_ago(flag: str, typed: str | None) -> int | None:
    if typed is None:
        return None
    if not (parts := _DURATION.fullmatch(typed.strip().lower())):
        message = f"{flag}: {quoted(typed)} is no length of time; write 90s, 15m, 12h, 7d or 2w"
        raise InvalidInputError("bad_duration", message, field=flag)
    return now() - round(float(parts[1]) * _UNITS[parts[2]])


def _agrees(question: str) -> bool:
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:
        return False
