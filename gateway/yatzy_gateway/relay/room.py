"""One table as this gateway knows it: its latest event, kept up to date for those who follow it."""

import asyncio
import contextlib
import logging
import random
import secrets
import time

import nats.errors
import orjson
from nats.aio.subscription import Subscription

from yatzy.table.change import FORMAT
from yatzy.table.chat import lines_of
from yatzy.table.command import Command
from yatzy.table.command_reader import to_message
from yatzy.table.home_commands import Renew, can_be_renewed
from yatzy.table.log import log_entries
from yatzy.table.refusals import RefusalError
from yatzy.table.seat_commands import Leave, Remove
from yatzy.table.subjects import chat_subject, events_subject
from yatzy.table.tokens import authenticate, find_member
from yatzy.table.view import TableViews
from yatzy.v1.table_documents_pb2 import Chat
from yatzy.v1.table_pb2 import TableEvent
from yatzy_gateway import limits, metrics
from yatzy_gateway.config import GatewaySettings
from yatzy_gateway.relay.awaited_move import AwaitedMove
from yatzy_gateway.relay.chances_feed import ChancesFeed
from yatzy_gateway.relay.host_role import HostRole
from yatzy_gateway.relay.outbox import encoded
from yatzy_gateway.relay.presence import Follower, Presence
from yatzy_gateway.relay.view_messages import ViewMessages
from yatzy_gateway.schemas.socket import ChatMessage, HeartbeatMessage
from yatzy_gateway.table_client import TableClient
from yatzy_gateway.tick import seconds_to_tick
from yatzy_runtime import clock, signals
from yatzy_runtime.coach_client import CoachClient
from yatzy_runtime.tracing import current_trace, traced

log = logging.getLogger(__name__)


