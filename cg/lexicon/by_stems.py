"""Guesses the readings and lemma of a word from the stems that could end like it."""

# Compiled by mypyc.

from typing import Final, final

from cg.lexicon.likeness import Scores
from cg.lexicon.morphemes import Path, Tags, citation
from cg.lexicon.shelf import Rhymes
from cg.lexicon.vocabulary import BOUND, Vocabulary
from cg.model import Reading

LONGEST_STEM_RHYME: Final = 5
LONGEST_ENDINGS: Final = 25
FOLLOWING: Final = 2  # letters after a head that choose among the models
MOST_STEM_MODELS: Final = 16
MOST_REMEMBERED: Final = 100_000
MISFIT: Final = 0.02  # for a model of, say, the other vowel harmony, which only a loanword would follow
SKEW: Final = 0.5  # the forms that texts use are far likelier than an even share of the paradigm
LETTER: Final = 8.0  # how much likelier a stem's model is for each further letter that it explains

# A kind of stem; what the lemma drops from the head and adds; its heading; the texts of which one follows the head.
# Last comes what its stem, before any rule, drops from the head and adds.
StemModel = tuple[int, str, str, str, tuple[str, ...], tuple[str, str]]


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
                    forms = self.inflect(model, opening.path, rest) if head.endswith(model[1]) else []
                    if forms and not opening.path and not self.suits(model, head):
                        weight *= MISFIT
                    for tags, share in forms:
                        reading = Reading(spelt.removesuffix(model[1]) + model[2], tags)
                        found.append((reading, model[3], weight * share * LETTER ** (opening.end + len(rest))))
        return found

    def suits(self, model: StemModel, head: str) -> bool:
        """Whether the rules spell the endings after this head as they do after the model's."""
        morphology = self.morphology
        node = morphology.kind(model[0])[1]
        written, state = morphology.matcher.feed(head.removesuffix(model[5][0]) + model[5][1])
        if written != head:
            return written + state.close() == head + node.state.close()
        return (
            state is node.state
            or morphology.arcs(morphology.node(node.slots, state)).keys() == morphology.arcs(node).keys()
        )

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
                    found.append((tags[: len(tags) - len(inflection.trailing)] + own if own else tags, share**SKEW))
        return found

    def scores(self, word: str, kind: str) -> Scores:
        scores: Scores = {}
        for reading, _, score in self.proposals(word, kind):
            scores[reading] = scores.get(reading, 0.0) + score
        return scores
