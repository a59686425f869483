"""Cuts a stream into windows, runs each when the windows that it may look at are in, and hands them on."""

# Compiled by mypyc.

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Final, final

from cg.diagnostics import Warn
from cg.engine.editor import Editor
from cg.engine.enclosures import Enclosures
from cg.engine.faults import BadPattern, blamed
from cg.engine.links import Numbering
from cg.engine.loop import Loop
from cg.engine.options import Options
from cg.engine.results import Results
from cg.engine.state import State
from cg.engine.tagmatchers import Text as TextTag
from cg.engine.trial import Trial
from cg.engine.window import Node, Window
from cg.grammar.graph import NEVER
from cg.grammar.order import rank
from cg.grammar.tables import Grammar
from cg.model import Cohort, Command, Sentence, Text

# `State.ends`
GOES_ON: Final = 1
SOFT: Final = 2
HARD: Final = 3

MOST_TEXT: Final = 1_000_000  # characters held back between two cohorts


@final
class Engine:
    """Runs a grammar over one stream. `observer` is a `cg.engine.events.Observer`."""

    def __init__(
        self, grammar: Grammar, options: Options | None = None, observer: Any = None, warn: Warn | None = None
    ) -> None:
        self.grammar = grammar
        self.options = options = Options() if options is None else options
        self.observer = observer
        self.editor = editor = Editor(grammar, options)
        self.states = editor.states
        self.loop = Loop(editor, observer, warn)
        self.enclosures = Enclosures(self.loop) if grammar.parentheses else None
        self.results = Results(options)
        self.numbering = Numbering(editor)
        self.hard = NEVER if options.dep_delimit else self._gate("_S_DELIMITERS_")
        self.soft = self._gate("_S_SOFT_DELIMITERS_")
        given = options.text_delimiter
        patterns = [given if given.startswith("/") else f"/{given}/r"] if given else grammar.text_delimiters
        self.text_delimiters: list[TextTag] = [editor.sets.text(pattern) for pattern in patterns]
        self.looks_around = grammar.spans or grammar.has_relations or options.always_span or options.print_ids
        self.start = Cohort(self.states.start.source)
        self.count = 0  # of windows
        self.open: Window | None = None
        self.looked_back = False
        self.ahead: list[Window] = []  # whole, and waiting to be run
        self.behind: list[Window] = []  # run, and waiting to be written
        self.variables: dict[str, str | None] = {}  # for the next window
        self.sentence: Sentence | None = None  # the one being taken in
        self.parts: list[Cohort] = []  # of the sentence being written
        self.out: list[Sentence | Text | Command] = []

    def feed(self, items: list[Cohort | Text | Command]) -> list[Sentence | Text | Command]:
        """Take in more of the stream, and give what is done."""
        try:
            for item in items:
                if isinstance(item, Cohort):
                    self._cohort(item, False)
                elif isinstance(item, Text):
                    self._text(item)
                else:
                    self._command(item)
        except BadPattern as bad:
            raise blamed(self.grammar, bad) from None
        return self._taken()

    def finish(self) -> list[Sentence | Text | Command]:
        self._flush()
        if self.editor.programs:
            from cg.engine.external import close

            close(self.editor)
        return self._taken()

    def tag(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """The same sentences, with the rules applied. The end of a sentence always ends a window."""
        for sentence in sentences:
            self._sentence(sentence)
            for done in self._taken():
                if isinstance(done, Sentence):
                    yield done
        for done in self.finish():
            if isinstance(done, Sentence):
                yield done

    def _taken(self) -> list[Sentence | Text | Command]:
        out, self.out = self.out, []
        return out

    def _gate(self, name: str) -> int:
        return self.grammar.gates[self.grammar.set_names[name]] if name in self.grammar.set_names else NEVER

    # Taking in

    def _sentence(self, sentence: Sentence) -> None:
        self.sentence = sentence
        cohorts = sentence.cohorts
        try:
            for at, cohort in enumerate(cohorts):
                self._cohort(cohort, at == len(cohorts) - 1)
        except BadPattern as bad:
            raise blamed(self.grammar, bad) from None
        if not cohorts:
            self._close(self._begin(), True)

    def _cohort(self, cohort: Cohort, ends_sentence: bool) -> None:
        options, links = self.options, cohort.links
        starts_tree = links is not None and self.numbering.starts_tree(links) and self.open is not None
        if starts_tree and self.open is not None:
            self._close(self.open, False)
        window = self._begin() if self.open is None else self.open
        state = self.states.of(cohort.word)
        node = self.editor.node(cohort, state, window)
        window.nodes.append(node)
        if starts_tree:  # CG-3 has numbered the cohort before it sees that a window starts
            node.id, window.nodes[0].id = window.nodes[0].id, node.id
        if links is not None:
            self.numbering.read(node, links)
        if cohort.gone:
            node.removed = window.is_ragged = True
        ends = self._ends(state)
        if node.position >= options.soft_limit and self.soft != NEVER:
            window = self._cut_softly(window)
            ends = HARD if ends == SOFT and node.position >= options.soft_limit else ends
        if (self.text_delimiters and self._text_delimits(window, node)) or ends == HARD or ends_sentence:
            self._close(window, ends_sentence)
        elif node.position >= options.hard_limit:
            self._close(window, False)

    def _ends(self, state: State) -> int:
        if not state.ends:
            state.ends = GOES_ON
            for line in state.lines:
                kind = HARD if line.opens(self.hard) else SOFT if line.opens(self.soft) else GOES_ON
                state.ends = max(state.ends, kind)
        return state.ends

    def _cut_softly(self, window: Window) -> Window:
        """Once a window is long, look back for a soft delimiter. Gives the window that is open afterwards."""
        earlier = [] if self.looked_back else [node for node in window.nodes[1:-1] if self._is_soft(node.state)]
        self.looked_back = True
        if not earlier:
            return window
        rest = self._split(window, earlier[-1])
        self._close(window, False)
        self.open = rest
        return rest

    def _is_soft(self, state: State) -> bool:
        return any(line.opens(self.soft) for line in state.lines)

    def _text_delimits(self, window: Window, node: Node) -> bool:
        lines = node.cohort.text.splitlines(True)
        for at, line in enumerate(lines):
            if any(delimiter.fits(Trial(node), line) for delimiter in self.text_delimiters):
                node.cohort.text, window.after = "".join(lines[:at]), "".join(lines[at:])
                return True
        return False

    def _text(self, text: Text) -> None:
        held = self.behind + self.ahead
        if self.open is not None:
            self.open.nodes[-1].cohort.text += text.text
            if len(self.open.nodes[-1].cohort.text) > MOST_TEXT:
                self._drain()
        elif held and len(held[-1].after) < MOST_TEXT:
            held[-1].after += text.text
        else:
            self._drain()
            self.out.append(text)

    def _command(self, command: Command) -> None:
        if command.name in ("SETVAR", "REMVAR"):
            name, has_value, value = command.argument.partition("=")
            self.variables[name] = None if command.name == "REMVAR" else value if has_value else "*"
            return
        self._flush()
        if command.name in ("FLUSH", "NUL"):
            self.editor.variables.clear()
            self.editor.variables["_MPREFIX"] = self.states.prefix
        self.out.append(command)

    def _window(self) -> Window:
        self.count += 1
        window = Window(self.count)
        window.sentence = self.sentence
        window.nodes.append(self.editor.node(self.start, self.states.start, window))
        return window

    def _begin(self) -> Window:
        self.open = window = self._window()
        if self.variables:
            window.variables, window.announced, self.variables = self.variables, self.variables.copy(), {}
        while len(self.ahead) > self.options.windows:
            self._run()
        return window

    def _split(self, window: Window, last: Node) -> Window:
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

    def _close(self, window: Window, ends_sentence: bool) -> None:
        self.open, self.looked_back, window.ends_sentence = None, False, ends_sentence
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

    # Running and handing on

    def _chain(self) -> None:
        previous: Window | None = None
        for window in self.behind + self.ahead:
            if len(window.nodes) > 1:
                window.previous, window.next = previous, None
                if previous is not None:
                    previous.next = window
                previous = window

    def _run(self) -> None:
        window, editor = self.ahead.pop(0), self.editor
        if window.variables is not None:
            editor.variables.update(window.variables)
        self.behind.append(window)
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
        rest = self._split(window, last)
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

    def _drain(self) -> None:
        if self.open is not None:
            self._close(self.open, False)
        while self.ahead:
            self._run()
        while self.behind:
            self._write(self.behind.pop(0))

    def _flush(self) -> None:
        self._drain()
        self._announce(self.variables)
        self.variables = {}

    def _announce(self, variables: dict[str, str | None]) -> None:
        for name in sorted(variables, key=rank):
            value = variables[name]
            argument = name if value is None or value == "*" else f"{name}={value}"
            self.out.append(Command("REMVAR" if value is None else "SETVAR", argument))

    def _write(self, window: Window) -> None:
        cohorts: list[Cohort] = []
        for at in range(1, len(window.all)):
            node = window.all[at]
            cohort = node.cohort
            cohort.word, cohort.gone = self.results.word(node.state), node.removed
            cohorts.append(cohort)
        if self.editor.has_tree or self.looks_around or self.numbering.seen:
            if window.all is not window.nodes:
                window.number_all()
            self.numbering.write(window, len([one for one in self.parts if not one.gone]))
            self.numbering.forget(window)
        if window.announced is not None:
            self._announce(window.announced)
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
