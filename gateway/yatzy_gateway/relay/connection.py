"""One WebSocket, from its handshake to its close."""

import asyncio
import contextlib
import itertools
import re
import time
from collections.abc import Callable

from starlette.requests import HTTPConnection
from starlette.types import Message, Receive, Scope, Send

from yatzy.games.interface import JsonObject
from yatzy.models import as_object
from yatzy.table.codes import read_code
from yatzy.table.command_reader import read_command
from yatzy.table.refusals import RefusalError
from yatzy.table.tokens import authenticate, hash_token, refusal_of_token
from yatzy_gateway import limits, metrics
from yatzy_gateway.config import GatewaySettings
from yatzy_gateway.gateway import Gateway
from yatzy_gateway.json_input import read_json, too_large
from yatzy_gateway.rate_limiter import address_of
from yatzy_gateway.refusals import error_body, refusal_for
from yatzy_gateway.relay.advice_feed import AdviceFeed
from yatzy_gateway.relay.awaited_move import AwaitedMove, awaited
from yatzy_gateway.relay.direct_protocol import DirectProtocol
from yatzy_gateway.relay.outbox import NO_HELLO, RESTARTING, Outbox, encoded
from yatzy_gateway.relay.room import Room
from yatzy_gateway.relay.view_messages import ViewMessages
from yatzy_gateway.schemas.socket import DoneMessage, ErrorMessage, Gesture, Greeting, Hello, Poke

_PATH = re.compile(r"/api/v1/tables/([^/]+)/socket")
_TYPES = ("hello", "command", "gesture", "ping", "refresh")
# For the last messages to reach a peer that still reads.
_PARTING_SECONDS = 2
_NUMBERS = itertools.count()


async def serve_socket(gateway: Gateway, scope: Scope, receive: Receive, send: Send) -> None:
    request = HTTPConnection(scope)
    await receive()
    path = _PATH.fullmatch(scope["path"])
    if path is None or not _is_welcome(request, gateway.settings):
        metrics.REFUSALS.labels(403, "wrong_origin" if path else "not_found").inc()
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    with metrics.SOCKETS.track_inprogress():
        protocol = scope["extensions"].pop("yatzy")["protocol"]
        code = await Connection(gateway, address_of(request), receive, protocol).run(path[1])
    # uvicorn raises the first for a peer that has gone, the second once it has sent a close.
    with contextlib.suppress(OSError, RuntimeError):
        async with asyncio.timeout(_PARTING_SECONDS):
            await send({"type": "websocket.close", "code": code})


def _is_welcome(request: HTTPConnection, settings: GatewaySettings) -> bool:
    """A browser always names the page's origin. A bot names none."""
    origin = request.headers.get("origin")
    if origin is None:
        return True
    origin, host = origin.lower(), request.headers.get("host", "").lower()
    own = (f"http://{host}", f"https://{host}", settings.public_url)
    return origin in own or origin in settings.allowed_origins


def _read_message(frame: Message) -> JsonObject:
    text = frame.get("text")
    if text is None:
        raise RefusalError(422, "broken_json", "send JSON in text frames")
    if len(text.encode()) > limits.MESSAGE_BYTES:
        raise too_large(limits.MESSAGE_BYTES)
    return as_object(read_json(text))


