"""Decides which claims are significant, correcting for how many were tested."""

from collections import Counter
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
    """A statement about a measure, with its p-value. It becomes a finding if it is significant."""

    p: float
    measure: str
    text: str
    tone: Tone = Tone.PROBLEM

    @property
    def table(self) -> str:
        return self.measure.partition(".")[0]

    def to_data(self) -> dict[str, object]:
        return {"text": self.text, "measure": self.measure, "tone": self.tone.name.lower(), "p": float(f"{self.p:.3g}")}


def established(claims: Iterable[Claim]) -> list[Claim]:
    """The claims that pass Holm's correction, problems first. Pass every claim that was tested, however unlikely.

    Each table has an equal share of the risk, so that a hundred claims on gifts do not hide a few on seats.
    """
    tested = list(claims)
    sizes = Counter(claim.table for claim in tested)
    weight_left, passed = float(len(sizes)), set()
    for claim in sorted(tested, key=lambda claim: claim.p * sizes[claim.table]):
        if claim.p * sizes[claim.table] * weight_left > FALSE_ALARM:
            break
        passed.add(claim)
        weight_left -= 1 / sizes[claim.table]
    return sorted((claim for claim in tested if claim in passed), key=lambda claim: claim.tone)
