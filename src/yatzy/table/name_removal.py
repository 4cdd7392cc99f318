"""Puts a neutral name in the place of one that an operator removes, wherever a table keeps it.

No name goes into the dice, so a record still checks out. Each function says whether it changed
anything.
"""

import hashlib
import itertools
import re
import zlib
from collections.abc import Callable, Iterable
from typing import Any, Protocol

import orjson

from yatzy.table import appraisal as appraising
from yatzy.table import ledger as ledgering
from yatzy.table import tonight
from yatzy.table.limits import TABLE_NAME_LENGTH
from yatzy.table.names import name_key
from yatzy.v1.table_documents_pb2 import (
    Appraisal,
    Chat,
    FoldedGame,
    FoldedLog,
    Ledger,
    Subscriptions,
)
from yatzy.v1.table_pb2 import RemovedName, Renaming, Table, TableEvent

_HASH_BYTES = 16
# The standings tell an earlier bearer of a name apart as "Name (12)".
_TOLD_APART = re.compile(r"(.+?)((?: \(\d+\))+)")
_WORD_OR_SIGN = re.compile(r"[^\W_]+|\S")


class _Named(Protocol):
    name: str


def hash_of(name: str) -> bytes:
    return hashlib.sha256(name_key(name).encode()).digest()[:_HASH_BYTES]


def new_removal(table: Table, ledger: Ledger, name: str) -> RemovedName:
    """For the table's next version, with a replacement that nobody there has had."""
    former = (player for sums in ledger.rule_sets.values() for player in sums.players)
    taken = {name_key(each.name) for each in (*_bearers(table), *former)} | {name_key(name)}
    taken |= {name_key(each.replacement) for each in table.removed_names}
    neutral = (f"Anon {number}" for number in itertools.count(1))
    replacement = next(each for each in neutral if name_key(each) not in taken)
    return RemovedName(key_hash=hash_of(name), replacement=replacement, version=table.version + 1)


def apply_removals(head: Table, event: TableEvent) -> None:
    """To an earlier event of the table, as it was stored."""
    for removal in head.removed_names:
        if event.table.version < removal.version:
            NameRemover(removal).from_event(event)


