"""A table's state, the rules for changing it, and the messages to and from the page. Nothing here does I/O."""
