"""Tries a lemma under a heading without compiling the lexicon again."""

from collections.abc import Iterable, Iterator

from cg.diagnostics import Fault
from cg.lexicon.compiler import Compiler
from cg.lexicon.description import Description, text_of
from cg.lexicon.lexicon import Lexicon
from cg.lexicon.likeness import shape
from cg.lexicon.morphemes import Inflection
from cg.lexicon.shelf import Rhymes, pack_rhymes
from cg.lexicon.stems import Heading
from cg.model import Reading
from cg.yamlfile import Node


class Trial:
    """`headings` holds those that the lexicon has, even with no lemmas, and those of `more` that it could have."""

    def __init__(self, description: Description, more: Iterable[str] = ()) -> None:
        self.compiler = Compiler(description)
        self.stems = self.compiler.stems
        self.node = Node("", description.files[0], "", 0, 0)
        self.headings: dict[str, Heading] = {}
        self.refused: dict[str, Fault] = {}
        for text in dict.fromkeys([*(text_of(key) for key, _ in description.pairs("stems")), *self.stems.open, *more]):
            try:
                self.headings[text] = self.stems.heading(text, self.node)
            except Fault as fault:
                self.refused[text] = fault
        self.recompile()

    def recompile(self) -> None:
        """Bring `lexicon` up to date with the lemmas added."""
        self.lexicon = Lexicon(self.compiler.data())
        numbers = {text: number for number, text in enumerate(self.headings)}
        examples = {(stem.lemma + shape(stem.lemma), numbers[stem.heading]) for stem in self.stems.all if stem.heading}
        self.rhymes = Rhymes(pack_rhymes(list(examples), list(numbers)))
        self.ranked: dict[str, list[str]] = {}

    def add(self, heading: str, lemma: str) -> None:
        self.stems.all += self.stems.regular(self.headings[heading], lemma, 0.0, self.node)

    def likely_headings(self, lemma: str) -> Iterator[str]:
        """Every open heading, first those of the listed lemmas that end most like this one."""
        rhymes = [lemma[start:] + shape(lemma) for start in range(max(0, len(lemma) - 6), len(lemma))]
        rhymes += [lemma.lower()[-length:] + "a" for length in (4, 3, 2, 1)] + [""]
        for rhyme in rhymes:
            if rhyme not in self.ranked:
                self.ranked[rhyme] = [self.rhymes.models[n] for n, _ in self.rhymes.ending_in(rhyme)]
        ranked = [heading for rhyme in rhymes for heading in self.ranked[rhyme]]
        return filter(self.stems.is_open, dict.fromkeys([*ranked, *self.headings]))

    def readings(self, heading: str, lemma: str, forms: Iterable[str]) -> dict[str, list[Reading]] | None:
        """The readings that `forms` would gain, or None if the paradigm cannot take the lemma at all."""
        own = self.headings[heading]
        if lemma.isalpha() and any(own.paradigm.stem(name, lemma + own.marks) is None for name in own.paradigm.stems):
            return None  # quicker than a fault
        try:
            stems = self.stems.regular(own, lemma, 0.0, self.node)
        except Fault:
            return None
        vocabulary, found = self.lexicon.vocabulary, dict[str, list[Reading]]()
        morphology = vocabulary.morphology
        for form in forms:
            key = vocabulary.key(form)
            for stem in stems:
                inflection = Inflection(morphology.inflections[stem.inflection])
                for opening in morphology.openings(key):
                    head, state = morphology.matcher.feed("".join(part.text for part in opening.path) + stem.text)
                    if opening.group == inflection.prefixes and key.startswith(head):
                        for path in morphology.paths(morphology.node((inflection.slot,), state), key[len(head) :]):
                            reading = morphology.reading(stem.lemma, stem.text, 0.0, inflection, opening.path, path)
                            if reading is not None and reading.lemma == stem.lemma:
                                found.setdefault(form, []).extend(self.lexicon.tidy([reading]))
        return found
