"""All sets as one graph of gates over tags, so that a reading is matched against every set at once.

A gate is a byte, and is open from OPEN up. A tag opens its leaves. A gate that opens adds one to each parent, or
takes one from a parent that excepts it; a gate that closes does the opposite.
"""

# Compiled by mypyc.

from __future__ import annotations

from typing import Any, Final, final

from cg.grammar.patterns import outline
from cg.grammar.tags import FOLDED, LITERAL, NUMERIC, REGEX, classify

OPEN: Final = 128
ALWAYS: Final = 0
NEVER: Final = 1
WIDEST: Final = 100  # inputs to one gate, so that its count fits the byte


@final
class Graph:
    def __init__(self) -> None:
        self.start = [OPEN, OPEN - 1]  # the gates of a reading with no tags
        self.parents: list[list[int]] = [[], []]  # ~parent where it is excepted
        self.odds = [1.0, 0.0]  # a rough chance that a reading opens the gate
        self.leaves: dict[str, list[int]] = {}
        self.known: dict[object, int] = {}

    def leaf(self, tags: tuple[str, ...]) -> int:
        """The gate that any of `tags` opens."""
        if not tags:
            return NEVER
        gate = self.known.get(tags, -1)
        if gate < 0:
            odds = 0.0
            for tag in tags:
                odds += 0.1 if not tag.startswith('"') else 0.03 if tag.endswith("r") else 0.002
            gate = self._add(tags, OPEN - 1, odds)
            for tag in dict.fromkeys(tags):
                self.leaves.setdefault(tag, []).append(gate)
        return gate

    def any_of(self, inputs: list[int]) -> int:
        if ALWAYS in inputs:
            return ALWAYS
        inputs = sorted({gate for gate in inputs if gate != NEVER})
        if len(inputs) <= 1:
            return inputs[0] if inputs else NEVER
        if len(inputs) > WIDEST:
            return self.any_of([self.any_of(inputs[at : at + WIDEST]) for at in range(0, len(inputs), WIDEST)])
        odds = 0.0
        for gate in inputs:
            odds += self.odds[gate]
        return self._join(inputs, 1, NEVER, odds)

    def all_of(self, inputs: list[int], excepted: int = NEVER) -> int:
        if NEVER in inputs or excepted == ALWAYS:
            return NEVER
        inputs = sorted({gate for gate in inputs if gate != ALWAYS})
        if len(inputs) <= 1 and excepted == NEVER:
            return inputs[0] if inputs else ALWAYS
        if len(inputs) > WIDEST:
            return self.all_of([self.all_of(inputs[:WIDEST]), *inputs[WIDEST:]], excepted)
        odds = 1 - self.odds[excepted]
        for gate in inputs:
            odds *= self.odds[gate]
        return self._join(inputs, len(inputs), excepted, odds)

    def _join(self, inputs: list[int], needed: int, excepted: int, odds: float) -> int:
        key = (needed, excepted, tuple(inputs))
        gate = self.known.get(key, -1)
        if gate < 0:
            gate = self._add(key, OPEN - needed - int(self.start[excepted] >= OPEN), odds)
            for child in inputs:
                self.parents[child].append(gate)
                self.start[gate] += int(self.start[child] >= OPEN)
            if excepted != NEVER:
                self.parents[excepted].append(~gate)
        return gate

    def _add(self, key: object, start: int, odds: float) -> int:
        self.known[key] = gate = len(self.start)
        self.start.append(start)
        self.parents.append([])
        self.odds.append(min(odds, 0.9))
        return gate

    def plain(self) -> dict[str, Any]:
        """The graph as plain data. Tags that open the same leaves are one atom, and `atoms` lists each one's leaves."""
        atoms: dict[tuple[int, ...], int] = {}
        literals: dict[str, int] = {}
        folded: dict[str, list[int]] = {}
        patterns: list[tuple[int, str, bool, tuple[str, str, str, bool]]] = []
        numbers: list[tuple[int, str]] = []
        for text, leaves in self.leaves.items():
            atom = atoms.setdefault(tuple(leaves), len(atoms))
            tag = classify(text)
            if tag.kind in (LITERAL, NUMERIC):
                literals[text] = atom
            if tag.kind == FOLDED:
                folded.setdefault(tag.body, []).append(atom)
            elif tag.kind == REGEX:
                patterns.append((atom, tag.body, tag.folds, outline(tag.body)))
            elif tag.kind == NUMERIC:
                numbers.append((atom, text))
        return {
            "start": bytes(self.start),
            "parents": self.parents,
            "atoms": list(atoms),
            "literals": literals,
            "folded": folded,
            "patterns": patterns,
            "numbers": numbers,
        }
