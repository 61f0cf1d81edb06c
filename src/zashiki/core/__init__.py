"""What every game is: a state, its views, a result and a record."""
