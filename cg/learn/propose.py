"""Proposes a few rules for one ambiguity, for a linguist to accept or reject."""

from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from cg.evaluate.gold import Gold
from cg.language import Language
from cg.learn.board import Attribute, Board
from cg.learn.learner import lessons_of
from cg.learn.search import Search
from cg.learn.sets import Sets
from cg.learn.styles import Eliminate
from cg.learn.writing import Learned, named, operands_of
from cg.model import Word
from cg.syntax.printer import show
from cg.tiebreak.lattice import Array


class Suggestion(NamedTuple):
    """`text` can be added to the language's last grammar as it is: any new sets, a comment, and the rule."""

    learned: Learned
    text: str


class Focused(Eliminate):
    """A rule is right only where it settles the ambiguity between two sides, and wrong anywhere."""

    DOUBT = 0.3
    LEAST = 3
    LEAST_RISK = 0.1
    sides: list[Array]  # the readings of each word type on each side

    def outcome(self, board: Board, places: Array, before: Array, after: Array) -> tuple[Array, Array]:
        right, wrong = super().outcome(board, places, before, after)
        first, second = (side[board.type[places]] for side in self.sides)
        was, still = ((masks & first != 0) & (masks & second != 0) for masks in (before, after))
        return right * (was & ~still), wrong

    def score(self, right: Any, wrong: Any, risk: Any, tests: Any) -> Any:
        """Even where one side is always right in this text, the linguist wants a rule, and can judge it."""
        return super().score(right, wrong, np.maximum(risk, self.LEAST_RISK), tests)


def propose(
    language: Language, gold: Gold, words: list[Word], values: tuple[str, str], column: str = "", most: int = 5
) -> list[Suggestion]:
    """Rules that choose between two `values` of a column, by default the part of speech.

    `words` are those of `gold` as the written rules leave them. Each rule's counts hold if it alone is added.
    """
    style, sets = Focused(97.0, len(words)), Sets(language.settings.grammars, language.lexicon.tags)
    search = Search(lessons_of(gold, words), style, sets, language.lexicon.categories)
    style.sides = [_side(search.board, gold, column or gold.pos, value) for value in values]
    judged = (
        search.referee.accept([proposal])[0] for proposal in islice(search.shortlist(10 * most).proposals(), 2 * most)
    )
    suggestions = []
    for number, learned in enumerate(islice((rules[0] for rules in judged if rules), most), 1):
        learned = named(learned, number)
        new = [show(node) for node in sets.needed(operands_of(learned.rule)) if node.name not in sets.own]
        suggestions.append(Suggestion(learned, "\n".join([*new, str(learned)]) + "\n"))
    return suggestions


def _side(board: Board, gold: Gold, column: str, value: str) -> Array:
    attribute = Attribute(
        lambda _, reading: getattr(gold.values(reading), column), lambda own: [value] * (own == value)
    )
    return board.table(attribute).merged()
