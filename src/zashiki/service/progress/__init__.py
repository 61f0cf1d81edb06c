"""What is made of a visitor's results: a rating, a record against each level, and links for friends."""
