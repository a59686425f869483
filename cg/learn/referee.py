"""Runs proposed rules on the engine, which alone decides what they do."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cg import grammar
from cg.engine import Engine, Options
from cg.evaluate.errors import shown
from cg.learn.board import Board
from cg.learn.contexts import FARTHEST
from cg.learn.sets import Sets
from cg.learn.shortlist import Proposal
from cg.learn.styles import Style
from cg.learn.writing import Learned, body
from cg.model import Word
from cg.tiebreak.lattice import Array


class Steps(NamedTuple):
    """Each time that a rule removed readings: its number, the place, and the readings there before and after."""

    rules: Array
    places: Array
    before: Array
    after: Array


class Referee:
    def __init__(self, board: Board, sets: Sets, style: Style) -> None:
        self.board = board
        self.sets = sets
        self.style = style

    def accept(self, proposals: list[Proposal]) -> tuple[list[Learned], Steps]:
        """The proposals that are still good when run in order, and what they did. The board stays as it is."""
        board, left = self.board, dict(enumerate(proposals))
        concerned = board.lengths > FARTHEST  # in a shorter sentence, the counts foresaw the first rule to act
        for proposal in proposals:
            concerned[board.sentence[proposal.places]] = True
        steps = self._run(left, np.flatnonzero(concerned))
        risks, tests = np.array([(proposal.risk, proposal.tests) for proposal in proposals]).T
        while True:
            right, wrong = self.style.outcome(board, *steps[1:])
            rights, wrongs = [np.bincount(steps.rules, weights, len(proposals)) for weights in (right, wrong)]
            good = self.style.score(rights, wrongs, risks, tests) > 0
            left = {number: proposal for number, proposal in left.items() if good[number]}
            if good[steps.rules].all():
                return [
                    self._learned(p, steps, np.flatnonzero(steps.rules == n), right, wrong) for n, p in left.items()
                ], steps
            again = np.unique(board.sentence[steps.places[~good[steps.rules]]])
            stay = ~np.isin(board.sentence[steps.places], again)
            steps = Steps(*(np.append(old[stay], new) for old, new in zip(steps, self._run(left, again), strict=True)))

    def _run(self, proposals: dict[int, Proposal], numbers: Array) -> Steps:
        rules = [Learned(proposal.rule._replace(name=f"r{number}")) for number, proposal in proposals.items()]
        engine = Engine(grammar.from_text(body([rules], self.sets, self.style.renews)), Options(trace=True))
        places, sentences = self.board.sentences(numbers)
        words = [cohort.word for sentence in engine.tag(sentences) for cohort in sentence.cohorts]
        changed = [(at, word) for at, word in enumerate(words) if word.removed]
        history = cache(_history)
        rows = [(at, *step) for at, word in changed for step in history(word)]
        at, rule, before, after = np.array(rows, np.uint64).reshape(-1, 4).T
        return Steps(rule.astype(np.intp), places[at.astype(np.intp)], before, after)

    def _learned(self, proposal: Proposal, steps: Steps, own: Array, right: Array, wrong: Array) -> Learned:
        helped = steps.places[own][right[own] > 0]
        return Learned(proposal.rule, len(helped), int((wrong[own] > 0).sum()), shown(*self.board.forms(helped.min())))


def _history(word: Word) -> list[tuple[int, int, int]]:
    """Each rule that removed readings from the word, with the masks before and after. A reading's count is its bit."""
    removed: dict[int, int] = {}
    for reading in word.removed:
        rule = int(reading.trace[-1].rpartition(":r")[2])
        removed[rule] = removed.get(rule, 0) | 1 << int(reading.count)
    live = sum({1 << int(reading.count) for reading in word.readings})
    return [(rule, live := live | removed[rule], live ^ removed[rule]) for rule in sorted(removed, reverse=True)]
