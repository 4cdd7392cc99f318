"""Yatzy: the rules, the tables and the exact solver, free of network and clock."""
