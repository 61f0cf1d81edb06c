"""One file of a visitor's games, packs and progress: writing it, and merging it in."""
