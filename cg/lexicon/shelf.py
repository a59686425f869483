"""Big tables that load in no time: they stay packed, and only the parts that a text needs are unpacked."""

# Compiled by mypyc.

import marshal
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, final

_NOTHING: Final[dict[str, Any]] = {}


def pack(table: dict[str, Any]) -> dict[str, bytes]:
    """The data of a `Shelf`."""
    boxes: dict[str, dict[str, Any]] = {}
    for key, value in table.items():
        boxes.setdefault(key[:2], {})[key] = value
    return {label: marshal.dumps(box) for label, box in boxes.items()}


@final
class Shelf:
    """A table from text to plain data, in boxes by the first two letters of the key."""

    def __init__(self, packed: dict[str, bytes]) -> None:
        self.packed = packed
        self.opened: dict[str, dict[str, Any]] = {}

    def box(self, key: str) -> dict[str, Any]:
        label = key[:2]
        box = self.opened.get(label)
        if box is None:
            if label not in self.packed:
                return _NOTHING
            box = self.opened[label] = marshal.loads(self.packed[label])
        return box

    def get(self, key: str) -> Any:
        """The value, or an empty tuple."""
        return self.box(key).get(key, ())

    def items(self) -> Iterator[tuple[str, Any]]:
        for label in self.packed:
            yield from self.box(label).items()


def pack_rhymes(examples: list[tuple[str, int]], models: list[Any]) -> bytes:
    """The data of `Rhymes`, from the text of each example and the number of its model."""
    rows = sorted([(text[::-1], model) for text, model in examples])
    return marshal.dumps(([row[0] for row in rows], [row[1] for row in rows], models))


@final
class Rhymes:
    """A reverse dictionary: tells which models the examples with a given ending follow."""

    def __init__(self, packed: bytes) -> None:
        data = marshal.loads(packed)
        self.texts: list[str] = data[0]
        self.numbers: list[int] = data[1]
        self.models: list[Any] = data[2]

    def ending_in(self, ending: str) -> list[tuple[int, int]]:
        """The number of each model and its count of examples, the commonest first."""
        key = ending[::-1]
        numbers = self.numbers[bisect_left(self.texts, key) : bisect_left(self.texts, key + "\U0010ffff")]
        return Counter(numbers).most_common()
