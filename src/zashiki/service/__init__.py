"""Tables, packs and the coach as an ASGI application, which runs in any host: see `host.py`."""
