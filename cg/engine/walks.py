"""The links that walk along the text: to an offset, in a scan, or to a parenthesis."""

# Compiled by mypyc.

from typing import final

from cg.engine.tests import ABSENT, BARRED, MET, STOP, Test
from cg.engine.trial import Trial
from cg.engine.window import Node, Window
from cg.grammar import tables as t


def start_of(test: Test, node: Node) -> Node | None:
    """Where a link starts. Past the window's edge, a spanning one starts at the nearest cohort of the next."""
    flags = test.flags
    window = node.window
    position = node.position + test.offset
    if flags & t.ABSOLUTE:
        beside = window.previous if flags & t.SPAN_LEFT else None
        beside = window.next if beside is None and flags & t.SPAN_RIGHT else beside
        if beside is None and flags & t.SPANS:
            return None
        window = window if beside is None else beside
        position = test.offset + (len(window.nodes) if test.offset < 0 else 0)
    if 0 <= position < len(window.nodes):
        return window.nodes[position]
    return _across(window, flags, -1 if position < 0 else 1)


def step(node: Node, flags: int, direction: int) -> Node | None:
    nodes = node.window.nodes
    position = node.position + direction
    return nodes[position] if 0 <= position < len(nodes) else _across(node.window, flags, direction)


def _across(window: Window, flags: int, direction: int) -> Node | None:
    if direction < 0:
        return window.previous.nodes[-1] if flags & t.SPAN_LEFT and window.previous is not None else None
    return window.next.nodes[0] if flags & t.SPAN_RIGHT and window.next is not None else None


def visit_self(test: Test, trial: Trial, node: Node) -> int:
    """The look that S adds. With N, a barrier there does not count."""
    result = test.visit(trial, node)
    if result & MET and not test.flags & (t.SCANS | t.TRANSITIVE):
        return result | STOP
    if result & BARRED and test.flags & t.NO_BARRIER and not (result & MET and not test.negative):
        return result & MET
    return result


@final
class Offset(Test):
    def walk(self, trial: Trial, node: Node) -> int:
        start = start_of(self, node)
        return ABSENT if start is None else self.visit(trial, start) & (MET | ABSENT)


class Scan(Test):
    """The last cohort visited decides, which is how NOT comes to hold at the window's edge."""

    def walk(self, trial: Trial, node: Node) -> int:
        direction = -1 if self.offset < 0 else 1
        current = start_of(self, node)
        result = ABSENT
        while current is not None and not result & STOP:
            result = self.visit(trial, current)
            current = step(current, self.flags, direction)
        return result & (MET | ABSENT)


@final
class Outward(Test):
    """`0*` takes a step to the left and one to the right in turn. A barrier ends only its own side."""

    def walk(self, trial: Trial, node: Node) -> int:
        if self.flags & t.SELF and visit_self(self, trial, node) & (MET | STOP) == MET | STOP:
            return MET
        sides = [step(node, 0, -1), step(node, 0, 1)]
        at_edge = [side is None for side in sides]
        result = ABSENT
        while sides[0] is not None or sides[1] is not None:
            for side in range(2):
                current = sides[side]
                if current is not None:
                    result = self.visit(trial, current)
                    if result & STOP and (result & MET or self.negative):
                        return result & (MET | ABSENT)
                    sides[side] = None if result & STOP else step(current, self.flags, side * 2 - 1)
                elif self.negative and at_edge[side]:
                    return ABSENT  # CG-3 gives up if its first step to either side leaves the window
        return result & (MET | ABSENT)


class Sequence(Test):
    """Visits a list of cohorts, with S, ALL and NONE. It takes the first alone unless it scans."""

    def cohorts(self, node: Node) -> list[Node] | None:
        """None if there is no place to start from."""
        found: list[Node] = []
        current = start_of(self, node)
        while current is not None:
            found.append(current)
            current = step(current, self.flags, -1 if self.offset < 0 else 1) if self.flags & t.SCANS else None
        return found or None

    def walk(self, trial: Trial, node: Node) -> int:
        trial.fragile = True
        cohorts = self.cohorts(node)
        if cohorts is None:
            return ABSENT
        result = visit_self(self, trial, node) if self.sees_self_first() else ABSENT
        for current in cohorts:
            if result & STOP:
                break
            if not self.may_step(node, current):
                return MET if self.flags & t.NONE_OF else ABSENT
            result, node = self.visit(trial, current), current
            if self.flags & (t.NONE_OF if result & MET else t.ALL):
                return ABSENT
        return MET if self.flags & t.NONE_OF else result & (MET | ABSENT)

    def sees_self_first(self) -> bool:
        return bool(self.flags & t.SELF)

    def may_step(self, node: Node, other: Node) -> bool:
        return True


@final
class Parenthesis(Test):
    def walk(self, trial: Trial, node: Node) -> int:
        window = node.window
        if not window.right or not window.left <= node.position <= window.right < len(window.nodes):
            return ABSENT
        return self.visit(trial, window.nodes[window.left if self.flags & t.LEFT_PAREN else window.right]) & MET
