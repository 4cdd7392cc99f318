"""The table worker: applies commands, stores events and fires timers. It owns nothing."""