class Room:
    def __init__(
        self,
        code: str,
        tables: TableClient,
        coach: CoachClient,
        settings: GatewaySettings,
        build: str,
    ) -> None:
        self.code = code
        self.version = 0
        self.presence = Presence(code, tables.nats, settings)
        self.chances = ChancesFeed(code, coach, self.presence)
        # Sockets and requests under way, and the time of the latest from a member.
        self.users = 0
        self.visited_at: float | None = None
        self.is_storage_full = False
        self._tables, self._build = tables, build
        self._host_role = HostRole(self.presence, settings.heartbeat_seconds)
        self._heartbeat_seconds = settings.heartbeat_seconds
        self._event = TableEvent()
        # Of that event, once anyone has needed them.
        self._messages: ViewMessages | None = None
        self._awaited: list[AwaitedMove] = []
        self._changed: asyncio.Event | None = None
        self._subscriptions: list[Subscription] = []
        self._pulse: asyncio.Task[None] | None = None
        self._looking_again: asyncio.Task[None] | None = None
        # The number and the time of the latest line of chat.
        self._last_said = (0, 0)

    async def open(self) -> None:
        """Comes before the first read, so that no event can fall between the two."""
        for subject, hear in (
            (events_subject(self.code), self._hear_event),
            (chat_subject(self.code), self._hear_chat),
            (self.presence.subject, self._hear_signal),
        ):
            self._subscriptions.append(await self._tables.nats.listen(subject, hear))
        # At a random point, so that tables that arrived together do not beat together.
        self.check_in(random.uniform(0, self._heartbeat_seconds))

    async def close(self) -> None:
        self.chances.stop()
        if self._pulse:
            self._pulse.cancel()
        # A task that was cancelled refers to its room, which would then linger.
        self._pulse = None
        for subscription in self._subscriptions:
            with contextlib.suppress(nats.errors.Error):
                await subscription.unsubscribe()

    async def read(self) -> TableEvent:
        """The latest event, asked of a worker."""
        known = self.version
        event = await self._tables.read(self.code)
        if event.table.version < known:
            # The store has been restored from a backup. What the sockets were told is void.
            log.warning("a table went back to an earlier version", extra={"table": self.code})
            self.finish()
            self.version = 0
        self.accept(event)
        return self._event

    def accept(self, event: TableEvent) -> None:
        """Takes a stored event, however it came. It holds the whole state, so it mends a gap."""
        version = event.table.version
        if version <= self.version:
            if event.table.changed_at > self._event.table.changed_at:
                # It was made after a restore, so the next one need not follow from ours.
                self._messages = None
            return
        for move in self._awaited:
            move.look_in(event)
        self.chances.stop()
        if self.presence.followers:
            if version > self.version + 1:
                metrics.GAPS.inc()
            self._show(event)
        elif self._messages and not self._messages.follow_move(event):
            self._messages = None
        self.version, self._event = version, event
        self._wake_polls()

    @traced("command", begins=lambda room, _, it, *__: {"table": room.code, "kind": it.kind})
    async def command(
        self, token_hash: bytes, command: Command, move: AwaitedMove | None = None
    ) -> TableEvent:
        """The table after it, which has been shown to all by then. `move` is for a move."""
        message = to_message(command)
        if isinstance(command, Leave | Remove):
            present = await self._host_role.present_at(command, self._event.table, token_hash)
            message.present.extend(present)
        if move:
            move.trace = current_trace()
            self._awaited.append(move)
        try:
            reply = await self._tables.command(self.code, token_hash, message, move)
        finally:
            if move:
                self._awaited.remove(move)
        if move and move.event:
            return move.event
        self.accept(reply.event)
        return reply.event

    async def renew(self, token_hash: bytes) -> None:
        """A member who opens a kept table has used it."""
        if can_be_renewed(self._event.table, clock.now()):
            with contextlib.suppress(RefusalError):
                renewal = Renew(id=secrets.token_hex(8))
                await self.command(token_hash, renewal)

    async def wait_for_change(self, member: int) -> TableEvent:
        self._changed = self._changed or asyncio.Event()
        self.presence.polling.append(member)
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), limits.LONG_POLL_SECONDS)
        finally:
            self.presence.polling.remove(member)
        return self._event

    def views_of(self, event: TableEvent) -> TableViews:
        """For use at once: with the next move they become that version's."""
        if event is not self._event:
            return TableViews(event.table)
        self._messages = self._messages or ViewMessages(event.table, [], self._build)
        return self._messages.views

    def show_again(self, follower: Follower) -> None:
        messages = ViewMessages(self._event.table, [], self._build)
        follower.show(messages)
        self.chances.show_again(messages.views, follower.outbox)

    def tell_of_build(self, build: str) -> None:
        self._build, self._messages = build, None
        for follower in self.presence.followers:
            self.show_again(follower)

    def may_gesture(self, member: int, version: int) -> bool:
        """Only whoever may move, and only about the table as it is now."""
        return version == self.version and bool(
            self.views_of(self._event).personal(member)["legal"]
        )

    async def see_request(self, token_hash: bytes) -> int:
        """A member who uses HTTP is as present as one with a socket. Refuses others."""
        member = find_member(self._event.table, token_hash)
        member = member or authenticate((await self.read()).table, token_hash)
        self.visited_at = time.monotonic()
        self.presence.see_request(member.id, is_host=member.id == self._event.table.host)
        await self._report_absent_host()
        return member.id

    def check_in(self, seconds: float) -> None:
        """Moves the next heartbeat, and with it the check for events that were missed."""
        self._messages = None
        if self._pulse:
            self._pulse.cancel()
        self._pulse = asyncio.create_task(self._beat(seconds))

    def heartbeat(self) -> bytes:
        beat = HeartbeatMessage(type="heartbeat", version=self.version)
        return encoded(beat | {"storage_full": True} if self.is_storage_full else beat)

    def finish(self) -> None:
        """Sends everyone off to connect again."""
        for follower in self.presence.followers:
            follower.finish()
        self._wake_polls()

    def _trace_of(self, event: TableEvent) -> str:
        return next((move.trace for move in self._awaited if move.event is event), "")

    @traced("show", follows=_trace_of)
    def _show(self, event: TableEvent) -> None:
        messages = self._messages
        if messages is None or not messages.follow_move(event):
            messages = self._messages = ViewMessages(event.table, log_entries(event), self._build)
        for follower in self.presence.followers:
            follower.show(messages)
        if event.table.shows_chances:
            self.chances.follow(messages.views)

    async def _beat(self, seconds: float) -> None:
        while True:
            before = self.version
            await asyncio.sleep(seconds_to_tick(after=seconds))
            seconds = self._heartbeat_seconds
            self.presence.renew()
            is_quiet = self.version == before
            try:
                # Republishing is at most once, and a table that seems quiet may have lost one.
                if is_quiet and self.users:
                    latest = await self._tables.ask(self.code, read={}, version_only=True)
                    if latest.version != self.version:
                        await self.read()
                await self._report_absent_host()
            except RefusalError as refusal:
                seconds *= random.uniform(0.1, 0.3)
                if refusal.status == 404:
                    self._dismiss_all(refusal)
            except Exception:
                log.exception("a heartbeat failed", extra={"table": self.code})
            if self.version == before:
                self.presence.tell_all(self.heartbeat())
            if (left := self.presence.host_watch.seconds_left(self._event.table.host)) > 0:
                seconds = min(seconds, left + 0.01)

    def _dismiss_all(self, reason: RefusalError) -> None:
        self.visited_at = None
        for follower in self.presence.followers:
            follower.dismiss(reason)
        self._wake_polls()

    async def _report_absent_host(self) -> None:
        if report := await self._host_role.absence(lambda: self._event.table):
            self.accept((await self._tables.ask(self.code, host_away=report)).event)

    def _hear_event(self, data: bytes, _reply_to: str) -> None:
        event = TableEvent.FromString(data)
        if event.format > FORMAT:
            # In a rolling upgrade. The sockets come back, sooner or later to a newer gateway.
            self.finish()
        else:
            self.accept(event)

    def _hear_chat(self, data: bytes, _reply_to: str) -> None:
        """Each stored chat has one line more than the last, unless an operator has edited it."""
        chat = Chat.FromString(data)
        for line in lines_of(Chat(lines=chat.lines[-1:]), self._event.table):
            before, self._last_said = self._last_said, (line["number"], line["at"])
            if self._last_said != before:
                self.presence.tell_all(encoded(ChatMessage(type="chat", message=line)))

    def _hear_signal(self, data: bytes, reply_to: str) -> None:
        signal = orjson.loads(data)
        if signals.LOOK_AGAIN in signal:
            self._looking_again = asyncio.create_task(self._look_again())
        else:
            self.presence.hear(signal, reply_to)

    async def _look_again(self) -> None:
        """An operator has deleted the table, or something that its pages may still show."""
        try:
            await self.read()
        except RefusalError as refusal:
            if refusal.status == 404:
                return self._dismiss_all(refusal)
        return self.finish()

    def _wake_polls(self) -> None:
        if self._changed:
            self._changed.set()
            self._changed = None
