"""Why a sound question may get no answer."""

from yatzy.errors import YatzyError


class AnalysisUnavailableError(YatzyError):
    """The analysis is down, busy or still solving. The same question may succeed later."""


def busy() -> AnalysisUnavailableError:
    return AnalysisUnavailableError("analysis_busy", "too much work is waiting; try again soon")


class NotOfferedError(YatzyError):
    """The game has no such analysis, or the operator does not allow it. Asking again is futile."""
