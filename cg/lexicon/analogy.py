"""Guesses the readings and lemma of a word from the stems and full forms that end like it."""

# Compiled by mypyc.

from __future__ import annotations

from typing import Any, Final, final

from cg.lexicon.morphemes import Path, Tags, citation
from cg.lexicon.shelf import Rhymes
from cg.lexicon.vocabulary import BOUND, Vocabulary
from cg.model import Reading

LONGEST_RHYME: Final = 8
LONGEST_STEM_RHYME: Final = 5
LONGEST_ENDINGS: Final = 25
FOLLOWING: Final = 2  # letters after a head that choose among the models
MOST_FORM_MODELS: Final = 150  # for one rhyme
MOST_STEM_MODELS: Final = 16
MOST_REMEMBERED: Final = 100_000
SMOOTHING: Final = 4.0  # how far each model of a rhyme speaks for the models that it lacks
KNOWN_LEMMA: Final = 60.0  # how much likelier a guess is if its lemma is listed with that part of speech
NEGLIGIBLE: Final = 0.0003  # a share of the best guess
LETTER: Final = 8.0  # how much likelier a stem's model is for each further letter that it explains

KEEP, LOWER, CAPITALIZE = range(3)
FormModel = tuple[Tags, str, str, int]  # tags; what the lemma drops and adds; its letter case
# A kind of stem; what the lemma drops from the head and adds; its heading; the texts of which one follows the head.
StemModel = tuple[int, str, str, str, tuple[str, ...]]
Scores = dict[Reading, float]


def shape(word: str) -> str:
    """One character for what a word looks like. Only words of one shape are models for each other."""
    if any(letter.isdigit() for letter in word):
        return "9"
    if word.isupper() and len(word) > 1:
        return "U"
    if word[:1].isupper():
        return "A"
    return "a" if any(letter.isalpha() for letter in word) else "."


def edit(text: str, lemma: str) -> tuple[str, str]:
    """What to drop from the end of `text`, and what to add, to make `lemma`."""
    same = 0
    while same < len(text) and same < len(lemma) and text[same] == lemma[same]:
        same += 1
    return text[same:], lemma[same:]


def form_model(form: str, lemma: str, tags: Tags) -> FormModel:
    if form == lemma:
        return tags, "", "", KEEP
    case = KEEP if form[:2] == lemma[:2] or form.islower() else LOWER if lemma.islower() else CAPITALIZE
    dropped, added = edit(form.lower(), lemma.lower())
    return tags, dropped, added, case


def normalized(scores: Scores) -> Scores:
    total = sum(scores.values())
    return scores if total == 1 else {reading: score / total for reading, score in scores.items()}


@final
class FormAnalogy:
    """Mixes the evidence of longer and longer rhymes, as TnT does (Brants 2000), with Witten-Bell weights."""

    def __init__(self, vocabulary: Vocabulary, packed: bytes) -> None:
        self.vocabulary = vocabulary
        self.rhymes = Rhymes(packed)
        self.remembered: dict[str, tuple[list[tuple[int, int]], int]] = {}

    def models(self, rhyme: str) -> tuple[list[tuple[int, int]], int]:
        """The models that apply to every word with this rhyme and shape, and the number of all examples."""
        known = self.remembered.get(rhyme)
        if known is None:
            if len(self.remembered) > MOST_REMEMBERED:
                self.remembered = {}
            rows = self.rhymes.ending_in(rhyme)
            fitting = [row for row in rows if len(self.rhymes.models[row[0]][1]) < len(rhyme)]
            known = self.remembered[rhyme] = fitting[:MOST_FORM_MODELS], sum([row[1] for row in rows])
        return known

    def scores(self, word: str, kind: str, own: int) -> Scores:
        """`own` is the number of examples that the word itself may be, which say nothing new."""
        lower = word.lower()
        shares: dict[int, float] = {}
        left = 1.0
        for length in range(min(LONGEST_RHYME, len(lower) - 1), -1, -1):
            rows, examples = self.models(lower[len(lower) - length :] + kind)
            if rows and (examples > own or not length):
                total = sum([row[1] for row in rows])
                unit = left / (total + SMOOTHING * len(rows) if length else total)
                for number, count in rows:
                    shares[number] = shares.get(number, 0.0) + unit * count
                left -= unit * total
        cases = (word, lower, word.capitalize())
        least = NEGLIGIBLE * max(shares.values(), default=0.0)
        scores: Scores = {}
        for number, share in shares.items():
            if share * KNOWN_LEMMA > least:
                model: FormModel = self.rhymes.models[number]
                lemma = cases[model[3]][: len(word) - len(model[1])] + model[2]
                if self.is_listed(lemma, model[0]):
                    share *= KNOWN_LEMMA
                if share > least:
                    reading = Reading(lemma, model[0])
                    scores[reading] = scores.get(reading, 0.0) + share
        return scores

    def is_listed(self, lemma: str, tags: Tags) -> bool:
        """Whether some full form has this lemma and part of speech."""
        entries = self.vocabulary.lemmas.get(lemma)
        return bool(entries) and tags[:1] in [entry[1][:1] for entry in entries]


