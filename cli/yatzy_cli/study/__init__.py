"""The commands that ask the solver and the coaches."""
