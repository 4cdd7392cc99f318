"""nats-py's client, mended where it would stall or give up."""

import nats.errors
from nats.aio.client import Client
from nats.aio.transport import TcpTransport


class NatsClient(Client):
    async def _process_err(self, err_msg: str) -> None:
        """nats-py closes for good on most errors. If one is fatal the server hangs up anyway,
        and then we reconnect."""
        await self._error_cb(nats.errors.Error(f"nats: {err_msg}"))

    async def _attempt_reconnect(self) -> None:
        """nats-py first closes politely, which over TLS waits 30 s for a server that is gone."""
        if isinstance(self._transport, TcpTransport) and self._transport._io_writer:
            self._transport._io_writer.transport.abort()
        await super()._attempt_reconnect()
