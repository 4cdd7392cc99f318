"""The table worker's settings."""

import re
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, DirectoryPath, Field, SecretStr

from yatzy.table.change import Durations
from yatzy.table.limits import DAY
from yatzy_runtime.config import AdminSettings, AnalysisClientSettings, Listed, NatsSettings
from yatzy_runtime.push_key import read_push_key
from yatzy_table.push.services import read_service
from yatzy_table.streams import MOST_SHARDS, SHARDS

_USUAL = Durations()


def _push_key(given: SecretStr) -> SecretStr:
    read_push_key(given.get_secret_value())
    return given


def _contact(given: str) -> str:
    if not re.fullmatch(r"mailto:\S+@\S+|https://\S+", given):
        raise ValueError("write mailto:you@your.site or https://your.site")
    return given


def _zone(given: object) -> object:
    if not isinstance(given, str):
        return given
    known = {name.lower(): name for name in available_timezones()}
    if given.strip().lower() not in known:
        raise ValueError("write a zone's name, such as Europe/Oslo or UTC")
    return known[given.strip().lower()]


class WorkerSettings(NatsSettings, AnalysisClientSettings, AdminSettings):
    # Copies of each stream in a cluster.
    stream_replicas: int = Field(1, ge=1, le=5)
    # Missing ones are created. Where there are more already, all of them are used.
    table_streams: int = Field(SHARDS, ge=SHARDS, le=MOST_SHARDS)
    # Changes are refused once one copy of the streams is this large,
    storage_gb: float | None = Field(None, gt=0)
    # and while the disk that has this folder is nearly full.
    storage_folder: DirectoryPath | None = None
    table_idle_days: float = Field(_USUAL.idle_table / DAY, gt=0, le=36_500)
    # The same for a table that its host has kept. A change holds from each table's next use.
    kept_table_days: float = Field(_USUAL.kept_table / DAY, gt=0, le=36_500)
    # How long a computer waits after a person's entry, so that it can be undone.
    undo_seconds: float = Field(_USUAL.undo / 1000, ge=0, le=60)
    # The day's game turns at its midnight. A change holds from the next day.
    time_zone: Annotated[ZoneInfo, BeforeValidator(_zone)] = ZoneInfo("Europe/Oslo")
    cached_tables: int = Field(10_000, ge=1)
    # Handled at once. More are refused with 503.
    max_requests: int = Field(256, ge=1)
    # Signs Web Push. Without it there are no notifications.
    push_key: Annotated[SecretStr, AfterValidator(_push_key)] | None = None
    # How a push service can reach the operator. By default, the site's own address.
    push_contact: Annotated[str, AfterValidator(_contact)] | None = None
    # Push services beside the browsers' own.
    push_services: Listed[Annotated[str, AfterValidator(read_service)]] = ()

    def durations(self) -> Durations:
        return Durations(
            idle_table=round(self.table_idle_days * DAY),
            kept_table=round(self.kept_table_days * DAY),
            undo=round(self.undo_seconds * 1000),
        )
