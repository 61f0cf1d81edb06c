"""Ringyō in the lab."""
