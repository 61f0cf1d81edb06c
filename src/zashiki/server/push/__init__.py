"""Web Push, which tells a player of their turn while no page of theirs has the table open."""
