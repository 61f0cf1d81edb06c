"""Where each named field lies in an observation."""

from itertools import accumulate, pairwise
from math import prod

import numpy as np
from numpy.typing import NDArray

Observation = NDArray[np.float32]

MAX_COUNT = 2**24
"""The bound on counts: above any that a pack allows, and the largest up to which float32 is exact."""


class ObservationLayout:
    def __init__(self, fields: list[tuple[str, list[int], bool]]) -> None:
        """Takes `Observer.fields`."""
        sizes = [prod(shape) for _, shape, _ in fields]
        spans = pairwise(accumulate(sizes, initial=0))
        self._places = {name: (slice(*span), shape) for (name, shape, _), span in zip(fields, spans, strict=True)}
        self.size = sum(sizes)
        self.highest = np.repeat([1 if flags else MAX_COUNT for *_, flags in fields], sizes).astype(np.float32)

    def unpack(self, observation: Observation) -> dict[str, Observation]:
        if np.shape(observation)[-1:] != (self.size,):
            raise ValueError(f"an observation is an array of {self.size} numbers, not of shape {np.shape(observation)}")
        batch = observation.shape[:-1]
        return {name: observation[..., span].reshape((*batch, *shape)) for name, (span, shape) in self._places.items()}
