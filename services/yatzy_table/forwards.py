"""What stands in a code's home stream for a table that lives in an added one.

The home stream alone says whether a code is taken, so workers may differ on how many streams there
are. The forward comes before the table's first event, and goes after its last.
"""

from yatzy.v1.table_pb2 import Forward, TableEvent

# An earlier release would take it for a table that has expired, and delete it.
FORMAT = 5
# A forward without a table is left alone for this long, in milliseconds. An opening takes half of
# that at most, and the rest is for clocks that differ.
GRACE = 600_000


def forward_to(shard: int, at: int) -> TableEvent:
    return TableEvent(format=FORMAT, forward=Forward(stream=shard, at=at))


def is_forward(event: TableEvent) -> bool:
    return event.HasField("forward")
