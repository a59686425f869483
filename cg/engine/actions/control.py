"""DELIMIT, JUMP, SETVARIABLE, REMVARIABLE and EXTERNAL."""

# Compiled by mypyc.

from typing import final

from cg.engine.actions.action import CHANGED, FAILED, FIRED, Action, Firing
from cg.engine.window import Node
from cg.grammar.tables import NONE


@final
class Delimit(Action):
    def prepare(self) -> None:
        self.is_picky = True

    def admits(self, node: Node) -> bool:
        return node.position < len(node.window.nodes) - 1

    def apply(self, firing: Firing) -> int:
        if not self.admits(firing.node):
            return FAILED
        self.mark(firing.node, firing.indexes(), self.sub)
        self.editor.delimit(firing.node)
        return CHANGED


@final
class Jump(Action):
    def apply(self, firing: Firing) -> int:
        order = self.editor.grammar.anchors.get(self.tags(self.row.lists[0], firing.trial(firing.first()))[0], NONE)
        self.mark(firing.node, firing.indexes(), self.sub)
        if order != NONE:
            self.editor.go_to(order)
        return FIRED


@final
class Variable(Action):
    """SETVARIABLE and REMVARIABLE."""

    def apply(self, firing: Firing) -> int:
        editor, trial = self.editor, firing.trial(firing.first())
        window, announces = firing.node.window, "OUTPUT" in self.row.flags
        names = self.tags(self.row.lists[0], trial)
        if self.row.kind == "SETVARIABLE":
            editor.set_variable(window, names[0], self.tags(self.row.lists[1], trial)[0], announces)
        else:
            for wanted in [self.sets.text(name) for name in names]:
                known = [name for name, value in editor.variables.items() if value is not None]
                for name in [name for name in known if wanted.fits(trial, name)][:1]:
                    editor.set_variable(window, name, None, announces)
        self.mark(firing.node, firing.indexes(), self.sub)
        return FIRED


@final
class External(Action):
    def prepare(self) -> None:
        self.done = -1  # the number of the last window sent

    def apply(self, firing: Firing) -> int:
        from cg.engine.external import exchange

        window = firing.node.window
        if "ONCE" in self.row.flags and self.done == window.number:
            return FAILED
        self.done = window.number
        exchange(self.editor, self.row, window)
        return FIRED


@final
class Nothing(Action):
    """EXECUTE, which CG-3 reads and does not run."""

    def apply(self, firing: Firing) -> int:
        return FAILED
