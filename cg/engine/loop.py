"""The one loop that runs every kind of rule over a window: section by section, rule by rule, cohort by cohort."""

# Compiled by mypyc.

from typing import Any, Final, final

from cg.diagnostics import Fault, Warn
from cg.engine.actions.action import CHANGED, DEAD, FAILED, FIRED
from cg.engine.actions.nested import MOST_REPEATS, With
from cg.engine.contexts import EndlessTest
from cg.engine.derailment import Derailment
from cg.engine.editor import Editor
from cg.engine.faults import BadPattern, Endless, fault_of
from cg.engine.planner import Plan, Planner
from cg.engine.program import Program
from cg.engine.rule import Rule
from cg.engine.window import Node, Window
from cg.grammar.tables import AFTER, BEFORE, NONE

MOST_PASSES: Final = 1001  # of one section, as in CG-3
MOST_JUMPS: Final = 2000
SHOWN: Final = 200  # characters of a sentence in a message


@final
class Loop:
    def __init__(self, editor: Editor, observer: Any, warn: Warn | None) -> None:
        grammar, options = editor.grammar, editor.options
        self.editor = editor
        self.options = options
        self.warn = warn
        self.program = Program(editor, observer)
        watched: set[int] = set() if observer is None else set(observer.watched)
        self.planner = Planner(self.program, watched, observer is not None and bool(observer.spared))
        self.derailment = Derailment(editor.sets)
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
        self.version = 1  # goes up whenever a rule fires, unless it is a quiet one
        self.again = False  # whether the pass has changed something that makes the sections run again
        self.detours = 0  # the jumps and repeats of this pass
        self.culprits: list[Rule] | None = None

    def _is_run(self, section: int) -> bool:
        """Empty sections at the end are not."""
        return 0 < section < len(self.ends) and self.ends[section - 1] < self.ends[-1]

    def run(self, window: Window) -> None:
        """Stops early if DELIMIT sets `editor.cut`."""
        self.version += 1
        self.editor.settle()
        self.planner.plan(window.nodes)
        if not self.options.no_before_sections:
            self._pass(window, 0, 0, self.ends[BEFORE])
        self._sections(window)
        if not self.options.no_after_sections:
            self._pass(window, self.ends[-1], self.ends[-1], len(self.planner.plans))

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
        """Run the rules from `start` to `end`. A jump can go back to `first`.

        As in CG-3, no rule is tried again, not even one that fired, until a rule that is not quiet has fired.
        """
        planner, editor = self.planner, self.editor
        self.detours = 0
        plan = planner.next(start, end) if editor.cut is None else None
        while plan is not None:
            following = plan.index + 1
            if self._is_due(plan):
                plan.version = self.version
                self._rule(window, plan)
                if self._is_derailed(window, plan, first, end) or editor.cut is not None:
                    return
                if editor.jump != NONE:
                    landing = self._landing(self.program.rule(plan.index), window, first, end)
                    following = landing if landing < end else following  # CG-3 never jumps past the end
            plan = planner.next(following, end)

    def _is_derailed(self, window: Window, plan: Plan, first: int, end: int) -> bool:
        action = self.program.rule(plan.index).action
        if not isinstance(action, With) or not action.before:
            return False
        before, action.before = action.before, {}
        return action.was_idle and self.editor.jump == NONE and self.derailment.follows(window, before, first, end)

    def _is_due(self, plan: Plan) -> bool:
        if plan.version == self.version or self.options.sections is None:
            return plan.version != self.version
        return self.stages[plan.index] in (BEFORE, AFTER) or self.active[self.stages[plan.index]]

    def _rule(self, window: Window, plan: Plan) -> None:
        planner, editor = self.planner, self.editor
        rule = self.program.rule(plan.index)
        if plan.chooses:
            plan.cohorts &= planner.ambiguous
        waiting = plan.cohorts
        while waiting:
            bit = waiting ^ (waiting & (waiting - 1))
            waiting ^= bit
            node = planner.nodes[bit.bit_length() - 1]
            outcome = self._attempt(rule, node)
            if outcome == DEAD:
                plan.cohorts ^= 0 if plan.is_forced else bit
            elif outcome != FAILED:
                if editor.reshaped or editor.cut is not None or editor.jump != NONE or rule.repeats:
                    self._finish(window, rule, node, outcome == CHANGED)
                    return
                if editor.gained:
                    self._heed()
                    if planner.is_stale(plan):
                        waiting = planner.cohorts(plan) >> node.position + 1 << node.position + 1
                if len(node.state.lines) == 1:
                    planner.ambiguous ^= planner.ambiguous & bit
        planner.retire(plan)

    def _heed(self) -> None:
        """Tell the planner of the cohorts that have gained tags or readings."""
        editor = self.editor
        if len(editor.gained) == 1:
            self.planner.update(editor.gained[0], editor.before[0])
        else:
            self.planner.plan(self.planner.nodes)
        editor.settle()

    def _attempt(self, rule: Rule, node: Node) -> int:
        try:
            outcome = rule.attempt(node)
        except Endless as endless:
            raise self._endless(rule, node.window, str(endless)) from None
        except (EndlessTest, RecursionError) as endless:
            what = str(endless) if isinstance(endless, EndlessTest) else "nests its templates or sets too deep"
            hint = "Narrow its tests, or give them a barrier."
            raise self._endless(rule, node.window, what, hint) from None
        except BadPattern as bad:
            raise fault_of(rule.row, bad.message, bad.hint) from None
        if outcome >= FIRED:
            self.version += int(not rule.is_quiet or (rule.collects and outcome == CHANGED))
            if outcome == CHANGED and rule.iterates:
                self.again = True
            if self.culprits is not None and rule not in self.culprits:
                self.culprits.append(rule)
        return outcome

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
                waiting = [] if isinstance(rule.action, With) and rule.action.ends_sweep else waiting
                known, editor.reshaped = window.nodes, False
            if not waiting and rule.repeats and changed:
                waiting, changed, repeats = window.nodes[1:], False, repeats + 1
                self.version += 1
                if repeats > MOST_REPEATS:
                    raise self._endless(rule, window, "repeats without end")
            if not waiting:
                break
            node = waiting.pop(0)
            if not node.removed and not node.hidden:
                changed = self._attempt(rule, node) == CHANGED or changed
        editor.settle()
        self.planner.plan(window.nodes)

    def _landing(self, rule: Rule, window: Window, first: int, end: int) -> int:
        """The first rule of this stage that stands after the anchor."""
        grammar, order = self.editor.grammar, self.editor.jump
        self.editor.jump = NONE
        self.detours += 1
        if self.detours > MOST_JUMPS:
            raise self._endless(rule, window, "jumps back without end")
        while first < end:
            middle = (first + end) // 2
            if grammar.rule(middle).order < order:
                first = middle + 1
            else:
                end = middle
        return first

    def _endless(self, rule: Rule, window: Window, what: str, hint: str = "") -> Fault:
        hint = hint or "Add a test that fails once the rule has done its work."
        return fault_of(rule.row, f"this rule {what} in the sentence: {window.text()[:SHOWN]}", hint)

    def _give_up(self, window: Window) -> None:
        culprits, self.culprits = self.culprits or [], None
        if self.warn is not None and culprits:
            names = ", ".join([f"{rule.action.label} in {rule.row.file}" for rule in culprits])
            message = f"warning: these rules never settle: {names}; in the sentence: {window.text()[:SHOWN]}"
            self.warn(fault_of(culprits[0].row, message, "Its remaining sections were skipped."))
