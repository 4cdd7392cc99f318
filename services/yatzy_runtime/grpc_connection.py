"""Both ends of the link to the analysis service, in the clear or over TLS."""

from pathlib import Path

import grpc

from yatzy.errors import cannot_listen
from yatzy_runtime.config import AnalysisClientSettings, AnalysisServerSettings

# Without the first, a second server would silently share a busy port. The age limit makes clients
# look the name up again now and then, which is how they find pods that were added.
SERVER_OPTIONS = (
    ("grpc.so_reuseport", 0),
    ("grpc.max_connection_age_ms", 300_000),
    # By default it hangs up on a client that pings during a long call.
    ("grpc.http2.min_ping_interval_without_data_ms", 1000),
)

_CHANNEL_OPTIONS = (
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.initial_reconnect_backoff_ms", 200),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 2000),
    ("grpc.enable_http_proxy", 0),
    # Without pings, a replica that froze or lost its node keeps its share of the calls for minutes.
    ("grpc.keepalive_time_ms", 2000),
    ("grpc.keepalive_timeout_ms", 3000),
    ("grpc.http2.ping_timeout_ms", 3000),
    ("grpc.http2.max_pings_without_data", 0),
    # The review of a long game passes gRPC's usual 4 MiB.
    ("grpc.max_receive_message_length", 64 * 2**20),
)


def open_analysis_channel(settings: AnalysisClientSettings) -> grpc.aio.Channel:
    """A channel that spreads calls over every address that the name resolves to."""
    options: list[tuple[str, str | int]] = [*_CHANNEL_OPTIONS]
    if settings.analysis_ca_file is None:
        return grpc.aio.insecure_channel(settings.analysis_address, options)
    if settings.analysis_server_name:
        options.append(("grpc.ssl_target_name_override", settings.analysis_server_name))
    credentials = grpc.ssl_channel_credentials(
        settings.analysis_ca_file.read_bytes(),
        _contents(settings.analysis_client_key_file),
        _contents(settings.analysis_client_cert_file),
    )
    return grpc.aio.secure_channel(settings.analysis_address, credentials, options)


def listen(server: grpc.Server | grpc.aio.Server, settings: AnalysisServerSettings) -> int:
    """Bind a server that was made with SERVER_OPTIONS, and return its port."""
    address = settings.analysis_listen
    try:
        if settings.analysis_cert_file is None or settings.analysis_key_file is None:
            return server.add_insecure_port(address)
        credentials = grpc.ssl_server_credentials(
            [(settings.analysis_key_file.read_bytes(), settings.analysis_cert_file.read_bytes())],
            root_certificates=_contents(settings.analysis_client_ca_file),
            require_client_auth=settings.analysis_client_ca_file is not None,
        )
        return server.add_secure_port(address, credentials)
    except RuntimeError:
        cure = "a free HOST:PORT in YATZY_ANALYSIS_LISTEN, and check any certificate and key"
        raise cannot_listen(address, cure) from None


def _contents(file: Path | None) -> bytes | None:
    return file.read_bytes() if file else None
