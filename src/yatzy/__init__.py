"""Yatzy: the rules, the tables and the exact solver, free of network and clock.

What this module exports is the public API; docs/library.md shows it in use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from yatzy.errors import IllegalMoveError, InvalidInputError, NotOfferedError, YatzyError

if TYPE_CHECKING:
    from yatzy.api import (
        Distribution,
        Duel,
        MoveValues,
        Simulation,
        advise,
        distribution,
        duel,
        export,
        move_values,
        review,
        score,
        simulate,
        solve,
    )

__all__ = [
    "Distribution",
    "Duel",
    "IllegalMoveError",
    "InvalidInputError",
    "MoveValues",
    "NotOfferedError",
    "Simulation",
    "YatzyError",
    "advise",
    "distribution",
    "duel",
    "export",
    "move_values",
    "review",
    "score",
    "simulate",
    "solve",
]

if not TYPE_CHECKING:
    # Loaded on first use: the gateway and the table worker need neither NumPy nor the solver.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'yatzy' has no attribute {name!r}")
        return getattr(import_module("yatzy.api"), name)

    def __dir__():
        return __all__
