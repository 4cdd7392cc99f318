"""nats-py's client, mended where it is slow, would stall or would give up.

For each private method here, a test in test_nats_connection.py fails without it.
"""

import asyncio
import contextlib
import itertools
import logging
import math
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.aio.transport import TcpTransport

from yatzy_runtime.stream_leaders import StreamLeaders

log = logging.getLogger(__name__)

# Given a message's data, and the subject for a reply.
Listener = Callable[[bytes, str], None]

_NO_RESPONDERS = b"NATS/1.0 503"


class _Question(NamedTuple):
    answer: asyncio.Future[bytes]
    # By time.monotonic().
    sent_at: float
    deadline: float


class NatsClient(Client):
    """`listen`, `send` and `ask` are for the way of a move. nats-py's own calls give each message
    a queue, a task and a timer, and read headers that we have no use for."""

    def __init__(self) -> None:
        super().__init__()
        self._listeners: dict[int, Listener] = {}
        self._is_write_due = False
        self._reply_inbox, self._reply_sid = self.new_inbox(), 0
        self._reply_numbers = itertools.count()
        self._questions: dict[bytes, _Question] = {}
        self._next_deadline = math.inf
        self._deadline_timer: asyncio.TimerHandle | None = None
        # When the latest request that got no answer was sent.
        self._unanswered_at = -math.inf
        self._confirmed_at: dict[str, float] = {}
        self.leaders = StreamLeaders(self.ask, self._note_silence)

    @property
    def is_in_cluster(self) -> bool:
        return "cluster" in self._server_info

    def doubts(self, stream: str) -> bool:
        """Our server may have been paused or cut off since the stream last confirmed a write."""
        confirmed_at = self._confirmed_at.get(stream, -math.inf)
        return confirmed_at < self._unanswered_at and self.is_in_cluster

    def confirm(self, stream: str, written_at: float) -> None:
        self._confirmed_at[stream] = written_at

    async def listen(self, subject: str, listener: Listener, queue: str = "") -> Subscription:
        """The listener is called as each message is read, so it must not wait."""
        self._listeners[self._sid + 1] = listener
        return await self.subscribe(subject, queue)

    def send(
        self,
        subject: str,
        payload: bytes,
        reply: str = "",
        headers: Mapping[str, str] | None = None,
    ) -> None:
        """Leaves with all else from this round of the event loop. In an outage it is dropped, where
        nats-py would send it long after its sender had given up."""
        if " " in subject or not subject.isprintable():
            raise nats.errors.BadSubjectError
        if len(payload) > self._max_payload:
            raise nats.errors.MaxPayloadError
        if not self.is_connected:
            return
        if headers:
            lines = "".join([f"{name}: {value}\r\n" for name, value in headers.items()])
            head = f"NATS/1.0\r\n{lines}\r\n".encode()
            start = f"HPUB {subject} {reply} {len(head)} {len(head) + len(payload)}"
        else:
            head, start = b"", f"PUB {subject} {reply} {len(payload)}"
        command = b"%b\r\n%b%b\r\n" % (start.encode(), head, payload)
        self._pending.append(command)
        self._pending_data_size += len(command)
        if not self._is_write_due:
            self._is_write_due = True
            asyncio.get_running_loop().call_soon(self._write)

    def ask(
        self, subject: str, payload: bytes, seconds: float, headers: Mapping[str, str] | None = None
    ) -> asyncio.Future[bytes]:
        """The answer, or one of nats-py's errors. A caller that learns the outcome in another way
        may settle it."""
        if not self.is_connected:
            raise nats.errors.ConnectionReconnectingError
        reply = f"{self._reply_inbox}.{next(self._reply_numbers)}"
        self.send(subject, payload, reply, headers)
        answer, now = asyncio.get_running_loop().create_future(), time.monotonic()
        self._questions[reply.encode()] = _Question(answer, now, now + seconds)
        if now + seconds < self._next_deadline:
            self._wake_at(now + seconds)
        return answer

    async def request(
        self,
        subject: str,
        payload: bytes = b"",
        timeout: float = 0.5,
        old_style: bool = False,
        headers: dict[str, Any] | None = None,
    ) -> Msg:
        """nats-py's JetStream calls come through here. The answer has no headers."""
        return Msg(self, subject, data=await self.ask(subject, payload, timeout, headers))

    async def _process_connect_init(self) -> None:
        await super()._process_connect_init()
        if not self._reply_sid:
            self._reply_sid = self._sid + 1
            await self.subscribe(f"{self._reply_inbox}.*")

    async def _process_msg(
        self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes
    ) -> None:
        if sid == self._reply_sid:
            question = self._questions.pop(subject, None)
            if question is None or question.answer.done():
                return
            if headers and headers.startswith(_NO_RESPONDERS):
                question.answer.set_exception(nats.errors.NoRespondersError)
            else:
                question.answer.set_result(data)
        elif listener := self._listeners.get(sid):
            try:
                listener(data, reply.decode())
            except Exception:
                # It would otherwise end nats-py's reading for good.
                log.exception("a message could not be handled")
        else:
            await super()._process_msg(sid, subject, reply, data, headers)

    def _remove_sub(self, sid: int, max_msgs: int = 0) -> None:
        super()._remove_sub(sid, max_msgs)
        self._listeners.pop(sid, None)

    def _write(self) -> None:
        self._is_write_due = False
        if self.is_connected and self._pending and self._transport:
            commands, self._pending, self._pending_data_size = self._pending, [], 0
            # uvloop's word for a connection that is lost, which the reader is about to learn.
            with contextlib.suppress(RuntimeError):
                self._transport.write(b"".join(commands))

    def _wake_at(self, deadline: float) -> None:
        """One timer serves all questions, since nearly none of them times out."""
        if self._deadline_timer:
            self._deadline_timer.cancel()
        self._next_deadline, seconds = deadline, max(deadline - time.monotonic(), 0.001)
        self._deadline_timer = asyncio.get_running_loop().call_later(seconds, self._time_out)

    def _note_silence(self, sent_at: float) -> None:
        self._unanswered_at = max(self._unanswered_at, sent_at)

    def _time_out(self) -> None:
        now, self._next_deadline = time.monotonic(), math.inf
        for question in self._questions.values():
            if question.deadline <= now and not question.answer.done():
                self._note_silence(question.sent_at)
                question.answer.set_exception(nats.errors.TimeoutError)
        self._questions = {key: it for key, it in self._questions.items() if not it.answer.done()}
        if self._questions:
            self._wake_at(min(question.deadline for question in self._questions.values()))

    async def _process_err(self, err_msg: str) -> None:
        """nats-py closes for good on most errors, such as one subscription too many, and has no
        option against that. If one is fatal the server hangs up anyway, and then we reconnect."""
        await self._error_cb(nats.errors.Error(f"nats: {err_msg}"))

    async def _attempt_reconnect(self) -> None:
        """nats-py first closes politely, which over TLS waits 30 s for a server that is gone."""
        if isinstance(self._transport, TcpTransport) and self._transport._io_writer:
            self._transport._io_writer.transport.abort()
        unanswered = list(self._questions.values())
        await super()._attempt_reconnect()
        # Their answers went to the old connection, and now they can be asked again.
        for question in unanswered:
            if not question.answer.done():
                self._note_silence(question.sent_at)
                question.answer.set_exception(nats.errors.TimeoutError)
