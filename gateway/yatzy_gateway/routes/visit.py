"""A request by someone who holds a token for a table."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from yatzy.table.codes import read_code
from yatzy.table.command import Command
from yatzy.table.refusals import RefusalError
from yatzy.table.tokens import authenticate, hash_token
from yatzy.table.view import TableViews, view
from yatzy.v1.table_pb2 import TableEvent
from yatzy_gateway.gateway import Gateway
from yatzy_gateway.relay.room import Room
from yatzy_gateway.responses import json_response
from yatzy_gateway.routes.common import TheCaller

TypedCode = Annotated[str, Path(description="The table's code, in any letter case.")]

_bearer = HTTPBearer(
    scheme_name="token", description="From opening or joining the table.", auto_error=False
)


@dataclass(frozen=True, slots=True)
class Visit:
    gateway: Gateway
    address: str
    room: Room
    token_hash: bytes

    def see(self, event: TableEvent) -> tuple[TableViews, int]:
        """The table after an event, and the caller's number as a member."""
        member = authenticate(event.table, self.token_hash).id
        return TableViews(event.table), member

    async def look(self) -> tuple[TableViews, int]:
        return self.see(await self.room.read())

    async def command(self, command: Command) -> Response:
        """Answers with the view after the command."""
        self.gateway.rates.commands.take(self.token_hash)
        command = await self.gateway.admission.with_password_hashed(self.address, command)
        reply = await self.room.command(self.token_hash, command)
        return json_response({**view(reply.event.table, reply.member), **command.remarks()})


async def _visit(
    code: TypedCode,
    caller: TheCaller,
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> AsyncIterator[Visit]:
    gateway, address, stored_code = caller.gateway, caller.address, read_code(code)
    if credentials is None:
        with gateway.admission.guessing_code(address):
            await gateway.tables.read(stored_code)
        raise RefusalError(401, "missing_token", "send the header Authorization: Bearer TOKEN")
    token_hash = hash_token(credentials.credentials)
    with gateway.admission.showing_token(address):
        async with gateway.rooms.enter(stored_code) as room:
            await room.see_request(token_hash)
            yield Visit(gateway, address, room, token_hash)


TheVisit = Annotated[Visit, Depends(_visit)]
