"""What every deployable part needs in order to run: settings, connections, logs and probes."""
