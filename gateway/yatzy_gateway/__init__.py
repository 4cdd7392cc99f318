"""The gateway: the pages, the HTTP routes and the WebSocket relay."""
