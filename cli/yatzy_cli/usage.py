"""A mistyped command line, told in one line with the valid choices."""

import typer

from yatzy.games import GAMES


def usage_line(error: typer.TyperException) -> str:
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
