"""The WebSocket relay: events from NATS out to browsers, and their commands back in."""
