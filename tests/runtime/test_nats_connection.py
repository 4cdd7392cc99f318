import asyncio

import nats.errors
import pytest
import uvloop

from tests.support.certificates import write_certificates
from tests.support.processes import NatsServer
from tests.support.waiting import PATIENCE, eventually
from yatzy.errors import YatzyError
from yatzy_runtime.config import NatsSettings
from yatzy_runtime.nats_client import NatsClient
from yatzy_runtime.nats_connection import connect_nats


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    return write_certificates(tmp_path_factory.mktemp("keys"))


def secure_config(keys):
    return f"""
        authorization {{ user: yatzy, password: right }}
        tls {{
            cert_file: "{keys}/tls.crt", key_file: "{keys}/tls.key", ca_file: "{keys}/ca.crt"
            verify: true, timeout: 30
        }}
    """


@pytest.fixture(scope="module")
def secured(keys):
    with NatsServer(keys / "nats", secure_config(keys)) as server:
        yield {
            "nats_url": server.url,
            "nats_user": "yatzy",
            "nats_password": "right",
            "nats_ca_file": keys / "ca.crt",
            "nats_cert_file": keys / "tls.crt",
            "nats_key_file": keys / "tls.key",
        }


async def connected(settings, **options):
    client = NatsClient()
    await connect_nats(client, settings, "test", **options)
    return client


async def assert_kept_out(settings, caplog, cause):
    connecting = asyncio.create_task(connected(NatsSettings(**settings)))
    await eventually(lambda: any(cause in vars(it).get("error", "") for it in caplog.records))
    assert not connecting.done()
    connecting.cancel()


async def test_a_password_and_mutual_tls_let_a_part_in(secured):
    client = await connected(NatsSettings(**secured))

    assert (await client.jetstream().account_info()).streams == 0
    await client.close()


async def test_a_wrong_password_is_reported(secured, caplog):
    await assert_kept_out(secured | {"nats_password": "wrong"}, caplog, "Authorization")


async def test_a_server_signed_by_another_authority_is_not_trusted(secured, caplog, tmp_path):
    other = write_certificates(tmp_path) / "ca.crt"

    await assert_kept_out(secured | {"nats_ca_file": other}, caplog, "certificate verify failed")


async def test_asking_for_tls_never_falls_back_to_the_clear(nats_server, keys, caplog):
    settings = {"nats_url": nats_server.url, "nats_ca_file": keys / "ca.crt"}

    await assert_kept_out(settings, caplog, "secure connection")


async def test_a_file_that_is_no_certificate_is_named():
    with pytest.raises(YatzyError, match="YATZY_NATS_CA_FILE"):
        await connected(NatsSettings(nats_ca_file=__file__))


async def test_it_waits_for_the_server_and_comes_back_after_a_restart(nats_server):
    nats_server.kill()
    back = asyncio.Event()

    async def on_reconnect():
        back.set()

    settings = NatsSettings(nats_url=nats_server.url)
    connecting = asyncio.create_task(connected(settings, on_reconnect=on_reconnect))
    await asyncio.to_thread(nats_server.start)
    client = await connecting
    nats_server.kill()
    await asyncio.to_thread(nats_server.start)

    await back.wait()
    await client.close()


def test_a_frozen_server_is_left_without_waiting_for_its_goodbye(secured, keys, tmp_path, caplog):
    async def freeze(server):
        client = await connected(NatsSettings(**secured | {"nats_url": server.url}))
        server.pause()
        await eventually(lambda: "NATS connection lost" in caplog.text)
        server.resume()
        await eventually(lambda: client.is_connected)
        await client.close()

    with NatsServer(tmp_path, secure_config(keys)) as server:
        uvloop.run(freeze(server))
    assert "timed out" not in str([vars(it).get("error") for it in caplog.records])


async def test_an_error_from_the_server_does_not_end_the_connection(tmp_path, caplog):
    with NatsServer(tmp_path, "max_subscriptions: 2") as server:
        client = await connected(NatsSettings(nats_url=server.url))
        # Its own for answers makes three.
        first, _ = await client.subscribe("first"), await client.subscribe("second")
        await eventually(lambda: "maximum subscriptions" in str([*map(vars, caplog.records)]))
        await client.publish("first", b"still here")
        assert (await first.next_msg(30)).data == b"still here"
        await client.close()


async def test_a_request_tells_silence_from_nobody_listening(nats_server):
    client = await connected(NatsSettings(nats_url=nats_server.url))
    with pytest.raises(nats.errors.NoRespondersError):
        await client.request("question", timeout=PATIENCE)
    await client.subscribe("question")
    with pytest.raises(nats.errors.TimeoutError):
        await client.request("question", timeout=0.01)
    await client.close()


async def test_a_request_made_in_an_outage_is_refused_and_never_sent(nats_server):
    client = await connected(NatsSettings(nats_url=nats_server.url))
    heard = await client.subscribe("question")
    nats_server.kill()
    await eventually(lambda: not client.is_connected)
    with pytest.raises(nats.errors.ConnectionReconnectingError):
        await client.request("question", b"too late")

    await asyncio.to_thread(nats_server.start)
    await eventually(lambda: client.is_connected)
    await client.publish("question", b"afterwards")
    assert (await heard.next_msg(PATIENCE)).data == b"afterwards"
    await client.close()


async def test_each_question_times_out_by_its_own_patience(nats_server):
    client = await connected(NatsSettings(nats_url=nats_server.url))
    asked = []
    await client.listen("question", lambda _, reply_to: asked.append(reply_to))
    patient, *hasty = (client.ask("question", b"", seconds) for seconds in (PATIENCE, 0.05, 0.01))
    for answer in hasty:
        with pytest.raises(nats.errors.TimeoutError):
            await answer
    await eventually(lambda: len(asked) == 3)
    for reply_to in reversed(asked):
        client.send(reply_to, b"at last")
    assert await patient == b"at last"
    await client.close()


async def test_a_listener_outlasts_its_own_fault_and_is_let_go_with_its_subscription(nats_server):
    client = await connected(NatsSettings(nats_url=nats_server.url))
    heard = []
    subscription = await client.listen("number", lambda data, _: heard.append(int(data)))
    for data in (b"one", b"2"):
        client.send("number", data, headers={"Any": "header"})
    await eventually(lambda: heard == [2])
    await subscription.unsubscribe()
    assert not client._listeners
    await client.close()


@pytest.mark.parametrize("subject", ["two words", "line\r\nPUB other 0\r\n", "tab\tbed"])
def test_a_subject_cannot_carry_more_than_a_subject(subject):
    with pytest.raises(nats.errors.BadSubjectError):
        NatsClient().send(subject, b"")
