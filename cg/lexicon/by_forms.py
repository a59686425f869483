"""Guesses the readings and lemma of a word from the full forms that end like it."""

# Compiled by mypyc.

from typing import Final, final

from cg.lexicon.likeness import Scores, edit, small
from cg.lexicon.morphemes import Tags
from cg.lexicon.shelf import Rhymes
from cg.lexicon.vocabulary import Vocabulary
from cg.model import Reading

LONGEST_RHYME: Final = 8
MOST_FORM_MODELS: Final = 150  # for one rhyme
MOST_REMEMBERED: Final = 100_000
SMOOTHING: Final = 4.0  # how far each model of a rhyme speaks for the models that it lacks
KNOWN_LEMMA: Final = 60.0  # how much likelier a guess is if its lemma is listed with that part of speech

KEEP, LOWER, CAPITALIZE = range(3)
FormModel = tuple[Tags, str, str, int]  # tags; what the lemma drops and adds; its letter case


def form_model(form: str, lemma: str, tags: Tags) -> FormModel:
    if form == lemma:
        return tags, "", "", KEEP
    case = KEEP if form[:2] == lemma[:2] or form.islower() else LOWER if lemma.islower() else CAPITALIZE
    dropped, added = edit(small(form), small(lemma))
    return tags, dropped, added, case


@final
class _Edit:
    """The models of one rhyme that make their lemma in the same way, the commonest first."""

    def __init__(self, model: FormModel) -> None:
        self.cut = len(model[1])
        self.added = model[2]
        self.case = model[3]
        self.rows: list[tuple[Tags, int]] = []


@final
class _Rhyme:
    """The models that apply to every word with one rhyme and shape. `examples` counts the others too."""

    def __init__(self, rows: list[tuple[FormModel, int]], length: int) -> None:
        self.examples = sum([row[1] for row in rows])
        fitting = [row for row in rows if len(row[0][1]) <= length][:MOST_FORM_MODELS]
        self.total = sum([row[1] for row in fitting])
        self.unseen = SMOOTHING * len(fitting) if length else 0.0
        edits: dict[tuple[str, str, int], _Edit] = {}
        for model, count in fitting:
            if model[1:] not in edits:
                edits[model[1:]] = _Edit(model)
            edits[model[1:]].rows.append((model[0], count))
        self.edits = list(edits.values())


@final
class FormAnalogy:
    """Mixes the evidence of longer and longer rhymes, as TnT does (Brants 2000), with Witten-Bell weights."""

    def __init__(self, vocabulary: Vocabulary, packed: bytes) -> None:
        self.vocabulary = vocabulary
        self.rhymes = Rhymes(packed)
        self.remembered: dict[str, _Rhyme] = {}

    def evidence(self, word: str, kind: str, own: int) -> list[_Rhyme]:
        """The rhymes of `word`, longest first. `own` examples may be the word itself, and say nothing new."""
        if len(self.remembered) > MOST_REMEMBERED:
            self.remembered = {}
        found = []
        for length in range(min(LONGEST_RHYME, len(word) - 1) + 1):
            text = word[len(word) - length :] + kind
            rhyme = self.remembered.get(text)
            if rhyme is None:
                rows = [(self.rhymes.models[number], count) for number, count in self.rhymes.ending_in(text)]
                rhyme = self.remembered[text] = _Rhyme(rows, length)
            if length and rhyme.examples <= own:
                break
            if rhyme.total:
                found.append(rhyme)
        return found[::-1]

    def scores(self, word: str, kind: str, own: int, least: float) -> Scores:
        """Leaves out what is less than `least` times the best so far."""
        cases = [word, small(word), word.capitalize()]
        listed: dict[str, list[Tags]] = {}
        scores: Scores = {}
        left, best = 1.0, 0.0
        for rhyme in self.evidence(cases[LOWER], kind, own):
            unit = left / (rhyme.total + rhyme.unseen)
            left -= unit * rhyme.total
            for way in rhyme.edits:
                if unit * way.rows[0][1] * KNOWN_LEMMA < least * best:
                    break
                lemma = cases[way.case][: len(word) - way.cut] + way.added
                classes = listed.get(lemma)
                if classes is None:
                    classes = listed[lemma] = [entry[1][:1] for entry in self.vocabulary.lemmas.get(lemma)]
                for tags, count in way.rows:
                    share = unit * count
                    if share * (KNOWN_LEMMA if classes else 1.0) < least * best:
                        break
                    if classes and tags[:1] in classes:
                        share *= KNOWN_LEMMA
                    if share >= least * best:
                        reading = Reading(lemma, tags)
                        scores[reading] = share = scores.get(reading, 0.0) + share
                        best = max(best, share)
        return scores
