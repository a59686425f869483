"""Bounds a contextual test for a whole window at once, with a bit for each cohort.

A guard gives the cohorts from which its test *may* hold, or those from which it *must*. Both bounds stay true as
readings are removed. A link that is not understood here may hold anywhere and must hold nowhere.
"""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.gates import Gate
from cg.engine.options import Options
from cg.grammar import tables as t
from cg.grammar.graph import NEVER
from cg.grammar.tables import NONE, Grammar

FARTHEST: Final = 1000
UNDERSTOOD: Final = t.NOT | t.NEGATE | t.CAREFUL | t.SCANS | t.SET_MARK | t.ATTACH | t.WITH | t.PASS | t.BRANCH


@final
class Guard:
    def __init__(self, link: t.Link, gate: Gate, barrier: Gate, next: Guard | None) -> None:
        flags = link.flags
        self.gate = gate
        self.barrier = barrier
        self.next = next
        self.offset = link.offset
        self.options: list[Guard] = []
        self.is_known = True
        self.is_plain = not flags & ~t.CAREFUL and next is None and not (link.jump or link.template or link.options)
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
            return self._from(self.gate.some, everyone)
        if not self.is_known:
            return 0 if must else everyone
        if self.negated:
            return everyone ^ self._bound(everyone, not must)
        return self._bound(everyone, must)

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
        return (self.gate.every if self.is_exact else 0) if must else self.gate.some

    def _from(self, hits: int, everyone: int) -> int:
        """The cohorts that have one of `hits` at the link's offset."""
        return hits >> self.offset if self.offset >= 0 else hits << -self.offset & everyone

    def _reach(self, hits: int, everyone: int, must: bool) -> int:
        """The cohorts from which a scan gets to one of `hits`."""
        if not self.offset:
            return 0 if must else everyone
        blocked = self.barrier.some if must else self.barrier.every if self.stops else 0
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
    def __init__(self, grammar: Grammar, options: Options, gates: list[Gate]) -> None:
        self.grammar = grammar
        self.options = options
        self.gates = gates
        self.known: dict[int, Guard] = {}

    def of(self, index: int) -> Guard:
        guard = self.known.get(index)
        if guard is None:
            self.known[index] = guard = self._guard(self.grammar.link(index))
        return guard

    def _guard(self, link: t.Link) -> Guard:
        flags, options = link.flags, self.options
        barrier = link.barrier if link.careful_barrier == NONE else link.careful_barrier
        guard = Guard(
            link, self._gate(link.set), self._gate(barrier), None if link.next == NONE else self.of(link.next)
        )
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

    def _gate(self, index: int) -> Gate:
        return self.gates[NEVER if index == NONE else self.grammar.gates[index]]
