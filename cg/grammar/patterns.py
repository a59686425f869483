"""Regular expressions: compiles ICU's dialect, and finds the literal text that spares most tags a search."""

# Compiled by mypyc.

import re
from typing import Any, Final

from cg.repeats import modest

# The pieces of an expression that are not literal text.
ANYTHING: Final = "\0*"
OTHER: Final = "\0?"
OPTIONAL: Final = "\0o"  # a character any number of times, which adds nothing to an ANYTHING after it

Outline = tuple[str, str, str, bool]
"""What a match must start with, hold and end with, and whether that is all there is to it."""


def compiled(source: str, folds: bool) -> Any:
    """Raises `ValueError` for a broken expression."""
    import regex

    source = regex.sub(r"(\[:\^?\w+:\])|\\.|\[(?:\[:.*?:\]|\\.|[^]])*\]", _bracketed, source)
    source = regex.sub(r"\\Q(.*?)(?:\\E|$)|\\x\{([0-9A-Fa-f]{1,6})\}|\\.", _translated, source)
    try:
        return regex.compile(modest(source), regex.V1 | (regex.IGNORECASE if folds else 0))
    except (regex.error, KeyError, RecursionError) as error:
        raise ValueError(str(error)) from None


def _bracketed(match: Any) -> str:
    """ICU reads `[:upper:]` as a class even outside brackets."""
    return f"[{match[1]}]" if match[1] else str(match[0])


def _translated(match: Any) -> str:
    import regex

    if match[1] is not None:
        return str(regex.escape(match[1]))
    return f"\\U{match[2]:0>8}" if match[2] else str(match[0])


def quick(source: str, folds: bool) -> Any:
    """The expression compiled by `re`, which starts and runs faster, or None if it may use more than `re` has."""
    if re.search(r"\\[^\WdDsSwWbB]|\[[^]]*(\[|&&|--|\|\||~~)|\[\^?\]|\[:|\(\?[^:=!]", source) or (
        folds and "ß" in source
    ):
        return None
    try:
        return re.compile(source, re.IGNORECASE if folds else 0)
    except re.error, RecursionError, OverflowError:
        return None


def lead(source: str) -> str:
    """What the character after the opening quote, or `"<`, must match if that is plain to see."""
    found = re.match(r'\^"<?(\(?)(\[[^][\\]+\]|\\p\{\w+\})(?![*?]|\{[0,])', source)
    if found and "|" not in source and not (found[1] and re.search(r"\)[*?{]", source)):
        return str(found[2])
    if re.fullmatch(r'\^"(?:\[[^][\\]+\]|\((?!\?)|[^][\\(])*"\$', source):  # any character must match one of its parts
        parts = re.findall(r"(\[[^]]+\]|\.)|\{[\d,]+\}|[(|)*+?]|(.)", source, re.DOTALL)
        return "|".join([one or re.escape(literal) for one, literal in parts if one or literal])
    return ""


def has_groups(source: str) -> bool:
    return "(" in source.replace("\\\\", "").replace("\\(", "").replace("(?:", "")


def outline(source: str) -> Outline:
    starts = source.startswith("^")
    ends = source.endswith("$") and not source.replace("\\\\", "").endswith("\\$")
    pieces = _pieces(source[int(starts) : len(source) - int(ends)])
    pieces = [OTHER if piece == OPTIONAL else piece for piece in pieces]
    pieces = ([] if starts else [ANYTHING]) + pieces + ([] if ends else [ANYTHING])
    runs = [""]
    for piece in pieces:
        if piece in (ANYTHING, OTHER):
            runs.append("")
        else:
            runs[-1] += piece
    inner = [run for run in runs[1:-1] if run]
    whole = OTHER not in pieces and len(inner) <= 1
    if len(runs) == 1:
        return runs[0], "", "\0", whole  # no gap: the head is the whole text
    return runs[0], max(inner, key=len) if inner else "", runs[-1], whole


def _pieces(source: str) -> list[str]:
    """One piece for each thing that the expression matches in turn. In doubt, it says OTHER."""
    pieces: list[str] = []
    at = 0
    while at < len(source):
        character, end = source[at], at + 1
        following = source[end : end + 1]
        if character == "|" or (character == "(" and following == "?" and source[end + 1 : end + 2] not in ":=!<"):
            return [OTHER]
        if character == "\\":
            if following.isalnum() and following not in "dDsSwWbB":
                return [*pieces, OTHER] if "|" not in source else [OTHER]
            pieces.append(OTHER if following.isalnum() or not following else following)
            end += 1
        elif source.startswith("(.*)", at) or source.startswith(".*", at):
            pieces[len(pieces) - int(pieces[-1:] == [OPTIONAL]) :] = [ANYTHING]
            end = at + (4 if character == "(" else 2)
        elif character in "*+?{":
            pieces[-1:] = [OPTIONAL if character == "*" and pieces and len(pieces[-1]) == 1 else OTHER]
            count = re.match(r"\{[\d,]+\}", source[at:])
            end = at + len(count[0]) if count else end
        elif character in "([":
            pieces.append(OTHER)
            end = _closing(source, at)
        else:
            pieces.append(OTHER if character in ".^$)" else character)
        at = end
    return pieces


def _closing(source: str, at: int) -> int:
    """The place after the group or class that opens at `at`."""
    wanted: list[str] = []
    while at < len(source):
        character = source[at]
        if character == "\\":
            at += 1
        elif character == "[":
            wanted.append("]")
            at += 2 if source.startswith("^]", at + 1) else int(source.startswith("]", at + 1))
        elif character == "(" and "]" not in wanted:
            wanted.append(")")
        elif character == wanted[-1]:
            wanted.pop()
        at += 1
        if not wanted:
            break
    return at
