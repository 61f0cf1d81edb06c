"""Fits the Ukiyo expert's two networks by self-play."""
