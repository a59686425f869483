"""Matches single tags in the sets that a profile cannot settle."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.matchers import Matcher
from cg.engine.state import Line, State, spelt_out
from cg.engine.tagtests import GREATEST, Number, Pattern, number
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar import tags
from cg.grammar.graph import ALWAYS
from cg.grammar.order import rank
from cg.grammar.patterns import has_groups, outline

CONTEXTS: Final = {"_MARK_": "M", "_ATTACHTO_": "A"}
MOST_NUMBERS: Final = 10_000


def texts(node: Node, line: Line) -> list[str]:
    """All that a tag can match in a reading."""
    return [f'"{line.reading.lemma}"', f'"<{node.state.form}>"', *line.reading.tags]


class Text(Matcher):
    """A tag that is compared with texts: those of the reading, or whatever the caller has."""

    def __init__(self, tag: tags.Tag) -> None:
        super().__init__(ALWAYS)
        self.tag = tag
        searches = tag.kind in (tags.REGEX, tags.LINE, tags.META)
        self.pattern = Pattern(tag.body, tag.folds, outline(tag.body)) if searches else None
        self.captures = searches and has_groups(tag.body)
        self.opening = '"' if self.pattern is not None and self.pattern.head.startswith('"') else ""
        self.number = number(tag.text) if tag.kind == tags.NUMERIC else None

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        if self.tag.kind == tags.LINE:
            return self.fits(trial, spelt_out(node.state.form, line.reading))
        if self.tag.kind == tags.META:
            return bool(node.cohort.text) and self.fits(trial, node.cohort.text)
        first, second = f'"{line.reading.lemma}"', f'"<{node.state.form}>"'
        if self.captures and not self.tag.body.startswith('^"<') and rank(second) < rank(first):
            first, second = second, first  # CG-3 captures from whichever it holds first
        if self.fits(trial, first) or self.fits(trial, second):
            return True
        for text in line.reading.tags:  # noqa: SIM110, as mypyc is quicker with a loop
            if text.startswith(self.opening) and self.fits(trial, text):
                return True
        return False

    def fits(self, trial: Trial, text: str) -> bool:
        pattern = self.pattern
        if pattern is not None:
            seen = text.casefold() if pattern.folds else text
            if not self.captures or not seen.startswith(pattern.head):
                return pattern.matches(text, seen)
            groups = pattern.groups(text)
            trial.captures += groups or ()
            return groups is not None
        if self.number is not None:
            given = number(text)
            return given is not None and self.number.meets(given)
        return self.tag.body == (text.casefold() if self.tag.folds else text) or self.tag.kind == tags.ANY


@final
class Literal(Text):
    """A plain tag, a lemma or a word form."""

    def __init__(self, tag: tags.Tag) -> None:
        super().__init__(tag)
        text = tag.text
        self.lemma = text[1:-1] if len(text) > 1 and text[0] == '"' == text[-1] else None
        self.form = text[2:-2] if tags.is_form(text) else None

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        lemma, form = self.lemma, self.form
        if (lemma is not None and lemma == line.reading.lemma) or (form is not None and form == node.state.form):
            return True
        return self.tag.text in line.reading.tags


@final
class Extreme(Matcher):
    """A comparison with the least or greatest value in the cohort."""

    def __init__(self, text: str) -> None:
        super().__init__(ALWAYS)
        self.text = text
        self.name = tags.comparison(text)[0]
        self.opening = "<" + self.name
        self.numbers: dict[str, Number | None] = {}  # of the tags met
        self.state: State | None = None  # the last cohort's,
        self.wanted: Number | None = None  # and what the comparison comes to there

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        if node.state is not self.state:
            values = [given.value for other in node.state.lines for given in self._given(other)]
            least, most = (min(values), max(values)) if values else (GREATEST, -GREATEST)
            self.state, self.wanted = node.state, number(self.text, -1, least, most)
        wanted = self.wanted
        return wanted is not None and any(wanted.meets(given) for given in self._given(line))

    def _given(self, line: Line) -> list[Number]:
        found: list[Number] = []
        for tag in line.reading.tags:
            if tag.startswith(self.opening):
                if tag not in self.numbers:
                    if len(self.numbers) > MOST_NUMBERS:
                        self.numbers.clear()
                    self.numbers[tag] = number(tag)
                given = self.numbers[tag]
                if given is not None and given.name == self.name:
                    found.append(given)
        return found


@final
class Variable(Matcher):
    """`VAR:name=value`. `LVAR` asks what the variable was in the cohort's own window."""

    def __init__(self, tag: tags.Tag, variables: dict[str, str | None]) -> None:
        super().__init__(ALWAYS)
        name, compares, value = tag.body.partition("=")
        self.name = Text(tags.classify(name))
        self.value = Text(tags.classify(value)) if compares else None
        self.is_local = tag.kind == tags.LOCAL
        self.variables = variables

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        elsewhere = self.is_local and node.window is not trial.target.window
        for name, value in ((node.window.variables or {}) if elsewhere else self.variables).items():
            if value is not None and self.name.fits(trial, name):
                return self.value is None or self.value.fits(trial, value)
        return False


@final
class Magic(Matcher):
    def __init__(self, text: str) -> None:
        super().__init__(ALWAYS)
        self.text = text
        self.context = CONTEXTS.get(text, text[1:3] if text[2].isdecimal() else "")

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        window = node.window
        if self.context:
            return node is trial.named(self.context)
        if self.text == "_TARGET_":
            return node is trial.target
        if self.text == "_SAME_BASIC_":
            return trial.line is not None and line.is_like(trial.line)
        if self.text == "_ENCL_":
            following = [other for other in window.all[window.all.index(node) + 1 :] if not other.removed]
            return bool(following) and following[0].hidden > 0
        return window.right > 0 and node.position == (window.left if self.text == "_LEFT_" else window.right)
