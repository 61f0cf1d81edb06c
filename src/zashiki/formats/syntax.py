"""A file's bytes as TOML or JSON, however an editor saved them."""

import json
import re
import tomllib
from typing import Any

from zashiki.formats.problems import quote

# Strings and comments, by format. Closing marks are optional, so that an unclosed one causes no backtracking.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_JSON_TEXTS = rf"{_STRING}|//.*|/\*(?s:.*?)(?:\*/|\Z)"
_TOML_TEXTS = rf'"{{3}}(?s:[^"\\]|\\.|"(?!""))*+"{{0,5}}|{_STRING}|' r"'{3}(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#.*"
_CURLY = r'(?P<curly>[“”„][^“”"\n]*+[“”"]?|[‘’][^‘’"\n]*+[‘’]?)'
_TYPOS = rf"{_CURLY}|(?P<switch>\b(?:True|TRUE|False|FALSE)\b)|(?P<space>[^\S \t\n])"
_SPARE_COMMA = r"(?P<comma>,(?=\s*+[\]}]))"


def to_text(content: bytes) -> str:
    """A UTF-8, UTF-16 or UTF-32 file's text, with plain line ends and no code fence, or ValueError."""
    if content.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise ValueError("the file is a word processor's document or an archive; save it as plain text")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as failure:
        line = failure.object.count(b"\n", 0, failure.start) + 1
        raise ValueError(
            f"the file is not {failure.encoding.upper()} text (at line {line}); save it as UTF-8"
        ) from None
    text = re.sub(r"\r{1,2}\n|\r", "\n", text.lstrip("\ufeff").rstrip("\0\x1a"))
    if fence := re.match(r"(\s*+)```\w*", text):  # Copied from a chat or a README.
        return fence[1] + text[fence.end() :].rstrip().removesuffix("```")
    return text


def is_json(text: str) -> bool:
    """JSON starts with a brace or a comment of its own kind, or is a list of tables; TOML never does."""
    return re.match(r"\s*+(?:[{/]|\[\s*+\{)", text) is not None


def skeleton(text: str) -> str:
    """The text without its strings and comments."""
    return re.sub(_JSON_TEXTS if is_json(text) else _TOML_TEXTS, "", text)


def parse(text: str) -> dict[str, Any]:
    """The data in TOML or JSON text. A ValueError names the line at fault."""
    if not text.strip():
        raise ValueError("the file is empty")
    as_json = is_json(text)
    corrected = re.sub(
        f"{_JSON_TEXTS}|{_TYPOS}|{_SPARE_COMMA}" if as_json else f"{_TOML_TEXTS}|{_TYPOS}", _correct, text
    )
    try:
        data = json.loads(corrected, object_pairs_hook=_without_repeats) if as_json else tomllib.loads(corrected)
    except ValueError as failure:
        cause = "a number has too many digits" if "integer string conversion" in str(failure) else str(failure)[:200]
        raise ValueError(f"not valid {'JSON' if as_json else 'TOML or JSON'}: {cause}{_context(cause, text)}") from None
    if not isinstance(data, dict):
        raise ValueError("the file holds a list; take away the [ ] round it")
    return data


def _correct(found: re.Match[str]) -> str:
    """Replaces curly quotes, odd spaces, `True`, and JSON's comments and spare commas. Line numbers are kept."""
    text = found[0]
    if found.lastgroup == "curly":
        return f'"{text[1:-1]}"' if len(text) > 1 and text[-1] in '“”‘’"' else text
    if found.lastgroup == "switch":
        return text.lower()
    return " " + "\n" * text.count("\n") if found.lastgroup or text.startswith("/") else text


def _context(cause: str, text: str) -> str:
    """The end of a parser's message: the text at the place that it names, and the likely fix."""
    found = re.search(r"line (\d+),? column (\d+)", cause)
    lines = text.split("\n")
    if not found or int(found[1]) > len(lines):
        return ""
    line, column = lines[int(found[1]) - 1], int(found[2]) - 1
    fix = ""
    if cause.startswith(("Invalid value", "Expecting value")) and line[column : column + 1].isalpha():
        fix = "; put quotes round text"
    elif cause.startswith(("Unclosed", "Expecting ','")):
        fix = "; is a comma or a bracket missing before it?"
    return f", near {quote(line[max(column - 12, 0) :].strip())}{fix}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """`json` would silently keep the last of two equal keys."""
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {quote(key)} appears twice")
        table[key] = value
    return table
