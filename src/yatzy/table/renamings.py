"""Carries sums that are kept by name over to the players' new names."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from yatzy.table.names import name_key
from yatzy.v1.table_pb2 import Renaming


class Sums(Protocol):
    name: str
    first_game: int
    last_game: int


SumsT = TypeVar("SumsT", bound=Sums)


def named(everyone: Iterable[SumsT], name: str) -> SumsT | None:
    key = name_key(name)
    return next((each for each in everyone if name_key(each.name) == key), None)


def follow_names(
    everyone: Sequence[SumsT], renamings: Iterable[Renaming], join: Callable[[SumsT, SumsT], None]
) -> dict[str, str]:
    """Gives the new names, by the keys of the old.

    Whoever takes a name that has played before is joined with it. But two who played during the
    same time are two people, so the one who had the name is then told apart by their last game.
    """
    new_names = _in_the_end(renamings)
    moved = [each for each in everyone if name_key(each.name) in new_names]
    stayed = [each for each in everyone if name_key(each.name) not in new_names]
    for sums in moved:
        sums.name = new_names[name_key(sums.name)]
    for sums in moved:
        if (former := named(stayed, sums.name)) is None:
            continue
        if former.last_game < sums.first_game or sums.last_game < former.first_game:
            sums.first_game = min(sums.first_game, former.first_game)
            join(sums, former)
        else:
            key, former.name = name_key(former.name), f"{former.name} ({former.last_game})"
            new_names[key] = former.name
    return new_names


def _in_the_end(renamings: Iterable[Renaming]) -> dict[str, str]:
    """A name that someone has only tried on, between two games, counts for nothing."""
    origins: dict[str, tuple[str, str]] = {}
    for renaming in renamings:
        old = name_key(renaming.old)
        origins[name_key(renaming.new)] = (origins.pop(old, (old,))[0], renaming.new)
    return dict(origins.values())
