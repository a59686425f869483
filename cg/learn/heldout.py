"""Looks each part of the training text up in a lexicon that has not seen it, so that training meets unknown words."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from cg import lexicon
from cg.evaluate.gold import Gold, Values
from cg.language.words import look_up
from cg.lexicon import Lexicon
from cg.lexicon.compiler import Compiler
from cg.lexicon.description import Listed
from cg.lexicon.induce import Induction, count_readings
from cg.model import Reading, Sentence
from cg.syntax.tree import Tags
from cg.tagmap import XPOS

FOLDS = 5
OVERLAP = 0.8  # of a lexicon's induced words with a text that they were induced from

Without = Callable[[list[Sentence]], Lexicon]
"""Gives the lexicon as it would be had the training text lacked these sentences."""


def folds(size: int, count: int) -> list[slice]:
    """Unbroken stretches, since the words that one document shares would hardly be unknown in a shuffled text."""
    bounds = sorted({size * number // count for number in range(count + 1)})
    return [slice(*pair) for pair in pairwise(bounds)]


def looked_up(gold: Gold, without: Without) -> Iterator[list[Sentence]]:
    """The untagged sentences, a fold at a time."""
    untagged = gold.untagged()
    for fold in folds(len(untagged), FOLDS):
        words = without(gold.sentences[fold])
        for sentence in untagged[fold]:
            look_up(words, sentence)
        yield untagged[fold]


class Inducing:
    """Makes lexicons of a text's own words.

    Where only some of the text has an XPOS, the rest is given the usual one for its tags, or else each reading would
    be listed twice.
    """

    def __init__(self, gold: Gold) -> None:
        self.tagmap = gold.tagmap
        counts = count_readings(gold.sentences)
        self.xpos: dict[Tags, Tags] = {}
        for tags, _ in Counter(reading.tags for _, reading in counts).most_common():
            if tags and tags[-1].startswith(XPOS):
                self.xpos.setdefault(tags[:-1], tags[-1:])
                self.xpos.setdefault((*tags[:1], ""), tags[-1:])
        self.counts = self._completed(counts)
        self.whole = Induction(self.counts, frequency_tags=True)

    def __call__(self, hidden: list[Sentence]) -> Lexicon:
        counts = self.counts - self._completed(count_readings(hidden))
        return Induction(counts or self.counts, frequency_tags=True).lexicon()

    def _completed(self, counts: Counter[tuple[str, Reading]]) -> Counter[tuple[str, Reading]]:
        completed = Counter[tuple[str, Reading]]()
        for (form, reading), count in counts.items():
            if (tags := reading.tags) and not tags[-1].startswith(XPOS):
                reading = Reading(reading.lemma, tags + self.xpos.get(tags, self.xpos.get((tags[0], ""), ())))
            completed[form, self.tagmap.merged(reading)] += count
        return completed


class Hiding:
    """Takes out of a language's lexicon what its `induced` files learned from some sentences, if it is from `gold`."""

    def __init__(self, path: str, whole: Lexicon, gold: Gold, unsaved: dict[str, str]) -> None:
        self.whole = whole
        self.gold = gold
        self.compiler = Compiler(lexicon.describe(path, unsaved))
        written = lexicon.describe(path, unsaved, induced=False)
        self.written = written.words
        self.words = self.compiler.description.words
        self.stems = self.compiler.stems.all
        own = {(stem.lemma, stem.text, stem.heading) for stem in Compiler(written).stems.all} if self.stems else set()
        self.fitted = {stem for stem in self.stems if (stem.lemma, stem.text, stem.heading) not in own}
        # Where only a stretch of the text has an XPOS, hiding that stretch would seem to hide all the evidence.
        self.has_xpos = all(values.xpos for word in set(gold.words) for values in gold.truth(word))
        self.seen = self._evidence(gold.sentences)
        forms = {form.lower() for form, listed in self.words.items() if listed != self.written.get(form)}
        shared = [(form,) in self.seen for form in forms] or [("", stem.lemma) in self.seen for stem in self.fitted]
        self.applies = sum(shared) > OVERLAP * min(len(shared), sum(len(key) == 1 for key in self.seen))

    def __call__(self, hidden: list[Sentence]) -> Lexicon:
        if not self.applies:
            return self.whole
        inside = self._evidence(hidden)
        words = {form: self._left(form, listed, inside) for form, listed in self.words.items()}
        self.compiler.description.words = {form: listed for form, listed in words.items() if listed}
        lost = {stem for stem in self.fitted if inside["", stem.lemma] == self.seen["", stem.lemma] > 0}
        self.compiler.stems.all = [stem for stem in self.stems if stem not in lost]
        return Lexicon(self.compiler.data())

    def _evidence(self, sentences: list[Sentence]) -> Counter[tuple[str, ...]]:
        """How often each form occurs, alone and with ever finer tags, and each lemma and last part of one."""
        found, join = Counter[tuple[str, ...]](), self.compiler.stems.join
        for word, count in Counter(cohort.word for sentence in sentences for cohort in sentence.cohorts).items():
            for values in self.gold.truth(word):
                lemmas = {values.lemma or word.form, values.lemma.rpartition(join or " ")[2]}
                for key in [*self._keys(word.form, values), *(("", lemma) for lemma in lemmas)]:
                    found[key] += count
        return found

    def _keys(self, form: str, values: Values) -> list[tuple[str, ...]]:
        key = (form.lower(), getattr(values, self.gold.pos), values.xpos if self.has_xpos else "", values.feats)
        return [key[:length] for length in (4, 3, 2, 1)]

    def _left(self, form: str, listed: list[Listed], inside: Counter[tuple[str, ...]]) -> list[Listed]:
        """Each induced count shrinks by the share of its evidence that is hidden, and goes when all is."""
        written = self.written.get(form, [])
        if not inside[form.lower(),]:
            return listed
        left = []
        for entry in listed:
            keys = self._keys(form, self.gold.values(Reading(entry[0], entry[1])))
            key = next(key for key in (keys if entry[2] else keys[-1:]) if self.seen[key])
            if entry in written or inside[key] < self.seen[key]:
                share = 1 if entry in written else 1 - inside[key] / self.seen[key]
                left.append((entry[0], entry[1], entry[2] and max(1, round(entry[2] * share))))
        return left
