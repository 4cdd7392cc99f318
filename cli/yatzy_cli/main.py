"""The list of commands. Each imports what is heavy inside its function, so all start quickly."""

import io
import sys
from importlib import metadata
from typing import Annotated, NoReturn

import typer

from yatzy.errors import YatzyError
from yatzy_cli import backup, parts
from yatzy_cli.serve.command import serve
from yatzy_cli.study import advise, review, simulate, solve
from yatzy_cli.usage import usage_line
from yatzy_cli.verify import verify

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_PLAY, _STUDY, _DEPLOY = "Play", "Study", "Deploy"

app.command(rich_help_panel=_PLAY)(serve)
app.command(rich_help_panel=_PLAY)(verify)
app.command(rich_help_panel=_STUDY)(advise.advise)
app.command(rich_help_panel=_STUDY)(review.review)
app.command(rich_help_panel=_STUDY)(solve.solve)
app.command(rich_help_panel=_STUDY)(solve.prepare)
app.command(rich_help_panel=_STUDY)(simulate.simulate)
app.command(rich_help_panel=_STUDY)(simulate.distribution)
app.command(rich_help_panel=_DEPLOY)(parts.gateway)
app.command(rich_help_panel=_DEPLOY)(parts.worker)
app.command(rich_help_panel=_DEPLOY)(parts.analysis)
app.command(rich_help_panel=_DEPLOY)(backup.backup)
app.command(rich_help_panel=_DEPLOY)(backup.restore)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"yatzy {metadata.version('yatzy')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version)
    ] = False,
) -> None:
    """Yatzy in the browser, with an exact solver for a coach."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a letter, or the blocks of a histogram, still gets the rest.
        sys.stdout.reconfigure(errors="replace")
    try:
        status = app(sys.argv[1:] or ["--help"], prog_name="yatzy", standalone_mode=False)
    except YatzyError as error:
        _fail(error.message, 2)
    except typer.TyperException as error:
        _fail(usage_line(error), 2)
    except OSError as error:
        _fail(str(error), 1)
    sys.exit(status or 0)


def _fail(message: str, status: int) -> NoReturn:
    print(f"yatzy: {message}", file=sys.stderr)
    sys.exit(status)
