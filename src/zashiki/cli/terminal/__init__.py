"""The interactive part of `zashiki play`."""
