"""Who is at one table, and what they are pointing at. None of it is an event, or ever stored."""

import asyncio
import secrets
import time
from typing import Protocol

import orjson

from yatzy.games.interface import JsonObject
from yatzy.table.refusals import RefusalError
from yatzy_gateway import limits
from yatzy_gateway.config import GatewaySettings
from yatzy_gateway.relay.outbox import REPLACED, Outbox, encoded
from yatzy_gateway.relay.sightings import Sightings
from yatzy_gateway.relay.view_messages import ViewMessages
from yatzy_gateway.schemas.socket import GestureMessage, PresenceMessage
from yatzy_runtime import signals
from yatzy_runtime.nats_client import NatsClient

_THIS_GATEWAY = secrets.token_hex(8)
# Gateways repeat their lists at each heartbeat, so those on one that died are soon forgotten.
_HEARTBEATS_TRUSTED = 2.5
_HOST_SIGNAL_SECONDS = 0.5
# No gateway knows how many others there are, so it gives them this long to answer.
_ROLL_CALL_SECONDS = 0.2


class Follower(Protocol):
    """A socket, as far as its table needs to know it."""

    member: int
    is_looking: bool
    outbox: Outbox

    def show(self, messages: ViewMessages) -> None: ...

    def dismiss(self, reason: RefusalError) -> None: ...

    def finish(self) -> None: ...


class Presence:
    """The sockets on this gateway, and what other gateways signal of theirs over core NATS."""

    def __init__(self, code: str, connection: NatsClient, settings: GatewaySettings) -> None:
        self.subject = signals.signals_subject(code)
        self.followers: list[Follower] = []
        self.present: list[int] = []
        self.host_watch = Sightings(settings.host_away_seconds)
        # Those without a socket: who has sent a request, and who waits for a view.
        self._by_http = Sightings(settings.host_away_seconds)
        self.polling: list[int] = []
        self._nats = connection
        self._trust_seconds = _HEARTBEATS_TRUSTED * settings.heartbeat_seconds
        self._elsewhere: dict[str, tuple[list[int], float]] = {}
        self._gesture: GestureMessage | None = None
        self._host_signalled_at = 0.0

    def add(self, follower: Follower, version: int) -> None:
        tabs = [each for each in self.followers if each.member == follower.member]
        for oldest in tabs[: 1 - limits.SOCKETS_A_MEMBER]:
            oldest.outbox.close(REPLACED)
        self.followers.append(follower)
        if follower.member in self.present:
            follower.outbox.put(self._message())
        if self._gesture and self._gesture["version"] == version:
            follower.outbox.put(encoded(self._gesture))
        self._announce()

    def remove(self, follower: Follower) -> None:
        self.followers.remove(follower)
        self._announce()

    def renew(self) -> None:
        """At each heartbeat."""
        if self.followers:
            self._announce()
        else:
            self._take_stock()

    def see_request(self, member: int, *, is_host: bool) -> None:
        self.host_watch.see([member])
        self._by_http.see([member])
        now = time.monotonic()
        if is_host and now > self._host_signalled_at + _HOST_SIGNAL_SECONDS:
            self._host_signalled_at = now
            self._signal(seen=[member])

    def who_is_here(self) -> list[int]:
        """Those connected now, in order of arrival; then by HTTP, the latest to ask first."""
        connected = sorted({*self.present, *self.polling})
        lately = (member for member, _ in self._by_http.lately(self.polling))
        return list(dict.fromkeys([*connected, *lately]))

    async def call_roll(self) -> None:
        """Has the other gateways tell whom they have, also by HTTP."""
        self._signal(roll_call=True)
        await asyncio.sleep(_ROLL_CALL_SECONDS)

    def pass_gesture(self, sender: Follower, version: int, picked: list[int]) -> None:
        gesture = GestureMessage(
            type="gesture", member=sender.member, version=version, picked=picked
        )
        self._gesture = gesture
        self.tell_all(encoded(gesture), but=sender)
        if self._elsewhere:
            self._signal(gesture=gesture)

    def hear(self, signal: JsonObject, reply_to: str) -> None:
        match signal:
            case {"gesture": gesture}:
                self._gesture = gesture
                self.tell_all(encoded(gesture))
            case {"seen": members}:
                self.host_watch.see(members)
            case {"roll_call": True}:
                self._announce()
                self._signal(sightings=self._by_http.lately(self.polling))
            case {"sightings": sightings}:
                for member, seconds_ago in sightings:
                    self._by_http.see([member], seconds_ago)
            case {"from": gateway, "members": members}:
                is_new = self._elsewhere.pop(gateway, None) is None
                if members:
                    self._elsewhere[gateway] = (members, time.monotonic() + self._trust_seconds)
                self._take_stock()
                if is_new and members and self.followers:
                    self._announce()
            case {signals.IS_LOOKING: member}:
                if any(it.member == member and it.is_looking for it in self.followers):
                    self._nats.send(reply_to, b"")

    def tell_all(self, frame: bytes, but: Follower | None = None) -> None:
        for follower in self.followers:
            if follower is not but:
                follower.outbox.put(frame)

    def _announce(self) -> None:
        self._take_stock()
        self._signal(members=self._members_here())

    def _take_stock(self) -> None:
        now = time.monotonic()
        self._elsewhere = {name: told for name, told in self._elsewhere.items() if told[1] > now}
        lists = (members for members, _ in self._elsewhere.values())
        before, self.present = self.present, sorted(set(self._members_here()).union(*lists))
        self.host_watch.see([*before, *self.present])
        if self.present != before:
            # Someone who has closed the page is gone, whatever it asked for while it was open.
            self._by_http.forget(set(before).difference(self.present))
            self.tell_all(self._message())

    def _members_here(self) -> list[int]:
        return list({follower.member for follower in self.followers})

    def _message(self) -> bytes:
        return encoded(PresenceMessage(type="presence", members=self.present))

    def _signal(self, **content: object) -> None:
        self._nats.send(self.subject, orjson.dumps({"from": _THIS_GATEWAY, **content}))
