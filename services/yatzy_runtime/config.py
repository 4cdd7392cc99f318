"""Settings from YATZY_* environment variables. Each part combines the groups that it needs."""

from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import urlsplit

from pydantic import (
    BeforeValidator,
    Field,
    FilePath,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from yatzy.errors import InvalidInputError

Port = Annotated[int, Field(ge=1, le=65535)]
_ANY_CASE = BeforeValidator(lambda value: str(value).strip().lower())
# A setting, and another without which it is of no use.
_NEEDS = (
    ("nats_user", "nats_password"),
    ("nats_password", "nats_user"),
    ("nats_cert_file", "nats_key_file"),
    ("nats_key_file", "nats_cert_file"),
    ("analysis_client_cert_file", "analysis_client_key_file"),
    ("analysis_client_key_file", "analysis_client_cert_file"),
    ("analysis_client_cert_file", "analysis_ca_file"),
    ("analysis_cert_file", "analysis_key_file"),
    ("analysis_key_file", "analysis_cert_file"),
    ("analysis_client_ca_file", "analysis_cert_file"),
)


def _listed(given: str | tuple[str, ...]) -> tuple[str, ...]:
    return tuple(given.replace(",", " ").split()) if isinstance(given, str) else given


Item = TypeVar("Item")
# With commas between.
Listed = Annotated[tuple[Item, ...], NoDecode, BeforeValidator(_listed)]


def variable_name(field: str) -> str:
    return f"YATZY_{field.upper()}"


class Settings(BaseSettings):
    """The base of every part's settings. An empty variable counts as unset."""

    model_config = SettingsConfigDict(env_prefix="YATZY_", env_ignore_empty=True, frozen=True)

    log_level: Annotated[Literal["debug", "info", "warning", "error"], _ANY_CASE] = "info"
    log_format: Annotated[Literal["json", "text"], _ANY_CASE] = "json"

    @classmethod
    def load(cls, **overrides: Any) -> Self:
        """Read the environment. The error names the variable but not its value, maybe a secret."""
        try:
            return cls(**overrides)
        except ValidationError as error:
            problem = error.errors()[0]
            name = variable_name(str(problem["loc"][0])) if problem["loc"] else "settings"
            cause = problem["msg"].removeprefix("Value error, ")
            raise InvalidInputError("bad_configuration", f"{name}: {cause}", field=name) from None

    @model_validator(mode="after")
    def _pairs_are_whole(self) -> Self:
        for field, needed in _NEEDS:
            if getattr(self, field, None) is not None and getattr(self, needed) is None:
                raise ValueError(f"{variable_name(field)} needs {variable_name(needed)} too")
        return self


class NatsSettings(Settings):
    nats_url: str = Field("nats://127.0.0.1:4222", repr=False)
    nats_user: str | None = None
    nats_password: SecretStr | None = None
    nats_ca_file: FilePath | None = None
    nats_cert_file: FilePath | None = None
    nats_key_file: FilePath | None = None

    @property
    def nats_servers(self) -> list[str]:
        return _nats_servers(self.nats_url)

    @field_validator("nats_url")
    @classmethod
    def _is_for_nats(cls, given: str) -> str:
        if not (servers := _nats_servers(given)) or not all(map(_is_nats_url, servers)):
            raise ValueError("write nats://HOST:PORT or tls://HOST:PORT, with commas between")
        return given


def _nats_servers(listed: str) -> list[str]:
    return [url if "://" in url else f"nats://{url}" for url in listed.replace(",", " ").split()]


def _is_nats_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("nats", "tls") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


class AnalysisClientSettings(Settings):
    analysis_address: str = "127.0.0.1:50051"
    analysis_ca_file: FilePath | None = None
    analysis_server_name: str | None = None
    analysis_client_cert_file: FilePath | None = None
    analysis_client_key_file: FilePath | None = None


class AnalysisServerSettings(Settings):
    analysis_listen: str = "127.0.0.1:50051"
    analysis_cert_file: FilePath | None = None
    analysis_key_file: FilePath | None = None
    analysis_client_ca_file: FilePath | None = None


class AdminSettings(Settings):
    admin_host: str = "127.0.0.1"
    admin_port: Port | None = None
