"""What each phase of a round allows, and what its moves do."""
