"""Judges a regular expression by its repeats, which can make it too large to compile or too slow to run."""

import re
from collections.abc import Callable
from math import prod
from typing import Any

MOST_REPEATS = 100_000
PATIENCE = 1.0  # seconds for one search


def modest(source: str) -> str:
    """`source`, or a `ValueError`: `regex` writes counted repeats out. A repeated group is taken to hold the others."""
    if "{" in source:
        counts = [
            (bool(group), int(count)) for group, count in re.findall(r"(\)|)(?<!\\x)\{(\d{1,12})[\d,]*\}", source)
        ]
        single = max([count for is_group, count in counts if not is_group], default=1)
        if single * prod(count or 1 for is_group, count in counts if is_group) > MOST_REPEATS:
            raise ValueError(f"its counted repeats multiply out to more than {MOST_REPEATS:,}")
    return source


def safe_length(source: str) -> int:
    """How long a text can be searched with no fear of endless backtracking."""
    endless = sum([source.count(sign) for sign in ("*", "+", ",}")])
    if sum([source.count(sign) for sign in "{?|"]) > 24 or endless > 5 or re.search(r"\{\d*,?\d\d", source):
        return 0
    if re.search(r"\)[*+{]", source):
        return 16 if endless <= 3 else 0
    return 100 if endless <= 3 else 24


def patiently(search: Callable[..., Any], text: str, start: int = 0) -> Any:
    """A search by `regex`, or a `TimeoutError`. It gets a second try, since a busy machine can stall any one."""
    try:
        return search(text, start, timeout=PATIENCE)
    except TimeoutError:
        return search(text, start, timeout=PATIENCE)
