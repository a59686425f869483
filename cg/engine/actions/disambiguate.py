"""SELECT, REMOVE, IFF, RESTORE, PROTECT and UNPROTECT."""

# Compiled by mypyc.

from typing import final

from cg.engine.actions.action import Firing, ReadingAction
from cg.engine.actions.retag import unmapped
from cg.engine.state import END, Line, State
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar.tables import EVERY_SUB, Rule


def chooses(row: Rule, unsafe: bool) -> bool:
    """Whether a rule removes readings, but leaves a cohort alone if they all match."""
    if row.kind not in ("REMOVE", "IFF"):
        return row.kind == "SELECT"
    return not ("UNSAFE" in row.flags or "UNMAPLAST" in row.flags or (unsafe and "SAFE" not in row.flags))


@final
class Choose(ReadingAction):
    """SELECT, REMOVE, and IFF, which is the one or the other."""

    def prepare(self) -> None:
        self.unmaps_last = "UNMAPLAST" in self.row.flags
        self.chooses = chooses(self.row, self.editor.options.unsafe)
        self.unsafe = not self.chooses and not self.unmaps_last
        self.iterates = True

    def edit(self, state: State, firing: Firing) -> None:
        selects = firing.holds and self.row.kind != "REMOVE"
        gone = self._select(state, firing.mask) if selects else self._remove(state, firing.indexes())
        if "DELAYED" in self.row.flags:
            state.delayed = state.delayed + gone
        elif "IGNORED" in self.row.flags:
            state.ignored = state.ignored + gone
        else:
            state.deleted = state.deleted + gone
        state.differs = state.differs or bool(gone)
        if not state.lines:
            self.states.keep_one(state)
            if END in gone[0].reading.tags:
                state.lines = self.states.ended(state, True).lines

    def _select(self, state: State, mask: int) -> list[Line]:
        kept: list[Line] = []
        gone: list[Line] = []
        for at, line in enumerate(state.lines):
            (kept if mask >> at & 1 or line.protected else gone).append(line)
        if gone:
            state.lines = [self.marked(state, line, self.sub) for line in kept] if self.traces else kept
        return [self.marked(state, line, self.sub) for line in gone] if self.traces else gone

    def _remove(self, state: State, indexes: list[int]) -> list[Line]:
        lines = state.lines
        if len(indexes) == len(lines) and not self.unsafe:
            if not self.unmaps_last:
                state.lines = [self.marked(state, line, self.sub) for line in lines]
                return []
            last = indexes.pop()
            if lines[last].tagging.mappings:
                lines[last] = self.marked(state, unmapped(self.states, state, lines[last]))
                state.gains = state.differs = True
        gone = [self.marked(state, lines[at], self.sub) for at in indexes]
        if self.sub == EVERY_SUB:  # CG-3 marks a reading twice if it has no sub-reading
            gone = [self.marked(state, line) if line.sub is None else line for line in gone]
        for at in reversed(indexes):  # CG-3 fills each gap with the last reading
            lines[at] = lines[-1]
            lines.pop()
        return gone


@final
class Restore(ReadingAction):
    def prepare(self) -> None:
        self.is_picky = True
        self.is_pure = False
        self.wanted = self.sets.matcher(self.row.lists[0])

    def admits(self, node: Node) -> bool:
        return bool(self._buffer(node.state))

    def edit(self, state: State, firing: Firing) -> None:
        trial: Trial = firing.trial(firing.first())
        buffer = self._buffer(state)
        back = [line for line in buffer if self.wanted.matches(trial, firing.node, line)]
        if not back:
            return
        rest = [line for line in buffer if line not in back]
        if "DELAYED" in self.row.flags:
            state.delayed = rest
        elif "IGNORED" in self.row.flags:
            state.ignored = rest
        else:
            state.deleted = rest
        first = firing.first()
        state.lines[first] = self.marked(state, state.lines[first], self.sub)
        state.lines += [self.marked(state, line) for line in back]
        state.gains = state.differs = True

    def _buffer(self, state: State) -> list[Line]:
        flags = self.row.flags
        return state.delayed if "DELAYED" in flags else state.ignored if "IGNORED" in flags else state.deleted


@final
class Protect(ReadingAction):
    """PROTECT and UNPROTECT."""

    def edit(self, state: State, firing: Firing) -> None:
        for at in firing.indexes():
            state.lines[at] = line = self.marked(state, state.lines[at], self.sub).copy()
            line.protected = self.row.kind == "PROTECT"
        state.gains = True
