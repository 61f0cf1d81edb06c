"""The interface to the host's database, the schema, and every query."""
