"""Matches single tags in the sets that a profile cannot settle."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.matchers import Matcher
from cg.engine.state import Line
from cg.engine.tagtests import GREATEST, Pattern, number
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar import tags
from cg.grammar.graph import ALWAYS
from cg.grammar.order import rank
from cg.grammar.patterns import has_groups, outline

CONTEXTS: Final = {"_MARK_": "M", "_ATTACHTO_": "A"}


def texts(node: Node, line: Line) -> list[str]:
    """All that a tag can match in a reading."""
    return [f'"{line.reading.lemma}"', f'"<{node.state.form}>"', *line.reading.tags]


@final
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
            return self.fits(trial, " ".join([f'"<{node.state.form}>" "{line.reading.lemma}"', *line.reading.tags]))
        if self.tag.kind == tags.META:
            return bool(node.cohort.text) and self.fits(trial, node.cohort.text)
        if self.tag.kind == tags.LITERAL and not self.tag.text.startswith('"'):
            return self.tag.text in line.reading.tags
        first, second = f'"{line.reading.lemma}"', f'"<{node.state.form}>"'
        if self.tag.kind == tags.LITERAL:
            return self.tag.text in (first, second) or self.tag.text in line.reading.tags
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
class Extreme(Matcher):
    """A comparison with the least or greatest value in the cohort."""

    def __init__(self, text: str) -> None:
        super().__init__(ALWAYS)
        self.text = text
        self.opening = "<" + tags.comparison(text)[0]

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        values = [value for other in node.state.lines for value in self._values(other)]
        wanted = number(self.text, -1, min(values) if values else GREATEST, max(values) if values else -GREATEST)
        for tag in line.reading.tags if wanted is not None else ():
            given = number(tag) if tag.startswith(self.opening) else None
            if wanted is not None and given is not None and wanted.meets(given):
                return True
        return False

    def _values(self, line: Line) -> list[float]:
        numbers = [number(tag) for tag in line.reading.tags if tag.startswith(self.opening)]
        return [one.value for one in numbers if one is not None and one.name == self.opening[1:]]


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
