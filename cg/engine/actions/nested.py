"""WITH."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.actions.action import CHANGED, FIRED, Action, Firing
from cg.engine.faults import Endless
from cg.engine.rule import Rule
from cg.engine.state import State
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar.tables import NESTED, SITUATED

MOST_REPEATS: Final = 2000


@final
class With(Action):
    def prepare(self) -> None:
        self.body: list[Rule] = []
        self.redirects = False
        self.notes = self.editor.options.mimics and self.row.stage != NESTED
        self.before: dict[Node, State] = {}  # the cohorts that the body has retagged, until the loop takes them
        self.was_idle = False
        self.ends_sweep = False  # vislcg3 goes no further in a window once the body has added a cohort

    def apply(self, firing: Firing) -> int:
        trial = firing.trial(firing.first())
        self.mark_first(firing)
        outcome, added = FIRED, firing.node.window.added
        for rule in self.body:
            repeats = 0
            while self._run(rule, trial):
                outcome = CHANGED
                repeats += 1
                if not rule.repeats:
                    break
                if repeats > MOST_REPEATS:
                    raise Endless("repeats without end")
        self.was_idle = outcome != CHANGED
        if self.notes:
            self.ends_sweep = firing.node.window.added > added
            for node, state in zip(self.editor.gained, self.editor.before, strict=True):
                self.before.setdefault(node, state)
        return outcome

    def _run(self, rule: Rule, trial: Trial) -> bool:
        """A target that lists a tag such as `_C1_` is tried on the cohort that that test found, too."""
        nodes = [trial.target]
        if self.sets.traits(rule.row.target) & SITUATED:
            named = [tag for entry in self.sets.held(rule.row.target) or [] for tag in entry]
            found = [node for at, node in enumerate(trial.found, 1) if f"_C{at}_" in named]
            nodes += [node for node in found if node is not None and node.window is trial.target.window]
        changed = False
        for node in sorted(set(nodes), key=lambda one: one.position):
            if node.position and not node.removed and not node.hidden and self.editor.cut is None:
                changed = rule.attempt(node, trial) == CHANGED or changed
        return changed
