"""Training text as the tie-breakers take it."""

from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np

from cg.model import Reading, Word
from cg.tiebreak.chain import EDGE, REACH, Chain, Entry
from cg.tiebreak.lattice import Array

IMPOSSIBLE = -1000.0  # the score of a reading that is known to be wrong

Example = tuple[Word, tuple[int, ...]]
"""A word as the lexicon gives it, and how far each of its readings is from the truth. The nearest count as right."""

Lesson = list[Example]
Advance = Callable[[int], object]
"""Is told of progress, in words."""


class Course:
    """Lessons that a model has described, ready to be chained in any order."""

    def __init__(self, lessons: list[Lesson], describe: Callable[[Word], Entry]) -> None:
        examples = Counter(example for lesson in lessons for example in lesson)
        self.entries = {word: describe(word) for word in dict.fromkeys([EDGE, *(word for word, _ in examples)])}
        costs = {example: _costs(example, self.entries[example[0]].readings) for example in examples}
        self.sentences = [[self.entries[word] for word, _ in lesson] for lesson in lessons]
        self.costs = [b"".join(map(costs.__getitem__, lesson)) for lesson in lessons]

    def chains(self, order: Iterable[int], size: int) -> Iterable[tuple[Chain, Array]]:
        """Chains of about `size` words, with the cost of choosing each node."""
        chain, costs = Chain(self.entries[EDGE]), [b""]
        for index in order:
            if len(chain.entries) >= size:
                yield chain, _joined(costs)
                chain, costs = Chain(self.entries[EDGE]), [b""]
            chain.add(self.sentences[index])
            costs.append(self.costs[index])
        yield chain, _joined(costs)


def _costs(example: Example, weighed: tuple[Reading, ...]) -> bytes:
    word, distances = example
    distance = dict(zip(word.readings, distances, strict=True))
    costs = [distance.get(reading, 0) for reading in weighed]
    return bytes(cost - min(costs) for cost in costs)


def _joined(costs: list[bytes]) -> Array:
    return np.frombuffer(bytes(REACH).join([*costs, b""]), np.uint8)
