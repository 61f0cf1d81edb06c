"""A bounded cache for results whose arguments, such as compiled states, cannot themselves be keys."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """Drops the oldest entry when full. Threads may share it, since each change is one atomic call."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: OrderedDict[Hashable, T] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        return self._kept.get(key)

    def put(self, key: Hashable, value: T) -> T:
        self._kept[key] = value
        if len(self._kept) > self._size:
            self._kept.popitem(last=False)
        return value

    def recall(self, key: Hashable, make: Callable[[], T]) -> T:
        """The cached value, made and stored first if there is none."""
        found = self.get(key)
        return self.put(key, make()) if found is None else found
