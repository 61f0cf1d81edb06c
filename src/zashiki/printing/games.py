"""The games that can be printed."""

from collections.abc import Callable
from typing import Any

from zashiki.printing import ringyo, ukiyo
from zashiki.printing.kit import Kit

KITS: dict[str, Callable[[Any], Kit]] = {"ukiyo": ukiyo.kit, "ringyo": ringyo.kit}
