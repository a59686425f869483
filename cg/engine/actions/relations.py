"""ADDRELATION, SETRELATION and REMRELATION, and their plurals, which work in both directions."""

# Compiled by mypyc.

from typing import final

from cg.engine.actions.action import CHANGED, FIRED, Firing, SeekingAction
from cg.engine.trial import Trial
from cg.engine.window import Node


@final
class Relate(SeekingAction):
    def join(self, first: Node, second: Node, firing: Firing, trial: Trial) -> int:
        names = [self.tags(one, trial) for one in self.row.lists]
        self.show(first)
        self.show(second)
        changed = False
        for direction, listed in enumerate(names):
            for name in listed:
                changed = (self._set(second, name, first) if direction else self._set(first, name, second)) or changed
        if not changed:
            return FIRED
        written = [self.sets.listed(one, None)[0] for one in self.row.lists]
        self.label = self.labelled(f"{self.row.kind}({','.join(written)})")
        self.mark_first(firing)
        return CHANGED

    def _set(self, node: Node, name: str, other: Node) -> bool:
        kind = self.row.kind
        old = (node.relations or {}).get(name, []).copy()
        for target in old:
            if kind.startswith("REM") if target is other else kind.startswith("SET"):
                self.editor.unrelate(node, name, target)
        if not kind.startswith("REM") and other not in old:
            self.editor.relate(node, name, other)
        return old != (node.relations or {}).get(name, [])
