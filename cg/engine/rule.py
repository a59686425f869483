"""A rule as it runs: matches the target, tests the context, and acts."""

# Compiled by mypyc.

from typing import Any, Final, final

from cg.engine.actions.action import DEAD, FAILED, FIRED, Action, Firing
from cg.engine.matchers import Matcher
from cg.engine.state import Line
from cg.engine.tests import Test
from cg.engine.trial import Trial
from cg.engine.waking import tags_had
from cg.engine.window import Node
from cg.grammar import tables as t

QUIET: Final = ("MOVE", "SWITCH", "COPYCOHORT", "SETVARIABLE", "REMVARIABLE", "JUMP", "WITH")


@final
class Rule:
    """`program.py` sets it up. A rule is `even` if its tests give the same for every reading of the target."""

    def __init__(self, action: Action, target: Matcher, tests: list[Test], observer: Any) -> None:
        row, options = action.row, action.editor.options
        self.index = action.index
        self.row = row
        self.action = action
        self.target = target
        self.gate = target.gate
        self.sub = row.sub
        self.tests = tests
        self.witnesses: list[Test] = []  # the tests again, in their written order, able to record evidence
        self.observer = observer
        self.reported = False  # whether the observer has seen the current try
        self.even = True
        self.reorders = False  # whether a test that fails may move to the front
        self.trial: Trial | None = None  # reused by a rule that binds and notes nothing
        self.is_simple = False
        self.is_iff = row.kind == "IFF"
        self.jams = self.is_iff and options.mimics
        self.favours = (
            options.mimics and row.kind == "SELECT" and not row.sub and "PROTECT" in action.editor.grammar.kinds
        )
        self.blinds = False  # whether its tests leave a trace even where it cannot act: see `Blindness`
        self.collects = row.kind == "WITH"
        self.remembers_mark = "REMEMBERX" in row.flags or self.collects
        self.skips_mapped = action.skips_mapped or "NOMAPPED" in row.flags
        self.skips_magic = options.no_magic_readings
        self.sees_protected = row.kind == "UNPROTECT"
        self.iterates = "NOITERATE" not in row.flags and (action.iterates or "ITERATE" in row.flags)
        self.repeats = "REPEAT" in row.flags
        self.conditions = [flag for flag in row.flags if flag in ("NOPARENT", "ENCL_INNER", "ENCL_OUTER")]
        self.is_picky = action.is_picky or bool(self.conditions)
        self.is_quiet = row.kind in QUIET

    def attempt(self, node: Node, outer: Trial | None = None) -> int:
        """Try the rule on a cohort. `outer` is the trial of an enclosing WITH."""
        if self.observer is None:
            return self._favour(node, outer) if self.favours and self._is_favoured(node) else self._attempt(node, outer)
        self.reported = False
        outcome = self._attempt(node, outer)
        if not self.reported:
            self._report_failure(node, outer)
        return outcome

    def _attempt(self, node: Node, outer: Trial | None) -> int:
        if self.is_picky and not self._admits(node):
            return FAILED
        mask = self._targets(node)
        if not mask:
            return DEAD
        if self.even and self._is_futile(node, mask):
            if self.blinds and len(node.state.lines) > 1:
                self._holds(self._trial(node, outer), node)
            return DEAD
        if not self.even:
            return self._attempt_each(node, mask, outer)
        trial = self._trial(node, outer)
        holds = self._holds(trial, node)
        if self.jams and not holds and self._is_jammed(node, outer):
            self.action.mark(node, Firing(node, mask, [], False).indexes(), self.sub)
            return FIRED
        if holds or self.is_iff:
            return self._fire(Firing(node, mask, [trial], holds), outer)
        return FAILED if trial.fragile else DEAD

    def _is_jammed(self, node: Node, outer: Trial | None) -> bool:
        """In vislcg3, the readings that an IFF has had to spare count as matches in the window's later cohorts."""
        spared = 0
        for other in node.window.nodes[1 : node.position + 1] if self.action.chooses else []:
            count, matching = len(other.state.lines), self._targets(other).bit_count()
            if count > 1 and matching and spared + matching >= count:
                if other is node:
                    return spared > 0
                spared += 0 if self._holds(self._trial(other, outer), other) else matching
        return False

    def _is_favoured(self, node: Node) -> bool:
        """In vislcg3, a SELECT takes protected readings wherever it is tried, whatever its target and tests say."""
        state, sets, target = node.state, self.action.sets, self.row.target
        if not state.is_part_protected() or (self.is_picky and not self._admits(node)):
            return False
        if self.row.text.startswith('"'):
            form, target = sets.row(target).operands
            if not state.lines[0].opens(sets.grammar.gates[form]):
                return False
        return not sets.wakers.of(target).isdisjoint(tags_had(state))

    def _favour(self, node: Node, outer: Trial | None) -> int:
        mask = 0
        candidates = self._targets(node)
        for at, line in enumerate(node.state.lines):
            trial = self._begun(node, line, outer) if candidates >> at & 1 else None
            if line.protected or (trial is not None and self._holds(trial, node)):
                mask |= 1 << at
        return FAILED if self._is_futile(node, mask) else self.action.apply(Firing(node, mask, [Trial(node)], True))

    def _admits(self, node: Node) -> bool:
        window = node.window
        inside = window.right > 0 and window.left <= node.position <= window.right
        for flag in self.conditions:
            if node.parent is not None if flag == "NOPARENT" else inside != (flag == "ENCL_INNER"):
                return False
        return not self.action.is_picky or self.action.admits(node)

    def _targets(self, node: Node) -> int:
        """The readings that the rule may touch and that open its target's gate."""
        mask, bit = 0, 1
        for line in node.state.lines:
            part = line.part(self.sub) if self.sub else line
            if part is not None and part.opens(self.gate):
                barred = (part.mapped and self.skips_mapped) or (line.protected and not self.sees_protected)
                if not barred and not (line.magic and self.skips_magic):
                    mask |= bit
            bit += bit
        return mask or (self._protected(node) if self.action.chooses else 0)

    def _protected(self, node: Node) -> int:
        """SELECT counts protected readings as selected, even once those that matched its target have gone."""
        state = node.state
        mask = 0
        for at, line in enumerate(state.lines):
            if line.protected:
                mask |= 1 << at
        if mask and self.row.kind == "SELECT" and self.even:
            return mask if any(line.opens(self.gate) for line in state.lines + state.deleted) else 0
        return 0

    def _is_futile(self, node: Node, mask: int) -> bool:
        if not self.action.chooses or (self.is_iff and self.action.traces and len(node.state.lines) > 1):
            return False  # an IFF leaves its mark on readings that it spares
        bit = 1
        for line in node.state.lines:
            if not mask & bit and not line.protected:
                return False
            bit += bit
        return True

    def _trial(self, node: Node, outer: Trial | None) -> Trial:
        trial = self.trial
        if trial is None:
            trial = Trial(node)
            if outer is not None:
                trial.within(outer)
            self.trial = trial if self.is_simple else None
        return trial

    def _holds(self, trial: Trial, node: Node) -> bool:
        tests = self.tests
        for at, test in enumerate(tests):
            trial.fragile = False
            if not (test.run(trial, node) if self.is_simple else self._noted_run(test, trial)):
                if at and self.reorders:
                    tests.insert(0, tests.pop(at))
                return False
        return True

    def _noted_run(self, test: Test, trial: Trial) -> bool:
        if not self.remembers_mark and self.row.stage != t.NESTED:
            trial.mark = trial.target
        trial.last = start = trial.target.window.nodes[0]
        holds = test.run(trial, trial.target)
        trial.fragile = True  # what the earlier tests bound may change too
        if self.collects:
            trial.found = [*trial.found, trial.merge or (None if trial.last is start else trial.last)]
            trial.merge = None
        return holds

    def _begun(self, node: Node, line: Line, outer: Trial | None) -> Trial | None:
        """A new trial of one reading, if it matches the target."""
        trial = Trial(node)
        if outer is not None:
            trial.within(outer)
        trial.line = line
        part = line.part(self.sub) if self.sub else line
        return trial if part is not None and self.target.matches(trial, node, part) else None

    def _attempt_each(self, node: Node, candidates: int, outer: Trial | None) -> int:
        lines = node.state.lines
        if len(lines) == 1 and self.action.chooses:
            return DEAD
        matched = held = 0
        trials: list[Trial] = []
        for at, line in enumerate(lines):
            trial = self._begun(node, line, outer) if candidates >> at & 1 else None
            if trial is not None:
                matched |= 1 << at
                if self._holds(trial, node):
                    held |= 1 << at
                    trials += [trial] * (at + 1 - len(trials))
        mask = held or (matched if self.is_iff else 0)
        if not mask or self._is_futile(node, mask):
            return FAILED
        return self._fire(Firing(node, mask, trials or [Trial(node)], held != 0), outer)

    def _fire(self, firing: Firing, outer: Trial | None) -> int:
        if self.observer is None:
            return self._act(firing)
        editor = self.action.editor
        event = self.witness(firing.node, outer, self.observer.evidence)
        edits, editor.edits = editor.edits, event.edits
        if self.observer.evidence and self.action.sought:
            firing.trial(firing.first()).visits = event.sought
        outcome = self._act(firing)
        editor.edits = edits
        event.fired = outcome >= FIRED
        if event.fired or self.index in self.observer.watched:
            self.observer.saw(event)
        self.reported = True
        return outcome

    def _report_failure(self, node: Node, outer: Trial | None) -> None:
        watched = self.index in self.observer.watched
        if not (watched or self.observer.spared):
            return
        admitted = not self.is_picky or self._admits(node)
        removes = admitted and self.row.kind != "SELECT" and self._is_futile(node, self._targets(node))
        if watched or removes:
            event = self.witness(node, outer, True)
            event.admitted = admitted
            removing = [finding for finding in event.findings if finding.holds != self.is_iff]
            event.spared = removes and len(removing) == len(node.state.lines)
            if watched or event.spared:
                self.observer.saw(event)

    def _act(self, firing: Firing) -> int:
        if self.is_simple or not self.action.redirects or firing.trial(firing.first()).attach is None:
            return self.action.apply(firing)
        outcome = FAILED
        for trial in [firing.trial(at) for at in firing.indexes()][: 1 if self.action.iterates else None]:
            other = trial.attach or firing.node
            numbers = [line.number for line in other.state.lines]
            number = -1 if trial.attach_line is None else trial.attach_line.number
            if other.position and not other.removed:
                mask = 1 << (numbers.index(number) if number in numbers else 0)
                outcome = max(outcome, self.action.apply(Firing(other, mask, [trial], firing.holds)))
        return outcome

    def witness(self, node: Node, outer: Trial | None, evidence: bool) -> Any:
        """An event with the evidence for each reading of `node`, as things stand."""
        from cg.engine.events import Event, Finding

        findings = []
        candidates = self._targets(node) if evidence else 0
        for at, line in enumerate(node.state.lines):
            trial = self._begun(node, line, outer) if candidates >> at & 1 else None
            if trial is not None:
                finding = Finding(line, True, [])
                for test in self.witnesses:
                    if finding.holds:
                        trial.visits = []
                        finding.tests.append(trial.visits)
                        finding.holds = self._noted_run(test, trial)
                findings.append(finding)
        return Event(self.index, node, findings)
