"""What a table has besides the rules' moves. Each function gives a new state, or refuses."""
