"""Play for a target and for the win. Each module prints tables of docs/playing-to-win.md."""
