"""The order in which CG-3 holds tags: by their hash. It shows wherever nothing else decides the order of output.

The hash is Paul Hsieh's SuperFastHash over UTF-16, with the seed that gives what `vislcg3 --show-tag-hashes` prints.
"""

# Compiled by mypyc.

from collections.abc import Iterable
from typing import Final

SEED: Final = 705577479
WORD: Final = 0xFFFFFFFF


def rank(tag: str) -> int:
    data = tag.encode("utf-16-le", "surrogatepass")
    units = [data[at] | data[at + 1] << 8 for at in range(0, len(data), 2)]
    value = SEED
    for at in range(1, len(units), 2):
        value += units[at - 1]
        value = (value ^ value << 16 ^ units[at] << 11) & WORD
        value = value + (value >> 11) & WORD
    if len(units) % 2:
        value += units[-1]
        value = (value ^ value << 11) & WORD
        value = value + (value >> 17) & WORD
    for left, right in ((3, 5), (4, 17), (25, 6)):
        value = (value ^ value << left) & WORD
        value = value + (value >> right) & WORD
    return value


def in_order(entries: Iterable[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """The entries of a list, once each, as CG-3 tries them."""
    return sorted(set(entries), key=lambda entry: (rank(entry[0]), entry))


def combined(ranks: Iterable[int], value: int = 0) -> int:
    """Several hashes as one, by the step of the sdbm hash."""
    for one in ranks:
        value = (value or SEED) * 65599 + one & WORD
    return value
