"""`lab tune`: a search for the pack values that meet a designer's targets."""
