"""Which art and colour each symbol has, as on the page."""

SYMBOLS = {"C": "crane", "S": "sakura", "A": "acorn", "B": "butterfly"}
TINTS = {"C": "#c9dbee", "S": "#fbdfda", "A": "#cfdba9", "B": "#fbecb4"}
