"""The analysis service's settings."""

from pydantic import Field

from yatzy_runtime.config import AdminSettings, AnalysisServerSettings


class AnalysisSettings(AnalysisServerSettings, AdminSettings):
    analysis_threads: int = Field(
        2, ge=1, le=256, description="Threads for reviews and for moves that take long"
    )
    analysis_queue: int = Field(
        256, ge=1, description="Calls of one kind that may wait before the next is refused"
    )
