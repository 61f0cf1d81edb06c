"""Ukiyo: overlap sixteen cards so that a task holds."""
