"""The pack format, its checks, the built-in packs, and how deals and moves are written."""
