"""Which event answers a move."""

import asyncio

from tests.table.party import Party
from yatzy.table.command import fingerprint_of
from yatzy.v1.table_pb2 import TableEvent
from yatzy_gateway.relay.awaited_move import AwaitedMove


async def test_only_an_event_with_the_move_and_its_sender_s_token():
    event = TableEvent(table=Party("Åse").table)
    member = event.table.members[0]
    token_hash, move = member.token_hashes.pop(), "a1"
    awaited = AwaitedMove(token_hash, move)
    awaited.answer = asyncio.get_running_loop().create_future()
    for tokens, ids in (([token_hash], "b2"), ([b"its replacement"], move), ([token_hash], move)):
        assert not awaited.answer.done()
        member.token_hashes[:], member.recent_commands = tokens, fingerprint_of(ids)
        awaited.look_in(event)
    assert (awaited.answer.done(), awaited.event) == (True, event)
