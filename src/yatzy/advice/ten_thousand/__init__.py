"""Advice, computer players and review for 10 000."""
