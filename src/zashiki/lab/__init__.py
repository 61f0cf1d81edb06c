"""The lab: bots play many games, and statistics say what a pack is like. A game's own part is the package named for it.

Workers import only `playing` and a game's `facts`, so those stay clear of SciPy.
"""
