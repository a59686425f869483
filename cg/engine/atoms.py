"""Finds which of a grammar's tags a text matches. Grammar tags that no set tells apart are one atom."""

# Compiled by mypyc.

from typing import Any, Final, final
from unicodedata import normalize

from cg.engine.tagtests import Number, Pattern, number

ENDING: Final = 3  # patterns are filed under this many last characters, where they fix that many


@final
class Bundle:
    """The atoms that a text matches. Texts that match the same share one, and the empty one has `id` 0."""

    def __init__(self, atoms: list[int], id: int) -> None:
        self.atoms = atoms
        self.id = id
        self.next: dict[int, Bundle] = {}


@final
class Patterns:
    """Patterns, filed by how a match must end, or else by how it can start."""

    def __init__(self, patterns: list[Pattern]) -> None:
        self.is_empty = not patterns
        self.by_ending: dict[str, list[Pattern]] = {}
        self.by_start: dict[int, list[Pattern]] = {}
        self.others: list[Pattern] = []
        for pattern in patterns:
            if len(pattern.tail) >= ENDING:
                self.by_ending.setdefault(pattern.tail[-ENDING:], []).append(pattern)
            else:
                self.others.append(pattern)
        self.lasts = {_last(ending) for ending in self.by_ending}

    def starting(self, text: str) -> list[Pattern]:
        """Those that can match a `"<form>"` or `"lemma"` with this first letter, or any other text."""
        size = 0 if len(text) < 3 or ord(text[0]) != ord('"') else 3 if ord(text[1]) == ord("<") else 2
        key = ord(text[size - 1]) * 4 + size if size else 0
        patterns = self.by_start.get(key)
        if patterns is None:
            narrowed = [pattern.after(text[:size]) for pattern in self.others]
            self.by_start[key] = patterns = [pattern for pattern in narrowed if pattern is not None]
        return patterns


def _patterns(rows: list[Any]) -> list[Pattern]:
    return [Pattern(source, folds, outline, atom) for atom, source, folds, outline in rows]


def _last(text: str) -> int:
    return ord(text[-ENDING])


@final
class LinePatterns:
    """Patterns for a whole reading, filed by the text around one of the spaces that a match must hold."""

    def __init__(self, patterns: list[Pattern]) -> None:
        self.is_empty = not patterns
        self.filed: dict[str, list[Pattern]] = {}
        self.others: list[Pattern] = []
        for pattern in patterns:
            joints = [] if pattern.folds else _joints(pattern.inner)
            rows = [self.filed.setdefault(joint, []) for joint in joints]
            min(rows or [self.others], key=len).append(pattern)

    def candidates(self, line: str) -> list[Pattern]:
        found = self.others.copy()
        for joint in dict.fromkeys(_joints(line)):
            filed = self.filed.get(joint)
            if filed is not None:
                found += filed
        return found


def _joints(text: str) -> list[str]:
    """Each space, with two characters before it and one after."""
    return [text[at - 2 : at + 2] for at in range(2, len(text) - 1) if ord(text[at]) == ord(" ")]


@final
class Atoms:
    def __init__(self, graph: dict[str, Any]) -> None:
        self.composes: bool = graph["composes"]
        self.literals: dict[str, int] = graph["literals"]
        self.folded: dict[str, list[int]] = graph["folded"]
        patterns = _patterns(graph["patterns"])
        self.lines = LinePatterns(_patterns(graph["lines"]))
        self.exact = Patterns([pattern for pattern in patterns if not pattern.folds])
        self.caseless = Patterns([pattern for pattern in patterns if pattern.folds])
        self.folds = bool(self.folded) or not self.caseless.is_empty
        self.numbers: list[Number] = []
        for atom, text in graph["numbers"]:
            wanted = number(text, atom)
            self.numbers += [] if wanted is None else [wanted]
        self.none = Bundle([], 0)
        self.count = 0

    def of(self, text: str) -> Bundle:
        """`text` is a tag, a `"lemma"` or a `"<form>"`."""
        if self.composes and not text.isascii():
            text = normalize("NFC", text)
        literal = self.literals.get(text)
        bundle = self.none if literal is None else self._with(self.none, literal)
        bundle = self._matching(bundle, self.exact, text, text)
        if self.folds:
            folded = text.casefold()
            more = self.folded.get(folded)
            if more is not None:
                for atom in more:
                    bundle = self._with(bundle, atom)
            bundle = self._matching(bundle, self.caseless, text, folded)
        given = number(text) if self.numbers else None
        if given is not None:
            for wanted in self.numbers:
                bundle = self._with(bundle, wanted.atom) if wanted.meets(given) else bundle
        return bundle

    def of_line(self, line: str) -> Bundle:
        """`line` is a whole reading, after its word form."""
        line = normalize("NFC", line) if self.composes else line
        bundle, folded = self.none, line.casefold()
        for pattern in self.lines.candidates(line):
            if pattern.matches(line, folded):
                bundle = self._with(bundle, pattern.atom)
        return bundle

    def _matching(self, bundle: Bundle, patterns: Patterns, text: str, seen: str) -> Bundle:
        if patterns.is_empty:
            return bundle
        for pattern in patterns.starting(seen) if patterns.others else patterns.others:
            if pattern.matches(text, seen):
                bundle = self._with(bundle, pattern.atom)
        if patterns.by_ending and len(seen) >= ENDING and _last(seen) in patterns.lasts:
            filed = patterns.by_ending.get(seen[-ENDING:])
            if filed is not None:
                for pattern in filed:
                    if pattern.matches(text, seen):
                        bundle = self._with(bundle, pattern.atom)
        return bundle

    def _with(self, bundle: Bundle, atom: int) -> Bundle:
        larger = bundle.next.get(atom)
        if larger is None:
            self.count += 1
            bundle.next[atom] = larger = Bundle([*bundle.atoms, atom], self.count)
        return larger
