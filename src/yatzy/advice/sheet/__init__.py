"""The coach of the sheet games."""
