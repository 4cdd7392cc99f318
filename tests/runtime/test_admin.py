import asyncio

import httpx
import pytest

from tests.support.ports import free_port
from yatzy.errors import YatzyError
from yatzy_runtime.admin import serving_probes
from yatzy_runtime.config import AdminSettings


def admin_endpoint(settings, is_ready):
    async def obstacle(for_reading):
        return "" if is_ready() else "not ready"

    return serving_probes(settings.admin_host, settings.admin_port, obstacle)


@pytest.fixture
def settings():
    return AdminSettings(admin_port=free_port())


async def get(settings, path):
    async with httpx.AsyncClient(trust_env=False) as client:
        return await client.get(f"http://127.0.0.1:{settings.admin_port}{path}")


@pytest.mark.parametrize(("ready", "status"), [(True, 200), (False, 503)])
async def test_readiness_follows_the_part_and_liveness_does_not(settings, ready, status):
    async with admin_endpoint(settings, lambda: ready):
        assert (await get(settings, "/readyz?verbose")).status_code == status
        assert (await get(settings, "/healthz")).status_code == 200


async def test_metrics_are_still_served_after_nonsense(settings):
    async with admin_endpoint(settings, lambda: True):
        reader, writer = await asyncio.open_connection("127.0.0.1", settings.admin_port)
        writer.write(b"\xff\r\n\r\n")
        assert (await reader.read()).startswith(b"HTTP/1.1 404")
        writer.close()

        assert "python_info" in (await get(settings, "/metrics")).text


async def test_a_busy_port_names_the_setting(settings):
    async with admin_endpoint(settings, lambda: True):
        with pytest.raises(YatzyError, match="YATZY_ADMIN_PORT"):
            await admin_endpoint(settings, lambda: True).__aenter__()
