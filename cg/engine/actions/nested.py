"""WITH."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.actions.action import CHANGED, FIRED, Action, Firing
from cg.engine.faults import Endless
from cg.engine.rule import Rule
from cg.engine.trial import Trial
from cg.grammar.tables import SITUATED

MOST_REPEATS: Final = 2000


@final
class With(Action):
    def prepare(self) -> None:
        self.body: list[Rule] = []
        self.redirects = False

    def apply(self, firing: Firing) -> int:
        trial = firing.trial(firing.first())
        self.mark_first(firing)
        outcome = FIRED
        for rule in self.body:
            repeats = 0
            while self._run(rule, trial):
                outcome = CHANGED
                repeats += 1
                if not rule.repeats:
                    break
                if repeats > MOST_REPEATS:
                    raise Endless("repeats without end")
        return outcome

    def _run(self, rule: Rule, trial: Trial) -> bool:
        """A target such as `_C1_` can match the cohorts that the tests found."""
        nodes = [trial.target]
        if self.sets.traits(rule.row.target) & SITUATED:
            nodes += [
                node for node in (*trial.found, trial.mark) if node is not None and node.window is trial.target.window
            ]
        changed = False
        for node in sorted(set(nodes), key=lambda one: one.position):
            if node.position and not node.removed and not node.hidden and self.editor.cut is None:
                changed = rule.attempt(node, trial) == CHANGED or changed
        return changed
