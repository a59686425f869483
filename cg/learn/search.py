"""Learns rules in rounds: counts shortlist them, and the engine's result accepts them."""

import os
from collections.abc import Iterator
from itertools import islice

import numpy as np

from cg.files import read_text
from cg.learn import templates
from cg.learn.board import Board, Operand
from cg.learn.contexts import Scene, Tables
from cg.learn.offers import Offers
from cg.learn.referee import Referee
from cg.learn.sets import Sets
from cg.learn.shortlist import Shortlist
from cg.learn.styles import Style
from cg.learn.templates import Template
from cg.learn.writing import Learned, named
from cg.syntax.tree import Tags
from cg.tiebreak.lessons import Lesson

BARRIERS = 2  # the commonest parts of speech, which `BARRIER $pos` stands for


class Search:
    """`lessons` hold the words as the written rules leave them. `file` has templates in place of the style's own."""

    def __init__(
        self, lessons: list[Lesson], style: Style, sets: Sets, declared: dict[str, Tags], file: str | None = None
    ) -> None:
        file = file or os.path.join(os.path.dirname(__file__), f"{style.name}.templates")
        found = templates.read(read_text(file), file, sets.own)
        self.board = Board(lessons)
        self.style = style
        self.tables = Tables(self.board, sets)
        self.referee = Referee(self.board, sets, style)
        self.categories = sets.categories(self.board.taggings, declared)
        usable = [template for template in found if all(len(self.tables.of(test.wanted).values) for test in template)]
        self.templates = [each for template in usable for each in self._with_barriers(template)]

    def _with_barriers(self, template: Template) -> list[Template]:
        if not any(test.barrier and "$pos" in test.barrier for test in template):
            return [template]
        table = self.tables.of(("$pos",)).take(self.board.type).within(np.ones_like(self.board.live))
        common = [table.names[value] for value in np.argsort(-np.bincount(table.values), kind="stable")[:BARRIERS]]
        return [tuple(test._replace(barrier=_filled(test.barrier, pos)) for test in template) for pos in common]

    def shortlist(self, size: int) -> Shortlist:
        scene = Scene(self.tables, self.style.renews)
        return Shortlist(scene, Offers(scene, self.style, self.categories), self.style, self.templates, size)

    def rounds(self, most: int) -> Iterator[list[Learned]]:
        """The rules of each round, once they have been applied to the board."""
        count = 0
        for size in self.style.rounds():
            if not (size := min(size, most - count)):
                return
            proposals = list(islice(self.shortlist(size).proposals(), size))
            accepted, steps = self.referee.accept(proposals) if proposals else ([], None)
            if accepted and steps:
                np.bitwise_and.at(self.board.live, steps.places, steps.after)
                yield [named(learned, number) for number, learned in enumerate(accepted, count + 1)]
                count += len(accepted)


def _filled(barrier: Operand | None, pos: Operand) -> Operand | None:
    return tuple(pos[0] if tag == "$pos" else tag for tag in barrier) if isinstance(barrier, tuple) else barrier
