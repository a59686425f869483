"""SETPARENT, SETCHILD, REMPARENT and SWITCHPARENT."""

# Compiled by mypyc.

from typing import final

from cg.engine.actions.action import CHANGED, FAILED, FIRED, Action, Firing, SeekingAction
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar.tables import NONE


@final
class SetParent(SeekingAction):
    """SETPARENT and SETCHILD."""

    def prepare(self) -> None:
        flags, options = self.row.flags, self.editor.options
        self.reverses = self.reverses != (self.row.kind == "SETCHILD")
        self.allows_loops = "ALLOWLOOP" in flags or options.dep_allow_loops
        self.allows_crossing = "ALLOWCROSS" in flags or not options.dep_no_crossing
        self.is_picky = "SAFE" in flags and self.row.kind == "SETPARENT"

    def admits(self, node: Node) -> bool:
        return node.parent is None

    def join(self, first: Node, second: Node, firing: Firing, trial: Trial) -> int:
        self.editor.has_tree = True
        is_new = first.parent is not second
        if is_new and not self.allows_loops and (first is second or second.descends_from(first)):
            return FAILED
        if is_new and not self.allows_crossing and _crosses(first, second):
            return FAILED
        self.editor.attach(first, second)
        self.show(firing.node)
        self.mark_first(firing)
        return CHANGED if is_new else FIRED


def _crosses(child: Node, parent: Node) -> bool:
    """CG-3's test: the two are not neighbours, and the head of the parent's own head lies outside them."""
    low, high = min(child.id, parent.id), max(child.id, parent.id)
    above = None if parent.parent is None else parent.parent.parent
    return high - low > 1 and above is not None and not low <= above.id <= high


@final
class RemoveParent(Action):
    def apply(self, firing: Firing) -> int:
        if firing.node.parent is None:
            return FAILED
        self.mark_first(firing)
        self.editor.attach(firing.node, None)
        return CHANGED


@final
class SwitchParent(Action):
    def apply(self, firing: Firing) -> int:
        node, parent, editor = firing.node, firing.node.parent, self.editor
        if parent is None:
            return FAILED
        self.mark_first(firing)
        trial, children = firing.trial(firing.first()), self.row.children
        for sibling in node.window.children(parent) if children != NONE else []:
            if sibling is not node and self.has(sibling, children, trial):
                editor.attach(sibling, node)
        editor.attach(node, parent.parent)
        if parent.position:
            editor.attach(parent, node)
        return CHANGED
