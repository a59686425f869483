"""Spells out the forms of a lemma."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from cg.diagnostics import Fault
from cg.lexicon.morphemes import Ending, Inflection, Path, Tags, citation
from cg.lexicon.spelling import EDGE, State, is_spelt
from cg.lexicon.vocabulary import BOUND, Vocabulary
from cg.model import Reading
lazy from cg.lexicon.lexicon import Lexicon

MOST_FORMS = 1_000_000
MOST_ROUNDS = 2  # through a paradigm that leads back to itself, unless the tags asked for need more

Form = tuple[str, Reading]


def generate(lexicon: Lexicon, lemma: str, tags: Tags) -> list[Form]:
    found = list(islice(forms(lexicon, lemma, tags), MOST_FORMS + 1))
    if len(found) > MOST_FORMS:
        raise Fault(f"`{lemma}` has more than {MOST_FORMS:,} forms", hint="Name the tags of those you want.")
    shown = ((form, Reading(lemma, lexicon.shown(reading.tags), None, reading.count)) for form, reading in found)
    return list(dict.fromkeys(shown))


def forms(lexicon: Lexicon, lemma: str, tags: Tags = ()) -> Iterator[Form]:
    """The forms of `lemma` that have `tags`, with their private tags and repeats."""
    for source in (_simple(lexicon.vocabulary, lemma, tags), _compounds(lexicon, lemma, tags)):
        for form, reading in source:
            if BOUND not in reading.tags and all(tag in reading.tags for tag in tags):
                yield form, reading


def _simple(vocabulary: Vocabulary, lemma: str, tags: Tags) -> Iterator[Form]:
    for form, own, count in vocabulary.lemmas.get(lemma):
        yield form, Reading(lemma, own, None, count)
    morphology = vocabulary.morphology
    bases = [lemma]
    if morphology.deriving:
        for spelt in _unjoined(lemma, morphology.join):
            bases += [entry[0] for _, entry, _ in morphology.candidates(vocabulary.key(spelt))]
    for base in dict.fromkeys(bases):
        for stem, inflection, count in vocabulary.stems.get(base):
            yield from _Table(vocabulary, lemma, tags, base, stem, inflection).forms(count)


def _unjoined(text: str, join: str) -> list[str]:
    """How the parts of a lemma may be written in a word: a `join` stands for nothing or a hyphen."""
    first, *parts = text.split(join, 8) if join else [text]
    return [first + "".join(rest) for rest in product(*([part, "-" + part] for part in parts))]


def _compounds(lexicon: Lexicon, lemma: str, tags: Tags) -> Iterator[Form]:
    """Puts the front of the lemma before each form of a last part, and keeps what is analysed back."""
    for compounder in lexicon.compounders:
        for start in range(compounder.shortest, len(lemma)):
            front, last = lemma[:start], lemma[start:]
            if not front.endswith(compounder.join):
                continue
            for spelling in dict.fromkeys([last, last[0].upper() + last[1:] if compounder.any_case else last]):
                for text, reading in _simple(lexicon.vocabulary, spelling, tags):
                    whole = Reading(lemma, reading.tags + compounder.tags)
                    for spelt in _unjoined(front, compounder.join) if set(tags) <= set(whole.tags) else []:
                        if whole in lexicon.analyse(form := spelt + compounder.cased(text, last)):
                            yield form, whole


class _Table:
    """The forms of one stem of `base` whose lemma is `lemma`, which is `base` itself or derived from it."""

    def __init__(self, vocabulary: Vocabulary, lemma: str, tags: Tags, base: str, stem: str, inflection: int) -> None:
        self.morphology = vocabulary.morphology
        self.lemma = lemma
        self.wanted = Counter(tags)
        self.base = base
        self.stem = stem
        self.inflection = Inflection(self.morphology.inflections[inflection])
        self.prefixes: Path = ()

    def forms(self, count: float) -> Iterator[Form]:
        morphology, inflection = self.morphology, self.inflection
        openings = list(self.paths(morphology.prefixes[inflection.prefixes], "", morphology.writer, (), (), True))
        for prefixes, front, opened in openings:
            self.prefixes = prefixes
            head, stemmed = opened.feed(self.stem)
            for path, text, state in self.paths(
                (inflection.slot,), front + head, stemmed, (), (), self.base == self.lemma
            ):
                reading = morphology.reading(self.base, self.stem, count, inflection, prefixes, path)
                form = (text + state.close()).replace(EDGE, "")
                if reading is not None and reading.lemma == self.lemma and form and is_spelt(form):
                    yield form, reading

    def paths(
        self, slots: tuple[int, ...], text: str, state: State, path: Path, filled: tuple[int, ...], reached: bool
    ) -> Iterator[tuple[Path, str, State]]:
        """`filled` holds the slots filled since the last derivation, and `reached` says that the lemma is right."""
        if not slots:
            if reached:
                yield path, text, state
        elif is_spelt(text) and len(path) < 100 and (reached or not self.morphology.deriving.isdisjoint(slots)):
            for ending in self.morphology.endings(slots[0]):
                if filled.count(slots[0]) >= MOST_ROUNDS and not self.is_needed(ending, path):
                    continue
                longer, now, seen = (*path, ending), reached, (*filled, slots[0])
                if ending.citation is not None:
                    lemma = self.morphology.derived_lemma(self.prefixes, self.stem + (citation(longer) or ""))
                    now, seen = lemma == self.lemma, ()
                    if not now and not self.leads_on(lemma):
                        continue
                written, after = state.feed(ending.text)
                yield from self.paths(ending.ahead(slots), text + written, after, longer, seen, now)

    def leads_on(self, lemma: str) -> bool:
        """Whether further derivation could make the lemma wanted: an ending changes only the last few letters."""
        return len(lemma) <= len(self.lemma) + 2 and self.lemma[: max(0, len(lemma) - 8)] == lemma[:-8]

    def is_needed(self, ending: Ending, path: Path) -> bool:
        """Whether one more round is worth making: the last round made a tag that is asked for as often as that."""
        tags = Counter(tag for passed in (*path, ending) for tag in passed.tags if tag in self.wanted)
        fresh = any(passed.tags and set(passed.tags) <= tags.keys() for passed in (*path[-2:], ending))
        return fresh and tags <= self.wanted and self.wanted.keys() >= {tag for tag in ending.tags if tag[0] != "~"}
