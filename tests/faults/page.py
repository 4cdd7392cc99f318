"""How long the page waits, in seconds. A test holds these to web/src/api/connection.ts."""

TICK = 1
QUIET = 25
ANSWER = 6
LONGEST_PAUSE = 4
QUICK_RETRY = 0.25
QUICK_RETRIES = 40
SOON_OVER = ("storage_unavailable", "unavailable")


def pause_after(refusal, earlier_refusals):
    """The page gives up at `storage_full`, and a person tries again no sooner than this."""
    if refusal["code"] in SOON_OVER and earlier_refusals < QUICK_RETRIES:
        return QUICK_RETRY
    return refusal["details"].get("retry_after", 1)


def pause_before_reconnecting(failures, chooser):
    return min(0.25 * 2**failures, LONGEST_PAUSE) * (0.5 + chooser.random())
