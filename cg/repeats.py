"""Refuses a regular expression that is too large to compile: `regex` writes each counted repeat out."""

import re
from math import prod

MOST_REPEATS = 100_000


def modest(source: str) -> str:
    """`source` itself, or a `ValueError`. Any repeated group is taken to hold the others."""
    if "{" in source:
        counts = [
            (bool(group), int(count)) for group, count in re.findall(r"(\)|)(?<!\\x)\{(\d{1,12})[\d,]*\}", source)
        ]
        single = max([count for is_group, count in counts if not is_group], default=1)
        if single * prod(count or 1 for is_group, count in counts if is_group) > MOST_REPEATS:
            raise ValueError(f"its counted repeats multiply out to more than {MOST_REPEATS:,}")
    return source
