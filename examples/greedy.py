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
            kept = after.tasks or after.last_cards[view.seat : view.seat + 1] or after.hand
            holding = [task.card for task in after.holding if task.card in kept]
            return len(holding) if after.tasks else max(kept) + max(holding, default=0) / 2

        return max(self.random.sample(view.legal_moves, min(len(view.legal_moves), 20)), key=worth)
