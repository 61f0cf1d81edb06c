"""The beam search that plans a Province phase."""
