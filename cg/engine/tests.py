"""What every link of a contextual test shares: which readings count, where a scan stops, and what is success."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.matchers import Matcher
from cg.engine.state import Line
from cg.engine.trial import HIT, MISS, PART, Trial, Visit
from cg.engine.window import Node
from cg.grammar import tables as t

# How many readings must match.
ANY: Final = 0
EVERY: Final = 1
FIRST: Final = 2  # CG-3 reads NOT with C as "the first reading does not match"

# What a visit to one cohort gives, as bits; and what a whole walk gives: MET, FAILED or ABSENT.
FAILED: Final = 0
MET: Final = 1
STOP: Final = 2
BARRED: Final = 4
ABSENT: Final = 8  # there was no cohort to look at

NOTED: Final = t.SET_MARK | t.ATTACH | t.WITH | t.NO_PASS | t.PASS


class Probe:
    """Looks for a static set in a cohort's living readings."""

    def __init__(self, gate: int, quorum: int, sees_static: bool) -> None:
        self.gate = gate
        self.quorum = quorum
        self.sees_static = sees_static and quorum == ANY

    def find(self, trial: Trial, node: Node, then: Test | None) -> int:
        """MISS, PART or HIT. A HIT needs the test `then` to hold from this cohort too."""
        state = node.state
        lines = state.lines
        matching = 0
        for line in lines:
            if line.opens(self.gate):
                matching += 1
        if not matching:
            if state.static is None or not self.sees_static or not state.static.opens(self.gate):
                return MISS
        elif matching < len(lines):
            if self.quorum == EVERY or (self.quorum == FIRST and not lines[0].opens(self.gate)):
                trial.fragile = True
                return PART
            if then is not None and not then.run(trial, node):
                return self._link_failed(trial, then)
            trial.fragile = True
            return HIT
        return HIT if then is None or then.run(trial, node) else PART

    def _link_failed(self, trial: Trial, then: Test) -> int:
        """Losing these readings would let a scan go on to other cohorts, but would not help a fixed position."""
        trial.fragile = trial.fragile or then.follows_scan
        return PART

    def matching(self, trial: Trial, node: Node) -> list[Line]:
        """The readings that match, as evidence."""
        return [line for line in node.state.lines if line.opens(self.gate)]


@final
class Prober(Probe):
    """Looks for any set in the readings that a link asks for. A set that binds tries the link from each reading."""

    def __init__(self, matcher: Matcher, quorum: int, sees_static: bool, flags: int, sub: int, binds: bool) -> None:
        super().__init__(matcher.gate, quorum, sees_static)
        self.matcher = matcher
        self.flags = flags
        self.sub = sub
        self.binds = binds

    def find(self, trial: Trial, node: Node, then: Test | None) -> int:
        found = MISS
        captures, bound = trial.captures, trial.bound
        linked = then is None
        earlier = -1  # readings looked at
        for line in self._lines(trial, node):
            part = line.part(self.sub) if self.sub and line is not node.state.static else line
            if part is None:
                continue
            earlier += 1
            matches = part.opens(self.gate)
            if matches:
                trial.fragile = True
                matches = self.matcher.matches(trial, node, part)
            if matches and then is not None and (self.binds or not linked):
                linked = then.run(trial, node)
                if not linked and not self.binds:
                    found = PART
                    break
            if matches and linked:
                if self.flags & t.ATTACH:
                    trial.attach_line = line
                found = PART if self.quorum == FIRST and earlier else HIT
                if self.quorum != EVERY:
                    break
                continue
            trial.captures, trial.bound = captures, bound
            if self.quorum == EVERY:
                trial.fragile = True
                return PART if matches or found or (self.flags & t.SCAN and self.matching(trial, node)) else MISS
            found = PART if matches else found
        if found != HIT or self.flags & t.NOT:
            trial.captures, trial.bound = captures, bound
        return found

    def matching(self, trial: Trial, node: Node) -> list[Line]:
        found: list[Line] = []
        captures, bound = trial.captures, trial.bound
        for line in self._lines(trial, node):
            part = line.part(self.sub)
            found += [line] if part is not None and self.matcher.matches(trial, node, part) else []
            trial.captures, trial.bound = captures, bound
        return found

    def _lines(self, trial: Trial, node: Node) -> list[Line]:
        state = node.state
        lines = state.lines
        if self.flags & (t.LOOKS | t.ACTIVE | t.INACTIVE):
            trial.fragile = True
            for flag, more in ((t.DELETED, state.deleted), (t.DELAYED, state.delayed), (t.IGNORED, state.ignored)):
                lines = lines + more if self.flags & flag else lines
            if self.flags & (t.ACTIVE | t.INACTIVE):
                lines = [line for line in lines if (line is trial.line) == bool(self.flags & t.ACTIVE)]
        return lines if state.static is None or not self.sees_static else [state.static, *lines]


