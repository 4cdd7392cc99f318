"""The day's game."""
