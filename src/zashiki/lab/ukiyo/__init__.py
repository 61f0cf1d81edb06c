"""Ukiyo in the lab."""
