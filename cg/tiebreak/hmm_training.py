"""Counts for the hidden Markov model: from tagged text, or by Baum-Welch (Baum 1972) from untagged text."""

from collections import Counter, defaultdict

import numpy as np

from cg.model import Word
from cg.tiebreak.decoder import CHAIN, pack
from cg.tiebreak.hmm import Hmm, endings, tagging_of
from cg.tiebreak.lattice import Array, Lattice, spread
from cg.tiebreak.lessons import IMPOSSIBLE, Advance, Course, Lesson

RARE = 10  # only words this rare tell what an unknown word's ending means
ITERATIONS = 3  # more fit the text better and the tags worse (Merialdo 1994)
UNTAGGED_SHARE = 0.2  # the most that untagged text may weigh beside tagged text
NEGLIGIBLE = 0.01

Pairs = dict[tuple[str, str], float]


class Counts:
    def __init__(self) -> None:
        self.emitted: Pairs = defaultdict(float)
        self.followed: Pairs = defaultdict(float)

    def add(self, model: Hmm, weight: float = 1.0) -> Counts:
        taggings = list(model.taggings)
        for pairs, name, firsts in (self.emitted, "emitted", list(model.clues)), (self.followed, "followed", taggings):
            for first, second, count in model.arrays[name].tolist():
                pairs[firsts[int(first)], taggings[int(second)]] += weight * count
        return self

    def model(self) -> Hmm:
        taggings = sorted({tagging for _, tagging in self.emitted}.union(*self.followed))
        clues = sorted({clue for clue, _ in self.emitted})
        emitted, followed = _rows(self.emitted, clues, taggings), _rows(self.followed, taggings, taggings)
        return Hmm({"taggings": pack(taggings), "clues": pack(clues), "emitted": emitted, "followed": followed})


def train(lessons: list[Lesson], advance: Advance = bool) -> Hmm:
    """A model of the lessons. Where several readings of a word are right, they share its count."""
    return _reestimate(Counts().model(), lessons, advance)


def baum_welch(sentences: list[list[Word]], start: Hmm | None = None, advance: Advance = bool) -> Hmm:
    """A model of untagged words, alone or added to `start`. Each is reported to `advance` `ITERATIONS` times."""
    lessons = [[(word, (0,) * len(word.readings)) for word in sentence] for sentence in sentences]
    model = start or Counts().model()
    for _ in range(ITERATIONS):
        model = _reestimate(model, lessons, advance)
        if start:
            weight = min(1.0, UNTAGGED_SHARE * start.totals.sum() / max(1.0, model.totals.sum()))
            model = Counts().add(start).add(model, weight).model()
    return model


def _reestimate(model: Hmm, lessons: list[Lesson], advance: Advance) -> Hmm:
    """The model whose counts are those that `model` expects on the paths that the lessons allow."""
    course, counts = Course(lessons, model.describe), Counts()
    readings = [(entry, tagging_of(reading)) for entry in course.entries.values() for reading in entry.readings]
    first = {entry: number for number, (entry, _) in reversed(list(enumerate(readings)))}
    names, taggings = np.unique(np.array([tagging for _, tagging in readings], object), return_inverse=True)
    expected, followed = np.zeros(len(readings)), Counter[int]()
    for chain, costs in course.chains(range(len(lessons)), CHAIN):
        lattice = Lattice(chain.sizes())
        nodes, arcs = model.scores(chain, lattice)
        by_node, by_arc = lattice.chances(np.where(costs, IMPOSSIBLE, nodes), arcs)
        numbers = spread(np.array([first[entry] for entry in chain.entries]), lattice.sizes)
        np.add.at(expected, numbers, by_node)
        followed.update(_followers(lattice, taggings[numbers], len(names), by_arc))
        advance(chain.words)
    for key, count in followed.items():
        if any(pair := (names[key // len(names)], names[key % len(names)])):
            counts.followed[pair] = count
    forms = Counter(word.form for lesson in lessons for word, _ in lesson)
    for number in np.flatnonzero(expected > NEGLIGIBLE).tolist():
        form, tagging = readings[number][0].word.form, readings[number][1]
        if form:
            counts.emitted["=" + form, tagging] += expected[number]
            for clue in endings(form) if forms[form] <= RARE else ():
                counts.emitted[clue, tagging] += expected[number] / forms[form]
    return counts.model()


def _followers(lattice: Lattice, taggings: Array, size: int, by_arc: Array) -> dict[int, float]:
    """The expected count of each pair of taggings, also between words that have one reading and so no arc."""
    certain = np.flatnonzero(lattice.fixed[:-1] & lattice.fixed[1:])
    likely = by_arc > NEGLIGIBLE
    sources, targets = np.append(lattice.source[likely], certain), np.append(lattice.target[likely], certain + 1)
    keys, which = np.unique(taggings[sources] * size + taggings[targets], return_inverse=True)
    counts = np.bincount(which, np.append(by_arc[likely], np.ones(len(certain))))
    return dict(zip(keys.tolist(), counts.tolist(), strict=True))


def _rows(pairs: Pairs, firsts: list[str], seconds: list[str]) -> Array:
    row, column = ({name: number for number, name in enumerate(names)} for names in (firsts, seconds))
    rows = sorted((row[first], column[second], round(count, 2)) for (first, second), count in pairs.items())
    return np.array(rows, np.float32).reshape(-1, 3)
