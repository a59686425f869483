"""A window and its nodes: what belongs to one occurrence of a cohort."""

# Compiled by mypyc.

from typing import final

from cg.engine.state import State
from cg.model import Cohort, Sentence


@final
class Node:
    """A cohort in a window. `position` is its index in `window.nodes`, and `id` counts through the stream."""

    def __init__(self, cohort: Cohort, state: State, window: Window, position: int, id: int) -> None:
        self.cohort = cohort
        self.state = state
        self.window = window
        self.position = position
        self.id = id
        self.parent: Node | None = None
        self.relations: dict[str, list[Node]] | None = None  # not None once it takes part in a relation
        self.blind = 0  # see `Blindness`
        self.removed = False
        self.hidden = 0  # by how many parentheses, or -1 by REMCOHORT IGNORED

    def relate(self, name: str, other: Node) -> None:
        targets = self.related().setdefault(name, [])
        other.related()
        if other not in targets:
            targets.append(other)

    def related(self) -> dict[str, list[Node]]:
        if self.relations is None:
            self.relations = {}
        return self.relations

    def rank(self) -> int:
        """A number that orders nodes across windows."""
        return self.window.number << 24 | self.position

    def descends_from(self, other: Node) -> bool:
        seen: list[Node] = []
        above = self.parent
        while above is not None and above is not other and above not in seen:
            seen.append(above)
            above = above.parent
        return above is other


@final
class Window:
    """`nodes` are those that rules see, and start with the invisible `>>>`. `all` has the removed and hidden too."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.nodes: list[Node] = []
        self.all = self.nodes  # the same list until they differ
        self.previous: Window | None = None
        self.next: Window | None = None
        self.is_ragged = False  # whether it came in with removed cohorts
        self.after = ""  # text that follows it
        self.sentence: Sentence | None = None  # the sentence that it is a part of, and whether it is the last part
        self.ends_sentence = False
        self.variables: dict[str, str | None] | None = None  # as set at its start, and later as they were at its end
        self.announced: dict[str, str | None] | None = None
        self.left = 0  # the parentheses of the enclosure that was last put back
        self.right = 0
        self.added = 0  # cohorts that rules have added
        self.last: Node | None = None  # the cohort that has <<<

    def renumber(self) -> None:
        """Bring `nodes` in step with `all`."""
        self.nodes = [node for node in self.all if not node.removed and not node.hidden]
        for position, node in enumerate(self.nodes):
            node.position = position

    def number_all(self) -> None:
        """Number the cohorts as the output has them, the ignored ones too."""
        for position, node in enumerate([node for node in self.all if not node.removed]):
            node.position = position

    def release(self, wholly: bool) -> None:
        """Break the cycles, so that memory is freed without the garbage collector."""
        if self.next is not None:
            self.next.previous = None
        self.previous = self.next = self.last = None
        if wholly:
            self.nodes.clear()
            self.all.clear()

    def around(self) -> list[Window]:
        """This window and those in reach of it, in order."""
        first = self
        while first.previous is not None:
            first = first.previous
        windows = [first]
        while first.next is not None:
            first = first.next
            windows.append(first)
        return windows

    def children(self, parent: Node) -> list[Node]:
        if self.previous is None and self.next is None:
            return [node for node in self.nodes if node.parent is parent]
        return [node for window in self.around() for node in window.nodes if node.parent is parent]

    def subtree(self, tops: list[Node]) -> list[Node]:
        """`tops` and all that descend from them, in order."""
        below: dict[Node, list[Node]] = {}
        everyone = [node for window in self.around() for node in window.nodes]
        for node in everyone:
            if node.parent is not None:
                below.setdefault(node.parent, []).append(node)
        found: set[Node] = set()
        waiting = tops.copy()
        while waiting:
            node = waiting.pop()
            if node not in found:
                found.add(node)
                waiting += below.get(node, [])
        return [node for node in everyone if node in found]

    def text(self) -> str:
        return " ".join([node.state.form for node in self.nodes[1:]])
