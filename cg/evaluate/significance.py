"""Whether two taggers differ by more than chance: a paired randomisation test over sentences (Yeh 2000)."""

from collections import Counter
from itertools import islice

lazy import numpy as np

from cg.evaluate.scores import Report, percent

ROUNDS = 100_000


def compare(first: list[bool], second: list[bool], lengths: list[int]) -> Report:
    """The two lists say which words each tagger got right, and `lengths` how many make each sentence."""
    gains = [mine - other for mine, other in zip(first, second, strict=True)]
    rest = iter(gains)
    return {
        "accuracy": percent(sum(first), len(first)),
        "other": percent(sum(second), len(second)),
        "better": gains.count(1),
        "worse": gains.count(-1),
        "p": p_value([sum(islice(rest, length)) for length in lengths]),
    }


def p_value(gains: list[int]) -> float:
    """The chance of a total this far from 0, if each sentence's gain could as well have gone to the other side."""
    random, totals = np.random.RandomState(0), np.zeros(ROUNDS, np.int64)
    for size, count in sorted(Counter(map(abs, gains)).items()):
        totals += size * (2 * random.binomial(count, 0.5, ROUNDS) - count)
    return (int((np.abs(totals) >= abs(sum(gains))).sum()) + 1) / (ROUNDS + 1)