class NameRemover:
    def __init__(self, removal: RemovedName, *, in_texts: bool = True) -> None:
        """`in_texts` is also as words in a line of chat, or in a table's longer name."""
        self._removal, self._in_texts = removal, in_texts
        self._verdicts: dict[str, bool] = {}

    def from_event(self, event: TableEvent) -> bool:
        before = event.log
        event.log = before and _edited(before, self._from_entries)
        return self.from_table(event.table) | (event.log != before)

    def from_table(self, table: Table) -> bool:
        before = Table.FromString(table.SerializeToString())
        self._rename(_bearers(table))
        self._from_renamings(table.renamings)
        table.watch_list[:] = [self._name(each) for each in table.watch_list]
        table.name = self._table_name(table.name)
        for key in [each for each in table.tonight.wins if self._matches(each)]:
            tonight.follow_name(table.tonight, key, self._removal.replacement)
        return table != before

    def from_game(self, game: FoldedGame) -> bool:
        before = game.SerializeToString()
        self.from_log(game.log)
        self._rename(game.results)
        self._from_renamings(game.renamings)
        game.record = _edited_packed(game.record, self._from_record)
        return game.SerializeToString() != before

    def from_log(self, part: FoldedLog) -> bool:
        if (entries := _edited_packed(part.entries, self._from_entries)) == part.entries:
            return False
        part.entries = entries
        return True

    def from_ledger(self, ledger: Ledger) -> bool:
        before = Ledger.FromString(ledger.SerializeToString())
        for sums in ledger.rule_sets.values():
            # As a renaming, since a game that has just ended may have the new name already.
            ledgering.follow_names(sums, self._renamings(sums.players))
            feats = (sums.highest_total, sums.widest_margin, sums.longest_streak)
            self._rename(each for each in feats if each.name)
        return ledger != before

    def from_appraisal(self, appraisal: Appraisal) -> bool:
        renamings = self._renamings(appraisal.players)
        appraising.follow_names(appraisal, renamings)
        return bool(renamings)

    def from_chat(self, chat: Chat) -> bool:
        before = chat.SerializeToString()
        self._rename(chat.lines)
        for line in chat.lines:
            line.text = self._text(line.text)
        return chat.SerializeToString() != before

    def from_subscriptions(self, stored: Subscriptions) -> bool:
        nudges = [each for each in stored.nudges.values() if self._matches(each.by)]
        for nudge in nudges:
            nudge.by = self._removal.replacement
        return bool(nudges)

    def _from_entries(self, entries: list[dict[str, Any]]) -> None:
        for entry in entries:
            # In what happens in a game, `by` is why a computer moved.
            for key in ("name", "old_name", "writer" if "seat" in entry else "by"):
                if key in entry:
                    entry[key] = self._name(entry[key])
            if entry["kind"] == "table_named":
                entry["table_name"] = self._table_name(entry["table_name"])
            elif entry["kind"] == "game_started":
                entry["players"] = [self._name(each) for each in entry["players"]]
            elif entry["kind"] == "game_finished":
                for result in entry["results"]:
                    result["name"] = self._name(result["name"])

    def _from_record(self, record: dict[str, Any]) -> None:
        contributions = (record.get("fairness") or {}).get("contributions", ())
        for each in (*record["players"], *contributions):
            each["name"] = self._name(each["name"])

    def _from_renamings(self, renamings: Iterable[Renaming]) -> None:
        for each in renamings:
            each.old, each.new = self._name(each.old), self._name(each.new)

    def _renamings(self, bearers: Iterable[_Named]) -> list[Renaming]:
        names = {each.name: self._name(each.name) for each in bearers}
        return [Renaming(old=old, new=new) for old, new in names.items() if old != new]

    def _rename(self, bearers: Iterable[_Named]) -> None:
        for each in bearers:
            each.name = self._name(each.name)

    def _name(self, name: str) -> str:
        if self._matches(name):
            return self._removal.replacement
        if (parts := _TOLD_APART.fullmatch(name)) and self._matches(parts[1]):
            return self._removal.replacement + parts[2]
        return name

    def _table_name(self, name: str) -> str:
        return "" if self._matches(name) or self._text(name) != name else name

    def _text(self, text: str) -> str:
        """Where it stands as whole words. Only its hash is known, so each stretch is tried."""
        if not self._in_texts:
            return text
        spans = [each.span() for each in _WORD_OR_SIGN.finditer(text)]
        result, done = "", 0
        for start, _ in spans:
            ends = (end for _, end in spans if done <= start < end <= start + TABLE_NAME_LENGTH)
            if end := next((it for it in ends if self._matches(text[start:it])), 0):
                result, done = result + text[done:start] + self._removal.replacement, end
        return result + text[done:]

    def _matches(self, name: str) -> bool:
        if name not in self._verdicts:
            self._verdicts[name] = hash_of(name) == self._removal.key_hash
        return self._verdicts[name]


def _bearers(table: Table) -> list[_Named]:
    contributions = (*table.game.seed.contributions, *table.next_seed.contributions)
    return [*table.members, *table.seats, *table.game.players, *contributions]


def _edited(written: bytes, edit: Callable[[Any], None]) -> bytes:
    content = orjson.loads(written)
    edit(content)
    return written if content == orjson.loads(written) else orjson.dumps(content)


def _edited_packed(packed: bytes, edit: Callable[[Any], None]) -> bytes:
    """The same for compressed JSON, or none."""
    written = packed and zlib.decompress(packed)
    edited = written and _edited(written, edit)
    return packed if edited == written else zlib.compress(edited, 9)
