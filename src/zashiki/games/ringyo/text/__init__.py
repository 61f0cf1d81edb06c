"""The game in English: phrases, the log, refusals and the terminal table."""
