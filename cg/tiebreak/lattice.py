"""The best path through the readings of a chain (Viterbi 1967), and the chance of each reading (Baum 1972).

A node is a reading and an arc joins readings of neighbouring words. A word with one reading cuts the chain into
independent runs, so each step of a sweep takes the next word of every run at once.
"""

from itertools import pairwise
from typing import Any

import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]


def starts(sizes: Array) -> Array:
    """Where each of a row of groups begins."""
    begins: Array = np.cumsum(sizes) - sizes
    return begins


def spread(begins: Array, sizes: Array) -> Array:
    """The ranges with these beginnings and sizes, end to end."""
    ranges: Array = np.repeat(begins - starts(sizes), sizes) + np.arange(sizes.sum())
    return ranges


class Lattice:
    """`sizes` gives each word's number of readings, and is 1 at both ends. Scores are logarithms."""

    def __init__(self, sizes: bytes) -> None:
        self.sizes = np.frombuffer(sizes, np.uint8).astype(np.intp)
        self.first = starts(self.sizes)
        self.word = np.repeat(np.arange(len(sizes)), self.sizes)
        ambiguous = self.sizes > 1
        self.ambiguous = np.flatnonzero(ambiguous)
        places = np.arange(len(sizes))
        depth = places - np.maximum.accumulate(np.where(ambiguous, 0, places))  # words since the run began
        left = np.flatnonzero(ambiguous[:-1] | ambiguous[1:])
        left = left[np.argsort(depth[left], kind="stable")]
        sources = spread(self.first[left], self.sizes[left])
        right = self.word[sources] + 1
        self.source = np.repeat(sources, self.sizes[right])
        self.target = spread(self.first[right], self.sizes[right])
        ends = np.cumsum(np.bincount(depth[left], self.sizes[left] * self.sizes[left + 1])).astype(int).tolist()
        self.steps = [slice(*bounds) for bounds in pairwise([0, *ends])]
        self.fixed = ~ambiguous[self.word]

    def viterbi(self, nodes: Array, arcs: Array) -> list[int]:
        """For each ambiguous word, the number of its reading on the best path: the first, where paths tie."""
        gains = arcs + nodes[self.target]
        ahead = self._sweep(np.maximum, gains, self.target, self.source, self.steps[::-1])
        totals = gains + np.where(self.fixed, 0.0, ahead)[self.target]
        best = np.flatnonzero(totals == ahead[self.source])
        following = np.full(len(nodes), len(nodes))
        np.minimum.at(following, self.source[best], self.target[best])
        path = self.first.copy()
        words = self.ambiguous[self.sizes[self.ambiguous - 1] == 1]
        while len(words):
            path[words] = following[path[words - 1]]
            words = words[self.sizes[words + 1] > 1] + 1
        choices: list[int] = (path - self.first)[self.ambiguous].tolist()
        return choices

    def chances(self, nodes: Array, arcs: Array) -> tuple[Array, Array]:
        """The probability that a path takes each node, and each arc."""
        gains = arcs + nodes[self.target]
        behind = self._sweep(np.logaddexp, gains, self.source, self.target, self.steps)
        ahead = self._sweep(np.logaddexp, gains, self.target, self.source, self.steps[::-1])
        behind[self.fixed] = ahead[self.fixed] = 0.0
        by_arc = behind[self.source] + gains + ahead[self.target]
        gap = self.word[self.source]
        peak = np.full(len(self.sizes), -np.inf)
        np.maximum.at(peak, gap, by_arc)
        by_arc = np.exp(by_arc - peak[gap])
        by_arc /= np.bincount(gap, by_arc)[gap]
        return np.where(self.fixed, 1.0, np.bincount(self.target, by_arc, len(nodes))), by_arc

    def _sweep(self, join: np.ufunc, gains: Array, start: Array, end: Array, steps: list[slice]) -> Array:
        """For each node, the joined scores of all ways to reach it from the near end of its run."""
        reached = np.full(len(self.word), -np.inf)
        for step in steps:
            origin = start[step]
            join.at(reached, end[step], np.where(self.fixed[origin], 0.0, reached[origin]) + gains[step])
        return reached
