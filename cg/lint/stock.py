"""The tags and lemmas that really occur: those of a lexicon, or those met in a sample of analysed text."""

from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import combinations
from typing import Protocol

from cg.diagnostics import Fault, Place, Warn
from cg.model import Reading, Sentence
lazy from cg.formats import gold
lazy from cg.lexicon import Lexicon

TELLING = 100  # times that two tags would have met by chance, for their never meeting to tell something
LARGE_FAMILY = 5
NEAR = 0.85  # difflib's ratio: about one letter in four or five


class Stock(Protocol):
    name: str

    def has(self, tag: str) -> bool:
        """Whether a reading is known to have this tag, or this lemma in quotes."""

    def instead_of(self, lemma: str) -> list[str] | None:
        """If there is good reason to think that no reading has this lemma, those of the word that is so spelt."""

    def apart(self, tags: frozenset[str]) -> list[str]:
        """Those of the known `tags` that no one reading has together, if there are such."""


class Listed:
    name = "the lexicon"

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.has_lemma = cache(lexicon.has_lemma)
        self.produces = cache(lexicon.produces)

    def has(self, tag: str) -> bool:
        if tag.startswith('"'):
            return (
                not tag.startswith('"<')
                and tag.endswith('"')
                and self.lexicon.tags is not None
                and self.has_lemma(tag[1:-1])
            )
        return tag in (self.lexicon.tags or ())

    def instead_of(self, lemma: str) -> list[str] | None:
        if self.has_lemma(lemma):
            return None
        own = list(dict.fromkeys(reading.lemma for reading in self.lexicon.lookup(lemma).readings))
        is_known = self.lexicon.known(lemma)
        if lemma in own and (
            is_known or not any(map(str.isalpha, lemma))
        ):  # the guesser is there for signs and numbers
            return None
        return own if is_known else []

    def apart(self, tags: frozenset[str]) -> list[str]:
        if self.produces(tags):
            return []
        pairs = (pair for pair in combinations(sorted(tags), 2) if not self.produces(frozenset(pair)))
        return list(next(pairs, sorted(tags)))


class Sample:
    """No sample holds everything, so mere absence from it proves little."""

    name = "the sample"

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self.lemmas: set[str] = set()
        self.lemmas_of: dict[str, dict[str, None]] = {}  # each word form's
        self.kinds: Counter[frozenset[str]] = Counter()  # how many lemmas have a reading with just these tags
        self.tags: Counter[str] = Counter()
        seen: set[tuple[str, frozenset[str]]] = set()
        for sentence in sentences:
            for word in (cohort.word for cohort in sentence):
                for reading in word.readings:
                    parts = list(_parts(reading))
                    self.lemmas.update(part.lemma for part in parts)
                    if reading.sub:  # a compound built from its parts, which an analyser may also list whole
                        self.lemmas.add(word.form)
                    self.lemmas_of.setdefault(word.form, {})[reading.lemma] = None
                    seen.add((reading.lemma, frozenset(word.static).union(*(part.tags for part in parts))))
        self.kinds.update(tags for _, tags in seen)
        self.tags.update(tag for _, tags in seen for tag in tags)
        self.folded = {tag.casefold(): tag for tag, _ in reversed(self.tags.most_common())}
        self.families = Counter(map(_family, self.tags))
        self._apart = cache(self._are_apart)

    @classmethod
    def of_files(cls, paths: list[str], format: str | None, warn: Warn | None) -> Sample:
        sample = cls(sentence for path in paths for sentence in gold.read(path, format, warn))
        if not sample.tags:
            raise Fault("this sample holds no readings", Place(paths[0]), "Give an analyser's output, not plain text.")
        return sample

    def has(self, tag: str) -> bool:
        if tag.startswith('"<') and tag[2:-2] in self.lemmas_of:
            return True
        return tag in self.tags or (tag.startswith('"') and tag[1:-1] in self.lemmas)

    def instead_of(self, lemma: str) -> list[str] | None:
        """An analyser gives a word all its readings, so a word that never has itself as its lemma is none."""
        own = [other for other in self.lemmas_of.get(lemma, ()) if other.strip()]
        is_variant = any(other.lstrip("*#").casefold() == lemma.casefold() for other in own)  # * marks the unknown
        return own if own and lemma not in self.lemmas and not is_variant else None

    def nearest(self, tag: str) -> str:
        """The tag of which this one looks like a misspelling."""
        folded = tag.casefold()
        if exact := self.folded.get(folded.strip("()[],")):
            return exact
        if longer := next((known for known in self.tags if known.endswith("/" + tag)), ""):
            return longer
        near = [] if self.may_miss(tag) or tag[-1].isdigit() else get_close_matches(folded, self.folded, 1, NEAR)
        return self.folded[near[0]] if near else ""

    def may_miss(self, tag: str) -> bool:
        """Whether the tag may come from an earlier grammar, or is of a family too large for any sample."""
        return tag.startswith("@") or bool(_family(tag)) and self.families[_family(tag)] >= LARGE_FAMILY

    def apart(self, tags: frozenset[str]) -> list[str]:
        return list(next((pair for pair in combinations(sorted(tags), 2) if self._apart(*pair)), ()))

    def _are_apart(self, one: str, other: str) -> bool:
        by_chance = self.tags[one] * self.tags[other] / self.kinds.total()
        return by_chance >= TELLING and not any(one in tags and other in tags for tags in self.kinds)


def _parts(reading: Reading | None) -> Iterator[Reading]:
    while reading:
        yield reading
        reading = reading.sub


def _family(tag: str) -> str:
    """`Sem/` for `Sem/Hum`, and `<` for `<mv>`."""
    return "<" if tag.startswith("<") else tag[: tag.find("/") + 1]
