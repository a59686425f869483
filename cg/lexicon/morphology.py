"""Analyses a word as prefixes, a stem and endings, without ever listing the forms of a lemma.

The head of a stem is the letters that the spelling rules have settled when it ends. The rest of it is in their
state. A state and the slots still to fill make a node, which knows how each ending is spelt there. Nodes are made on
demand and shared by all stems that end alike.
"""

# Compiled by mypyc.

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cg.lexicon import spelling
from cg.lexicon.morphemes import Ending, EndingData, Inflection, InflectionData, Path, citation, lemma_of
from cg.lexicon.shelf import Shelf
from cg.lexicon.spelling import State
from cg.model import Reading

MOST_ENDINGS: Final = 100  # in one word
MOST_PATHS: Final = 1000  # for one stretch of letters
MOST_SKIPPED: Final = 4  # empty endings in one arc
MOST_REMEMBERED: Final = 300_000
ENDED: Final[tuple[Path, ...]] = ((),)

Entry = tuple[str, str, int, float, int]  # lemma, stem, number of its kind, count, length of its head
Kind = tuple[int, str]  # number of an inflection, and a text that leaves the rules in the stem's state


@final
class Node:
    def __init__(self, slots: tuple[int, ...], state: State) -> None:
        self.slots = slots
        self.state = state
        self.arcs: dict[str, list[Arc]] | None = None  # by the letters that they settle
        self.lengths = vec[i64]()  # of those letters: each length, and then the `_sign` of all that have it
        self.paths: dict[str, tuple[Path, ...]] = {}


Arc = tuple[Path, Node]


def _sign(text: str, length: i64) -> i64:
    """One bit for how `text[:length]` starts and ends. It spares most look-ups, as a Bloom filter does."""
    return 1 << (ord(text[0]) * 7 + ord(text[length - 1])) % 61 if length else 1


@final
class Opening:
    """One way to read the start of a word as prefixes, and the stems as they are spelt after them."""

    def __init__(self, path: Path, end: int, group: int, number: int) -> None:
        self.path = path
        self.end = end
        self.group = group
        self.number = number


