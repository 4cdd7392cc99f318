"""Stubs generated from proto/yatzy/v1. Run `make stubs` after changing a contract."""
