"""Finds which of a grammar's tags a text matches. Grammar tags that no set tells apart are one atom."""

# Compiled by mypyc.

from __future__ import annotations

from typing import Any, Final, final

from cg.engine.tagtests import Number, Pattern, number

ENDING: Final = 3  # patterns are filed under this many last characters, where they fix that many
NO_ATOMS: Final[list[int]] = []


@final
class Patterns:
    def __init__(self, patterns: list[Pattern]) -> None:
        self.by_ending: dict[str, list[Pattern]] = {}
        self.others: list[Pattern] = []
        for pattern in patterns:
            if len(pattern.tail) >= ENDING:
                self.by_ending.setdefault(pattern.tail[-ENDING:], []).append(pattern)
            else:
                self.others.append(pattern)

    def add_matching(self, atoms: list[int], text: str, seen: str) -> list[int]:
        for pattern in self.others:
            if pattern.matches(text, seen):
                atoms = [*atoms, pattern.atom]
        filed = self.by_ending.get(seen[-ENDING:]) if self.by_ending else None
        if filed is not None:
            for pattern in filed:
                if pattern.matches(text, seen):
                    atoms = [*atoms, pattern.atom]
        return atoms


@final
class Atoms:
    def __init__(self, graph: dict[str, Any]) -> None:
        self.literals: dict[str, int] = graph["literals"]
        self.folded: dict[str, list[int]] = graph["folded"]
        patterns = [Pattern(source, folds, outline, atom) for atom, source, folds, outline in graph["patterns"]]
        self.exact = Patterns([pattern for pattern in patterns if not pattern.folds])
        self.caseless = Patterns([pattern for pattern in patterns if pattern.folds])
        self.folds = bool(self.folded or self.caseless.by_ending or self.caseless.others)
        self.numbers: list[Number] = []
        for atom, text in graph["numbers"]:
            wanted = number(text, atom)
            self.numbers += [] if wanted is None else [wanted]

    def of(self, text: str) -> list[int]:
        """`text` is a tag, a `"lemma"` or a `"<form>"`. The result is not to be changed."""
        literal = self.literals.get(text)
        atoms = self.exact.add_matching(NO_ATOMS if literal is None else [literal], text, text)
        if self.folds:
            folded = text.casefold()
            more = self.folded.get(folded)
            atoms = self.caseless.add_matching(atoms if more is None else atoms + more, text, folded)
        given = number(text) if self.numbers else None
        if given is not None:
            atoms = atoms + [wanted.atom for wanted in self.numbers if wanted.meets(given)]
        return atoms
