"""Answers the gateways' requests."""

import contextlib
import logging
import time
from functools import cache, partial

import nats.errors
from google.protobuf.message import DecodeError

from yatzy.errors import InvalidInputError, YatzyError, ignoring
from yatzy.table import commands
from yatzy.table.change import SystemInputs
from yatzy.table.codes import code_for, read_code
from yatzy.table.command import Aside, Command
from yatzy.table.command_reader import from_message
from yatzy.table.refusals import refusal, to_message
from yatzy.table.tokens import authenticate, find_member
from yatzy.v1.table_pb2 import SharedDice, Table, TableEvent
from yatzy.v1.table_requests_pb2 import OpenTable, TableRefusal, TableReply, TableRequest
from yatzy_runtime.clock import now
from yatzy_runtime.nats_client import NatsClient
from yatzy_runtime.tracing import traced
from yatzy_table import metrics
from yatzy_table.computers import Computers
from yatzy_table.side_work import SideWork
from yatzy_table.store import Stored
from yatzy_table.tables import Tables
from yatzy_table.tasks import BoundedTasks

log = logging.getLogger(__name__)

_CODES_TO_TRY = 8
_CHANGES = ("command", "join", "reclaim", "add_device", "host_away")
_seconds_of = cache(metrics.REQUEST_SECONDS.labels)
# These come in floods: one has its metric, and the other one line in the log.
_TOLD_ELSEWHERE = ("busy", "storage_full")


class Requests:
    def __init__(
        self, client: NatsClient, tables: Tables, side: SideWork, computers: Computers, limit: int
    ) -> None:
        self._client = client
        self._tables = tables
        self._side = side
        self._computers = computers
        self._warned_at: dict[str, int] = {}
        self.tasks = BoundedTasks(limit)
        metrics.REQUESTS_IN_HAND.set_function(lambda: len(self.tasks))

    def receive(self, data: bytes, reply_to: str) -> None:
        if self.tasks.is_full():
            self._send(_refused(refusal("busy")), reply_to)
        else:
            self.tasks.start(self._handle(_read(data), reply_to))

    async def _handle(self, request: TableRequest, reply_to: str) -> None:
        started, kind = time.perf_counter(), request.WhichOneof("kind")
        try:
            reply = await self._answer(request, kind)
        except YatzyError as error:
            reply = _refused(error)
        except Exception:
            log.exception("request failed", extra=_log_fields(request))
            reply = _refused(refusal("table_fault"))
        is_refused = reply.HasField("refusal")
        if is_refused or not request.awaits_event:
            self._send(reply, reply_to)
        _seconds_of(kind or "unknown").observe(time.perf_counter() - started)
        level = logging.WARNING if is_refused and self._is_news(reply.refusal) else logging.DEBUG
        if log.isEnabledFor(level):
            # Only the code of a refusal: its message may name a hidden card.
            outcome = {"outcome": reply.refusal.code or "done", "version": reply.version}
            log.log(level, "request", extra=_log_fields(request) | outcome)

    def _is_news(self, refused: TableRefusal) -> bool:
        """Each kind of trouble once a second at most, since an outage refuses every table."""
        if refused.status < 500 or refused.code in _TOLD_ELSEWHERE:
            return False
        second = now() // 1000
        before, self._warned_at[refused.code] = self._warned_at.get(refused.code), second
        return before != second

    def _send(self, reply: TableReply, reply_to: str) -> None:
        # A gateway that hears nothing asks again.
        if reply_to:
            with contextlib.suppress(nats.errors.Error):
                self._client.send(reply_to, reply.SerializeToString())

    @traced("answer", follows=lambda _, request, kind: request.trace)
    async def _answer(self, request: TableRequest, kind: str | None) -> TableReply:
        if kind is None:
            raise InvalidInputError("bad_request", "this release has no such request", field="kind")
        _require_unexpired(request, now())
        if kind in ("open", "open_pad"):
            return _reply(request, await self._open(request.token_hash, getattr(request, kind)))
        if kind == "open_shared":
            opening, dice = await self._side.shared_dice(request.open_shared)
            return _reply(request, await self._open(request.token_hash, opening, dice))
        if not request.code and (reply := await self._side.answer_without_table(request)):
            return reply
        code = read_code(request.code)
        if kind == "read":
            stored = await self._tables.read(code)
            # Beside the reply, which must not wait for a timer stream without a leader.
            self.tasks.start(self._tables.mend_timer(stored.event.table))
            return _reply(request, stored)
        if kind not in _CHANGES:
            return await self._side.read(await self._tables.read(code), request)
        command = from_message(request.command) if kind == "command" else None
        if isinstance(command, Aside):
            stored = await self._tables.read(code)
            member = authenticate(stored.event.table, request.token_hash)
            await self._side.asides[type(command)](stored.event.table, member, command)
            return _reply(request, stored)
        stored = await self._tables.change(code, partial(_decide, request, command))
        if command and command.may_need_solving:
            self._computers.prepare(stored.event.table)
        return _reply(request, stored)

    async def _open(
        self, token_hash: bytes, opening: OpenTable, dice: SharedDice | None = None
    ) -> Stored:
        for attempt in range(_CODES_TO_TRY):
            code = code_for(token_hash, attempt)
            system = self._tables.system_inputs()
            event = commands.open_table(code, token_hash, opening, system, dice)
            if stored := await self._tables.create(event):
                log.debug("table opened", extra={"table": code, "rules": event.table.rules})
                return stored
            with ignoring("no_such_table"):
                stored = await self._tables.read(code)
                if find_member(stored.event.table, token_hash):
                    return stored
        raise refusal("busy")


def _read(data: bytes) -> TableRequest:
    """A broken one is refused as one of no known kind."""
    try:
        return TableRequest.FromString(data)
    except DecodeError:
        return TableRequest()


def _require_unexpired(request: TableRequest, time_now: int) -> None:
    if 0 < request.expires_at < time_now:
        raise refusal("too_late")


@traced("decide")
def _decide(
    request: TableRequest, command: Command | None, table: Table, system: SystemInputs
) -> TableEvent | None:
    _require_unexpired(request, system.now)
    if command:
        sent, token_hash = request.command, request.token_hash
        event = commands.apply(table, token_hash, command, system, sent.present, sent.knows_rounds)
        if event is None:
            # A repeat, which no event will answer.
            request.awaits_event = False
        return event
    if request.HasField("join"):
        return commands.join(table, request.token_hash, request.join, system)
    if request.HasField("reclaim"):
        return commands.reclaim(table, request.token_hash, request.reclaim, system)
    if request.HasField("add_device"):
        return commands.add_device(table, request.token_hash, request.add_device, system)
    return commands.pass_host(table, request.host_away, system)


def _reply(request: TableRequest, stored: Stored) -> TableReply:
    table = stored.event.table
    if request.version_only or request.awaits_event:
        return TableReply(version=table.version)
    member = find_member(table, request.token_hash)
    return TableReply(event=stored.event, member=member.id if member else 0, version=table.version)


def _refused(error: YatzyError) -> TableReply:
    metrics.REFUSALS.labels(error.code).inc()
    return TableReply(refusal=to_message(error))


def _log_fields(request: TableRequest) -> dict[str, object]:
    kind = request.command.name or request.command.WhichOneof("kind") or request.WhichOneof("kind")
    return {"table": request.code, "command": request.command.id, "kind": kind}
