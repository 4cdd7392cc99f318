"""The work that a change calls for, and that no move should wait for. Each is safe to do twice."""

from collections.abc import Iterator
from typing import NamedTuple

from yatzy.table.queries import games_ended
from yatzy.v1.table_pb2 import Table


class FollowUp(NamedTuple):
    name: str
    # Milliseconds after the change.
    delay: int = 0


# The pages ask for the record as a game ends, which folds it. This is then left with the purge.
FOLD = FollowUp("fold", 1000)
APPRAISE = FollowUp("appraise")


def follow_ups_between(before: Table, after: Table) -> Iterator[FollowUp]:
    if games_ended(after) > games_ended(before):
        yield FOLD
