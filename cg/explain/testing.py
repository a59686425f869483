"""Runs example sentences, and explains those that fail."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, Protocol

from cg.diagnostics import Fault, suggest
from cg.explain import stages
from cg.explain.examples import Example, Expectation
from cg.explain.explanation import Explanation
from cg.explain.history import listed
from cg.explain.prose import Paint, Writer, indented
from cg.explain.recorder import explain
from cg.grammar.tables import NONE, Grammar
from cg.model import Cohort, Sentence


class Reader(stages.Tagger, Protocol):
    @property
    def tags(self) -> frozenset[str] | None: ...

    def read(self, text: str) -> Iterator[Sentence]: ...

    def read_analysed(self, text: str) -> Iterator[Sentence]: ...


class Failure(NamedTuple):
    """There is no explanation if the example itself is at fault."""

    example: Example
    message: str
    explanation: Explanation | None = None

    def text(self, paint: Paint = lambda text, style: text) -> str:
        lines = [f"{self.example.place}: {paint(self.message, 'red')}", "    " + self.example.source]
        if self.explanation:
            writer = Writer(self.explanation, paint)
            lines += indented([*writer.by_word(), *writer.why_not()], 2)
        return "\n".join(lines)

    def as_json(self) -> dict[str, Any]:
        place, why = self.example.place, self.explanation and self.explanation.as_json()
        return {
            "file": place.file,
            "line": place.line,
            "text": self.example.source,
            "message": self.message,
            "why": why,
        }

    def __str__(self) -> str:
        return self.text()


class Results(NamedTuple):
    examples: list[Example]
    failures: list[Failure]

    @property
    def failed(self) -> int:
        return len({failure.example for failure in self.failures})

    def __str__(self) -> str:
        total = f"{len(self.examples)} example{'s' * (len(self.examples) != 1)}"
        return f"{self.failed} of {total} failed." if self.failures else f"{total} passed."


def run(language: Reader, examples: list[Example]) -> Results:
    stages.grammars(language, {})  # a broken language is no example's fault
    failures: list[Failure] = []
    for example in examples:
        try:
            failures += _failures(language, example)
        except Fault as fault:
            where = f" ({fault.place})" if fault.place and fault.place is not example.place else ""
            failures.append(Failure(example, f"{fault.message}{where}. {fault.hint}".strip()))
    return Results(examples, failures)


def _failures(language: Reader, example: Example) -> Iterator[Failure]:
    text, expectations = example.parsed()
    options = {"one": example.one, "syntax": example.syntax}
    _check_tags(language, options, expectations)
    given = list(_placed(language, example.analysed, text) if example.analysed else language.read(text))
    sentences = list(map(stages.copied, given))
    places = {cohort: (at, word) for at, one in enumerate(sentences) for word, cohort in enumerate(one.cohorts, 1)}
    for stage in language.stages(**options)[1:]:  # type: ignore[arg-type]
        stage.run(sentences)
    for expectation in expectations:
        cohorts = _marked(list(places), expectation.end)
        results = [expectation.holds(() if cohort.gone else cohort.readings) for cohort in cohorts]
        if not (all(results) if expectation.quantifier == "not" else any(results)):
            cohort = cohorts[results.index(False)]
            sentence, word = places[cohort]
            why = explain(language, list(map(stages.copied, given)), options, example.rule or None)[sentence]
            why.tries = [case for case in why.tries if case.outcome != "fired" and case.outcome != "target"]
            has = listed([str(reading) for reading in cohort.readings], 6) or "no reading"
            message = f"“{cohort.form}” should have {expectation}, but has {has}"
            if expectation.quantifier != "not" and not any(map(expectation.matches, cohort.word.removed)):
                never = not any(map(expectation.matches, cohort.readings))
                message += "; it never had such a reading" * never
            yield Failure(example, message, why.about([word]))


def _marked(cohorts: list[Cohort], end: int) -> list[Cohort]:
    """The word that ends there, or all the words of a token that has several."""
    start = max((cohort.start for cohort in cohorts if cohort.start < end), default=None)
    if start is None:
        raise Fault("a mark follows no word")
    return [cohort for cohort in cohorts if cohort.start == start]


def _placed(language: Reader, stream: str, text: str) -> Iterator[Sentence]:
    """A stream's sentences, each word with its offset in `text`."""
    offset = 0
    for sentence in language.read_analysed(stream):
        for cohort in sentence.cohorts:
            cohort.start = text.find(cohort.form, offset)
            if cohort.start < 0 or text[offset : cohort.start].strip():
                raise Fault(f"the analysed word “{cohort.form}” is not the next in the text")
            offset = cohort.start + len(cohort.form)
        yield sentence
    if text[offset:].strip():
        raise Fault(f"the analysed words end before “{text[offset:].strip()}”")


def _check_tags(language: Reader, options: stages.Options, expectations: list[Expectation]) -> None:
    """A misspelt tag under `not` would always pass."""
    known = language.tags
    named = {item for expectation in expectations for item in expectation.items if not item.startswith('"')}
    if known is None or named <= known:
        return
    known = known.union(*map(_added, stages.grammars(language, options)))
    for tag in sorted(named - known):
        if not any("$" in other for other in known):  # a rule may make its tags from what it matched
            raise Fault(f"no reading can have the tag {tag}", hint=suggest(tag, known, "A mark holds tags, not sets."))


@cache
def _added(grammar: Grammar) -> frozenset[str]:
    """The tags in the lists of the rules that change readings."""
    waiting = [index for row in grammar.rules() for index in row.lists if index != NONE]
    tags: set[str] = set()
    while waiting:
        row = grammar.set(waiting.pop())
        waiting += row.operands
        tags.update(*row.entries)
    return frozenset(tags)
