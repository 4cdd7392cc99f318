"""The streams republish all that is stored on a table's subject, also what is no change to it."""

import nats

from yatzy.table.deletion import deletion_mark
from yatzy.table.subjects import events_subject
from yatzy_table.forwards import forward_to


async def test_a_forward_and_a_deletions_mark_disturb_no_socket(api, backend):
    host, _ = api.game()
    socket = host.socket()
    async with await nats.connect(backend["nats_url"]) as connection:
        for event in (forward_to(8, at=1), deletion_mark(host.code)):
            await connection.publish(events_subject(host.code), event.SerializeToString())

    socket.move("score chance")

    assert socket.next("view")["view"]["version"] == socket.view["version"] + 1
