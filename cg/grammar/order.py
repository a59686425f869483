"""The order in which CG-3 holds tags: by their hash. It shows wherever nothing else decides the order of output.

The hash is Paul Hsieh's SuperFastHash over UTF-16, with the seed that gives what `vislcg3 --show-tag-hashes` prints.
"""

# Compiled by mypyc.

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Final

from cg.grammar.tables import Set, Tags, is_unifying
from cg.grammar.tags import LITERAL, classify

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


def held(rows: Callable[[int], Set], index: int) -> list[Tags] | None:
    """The entries of a set as CG-3 tries them, if it holds the set as one list. Otherwise it tries each operand.

    It makes one list of an OR whose operands have one entry each.
    """
    row = rows(index)
    if not row.operands:
        return _in_order(_arranged(row))
    if is_unifying(row) or any(operator != "OR" for operator in row.operators):
        return None
    if len(row.operands) == 1:
        return held(rows, row.operands[0])
    parts = [_unwrapped(rows, operand) for operand in row.operands]
    if any(len(part.entries) != 1 for part in parts):
        return None
    return _in_order([_arranged(part)[0] for part in parts])


def spelt(entries: list[Tags]) -> list[str]:
    """The tags of entries that are in order. What one shares with the start of the one before comes once."""
    tags: list[str] = []
    before: Tags = ()
    for entry in entries:
        shared = 0
        while shared < min(len(entry), len(before)) and entry[shared] == before[shared]:
            shared += 1
        tags += entry[shared:]
        before = entry
    return tags


def _unwrapped(rows: Callable[[int], Set], index: int) -> Set:
    row = rows(index)
    return _unwrapped(rows, row.operands[0]) if len(row.operands) == 1 and not row.operators else row


def _arranged(row: Set) -> list[Tags]:
    """A LIST puts the tags that most of its entries have first. Tags in parentheses elsewhere stay as written."""
    if not row.name:
        return list(row.entries)
    counts = Counter([tag for entry in row.entries for tag in set(entry)])
    return [tuple(sorted(set(entry), key=lambda tag: (-counts[tag], rank(tag)))) for entry in row.entries]


def _in_order(entries: list[Tags]) -> list[Tags]:
    """Entries of plain tags come first, and one that starts with the whole of another is dropped."""
    if len(entries) == 1:
        return entries
    kept: list[Tags] = []
    for entry in sorted(entries, key=lambda entry: (_is_special(entry), [rank(tag) for tag in entry])):
        if not kept or entry[: len(kept[-1])] != kept[-1]:
            kept.append(entry)
    return kept


def _is_special(entry: Tags) -> bool:
    return any(classify(tag).kind != LITERAL for tag in entry)


def combined(ranks: Iterable[int], value: int = 0) -> int:
    """Several hashes as one, by the step of the sdbm hash."""
    for one in ranks:
        value = (value or SEED) * 65599 + one & WORD
    return value
