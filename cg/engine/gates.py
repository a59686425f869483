"""The gates of a grammar's graph, in flat tables, and how opening one spreads to the others.

A reading's bits have one for each gate. After those come the gates that rules test once more, side by side, so that
they are quick to list. Each of these has an even number, its place.
"""

# Compiled by mypyc.

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from cg.grammar.graph import ALWAYS, EITHER, NEVER
from cg.grammar.tables import Grammar

BITS: Final = vec[i64]([1 << at if at < 63 else -1 << at for at in range(64)])  # signed, as the words are
ALWAYS_PLACE: Final = 2 * ALWAYS
NEVER_PLACE: Final = 2 * NEVER


def is_open(bits: vec[i64], gate: i64) -> bool:
    return bits[gate >> 6] >> (gate & 63) & 1 != 0


def lowest(word: i64) -> i64:
    """The index of the lowest bit that is set."""
    return int(word ^ (word - 1)).bit_length() - 1


@final
class Gates:
    """The inputs of gate `g` are `inputs[first_input[g] : first_input[g + 1]]`, and its parents likewise."""

    def __init__(self, grammar: Grammar) -> None:
        graph = grammar.data["graph"]
        self.leaves: list[tuple[int, ...]] = graph["atoms"]
        exceptions: list[int] = graph["excepted"]
        self.excepted = vec[i64]([gate for gate in exceptions])  # noqa: C416
        self.first_input = vec[i64]([0] * (len(exceptions) + 1))
        self.inputs = _flat(graph["inputs"], self.first_input)
        self.first_parent = vec[i64]([0] * (len(exceptions) + 1))
        self.parents = _inverted(self.first_input, self.inputs, self.excepted, self.first_parent)
        named: list[int] = grammar.data["tested"]
        self.tested = vec[i64]([gate for gate in [ALWAYS, NEVER] + [gate for gate in named if gate > NEVER]])  # noqa: C416
        self.places = vec[i64]([-1] * len(exceptions))
        for at in range(len(self.tested)):
            self.places[self.tested[at]] = 2 * at
        self.words: i64 = len(exceptions) // 64 + 1  # before those of the tested gates
        self.shut = vec[i64]([0] * (self.words + len(self.tested) // 64 + 1))
        self.found = self.tested[:]  # room for `differing` to work in
        self.start = self.shut[:]  # the bits of a reading with no tags
        opened: list[int] = graph["start"]
        for gate in opened:
            self._toggle(self.start, gate)

    def open(self, bits: vec[i64], atoms: list[int]) -> bool:
        """Open the leaves of `atoms`, and say whether any was shut."""
        opened = False
        for atom in atoms:
            for leaf in self.leaves[atom]:
                if not is_open(bits, leaf):
                    self._flip(bits, leaf)
                    opened = True
        return opened

    def differing(self, one: vec[i64], other: vec[i64]) -> vec[i64]:
        """The places of the gates that are open in just one of the two."""
        found, words = self.found, self.words
        count: i64 = 0
        for at in range(words, len(one)):
            word = one[at] ^ other[at]
            if word < 0:
                found[count] = 2 * (64 * (at - words) + 63)
                count, word = count + 1, word ^ BITS[63]
            while word:
                found[count] = 2 * (64 * (at - words) + lowest(word))
                count, word = count + 1, word & word - 1
        return found[:count]

    def is_open_at(self, bits: vec[i64], place: i64) -> bool:
        return is_open(bits, 64 * self.words + (place >> 1))

    def _toggle(self, bits: vec[i64], gate: i64) -> None:
        bits[gate >> 6] ^= BITS[gate & 63]
        place = self.places[gate]
        if place >= 0:
            bits[self.words + (place >> 7)] ^= BITS[place >> 1 & 63]

    def _flip(self, bits: vec[i64], gate: i64) -> None:
        self._toggle(bits, gate)
        opened = is_open(bits, gate)
        for at in range(self.first_parent[gate], self.first_parent[gate + 1]):
            parent = self.parents[at]
            if self._passes(bits, parent, opened) != is_open(bits, parent):
                self._flip(bits, parent)

    def _passes(self, bits: vec[i64], gate: i64, input_opened: bool) -> bool:
        excepted = self.excepted[gate]
        needs_all = excepted != EITHER
        if input_opened and not needs_all:
            return True
        for at in range(self.first_input[gate], self.first_input[gate + 1]):
            if is_open(bits, self.inputs[at]) != needs_all:
                return not needs_all
        return needs_all and not is_open(bits, excepted)


def _flat(rows: list[tuple[int, ...]], starts: vec[i64]) -> vec[i64]:
    """The rows end to end. Fills in `starts`."""
    items = vec[i64]()
    for at, row in enumerate(rows):
        for item in row:
            items = append(items, item)
        starts[at + 1] = len(items)
    return items


def _inverted(first_input: vec[i64], inputs: vec[i64], excepted: vec[i64], starts: vec[i64]) -> vec[i64]:
    """The gates that each gate feeds, end to end, by a counting sort. Fills in `starts`."""
    for gate in inputs:
        starts[gate] += 1
    for gate in excepted:
        if gate > NEVER:
            starts[gate] += 1
    for gate in range(1, len(starts)):
        starts[gate] += starts[gate - 1]
    parents = vec[i64]([0] * starts[-1])
    for parent in range(len(excepted) - 1, -1, -1):
        for at in range(first_input[parent] - int(excepted[parent] > NEVER), first_input[parent + 1]):
            gate = excepted[parent] if at < first_input[parent] else inputs[at]
            starts[gate] -= 1
            parents[starts[gate]] = parent
    return parents
