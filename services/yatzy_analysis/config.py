"""The analysis service's settings."""

from pydantic import Field, field_validator

from yatzy.advice.sheet.large_tables import read_large_tables
from yatzy_runtime.config import AdminSettings, AnalysisServerSettings


class AnalysisSettings(AnalysisServerSettings, AdminSettings):
    analysis_threads: int = Field(
        2, ge=1, le=256, description="Threads for reviews and for moves that take long"
    )
    analysis_queue: int = Field(
        256, ge=1, description="Calls of one kind that may wait before the next is refused"
    )
    large_tables: str = Field(
        "maxi,maxi-no-saving", description="The large tables that the service may build"
    )

    @field_validator("large_tables")
    @classmethod
    def _names_tables(cls, listed: str) -> str:
        read_large_tables(listed)
        return listed
