"""Decides which claims are significant, correcting for how many were tested."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from zashiki.lab.stats.estimates import Estimate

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
    high: bool | None = None
    """Whether it says that the measure is high or low. Without this it gets no example game."""
    seen_in: tuple[str, ...] = ()
    """Measures that pick a more telling example than its own, in order of preference."""

    @classmethod
    def above(cls, figure: Estimate, limit: float, measure: str, text: str, tone: Tone = Tone.PROBLEM) -> "Claim":
        return cls(figure.p_above(limit), measure, text, tone, high=True)

    @classmethod
    def below(cls, figure: Estimate, limit: float, measure: str, text: str, tone: Tone = Tone.PROBLEM) -> "Claim":
        return cls(figure.p_below(limit), measure, text, tone, high=False)

    def only_if(self, worth_saying: bool) -> "Claim":
        """A claim that is not worth saying still counts among those tested."""
        return self if worth_saying else replace(self, p=1.0)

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
