"""All sets as one graph of gates over tags, so that a reading is matched against every set at once.

A tag opens its leaves. Any other gate is open if any of its inputs is, or if all are and the one it excepts is not.
"""

# Compiled by mypyc.

from typing import Any, Final, final
from unicodedata import normalize

from cg.grammar.patterns import outline
from cg.grammar.tags import FOLDED, LINE, LITERAL, NUMERIC, REGEX, classify

ALWAYS: Final = 0
NEVER: Final = 1
EITHER: Final = -1  # in place of the excepted gate, where any input will do


@final
class Graph:
    def __init__(self) -> None:
        self.composes = False  # whether composed and decomposed accents match, as they do in a lexicon
        self.inputs: list[tuple[int, ...]] = [(), ()]
        self.excepted = [NEVER, EITHER]
        self.start = [True, False]  # the gates of a reading with no tags
        self.leaves: dict[str, list[int]] = {}
        self.known: dict[object, int] = {}

    def leaf(self, tags: tuple[str, ...]) -> int:
        """The gate that any of `tags` opens."""
        if not tags:
            return NEVER
        gate = self.known.get(tags, -1)
        if gate < 0:
            gate = self._add(tags, (), EITHER, False)
            for tag in dict.fromkeys(tags):
                self.leaves.setdefault(normalize("NFC", tag) if self.composes else tag, []).append(gate)
        return gate

    def any_of(self, gates: list[int]) -> int:
        if ALWAYS in gates:
            return ALWAYS
        inputs = sorted({gate for gate in gates if gate != NEVER})
        if len(inputs) <= 1:
            return inputs[0] if inputs else NEVER
        return self._join(tuple(inputs), EITHER, any(self.start[gate] for gate in inputs))

    def all_of(self, gates: list[int], excepted: int = NEVER) -> int:
        if NEVER in gates or excepted == ALWAYS:
            return NEVER
        inputs = sorted({gate for gate in gates if gate != ALWAYS}, reverse=True)  # the later, the rarer
        if len(inputs) <= 1 and excepted == NEVER:
            return inputs[0] if inputs else ALWAYS
        return self._join(
            tuple(inputs), excepted, all(self.start[gate] for gate in inputs) and not self.start[excepted]
        )

    def _join(self, inputs: tuple[int, ...], excepted: int, start: bool) -> int:
        gate = self.known.get((inputs, excepted), -1)
        return self._add((inputs, excepted), inputs, excepted, start) if gate < 0 else gate

    def _add(self, key: object, inputs: tuple[int, ...], excepted: int, start: bool) -> int:
        self.known[key] = gate = len(self.start)
        self.inputs.append(inputs)
        self.excepted.append(excepted)
        self.start.append(start)
        return gate

    def plain(self) -> dict[str, Any]:
        """The graph as plain data. Tags that open the same leaves are one atom, and `atoms` lists each one's leaves."""
        atoms: dict[tuple[int, ...], int] = {}
        literals: dict[str, int] = {}
        folded: dict[str, list[int]] = {}
        patterns: list[object] = []
        lines: list[object] = []
        numbers: list[tuple[int, str]] = []
        for text, leaves in self.leaves.items():
            atom = atoms.setdefault(tuple(leaves), len(atoms))
            tag = classify(text)
            if tag.kind in (LITERAL, NUMERIC):
                literals[text] = atom
            if tag.kind == FOLDED:
                folded.setdefault(tag.body, []).append(atom)
            elif tag.kind in (REGEX, LINE):
                (lines if tag.kind == LINE else patterns).append((atom, tag.body, tag.folds, outline(tag.body)))
            elif tag.kind == NUMERIC:
                numbers.append((atom, text))
        return {
            "start": [gate for gate, is_open in enumerate(self.start) if is_open],
            "composes": self.composes,
            "inputs": self.inputs,
            "excepted": self.excepted,
            "atoms": list(atoms),
            "literals": literals,
            "folded": folded,
            "patterns": patterns,
            "lines": lines,
            "numbers": numbers,
        }
