"""Makes a lexicon of full forms, with counts and a guesser, from tagged text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from unicodedata import normalize

from cg.lexicon.compiler import Compiler
from cg.lexicon.description import VERSION, Description, Listed
from cg.lexicon.guesser import GUESS
from cg.lexicon.lexicon import LIKELIEST, RARE, Lexicon
from cg.lexicon.likeness import small
from cg.lexicon.writing import words_section
from cg.model import Reading, Sentence

SETTINGS = f"""\
version: {VERSION}
induced: yes

guess:
  # A word may have the readings of its spellings in other letter case.
  - {{by: case, always: yes, stop: no}}
  # An unknown word is read like the words that end as it does. So is a rare one, which may have more readings.
  - {{by: analogy, most: 24, least: 0.002, rare: 30}}
"""

Counts = Mapping[tuple[str, Reading], float]


def count_readings(sentences: Iterable[Sentence]) -> Counter[tuple[str, Reading]]:
    """How often each form has each reading. A capital that only starts the sentence is not kept."""
    counts: Counter[tuple[str, Reading]] = Counter()
    for sentence in sentences:
        for number, cohort in enumerate(sentence.cohorts):
            form = cohort.word.form
            for reading in cohort.word.readings:
                plain = number == 0 and reading.lemma[:1].islower() and form[1:] == small(form[1:])
                counts[small(form) if plain else form, reading] += 1
    return counts


def listed_words(counts: Counts) -> dict[str, list[Listed]]:
    """The words in alphabetical order, each with its readings by falling count."""
    readings: dict[str, dict[tuple[str, tuple[str, ...]], float]] = defaultdict(dict)
    for (form, reading), count in counts.items():
        if form:
            own = readings[normalize("NFC", form)]
            key = normalize("NFC", reading.lemma or form), _own_tags(reading.tags)
            own[key] = own.get(key, 0.0) + count
    return {
        form: sorted([(*key, count) for key, count in readings[form].items()], key=lambda row: (-row[2], row))
        for form in sorted(readings)
    }


def _own_tags(tags: tuple[str, ...]) -> tuple[str, ...]:
    """Without the tags that a lookup adds, in case the text was tagged by one."""
    return tuple(tag for tag in tags if tag not in (GUESS, LIKELIEST, RARE)) if tags and tags[-1][:1] == "<" else tags


class Induction:
    """The lexicon of sentences whose cohorts hold their right readings, or of the `count_readings` of such."""

    def __init__(self, text: Iterable[Sentence] | Counts, frequency_tags: bool = False) -> None:
        self.words = listed_words(text if isinstance(text, Mapping) else count_readings(text))
        self.settings = SETTINGS + ("\nfrequency-tags: yes\n" if frequency_tags else "")

    def lexicon(self) -> Lexicon:
        description = Description("<induced>", lambda _: self.settings)
        description.words = self.words
        description.used.update(*{tags for readings in self.words.values() for _, tags, _ in readings})
        return Lexicon(Compiler(description).data())

    def yaml(self) -> str:
        return f"{self.settings}\n{words_section(self.words)}"
