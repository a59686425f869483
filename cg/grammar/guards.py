"""Picks each rule's guards: for a few slots around the target, a gate that some reading there must open.

A guard is only a necessary condition, and stays one as readings are removed. A test that is not understood here
gives none.
"""

# Compiled by mypyc.

from __future__ import annotations

from typing import Any, Final, final

from cg.grammar import tables as t
from cg.grammar.graph import ALWAYS, OPEN
from cg.grammar.sets import Sets
from cg.grammar.tables import DYNAMIC, NONE, Link, Rule

REACH: Final = 3
# Slots 0 to 2 are on the target cohort, and the next six at the offsets -3, -2, -1, 1, 2, 3.
OWN: Final = 3
SOMEWHERE_LEFT: Final = 9
SOMEWHERE_RIGHT: Final = 10
SOMEWHERE: Final = 11
SLOTS: Final = 12
FAR: Final = 1_000_000

UNDERSTOOD: Final = t.NOT | t.CAREFUL | t.SCANS | t.SET_MARK | t.ATTACH | t.WITH | t.PASS | t.BRANCH
CHOOSING: Final = ("SELECT", "REMOVE", "IFF")


def slot_at(offset: int) -> int:
    return OWN + REACH + (offset if offset < 0 else offset - 1)


@final
class Guards:
    def __init__(self, sets: Sets, links: list[Link]) -> None:
        self.sets = sets
        self.graph = sets.graph
        self.links = links
        self.offers: dict[int, list[tuple[int, int, bool]]] = {}

    def plain(self, rules: list[Rule]) -> dict[str, Any]:
        """Bitsets over rules, and for each gate the `rule * SLOTS + slot` that it guards."""
        guarded: dict[int, list[int]] = {}
        start = [["1"] * len(rules) for _ in range(SLOTS)]  # passed by a reading with no tags
        edge = [["1"] * len(rules) for _ in range(SLOTS)]  # passed where there is no cohort
        for index, rule in enumerate(rules):
            for slot, gate, needs_cohort in self._choose(rule):
                guarded.setdefault(gate, []).append(index * SLOTS + slot)
                if self.graph.start[gate] < OPEN:
                    start[slot][index] = "0"
                if needs_cohort:
                    edge[slot][index] = "0"
        return {
            "guarded": guarded,
            "start": [_number(bits) for bits in start],
            "edge": [_number(bits) for bits in edge],
            "choosing": _number(["01"[self._chooses(rule)] for rule in rules]),
            "selecting": _number(["01"[self._chooses(rule) and rule.kind == "SELECT"] for rule in rules]),
            "rereading": _number(["01"[any(self._is_reread(test) for test in rule.tests)] for rule in rules]),
            "iffs": _number(["01"[rule.kind == "IFF"] for rule in rules]),
            "splitting": _number(["01"[self._chooses(rule) and self._is_exact(rule)] for rule in rules]),
        }

    def _chooses(self, rule: Rule) -> bool:
        """Whether the rule does nothing to a cohort of one reading."""
        return rule.kind in CHOOSING and not {"UNSAFE", "UNMAPLAST"}.intersection(rule.flags)

    def _is_reread(self, index: int) -> bool:
        """Whether --vislcg-compat, which reads a first NOT as NEGATE, spoils the guards of a test."""
        link = self.links[index]
        return bool(link.flags & t.NOT) and (link.next != NONE or bool(link.flags & t.CAREFUL))

    def _is_exact(self, rule: Rule) -> bool:
        """Whether the rule acts on just the readings that open its target's gate, and so never on all of them."""
        if rule.sub or self.sets.rows[rule.target].traits & DYNAMIC or "NOMAPPED" in rule.flags:
            return False
        return all(self._is_even(test) for test in rule.tests)

    def _is_even(self, index: int) -> bool:
        """Whether a test gives the same for each reading of the target."""
        while index != NONE:
            link = self.links[index]
            if link.template or link.flags & (t.ATTACH | t.ACTIVE | t.INACTIVE):
                return False
            for matched in (link.set, link.barrier, link.careful_barrier):
                if matched != NONE and self.sets.rows[matched].traits & DYNAMIC:
                    return False
            if not all(self._is_even(option) for option in link.options):
                return False
            index = link.next
        return True

    def _choose(self, rule: Rule) -> list[tuple[int, int, bool]]:
        target = self.sets.gate(rule.target)
        best = {0: (0, target, True)}
        own: list[int] = []
        looks = any(flag.startswith("LOOK") for flag in rule.flags)
        for test in () if rule.kind == "IFF" or looks else rule.tests + rule.other_tests[:1]:
            for offer in self._offers(test):
                slot, gate = offer[0], offer[1]
                if slot == 0:
                    own += [] if gate == target or gate in own else [gate]
                elif slot not in best or self.graph.odds[gate] < self.graph.odds[best[slot][1]]:
                    best[slot] = offer
        if len(own) >= OWN:
            own.sort(key=lambda gate: self.graph.odds[gate])
        return [*best.values(), *[(at + 1, gate, True) for at, gate in enumerate(own[: OWN - 1])]]

    def _offers(self, index: int) -> list[tuple[int, int, bool]]:
        """The slot and gate of each guard that a test offers, and whether a cohort must be there."""
        offers = self.offers.get(index)
        if offers is not None:
            return offers
        self.offers[index] = offers = []
        low = high = 0  # the offsets between which the chain stands
        while index != NONE:
            link = self.links[index]
            scans, negative = link.flags & t.SCANS, link.flags & t.NOT
            if link.flags & ~UNDERSTOOD or link.jump or link.template or link.options or (scans and negative):
                break
            low, high = low + link.offset, high + link.offset
            if negative and link.offset and low <= 0 <= high:  # --no-pass-origin makes NOT hold at the target
                break
            if low == high and abs(low) <= REACH and (link.offset or not scans):
                gate = self._near_gate(link)
                offers += [(slot_at(low) if low else 0, gate, not negative)] if gate != ALWAYS else []
            if scans:
                low, high = (low if link.offset > 0 else -FAR), (high if link.offset < 0 else FAR)
            if not negative and (low != high or abs(low) > REACH):
                slot = SOMEWHERE_RIGHT if low > 0 else SOMEWHERE_LEFT if high < 0 else SOMEWHERE
                offers.append((slot, self.sets.gate(link.set), True))
            index = link.next
        return offers

    def _near_gate(self, link: Link) -> int:
        """What a link needs of the first cohort that it looks at."""
        if link.flags & t.NOT:
            return ALWAYS if link.sub else self._outside(link.set)
        gate = self.sets.gate(link.set)
        if not link.flags & t.SCANS:
            return gate
        barrier = link.barrier if link.barrier != NONE else link.careful_barrier
        return ALWAYS if barrier == NONE else self.graph.any_of([gate, self._outside(barrier)])

    def _outside(self, index: int) -> int:
        return self.graph.all_of([], self.sets.excluding_gate(index))


def _number(bits: list[str]) -> int:
    return int("".join(reversed(bits)) or "0", 2)
