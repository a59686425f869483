"""Copies how vislcg3 1.6.7 goes blind to a cohort's sub-readings.

Once a test has found no main reading of a cohort in a set, no later test finds a sub-reading of it in that set. So it
matters which tests run, even in rules that cannot fire, and the planner must not spare those.
"""

# Compiled by mypyc.

from typing import final

from cg.engine.state import Line, State
from cg.engine.tests import Probe, Test
from cg.engine.trial import MISS, Trial
from cg.engine.window import Node
from cg.grammar.depths import TwoDepths
from cg.grammar.tables import Grammar


@final
class Blindness:
    """Each set that is tested at both depths has a bit."""

    def __init__(self, grammar: Grammar, mimics: bool) -> None:
        self.sets: list[TwoDepths] = grammar.data["two_depths"] if mimics else []
        self.gates = [grammar.gates[same[0]] for same, _ in self.sets]
        self.bits = {index: 1 << at for at, (same, _) in enumerate(self.sets) for index in same}
        self.felt = 0  # the sets that a test has been blind to

    def at_stake(self, nodes: list[Node]) -> int:
        """The sets that a window's cohorts can go blind to.

        A test that fails moves to the front of its rule, so other windows count too. Following them all takes time,
        which is spent only on the sets where blindness has been felt.
        """
        found = self.felt
        for node in nodes:
            state = node.state
            if state.buried < 0:
                state.buried = self._buried(state)
            found |= state.buried
        return found

    def _buried(self, state: State) -> int:
        found = 0
        for line in state.lines:
            if line.sub is not None:
                for at, gate in enumerate(self.gates):
                    found |= 1 << at if _is_buried(line, gate) else 0
        return found

    def rules(self, sets: int) -> list[int]:
        """Those that can blind a cohort to any of the sets."""
        return [rule for at, (_, rules) in enumerate(self.sets) if sets >> at & 1 for rule in rules]


def _is_buried(line: Line, gate: int) -> bool:
    """Whether only its sub-readings make a reading match."""
    if line.whole is None or line.opens(gate):
        return False
    sub = line.sub
    while sub is not None and not sub.opens(gate):
        sub = sub.sub
    return sub is not None or line.whole.opens(gate)


class Wrapper(Probe):
    def __init__(self, inner: Probe, bit: int, blindness: Blindness) -> None:
        super().__init__(inner.gate, inner.quorum, inner.sees_static)
        self.inner = inner
        self.bit = bit
        self.blindness = blindness

    def matching(self, trial: Trial, node: Node) -> list[Line]:
        return self.inner.matching(trial, node)


@final
class Blinding(Wrapper):
    """Looks at main readings."""

    def find(self, trial: Trial, node: Node, then: Test | None) -> int:
        found = self.inner.find(trial, node, then)
        if found == MISS and node.state.buried:
            for line in node.state.lines:
                node.blind |= self.bit if _is_buried(line, self.gate) else 0
        return found


@final
class Blinded(Wrapper):
    """Looks at sub-readings."""

    def find(self, trial: Trial, node: Node, then: Test | None) -> int:
        if not node.blind & self.bit or any(line.opens(self.gate) for line in node.state.lines):
            return self.inner.find(trial, node, then)
        self.blindness.felt |= self.bit
        return MISS
