"""All that can be said of a record by itself, for callers who want findings and no exception."""

from dataclasses import dataclass, replace

from yatzy.record.model import Record, RecordError
from yatzy.record.replaying import Replay, replay, verify


@dataclass(frozen=True, slots=True)
class Checked:
    # Where it is a legal game, with its moves in the game's own spelling.
    record: Record
    # What `verify` raises.
    fault: RecordError | None
    # What `replay` raises: a fault in the moves or the result, whatever the dice.
    replay_fault: RecordError | None


def check(record: Record) -> Checked:
    try:
        return Checked(_respelled(record, verify(record)), None, None)
    except RecordError as fault:
        try:
            return Checked(_respelled(record, replay(record)), fault, None)
        except RecordError as replay_fault:
            return Checked(record, fault, replay_fault)


def _respelled(record: Record, played: Replay) -> Record:
    return replace(record, steps=tuple(each.step for each in played.steps))
