"""The searches of which the bots, the coach and the solver are made."""
