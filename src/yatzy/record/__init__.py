"""Game records: reading one, replaying it, and checking its dice."""

from yatzy.record.fair_dice import Draw
from yatzy.record.model import Move, Player, Record, RecordError, RuleChange
from yatzy.record.reader import read_record
from yatzy.record.recorder import Recorder
from yatzy.record.replaying import Checked, Replay, Replayed, check, replay, verify

__all__ = [
    "Checked",
    "Draw",
    "Move",
    "Player",
    "Record",
    "RecordError",
    "Recorder",
    "Replay",
    "Replayed",
    "RuleChange",
    "check",
    "read_record",
    "replay",
    "verify",
]
