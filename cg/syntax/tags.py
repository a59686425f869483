"""Turns text into a tag as a grammar must write it, and back."""

import re

CODE_POINT = r"\\u(?:([0-9A-Fa-f]{4})|\{0*(10[0-9A-Fa-f]{4}|[0-9A-Fa-f]{1,5})\})"


def escape(text: str) -> str:
    """`text` written so that it stays within one tag, inside quotes or not."""
    return re.sub(r'[\\"();#\s]|^\^|(?<=\\)u', _escaped, text)


def unescape(raw: str) -> str:
    """The text that a written tag stands for: a backslash takes the next character as it is."""
    if "\\" not in raw:
        return raw
    return re.sub(r"(?s)\\(.)", r"\1", code_points(raw))


def code_points(raw: str) -> str:
    """`raw` with its \\u escapes read and its other backslashes left. CG-3 does this first, whatever precedes them."""
    if "\\u" not in raw:
        return raw
    text = re.sub(CODE_POINT, lambda match: chr(int(match[1] or match[2], 16)), raw)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins surrogate pairs


def _escaped(match: re.Match[str]) -> str:
    character = match[0]
    return "\\" + character if character in '\\"();#^ ' else f"\\u{ord(character):04X}"
