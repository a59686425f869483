"""The training text as arrays. Each reading of a word is a bit, and a set of them is a mask."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from cg.evaluate.gold import POS_COST
from cg.lexicon.lexicon import LIKELIEST
from cg.model import Cohort, Reading, Sentence, Word
from cg.syntax.tree import Tags
from cg.tiebreak.lattice import Array, spread, starts
from cg.tiebreak.lessons import Lesson

BITS = 64  # readings of one word that the learner sees: the most frequent
START = Word(">>>", (Reading(">>>", (">>>",)),))

Operand = str | Tags
"""A set's name, or the tags of an inline set as a grammar writes them."""


class Attribute(NamedTuple):
    """Something that a test can ask of a reading. `values` gives the sets that readings with one `key` match."""

    key: Callable[[Word, Reading], Hashable]
    values: Callable[[Any], Iterable[Operand]]


class Table(NamedTuple):
    """A sparse table: row by row, `sizes` cells, each with its value's number and the mask of the readings."""

    names: list[Operand]
    sizes: Array
    values: Array
    masks: Array

    def rows(self) -> Array:
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    def where(self, kept: Array) -> Table:
        cells = np.flatnonzero(kept)
        sizes = np.bincount(self.rows()[cells], minlength=len(self.sizes))
        return Table(self.names, sizes, self.values[cells], self.masks[cells])

    def within(self, masks: Array) -> Table:
        """Only the readings in each row's mask."""
        left = self.masks & np.repeat(masks, self.sizes)
        return self._replace(masks=left).where(left != 0)

    def merged(self) -> Array:
        """For each row, the readings in any of its cells."""
        masks = np.zeros(len(self.sizes), np.uint64)
        np.bitwise_or.at(masks, self.rows(), self.masks)
        return masks

    def take(self, rows: Array) -> Table:
        cells = spread(starts(self.sizes)[rows], self.sizes[rows])
        return Table(self.names, self.sizes[rows], self.values[cells], self.masks[cells])


class Board:
    """A place for each word, and one before each sentence for its start.

    `type` numbers the place's word among `types`, where a reading's count is its bit and the most frequent come first.
    `live` holds the readings left, `fair` those with the right part of speech, and `best` those nearest the truth.
    """

    def __init__(self, lessons: list[Lesson]) -> None:
        numbers: dict[tuple[str, tuple[Reading, ...]], int] = {}
        rows = {}
        for word, distances in dict.fromkeys([(START, (0,)), *(example for lesson in lessons for example in lesson)]):
            order = sorted(range(len(distances)), key=[-reading.count for reading in word.readings].__getitem__)[:BITS]
            number = numbers.setdefault((word.form, tuple([word.readings[at] for at in order])), len(numbers))
            rows[word, distances] = number, *_masks(tuple([distances[at] for at in order]))
        self.types = [Word(form, tuple(map(_numbered, readings, range(BITS)))) for form, readings in numbers]
        self.taggings = list(dict.fromkeys(reading.tags for word in self.types for reading in word.readings))
        table = np.array([rows[example] for lesson in lessons for example in [(START, (0,)), *lesson]], np.uint64)
        self.type = table[:, 0].astype(np.intp)
        self.live, self.fair, self.best = table[:, 1:].T.copy()
        self.lengths = np.array([len(lesson) + 1 for lesson in lessons])
        self.begins = starts(self.lengths)
        self.sentence = np.repeat(np.arange(len(lessons)), self.lengths)
        before = np.arange(len(self.type)) - self.begins[self.sentence]
        self.room = before, self.lengths[self.sentence] - 1 - before  # places in the sentence on each side
        self.first_marked = np.array(
            [LIKELIEST in r.tags for w in self.types for r in w.readings[:1] or START.readings]
        )
        self._words: dict[tuple[int, int], Word] = {}
        self._incidence: dict[object, tuple[list[Hashable], Any]] = {}

    def likeliest(self, renewed: bool) -> Array:
        """The readings tagged as the likeliest. If the tag is `renewed`, all have it once the first is gone."""
        marked: Array = self.live & self.first_marked[self.type]
        return np.where(marked != 0, marked, self.live) if renewed else marked

    def neighbours(self, places: Array, offset: int) -> tuple[Array, Array]:
        """The places so far away, and whether each is in the same sentence."""
        others = np.clip(places + offset, 0, len(self.type) - 1)
        return others, self.room[offset > 0][places] >= abs(offset)

    def table(self, attribute: Attribute) -> Table:
        """A row for each type."""
        if attribute.key not in self._incidence:
            self._incidence[attribute.key] = self._keys(attribute.key)
        keys, incidence = self._incidence[attribute.key]
        names: dict[Operand, int] = {}
        cells = [{names.setdefault(value, len(names)) for value in attribute.values(key)} for key in keys]
        columns = [column for row in cells for column in sorted(row)]
        bounds = np.cumsum([0, *map(len, cells)])
        holds = sparse.csr_array((np.ones(len(columns), np.uint64), columns, bounds), (len(keys), len(names) + 1))
        product = incidence @ holds  # a sum of distinct bits is their union
        return Table(list(names), np.diff(product.indptr), product.indices, product.data)

    def _keys(self, key: Callable[[Word, Reading], Hashable]) -> tuple[list[Hashable], Any]:
        keys: dict[Hashable, int] = {}
        columns = [keys.setdefault(key(word, reading), len(keys)) for word in self.types for reading in word.readings]
        sizes = np.array([len(word.readings) for word in self.types])
        bits = np.uint64(1) << spread(np.zeros_like(sizes), sizes).astype(np.uint64)
        incidence = sparse.csr_array((bits, columns, np.cumsum([0, *sizes])), (len(sizes), len(keys)))
        incidence.sum_duplicates()
        return list(keys), incidence

    def sentences(self, numbers: Array) -> tuple[Array, list[Sentence]]:
        """Some sentences as they now stand, for the engine, and the place of each of their words."""
        places = spread(self.begins[numbers] + 1, self.lengths[numbers] - 1)
        states = zip(self.type[places].tolist(), self.live[places].tolist(), strict=True)
        cohorts = [Cohort(self._words.get(state) or self._word(*state)) for state in states]
        ends = np.cumsum(self.lengths[numbers] - 1).tolist()
        return places, [Sentence(cohorts[start:end]) for start, end in zip([0, *ends], ends, strict=False)]

    def _word(self, number: int, live: int) -> Word:
        word = self.types[number]
        left = Word(word.form, tuple([reading for bit, reading in enumerate(word.readings) if live >> bit & 1]))
        self._words[number, live] = left
        return left

    def forms(self, place: int) -> tuple[list[str], int]:
        """The words of a place's sentence, and its own position among them."""
        start, length = self.begins[self.sentence[place]], self.lengths[self.sentence[place]]
        return [self.types[number].form for number in self.type[start + 1 : start + length]], int(place - start - 1)


def _numbered(reading: Reading, bit: int) -> Reading:
    return Reading(reading.lemma, reading.tags, reading.sub, float(bit))


def _masks(distances: tuple[int, ...]) -> tuple[int, int, int]:
    """All readings, the fair ones and the best. Rules cannot tell lemmas apart, whose cost is 1."""
    nearest = min(distances, default=0)
    fair = best = 0
    for bit, distance in enumerate(distances):
        if distance < POS_COST:
            fair |= 1 << bit
            best |= (distance <= nearest + 1) << bit
    return (1 << len(distances)) - 1, fair, best
