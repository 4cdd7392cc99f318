"""Load tests. They start a stack of their own on loopback, and aim at nothing else."""
