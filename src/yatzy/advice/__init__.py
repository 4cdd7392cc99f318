"""Advice, computer players and reviews: an engine, with one coach for each family of games."""
