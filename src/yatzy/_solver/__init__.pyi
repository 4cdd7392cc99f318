"""The compiled solvers, one submodule a game."""
