"""Plans a window: lists the pairs of a rule and a cohort that the guards let through, in CG-3's order."""

# Compiled by mypyc.

from __future__ import annotations

from typing import Final, final

from cg.engine.profiles import Shape
from cg.engine.states import States
from cg.engine.window import Node
from cg.grammar.guards import OWN, REACH, SLOTS, SOMEWHERE, SOMEWHERE_LEFT, SOMEWHERE_RIGHT
from cg.grammar.tables import Grammar

OFFSETS: Final = (-3, -2, -1, 1, 2, 3)  # of the slots from OWN on


@final
class Planner:
    """`keys` holds `rule << shift | position` in order, and `stamps` what the loop knows of each pair.

    `planned[position]` has the rules that are paired with a cohort, and `waiting[position]` those that only lack a
    guard somewhere farther off.
    """

    def __init__(self, grammar: Grammar, states: States, included: int, forced: int, spares: bool) -> None:
        guards, options = grammar.data["guards"], states.options
        self.states = states
        self.included = included
        forced |= guards["rereading"] if options.compat else 0
        self.forced = (forced if options.plans else included) & included
        self.edge: list[int] = guards["edge"]
        choosing: int = 0 if spares else guards["selecting"] if options.unsafe else guards["choosing"]
        self.choosing = choosing
        self.splitting: int = guards["splitting"] & choosing & ~(guards["iffs"] if options.trace else 0)
        self.far = 0  # the rules with a guard somewhere farther off
        for slot in () if options.always_span else range(SOMEWHERE_LEFT, SLOTS):
            self.far |= included & ~self.edge[slot]
        self.bits = [1 << rule for rule in range(included.bit_length())] if included.bit_length() < 20_000 else []
        self.nodes: list[Node] = []
        self.shapes: list[Shape] = []
        self.planned: list[int] = []
        self.waiting: list[int] = []
        self.seen: list[int] = []  # for each position, the rules whose farther guards are met; empty if not known
        self.keys: list[int] = []
        self.stamps: list[int] = []
        self.shift = 0

    def plan(self, nodes: list[Node]) -> None:
        size = len(nodes)
        self.nodes = nodes
        self.shapes = [self.states.shape(node.state) for node in nodes]
        self.planned, self.waiting, self.seen = [0] * size, [0] * size, []
        self.shift = shift = size.bit_length()
        self.keys = keys = []
        for position in range(1, size):
            rules = self._rules(position, self._own(self.shapes[position]))
            self.planned[position] = rules
            while rules:
                rule = rules.bit_length() - 1
                rules ^= self._bit(rule)
                keys.append(rule << shift | position)
        keys.sort()
        self.stamps = [0] * len(keys)

    def seek(self, key: int) -> int:
        """The index of the first pair from `key` on."""
        keys = self.keys
        low, high = 0, len(keys)
        while low < high:
            middle = (low + high) >> 1
            if keys[middle] < key:
                low = middle + 1
            else:
                high = middle
        return low

    def update(self, node: Node, later: int) -> None:
        """Add the pairs, of the rules in `later`, that a cohort's new tags let through."""
        position = node.position
        if position >= len(self.nodes) or self.nodes[position] is not node:
            return
        old, new = self.shapes[position], self.states.shape(node.state)
        self.shapes[position] = new
        if new is old:
            return
        self._add(position, _gained(self._own(old), self._own(new), later))
        for slot in range(OWN, SOMEWHERE_LEFT):
            target = position - OFFSETS[slot - OWN]
            if 0 < target < len(self.nodes):
                gained = _gained(old.rows[slot], new.rows[slot], later)
                if gained:
                    self._add(target, gained & self._own(self.shapes[target]))
        gained = 0
        for slot in range(SOMEWHERE_LEFT, SLOTS):
            gained |= _gained(old.rows[slot], new.rows[slot], later)
        if gained:
            self.seen = []
            for target, waiting in enumerate(self.waiting):
                if waiting:
                    self._add(target, waiting & gained)

    def _add(self, position: int, offered: int) -> None:
        if not offered:
            return
        planned = self.planned[position]
        rules = _gained(planned, self._rules(position, offered), self.included)
        self.planned[position] = planned | rules
        while rules:
            rule = rules.bit_length() - 1
            rules ^= self._bit(rule)
            key = rule << self.shift | position
            at = self.seek(key)
            self.keys.insert(at, key)
            self.stamps.insert(at, 0)

    def _own(self, shape: Shape) -> int:
        own = shape.own
        if own == -1:
            futile = self.choosing if shape.readings == 1 else shape.common & self.splitting
            shape.own = own = _gained(futile, shape.rows[0] & shape.rows[1] & shape.rows[2], self.included)
        return own

    def _rules(self, position: int, rules: int) -> int:
        """Those of `rules` that the neighbours of a cohort let through."""
        if not rules:
            return self.forced
        shapes = self.shapes
        for distance in range(1, REACH + 1):
            left, right = OWN + REACH - distance, OWN + REACH + distance - 1
            rules &= shapes[position - distance].rows[left] if position >= distance else self.edge[left]
            rules &= shapes[position + distance].rows[right] if position + distance < len(shapes) else self.edge[right]
            if not rules:
                return self.forced
        if self.far and rules & self.far:
            if not self.seen:
                self.seen = self._seen()
            self.waiting[position] |= rules
            rules &= self.seen[position]
        return rules | self.forced if self.forced else rules

    def _seen(self) -> list[int]:
        shapes = self.shapes
        seen = [0] * len(shapes)
        left, right, anywhere = self.edge[SOMEWHERE_LEFT], self.edge[SOMEWHERE_RIGHT], self.edge[SOMEWHERE]
        for position, shape in enumerate(shapes):
            seen[position] = left
            left |= shape.rows[SOMEWHERE_LEFT]
            anywhere |= shape.rows[SOMEWHERE]
        right &= anywhere
        for position in range(len(shapes) - 1, 0, -1):
            seen[position] &= right
            right |= shapes[position].rows[SOMEWHERE_RIGHT] & anywhere
        return seen

    def _bit(self, rule: int) -> int:
        return self.bits[rule] if rule < len(self.bits) else 1 << rule


def _gained(old: int, new: int, among: int) -> int:
    """`new & ~old & among`, without the negative numbers that are slow when large."""
    return 0 if old == new else (new ^ (new & old)) & among
