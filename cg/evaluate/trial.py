"""Runs a language's stages over tagged text, and keeps each word as every stage left it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from cg.diagnostics import Fault, Place
from cg.evaluate.gold import Gold
from cg.model import Sentence, Word

BATCH = 500  # sentences between reports of progress


class Stage(Protocol):
    kind: str
    name: str
    crosses: bool

    def run(self, sentences: list[Sentence]) -> list[Sentence]: ...


class Snapshot(NamedTuple):
    """The words of all sentences after one stage."""

    kind: str
    name: str
    words: list[Word]


def run(sentences: list[Sentence], stages: Sequence[Stage], advance: Callable[[int], object] = bool) -> list[Snapshot]:
    """A word that a rule deletes has no readings from then on, and one that a rule adds is not seen."""
    cohorts = [cohort for sentence in sentences for cohort in sentence.cohorts]
    snapshots = []
    for stage in stages:
        size = len(sentences) if stage.crosses else BATCH
        for start in range(0, len(sentences), size):
            advance(len(stage.run(sentences[start : start + size])))
        words = [Word(cohort.form) if cohort.gone else cohort.word for cohort in cohorts]
        snapshots.append(Snapshot(stage.kind, stage.name, words))
    return snapshots


def joined(trials: list[list[Snapshot]]) -> list[Snapshot]:
    """The trials of successive parts of a text as one."""
    stages = zip(*trials, strict=True)
    return [parts[0]._replace(words=[word for part in parts for word in part.words]) for parts in stages]


def analysed(gold: Gold, analyses: list[Sentence], path: str) -> list[Sentence]:
    """The gold sentences with the readings that another analyser gave the same words."""
    words = [cohort.word for sentence in analyses for cohort in sentence.cohorts]
    for number, (word, expected) in enumerate(zip(words, gold.words, strict=False)):
        if word.form != expected.form:
            before = " ".join(word.form for word in words[max(0, number - 5) : number])
            raise Fault(
                f"after {before!r} comes {word.form!r}, where the tagged text has {expected.form!r}", Place(path)
            )
    if len(words) != len(gold.words):
        raise Fault(f"this has {len(words)} words, and the tagged text has {len(gold.words)}", Place(path))
    sentences, supply = gold.untagged(), iter(words)
    for sentence in sentences:
        for cohort in sentence.cohorts:
            cohort.word = next(supply)
    return sentences
