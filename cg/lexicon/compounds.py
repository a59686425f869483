"""Reads a word as a chain of known words."""

# Compiled by mypyc.

from typing import Any, Final, final

from cg.lexicon.morphemes import Tags, TagSets, has_any
from cg.lexicon.vocabulary import BOUND, MOST_LETTERS, Vocabulary
from cg.model import Reading

MOST_REMEMBERED: Final = 200_000

Fronts = dict[int, tuple[list[str], str]]  # the parts up to each place, and what they add to the lemma


def joined(front: str, join: str) -> str:
    """What the text before a last part adds to the lemma."""
    return front.removesuffix("-") + join if join else front


@final
class Compounder:
    def __init__(self, vocabulary: Vocabulary, data: dict[str, Any]) -> None:
        self.vocabulary = vocabulary
        self.first: TagSets = data["first"]
        self.last: TagSets = data["last"]
        self.links: list[str] = data["link"]
        self.join: str = data["join"]
        self.tags: Tags = data["tags"]
        self.shortest: int = data["shortest"]
        self.most: int = data["most"]
        self.any_case: bool = data["any case"]
        self.fronts: dict[str, bool] = {}

    def spellings(self, part: str) -> list[str]:
        return [part, part[0].swapcase() + part[1:]] if self.any_case else [part]

    def parts(self, text: str) -> list[Reading]:
        return [reading for spelling in self.spellings(text) for reading in self.vocabulary.parts(spelling)]

    def can_lead(self, text: str) -> bool:
        known = self.fronts.get(text)
        if known is None:
            if len(self.fronts) > MOST_REMEMBERED:
                self.fronts = {}
            known = self.fronts[text] = any(has_any(reading.tags, self.first) for reading in self.parts(text))
        return known

    def analyse(self, word: str) -> list[Reading]:
        """The counts of the last parts are scaled to less than 1 in all, as the compound itself was never met."""
        readings = [reading for division in self.divisions(word) for reading in division[1]]
        scale = 0.99 / (sum([reading.count for reading in readings]) + 1)
        return [Reading(reading.lemma, reading.tags, None, reading.count * scale) for reading in readings]

    def divisions(self, word: str) -> list[tuple[list[str], list[Reading]]]:
        """The fewest parts that make `word`, with its readings. The search is breadth first, once from each place."""
        fronts: Fronts = {0: ([], "")}
        starts = [0] if len(word) <= MOST_LETTERS else []
        found: list[tuple[list[str], list[Reading]]] = []
        while starts and not found and len(fronts[starts[0]][0]) < self.most - 1:
            starts = sorted([end for start in starts for end in self.extend(word, start, fronts)])
            for start in starts:
                readings = self.last_part(fronts[start][1], word[start:])
                if readings:
                    found.append((fronts[start][0] + [word[start:]], readings))
        return found

    def extend(self, word: str, start: int, fronts: Fronts) -> list[int]:
        """The new places at which a part may begin after one that begins at `start`."""
        places = []
        parts, lemma = fronts[start]
        for end in range(len(word) - self.shortest, start + self.shortest - 1, -1):
            for link in self.links:
                place = end + len(link)
                fits = place not in fronts and place <= len(word) - self.shortest and word.startswith(link, end)
                if fits and self.can_lead(word[start:end]):
                    fronts[place] = parts + [word[start:end]], lemma + joined(word[start:place], self.join)
                    places.append(place)
        return places

    def last_part(self, front: str, text: str) -> list[Reading]:
        return [
            Reading(front + self.cased(reading.lemma, text), reading.tags + self.tags, None, reading.count)
            for reading in self.parts(text)
            if has_any(reading.tags, self.last) and BOUND not in reading.tags
        ]

    def cased(self, lemma: str, text: str) -> str:
        return lemma[:1].lower() + lemma[1:] if self.any_case and text[0].islower() else lemma
