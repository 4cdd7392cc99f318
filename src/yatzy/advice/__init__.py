"""Advice, computer players and reviews: one coach for each family of games."""

from yatzy.advice.coach import Coach
from yatzy.advice.registry import coach_for, coach_of_position

__all__ = ["Coach", "coach_for", "coach_of_position"]
