"""Tagged text, and how a reading is compared with it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cg.diagnostics import Fault, Place, Warn
from cg.formats import gold
from cg.model import Cohort, Reading, Sentence, Word
from cg.tagmap import UPOS, XPOS, TagMap, is_feature

UNIVERSAL = frozenset(
    "Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood NumType Number Person Polarity Polite Poss "  # noqa: SIM905
    "PronType Reflex Tense VerbForm Voice".split()
)
"""The features that the CoNLL 2018 scorer compares."""

POS_COST = 8  # more than all other differences together


class Values(NamedTuple):
    """A reading in each column that can be scored. `ufeats` and `alltags` are the CoNLL 2018 scorer's."""

    upos: str
    xpos: str
    feats: str
    full: str
    ufeats: str
    alltags: str
    lemma: str


Truth = tuple[Values, ...]
"""The readings that tagged text accepts for a word: nearly always one. The same tuple stands for the same readings."""


class Gold:
    """Tagged sentences, to be compared with readings in the tags that `tagmap` maps.

    `columns` names the fields of `Values` that the text gives, and `pos` the one that is its part of speech.
    `words` and `truths` run over all sentences.
    """

    def __init__(self, sentences: list[Sentence], tagmap: TagMap) -> None:
        self.sentences = sentences
        self.tagmap = tagmap
        self.words = [cohort.word for sentence in sentences for cohort in sentence.cohorts]
        types = dict.fromkeys(self.words)
        readings = [reading for word in types for reading in word.readings]
        self.own_tags = not all(map(_in_columns, readings))
        source = tagmap if self.own_tags else TagMap(merge=tagmap.merge)
        labels = [source.labels(reading) for reading in readings]
        self.pos = "upos" if sum(bool(label.upos) for label in labels) > 0.9 * len(labels) else "xpos"
        given = {
            "upos": self.pos == "upos",
            "xpos": self.pos == "xpos" or any(label.xpos for label in labels),
            "lemma": any(reading.lemma for reading in readings),
        }
        features = any(label.feats for label in labels)
        self.columns = [column for column in Values._fields if given.get(column, features)]
        self._values: dict[Reading, Values] = {}
        self._distances: dict[tuple[Word, Truth], tuple[int, ...]] = {}
        self._truths = {word: tuple(self._read(reading, source) for reading in word.readings) for word in types}
        self.truths = list(map(self._truths.__getitem__, self.words))

    def truth(self, word: Word) -> Truth:
        """Of a word of the tagged text."""
        return self._truths[word]

    def untagged(self) -> list[Sentence]:
        """A copy of the sentences for a language to work on."""
        return [Sentence([Cohort(cohort.word) for cohort in sentence.cohorts]) for sentence in self.sentences]

    def check(self, words: list[Word]) -> None:
        """Refuse a lexicon's words for this text if the two are plainly in different tags."""
        cases = set(zip(words, self.truths, strict=True))
        if sum(any(self.right(r, truth) for r in word.readings) for word, truth in cases) < len(cases) // 20:
            ours = {getattr(self.values(reading), self.pos) for word, _ in cases for reading in word.readings}
            theirs = {getattr(values, self.pos) for _, truth in cases for values in truth}
            some, others = (" ".join(sorted(filter(None, names))[:8]) or "none" for names in (theirs, ours))
            message = f"the tagged text is in other tags than the language: its {self.pos.upper()} values are {some}"
            raise Fault(
                f"{message}, and the language's are {others}", None, "Choose another with -l, or add a --tagmap."
            )

    def values(self, reading: Reading) -> Values:
        values = self._values.get(reading)
        if values is None:
            values = self._values[reading] = self._read(reading, self.tagmap)
        return values

    def right(self, reading: Reading, truth: Truth, column: str = "") -> bool:
        """Whether the reading is right in one column, by default the part of speech. Any lemma matches none."""
        index = Values._fields.index(column or self.pos)
        value = self.values(reading)[index]
        wanted = [gold[index] for gold in truth]
        return value in wanted or column == "lemma" and "" in wanted

    def distances(self, word: Word, truth: Truth) -> tuple[int, ...]:
        """How far each reading is from the truth: 0 if all is right, `POS_COST` or more for a wrong part of speech."""
        found = self._distances.get((word, truth))
        if found is None:
            values = map(self.values, word.readings)
            found = tuple(min([self._distance(own, gold) for gold in truth], default=0) for own in values)
            self._distances[word, truth] = found
        return found

    def _distance(self, own: Values, gold: Values) -> int:
        distance = int(own.lemma != gold.lemma and bool(gold.lemma))
        if own.feats != gold.feats and "feats" in self.columns:
            distance += _feature_distance(own.feats, gold.feats)
        if self.pos == "xpos":
            return distance + POS_COST * (own.xpos != gold.xpos)
        return distance + POS_COST * (own.upos != gold.upos) + 2 * (own.xpos != gold.xpos and bool(gold.xpos))

    def _read(self, reading: Reading, tagmap: TagMap) -> Values:
        labels = tagmap.labels(reading)
        xpos = labels.xpos if self.pos == "upos" else labels.xpos or labels.upos
        return Values(*_tags(labels.upos, xpos, labels.feats), reading.lemma)


def read(paths: Sequence[str], tagmap: TagMap, format: str | None = None, warn: Warn | None = None) -> Gold:
    """The tagged text of some files. Each must hold some."""
    sentences: list[Sentence] = []
    for path in paths:
        found = list(gold.read(path, format, warn))
        if not any(reading.tags for sentence in found for cohort in sentence for reading in cohort.readings):
            problem = "none of the words has a tag" if found else "there are no words"
            raise Fault(f"{problem} in this file", Place(path), "Tagged text is CoNLL-U, a CG stream or word/TAG.")
        sentences += found
    return Gold(sentences, tagmap)


def _in_columns(reading: Reading) -> bool:
    """Whether a gold reading needs no tag map: it came from CoNLL-U, or from word/TAG, which has no lemmas."""
    named = any(tag.startswith(XPOS) for tag in reading.tags)
    return named or not reading.lemma or all(tag in UPOS or is_feature(tag) for tag in reading.tags)


@cache
def _tags(upos: str, xpos: str, feats: str) -> tuple[str, str, str, str, str, str]:
    ufeats = "|".join(feature for feature in feats.split("|") if feature.partition("=")[0] in UNIVERSAL)
    return upos, xpos, feats, f"{upos} {feats}".strip(), ufeats, f"{upos} {xpos} {ufeats}".strip()


@cache
def _feature_distance(first: str, second: str) -> int:
    names = {feature.partition("=")[0] for feature in set(first.split("|")) ^ set(second.split("|")) if feature}
    return min(1 + len(names), 4)
