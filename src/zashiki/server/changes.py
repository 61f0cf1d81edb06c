"""What differs between two frames. Compiled.

It goes by value alone. Which parts are the very same objects depends on other tables' play, and only saves time.
"""

from typing import Any

Path = tuple[str | int, ...]
Change = tuple[Path, object]


def changes(old: dict[str, Any], new: dict[str, Any], name: str, depth: int) -> list[Change]:
    """The path and new value of each part that differs, down to `depth` levels where the shape is unchanged."""
    found: list[Change] = []
    _compare(old, new, (name,), depth, found)
    return found


def _compare(was: Any, now: Any, path: Path, depth: int, found: list[Change]) -> None:
    old, new = (_parts(was), _parts(now)) if depth and type(was) is type(now) else (None, None)
    if old is not None and new is not None and list(old) == list(new):
        for key, part in new.items():
            if old[key] is not part:
                _compare(old[key], part, (*path, key), depth - 1, found)
    elif was != now:
        found.append((path, now))


def _parts(whole: Any) -> dict[Any, Any] | None:
    """Under the keys that they have in JSON; None for what is sent whole."""
    if isinstance(whole, tuple):
        return dict(enumerate(whole)) if whole and hasattr(whole[0], "__dataclass_fields__") else None
    if isinstance(whole, dict):
        return whole if isinstance(next(iter(whole), ""), str) else None
    return getattr(whole, "__dict__", None) if hasattr(whole, "__dataclass_fields__") else None
