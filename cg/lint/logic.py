"""Proves that one set lies within another, or that no reading is in two. Where it cannot tell, it says no.

A set is put in disjunctive normal form: a reading is in it if it meets any one term.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cg.grammar.sets import Sets
from cg.grammar.tables import DYNAMIC, is_blocker
from cg.grammar.tags import is_form, is_lemma

MOST_TERMS = 400  # of a product of sets, beyond which it is not multiplied out


class Term(NamedTuple):
    """A reading that has all these `tags`, and is in none of the `excepted` sets."""

    tags: frozenset[str]
    excepted: frozenset[int] = frozenset()

    def joined(self, other: Term) -> Term:
        return Term(self.tags | other.tags, self.excepted | other.excepted)


class Logic:
    def __init__(self, sets: Sets) -> None:
        self.sets = sets
        self.terms = cache(self._terms)
        self.within = cache(self._within)
        self.is_empty = cache(self._is_empty)
        self._by_tag = cache(self._index)

    def is_static(self, index: int) -> bool:
        """Whether a reading's own tags decide if it is in the set. Nothing may be asked of other sets."""
        return not self.sets.rows[index].traits & DYNAMIC

    def covered(self, inner: int, outers: Sequence[int]) -> bool:
        """Whether each reading of `inner` is in one of the `outers`."""
        return all(any(self._holds(outer, term) for outer in outers) for term in self.terms(inner))

    def disjoint(self, first: int, second: int) -> bool:
        return all(self._is_void(one.joined(other)) for one in self.terms(first) for other in self.terms(second))

    def other_words(self, first: int, second: int) -> bool:
        """Whether the sets ask for different word forms, so that no cohort has a reading in each."""
        return all(
            rivals([tag for tag in one.tags | other.tags if is_form(tag)])
            for one in self.terms(first)
            for other in self.terms(second)
        )

    def _within(self, inner: int, outer: int) -> bool:
        return inner == outer or self.covered(inner, [outer])

    def _is_empty(self, index: int) -> bool:
        return all(map(self._is_void, self.terms(index)))

    def _is_void(self, term: Term) -> bool:
        return bool(rivals(term.tags)) or any(self._holds(other, Term(term.tags)) for other in term.excepted)

    def _holds(self, index: int, term: Term) -> bool:
        """Whether each reading that meets the term is in the set."""
        by_tag = self._by_tag(index)
        return any(
            own.tags <= term.tags and all(any(self.within(x, y) for y in term.excepted) for x in own.excepted)
            for tag in ("", *term.tags)
            for own in by_tag.get(tag, ())
        )

    def _index(self, index: int) -> dict[str, list[Term]]:
        by_tag: dict[str, list[Term]] = {}
        for term in self.terms(index):
            by_tag.setdefault(min(term.tags, default=""), []).append(term)
        return by_tag

    def _terms(self, index: int) -> frozenset[Term]:
        row = self.sets.rows[index]
        opaque = frozenset([Term(frozenset([f"\0{index}"]))])  # as if one tag told who is in the set
        if "^" in row.operators or any(is_blocker(tag) for entry in row.entries for tag in entry):
            return opaque
        if not row.operands:
            return frozenset([Term(frozenset(entry) - {"*"}) for entry in row.entries])
        found: set[Term] = set()
        current = self.terms(row.operands[0])
        for operator, operand in zip(row.operators, row.operands[1:], strict=True):
            if operator == "OR":
                found |= current
                current = self.terms(operand)
                continue
            others = self.terms(operand) if operator == "+" else frozenset([Term(frozenset(), frozenset([operand]))])
            if len(current) * len(others) > max(MOST_TERMS, len(current), len(others)):
                return opaque
            current = frozenset([one.joined(other) for one in current for other in others])
        return current | found


def rivals(tags: frozenset[str] | Sequence[str]) -> list[str]:
    """Two lemmas or two word forms among the tags. A multiword's reading may hold the forms of its parts."""
    quoted = sorted([tag for tag in tags if tag[0] == '"'], key=lambda tag: (len(tag), tag))
    if len(quoted) < 2:
        return []
    lemmas, forms = list(filter(is_lemma, quoted)), list(filter(is_form, quoted))
    if len(lemmas) > 1:
        return lemmas[:2]
    parts = forms[-1][2:-2].split() if forms else []
    return [forms[0], forms[-1]] if len(forms) > 1 and (len(parts) < 2 or forms[0][2:-2] not in forms[-1]) else []
