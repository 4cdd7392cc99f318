"""What every API route begins with: who is calling, and at which table they hold a token."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from yatzy.table.codes import read_code
from yatzy.table.command import Command
from yatzy.table.invitation import Invitation, invitation_to
from yatzy.table.refusals import RefusalError
from yatzy.table.tokens import authenticate, find_member, hash_token
from yatzy.table.view import TableViews
from yatzy.v1.table_pb2 import TableEvent
from yatzy_gateway.gateway import Gateway, gateway_of
from yatzy_gateway.json_input import JsonRoute
from yatzy_gateway.rate_limiter import address_of
from yatzy_gateway.refusals import errors
from yatzy_gateway.relay.awaited_move import awaited
from yatzy_gateway.relay.room import Room
from yatzy_gateway.responses import json_response
from yatzy_runtime.coach_client import CoachClient

TypedCode = Annotated[str, Path(description="The table's code, in any letter case.")]
bearer = HTTPBearer(
    scheme_name="token", description="From opening or joining the table.", auto_error=False
)


def api_router(path: str, tag: str, *statuses: int) -> APIRouter:
    return APIRouter(
        prefix=f"/api/v1{path}", tags=[tag], route_class=JsonRoute, responses=errors(*statuses)
    )


class Caller:
    def __init__(self, request: Request) -> None:
        self.request, self.gateway, self.address = request, gateway_of(request), address_of(request)

    @property
    def origin(self) -> str:
        """Where players find the site."""
        url = self.request.url
        return self.gateway.settings.public_url or f"{url.scheme}://{url.netloc[:260]}"

    async def invitation(self, typed_code: str) -> Invitation:
        table = await self.gateway.admission.look_up(self.address, read_code(typed_code))
        return invitation_to(table)

    async def document(self, **kind: object) -> bytes:
        """As JSON. `kind` is one field of a TableRequest that is about no one table."""
        self.gateway.rates.documents.take(self.address)
        return await self.gateway.tables.document("", b"", **kind)

    async def analysis(self, answer: Callable[[CoachClient], Awaitable[object]]) -> Response:
        """Takes a place among those who wait for it, and gives that up if the caller hangs up."""

        async def watch(patience: asyncio.Timeout) -> None:
            while (await self.request.receive())["type"] != "http.disconnect":
                pass
            patience.reschedule(0)

        try:
            async with asyncio.timeout(None) as patience:
                watching = asyncio.create_task(watch(patience))
                with self.gateway.public_analysis:
                    return json_response(await answer(self.gateway.coach))
        except TimeoutError:
            raise RefusalError(408, "caller_gone", "the caller did not wait") from None
        finally:
            watching.cancel()


async def within_rate(request: Request) -> Caller:
    caller = Caller(request)
    caller.gateway.rates.requests.take(caller.address)
    return caller


TheCaller = Annotated[Caller, Depends(within_rate)]


@dataclass(frozen=True, slots=True)
class Visit:
    gateway: Gateway
    address: str
    room: Room
    token_hash: bytes
    member: int

    def see(self, event: TableEvent) -> tuple[TableViews, int]:
        """The table after an event, and the caller's number as a member."""
        member = authenticate(event.table, self.token_hash).id
        return TableViews(event.table), member

    async def look(self) -> tuple[TableViews, int]:
        return self.see(await self.room.read())

    async def command(self, command: Command) -> Response:
        """Answers with the view after the command."""
        self.gateway.rates.commands.take(self.token_hash)
        admission = self.gateway.admission
        command = await admission.pass_on(self.address, self.room.code, self.member, command)
        event = await self.room.command(self.token_hash, command, awaited(self.token_hash, command))
        # By now the token may be nobody's.
        member = find_member(event.table, self.token_hash)
        return json_response(
            {**self.room.views_of(event).view(member.id if member else 0), **command.remarks()}
        )

    async def document(self, **kind: object) -> bytes:
        """As JSON. `kind` is one field of a TableRequest."""
        self.gateway.rates.documents.take(self.address)
        return await self.gateway.tables.document(self.room.code, self.token_hash, **kind)


@asynccontextmanager
async def visiting(caller: Caller, typed_code: str, token: str | None) -> AsyncIterator[Visit]:
    gateway, address, code = caller.gateway, caller.address, read_code(typed_code)
    if token is None:
        await gateway.admission.look_up(address, code)
        raise RefusalError(401, "missing_token", "send the header Authorization: Bearer TOKEN")
    token_hash = hash_token(token)
    with gateway.admission.showing_token(address):
        async with gateway.rooms.enter(code) as room:
            member = await room.see_request(token_hash)
            yield Visit(gateway, address, room, token_hash, member)


async def _visit(
    code: TypedCode,
    caller: TheCaller,
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)],
) -> AsyncIterator[Visit]:
    async with visiting(caller, code, credentials.credentials if credentials else None) as visit:
        yield visit


TheVisit = Annotated[Visit, Depends(_visit)]
