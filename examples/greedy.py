"""An Ukiyo bot that looks one move ahead. Enter it in the arena, from the repository's folder:

zashiki lab arena ukiyo examples.greedy:Greedy random
"""

import random

import zashiki


class Greedy(zashiki.Bot):
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        guess = view.redeal(self.random.randrange(10**9))  # A whole game that fits all that this seat knows.

        def worth(move):
            game = guess.copy()
            game.play(view.seat, move)
            after = game.view(view.seat)
            rivals = () if after.tasks else after.last_cards or after.unseen
            kept = after.tasks or after.last_cards[view.seat : view.seat + 1] or after.hand
            met = sum(2 if task.card in kept else -1 for task in after.holding if task.card in (*kept, *rivals))
            return met + max(kept) / 8  # If no task is met, the highest last card wins.

        return max(self.random.sample(view.legal_moves, min(len(view.legal_moves), 20)), key=worth)
