"""The two styles of learning: what rules may do, what counts as right, and which are good enough."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

import numpy as np

from cg.learn.board import Board
from cg.tiebreak.lattice import Array

PRECISION = 98.0
ALL = 1_000_000  # rules


class Style(ABC):
    """A rule needs a right count of `least`, from as many `places`.

    `actions` are keywords with the targets that they may take. With `renews`, a word whose likeliest reading has gone
    gets that tag on all the others.
    """

    name: str
    renews: bool
    actions: tuple[str, ...]
    least: int
    places: int

    @abstractmethod
    def outcome(self, board: Board, places: Array, before: Array, after: Array) -> tuple[Array, Array]:
        """How right and how wrong it is to go from one set of readings to the other, at each place."""

    @abstractmethod
    def score(self, right: Any, wrong: Any, risk: Any, tests: Any) -> Any:
        """Above 0 for a rule worth having, or for each of an array of them.

        `risk` is the share of words on which its action is wrong, whatever the context. `tests` counts its template's.
        """

    @abstractmethod
    def rounds(self) -> Iterator[int]:
        """Gets ready for each round of the search, and gives the most rules to take in it."""


class Eliminate(Style):
    """Removes readings. A rule is wrong where it removes the last right one, and else right wherever it acts."""

    name = "eliminate"
    renews = False
    actions = (
        *("SELECT $pos", "SELECT $class", "SELECT $tag", "SELECT <likeliest>"),
        *("REMOVE $pos", "REMOVE $class", "REMOVE $tag", "REMOVE <rare>", "REMOVE $pos <rare>", "REMOVE $class <rare>"),
    )
    ROUNDS = ((0.15, 40), (0.4, 120), (1, 200), (1, 300), (1, ALL))  # the share of errors allowed, and the most rules
    DOUBT = 1.0  # errors supposed for each test of a rule, if its action is always wrong elsewhere
    LEAST = 20  # in a large text
    TEST_WORTH = 0.65  # of a rule with one more test, beside one without

    def __init__(self, precision: float, words: int) -> None:
        self.allowance = self.limit = max(1 - precision / 100, 1e-4)
        self.doubt = self.DOUBT * min(1.0, words / 5000)
        self.least = self.places = max(3, min(self.LEAST, words // 100))

    def outcome(self, board: Board, places: Array, before: Array, after: Array) -> tuple[Array, Array]:
        fair, best = board.fair[places] & before, board.best[places] & before
        wrong = np.where(best, best, fair) & after == 0
        return (fair != 0) & ~wrong, (fair != 0) & wrong

    def score(self, right: Any, wrong: Any, risk: Any, tests: Any) -> Any:
        """Each test was picked from many, and may have missed its action's errors by luck.

        So a rule is supposed to have some errors that did not show, and its tests must avoid most of those expected.
        """
        acts = right + wrong
        safe = wrong + self.doubt * tests * risk**0.5 <= self.allowance * acts
        telling = (tests == 0) | (risk * acts >= 3 * wrong + 2 * tests * self.doubt)
        return (right - wrong / (4 * self.limit)) * self.TEST_WORTH**tests * (safe & telling & (right >= self.least))

    def rounds(self) -> Iterator[int]:
        for share, size in self.ROUNDS:
            self.allowance = self.limit * share
            yield size


class Brill(Style):
    """Corrects each word's most frequent reading (Brill 1995). A part of speech counts for more than other tags.

    A correction removes readings, so a later one cannot undo it. Errors therefore cost more in the early rounds,
    which lets the exceptions come before the broad rules.
    """

    name = "brill"
    renews = True
    actions = ("SELECT $pos", "SELECT $class", "SELECT $tag")
    ROUNDS = ((5, 60), (3, 150), (1.7, 300), (1.1, ALL))  # what an error costs, and the most rules
    POS = 2

    def __init__(self, words: int) -> None:
        self.places = 3 if words > 5000 else 2
        self.least = self.places * self.POS
        self.penalty = 1.0

    def outcome(self, board: Board, places: Array, before: Array, after: Array) -> tuple[Array, Array]:
        fair, best = board.fair[places], board.best[places]
        firsts = before & -before, after & -after
        old, new = ((first & fair != 0) * np.int8(self.POS) + (first & best != 0) for first in firsts)
        gain = (new - old).clip(-self.POS, self.POS)
        return np.maximum(gain, 0), np.maximum(-gain, 0)

    def score(self, right: Any, wrong: Any, risk: Any, tests: Any) -> Any:
        return right - wrong * self.penalty - self.least + 1

    def rounds(self) -> Iterator[int]:
        for penalty, size in self.ROUNDS:
            self.penalty = penalty
            yield size
