"""Advice, computer players and reviews: an engine, with one coach for each family of games."""

from yatzy.advice.coach import Coach

__all__ = ["Coach"]
