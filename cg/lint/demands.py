"""What a rule demands of the words round its target, as far as that can be said simply."""

from functools import cached_property
from typing import NamedTuple

from cg.grammar import tables as t
from cg.lint.logic import Logic
from cg.lint.survey import Survey, Written

SOME, ALL, NO = "some", "all", "no"
QUANTITIES = {0: SOME, t.CAREFUL: ALL, t.NOT: NO, t.NEGATE: NO}
LOCAL = t.NOT | t.NEGATE | t.CAREFUL | t.SCANS | t.ABSOLUTE  # the flags that neither mark nor look beyond the readings
NEUTRAL_FLAGS = frozenset(["KEEPORDER", "VARYORDER", "SAFE", "SUB:0"])


class Fact(NamedTuple):
    """Of the readings at `offset`, `quantity` are in `set`."""

    offset: int
    quantity: str
    set: int


class Demands:
    """`facts` hold wherever the rule's tests do. The tests in `others` demand more than facts can say."""

    def __init__(self, written: Written, survey: Survey, logic: Logic) -> None:
        self.statement, self.rule, self.target, self.form = written
        self.logic = logic
        self.rows = survey.resolver.links.rows
        self.facts: list[Fact] = []
        self.others = frozenset([test for test in self.rule.tests if not self._read(test)])
        if self.form != t.NONE and logic.is_static(self.form):
            self.facts.append(Fact(0, ALL, self.form))
        self.asks = self.others | {(fact.offset, fact.quantity == NO) for fact in self.facts}
        self.gives = self.asks | {(0, False)}

    def _read(self, index: int) -> bool:
        """Take in a test's facts, and say whether they are all of it."""
        offset = 0
        while index != t.NONE:
            link = self.rows[index]
            if link.flags not in QUANTITIES or link.sub or link.jump or link.options or link.set == t.NONE:
                return False
            if not self.logic.is_static(link.set) or (link.flags == t.NEGATE and link.next != t.NONE):
                return False
            offset += link.offset
            self.facts.append(Fact(offset, QUANTITIES[link.flags], link.set))
            if link.flags == t.NOT and link.next != t.NONE:
                return False
            index = link.next
        return True

    @cached_property
    def links(self) -> list[t.Link]:
        found, waiting = [], list(self.rule.tests)
        while waiting:
            found.append(link := self.rows[waiting.pop()])
            waiting += [index for index in (*link.options, link.next) if index != t.NONE]
        return found

    @cached_property
    def sets(self) -> list[int]:
        tested = [each for link in self.links for each in (link.set, link.barrier, link.careful_barrier)]
        return [self.rule.target, *(each for each in tested if each != t.NONE)]

    @cached_property
    def acts_plainly(self) -> bool:
        """Whether it acts on its target's own readings, in its kind's usual way."""
        moves = any(link.flags & t.ATTACH or link.template for link in self.links)
        return not moves and NEUTRAL_FLAGS.issuperset(self.rule.flags) and self.logic.is_static(self.target)

    @cached_property
    def is_local(self) -> bool:
        """Whether the readings in the window alone decide its tests, each by itself."""
        simple = not any(link.flags & ~LOCAL or link.jump or link.template for link in self.links)
        return simple and all(map(self.logic.is_static, self.sets))

    @cached_property
    def only_loses(self) -> bool:
        """Whether removing readings can make its tests fail, but never make them hold."""
        return all(
            not link.flags & ~t.SCANS
            and (not link.flags or (link.barrier, link.careful_barrier, link.next) == (t.NONE,) * 3)
            and not link.options
            for link in self.links
        )

    def implies(self, other: Demands) -> bool:
        """Whether the other rule's tests hold wherever this one can act."""
        if not other.asks <= self.gives:
            return False
        facts = [*self.facts, Fact(0, SOME, self.target)]
        return all(any(self._gives(own, wanted) for own in facts) for wanted in other.facts)

    def _gives(self, own: Fact, wanted: Fact) -> bool:
        if own.offset != wanted.offset or own.quantity not in (wanted.quantity, ALL if wanted.quantity == SOME else ""):
            return False
        return self.logic.within(wanted.set, own.set) if own.quantity == NO else self.logic.within(own.set, wanted.set)
