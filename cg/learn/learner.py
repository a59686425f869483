"""Learns a whole language from tagged text, or what another language's own rules leave undone."""

import gc
import os
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from itertools import chain, islice
from typing import NamedTuple

from cg import grammar, lexicon, tiebreak
from cg.diagnostics import Fault
from cg.engine import Engine, Options
from cg.evaluate import trial
from cg.evaluate.gold import Gold
from cg.language import Language
from cg.language.settings import Settings
from cg.language.stages import Rules, Stage
from cg.learn import heldout, spelling
from cg.learn.search import Search
from cg.learn.sets import Sets
from cg.learn.styles import PRECISION, Brill, Eliminate
from cg.learn.writing import Learned, body
from cg.lexicon.induce import Induction
from cg.lexicon.lexicon import LIKELIEST
from cg.model import Sentence, Word
from cg.tiebreak import hmm_training, maxent_training
from cg.tiebreak.decoder import Decoder
from cg.tiebreak.hmm import Hmm
from cg.tiebreak.lessons import Advance, Lesson
from cg.yamlfile import quote

FEWEST_WORDS = 10

Progress = Callable[[int | None, str, str], AbstractContextManager[Advance]]
"""Takes a task's size, its unit and its name."""


class Plan(NamedTuple):
    """`precision` is per cent, and `templates` a file."""

    style: str = "eliminate"
    precision: float = PRECISION
    most_rules: int = 1000
    templates: str | None = None
    tiebreak: str = "maxent"


def quiet(size: int | None, unit: str, name: str) -> AbstractContextManager[Advance]:
    return nullcontext(bool)


class Learner:
    """What has been learned so far stands in `rounds` and `models`, so an interrupt loses only the step in hand.

    `language` has the lexicon and the written rules. `hidden` are sentences that its lexicon must be taken not to know.
    """

    def __init__(self, gold: Gold, base: Language | None, plan: Plan, hidden: Iterable[Sentence] = ()) -> None:
        self.gold = gold
        self.base = base
        self.plan = plan
        self.rounds: list[list[Learned]] = []
        self.models: dict[str, Decoder] = {}
        self.induction: Induction | None = None
        self.marks = False  # the base's lexicon needs frequency tags that it does not give
        if base is None:
            self.language = Language(Settings(parts={"tokenizer": spelling.tokenizer(gold.sentences)}))
            inducing = heldout.Inducing(gold)
            self.without: heldout.Without = inducing
            self.induction = inducing.whole
            self.language.lexicon = self.induction.lexicon()
        else:
            self.language = Language(base.settings.anchored(), base.warn)
            self.language.settings.learned = []
            self._borrow(base, list(hidden))
        self.sets = Sets(self.language.settings.grammars, self.language.lexicon.tags)
        self.sets.delimiters = self.sets.delimiters or spelling.delimiters(gold.sentences)

    def _borrow(self, base: Language, hidden: list[Sentence]) -> None:
        path, unsaved = self.language.settings.lexicon, {}
        self.marks = self.plan.style == "brill" and LIKELIEST not in (base.lexicon.tags or ())
        if self.marks:
            unsaved = {path + ".yaml": marking(path, os.path.dirname(path))}
            path += ".yaml"
        whole = lexicon.load(path, unsaved) if unsaved else base.lexicon
        hiding = heldout.Hiding(path, whole, Gold([*self.gold.sentences, *hidden], self.gold.tagmap), unsaved)
        self.without = lambda sentences: hiding([*sentences, *hidden])
        self.language.lexicon = hiding(hidden) if hidden else whole

    def learn(self, progress: Progress = quiet) -> None:
        if len(self.gold.words) < FEWEST_WORDS:
            raise Fault(f"{len(self.gold.words)} words are too few to learn from", hint="A few thousand make a start.")
        if not self.plan.most_rules and self.plan.tiebreak == "frequency":
            return
        sentences: list[Sentence] = []
        with progress(len(self.gold.sentences), " sentences", "looking up") as advance:
            for fold in heldout.looked_up(self.gold, self.without):
                sentences += fold
                advance(len(fold))
        words = [cohort.word for sentence in sentences for cohort in sentence.cohorts]
        self.gold.check(words)
        lessons = lessons_of(self.gold, words)
        if self.plan.most_rules:
            written = trial.run(sentences, self.language.stages()[1:])
            self.learn_rules(lessons_of(self.gold, written[-1].words) if written else lessons, progress)
        if self.plan.tiebreak != "frequency":
            with progress(len(words), " words", "hmm") as advance:
                self.models["hmm"] = hmm_training.train(lessons, advance)
        if self.plan.tiebreak == "maxent":
            with progress(len(words) * maxent_training.epochs(len(words)), " words", "maxent") as advance:
                self.models["maxent"] = maxent_training.train(lessons, advance)

    def learn_rules(self, lessons: list[Lesson], progress: Progress) -> None:
        style = (
            Brill(len(self.gold.words))
            if self.plan.style == "brill"
            else Eliminate(self.plan.precision, len(self.gold.words))
        )
        with progress(self.plan.most_rules, " rules", "learning") as advance:
            search = Search(lessons, style, self.sets, self.language.lexicon.categories, self.plan.templates)
            for rules in search.rounds(self.plan.most_rules):
                self.rounds.append(rules)
                advance(len(rules))

    def rules(self) -> str:
        return body(self.rounds, self.sets, self.plan.style == "brill", self.language.lexicon.tags)

    def tiebreak(self) -> str:
        return self.plan.tiebreak if self.plan.tiebreak in self.models else "frequency"

    def stages(self) -> list[Stage]:
        """Of the language as learned, with its tie-breaker."""
        rules, kind = grammar.from_text(self.rules()), self.tiebreak()
        learned = Rules("learned", "learned.cg3", rules, lambda: Engine(rules, Options()))
        chooser = self.models.get(kind) or tiebreak.load(kind)
        return [*self.language.stages(), learned, Stage("tiebreak", kind, chooser.choose)]