@final
class Morphology:
    def __init__(self, data: dict[str, Any]) -> None:
        self.join: str = data["join"]
        self.writer = spelling.start(data["written"])  # spells forms as the lexicon has them,
        self.matcher = spelling.start(data["matched"])  # and as the key that their variants share
        self.slot_data: list[list[EndingData]] = data["slots"]
        self.inflections: list[InflectionData] = data["inflections"]
        self.prefixes: list[tuple[int, ...]] = data["prefixes"]
        self.kind_data: list[Kind] = data["kinds"]
        self.heads = [Shelf(packed) for packed in data["heads"]]
        self.opening_numbers = {
            (group, self.matcher.feed(text)[1]): number for number, (group, text) in enumerate(data["openings"])
        }
        self.bare = [Opening((), 0, 0, 0)]
        self.slots: dict[int, list[Ending]] = {}
        self.kinds: dict[int, tuple[Inflection, Node]] = {}
        self.nodes: dict[tuple[tuple[int, ...], State], Node] = {}
        self.remembered = 0
        self.deriving: set[int] = data["deriving"]  # the slots that can lead to a derivation

    def endings(self, slot: int) -> list[Ending]:
        if slot not in self.slots:
            data = self.slot_data[slot]
            self.slots[slot] = [Ending(ending, 1 / len(data)) for ending in data]
        return self.slots[slot]

    def node(self, slots: tuple[int, ...], state: State) -> Node:
        key = (slots, state)
        node = self.nodes.get(key)
        if node is None:
            node = self.nodes[key] = Node(slots, state)
        return node

    def kind(self, number: int) -> tuple[Inflection, Node]:
        kind = self.kinds.get(number)
        if kind is None:
            data = self.kind_data[number]
            inflection = Inflection(self.inflections[data[0]])
            kind = self.kinds[number] = inflection, self.node((inflection.slot,), self.matcher.feed(data[1])[1])
        return kind

    def arcs(self, node: Node) -> dict[str, list[Arc]]:
        if node.arcs is None:
            arcs: dict[str, list[Arc]] = {}
            self._gather(arcs, (), node.slots, node.state)
            signs: dict[int, int] = {}
            for written in arcs:
                signs[len(written)] = signs.get(len(written), 0) | _sign(written, len(written))
            node.lengths = vec[i64]([number for length in sorted(signs) for number in (length, signs[length])])
            node.arcs = arcs
        return node.arcs

    def _gather(self, arcs: dict[str, list[Arc]], path: Path, slots: tuple[int, ...], state: State) -> None:
        """An arc runs on through empty endings, which would all have to be tried for every word."""
        for ending in self.endings(slots[0]):
            written, after = state.feed(ending.text)
            ahead = ending.ahead(slots)
            if ahead and not ending.text and len(path) < MOST_SKIPPED:
                self._gather(arcs, path + (ending,), ahead, after)
            else:
                arcs.setdefault(written, []).append((path + (ending,), self.node(ahead, after)))

    def paths(self, node: Node, rest: str, depth: int = 0) -> tuple[Path, ...]:
        """The chains of endings from `node` that spell exactly `rest`."""
        found: tuple[Path, ...] = ()
        arcs = self.arcs(node)
        lengths = node.lengths
        for at in range(0, len(lengths), 2):
            length = lengths[at]
            if length > len(rest):
                break
            matching = arcs.get(rest[:length]) if lengths[at + 1] & _sign(rest, length) else None
            if matching is not None and len(found) < MOST_PATHS:
                left = rest[length:]
                for arc in matching:
                    for path in self._after(arc[1], left, depth + 1):
                        found += (arc[0] + path,)
        return found

    def _after(self, node: Node, rest: str, depth: int) -> tuple[Path, ...]:
        """Unlike what follows a stem, what follows an ending comes again in many words."""
        if not node.slots:
            return ENDED if rest == node.state.close() else ()
        known = node.paths.get(rest)
        if known is None:
            if depth > MOST_ENDINGS:
                return ()
            self.remembered += 1
            node.paths[rest] = ()  # endings that the rules delete may lead back here
            known = node.paths[rest] = self.paths(node, rest, depth)[:MOST_PATHS]
        return known

    def openings(self, word: str) -> list[Opening]:
        if self.remembered > MOST_REMEMBERED:
            self.remembered = 0
            for node in self.nodes.values():
                node.paths = {}
        if len(self.prefixes) == 1:
            return self.bare
        found: list[Opening] = []
        for group, slots in enumerate(self.prefixes):
            self._open(group, self.node(slots, self.matcher), word, 0, (), found)
        return found

    def _open(self, group: int, node: Node, word: str, at: int, path: Path, found: list[Opening]) -> None:
        if not node.slots:
            found.append(Opening(path, at, group, self.opening_numbers[group, node.state]))
        elif len(path) < MOST_ENDINGS and len(found) < MOST_PATHS:
            for written, matching in self.arcs(node).items():
                if word.startswith(written, at):
                    for prefixes, following in matching:
                        self._open(group, following, word, at + len(written), path + prefixes, found)

    def candidates(self, word: str) -> list[tuple[Opening, Entry, str]]:
        """The stems that `word` may be a form of, each with the letters after its head."""
        found: list[tuple[Opening, Entry, str]] = []
        for opening in self.openings(word):
            heads, text = self.heads[opening.number], word[opening.end :]
            box = heads.box(text)
            for end in range(len(text) if box else min(len(text), 1), -1, -1):
                key = text[:end]
                entries: list[Entry] | None = (box if end > 1 else heads.box(key)).get(key)
                if entries is not None:
                    for entry in entries:
                        found.append((opening, entry, text[entry[4] :]))
        return found

    def analyse(self, word: str) -> list[Reading]:
        readings = []
        for opening, entry, rest in self.candidates(word):
            inflection, node = self.kind(entry[2])
            for path in self.paths(node, rest):
                reading = self.reading(entry[0], entry[1], entry[3], inflection, opening.path, path)
                if reading is not None:
                    readings.append(reading)
        return readings

    def reading(
        self, lemma: str, stem: str, count: float, inflection: Inflection, prefixes: Path, path: Path
    ) -> Reading | None:
        """None if the word breaks a condition."""
        tags, broken = inflection.judge(prefixes + path if prefixes else path)
        if broken is not None:
            return None
        derived = citation(path)
        if derived is not None:
            return Reading(self.derived_lemma(prefixes, stem + derived), tags)
        return Reading(lemma, tags, None, count)

    def derived_lemma(self, prefixes: Path, text: str) -> str:
        return lemma_of(self.writer.spell("".join([prefix.text for prefix in prefixes]) + text), self.join)
