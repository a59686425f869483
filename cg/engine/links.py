"""Carries dependencies and relations between a stream's numbers and the engine's nodes."""

# Compiled by mypyc.

from typing import final

from cg.engine.editor import Editor
from cg.engine.window import Node, Window
from cg.grammar.order import rank
from cg.model import NO_HEAD, Links


@final
class Numbering:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.options = editor.options
        self.seen = False  # whether the input has had any links
        self.highest = 0  # a number no higher than this starts a new tree
        self.tree: dict[int, Node] = {}
        self.orphans: dict[int, list[Node]] = {}  # by the head that they wait for
        self.ids: dict[int, Node] = {}
        self.pointers: dict[int, list[tuple[Node, str]]] = {}  # by the id that they wait for
        self.scale: int = 10 ** len(str(self.options.hard_limit))

    def starts_tree(self, links: Links) -> bool:
        gap = self.options.dep_delimit
        return (
            gap > 0 and links.number > 0 and self.highest > 0 and not self.highest < links.number <= self.highest + gap
        )

    def read(self, node: Node, links: Links) -> None:
        self.seen = True
        if links.number:
            if links.number <= self.highest:
                self.tree, self.orphans = {}, {}
            self.editor.has_tree = True
            self.highest = links.number
            self.tree[links.number] = node
            if links.head == 0:
                node.parent = node.window.nodes[0]
            elif links.head not in (NO_HEAD, links.number):
                self.orphans.setdefault(links.head, []).append(node)
            for number in (links.head, links.number):
                for orphan in self.orphans.pop(number, []) if number in self.tree else []:
                    self.editor.attach(orphan, self.tree[number])
        if links.id:
            self.ids[links.id] = node
        if links.id or links.relations:
            node.related()
        for name, target in links.relations:
            self.pointers.setdefault(target, []).append((node, name))
        for id in (links.id, *[target for _, target in links.relations]):
            for source, name in self.pointers.pop(id, []) if id in self.ids else []:
                source.relate(name, self.ids[id])

    def write(self, window: Window, base: int) -> None:
        """Give each cohort its links. `base` cohorts of the same sentence came before."""
        has_tree, print_ids = self.editor.has_tree, self.options.print_ids
        for node in window.all:
            links: Links | None = None
            if has_tree and not node.removed:
                parent = node.parent
                head = NO_HEAD if parent is None or parent.removed else self._number(parent, window, base)
                links = Links(self._number(node, window, base), head)
            if node.relations is not None or print_ids:
                links = Links() if links is None else links
                links.id = node.id
                relations = node.relations or {}
                for name in sorted(relations, key=rank):
                    links.relations += [(name, id) for id in sorted([target.id for target in relations[name]])]
            node.cohort.links = links

    def forget(self, window: Window) -> None:
        """Let go of a window that has been written."""
        if self.seen:
            self.tree = {key: node for key, node in self.tree.items() if node.window is not window}
            self.ids = {key: node for key, node in self.ids.items() if node.window is not window}
            self.orphans = {key: nodes for key, nodes in self.orphans.items() if nodes[-1].window is not window}
            self.pointers = {key: ones for key, ones in self.pointers.items() if ones[-1][0].window is not window}
        for node in window.all:
            node.parent = node.relations = None

    def _number(self, node: Node, window: Window, base: int) -> int:
        if window.sentence is not None:
            return NO_HEAD if node.window is not window else node.position and node.position + base
        if node.window.number < window.number:  # CG-3 has let go of that window
            return NO_HEAD
        if self.options.dep_absolute:
            return node.id if node.position else 0
        return node.window.number * self.scale + node.position if self.editor.tree_spans else node.position
