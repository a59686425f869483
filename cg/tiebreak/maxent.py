"""A maximum-entropy model of a sentence's readings: a linear-chain conditional random field (Lafferty et al. 2001).

It is factored (Müller et al. 2013): a weight joins a feature of the window to one part of a reading, or a part of
one reading to a part of the next, so a rare combination of tags borrows from common ones. Features are hashed
(Weinberger et al. 2009): the weight of a feature and a part is at the feature's hash plus the part's number.
"""

import zlib

import numpy as np

from cg.model import Word
from cg.tiebreak.chain import Chain, Entry
from cg.tiebreak.decoder import Decoder, unpack
from cg.tiebreak.features import ATTRIBUTES, LINKS, READINGS, SIZES, SLOTS, TRAITS, WORDS, Describer
from cg.tiebreak.frequency import MOST_WORDS
from cg.tiebreak.lattice import Array, Lattice, starts

ALL = slice(None)
WIDTH = len(ATTRIBUTES)
ATOMS = 3  # the most attributes in one template


class MaxEnt(Decoder):
    """`weights` is the hashed table, and `pairs` holds the weights of neighbouring parts, for the commonest parts."""

    kind = "maxent"

    def __init__(self, arrays: dict[str, Array]) -> None:
        super().__init__(arrays)
        self.parts = unpack(arrays["parts"])
        self.describer = Describer(self.parts)
        self.bits = int(arrays["bits"])
        self.weights = np.zeros((1 << self.bits) + len(self.parts), arrays["weights"].dtype)
        self.weights[np.cumsum(arrays["gaps"], dtype=np.intp)] = arrays["weights"]
        self.pairs = arrays["pairs"]
        self.offsets, self.factors = _compile(unpack(arrays["templates"]))
        self.paired = np.zeros((0, 0), np.intp)

    def describe(self, word: Word) -> Entry:
        return self.describer.describe(word)

    def forget(self) -> None:
        super().forget()
        if self.describer.size() > MOST_WORDS:
            self.describer = Describer(self.parts)
            self.paired = self.paired[:0]

    def scores(self, chain: Chain, lattice: Lattice) -> tuple[Array, Array]:
        return Sites(self, chain, lattice).scores()

    def paired_parts(self) -> Array:
        """A row for each tagging met: those of its parts that `pairs` knows, padded with its last, empty row."""
        taggings, blank = self.describer.numbered, len(self.pairs) - 1
        if len(taggings) > len(self.paired):
            new = [[part for part in tagging.parts if part < blank] for tagging in taggings[len(self.paired) :]]
            table = np.full((len(taggings), max(self.paired.shape[1], *map(len, new))), blank)
            table[: len(self.paired), : self.paired.shape[1]] = self.paired
            for row, parts in zip(table[len(self.paired) :], new, strict=True):
                row[: len(parts)] = parts
            self.paired = table
        return self.paired


class Sites:
    """Where the weights stand that score one chain."""

    def __init__(self, model: MaxEnt, chain: Chain, lattice: Lattice, templates: Array | slice = ALL) -> None:
        self.model = model
        offsets, factors = model.offsets[:, templates], model.factors[:, templates]
        words, ambiguous = np.frombuffer(chain.table(WORDS), np.uint32), lattice.ambiguous
        slots, links = np.frombuffer(chain.table(SIZES), np.int32).reshape(-1, 2).astype(np.intp).T
        atoms = words.take(offsets + ambiguous * WIDTH) * factors
        features = ((atoms[0] + atoms[1] + atoms[2] + factors[0]) >> (32 - model.bits)).astype(np.intp)
        self.by_slot = np.repeat(features, slots, axis=1)
        self.by_slot += np.frombuffer(chain.table(SLOTS), np.int32)
        ends = np.frombuffer(chain.table(LINKS), np.int32)
        self.link_node = ends[::2] + np.repeat(lattice.first[ambiguous], links)
        self.link_slot = ends[1::2] + np.repeat(starts(slots), links)
        traits = np.frombuffer(chain.table(READINGS), np.int32).reshape(-1, TRAITS).T
        self.by_node = traits[1:] >> (30 - model.bits)
        present = np.flatnonzero(np.bincount(traits[0]))
        self.parts = model.paired_parts()[present]
        rank = np.zeros(present[-1] + 1, np.intp)
        rank[present] = np.arange(len(present))
        tagging = rank[traits[0]]
        couples, self.couple = np.unique(
            tagging[lattice.source] * len(present) + tagging[lattice.target], return_inverse=True
        )
        left, right = np.divmod(couples, len(present))
        self.by_couple = self.parts.T[:, right] + left * len(model.pairs)

    def scores(self) -> tuple[Array, Array]:
        weights, exact = self.model.weights, np.promote_types(self.model.weights.dtype, np.int16)
        by_slot = weights.take(self.by_slot).sum(axis=0, dtype=exact)
        nodes = np.bincount(self.link_node, by_slot[self.link_slot], self.by_node.shape[1])
        after = self.model.pairs[self.parts.T].sum(axis=0, dtype=exact)  # what each tagging expects of the next
        arcs = after.take(self.by_couple).sum(axis=0, dtype=np.float64)[self.couple]
        return nodes + weights.take(self.by_node).sum(axis=0, dtype=exact), arcs


def _compile(templates: list[str]) -> tuple[Array, Array]:
    """For each atom of each template, such as `-1:word`, its offset among the words and its factor in the hash."""
    offsets = np.zeros((ATOMS, len(templates), 1), np.intp)
    factors = np.zeros((ATOMS, len(templates), 1), np.uint32)
    for number, template in enumerate(templates):
        for index, atom in enumerate(template.split()):
            distance, _, attribute = atom.partition(":")
            offsets[index, number] = int(distance) * WIDTH + ATTRIBUTES.index(attribute)
            factors[index, number] = zlib.crc32(f"{template} {index}".encode()) | 1
    return offsets, factors
