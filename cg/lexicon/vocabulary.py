"""Finds the readings of one exact spelling among the full forms, the stems and the transducer."""

# Compiled by mypyc.

from collections.abc import Callable
from typing import Any, Final, final

from cg.lexicon import spelling
from cg.lexicon.likeness import small
from cg.lexicon.morphology import Morphology
from cg.lexicon.shelf import Shelf
from cg.model import Reading

BOUND: Final = "~bound"
MOST_LETTERS: Final = 200  # a longer word is only looked for among the full forms


@final
class Vocabulary:
    def __init__(self, data: dict[str, Any]) -> None:
        self.words = Shelf(data["words"])
        self.lemmas = Shelf(data["lemmas"])  # the full forms of each lemma
        self.stems = Shelf(data["stems"])  # the stems of each lemma
        self.morphology = Morphology(data)
        self.inflects = bool(data["stems"])
        self.binds = BOUND in data["private"]
        self.variants = spelling.start(data["variants"]) if data["variants"] else None
        self.odd_case: dict[str, list[str]] = data["odd case"]
        self.transducer: Callable[[str], list[Reading]] | None = None
        if data["transducer"]:
            from cg.lexicon.transducer import Transducer

            self.transducer = Transducer(data["transducer"]).analyse

    def key(self, word: str) -> str:
        """The spelling that all variants of `word` share."""
        return word if self.variants is None or len(word) > MOST_LETTERS else self.variants.spell(word)

    def parts(self, word: str) -> list[Reading]:
        """The readings of `word`, with those that it has only inside a compound."""
        key = self.key(word)
        readings = [Reading(entry[0], entry[1], None, entry[2]) for entry in self.words.get(key)]
        if len(word) <= MOST_LETTERS:
            if self.inflects:
                readings += self.morphology.analyse(key)
            if self.transducer is not None:
                readings += self.transducer(word)
        return readings

    def readings(self, word: str) -> list[Reading]:
        readings = self.parts(word)
        return [reading for reading in readings if BOUND not in reading.tags] if self.binds else readings

    def spellings(self, word: str, initial: bool) -> list[str]:
        """`word`, and what it may stand for at the start of a sentence or in capitals."""
        if word.isupper() and len(word) > 1:
            return [word, *self.other_cases(word)]
        if initial and word[:1].isupper():
            return [word, *[first + word[1:] for first in _lowered(word[0])]]
        return [word]

    def other_cases(self, word: str) -> list[str]:
        lowered = _lowered(word)
        cases = [*lowered, word.capitalize(), word.upper(), *self.odd_case.get(lowered[0], [])]
        return [case for case in dict.fromkeys(cases) if case != word]


def _lowered(text: str) -> list[str]:
    """Turkish pairs I with ı."""
    return [small(text), small(text.replace("I", "ı"))] if "I" in text else [small(text)]
