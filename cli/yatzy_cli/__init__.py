"""The `yatzy` command, and the supervisor behind `yatzy serve`."""
