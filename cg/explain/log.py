"""Runs a corpus and notes which rule did what to each word. It takes no evidence, and so costs little."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from cg.engine.events import Event, Observer
from cg.engine.state import State
from cg.explain import stages
from cg.grammar.tables import Grammar
from cg.model import Cohort, Sentence, Word

BATCH = 200  # sentences
RuleKey = tuple[Grammar, int]


class Act(NamedTuple):
    """An edit of one of the engine's kinds."""

    rule: RuleKey
    kind: str
    before: State
    after: State


class Trace(NamedTuple):
    """A tagged sentence, the `words` that its cohorts came in with, and the `acts` on those that rules changed."""

    sentence: Sentence
    words: dict[Cohort, Word]
    acts: dict[Cohort, list[Act]]


class Log:
    """`fired` counts the firings of each rule so far."""

    def __init__(self, tagger: stages.Tagger, options: stages.Options) -> None:
        self.fired: Counter[RuleKey] = Counter()
        self.acts: dict[Cohort, list[Act]] = {}
        self.grammars = stages.grammars(tagger, options)
        self.stages = stages.observed(tagger, options, lambda grammar: _Clerk(grammar, self))

    def run(self, sentences: Iterable[Sentence]) -> Iterator[Trace]:
        given: dict[Sentence, dict[Cohort, Word]] = {}

        def noted(sentence: Sentence) -> Sentence:
            given[sentence] = {cohort: cohort.word for cohort in sentence.cohorts}
            return sentence

        rest = map(noted, sentences)
        flow: Iterator[list[Sentence]] = iter(lambda: list(islice(rest, BATCH)), [])
        for stage in self.stages:
            flow = stage.stream(flow)
        for sentence in chain.from_iterable(flow):
            acts = {cohort: self.acts.pop(cohort) for cohort in sentence.cohorts if cohort in self.acts}
            yield Trace(sentence, given.pop(sentence), acts)


class _Clerk(Observer):
    def __init__(self, grammar: Grammar, log: Log) -> None:
        self.grammar = grammar
        self.log = log

    def saw(self, event: Event) -> None:
        rule = self.grammar, event.rule
        self.log.fired[rule] += 1
        for edit in event.edits:
            self.log.acts.setdefault(edit.node.cohort, []).append(Act(rule, edit.kind, edit.before, edit.after))
