"""The one loop that runs every kind of rule over a window: section by section, rule by rule, cohort by cohort."""

# Compiled by mypyc.

from __future__ import annotations

from typing import Any, Final, final

from cg.diagnostics import Fault, Warn
from cg.engine.actions.action import CHANGED, DEAD, FAILED, FIRED
from cg.engine.actions.nested import MOST_REPEATS
from cg.engine.contexts import EndlessTemplate
from cg.engine.editor import Editor, Endless
from cg.engine.planner import Planner
from cg.engine.program import Program, fault_of
from cg.engine.rule import Rule
from cg.engine.window import Node, Window
from cg.grammar.tables import AFTER, BEFORE, NONE

MOST_PASSES: Final = 1001  # of one section, as in CG-3
MOST_JUMPS: Final = 10_000
SHOWN: Final = 200  # characters of a sentence in a message


@final
class Loop:
    def __init__(self, editor: Editor, observer: Any, warn: Warn | None) -> None:
        grammar, options = editor.grammar, editor.options
        self.editor = editor
        self.options = options
        self.warn = warn
        self.program = Program(editor, observer)
        watched = 0 if observer is None else sum([1 << index for index in observer.watched])
        spares = observer is not None and bool(observer.spared)
        self.planner = Planner(grammar, editor.states, self.program.included, watched, spares)
        self.stages = stages = grammar.stages
        self.ends = [0] * (grammar.sections + 1)  # of the rules of each section and those before it
        for stage in stages:
            if stage < AFTER:
                self.ends[stage] += 1
        for section in range(grammar.sections):
            self.ends[section + 1] += self.ends[section]
        chosen = range(1, grammar.sections + 1) if options.sections is None else options.sections
        self.sections = [] if options.no_sections else [one for one in chosen if self._is_run(one)]
        self.active = [options.sections is None] * (grammar.sections + 1)
        self.allowed = -1  # the rules of this run over the window, if not all
        self.jumps_back = "JUMP" in grammar.kinds
        self.version = 0  # goes up whenever a rule fires, unless it is a quiet one
        self.again = False  # whether the pass has changed something that makes the sections run again
        self.detours = 0  # the jumps and repeats of this pass
        self.culprits: list[Rule] | None = None

    def _is_run(self, section: int) -> bool:
        """Empty sections at the end are not."""
        return 0 < section < len(self.ends) and self.ends[section - 1] < self.ends[-1]

    def run(self, window: Window) -> None:
        """Stops early if DELIMIT sets `editor.cut`."""
        self.version = self.editor.epoch = 1
        self.editor.gained.clear()
        self.editor.reshaped = self.editor.signals = False
        self.planner.plan(window.nodes)
        if not self.planner.keys:
            return
        if not self.options.no_before_sections:
            self._pass(window, 0, 0, self.ends[BEFORE])
        self._sections(window)
        if not self.options.no_after_sections:
            self._pass(window, self.ends[-1], self.ends[-1], len(self.stages))

    def _sections(self, window: Window) -> None:
        """Section k runs the sections up to k until they change nothing."""
        first = start = self.ends[BEFORE]
        end = 0
        if self.options.sections is not None:
            self.active = [False] * len(self.active)
        for section in self.sections:
            self.active[section] = True
            end = max(end, self.ends[section])
            passes = 0
            while True:
                version, self.again = self.version, False
                self._pass(window, first, start, end)
                start = end if self.version == version and self.options.sections is None else first
                passes += 1
                if not self.again or passes == self.options.max_runs:
                    break
                if passes == MOST_PASSES - 1:
                    self.culprits = []
                elif passes == MOST_PASSES:
                    self._give_up(window)
                    return

    def _pass(self, window: Window, first: int, start: int, end: int) -> None:
        """Try the pairs of the rules from `start` to `end`. A jump can go back to `first`.

        A pair's stamp is `version * 2` if it failed then, or `epoch * 2 + 1` if it failed for good.
        """
        planner, editor = self.planner, self.editor
        if start >= end or editor.cut is not None:
            return
        self.detours = 0
        at = planner.seek(start << planner.shift)
        while at < len(planner.keys):
            key = planner.keys[at]
            index = key >> planner.shift
            if index >= end:
                break
            stamp = planner.stamps[at]
            at += 1
            if stamp == self.version * 2 or stamp == editor.epoch * 2 + 1 or not self._is_active(index):
                continue
            rule = self.program.rule(index)
            node = planner.nodes[key - (index << planner.shift)]
            outcome = self._attempt(rule, node)
            if outcome <= FAILED:
                planner.stamps[at - 1] = editor.epoch * 2 + 1 if outcome == DEAD else self.version * 2
            elif editor.signals or (rule.repeats and outcome == CHANGED):
                at = self._follow(window, rule, node, outcome == CHANGED, first, end)

    def _is_active(self, index: int) -> bool:
        if self.allowed != -1 and not self.allowed >> index & 1:
            return False
        if self.options.sections is None:
            return True
        return self.stages[index] in (BEFORE, AFTER) or self.active[self.stages[index]]

    def _attempt(self, rule: Rule, node: Node) -> int:
        if rule.is_quiet and rule.moment == (node.window.number, self.version) and node.id in rule.done:
            return FAILED
        try:
            outcome = rule.attempt(node)
        except Endless as endless:
            raise self._endless(rule, node.window, str(endless)) from None
        except EndlessTemplate as endless:
            raise self._endless(
                rule, node.window, f"uses the template {endless}, which calls itself without end"
            ) from None
        if outcome >= FIRED:
            self._note(rule, node, outcome)
            if outcome == CHANGED and rule.iterates:
                self.again = True
            if self.culprits is not None and rule not in self.culprits:
                self.culprits.append(rule)
        return outcome

    def _note(self, rule: Rule, node: Node, outcome: int) -> None:
        """In CG-3, no rule is tried again on a cohort, not even one that fired, until a loud rule has fired."""
        if not rule.is_quiet or (rule.collects and outcome == CHANGED):
            self.version += 1
            return
        if rule.moment != (node.window.number, self.version):
            rule.moment, rule.done = (node.window.number, self.version), set()
        rule.done.add(node.id)

    def _follow(self, window: Window, rule: Rule, node: Node, changed: bool, first: int, end: int) -> int:
        """Bring the plan up to date after a rule has fired, and give the index of the pair to go on with."""
        planner, editor = self.planner, self.editor
        following = rule.index << planner.shift | node.position + 1
        if editor.reshaped or rule.repeats:
            self._finish(window, rule, node, changed)
            planner.plan(window.nodes)
            following = rule.index + 1 << planner.shift
        else:
            for gainer in editor.gained:
                planner.update(gainer, self._later(rule))
        editor.gained.clear()
        editor.reshaped = editor.signals = False
        if editor.jump != NONE:
            landing = self._landing(rule, window, first, end)
            following = landing << planner.shift if landing < end else following  # CG-3 never jumps past the end
        return len(planner.keys) if editor.cut is not None else planner.seek(following)

    def _finish(self, window: Window, rule: Rule, node: Node, changed: bool) -> None:
        """Run a rule over the rest of a window without a plan, and again while REPEAT finds work.

        Moved cohorts are taken in their old order, and one that is added after the current one is taken too.
        """
        editor = self.editor
        known = self.planner.nodes
        waiting = known[known.index(node) + 1 :]
        repeats = 0
        while editor.cut is None and editor.jump == NONE:
            if editor.reshaped:
                place, old = window.all.index(node), set(known)
                waiting = [one for one in window.all[place + 1 :] if one not in old and not one.hidden] + waiting
                known, editor.reshaped = window.nodes, False
            if not waiting and rule.repeats and changed:
                waiting, changed, repeats = window.nodes[1:], False, repeats + 1
                self.version += 1
                if repeats > MOST_REPEATS:
                    raise self._endless(rule, window, "repeats without end")
            if not waiting:
                return
            node = waiting.pop(0)
            if not node.removed and not node.hidden:
                changed = self._attempt(rule, node) == CHANGED or changed

    def _landing(self, rule: Rule, window: Window, first: int, end: int) -> int:
        """The first rule of this stage that stands after the anchor."""
        grammar, order = self.editor.grammar, self.editor.jump
        self.editor.jump = NONE
        self.detours += 1
        if self.detours > MOST_JUMPS:
            raise self._endless(rule, window, "jumps back without end")
        while first < end:
            middle = (first + end) // 2
            if self.stages[middle] <= AFTER and grammar.rule(middle).order < order:
                first = middle + 1
            else:
                end = middle
        return first

    def _later(self, rule: Rule) -> int:
        if rule.later == -1:
            runs_once = self.stages[rule.index] in (BEFORE, AFTER)
            start = 0 if self.jumps_back else rule.index if runs_once else self.ends[BEFORE]
            rule.later = self.planner.included >> start << start
        return rule.later

    def _endless(self, rule: Rule, window: Window, what: str) -> Fault:
        hint = "Add a test that fails once the rule has done its work."
        return fault_of(rule.row, f"this rule {what} in the sentence: {window.text()[:SHOWN]}", hint)

    def _give_up(self, window: Window) -> None:
        culprits, self.culprits = self.culprits or [], None
        if self.warn is not None and culprits:
            names = ", ".join([f"{rule.action.label} in {rule.row.file}" for rule in culprits])
            message = f"warning: these rules never settle: {names}; in the sentence: {window.text()[:SHOWN]}"
            self.warn(fault_of(culprits[0].row, message, "Its remaining sections were skipped."))
