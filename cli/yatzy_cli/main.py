"""The list of commands. Each imports what is heavy inside its function, so all start quickly."""

import sys
from importlib import metadata
from typing import Annotated

import typer

from yatzy.errors import YatzyError
from yatzy_cli import backup, parts
from yatzy_cli.serve.command import serve
from yatzy_cli.study import advise, review, simulate, solve
from yatzy_cli.verify import verify

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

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
    try:
        app(prog_name="yatzy")
    except YatzyError as error:
        print(f"yatzy: {error.message}", file=sys.stderr)
        sys.exit(2)
