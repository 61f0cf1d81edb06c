"""The parameters of `win_chance`. They set the club bot's strength.

All are percentages. A stage is 0, 2 or 4 for no, one or more rounds to go, plus 1 if other seats end this round.

- `own` and `rival`, by stage: a kept task's chance to hold at the end if it holds now, its chance at the least
  distance, and the factor by which that decays with each further unit of distance.
- `grid`: the chance of filling the grid with just enough cards, what a card to spare adds, what a rival's card adds,
  and what ten holes take away.
- `hands`: how much of a second task's chance adds to the first's, and how much rivals favour high cards and near tasks.
"""

Weights = dict[str, list[int]]

TWO_PLAYERS: Weights = {
    "own": [90, 63, 71, 69, 32, 72, 99, 99, 87, 74, 56, 79, 87, 100, 87, 62, 78, 83],
    "rival": [88, 25, 71, 92, 85, 75, 15, 57, 23, 74, 78, 52, 1, 2, 40, 45, 68, 33],
    "grid": [100, 73, 16, 0],
    "hands": [8, 70, 100],
}
MORE_PLAYERS: Weights = {
    "own": [100, 38, 72, 72, 39, 81, 83, 83, 84, 63, 62, 82, 85, 90, 87, 62, 92, 86],
    "rival": [82, 40, 62, 88, 97, 59, 60, 38, 48, 88, 51, 39, 18, 12, 59, 43, 2, 69],
    "grid": [80, 40, 18, 13],
    "hands": [9, 98, 1],
}


def weights_for(players: int) -> Weights:
    return TWO_PLAYERS if players == 2 else MORE_PLAYERS
