"""The choices that the beam does not make: bids, gifts, claims, whether to foresee, and which plan to play."""
