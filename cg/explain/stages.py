"""What is asked of a language here, and its stages with an observer on each grammar."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from cg.engine.events import Observer
from cg.grammar.tables import Grammar
from cg.model import Cohort, Sentence

Options = Mapping[str, Any]
"""`one`, `tiebreak` and `syntax`, as for tagging."""


class Stage(Protocol):
    """One that runs rules also has their `grammar`."""

    kind: str
    name: str
    crosses: bool

    def run(self, sentences: list[Sentence]) -> list[Sentence]: ...

    def stream(self, batches: Iterable[list[Sentence]]) -> Iterator[list[Sentence]]: ...


class Tagger(Protocol):
    def stages(
        self, one: bool = ..., tiebreak: str | None = ..., syntax: bool = ..., trace: bool = ..., observer: Any = ...
    ) -> Sequence[Stage]: ...


def grammar_of(stage: Stage) -> Grammar | None:
    return getattr(stage, "grammar", None)


def grammars(tagger: Tagger, options: Options) -> list[Grammar]:
    return [grammar for grammar in map(grammar_of, tagger.stages(**options)) if grammar]


def prefix(all: list[Grammar]) -> str:
    return all[0].prefix if all else "@"


def observed(tagger: Tagger, options: Options, observe: Callable[[Grammar], Observer]) -> list[Stage]:
    """The stages after the lexicon."""
    stages = list(tagger.stages(**options))
    for index, grammar in enumerate(map(grammar_of, stages)):
        if grammar:
            stages[index] = tagger.stages(**options, observer=observe(grammar))[index]
    return stages[1:]


def copied(sentence: Sentence) -> Sentence:
    copy = Sentence([Cohort(cohort.word, cohort.text, cohort.start, cohort.space) for cohort in sentence.cohorts])
    for new, old in zip(copy.cohorts, sentence.cohorts, strict=True):
        new.links, new.extra = old.links, old.extra
    return copy
