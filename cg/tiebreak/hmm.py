"""A hidden Markov model of neighbouring tags, with a suffix model for rare words (Brants 2000).

It holds only counts. Each estimate backs off to a coarser one by Witten-Bell smoothing: a pair of taggings to their
parts of speech, a word to its ending, and an ending to a shorter one.
"""

import numpy as np

from cg.model import Reading, Word
from cg.tiebreak.chain import Chain, Entry, candidates, plain_tags
from cg.tiebreak.decoder import Decoder, unpack
from cg.tiebreak.lattice import Array, Lattice

LONGEST_SUFFIX = 5
DOUBT = 3.0  # how much each kind of event seen after a context raises the chance of an unseen kind
NOVEL = 0.1  # the weight of a word's ending beside its own counts
NODE = np.dtype([("tagging", np.int32), ("pos", np.int32), ("share", np.float32), ("emission", np.float32)])


def tagging_of(reading: Reading) -> str:
    return "\t".join(plain_tags(reading))


def endings(form: str) -> list[str]:
    """The clues to a rare word, from the vaguest: its kind with ever more of its end."""
    kind = "9" if any(map(str.isdigit, form)) else "A" if form[:1].isupper() else "a"
    lower = form.lower()
    return [kind + lower[len(lower) - length :] for length in range(min(len(lower), LONGEST_SUFFIX) + 1)]


class Hmm(Decoder):
    """`emitted` has sorted rows of clue, tagging and count, and `followed` of tagging, next tagging and count.

    A clue is one of `endings`, or `=` and a word. Taggings that the model never met share the number after its last.
    """

    kind = "hmm"

    def __init__(self, arrays: dict[str, Array]) -> None:
        super().__init__(arrays)
        self.taggings = {tagging: number for number, tagging in enumerate(unpack(arrays["taggings"]))}
        self.clues = {clue: number for number, clue in enumerate(unpack(arrays["clues"]))}
        self.bounds = np.searchsorted(arrays["emitted"][:, 0], np.arange(len(self.clues) + 1)).tolist()
        self.seen: dict[str, tuple[dict[float, float], float]] = {}
        self.poses: dict[str, int] = {}
        pos = [self.poses.setdefault(tagging.partition("\t")[0], len(self.poses)) for tagging in self.taggings]
        pos_of, size = np.array([*pos, len(self.poses)]), len(self.taggings) + 1
        left, right = arrays["followed"][:, :2].T.astype(np.intp)
        counts = arrays["followed"][:, 2]
        self.keys, self.counts = np.append(left * size + right, size * size), np.pad(counts.astype(float), (0, 1))
        self.totals = np.bincount(left, counts, size)
        self.doubts = DOUBT * np.bincount(left, np.minimum(counts, 1), size) + 1
        self.priors = ((self.totals + 0.5) / (self.totals + 0.5).sum()).tolist()
        self.pos_priors = np.bincount(pos_of, self.priors).tolist()
        self.pos_pairs = np.tile(self.pos_priors, (len(self.pos_priors), 1))
        np.add.at(self.pos_pairs, (pos_of[left], pos_of[right]), counts)
        self.pos_pairs /= self.pos_pairs.sum(axis=1, keepdims=True)

    def describe(self, word: Word) -> Entry:
        readings = candidates(word.readings)
        names = [tagging_of(reading) for reading in readings]
        taggings = [self.taggings.get(name, len(self.taggings)) for name in names]
        poses = [self.poses.get(name.partition("\t")[0], len(self.poses)) for name in names]
        priors = [self.priors[tagging] for tagging in taggings]
        shares = [prior / self.pos_priors[pos] for prior, pos in zip(priors, poses, strict=True)]
        chances = self.chances(word.form, readings, taggings) if len(readings) > 1 else priors
        emissions = [chance / prior for chance, prior in zip(chances, priors, strict=True)]
        return Entry(
            word, readings, [np.array(list(zip(taggings, poses, shares, emissions, strict=True)), NODE).tobytes()]
        )

    def chances(self, form: str, readings: tuple[Reading, ...], taggings: list[int]) -> list[float]:
        """How likely each reading is, given the word alone. The lexicon's counts, if any, replace the model's."""
        chances = [self.priors[tagging] for tagging in taggings]
        for clue in endings(form):
            counts, doubt = self.evidence(clue)
            chances = _updated(chances, [counts.get(tagging, 0) for tagging in taggings], doubt)
        counts = {} if any(reading.count >= 1 for reading in readings) else self.evidence("=" + form)[0]
        own = [counts.get(t, 0) + r.count for r, t in zip(readings, taggings, strict=True)]
        # The small last factor prefers the more frequent of two lemmas with the same tags.
        return [c * (1 + r.count) ** 0.001 for c, r in zip(_updated(chances, own, NOVEL), readings, strict=True)]

    def evidence(self, clue: str) -> tuple[dict[float, float], float]:
        """The counts of taggings with this clue, and the weight that a vaguer clue keeps beside them."""
        if clue not in self.clues:
            return {}, 1.0
        if clue not in self.seen:
            rows = self.arrays["emitted"][self.bounds[self.clues[clue]] : self.bounds[self.clues[clue] + 1], 1:]
            self.seen[clue] = dict(rows.tolist()), float(np.minimum(rows[:, 1], 1).sum()) + 1
        return self.seen[clue]

    def scores(self, chain: Chain, lattice: Lattice) -> tuple[Array, Array]:
        nodes = np.frombuffer(chain.table(0), NODE)
        left, right = nodes[lattice.source], nodes[lattice.target]
        keys = left["tagging"].astype(np.intp) * len(self.totals) + right["tagging"]
        places = np.searchsorted(self.keys, keys)
        counts = np.where(self.keys[places] == keys, self.counts[places], 0)
        coarse = self.pos_pairs[left["pos"], right["pos"]] * right["share"]
        doubts = self.doubts[left["tagging"]]
        return np.log(nodes["emission"]), np.log((counts + doubts * coarse) / (self.totals[left["tagging"]] + doubts))


def _updated(chances: list[float], counts: list[float], doubt: float) -> list[float]:
    weight = doubt / sum(chances)
    return [count + weight * chance for count, chance in zip(counts, chances, strict=True)]
