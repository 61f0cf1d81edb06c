"""Estimates with intervals, and the test that separates findings from noise."""
