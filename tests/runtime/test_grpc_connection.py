import asyncio

import grpc
import pytest
from grpc_health.v1 import health, health_pb2, health_pb2_grpc

from tests.support.certificates import write_certificates
from tests.support.processes import Part
from tests.support.waiting import PATIENCE, eventually
from yatzy.errors import YatzyError
from yatzy_runtime.config import AnalysisClientSettings, AnalysisServerSettings
from yatzy_runtime.grpc_connection import SERVER_OPTIONS, listen, open_analysis_channel

SERVING = health_pb2.HealthCheckResponse.SERVING
NOT_SERVING = health_pb2.HealthCheckResponse.NOT_SERVING


@pytest.fixture
async def start_server():
    servers = []

    async def start(status=SERVING, analysis_listen="127.0.0.1:0", **settings):
        server = grpc.aio.server(options=SERVER_OPTIONS)
        servers.append(server)
        servicer = health.aio.HealthServicer()
        await servicer.set("", status)
        health_pb2_grpc.add_HealthServicer_to_server(servicer, server)
        port = listen(server, AnalysisServerSettings(analysis_listen=analysis_listen, **settings))
        await server.start()
        return f"127.0.0.1:{port}"

    yield start
    for server in servers:
        await server.stop(None)


async def status(channel):
    return (await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())).status


async def is_answered(address, **settings):
    settings = AnalysisClientSettings(analysis_address=address, **settings)
    async with open_analysis_channel(settings) as channel:
        try:
            return await status(channel) == SERVING
        except grpc.RpcError:
            return False


async def test_tls_answers_only_clients_that_trust_the_certificate(start_server, tmp_path):
    ours, theirs = write_certificates(tmp_path / "ours"), write_certificates(tmp_path / "theirs")
    address = await start_server(
        analysis_cert_file=ours / "tls.crt", analysis_key_file=ours / "tls.key"
    )
    trusting = {"analysis_ca_file": ours / "ca.crt"}

    assert await is_answered(address, **trusting)
    assert await is_answered(address, **trusting, analysis_server_name="localhost")
    assert not await is_answered(address, **trusting, analysis_server_name="another")
    assert not await is_answered(address, analysis_ca_file=theirs / "ca.crt")
    assert not await is_answered(address)


async def test_mutual_tls_answers_only_clients_with_a_certificate(start_server, tmp_path):
    keys = write_certificates(tmp_path)
    address = await start_server(
        analysis_cert_file=keys / "tls.crt",
        analysis_key_file=keys / "tls.key",
        analysis_client_ca_file=keys / "ca.crt",
    )

    assert not await is_answered(address, analysis_ca_file=keys / "ca.crt")
    assert await is_answered(
        address,
        analysis_ca_file=keys / "ca.crt",
        analysis_client_cert_file=keys / "tls.crt",
        analysis_client_key_file=keys / "tls.key",
    )


async def test_one_channel_spreads_its_calls_over_every_server(start_server):
    marks = [SERVING, NOT_SERVING]
    addresses = [await start_server(mark) for mark in marks]
    settings = AnalysisClientSettings(analysis_address="ipv4:" + ",".join(addresses))

    async with open_analysis_channel(settings) as channel:

        async def takes_turns():
            return {await status(channel), await status(channel)} == set(marks)

        assert await eventually(takes_turns)


async def test_a_frozen_replica_loses_its_share_of_the_calls(start_server, running):
    frozen = running(Part("analysis"))
    other = await start_server(NOT_SERVING)
    settings = AnalysisClientSettings(analysis_address=f"ipv4:{frozen.address},{other}")

    async with open_analysis_channel(settings) as channel:

        async def reaches_it():
            return await status(channel) == SERVING

        async def four_calls():
            calls = asyncio.gather(*(status(channel) for _ in range(4)), return_exceptions=True)
            return await asyncio.wait_for(calls, PATIENCE)

        async def avoids_it():
            return await four_calls() == [NOT_SERVING] * 4

        await eventually(reaches_it)
        frozen.pause()
        assert any(isinstance(outcome, grpc.RpcError) for outcome in await four_calls())
        # gRPC fails the waiting calls a moment before it stops choosing their connection.
        await eventually(avoids_it)
        frozen.resume()
        await eventually(reaches_it)


async def test_a_long_call_outlives_the_pings(start_server):
    settings = AnalysisClientSettings(analysis_address=await start_server())

    async with open_analysis_channel(settings) as channel:
        watch = health_pb2_grpc.HealthStub(channel).Watch(
            health_pb2.HealthCheckRequest(), timeout=11
        )
        with pytest.raises(grpc.RpcError) as ending:
            _ = [each async for each in watch]
    assert ending.value.code() == grpc.StatusCode.DEADLINE_EXCEEDED


async def test_a_busy_port_names_the_setting(start_server):
    address = await start_server()

    with pytest.raises(YatzyError, match="YATZY_ANALYSIS_LISTEN"):
        await start_server(analysis_listen=address)
