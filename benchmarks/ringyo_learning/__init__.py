"""Trains the networks of the Ringyō expert's evaluation by self-play."""
