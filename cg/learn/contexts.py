"""Finds every way in which the words of the text fill a template, and where."""

from typing import NamedTuple

import numpy as np

from cg.learn.attributes import ATTRIBUTES, PLACEHOLDERS, by_inclusion, tags_of
from cg.learn.board import Attribute, Board, Operand, Table
from cg.learn.sets import Sets
from cg.learn.templates import Template, Test
from cg.lexicon import GUESS
from cg.lexicon.lexicon import LIKELIEST, RARE
from cg.tiebreak.lattice import Array, spread, starts

MOST_SOUGHT = 32  # values that a scan or NOT tries: the commonest
FARTHEST = 60  # that a scan is counted; the engine has no limit


class Tables:
    """For the sets that an operand stands for, the readings of each word type that match."""

    def __init__(self, board: Board, sets: Sets) -> None:
        self.board = board
        self.sets = sets
        self.known: dict[Operand, Table] = {}

    def of(self, operand: Operand) -> Table:
        if operand not in self.known:
            self.known[operand] = self._table(operand)
        return self.known[operand]

    def _table(self, operand: Operand) -> Table:
        hole = next((tag for tag in operand if tag in PLACEHOLDERS), "")
        if not hole:
            return self.board.table(self._fixed(operand))
        if rest := tuple(tag for tag in operand if tag != hole):
            table = self.of((hole,))
            return table.within(self.of(rest).merged())._replace(names=[(*name, *rest) for name in table.names])
        if hole in ATTRIBUTES:
            attribute = ATTRIBUTES[hole]
            return self.board.table(
                by_inclusion(attribute, self.board.taggings) if attribute.key is tags_of else attribute
            )
        if hole == "$set" and not self.sets.own:
            return self.board.table(Attribute(tags_of, lambda tags: []))
        return self.board.table(
            self.sets.attribute(self.sets.shapes if hole == "$shape" else self.sets.own, hole == "$shape")
        )

    def _fixed(self, operand: Operand) -> Attribute:
        """Where the tag for the likeliest reading stands changes as rules run, so it is left to `Scene`."""
        if isinstance(operand, str) or not all(tag in (GUESS, LIKELIEST, RARE) or tag.isalpha() for tag in operand):
            return self.sets.attribute([operand])
        return Attribute(tags_of, lambda tags: [operand] * (set(operand) <= {*tags, LIKELIEST}))


class Contexts(NamedTuple):
    """The fillings of a template. Each has a row of `values`, one for each test, and `sizes` of the sorted `places`."""

    values: Array
    sizes: Array
    places: Array


class Scene:
    """The board at one moment: which sets the readings that are left match."""

    def __init__(self, tables: Tables, renewed: bool) -> None:
        self.tables = tables
        self.board = tables.board
        self.likeliest = self.board.likeliest(renewed)
        self._present: dict[tuple[Operand, bool], Table] = {}

    def present(self, operand: Operand, careful: bool = False) -> Table:
        """A row for each place, with the sets that some reading there matches, or all do."""
        if (operand, careful) not in self._present:
            if careful:
                table = self.present(operand)
                table = table.where(table.masks == np.repeat(self.board.live, table.sizes))
            else:
                seen = self.likeliest if LIKELIEST in operand and isinstance(operand, tuple) else self.board.live
                table = self.tables.of(operand).take(self.board.type).within(seen)
            self._present[operand, careful] = table
        return self._present[operand, careful]

    def holding(self, test: Test, places: Array) -> tuple[Array, Array, Array]:
        """For each place, where its values begin and how many there are; and the values with which the test holds."""
        table = self.present(test.wanted, test.careful)
        if test.scans or test.negated:
            begins, sizes, values = self._sought(test)
            return begins[places], sizes[places], values
        others, inside = self.board.neighbours(places, test.offset)
        return starts(table.sizes)[others], table.sizes[others] * inside, table.values

    def _sought(self, test: Test) -> tuple[Array, Array, Array]:
        """A scan stops at the first word where some reading matches, even if it is careful."""
        some, every = self.present(test.wanted), self.present(test.wanted, test.careful)
        common = np.argsort(-np.bincount(some.values, minlength=len(some.names)), kind="stable")[:MOST_SOUGHT]
        bit = np.zeros(len(some.names))
        bit[common] = 2.0 ** np.arange(len(common))
        matches, passes = (np.bincount(t.rows(), bit[t.values], len(t.sizes)).astype("<u4") for t in (some, every))
        places = np.arange(len(matches))
        blocks = self.present(test.barrier).sizes > 0 if test.barrier else places < 0
        seen, found = np.zeros_like(matches), np.zeros_like(matches)
        for step in range(FARTHEST if test.scans else 1):
            others, inside = self.board.neighbours(places, test.offset + (step if test.offset > 0 else -step))
            places, others = places[inside], others[inside]
            found[places] |= passes[others] & ~seen[places]
            seen[places] |= matches[others]
            places = places[~blocks[others]]
        bits = np.unpackbits((~found if test.negated else found).view(np.uint8), bitorder="little")
        rows, columns = np.nonzero(bits.reshape(-1, MOST_SOUGHT)[:, : len(common)])
        sizes = np.bincount(rows, minlength=len(matches))
        return starts(sizes), sizes, common[columns]


class Survey:
    """Fills templates at `places`. A filling is kept if it holds at `least` places that are `useful`."""

    def __init__(self, scene: Scene, places: Array, useful: Array, least: int) -> None:
        self.scene = scene
        self.useful = useful
        self.least = least
        self.known: dict[Template, Contexts] = {
            (): Contexts(np.zeros((1, 0), np.intp), np.array([len(places)]), places.astype(np.int32))
        }

    def contexts(self, template: Template) -> Contexts:
        if not template:
            return self.known[()]
        if template[:-1] not in self.known:
            self.known[template[:-1]] = self.contexts(template[:-1])
        return self._extended(self.known[template[:-1]], template[-1])

    def _extended(self, old: Contexts, test: Test) -> Contexts:
        begins, counts, values = self.scene.holding(test, old.places)
        width, shift = len(self.scene.tables.of(test.wanted).names) + 1, len(self.useful).bit_length()
        cells = np.repeat(np.arange(len(old.sizes)) * width << shift, old.sizes) + old.places
        if counts.max(initial=0) > 1:
            cells, begins = np.repeat(cells, counts), spread(begins, counts)
        else:  # as with most tests, and much quicker
            cells, begins = cells[counts > 0], begins[counts > 0]
        cells += values[begins].astype(np.int64) << shift
        cells.sort()
        keys, places = cells >> shift, (cells & (1 << shift) - 1).astype(np.int32)
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        sizes = np.diff(firsts, append=len(keys))
        kept = np.add.reduceat(self.useful[places], firsts) >= self.least
        before, value = np.divmod(keys[firsts[kept]], width)
        return Contexts(np.column_stack([old.values[before], value]), sizes[kept], places[np.repeat(kept, sizes)])
