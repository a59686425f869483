"""Trains the maximum-entropy model by AdaGrad (Duchi et al. 2011), a few sentences at a time.

The loss is softmax-margin (Gimpel and Smith 2010): a wrong reading must lose by more, the more wrong it is.
"""

from collections import Counter, defaultdict

import numpy as np

from cg.tiebreak.chain import Chain
from cg.tiebreak.decoder import pack
from cg.tiebreak.features import parts_of
from cg.tiebreak.lattice import Array, Lattice
from cg.tiebreak.lessons import IMPOSSIBLE, Advance, Course, Lesson
from cg.tiebreak.maxent import MaxEnt, Sites

TEMPLATES = [
    *("0:word", "0:shape", "0:length", "0:class", "0:classes", "0:tags"),
    *(f"0:suffix{length}" for length in range(1, 6)),
    *(f"0:prefix{length}" for length in range(1, 5)),
    *(f"{side}:{name}" for side in (-1, 1) for name in ("word", "suffix3", "suffix2", "class", "tags")),
    *(f"{side}:{name}" for side in (-2, 2) for name in ("word", "tags")),
    *("-1:word 0:word", "0:word 1:word", "-1:shape 0:shape", "0:shape 1:shape", "-1:shape 0:shape 1:shape"),
    *("-2:pos -1:pos", "1:pos 2:pos", "-1:pos 1:pos", "0:word 1:pos", "-1:pos 0:word", "0:word 0:shape"),
]
BITS = 22  # of a feature's hash
PAIRED = 127  # parts that have weights for their neighbours' parts
RARE = 10  # a part that fewer readings have gets no weights
EPOCHS = 6
MOST_EPOCHS = 25
STEPS = 150  # that a text should give
BATCH = 500  # words
RATE = 0.04
DAMPING = 0.1
MARGIN = 0.8  # for each point of cost
DROPOUT = 0.25  # the share of templates left out of each step, so that none leans on another
NEGLIGIBLE = 0.01  # a smaller gradient is not followed
SCALE = 48  # a stored weight is a byte: this many times the true one


def epochs(words: int) -> int:
    """How often a text is gone through. A short one needs more turns to move the weights as far."""
    return max(EPOCHS, min(MOST_EPOCHS, STEPS * BATCH // max(words, 1)))


def train(lessons: list[Lesson], advance: Advance = bool) -> MaxEnt:
    """A model of the lessons. Each word is reported to `advance` once an epoch."""
    model = _blank(_common_parts(lessons))
    course, descent = Course(lessons, model.describe), Descent(model)
    for _ in range(epochs(sum(map(len, lessons)))):
        for chain, costs in course.chains(descent.random.permutation(len(lessons)).tolist(), BATCH):
            descent.step(chain, costs)
            advance(chain.words)
    return _rounded(model)


def _common_parts(lessons: list[Lesson]) -> list[str]:
    """The parts worth weights, the commonest first."""
    readings = {}
    taggings: dict[tuple[str, ...], float] = defaultdict(float)
    for (word, distances), count in Counter(example for lesson in lessons for example in lesson).items():
        for reading, distance in zip(word.readings, distances, strict=True):
            readings[reading.tags] = reading
            taggings[reading.tags] += count * (0.1 if distance else 1)
    parts: dict[str, float] = defaultdict(float)
    for tags, weight in taggings.items():
        for part in parts_of(readings[tags]):
            parts[part] += weight
    common = sorted(parts, key=parts.__getitem__, reverse=True)
    return common[:PAIRED] + [part for part in common[PAIRED:] if parts[part] >= RARE]


def _blank(parts: list[str]) -> MaxEnt:
    paired = min(PAIRED, len(parts)) + 1
    return MaxEnt(
        {
            "templates": pack(TEMPLATES),
            "parts": pack(parts),
            "bits": np.array(BITS),
            "gaps": np.zeros(0, np.uint8),
            "weights": np.zeros(0, np.float32),
            "pairs": np.zeros((paired, paired), np.float32),
        }
    )


def _rounded(model: MaxEnt) -> MaxEnt:
    weights, pairs = (np.clip(np.rint(a * SCALE), -127, 127).astype(np.int8) for a in (model.weights, model.pairs))
    kept = weights != 0
    kept[::255] = True  # so that every gap fits in a byte
    places = np.flatnonzero(kept)
    gaps = np.diff(places, prepend=0).astype(np.uint8)
    return MaxEnt({**model.arrays, "gaps": gaps, "weights": weights[places], "pairs": pairs})


class Descent:
    """Moves a model's weights. `squares` holds the sum of each one's squared gradients so far."""

    def __init__(self, model: MaxEnt) -> None:
        self.model = model
        self.random = np.random.RandomState(0)
        self.gradient = np.zeros_like(model.weights)
        self.squares = np.full_like(model.weights, DAMPING)
        self.pair_squares = np.full_like(model.pairs, DAMPING)

    def step(self, chain: Chain, costs: Array) -> None:
        lattice = Lattice(chain.sizes())
        if not costs.any():
            return
        sites = Sites(self.model, chain, lattice, self.random.rand(len(TEMPLATES)) >= DROPOUT)
        nodes, arcs = sites.scores()
        wanted = lattice.chances(np.where(costs, IMPOSSIBLE, nodes), arcs)
        expected = lattice.chances(nodes + MARGIN * costs, arcs)
        self.move_weights(sites, wanted[0] - expected[0])
        self.move_pairs(sites, wanted[1] - expected[1])

    def move_weights(self, sites: Sites, by_node: Array) -> None:
        by_slot = np.bincount(sites.link_slot, by_node[sites.link_node], sites.by_slot.shape[1])
        touched, amounts = map(
            np.concatenate, zip(_felt(sites.by_slot, by_slot), _felt(sites.by_node, by_node), strict=True)
        )
        np.add.at(self.gradient, touched, amounts)
        gradient = self.gradient[touched]
        self.gradient[touched] = 0
        self.squares[touched] = squares = self.squares[touched] + gradient * gradient
        self.model.weights[touched] += RATE * gradient / np.sqrt(squares)

    def move_pairs(self, sites: Sites, by_arc: Array) -> None:
        size, taggings = len(self.model.pairs), len(sites.parts)
        after = np.bincount(*_felt(sites.by_couple, np.bincount(sites.couple, by_arc)), taggings * size)
        holds = np.zeros((size, taggings), np.float32)
        holds[sites.parts, np.arange(taggings)[:, None]] = 1
        gradient = holds @ after.reshape(taggings, size).astype(np.float32)
        gradient[-1] = gradient[:, -1] = 0
        self.pair_squares += gradient * gradient
        self.model.pairs += RATE * gradient / np.sqrt(self.pair_squares)


def _felt(places: Array, amounts: Array) -> tuple[Array, Array]:
    """The places in each column whose amount matters, and that amount for each."""
    felt = np.flatnonzero(np.abs(amounts) > NEGLIGIBLE)
    return places[:, felt].ravel(), np.tile(amounts[felt].astype(np.float32), len(places))
