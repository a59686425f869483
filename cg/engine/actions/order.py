"""MOVE and SWITCH."""

# Compiled by mypyc.

from typing import final

from cg.engine.actions.action import CHANGED, FAILED, FIRED, Firing, SeekingAction
from cg.engine.trial import Trial
from cg.engine.window import Node


@final
class Move(SeekingAction):
    def prepare(self) -> None:
        self.label = self.labelled(f"MOVE-{self.row.side}")
        self.iterates = True

    def join(self, first: Node, second: Node, firing: Firing, trial: Trial) -> int:
        window = first.window
        if second.window is not window or first is second or not first.position:
            return FAILED
        moved = self.family(first, self.row.children, trial)
        anchors = self.family(second, self.row.other_children, trial)
        if first.descends_from(second):
            anchors = [node for node in anchors if node not in moved]
        else:
            moved = [node for node in moved if node not in anchors]
        if not moved or not anchors:
            return FAILED
        rest = [node for node in window.all if node not in moved]
        at = rest.index(anchors[-1]) + 1 if self.row.side == "AFTER" else max(1, rest.index(anchors[0]))
        order = rest[:at] + moved + rest[at:]
        if order == window.all:
            return FIRED
        for node in moved:
            self.mark_all(node)
        self.editor.reorder(window, order, moved)
        return CHANGED


@final
class Switch(SeekingAction):
    def prepare(self) -> None:
        self.iterates = True

    def join(self, first: Node, second: Node, firing: Firing, trial: Trial) -> int:
        window = first.window
        if second.window is not window or first is second or not first.position or not second.position:
            return FAILED
        self.mark_all(first)
        self.mark_all(second)
        order = [second if node is first else first if node is second else node for node in window.all]
        self.editor.reorder(window, order, [first, second])
        return CHANGED
