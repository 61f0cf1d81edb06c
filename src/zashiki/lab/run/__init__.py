"""Plays a job's games, in parallel and resumably. Workers import only `worker`, which must not load SciPy."""
