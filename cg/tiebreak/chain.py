"""Strings the words of many sentences into one chain, so that a model can score them all at once."""

# Compiled by mypyc.

from collections.abc import Callable, Iterator
from typing import Final, final

from cg.model import Cohort, Reading, Sentence, Word
from cg.tiebreak.frequency import settled

MOST_READINGS: Final = 48  # of one word; the work grows as the square of it
REACH: Final = 2  # how many words away a model may look
BLANK: Final = Reading("", ())
EDGE: Final = Word("")  # fills the places between sentences


def candidates(readings: tuple[Reading, ...]) -> tuple[Reading, ...]:
    """The readings that a model weighs: at least one, and of very many the most frequent."""
    if len(readings) > MOST_READINGS:
        return tuple(sorted(readings, key=lambda reading: -reading.count)[:MOST_READINGS])
    return readings or (BLANK,)


def is_secondary(tag: str) -> bool:
    return len(tag) > 2 and (tag[0] == "<" and tag[-1] == ">" or tag.startswith('"<'))


def plain_tags(reading: Reading) -> tuple[str, ...]:
    """The tags of a reading and its sub-readings, without `<secondary>` ones. The first is its part of speech."""
    own = tuple([tag for tag in reading.tags if not is_secondary(tag)])
    return own if reading.sub is None else own + plain_tags(reading.sub)


@final
class Entry:
    """What a model has worked out about a word type, as rows of 32-bit numbers for each of the model's tables."""

    def __init__(self, word: Word, readings: tuple[Reading, ...], rows: list[bytes]) -> None:
        self.word = word
        self.readings = readings
        self.rows = rows
        self.outcomes: list[Word | None] = [None] * len(readings)


@final
class Chain:
    """Words in a row, with `REACH` edges around each sentence."""

    def __init__(self, edge: Entry) -> None:
        self.gap = [edge] * REACH
        self.entries = list(self.gap)
        self.words = 0
        self.undecided: list[tuple[Cohort, Entry]] = []

    def add(self, entries: list[Entry]) -> None:
        self.words += len(entries)
        self.entries.extend(entries)
        self.entries.extend(self.gap)

    def sizes(self) -> bytes:
        return bytes([len(entry.readings) for entry in self.entries])

    def table(self, number: int) -> bytes:
        return b"".join([entry.rows[number] for entry in self.entries if entry.rows[number]])

    def settle(self, choices: list[int], kind: str) -> None:
        """Give each ambiguous word the reading that its choice numbers."""
        for index in range(len(choices)):
            cohort, entry = self.undecided[index]
            choice = choices[index]
            outcome = entry.outcomes[choice]
            if outcome is None:
                outcome = entry.outcomes[choice] = settled(entry.word, entry.readings[choice], kind)
            cohort.word = outcome


def chains(
    sentences: list[Sentence], known: dict[Word, Entry], describe: Callable[[Word], Entry], size: int
) -> Iterator[Chain]:
    """The sentences in chains of about `size` words. `known` remembers what `describe` gave."""
    edge = known.get(EDGE) or known.setdefault(EDGE, describe(EDGE))
    chain = Chain(edge)
    for sentence in sentences:
        if len(chain.entries) >= size:
            yield chain
            chain = Chain(edge)
        chain.add(_entries(sentence, known, describe, chain.undecided))
    yield chain


def _entries(
    sentence: Sentence,
    known: dict[Word, Entry],
    describe: Callable[[Word], Entry],
    undecided: list[tuple[Cohort, Entry]],
) -> list[Entry]:
    entries = []
    for cohort in sentence.cohorts:
        if cohort.gone:
            continue
        entry = known.get(cohort.word)
        if entry is None:
            entry = known[cohort.word] = describe(cohort.word)
        entries.append(entry)
        if len(entry.readings) > 1:
            undecided.append((cohort, entry))
    return entries
