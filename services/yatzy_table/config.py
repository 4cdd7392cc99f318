"""The table worker's settings."""

from pydantic import DirectoryPath, Field

from yatzy.table.change import DAY, Durations
from yatzy_runtime.config import AdminSettings, AnalysisClientSettings, NatsSettings


class WorkerSettings(NatsSettings, AnalysisClientSettings, AdminSettings):
    # Copies of each stream in a cluster.
    stream_replicas: int = Field(1, ge=1, le=5)
    # Changes are refused once one copy of the streams is this large,
    storage_gb: float | None = Field(None, gt=0)
    # and while the disk that has this folder is nearly full.
    storage_folder: DirectoryPath | None = None
    table_idle_days: float = Field(30, gt=0, le=36_500)
    # The same for a table that its host has kept. A change holds from each table's next use.
    kept_table_days: float = Field(400, gt=0, le=36_500)
    # How long a computer waits after a person's entry, so that it can be undone.
    undo_seconds: float = Field(3, ge=0, le=60)
    cached_tables: int = Field(10_000, ge=1)
    # Handled at once. More are refused with 503.
    max_requests: int = Field(256, ge=1)

    def durations(self) -> Durations:
        return Durations(
            idle_table=round(self.table_idle_days * DAY),
            kept_table=round(self.kept_table_days * DAY),
            undo=round(self.undo_seconds * 1000),
        )
