"""`yatzy serve`: the parts that k8s/ deploys, started and watched on one machine."""
