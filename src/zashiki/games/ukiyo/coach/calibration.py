"""Turns what simulated games show into a chance that comes true.

Simulated seats play far more simply than an expert. These logistic models correct for that, and
`benchmarks/ukiyo_judgement/chances.py` fits them to games between quick experts.
"""

import math

from zashiki.base import bits
from zashiki.games.ukiyo.rules.state import PLAY, TableState

SOLO_ASSUMPTION = "Chances assume that you play on as well as the expert bot does in a hurry."
TABLE_ASSUMPTION = "Chances assume that everyone plays on as well as the expert bot does in a hurry."

_SOLO = (-0.305, 1.332, -1.15, 0.351, -0.371, -0.05)
_TWO_PLAYERS = (-1.121, 1.308, 0.456, 0.415)
_MORE_PLAYERS = (-0.284, -0.772, 0.584, 0.306)
_MARGIN = 0.002
"""Keeps the logarithms finite."""


def in_solo(cards: int, worth: float) -> float:
    """From a plan's mean outcome with this many cards to come."""
    return _logistic(_SOLO, solo_terms(cards, worth))


def at_table(state: TableState, share: float) -> float:
    """From the share of simulated games that the seat to move wins."""
    if is_near_the_end(state):
        return share
    return _logistic(_TWO_PLAYERS if state.players == 2 else _MORE_PLAYERS, table_terms(state, share))


def is_near_the_end(state: TableState) -> bool:
    """Whether only the tie-break can follow this move, which simulated seats play about as well as anyone.

    Under the house rule, any seat's final placement counts, since it settles whether that seat's task is locked in.
    """
    if state.lock_in and bits.count(state.hands[state.turn]) == 2:
        return True
    return state.phase != PLAY or bits.count(state.in_hand()) == state.players + 1


def solo_terms(cards: int, worth: float) -> tuple[float, ...]:
    terms = 1.0, math.log(worth + _MARGIN), math.log(1 - worth + _MARGIN)
    return *terms, *(term * cards / 10 for term in terms)


def table_terms(state: TableState, share: float) -> tuple[float, ...]:
    log_odds = math.log((share + _MARGIN) / (1 - share + _MARGIN))
    plays_last = (state.turn + 1) % state.players == state.first
    rounds = int(bits.count(state.hands[state.turn])) - 2
    return 1.0, 1 / state.players if state.lock_in else float(plays_last), log_odds, log_odds * rounds / 5


def _logistic(weights: tuple[float, ...], terms: tuple[float, ...]) -> float:
    return 1 / (1 + math.exp(-sum(weight * term for weight, term in zip(weights, terms, strict=True))))
