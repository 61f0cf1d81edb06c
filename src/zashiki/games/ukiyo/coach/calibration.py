"""Turns the search's estimates into a chance that comes true.

The networks learn from play without search, and a search favours the moves that it overrates. These logistic models
correct for both, and `benchmarks/ukiyo_judgement/chances.py` fits them to games between quick experts.
"""

import math

from zashiki.games.ukiyo.rules.state import TableState
from zashiki.games.ukiyo.strategy.multiplayer import is_last_placement

SOLO_ASSUMPTION = "Chances assume that you play on as well as the expert bot does in a hurry."
TABLE_ASSUMPTION = "Chances assume that everyone plays on as well as the expert bot does in a hurry."

_SOLO = (0.928, 0.825, -1.015, 0.548)
_TWO_PLAYERS = (-0.627, -0.143, 0.73, 0.719)
_MORE_PLAYERS = (0.152, -0.434, 0.394, 0.952)
_MARGIN = 0.005
"""Keeps the logarithms finite."""


def in_solo(cards: int, estimate: float) -> float:
    """With this many cards to come."""
    return _logistic(_SOLO, solo_terms(cards, estimate))


def at_table(state: TableState, mean: float, learned: float) -> float:
    """From the mean of a move's trials, and its learned value. Trials play a tie-break about as well as anyone."""
    if is_last_placement(state):
        return mean
    return _logistic(_TWO_PLAYERS if state.players == 2 else _MORE_PLAYERS, table_terms(state, mean, learned))


def solo_terms(cards: int, estimate: float) -> tuple[float, ...]:
    return 1.0, _log_odds(estimate), cards / 10, _log_odds(estimate) * cards / 10


def table_terms(state: TableState, mean: float, learned: float) -> tuple[float, ...]:
    has_last_word = (state.turn + 1) % state.players == state.first and not state.lock_in
    return 1.0, float(has_last_word), _log_odds(mean), _log_odds(learned)


def _log_odds(chance: float) -> float:
    return math.log((chance + _MARGIN) / (1 - chance + _MARGIN))


def _logistic(weights: tuple[float, ...], terms: tuple[float, ...]) -> float:
    return 1 / (1 + math.exp(-sum(weight * term for weight, term in zip(weights, terms, strict=True))))
