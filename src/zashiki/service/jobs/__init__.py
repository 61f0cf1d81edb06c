"""Slow work: the interface to the host's workers, the queues in front of them, and what they are asked to do."""
