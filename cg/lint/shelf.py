"""Files rules so that the few which a later rule may imply are found without trying them all."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice

from cg.lint.demands import NO, Demands

MOST_KEYS = 100  # for one rule


class Shelf:
    """A rule is filed under one thing that it demands: a whole test, or a tag of each term of a set at some offset.

    A set within that set has one of those tags in every term, so a later rule need look up only one term of each.
    """

    def __init__(self) -> None:
        self.filed: defaultdict[Hashable, list[Demands]] = defaultdict(list)

    def add(self, rule: Demands) -> None:
        choices: list[list[Hashable]] = [[test] for test in rule.others]
        for offset, index in _wanted(rule):
            terms = rule.logic.terms(index)
            if 0 < len(terms) <= MOST_KEYS and all(term.tags for term in terms):
                choices.append([min([(offset, tag) for tag in term.tags], key=self._crowd) for term in terms])
        for key in set(min(choices, key=lambda keys: sum(map(self._crowd, keys)), default=[None])):
            self.filed[key].append(rule)

    def near(self, rule: Demands) -> set[Demands]:
        keys: list[Hashable] = [None, *rule.others]
        for offset, index in _wanted(rule):
            keys += [(offset, tag) for term in islice(rule.logic.terms(index), 1) for tag in term.tags]
        return {other for key in keys for other in self.filed.get(key, ())}

    def _crowd(self, key: Hashable) -> int:
        return 1 + len(self.filed.get(key, ()))


def _wanted(rule: Demands) -> Iterator[tuple[int, int]]:
    yield 0, rule.target
    yield from ((offset, index) for offset, quantity, index in rule.facts if quantity != NO)
