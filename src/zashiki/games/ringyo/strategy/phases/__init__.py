"""The choices that the beam does not make: bids, gifts, claims and whether to foresee."""