def lessons_of(gold: Gold, words: list[Word]) -> list[Lesson]:
    """`words` are a language's for all the tagged text."""
    examples = zip(words, map(gold.distances, words, gold.truths), strict=True)
    return [list(islice(examples, len(sentence))) for sentence in gold.sentences]


def from_untagged(language: Language, texts: Iterable[str], start: object, progress: Progress = quiet) -> Hmm:
    """A hidden Markov model of raw texts as the language's lexicon and rules leave them, added to `start`."""
    sentences = chain.from_iterable(map(language.tag, texts))
    words = [[cohort.word for cohort in sentence.cohorts if not cohort.gone] for sentence in sentences]
    if not any(words):
        raise Fault("there are no words in the untagged text")
    with progress(sum(map(len, words)) * hmm_training.ITERATIONS, " words", "Baum-Welch") as advance:
        return hmm_training.baum_welch(words, start if isinstance(start, Hmm) else None, advance)


def marking(path: str, folder: str) -> str:
    """A lexicon in `folder` that gives the readings of the one at `path`, with tags for their frequency."""
    key = "include" if path.endswith((".yaml", ".yml")) else "transducer"
    return f"version: 1\n{key}: {quote(os.path.relpath(path, folder))}\nfrequency-tags: yes\n"


def cross_validation(
    gold: Gold, base: Language | None, plan: Plan, count: int, progress: Progress = quiet
) -> list[list[trial.Snapshot]]:
    """For each of `count` stretches of the text, its trial by what was learned from the others."""
    if len(gold.sentences) < count:
        raise Fault(f"{len(gold.sentences)} sentences are too few for {count} folds")
    trials, untagged = [], gold.untagged()
    with progress(count, " folds", "cross-validation") as advance:
        for fold in heldout.folds(len(untagged), count):
            rest = Gold(gold.sentences[: fold.start] + gold.sentences[fold.stop :], gold.tagmap)
            learner = Learner(rest, base, plan, gold.sentences[fold])
            learner.learn()
            trials.append(trial.run(untagged[fold], learner.stages()))
            del learner
            gc.collect()
            advance(1)
    return trials
