"""Which streams have lost their leader, so that nobody waits for one that is not there.

A cluster answers nothing for such a stream until it has elected another, which takes seconds. One
cheap read is asked again and again on behalf of all, and the others are refused at once meanwhile.
"""

import asyncio
import contextlib
import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

import nats.errors

Answer = asyncio.Future[bytes]
Ask = Callable[[str, bytes, float, Mapping[str, str] | None], Answer]

_LOOK_SECONDS = 0.1
_QUIET_SECONDS = 0.25
# A store that takes longer than this is of no use to a move either.
_PROBE_SECONDS = 2
# Until it is known whether a quiet stream is slow or lost, only so many may wait for such streams.
WAITING_FOR_QUIET = 32
_PROBE = b'{"last_by_subj":"-"}'
_NO_LEADER = b'"err_code":10008'


@dataclass(slots=True)
class _Stream:
    name: str
    # When each was sent, the oldest first; and how to ask it again, if that is safe.
    waiting: dict[Answer, tuple[float, Callable[[], Answer] | None]] = field(default_factory=dict)
    heard_at: float = -math.inf
    is_lost: bool = False
    is_quiet: bool = False

    def waits_since(self) -> float:
        return next(iter(self.waiting.values()))[0] if self.waiting else math.inf


class StreamLeaders:
    def __init__(self, ask: Ask, note_silence: Callable[[float], None]) -> None:
        self._ask, self._note_silence = ask, note_silence
        self._streams: dict[str, _Stream] = {}
        self._is_watching = False

    async def ask(
        self,
        name: str,
        subject: str,
        payload: bytes,
        seconds: float,
        headers: Mapping[str, str] | None,
        *,
        may_repeat: bool,
    ) -> bytes:
        """A write is never sent twice: its sender would take the first for another's."""
        stream = self._streams.get(name) or self._streams.setdefault(name, _Stream(name))
        if stream.is_quiet and (stream.is_lost or self._waiting_for_quiet() >= WAITING_FOR_QUIET):
            raise nats.errors.NoRespondersError
        answer = self._ask(subject, payload, seconds, headers)
        again = partial(self._ask, subject, payload, seconds, headers) if may_repeat else None
        stream.waiting[answer] = (time.monotonic(), again)
        if not self._is_watching:
            self._look_soon()
        try:
            data = await answer
        except nats.errors.NoRespondersError:
            stream.is_lost = True
            raise
        finally:
            del stream.waiting[answer]
        stream.heard_at = time.monotonic()
        return data

    def _waiting_for_quiet(self) -> int:
        return sum(len(each.waiting) for each in self._streams.values() if each.is_quiet)

    def _look_soon(self) -> None:
        self._is_watching = True
        asyncio.get_running_loop().call_later(_LOOK_SECONDS, self._look)

    def _look(self) -> None:
        now, self._is_watching = time.monotonic(), False
        for stream in self._streams.values():
            is_in_doubt = stream.is_lost or stream.waits_since() < now - _QUIET_SECONDS
            stream.is_quiet = is_in_doubt and stream.heard_at < now - _QUIET_SECONDS
            if is_in_doubt:
                self._probe(stream, now)
        if any(each.is_lost or each.waiting for each in self._streams.values()):
            self._look_soon()

    def _probe(self, stream: _Stream, now: float) -> None:
        subject = f"$JS.API.STREAM.MSG.GET.{stream.name}"
        try:
            probe = self._ask(subject, _PROBE, _PROBE_SECONDS, None)
        except nats.errors.Error:
            # Without a connection nobody waits, and the next one may find the leader at once.
            stream.is_lost = stream.is_quiet = False
        else:
            probe.add_done_callback(partial(self._hear_probe, stream, now))

    def _hear_probe(self, stream: _Stream, sent_at: float, probe: Answer) -> None:
        if probe.exception():
            stream.is_lost |= stream.heard_at < sent_at
            return
        stream.heard_at, stream.is_quiet = time.monotonic(), False
        # Reads also get this while the cluster elects its own leader. Writes go through then.
        if _NO_LEADER in probe.result():
            stream.is_lost = True
            return
        was_lost, stream.is_lost = stream.is_lost, False
        for answer, (asked_at, again) in list(stream.waiting.items()):
            if answer.done() or asked_at > sent_at - _QUIET_SECONDS:
                continue
            if was_lost:
                self._note_silence(asked_at)
                answer.set_exception(nats.errors.TimeoutError)
            elif again:
                stream.waiting[answer] = (asked_at, None)
                self._repeat(again, answer, asked_at)

    def _repeat(self, again: Callable[[], Answer], first: Answer, asked_at: float) -> None:
        """Whichever is answered first counts."""

        def hear(second: Answer) -> None:
            if not second.exception() and not first.done():
                self._note_silence(asked_at)
                first.set_result(second.result())

        with contextlib.suppress(nats.errors.Error):
            again().add_done_callback(hear)
