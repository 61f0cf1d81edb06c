"""Tables, their storage, the bots' workers, and the HTTP and WebSocket routes that the page uses."""
