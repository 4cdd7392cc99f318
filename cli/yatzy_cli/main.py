"""The list of commands. Only the one that is run is imported, so that each starts quickly."""

import io
import sys
from importlib import metadata
from pkgutil import resolve_name
from typing import Annotated, NoReturn

import typer

from yatzy.errors import YatzyError
from yatzy.games import GAMES

_HELP = {
    "serve": "Run the whole game on this machine, until Ctrl+C.",
    "verify": "Check a game's dice against its secret, and its moves and totals, or exit with 1.",
    "advise": "Show every legal move in a position with its value, best first.",
    "review": "Tell luck from skill in a finished game.",
    "solve": "Solve a rule set afresh, and show its optimum and the time taken.",
    "prepare": "Build a rule set's table into the cache, so that nobody has to wait for it.",
    "simulate": "Let a computer player play many games alone, and show how it scores.",
    "duel": "Let computer players play each other, and show how often the first one wins.",
    "distribution": "Show the exact distribution of the final score under optimal play.",
    "export": "Write a solved table to a file, as NumPy's .npz.",
    "gateway": "Run one gateway: the pages, the HTTP API and the WebSockets.",
    "worker": "Run one table worker, which judges and stores moves.",
    "analysis": "Run one analysis service, the solver behind gRPC, at YATZY_ANALYSIS_LISTEN.",
    "backup": "Copy every table from NATS into a file, while play goes on.",
    "restore": "Put the tables of a backup into NATS. Stop the workers first.",
    "tables": "List, show and delete tables, and remove a name or a line of chat.",
}

# Each one's heading in the help, and its function or its group of commands.
_COMMANDS = {
    "serve": ("Play", "yatzy_cli.serve.product:serve"),
    "verify": ("Play", "yatzy_cli.verify:verify"),
    "advise": ("Study", "yatzy_cli.study.advise:advise"),
    "review": ("Study", "yatzy_cli.study.review:review"),
    "solve": ("Study", "yatzy_cli.study.rule_sets:solve"),
    "prepare": ("Study", "yatzy_cli.study.rule_sets:prepare"),
    "simulate": ("Study", "yatzy_cli.study.rule_sets:simulate"),
    "duel": ("Study", "yatzy_cli.study.rule_sets:duel"),
    "distribution": ("Study", "yatzy_cli.study.rule_sets:distribution"),
    "export": ("Study", "yatzy_cli.study.rule_sets:export"),
    "gateway": ("Deploy", "yatzy_gateway.__main__:main"),
    "worker": ("Deploy", "yatzy_table.__main__:main"),
    "analysis": ("Deploy", "yatzy_analysis.__main__:main"),
    "backup": ("Deploy", "yatzy_cli.backup:backup"),
    "restore": ("Deploy", "yatzy_cli.backup:restore"),
    "tables": ("Deploy", "yatzy_cli.tables.commands:app"),
}


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"yatzy {metadata.version('yatzy')}")
        raise typer.Exit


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
    arguments = sys.argv[1:] or ["--help"]
    app = typer.Typer(callback=_options, add_completion=False, pretty_exceptions_enable=False)
    for name, (heading, function) in _COMMANDS.items():
        run = resolve_name(function) if name in arguments[:2] else lambda: None
        if isinstance(run, typer.Typer):
            app.add_typer(run, name=name, help=_HELP[name], rich_help_panel=heading)
        else:
            app.command(name, help=_HELP[name], rich_help_panel=heading)(run)
    try:
        status = app(arguments, prog_name="yatzy", standalone_mode=False)
    except YatzyError as error:
        _fail(error.message, 2)
    except typer.TyperException as error:
        _fail(_usage_line(error), 2)
    except OSError as error:
        _fail(str(error), 1)
    sys.exit(status or 0)


def _fail(message: str, status: int) -> NoReturn:
    print(f"yatzy: {message}", file=sys.stderr)
    sys.exit(status)


def _usage_line(error: typer.TyperException) -> str:
    """A mistyped command line, told in one line with the valid choices."""
    cause = " ".join(error.format_message().split()).rstrip(".?")
    context, parameter = getattr(error, "ctx", None), getattr(error, "param", None)
    if context is None:
        return cause
    if parameter is not None:
        if parameter.name == "rules":
            return f"{cause}; choose from {', '.join(GAMES)}"
        return f"{cause}; see {context.command_path} --help"
    options = [
        name for each in context.command.params for name in each.opts if name.startswith("--")
    ]
    choices = [*getattr(context.command, "commands", ()), *options, "--help"]
    return f"{cause}; {context.command_path} takes {', '.join(choices)}"
