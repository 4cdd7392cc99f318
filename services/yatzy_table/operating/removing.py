"""Takes a name or lines of chat off a table, which plays on.

A name leaves the table's state first, by an event. Whoever reads earlier events leaves it out from
then on, so it gets into no new document, and the documents that have it are then written anew.
"""

from collections.abc import AsyncIterator, Callable, Collection
from typing import Any

from yatzy.errors import YatzyError, quoted
from yatzy.table.folding import part_of
from yatzy.table.name_removal import NameRemover, hash_of, new_removal
from yatzy.table.refusals import refusal
from yatzy.table.subjects import CHAT
from yatzy.v1.table_documents_pb2 import (
    Appraisal,
    Chat,
    FoldedGame,
    FoldedLog,
    Ledger,
    Subscriptions,
)
from yatzy.v1.table_pb2 import RemovedName, TableEvent
from yatzy_table.documents import Content
from yatzy_table.operating.storage import Storage
from yatzy_table.past.appraiser import APPRAISAL
from yatzy_table.past.folder import LEDGER, game_name
from yatzy_table.push.subscribing import PUSH
from yatzy_table.store import Stored, links_after

_ATTEMPTS = 100

# A document's kind and name, and what takes the name out of it.
_Place = tuple[type[Content], str, Callable[[Any], bool]]


async def remove_lines(storage: Storage, code: str, numbers: Collection[int]) -> None:
    def blank(chat: Chat) -> bool:
        """The rest stays, so that neither its number nor its command is taken for new."""
        if missing := set(numbers) - {line.number for line in chat.lines if line.text}:
            message = f"The chat at {code} has no line {min(missing)}: see yatzy tables show {code}"
            raise YatzyError("no_such_line", message)
        for line in chat.lines:
            if line.number in numbers:
                line.name = line.text = ""
        return True

    await storage.head(code)
    await storage.documents.update(Chat, code, CHAT, blank)
    await storage.tell_gateways(code)


async def remove_name(storage: Storage, code: str, name: str) -> str:
    """Gives its replacement. One that was cut off is finished by doing it again."""
    head, removal = await _removal_of(storage, code, name)
    # A worker that is folding with an older head then finds its games there, and stores none.
    ledger = await storage.folder.whole_ledger(head)
    async for kind, document, change in _places(storage, code, ledger, NameRemover(removal)):
        if document == APPRAISAL and ledger.games:
            # Changed or not, so that a review of a game as it was can no longer be entered.
            await storage.documents.update(kind, code, document, _always(change))
        else:
            await storage.documents.update(kind, code, document, change)
    await storage.tell_gateways(code)
    return removal.replacement


async def _removal_of(storage: Storage, code: str, name: str) -> tuple[Stored, RemovedName]:
    """The table with the removal in it. An earlier one serves, unless the name has come back."""
    head = await storage.head(code)
    ledger = await storage.folder.whole_ledger(head)
    table = head.event.table
    # A word that nobody bore, such as half a name, would be replaced throughout the chat.
    remover = NameRemover(new_removal(table, ledger, name), in_texts=False)
    if not await _is_in_events(storage, head, ledger, remover):
        if earlier := [it for it in table.removed_names if it.key_hash == hash_of(name)]:
            return head, earlier[-1]
        if not await _is_in_documents(storage, code, ledger, remover):
            cause = f"Nobody at {code} has been called {quoted(name)}, and nor has the table"
            raise YatzyError("no_such_name", f"{cause}: give the whole name, in quotes")
    for _ in range(_ATTEMPTS):
        head = await storage.head(code)
        removal = new_removal(head.event.table, ledger, name)
        if stored := await storage.store.append(_without(head, removal), head.sequence, head.shard):
            return stored, removal
    raise refusal("busy")


def _without(head: Stored, removal: RemovedName) -> TableEvent:
    """It is no use of the table, so its times and its timer stay as they are."""
    event = TableEvent(format=head.event.format, table=head.event.table, links=links_after(head))
    NameRemover(removal).from_table(event.table)
    event.table.version = removal.version
    event.table.removed_names.append(removal)
    return event


async def _is_in_events(
    storage: Storage, head: Stored, ledger: Ledger, remover: NameRemover
) -> bool:
    # On a copy, since the remover changes what it is given.
    head = head._replace(event=TableEvent.FromString(head.event.SerializeToString()))
    if remover.from_event(head.event):
        return True
    versions = range(ledger.last_version + 1, head.event.table.version)
    return any([remover.from_event(it) async for it in storage.reader.in_order(head, versions)])


async def _is_in_documents(
    storage: Storage, code: str, ledger: Ledger, remover: NameRemover
) -> bool:
    async for kind, document, change in _places(storage, code, ledger, remover):
        if change((await storage.documents.read(kind, code, document)).content):
            return True
    return False


async def _places(
    storage: Storage, code: str, ledger: Ledger, remover: NameRemover
) -> AsyncIterator[_Place]:
    """The games come before the sums, which are made from them."""
    for number in range(ledger.games, 0, -1):
        yield FoldedGame, game_name(number), remover.from_game
        game = await storage.folder.game(code, number)
        for part in range(1, part_of(game, game.last_version) + 1):
            yield FoldedLog, game_name(number, part), remover.from_log
    yield Ledger, LEDGER, remover.from_ledger
    yield Appraisal, APPRAISAL, remover.from_appraisal
    yield Subscriptions, PUSH, remover.from_subscriptions
    yield Chat, CHAT, remover.from_chat


def _always(change: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda content: change(content) or True
