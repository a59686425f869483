"""The few ways in which a rule can change a window. Each keeps the window whole and tells the loop and the observer."""

# Compiled by mypyc.

from typing import Any, final

from cg.engine.blindness import Blindness
from cg.engine.faults import Endless
from cg.engine.options import Options
from cg.engine.sets import Sets
from cg.engine.state import State
from cg.engine.states import States
from cg.engine.window import Node, Window
from cg.grammar.tables import NONE, Grammar
from cg.model import Cohort


@final
class Editor:
    def __init__(self, grammar: Grammar, options: Options) -> None:
        self.grammar = grammar
        self.options = options
        self.states = States(grammar, options)
        self.variables: dict[str, str | None] = {"_MPREFIX": self.states.prefix}
        self.sets = Sets(grammar, self.variables, Blindness(grammar, options.mimics))
        self.window: Window | None = None  # the one that the rules are running on
        self.ids = 0  # the next cohort's
        self.has_tree = options.print_dep  # once there is a dependency, every cohort shows one
        self.tree_spans = False
        self.edits: list[Any] | None = None  # of the event that an observer will see
        self.programs: dict[str, Any] = {}  # those that EXTERNAL has started

        # For the loop, which clears them.
        self.gained: list[Node] = []
        self.before: list[State] = []  # the state that each of those had
        self.reshaped = False
        self.cut: Node | None = None
        self.jump = NONE

    def settle(self) -> None:
        self.gained.clear()
        self.before.clear()
        self.reshaped = False

    def change(self, node: Node, state: State) -> None:
        before, node.state = node.state, state
        if state.gains:
            self.gained.append(node)
            self.before.append(before)
        if self.edits is not None:
            self._tell("readings", node, before)

    def node(self, cohort: Cohort, state: State, window: Window) -> Node:
        self.ids += 1
        return Node(cohort, state, window, len(window.nodes), self.ids - 1)

    def insert(self, state: State, beside: Node, after: bool, source: Node) -> Node:
        window = beside.window
        window.added += 1
        if window.added > self.options.hard_limit + 500:
            raise Endless("adds cohorts without end")
        node = self.node(Cohort(state.source), state, window)
        node.cohort.extra = source.cohort.extra
        at = window.all.index(beside) + int(after or not beside.position)
        window.all = [*window.all[:at], node, *window.all[at:]]
        self._reshape("add", node)
        return node

    def remove(self, node: Node) -> None:
        node.removed = True
        self._reshape("remove", node)
        window = node.window
        if window.last is None:  # tests pass over a window that another's rule has emptied
            if window.previous is not None:
                window.previous.next = window.next
            if window.next is not None:
                window.next.previous = window.previous

    def hide(self, node: Node) -> None:
        node.hidden = -1
        self._reshape("hide", node)

    def reorder(self, window: Window, order: list[Node], moved: list[Node]) -> None:
        window.all = order
        for node in moved:
            self._reshape("move", node)

    def delimit(self, node: Node) -> None:
        self.cut = node
        self._tell("cut", node, node.state)

    def go_to(self, order: int) -> None:
        self.jump = order

    def attach(self, child: Node, parent: Node | None) -> None:
        child.parent = parent
        if parent is not None:
            self.has_tree = True
            self.tree_spans = self.tree_spans or parent.window is not child.window
        if self.edits is not None:
            self._tell("parent", child, child.state, parent)

    def relate(self, node: Node, name: str, other: Node) -> None:
        node.relate(name, other)
        self._tell("relate", node, node.state, other, name)

    def unrelate(self, node: Node, name: str, other: Node) -> None:
        node.related()[name].remove(other)
        self._tell("unrelate", node, node.state, other, name)

    def set_variable(self, window: Window, name: str, value: str | None, announces: bool) -> None:
        self.variables[name] = value
        if announces or name in (window.announced or {}):
            window.announced = (window.announced or {}) | {name: value}

    def mark_end(self, window: Window) -> None:
        """Keep `<<<` on the last cohort alone. In a window that empties itself, that is the `>>>`."""
        present = [node for node in window.all[1:] if not node.removed and node.hidden >= 0]
        last = present[-1] if present else window.all[0] if window is self.window else None
        if last is not window.last:
            for node in (window.last, last):
                if node is not None:
                    node.state = self.states.ended(node.state, node is last)
            window.last = last

    def _reshape(self, kind: str, node: Node) -> None:
        node.window.renumber()
        if kind != "move":  # in CG-3, a cohort that moves keeps its <<<
            self.mark_end(node.window)
        self.reshaped = True
        self._tell(kind, node, node.state)

    def _tell(self, kind: str, node: Node, before: State, other: Node | None = None, name: str = "") -> None:
        if self.edits is not None:
            from cg.engine.events import Edit

            self.edits.append(Edit(kind, node, before, other, name))
