"""Counts what every filling of every template would do, and picks a round's rules greedily.

Counting is one sparse product a template: contexts by places, times places by actions.
"""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse

from cg.learn.contexts import Scene, Survey
from cg.learn.offers import WRONG, Offers
from cg.learn.styles import Style
from cg.learn.templates import Template
from cg.syntax import tree
from cg.tiebreak.lattice import Array, spread, starts

SPARE = 20  # candidates weighed for each rule wanted


class Proposal(NamedTuple):
    """`places` are the words on which the rule would act if it came first."""

    rule: tree.Rule
    risk: float
    tests: int
    places: Array


class Candidates(NamedTuple):
    """Of one template: each has a score, an action, its tests' values, and a stretch of `places` where they hold."""

    template: Template
    scores: Array
    actions: Array
    values: Array
    begins: Array
    ends: Array
    places: Array


class Shortlist:
    def __init__(self, scene: Scene, offers: Offers, style: Style, templates: list[Template], size: int) -> None:
        self.scene = scene
        self.offers = offers
        self.style = style
        self.most = SPARE * size
        survey = Survey(scene, offers.places, offers.useful, style.places)
        self.groups = [self._candidates(survey, template) for template in templates]

    def _candidates(self, survey: Survey, template: Template) -> Candidates:
        values, sizes, places = survey.contexts(template)
        bounds, tallies = np.append(starts(sizes), len(places)).astype(np.int32), self.offers.tallies
        counts = (
            sparse.csr_array((np.ones(len(places), np.int64), places, bounds), (len(sizes), tallies.shape[0])) @ tallies
        )
        cells = np.flatnonzero(counts.data & (1 << WRONG) - 1 >= self.style.least)
        wrong, right = np.divmod(counts.data[cells], 1 << WRONG)
        actions = counts.indices[cells]
        scores = self.style.score(right, wrong, self.offers.risks[actions], len(template))
        if not template:
            scores *= np.array([action.is_conditional() for action in self.offers.actions], bool)[actions]
        cells, scores = cells[scores > 0], scores[scores > 0]
        contexts, actions = counts.indptr.searchsorted(cells, "right") - 1, counts.indices[cells]
        best = np.lexsort((contexts, actions, -scores))[: self.most // 2]
        used, which = np.unique(contexts[best], return_inverse=True)
        begins, kept = starts(sizes[used])[which], places[spread(bounds[used], sizes[used])]
        return Candidates(
            template, scores[best], actions[best], values[used[which]], begins, begins + sizes[used[which]], kept
        )

    def proposals(self) -> Iterator[Proposal]:
        """The best rules, each scored on what those before it leave. Of equals, an earlier template's comes first."""
        heap = [(-s, g, n) for g, group in enumerate(self.groups) for n, s in enumerate(group.scores.tolist())]
        heap = heapq.nsmallest(self.most, heap)
        board, live = self.scene.board, self.scene.board.live.copy()
        while heap:
            _, number, index = heapq.heappop(heap)
            group = self.groups[number]
            action = group.actions[index]
            offered, kept = self.offers.at(action, group.places[group.begins[index] : group.ends[index]])
            before = live[offered]
            acts = np.flatnonzero((kept & before != 0) & (kept & before != before))
            if len(acts) < self.style.places:
                continue
            places, before, after = offered[acts], before[acts], kept[acts] & before[acts]
            right, wrong = self.style.outcome(board, places, before, after)
            risk, tests = float(self.offers.risks[action]), len(group.template)
            score = self.style.score(int(right.sum()), int(wrong.sum()), risk, tests)
            if score > 0 and heap and (-score, number, index) > heap[0]:
                heapq.heappush(heap, (-score, number, index))
            elif score > 0:
                live[places] = after
                yield Proposal(self._rule(group, index), risk, tests, offered)

    def _rule(self, group: Candidates, index: int) -> tree.Rule:
        kind, target, tests = self.offers.actions[group.actions[index]]
        values = zip(group.template, group.values[index], strict=True)
        own = tuple(test.filled(self.scene.tables.of(test.wanted).names[value]) for test, value in values)
        return tree.Rule(kind, tree.Expression((target,)), (*tests, *own))
