"""Picks the reading that the lexicon has met most often."""

# Compiled by mypyc.

from typing import Final, final

from cg.model import Reading, Sentence, Word

MARK: Final = "TIEBREAK:"
MOST_WORDS: Final = 100_000  # word types that a tie-breaker remembers


def likeliest(readings: tuple[Reading, ...]) -> Reading:
    """The reading with the highest count, or the first of those that share it."""
    best = readings[0]
    for reading in readings:
        if reading.count > best.count:
            best = reading
    return best


def settled(word: Word, winner: Reading, kind: str) -> Word:
    """`word` with one reading left."""
    mark = (MARK + kind,)
    losers = [Reading(r.lemma, r.tags, r.sub, r.count, r.trace + mark) for r in word.readings if r is not winner]
    return Word(word.form, (winner,), word.static, word.removed + tuple(losers))


@final
class Frequency:
    def __init__(self) -> None:
        self.chosen: dict[Word, Word] = {}

    def choose(self, sentences: list[Sentence]) -> None:
        for sentence in sentences:
            for cohort in sentence.cohorts:
                if len(cohort.word.readings) > 1 and not cohort.gone:
                    cohort.word = self.chosen.get(cohort.word) or self.settle(cohort.word)

    def settle(self, word: Word) -> Word:
        if len(self.chosen) >= MOST_WORDS:
            self.chosen.clear()
        self.chosen[word] = result = settled(word, likeliest(word.readings), "frequency")
        return result
