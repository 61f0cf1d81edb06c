"""The lab: bots play many games, and statistics say what a pack is like.

Imports run from `page` through `commands`, `studies` and `run` to `recorders` and `stats`.
"""
