"""What a seat may know, as a model and as numbers."""