class Connection:
    """Messages are handled one at a time, so a sender's commands keep their order."""

    def __init__(
        self, gateway: Gateway, address: str, receive: Receive, protocol: DirectProtocol
    ) -> None:
        self.member = 0
        self.is_looking = True
        self.outbox = Outbox(protocol)
        self._gateway, self._address, self._receive = gateway, address, receive
        self._advice = AdviceFeed(gateway.coach, self.outbox)
        self._token_hash = b""
        self._code = ""
        self._number = next(_NUMBERS)
        # Whether the token was the member's in the last version that was shown.
        self._is_known = False
        self._is_commanding = False
        self._move: AwaitedMove | None = None
        self._after_command: Callable[[], None] | None = None

    async def run(self, typed_code: str) -> int:
        """Returns the code to close with."""
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS) as self.outbox.deadline:
                await self._converse(typed_code)
        except TimeoutError:
            pass
        except Exception as error:
            self.outbox.deadline = None
            self.dismiss(error)
        finally:
            self.outbox.deadline = None
            self._advice.stop()
        return self.outbox.close_code or NO_HELLO

    def show(self, messages: ViewMessages) -> None:
        views = messages.views
        if not messages.is_after_move or not self._is_known:
            member = views.members.get(self.member)
            self._is_known = member is not None and self._token_hash in member.token_hashes
            if not self._is_known:
                self.dismiss(refusal_of_token(views.table, self._token_hash))
                return
        frame = messages.for_member(self.member)
        if self._move and self._move.event:
            self.outbox.hold(frame)
        else:
            self.outbox.put(frame)
        self._advice.follow(views, self.member)

    def dismiss(self, reason: Exception) -> None:
        self._once_answered(lambda: self.outbox.close(4000 + self._refuse(reason)))

    def finish(self) -> None:
        self._once_answered(lambda: self.outbox.close(RESTARTING))

    def _once_answered(self, close: Callable[[], None]) -> None:
        """A command under way gets its answer first, even the one by which the member left."""
        if self._is_commanding:
            self._after_command = close
        else:
            close()

    async def _converse(self, typed_code: str) -> None:
        gateway = self._gateway
        gateway.rates.requests.take(self._address)
        with gateway.open_connections.holding(self._address):
            frame = await self._receive()
            if frame["type"] != "websocket.receive":
                return
            self._hear_hello(_read_message(frame))
            self._code = read_code(typed_code)
            async with gateway.rooms.enter(self._code) as room:
                with gateway.admission.showing_token(self._address):
                    self.member = authenticate((await room.read()).table, self._token_hash).id
                await room.renew(self._token_hash)
                room.show_again(self)
                try:
                    room.presence.add(self, room.version)
                    await self._listen(room)
                finally:
                    room.visited_at = time.monotonic()
                    room.presence.remove(self)

    def _hear_hello(self, message: JsonObject) -> None:
        if message.get("type") != "hello" or not message.get("token"):
            raise RefusalError(401, "missing_token", "begin with a hello that has your token")
        hello = Hello.model_validate(message)
        self._token_hash = hash_token(hello.token)
        self.is_looking = hello.looking is not False
        self._advice.wanted, self._advice.wants_guard = hello.wanted(), bool(hello.guard)
        assert self.outbox.deadline is not None
        self.outbox.deadline.reschedule(None)

    async def _listen(self, room: Room) -> None:
        while (frame := await self._receive())["type"] == "websocket.receive":
            if self.outbox.close_code:
                return
            self._gateway.rates.messages.take(self._number)
            message: JsonObject = {}
            try:
                message = _read_message(frame)
                await self._handle(room, message)
            except Exception as error:
                self._refuse(error, message.get("id"))
            self._is_commanding, self._move = False, None
            if self._after_command:
                self._after_command()

    async def _handle(self, room: Room, message: JsonObject) -> None:
        match message.get("type"):
            case "command":
                await self._command(room, message)
            case "gesture":
                gesture = Gesture.model_validate(message)
                if room.may_gesture(self.member, gesture.version):
                    room.presence.pass_gesture(self, gesture.version, gesture.picked)
            case "ping":
                if (looking := Poke.model_validate(message).looking) is not None:
                    self.is_looking = looking
                self.outbox.put(room.heartbeat())
            case "refresh":
                self._gateway.rates.requests.take(self._address)
                await room.read()
                room.show_again(self)
            case "hello":
                self._advice.wanted = Greeting.model_validate(message).wanted()
                room.show_again(self)
            case _:
                cause = f"type must be one of {', '.join(_TYPES)}"
                raise RefusalError(422, "malformed", cause, field="type")

    async def _command(self, room: Room, message: JsonObject) -> None:
        gateway = self._gateway
        gateway.rates.commands.take(self._token_hash)
        self._is_commanding = True
        command = read_command(message)
        self._move = awaited(self._token_hash, command)
        if self._move is None:
            command = await gateway.admission.pass_on(
                self._address, room.code, self.member, command
            )
        version = (await room.command(self._token_hash, command, self._move)).table.version
        done = DoneMessage(type="done", id=message["id"], version=version, **command.remarks())
        self.outbox.put(encoded(done))

    def _refuse(self, error: Exception, command_id: object = None) -> int:
        refusal = refusal_for(error, table=self._code, command=command_id)
        message = ErrorMessage(type="error", status=refusal.status, **error_body(refusal))  # type: ignore[typeddict-item]
        if isinstance(command_id, str | int):
            message["id"] = command_id
        self.outbox.put(encoded(message))
        return refusal.status
