"""The analysis of 66: an exact open-hand solver, and computer players built on it."""