@final
class StemAnalogy:
    """Tries each start of the word as the head of a new stem, inflected like the stems whose heads end the same.

    `paradigms` limits the models to those named, each with the tags that replace its heading's, if any.
    """

    def __init__(self, vocabulary: Vocabulary, packed: bytes, paradigms: dict[str, list[Tags]]) -> None:
        self.vocabulary = vocabulary
        self.morphology = vocabulary.morphology
        self.rhymes = Rhymes(packed)
        self.paradigms = paradigms
        self.remembered: dict[str, dict[str, list[tuple[int, int]]]] = {}

    def models(self, rhyme: str) -> dict[str, list[tuple[int, int]]]:
        """The commonest models of the heads with this rhyme, by the letters that can follow the head."""
        known = self.remembered.get(rhyme)
        if known is None:
            if len(self.remembered) > MOST_REMEMBERED:
                self.remembered = {}
            known = self.remembered[rhyme] = {}
            for row in self.rhymes.ending_in(rhyme):
                model: StemModel = self.rhymes.models[row[0]]
                if not self.paradigms or model[3].partition(" ")[0] in self.paradigms:
                    for start in model[4]:
                        if len(known.setdefault(start, [])) < MOST_STEM_MODELS:
                            known[start].append(row)
        return known

    def weights(self, head: str, rest: str, label: str) -> dict[int, float]:
        weights: dict[int, float] = {}
        starts = [rest[:length] for length in range(min(len(rest), FOLLOWING) + 1)]
        weight = 1.0
        for length in range(min(len(head), LONGEST_STEM_RHYME) + 1):
            models = self.models(head[len(head) - length :] + label)
            if not models:
                break
            for start in starts:
                if start in models:
                    for number, count in models[start]:
                        weights[number] = weights.get(number, 0.0) + count * weight
            weight *= LETTER
        return weights

    def proposals(self, word: str, kind: str) -> list[tuple[Reading, str, float]]:
        """Each reading that `word` would have if its lemma were listed, with the heading for it and a score."""
        key = self.vocabulary.key(word)
        found = []
        for opening in self.morphology.openings(key):
            label = f"{kind}{opening.number} "
            for end in range(len(key), max(opening.end, len(key) - LONGEST_ENDINGS), -1):
                head, rest = key[opening.end : end], key[end:]
                spelt = word[opening.end : len(word) - len(rest)] if word.endswith(rest) else head
                for number, weight in self.weights(head, rest, label).items():
                    model: StemModel = self.rhymes.models[number]
                    for tags, share in self.inflect(model, opening.path, rest) if head.endswith(model[1]) else []:
                        reading = Reading(spelt.removesuffix(model[1]) + model[2], tags)
                        found.append((reading, model[3], weight * share * LETTER ** (opening.end + len(rest))))
        return found

    def inflect(self, model: StemModel, prefixes: Path, rest: str) -> list[tuple[Tags, float]]:
        """The tags of each form of `model` with these letters after the head, and its share of all the forms."""
        found = []
        inflection, node = self.morphology.kind(model[0])
        for path in self.morphology.paths(node, rest):
            tags, broken = inflection.judge(prefixes + path)
            if broken is None and citation(path) is None and BOUND not in tags:
                share = 1.0
                for ending in prefixes + path:
                    share *= ending.share
                for own in self.paradigms.get(model[3].partition(" ")[0], [()]):
                    found.append((tags[: len(tags) - len(inflection.trailing)] + own if own else tags, share))
        return found

    def scores(self, word: str, kind: str) -> Scores:
        scores: Scores = {}
        for reading, _, score in self.proposals(word, kind):
            scores[reading] = scores.get(reading, 0.0) + score
        return scores


@final
class Analogy:
    def __init__(self, vocabulary: Vocabulary, data: dict[str, Any], paradigms: dict[str, list[Tags]]) -> None:
        self.stems = StemAnalogy(vocabulary, data["stem rhymes"], paradigms)
        self.forms = None if paradigms else FormAnalogy(vocabulary, data["form rhymes"])

    def scores(self, word: str, initial: bool, own: int) -> Scores:
        """A probability for each reading. A capital may be the sentence's or the word's own."""
        kind = shape(word)
        scores = self.of_shape(word, kind, own)
        if kind == "U" and not scores:
            scores = self.of_shape(word.capitalize(), "A", own)
        if kind in "AU" and (initial or not scores):
            _add(scores, self.of_shape(word.lower(), "a", own))
        return normalized(scores)

    def of_shape(self, word: str, kind: str, own: int) -> Scores:
        scores = normalized(self.forms.scores(word, kind, own)) if self.forms is not None else {}
        if self.stems.rhymes.texts:
            _add(scores, normalized(self.stems.scores(word, kind)))
        return scores


def _add(scores: Scores, more: Scores) -> None:
    for reading, score in more.items():
        scores[reading] = scores.get(reading, 0.0) + score
