"""Bounds a contextual test for a whole window at once, with a bit for each cohort.

A guard gives the cohorts from which its test *may* hold, or those from which it *must*. Both bounds stay true as
readings are removed. A link that is not understood here may hold anywhere and must hold nowhere.
"""

# Compiled by mypyc.

from typing import Final, final

from mypy_extensions import i64

from cg.engine import screens
from cg.engine.marks import Marks
from cg.engine.options import Options
from cg.grammar import tables as t
from cg.grammar.graph import NEVER
from cg.grammar.tables import NONE, Grammar

FARTHEST: Final = 1000
UNDERSTOOD: Final = t.NOT | t.NEGATE | t.CAREFUL | t.SCANS | t.SET_MARK | t.ATTACH | t.WITH | t.PASS | t.BRANCH


@final
class Guard:
    """`gate` and `barrier` are places in the marks."""

    def __init__(self, link: t.Link, marks: Marks, gate: i64, barrier: i64, next: Guard | None) -> None:
        flags = link.flags
        self.marks = marks
        self.gate = gate
        self.barrier = barrier
        self.next = next
        self.offset = link.offset
        self.options: list[Guard] = []
        self.is_known = True
        self.is_plain = not flags & ~t.CAREFUL and next is None and not (link.jump or link.template or link.options)
        self.is_lone = next is None and link.barrier == NONE and not (link.options or flags & (t.NEGATE | t.SCANS))
        self.is_exact = True  # whether the set matches just the readings that open the gate
        self.is_sure = True  # whether nothing but the sets can make the link fail
        self.stops = False  # whether the barrier matches just the readings that open its gate
        self.scans = bool(flags & t.SCANS)
        self.first_only = bool(flags & t.SCAN)
        self.negative = bool(flags & t.NOT)
        self.negated = bool(flags & t.NEGATE)

    def bound(self, everyone: int, must: bool) -> int:
        """`everyone` has the bit of each cohort in the window."""
        if self.is_plain and not must:
            return self._from(self.marks.mask(self.gate), everyone)
        if not self.is_known:
            return 0 if must else everyone
        if self.negated:
            return everyone ^ self._bound(everyone, not must)
        return self._bound(everyone, must)

    def screens(self, start: int) -> list[tuple[int, int]]:
        """The marks that the test needs, or for NOT must not have, and where. It starts at the offset `start`."""
        if not self.is_known or self.negated or self.options:
            return []
        offset = start + self.offset
        if self.scans or start == screens.ANYWHERE or abs(offset) > screens.FARTHEST:
            offset = screens.ANYWHERE
        if self.negative:
            return [(self.gate + 1, offset)] if self.is_exact and offset != screens.ANYWHERE else []
        return [(self.gate, offset)] + ([] if self.next is None else self.next.screens(offset))

    def is_screened(self) -> bool:
        """Whether the screens say all that the guard can, or so nearly that it is not worth asking."""
        if not self.is_known:
            return True
        fixed = not (self.scans or self.negated or self.options or (self.negative and self.next is not None))
        return fixed and (self.next is None or self.next.is_screened())

    def _bound(self, everyone: int, must: bool) -> int:
        if must and not self.is_sure:
            return 0
        if self.options:
            found = 0
            for option in self.options:
                found |= option.bound(everyone, must)
            return found
        hits = self._matching(must != self.negative)
        if self.negative and not self.scans:
            hits ^= everyone
        if hits and self.next is not None:
            hits &= self.next.bound(everyone, must)
        if self.scans and hits:
            hits = self._reach(hits, everyone, must != self.negative)
        found = self._from(hits, everyone)
        if self.negative and self.scans:
            return everyone ^ found
        return found | (everyone ^ self._from(everyone, everyone)) if self.negative and self.next is None else found

    def _matching(self, must: bool) -> int:
        return (self.marks.mask(self.gate + 1) if self.is_exact else 0) if must else self.marks.mask(self.gate)

    def _from(self, hits: int, everyone: int) -> int:
        """The cohorts that have one of `hits` at the link's offset."""
        return hits >> self.offset if self.offset >= 0 else hits << -self.offset & everyone

    def _reach(self, hits: int, everyone: int, must: bool) -> int:
        """The cohorts from which a scan gets to one of `hits`."""
        if not self.offset:
            return 0 if must else everyone
        blocked = self.marks.mask(self.barrier) if must else self.marks.mask(self.barrier + 1) if self.stops else 0
        if self.first_only:
            blocked |= self._matching(not must)
        passable = everyone ^ blocked
        if self.offset < 0:  # a carry runs up through each stretch of passable cohorts
            seeds = hits << 1 & passable
            return hits | ((passable + seeds ^ passable) | seeds) & passable
        step = 1
        while passable:  # the parallel prefix of Kogge and Stone
            hits |= passable & hits >> step
            passable &= passable >> step
            step += step
        return hits


@final
class Guards:
    def __init__(self, grammar: Grammar, options: Options, marks: Marks) -> None:
        self.grammar = grammar
        self.options = options
        self.marks = marks
        self.known: dict[int, Guard] = {}

    def of(self, index: int) -> Guard:
        guard = self.known.get(index)
        if guard is None:
            self.known[index] = guard = self._guard(self.grammar.link(index))
        return guard

    def _guard(self, link: t.Link) -> Guard:
        flags, options = link.flags, self.options
        barrier = link.barrier if link.careful_barrier == NONE else link.careful_barrier
        following = None if link.next == NONE else self.of(link.next)
        guard = Guard(link, self.marks, self.place(link.set), self.place(barrier), following)
        guard.options = [self.of(option) for option in link.options]
        guard.is_exact = link.set != NONE and not link.sub and not self.grammar.traits(link.set) & t.DYNAMIC
        guard.stops = not self.grammar.traits(barrier) & t.DYNAMIC
        guard.is_sure = not options.no_pass_origin and (link.barrier == NONE or link.careful_barrier == NONE)
        odd_not = options.compat or options.no_pass_origin or bool(link.options)
        if flags & t.SCANS:  # NOT inverts a barrier, and lets only the last cohort decide a link or a full scan
            odd_not = odd_not or bool(flags & (t.SCAN_ALL | t.CAREFUL)) or barrier != NONE or link.next != NONE
            odd_not = odd_not or not link.offset
        unknown = flags & ~UNDERSTOOD or link.jump or link.template or (link.options and link.next != NONE)
        guard.is_known = not (unknown or (odd_not and flags & t.NOT) or (options.always_span and flags & t.SCANS))
        if abs(link.offset) > FARTHEST:
            guard.is_known = guard.is_plain = False
        return guard

    def place(self, index: int) -> i64:
        """That of a set's gate."""
        return self.marks.gates.places[NEVER if index == NONE else self.grammar.gates[index]]
