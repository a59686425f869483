"""The links that follow dependencies and relations."""

# Compiled by mypyc.

from typing import final

from cg.engine.sets import Sets
from cg.engine.tests import BARRED, FAILED, MET, Probe, Test
from cg.engine.trial import Trial
from cg.engine.walks import Sequence, visit_self
from cg.engine.window import Node
from cg.grammar import tables as t


def reaches(flags: int, node: Node, other: Node) -> bool:
    if other.window is node.window:
        return not other.removed and not other.hidden
    span = t.SPAN_LEFT if other.window.number < node.window.number else t.SPAN_RIGHT
    return bool(flags & span) and not other.removed and other.window in node.window.around()


def on_side(flags: int, node: Node, other: Node) -> bool:
    return not ((flags & t.LEFT and other.rank() > node.rank()) or (flags & t.RIGHT and other.rank() < node.rank()))


def ancestors(flags: int, node: Node) -> list[Node]:
    found: list[Node] = []
    while node.parent is not None and reaches(flags, node, node.parent) and node.parent not in found:
        node = node.parent
        found.append(node)
        if not flags & (t.SCANS | t.TRANSITIVE):
            break
    return found


def arranged(flags: int, node: Node, relatives: list[Node]) -> list[Node]:
    """The relatives that a link visits, in its order. They come in the order of the text."""
    found = [one for one in relatives if (one is not node or flags & t.SELF) and reaches(flags, node, one)]
    if flags & t.SIDES:
        found = [one for one in found if one is not node and on_side(flags, node, one)]
        if flags & t.SELF:
            found = sorted([*found, node], key=lambda one: one.rank())
    return found[::-1] if flags & t.RIGHTMOST else found


@final
class Lineage(Sequence):
    """`p`, `p*`, `pp` and `cc`. With `l` or `r`, CG-3 gives up at the first step towards the other side."""

    def cohorts(self, node: Node) -> list[Node] | None:
        flags = self.flags
        if not flags & t.TRANSITIVE:
            return ancestors(flags, node)
        if flags & t.CHILD:
            return arranged(flags, node, node.window.subtree(node.window.children(node)))
        return arranged(flags, node, sorted(ancestors(flags, node), key=lambda one: one.rank()))

    def sees_self_first(self) -> bool:
        return bool(self.flags & t.SELF) and not (self.flags & t.SIDES and self.flags & t.TRANSITIVE)

    def may_step(self, node: Node, other: Node) -> bool:
        return on_side(self.flags, node, other)


@final
class Family(Test):
    """`c` and `s`. With `*` it goes on from each cohort that is neither a match nor a barrier."""

    def walk(self, trial: Trial, node: Node) -> int:
        trial.fragile = True
        found = self._search(trial, node, set())
        return MET if found != bool(self.flags & t.NONE_OF) else FAILED

    def _search(self, trial: Trial, node: Node, seen: set[Node]) -> bool:
        flags = self.flags
        seen.add(node)
        if flags & t.SELF and not flags & t.SIDES:
            result = visit_self(self, trial, node)
            if result & (MET | BARRED):
                return bool(result & MET)
        found = False
        for other in self._relatives(node):
            result = self.visit(trial, other)
            found = bool(result & MET)
            if found != bool(flags & t.ALL):
                break
            deeper = flags & t.SCANS and not flags & t.ALL and not result & BARRED and other not in seen
            if deeper and self._search(trial, other, seen):
                return True
        return found

    def _relatives(self, node: Node) -> list[Node]:
        parent = node if self.flags & t.CHILD else node.parent
        return arranged(self.flags, node, [] if parent is None else node.window.children(parent))


@final
class Relation(Test):
    def __init__(self, index: int, link: t.Link, probe: Probe, next: Test | None, noted: bool, sets: Sets) -> None:
        super().__init__(index, link, probe, next, noted)
        self.name = link.relation
        self.sets = sets

    def walk(self, trial: Trial, node: Node) -> int:
        trial.fragile = True
        captures = trial.captures
        found = False
        for other in self._related(trial, node):
            found = bool(self.visit(trial, other) & MET)
            if found != bool(self.flags & t.ALL):
                break
        if not found:
            trial.captures = captures
        return MET if found != bool(self.flags & t.NONE_OF) else FAILED

    def _related(self, trial: Trial, node: Node) -> list[Node]:
        flags = self.flags
        wanted = self.sets.text(self.sets.filled(self.name, trial))
        found = {node} if flags & t.SELF and node.relations else set()
        for name, targets in (node.relations or {}).items():
            if targets and wanted.fits(trial, name):
                found.update([one for one in targets if not one.removed and on_side(flags, node, one)])
        ordered = sorted(found, key=lambda one: one.rank())
        return ordered[:1] if flags & t.LEFTMOST else ordered[-1:] if flags & t.RIGHTMOST else ordered
