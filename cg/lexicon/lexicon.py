"""A compiled lexicon, as the rest of the tagger uses it."""

# Compiled by mypyc.

from collections.abc import Iterable
from typing import Any, Final, final
from unicodedata import normalize

from cg.lexicon.compounds import Compounder
from cg.lexicon.guesser import GUESS, Guesser
from cg.lexicon.likeness import small
from cg.lexicon.morphemes import Tags
from cg.lexicon.splits import Splitter
from cg.lexicon.vocabulary import Vocabulary
from cg.model import Reading, Word

LIKELIEST: Final = "<likeliest>"
RARE: Final = "<rare>"
RARE_SHARE: Final = 0.05
MOST_REMEMBERED: Final = 150_000


@final
class Lexicon:
    """`tags` holds every tag that a reading can have, or None if a transducer leaves that open."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.files: list[str] = data["files"]
        self.tags: frozenset[str] | None = data["tags"]
        self.categories: dict[str, Tags] = data["categories"]
        self.vocabulary = Vocabulary(data)
        self.compounders = [Compounder(self.vocabulary, compound) for compound in data["compounds"]]
        self.guesser = Guesser(self.vocabulary, self.compounders, data)
        self.multiwords: dict[str, int] = data["multiwords"]  # the most words that follow from each first word
        self.joins = bool(self.multiwords)
        self.splitter = Splitter(self.vocabulary, data["splits"]) if data["splits"] else None
        self._private: frozenset[str] = data["private"]
        self._shown: dict[Tags, Tags] = {}
        self._frequency_tags: bool = data["frequency tags"]
        self._reaches: dict[str, int] = {}
        self._first: dict[str, Word] = {}
        self._later: dict[str, Word] = {}

    def lookup(self, form: str, initial: bool = False) -> Word:
        """`form` with all its readings, at least one. `initial` says that it starts a sentence."""
        words = self._first if initial else self._later
        word = words.get(form)
        if word is None:
            if len(words) >= MOST_REMEMBERED:
                words.clear()
            text = normalize("NFC", form)
            readings = self.tidy(self.guesser.complete(text, initial, self.analyse(text, initial)))
            word = words[form] = Word(form, tuple(_with_frequency_tags(readings) if self._frequency_tags else readings))
        return word

    def analyse(self, text: str, initial: bool = False) -> list[Reading]:
        """The readings that are no guesses, still with their private tags and repeats."""
        spellings = self.vocabulary.spellings(text, initial)
        readings: list[Reading] = []
        for spelling in spellings:
            readings += self.vocabulary.readings(spelling)
        return readings or self.guesser.compounds(spellings)

    def tidy(self, readings: list[Reading]) -> list[Reading]:
        """`readings` without private tags, and with each repeat added to the count of the first."""
        if self._private:
            readings = [Reading(read.lemma, self.shown(read.tags), read.sub, read.count) for read in readings]
        if len(readings) < 2:
            return readings
        merged: dict[Reading, Reading] = {}
        for reading in readings:
            first = merged.setdefault(reading, reading)
            if first is not reading and reading.count:
                merged[reading] = Reading(first.lemma, first.tags, first.sub, first.count + reading.count)
        return list(merged.values())

    def shown(self, tags: Tags) -> Tags:
        shown = self._shown.get(tags)
        if shown is None:
            if len(self._shown) >= MOST_REMEMBERED:
                self._shown = {}
            shown = self._shown[tags] = tuple([tag for tag in tags if tag not in self._private])
        return shown

    def known(self, form: str, initial: bool = False) -> bool:
        return any(GUESS not in reading.tags for reading in self.lookup(form, initial).readings)

    def multiword(self, forms: list[str], start: int) -> int:
        """How many of a sentence's tokens, from `start` on, make the longest multiword: 1 if none does."""
        for length in range(min(self._most_words(forms[start]), len(forms) - start), 1, -1):
            text = normalize("NFC", " ".join(forms[start : start + length]))
            if any(self.vocabulary.readings(spelling) for spelling in self.vocabulary.spellings(text, start == 0)):
                return length
        return 1

    def _most_words(self, first: str) -> int:
        most = self._reaches.get(first)
        if most is None:
            if len(self._reaches) >= MOST_REMEMBERED:
                self._reaches.clear()
            most = self._reaches[first] = self.multiwords.get(self.vocabulary.key(normalize("NFC", small(first))), 0)
        return most

    def split(self, form: str, initial: bool = False) -> tuple[Word, ...]:
        """The syntactic words in a token, or nothing for a token that is one word."""
        parts = self.splitter.parts(normalize("NFC", form), initial) if self.splitter is not None else []
        return tuple([self._part(text, tags, form, n == 0) for n, (text, tags) in enumerate(parts)])

    def _part(self, text: str, tags: frozenset[str], token: str, first: bool) -> Word:
        readings = self.lookup(text).readings
        if token.isupper() and len(token) > 1:
            text = text.upper()
        elif first and token[:1].isupper():
            text = text[:1].upper() + text[1:]
        return Word(text, tuple([reading for reading in readings if tags.issubset(reading.tags)]) or readings)

    def lemmas(self) -> set[str]:
        """The lemmas that are listed."""
        return {lemma for shelf in (self.vocabulary.lemmas, self.vocabulary.stems) for lemma, _ in shelf.items()}

    def has_lemma(self, lemma: str) -> bool:
        """Whether a reading that is no guess can have this lemma."""
        from cg.lexicon.generator import forms

        return self.vocabulary.transducer is not None or next(forms(self, normalize("NFC", lemma)), None) is not None

    def produces(self, tags: Iterable[str]) -> bool:
        """False only if no reading can hold all these tags."""
        from cg.lexicon.combinations import produces

        return produces(self, frozenset(tags))

    def generate(self, lemma: str, tags: Iterable[str] = ()) -> list[tuple[str, Reading]]:
        """The forms of `lemma` whose readings have all of `tags`."""
        from cg.lexicon.generator import generate

        return generate(self, normalize("NFC", lemma), tuple(tags))


def _with_frequency_tags(readings: list[Reading]) -> list[Reading]:
    least = RARE_SHARE * sum([reading.count for reading in readings])
    marked: list[Reading] = []
    for reading in sorted(readings, key=lambda reading: -reading.count):
        mark: Tags = (LIKELIEST,) if not marked else (RARE,) if reading.count < least else ()
        marked.append(Reading(reading.lemma, reading.tags + mark, reading.sub, reading.count))
    return marked
