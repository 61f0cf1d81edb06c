"""The games. Shared code reaches them only through `registry`."""
