"""The HTTP and WebSocket routes, which docs/server.md lists."""
