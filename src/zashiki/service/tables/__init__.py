"""Tables in play: saving each change, moving for bots, and keeping pages up to date."""
