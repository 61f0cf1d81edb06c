"""Keeps noise out of the findings."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

FALSE_ALARM = 0.01
"""The chance that a page has any false finding, however many things it tests."""


class Tone(IntEnum):
    PROBLEM = 0
    NOTE = 1
    GOOD = 2


@dataclass(frozen=True)
class Claim:
    """Something that would be worth saying if it were true."""

    p: float
    measure: str
    text: str
    tone: Tone = Tone.PROBLEM


def established(claims: Iterable[Claim]) -> list[Claim]:
    """Those that pass Holm's correction, problems first. It needs every claim that was tested, however unlikely."""
    tested = list(claims)
    limit = -1.0
    for rank, p in enumerate(sorted(claim.p for claim in tested)):
        if p > FALSE_ALARM / (len(tested) - rank):
            break
        limit = p
    return sorted((claim for claim in tested if claim.p <= limit), key=lambda claim: claim.tone)
