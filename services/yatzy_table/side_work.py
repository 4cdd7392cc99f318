"""All that a worker does beside changing tables, and which part does what."""

from collections.abc import Awaitable, Callable
from typing import Any
from zoneinfo import ZoneInfo

from nats.aio.client import Client

from yatzy.table import daily
from yatzy.table.chat import Say
from yatzy.table.command import Aside
from yatzy.table.follow_ups import APPRAISE, COUNT_IN_DAY, FOLD, NOTIFY
from yatzy.table.nudging import Nudge
from yatzy.table.shared_dice import challenge_of, under_rules
from yatzy.table.tokens import authenticate
from yatzy.v1.table_pb2 import Member, SharedDice, Table
from yatzy.v1.table_requests_pb2 import OpenTable, TableReply, TableRequest
from yatzy_runtime.clock import now
from yatzy_runtime.coach_client import CoachClient
from yatzy_table.chats import Chats
from yatzy_table.daily.counter import Counter
from yatzy_table.daily.days import Days
from yatzy_table.documents import Documents
from yatzy_table.expiry import Sweep
from yatzy_table.past.appraiser import Appraiser
from yatzy_table.past.event_reader import EventReader
from yatzy_table.past.folder import Folder
from yatzy_table.past.history import History, as_document
from yatzy_table.past.shared_games import SharedGames
from yatzy_table.push.notifier import Notifier
from yatzy_table.push.sender import Sender
from yatzy_table.push.subscribing import Subscribing
from yatzy_table.store import EventStore, Stored
from yatzy_table.table_lists import TableLists
from yatzy_table.tables import Tables
from yatzy_table.tasks import BoundedTasks
from yatzy_table.timers import FollowUpWork
from yatzy_table.transfers import Transfers

_FOLDS_AT_ONCE = 8
_REVIEWS_AT_ONCE = 2
_COUNTS_AT_ONCE = 32
# Several times what all push services together may have under way.
_NOTIFYING_AT_ONCE = 1024


class SideWork:
    def __init__(
        self,
        client: Client,
        store: EventStore,
        documents: Documents,
        tables: Tables,
        coach: CoachClient,
        sender: Sender,
        zone: ZoneInfo,
    ) -> None:
        reader = EventReader(store)
        folder = Folder(store, documents, reader)
        self._history = History(folder, reader)
        self._appraiser = Appraiser(store, documents, folder, coach)
        self._shared = SharedGames(tables, documents, folder)
        self._days = Days(documents, zone)
        self._counter = Counter(self._days, documents, self._history, coach)
        self._transfers = Transfers(documents)
        self._chats = Chats(documents)
        self._subscribing = Subscribing(store, documents, tables, sender)
        self._lists = TableLists(tables, self._subscribing)
        self.notifier = Notifier(client, store, documents, tables, sender)
        self.asides: dict[type[Aside], Callable[[Table, Member, Any], Awaitable[None]]] = {
            Say: self._chats.say,
            Nudge: self._subscribing.nudge,
        }
        self.follow_ups = {
            FOLD.name: FollowUpWork(folder.tidy, BoundedTasks(_FOLDS_AT_ONCE)),
            APPRAISE.name: FollowUpWork(self._appraiser.appraise, BoundedTasks(_REVIEWS_AT_ONCE)),
            COUNT_IN_DAY.name: FollowUpWork(self._counter.follow_up, BoundedTasks(_COUNTS_AT_ONCE)),
            NOTIFY.name: FollowUpWork(self.notifier.notify, BoundedTasks(_NOTIFYING_AT_ONCE)),
        }
        self.sweeps: dict[str, Sweep] = {
            "shared": self._shared.sweep,
            "days": self._days.sweep,
            "transfers": self._transfers.sweep,
        }

    async def shared_dice(self, opening: OpenTable) -> tuple[OpenTable, SharedDice]:
        """The opening under the rules that its dice come with."""
        if opening.challenge:
            record, dice = await self._shared.challenge(opening.challenge.hex())
            return under_rules(opening, record.rules, record.settings), dice
        return under_rules(opening, daily.RULES, {}), (await self._days.today()).dice

    async def answer_without_table(self, request: TableRequest) -> TableReply | None:
        match request.WhichOneof("kind"):
            case "shared":
                return TableReply(document=await self._shared.record(request.shared.id.hex()))
            case "challenge":
                found = await self._shared.challenge(request.challenge.id.hex())
                return TableReply(document=as_document(challenge_of(*found)))
            case "day":
                day = await self._days.named(request.day.day)
                return TableReply(document=as_document(daily.figures_of(day, now())))
            case "offer":
                return TableReply(transfer=await self._transfers.offer(request.offer))
            case "claim":
                transfer = await self._transfers.claim(request.claim.id, request.token_hash)
                return TableReply(transfer=transfer)
            case "listing":
                listed = await self._lists.of(request.listing.seats)
                return TableReply(document=as_document(listed))
        return None

    async def read(self, head: Stored, request: TableRequest) -> TableReply:
        """Only a game's commitment stands in for a member's token."""
        if request.record.commitment:
            return TableReply(document=await self._history.record_by(head, request.record))
        member = authenticate(head.event.table, request.token_hash)
        document = await self._members_document(head, member, request)
        return TableReply(document=document, member=member.id, version=head.event.table.version)

    async def _members_document(self, head: Stored, member: Member, request: TableRequest) -> bytes:
        table, history = head.event.table, self._history
        match request.WhichOneof("kind"):
            case "log":
                return await history.log_page(head, request.log)
            case "record":
                return await history.last_record(head)
            case "game":
                return await history.numbered_record(head, request.game.game_number)
            case "games":
                return await history.games_page(head, request.games)
            case "standings":
                return as_document(await self._appraiser.standings(head, request.standings.rules))
            case "share":
                game = await history.finished_game(head, request.share.game_number)
                return as_document(await self._shared.share(table.code, game))
            case "day_result":
                return as_document(await self._counter.result(head))
            case "push":
                return as_document(await self._subscribing.answer(table, member, request))
            case _:
                return as_document(await self._chats.page(table))
