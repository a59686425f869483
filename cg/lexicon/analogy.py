"""Combines the guesses from full forms and from stems, for each shape that a word may stand for."""

# Compiled by mypyc.

from typing import Any, final

from cg.lexicon.by_forms import FormAnalogy
from cg.lexicon.by_stems import StemAnalogy
from cg.lexicon.likeness import Scores, normalized, shape, small
from cg.lexicon.morphemes import Tags
from cg.lexicon.vocabulary import Vocabulary


@final
class Analogy:
    def __init__(self, vocabulary: Vocabulary, data: dict[str, Any], paradigms: dict[str, list[Tags]]) -> None:
        self.stems = StemAnalogy(vocabulary, data["stem rhymes"], paradigms)
        self.forms = None if paradigms else FormAnalogy(vocabulary, data["form rhymes"])

    def scores(self, word: str, initial: bool, own: int, least: float) -> Scores:
        """Scores in proportion to probability. A capital may be the sentence's or the word's own."""
        kind = shape(word)
        parts = self.of_shape(word, kind, own, least)
        if kind == "U" and not parts:
            parts = self.of_shape(word.capitalize(), "A", own, least)
        if kind in "AU" and (initial or not parts or (kind == "U" and self.stems.rhymes.texts)):
            parts += self.of_shape(small(word), "a", own, least)
        if len(parts) == 1:
            return parts[0]
        scores: Scores = {}
        for part in parts:
            for reading, share in normalized(part).items():
                scores[reading] = scores.get(reading, 0.0) + share
        return scores

    def of_shape(self, word: str, kind: str, own: int, least: float) -> list[Scores]:
        parts = [self.forms.scores(word, kind, own, least)] if self.forms is not None else []
        if self.stems.rhymes.texts:
            parts.append(self.stems.scores(word, kind))
        return [part for part in parts if part]
