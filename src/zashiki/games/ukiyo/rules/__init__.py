"""The compiled rules: the position, the legal moves and what each does."""
