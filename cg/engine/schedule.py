"""Runs each window when the windows that it may look at are in, and hands it on when none needs it."""

# Compiled by mypyc.

from typing import Any, final

from cg.diagnostics import Warn
from cg.engine.editor import Editor
from cg.engine.enclosures import Enclosures
from cg.engine.links import Numbering
from cg.engine.loop import Loop
from cg.engine.results import Results
from cg.engine.window import Node, Window
from cg.grammar.order import rank
from cg.model import Cohort, Command, Sentence, Text


@final
class Schedule:
    def __init__(self, editor: Editor, observer: Any, warn: Warn | None) -> None:
        self.editor = editor
        self.grammar = grammar = editor.grammar
        self.options = options = editor.options
        self.states = editor.states
        self.observer = observer
        self.loop = Loop(editor, observer, warn)
        self.enclosures = Enclosures(self.loop) if grammar.parentheses else None
        self.results = Results(options, self.states.ordered)
        self.numbering = Numbering(editor)
        self.looks_around = grammar.spans or grammar.has_relations or options.always_span or options.print_ids
        self.start = Cohort(self.states.start.source)
        self.count = 0  # of windows
        self.open: Window | None = None  # still being filled
        self.ahead: list[Window] = []  # whole, and waiting to be run
        self.behind: list[Window] = []  # run, and waiting to be written
        self.parts: list[Cohort] = []  # of the sentence being written
        self.out: list[Sentence | Text | Command] = []

    def begin(self, sentence: Sentence | None) -> Window:
        self.open = window = self._window()
        window.sentence = sentence
        while len(self.ahead) > self.options.windows:
            self._run()
        return window

    def add(self, window: Window) -> None:
        """Take a window that is whole."""
        self.open = None
        if window.is_ragged:
            window.renumber()
        if len(window.nodes) > 1:
            window.last = last = window.nodes[-1]
            last.state = self.states.ended(last.state, True)
        self.ahead.append(window)
        if self.looks_around or self.numbering.seen:
            self._chain()
        else:
            while self.ahead:
                self._run()

    def drain(self) -> None:
        while self.ahead:
            self._run()
        while self.behind:
            self._write(self.behind.pop(0))

    def split(self, window: Window, last: Node) -> Window:
        """Move what follows `last` to a new window."""
        rest = self._window()
        rest.sentence, rest.ends_sentence, rest.after = window.sentence, window.ends_sentence, window.after
        rest.added, rest.last = window.added, window.last
        window.ends_sentence, window.after, window.last = False, "", None
        at = window.all.index(last) + 1
        while at < len(window.all) and (window.all[at].removed or window.all[at].hidden):
            at += 1
        rest.all, window.all = rest.nodes + window.all[at:], window.all[:at]
        for node in rest.all:
            node.window = rest
            if node.parent is window.nodes[0]:
                node.parent = rest.nodes[0]
        for part in (window, rest):
            part.renumber()
            if len(part.all) == len(part.nodes):
                part.all = part.nodes
        return rest

    def _window(self) -> Window:
        self.count += 1
        window = Window(self.count)
        window.nodes.append(self.editor.node(self.start, self.states.start, window))
        return window

    def _chain(self) -> None:
        previous: Window | None = None
        for window in self.behind + self.ahead:
            if window.last is not None:
                window.previous, window.next = previous, None
                if previous is not None:
                    previous.next = window
                previous = window

    def _run(self) -> None:
        window, editor = self.ahead.pop(0), self.editor
        if window.variables is not None:
            editor.variables.update(window.variables)
        self.behind.append(window)
        editor.window = window
        while self._cuts(window):
            pass
        if self.looks_around:
            window.variables = editor.variables.copy()
        # CG-3 numbers the last few windows too, once a later one has the first dependency.
        holds = self.looks_around or self.numbering.seen or (self.grammar.has_dependencies and not editor.has_tree)
        while len(self.behind) > (self.options.windows if holds else 0):
            self._write(self.behind.pop(0))
        self.states.trim()

    def _cuts(self, window: Window) -> bool:
        """Run the grammar, and say whether DELIMIT has cut the window, so that it must start again."""
        editor = self.editor
        if self.observer is not None:
            self.observer.opened(window)
        if self.enclosures is None:
            self.loop.run(window)
        else:
            self.enclosures.run(window)
        last, editor.cut = editor.cut, None
        if last is None:
            if self.observer is not None:
                self.observer.closed(window)
            return False
        rest = self.split(window, last)
        editor.mark_end(window)
        self.ahead.insert(0, rest)
        for at, later in enumerate(self.ahead + ([] if self.open is None else [self.open])):
            later.number = window.number + at + 1
        editor.tree_spans = editor.tree_spans or any(
            node.parent is not None and node.parent.window is not node.window for node in window.nodes + rest.nodes
        )
        if self.looks_around or self.numbering.seen:
            self._chain()
        return True

    def announce(self, variables: dict[str, str | None]) -> None:
        for name in sorted(variables, key=rank):
            value = variables[name]
            argument = name if value is None or value == "*" else f"{name}={value}"
            self.out.append(Command("REMVAR" if value is None else "SETVAR", argument))

    def _write(self, window: Window) -> None:
        cohorts: list[Cohort] = []
        for at in range(1, len(window.all)):
            node = window.all[at]
            cohort = node.cohort
            cohort.word, cohort.gone = self.results.word(node), node.removed
            cohorts.append(cohort)
        if self.editor.has_tree or self.looks_around or self.numbering.seen:
            if window.all is not window.nodes:
                window.number_all()
            self.numbering.write(window, len([one for one in self.parts if not one.gone]))
            self.numbering.forget(window)
        if window.announced is not None:
            self.announce(window.announced)
        sentence = window.sentence
        if sentence is None:
            self.out.append(Sentence(cohorts))
        elif window.ends_sentence:
            sentence.cohorts, self.parts = self.parts + cohorts if self.parts else cohorts, []
            self.out.append(sentence)
        else:
            self.parts += cohorts
        if window.after:
            self.out.append(Text(window.after))
        window.release(self.observer is None)
