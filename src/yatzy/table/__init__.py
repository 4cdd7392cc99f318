"""A table as a pure state: its commands, and what each viewer may see of it."""
