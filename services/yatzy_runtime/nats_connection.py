"""A NATS connection that never gives up and keeps no trouble to itself."""

import asyncio
import logging
import ssl
from collections.abc import Awaitable, Callable

import nats.errors
from nats.js.errors import APIError
from prometheus_client import Gauge

from yatzy.errors import YatzyError
from yatzy_runtime.config import NatsSettings
from yatzy_runtime.nats_client import NatsClient

log = logging.getLogger(__name__)
_CONNECTED = Gauge("yatzy_nats_connected", "1 while connected to NATS", ["client"])

# A server that has frozen, or a link that was cut without a word, is left after three of these:
# before the others have elected leaders in its place.
_PING_SECONDS = 1
_PATIENT_PING_SECONDS = 30
_PROMPT_SECONDS = 4


async def connect_nats(
    client: NatsClient,
    settings: NatsSettings,
    name: str,
    *,
    on_reconnect: Callable[[], Awaitable[None]] | None = None,
    no_echo: bool = False,
) -> None:
    """Waits for as long as it takes: answer probes meanwhile, and cancel to give up."""
    _CONNECTED.labels(name).set_function(lambda: client.is_connected)
    last_trouble = ""

    async def report(error: Exception) -> None:
        # An outage repeats one error several times a second.
        nonlocal last_trouble
        if type(error).__name__ != last_trouble:
            last_trouble = type(error).__name__
            log.warning("NATS error", extra={"error": str(error) or last_trouble})

    async def disconnected() -> None:
        if not client.is_closed:
            log.warning("NATS connection lost")

    async def reconnected() -> None:
        nonlocal last_trouble
        last_trouble = ""
        log.info("NATS connection restored")
        if on_reconnect:
            await on_reconnect()

    password = settings.nats_password
    await client.connect(
        settings.nats_servers,
        name=name,
        no_echo=no_echo,
        user=settings.nats_user,
        password=password.get_secret_value() if password else None,
        tls=_tls_context(settings),
        max_reconnect_attempts=-1,
        reconnect_time_wait=0.25,  # type: ignore[arg-type]
        ping_interval=_PING_SECONDS,
        max_outstanding_pings=2,
        error_cb=report,
        disconnected_cb=disconnected,
        reconnected_cb=reconnected,
    )
    # The servers have been shuffled once. From now on, one that went silent is tried last.
    client.options["dont_randomize"] = True


async def connect_promptly(settings: NatsSettings, name: str) -> NatsClient:
    """For a person at a terminal, who would rather get one line than wait for ever."""
    where = ", ".join(url.rpartition("@")[2] for url in settings.nats_servers)
    client = NatsClient()
    log.disabled = True
    try:
        async with asyncio.timeout(_PROMPT_SECONDS):
            await connect_nats(client, settings, name)
    except (TimeoutError, nats.errors.Error):
        message = f"No NATS server at {where} lets us in: check the address and the credentials"
        raise YatzyError("no_nats_server", message) from None
    finally:
        log.disabled = False
    try:
        await client.jetstream().account_info()
    except nats.errors.Error:
        await client.close()
        message = f"JetStream does not answer at {where}: start nats-server with -js"
        raise YatzyError("no_jetstream", message) from None
    return client


def be_patient_and_stay(client: NatsClient) -> None:
    """For one long transfer. Pings may queue behind it on a slow link, and a cut is its end."""
    client.options |= {"ping_interval": _PATIENT_PING_SECONDS, "allow_reconnect": False}


def cause_of(error: Exception) -> str:
    """A few words for a person."""
    if isinstance(error, APIError) and error.description:
        return f"NATS says: {error.description}"
    is_silence = isinstance(error, nats.errors.Error | TimeoutError)
    return "NATS stopped answering" if is_silence else str(error)


def _tls_context(settings: NatsSettings) -> ssl.SSLContext | None:
    if settings.nats_ca_file is None and settings.nats_cert_file is None:
        return None
    try:
        context = ssl.create_default_context(cafile=settings.nats_ca_file)
        if settings.nats_cert_file:
            context.load_cert_chain(settings.nats_cert_file, settings.nats_key_file)
    except OSError as error:
        raise YatzyError(
            "bad_configuration",
            "YATZY_NATS_CA_FILE, YATZY_NATS_CERT_FILE and YATZY_NATS_KEY_FILE must be readable "
            f"PEM files, and the key must fit the certificate: {error}",
        ) from None
    return context
