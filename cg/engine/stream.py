"""Takes in a stream, or sentences, and cuts it into windows."""

# Compiled by mypyc.

from collections.abc import Iterable, Iterator
from typing import Any, Final, final

from cg.diagnostics import Warn
from cg.engine.editor import Editor
from cg.engine.faults import BadPattern, blamed
from cg.engine.options import Options
from cg.engine.schedule import Schedule
from cg.engine.state import State
from cg.engine.tagmatchers import Text as TextTag
from cg.engine.trial import Trial
from cg.engine.window import Node, Window
from cg.grammar.graph import NEVER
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
        self.editor = editor = Editor(grammar, options)
        self.states = editor.states
        self.schedule = Schedule(editor, observer, warn)
        self.numbering = self.schedule.numbering
        self.hard = NEVER if options.dep_delimit else self._gate("_S_DELIMITERS_")
        self.soft = self._gate("_S_SOFT_DELIMITERS_")
        given = options.text_delimiter
        patterns = [given if given.startswith("/") else f"/{given}/r"] if given else grammar.text_delimiters
        self.text_delimiters: list[TextTag] = [editor.sets.text(pattern) for pattern in patterns]
        self.looked_back = False
        self.variables: dict[str, str | None] = {}  # for the next window
        self.sentence: Sentence | None = None  # the one being taken in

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
        out, self.schedule.out = self.schedule.out, []
        return out

    def _gate(self, name: str) -> int:
        return self.grammar.gates[self.grammar.set_names[name]] if name in self.grammar.set_names else NEVER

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
        options, links, window = self.options, cohort.links, self.schedule.open
        starts_tree = False
        if window is not None and links is not None and self.numbering.starts_tree(links):
            self._close(window, False)
            window, starts_tree = None, True
        if window is None:
            window = self._begin()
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
            window = self._cut_softly(window) if options.cuts_back else window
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
        rest = self.schedule.split(window, earlier[-1])
        self._close(window, False)
        self.schedule.open = rest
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
        held = self.schedule.behind + self.schedule.ahead
        if self.schedule.open is not None:
            self.schedule.open.nodes[-1].cohort.text += text.text
            if len(self.schedule.open.nodes[-1].cohort.text) > MOST_TEXT:
                self._drain()
        elif held and len(held[-1].after) < MOST_TEXT:
            held[-1].after += text.text
        else:
            self._drain()
            self.schedule.out.append(text)

    def _command(self, command: Command) -> None:
        if command.name in ("SETVAR", "REMVAR"):
            name, has_value, value = command.argument.partition("=")
            self.variables[name] = None if command.name == "REMVAR" else value if has_value else "*"
            return
        self._flush()
        if command.name in ("FLUSH", "NUL"):
            self.editor.variables.clear()
            self.editor.variables["_MPREFIX"] = self.states.prefix
        self.schedule.out.append(command)

    def _begin(self) -> Window:
        window = self.schedule.begin(self.sentence)
        if self.variables:
            window.variables, window.announced, self.variables = self.variables, self.variables.copy(), {}
        return window

    def _close(self, window: Window, ends_sentence: bool) -> None:
        self.looked_back, window.ends_sentence = False, ends_sentence
        self.schedule.add(window)

    def _drain(self) -> None:
        if self.schedule.open is not None:
            self._close(self.schedule.open, False)
        self.schedule.drain()

    def _flush(self) -> None:
        self._drain()
        self.schedule.announce(self.variables)
        self.variables = {}
