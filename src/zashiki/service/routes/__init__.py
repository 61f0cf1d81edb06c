"""The HTTP and WebSocket routes, which service/README.md lists."""
