"""Measurements and pictures that need a real server and Chromium."""
