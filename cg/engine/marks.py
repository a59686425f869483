"""Marks in each gate the cohorts of a window where some reading opens it, and those where every reading does."""

# Compiled by mypyc.

from typing import final

from cg.engine.gates import Gate
from cg.engine.profiles import Profiles, is_open
from cg.engine.state import NO_LINES, Line, State
from cg.engine.window import Node


@final
class Marks:
    def __init__(self, profiles: Profiles) -> None:
        self.gates = profiles.tested
        self.lines = 0  # counts those of ambiguous cohorts

    def window(self, nodes: list[Node]) -> int:
        """Mark a window afresh, and give the cohorts that have several readings."""
        for gate in self.gates:
            if gate.some:
                gate.some = 0
                gate.every = 0
        ambiguous, bit = 0, 1
        for node in nodes:
            state = node.state
            sole = state.sole
            if sole is not None:
                _mark_every(sole.shared, bit)
                _mark_every(sole.own, bit)
            elif len(state.lines) > 1:
                ambiguous |= bit
                self._several(state.lines, bit)
                _mark_rest(state, bit)
            else:
                profile = state.lines[0].profile
                _mark_every(profile.shared, bit)
                _mark_every(profile.own, bit)
                if not _mark_rest(state, bit):
                    state.sole = profile
            bit += bit
        return ambiguous

    def _several(self, lines: list[Line], bit: int) -> None:
        first, last = self.lines + 1, self.lines + len(lines)
        for line in lines:
            self.lines += 1
            _mark_streaks(line.profile.shared, bit, self.lines, first, last)
            _mark_streaks(line.profile.own, bit, self.lines, first, last)


def _mark_every(gates: list[Gate], bit: int) -> None:
    for gate in gates:
        gate.some |= bit
        gate.every |= bit


def _mark_streaks(gates: list[Gate], bit: int, line: int, first: int, last: int) -> None:
    """A gate is open in every reading if its streak runs from the first line to the last."""
    for gate in gates:
        if line == first:
            gate.some |= bit
            gate.streak = line
        elif gate.streak != line - 1:
            gate.some |= bit
        elif line == last:
            gate.every |= bit
        else:
            gate.streak = line


def _mark_rest(state: State, bit: int) -> bool:
    """Mark what rules can see besides the main readings, and say if there was any. See also `Rule._protected`."""
    found = state.static is not None
    _mark_some(state.static, bit)
    for line in state.lines:
        if line.profile.shut or line.protected or line.whole is not None:
            found = True
            for gate in line.profile.shut:
                gate.every ^= gate.every & bit
            for other in state.deleted if line.protected else NO_LINES:
                _mark_some(other, bit)
            _mark_some(line.whole, bit)
            _mark_some(line.sub, bit)
    return found


def _mark_some(line: Line | None, bit: int) -> None:
    while line is not None:
        for gate in line.profile.shared:
            gate.some |= bit
        for gate in line.profile.own:
            gate.some |= bit
        line = line.sub


def remark(gate: Gate, lines: list[Line], bit: int) -> None:
    """Mark one gate again for a cohort that has changed."""
    matching = 0
    for line in lines:
        matching += int(is_open(line.bits, gate.index))
    gate.some = gate.some | bit if matching else gate.some ^ (gate.some & bit)
    gate.every = gate.every | bit if matching == len(lines) else gate.every ^ (gate.every & bit)
