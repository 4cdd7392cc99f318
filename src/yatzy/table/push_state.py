"""What a member is told about notifications at a table. No endpoint or key of theirs comes back."""

from yatzy.shapes import Shape


class PushState(Shape):
    key: str | None
    """The server's public key, for `applicationServerKey`. Null if it sends no notifications."""
    subscribed: bool
    """This token has a subscription."""
    can_nudge: bool
    """The command `nudge` would be accepted now."""
