"""Making one change deep inside a pack or a record."""

import json

GONE = object()


def changed(document, path, value):
    """A copy with `value` at a path such as "cards.6.face", or without that item if the value is GONE."""
    holder = document = json.loads(json.dumps(document))
    *outer, last = path.split(".")
    for key in outer:
        holder = holder[int(key) if isinstance(holder, list) else key]
    last = int(last) if isinstance(holder, list) else last
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return document


def paths(value, prefix=""):
    """The path of every key, and of the first two items of every list."""
    keys = value if isinstance(value, dict) else range(min(len(value), 2)) if isinstance(value, list) else ()
    for key in keys:
        yield f"{prefix}{key}"
        yield from paths(value[key], f"{prefix}{key}.")
