"""Backing up every table while play goes on, and restoring them."""