class Test:
    """A link, and through `next` the rest of its test. A subclass says which cohorts to `walk`.

    A `noted` link keeps the trial's marks, origin and evidence up to date. Most rules need none of that.
    """

    def __init__(self, index: int, link: t.Link, probe: Probe, next: Test | None, noted: bool) -> None:
        self.index = index
        self.flags = flags = link.flags
        self.offset = link.offset
        self.jump = link.jump
        self.probe = probe
        self.next = next
        self.noted = noted
        self.barrier: Probe | None = None
        self.careful_barrier: Probe | None = None
        self.negative = bool(flags & t.NOT)
        self.negated = bool(flags & t.NEGATE)
        self.first_only = bool(flags & t.SCAN)
        self.absence = ABSENT if self.negative and link.next == t.NONE else MET  # also counts as success
        self.follows_scan = True

    def run(self, trial: Trial, node: Node) -> bool:
        result = self._noted_walk(trial, node) if self.noted else self.walk(trial, node)
        return (result == MET or result == self.absence) != self.negated

    def walk(self, trial: Trial, node: Node) -> int:
        raise NotImplementedError

    def visit(self, trial: Trial, node: Node) -> int:
        return self._noted_look(trial, node) if self.noted else self._look(trial, node)

    def _look(self, trial: Trial, node: Node) -> int:
        if self.negative:
            found = self.probe.find(trial, node, None)
            result = MET if found != HIT and (self.next is None or self.next.run(trial, node)) else FAILED
        else:
            found = self.probe.find(trial, node, self.next)
            result = MET if found == HIT else FAILED
        if found != MISS and (self.first_only or (result == MET and found == HIT)):
            result |= STOP
            if not self.noted:
                return result
        if self._bars(self.barrier, trial, node) or self._bars(self.careful_barrier, trial, node):
            result |= STOP | BARRED
        return result

    def _bars(self, barrier: Probe | None, trial: Trial, node: Node) -> bool:
        """NOT inverts the barrier too."""
        return barrier is not None and (barrier.find(trial, node, None) == HIT) != self.negative

    def _noted_walk(self, trial: Trial, node: Node) -> int:
        start = trial.named(self.jump) if self.jump else node
        origin, attach, merge = trial.origin, trial.attach, trial.merge
        if self.flags & (t.PASS | t.NO_PASS):
            trial.origin = None if self.flags & t.PASS else node
        visits = trial.visits
        if visits is not None:
            visits.append(Visit(self.index, self.flags, start, True))
            trial.visits = visits[-1].inner
        result = ABSENT if start is None else self.walk(trial, start)
        trial.origin = origin
        if result != MET:
            trial.attach, trial.merge = attach, merge
        if visits is not None:
            trial.visits, visits[-1].met = visits, (result in (MET, self.absence)) != self.negated
        return result

    def _noted_look(self, trial: Trial, node: Node) -> int:
        flags = self.flags
        trial.last = node
        if flags & NOTED:
            trial.mark = node if flags & t.SET_MARK else trial.mark
            trial.attach = node if flags & t.ATTACH else trial.attach
            trial.merge = node if flags & t.WITH else trial.merge
        result = self._look(trial, node) if trial.visits is None else self._recorded_look(trial, node, trial.visits)
        if node is trial.origin and node.position and (self.offset or flags & t.SCANS):
            result = ABSENT | STOP
            if trial.visits is not None:
                trial.visits[-1].at_origin = True
        if result & BARRED:
            trial.barred = True
        if trial.met is not None and result & MET:
            trial.met.append(node)
        return result

    def _recorded_look(self, trial: Trial, node: Node, visits: list[Visit]) -> int:
        visit = Visit(self.index, self.flags, node, False)
        visits.append(visit)
        visit.lines = self.probe.matching(trial, node)
        captures, bound = trial.captures, trial.bound
        visit.found = self.probe.find(trial, node, None)
        trial.captures, trial.bound, trial.visits = captures, bound, visit.inner
        result = self._look(trial, node)
        trial.visits = visits
        visit.met, visit.barred = bool(result & MET), bool(result & BARRED)
        for barrier in (self.barrier, self.careful_barrier):
            if visit.barred and barrier is not None:
                visit.barring += barrier.matching(trial, node)
        return result
