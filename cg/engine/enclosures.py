"""PARENTHESES: runs the grammar on a window without its enclosures, and again as each is put back."""

# Compiled by mypyc.

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from cg.engine.actions.action import with_mark
from cg.engine.loop import Loop
from cg.engine.tagmatchers import texts
from cg.engine.window import Node, Window
from cg.grammar.tags import is_form


@final
class Enclosures:
    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.editor = loop.editor
        self.pairs = loop.editor.grammar.parentheses
        self.closers: dict[Node, Node] = {}  # of the enclosures that are hidden
        included = loop.program.included
        finals = ["ENCL_FINAL" in self.editor.grammar.rule(index).flags for index in range(len(included))]
        self.usual = loop.planner.masks([wanted and not finals[index] for index, wanted in enumerate(included)])
        self.final = loop.planner.masks([wanted and finals[index] for index, wanted in enumerate(included)])
        self.has_final = any(self.final)
        self.has_tags = not all(is_form(tag) for tag in self.pairs)

    def run(self, window: Window) -> None:
        self._hide(window)
        count = 1
        self._run(window, self.usual, count)
        while self.editor.cut is None and self._restore(window):
            count += 1
            self._run(window, self.usual, count)
        window.left = window.right = 0
        if self.editor.cut is None and (self.has_final or self.editor.options.trace_enclosures):
            self._run(window, self.final, count + 1)
        for node in window.all:
            node.hidden = min(node.hidden, 0)
        window.renumber()

    def _run(self, window: Window, rules: vec[i64], count: int) -> None:
        for node in window.nodes[1:] if self.editor.options.trace_enclosures else []:
            node.state = draft = node.state.draft()
            draft.lines = [with_mark(self.editor, draft, line, 0, f"ENCL:{count}") for line in draft.lines]
        self.loop.planner.included = rules
        self.loop.run(window)

    def _hide(self, window: Window) -> None:
        """From the right, each opening parenthesis takes the nearest free one that closes it."""
        self.closers.clear()
        free = window.nodes.copy()
        for start in range(len(free) - 1, 0, -1):
            tags = _tags(free[start]) if self.has_tags else [f'"<{free[start].state.form}>"']
            closers = [self.pairs[tag] for tag in tags if tag in self.pairs]
            for end in range(start + 1, len(free)) if closers else ():
                if closers[0] in _tags(free[end]):
                    for node in window.all[window.all.index(free[start]) : window.all.index(free[end]) + 1]:
                        node.hidden += int(node.hidden >= 0)
                    self.closers[free[start]] = free[end]
                    del free[start : end + 1]
                    break
        window.renumber()

    def _restore(self, window: Window) -> bool:
        openers = [node for node in window.all if node in self.closers and node.hidden == 1]
        if not openers:
            return False
        opener, closer = openers[0], self.closers.pop(openers[0])
        for node in window.all[window.all.index(opener) : window.all.index(closer) + 1]:
            node.hidden -= int(node.hidden > 0)
        window.renumber()
        window.left, window.right = opener.position, closer.position
        return True


def _tags(node: Node) -> list[str]:
    return [tag for line in node.state.lines for tag in texts(node, line)]
