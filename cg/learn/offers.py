"""What a rule could do to each word: its possible actions, and the readings that each would keep."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from cg.learn.board import Operand, Table
from cg.learn.contexts import Scene
from cg.learn.styles import Style
from cg.lexicon.lexicon import LIKELIEST, RARE
from cg.syntax import tree
from cg.tiebreak.lattice import Array

AGREEING = (-1, 1, -2, 2)
WRONG = 32  # a tally holds the wrong count this many bits above the right one


class Action(NamedTuple):
    """A rule without its template's tests."""

    kind: str
    target: Operand
    tests: tuple[tree.Test, ...] = ()

    def is_conditional(self) -> bool:
        """If not, it needs a test: that a text lacks a kind of reading is no reason to ban it from all others."""
        return bool(self.tests) or RARE in self.target


Batch = tuple[list[Action], Array, Array, Array]  # actions; and for each offer its action, place and kept readings


class Offers:
    """`tallies` has a row for each place and a column for each action, and says how right or wrong it is there."""

    def __init__(self, scene: Scene, style: Style, categories: dict[str, list[Operand]]) -> None:
        board = scene.board
        self.actions: list[Action] = []
        effects: set[int] = set()
        columns = []
        for actions, action, place, kept in chain(_plain(scene, style), _agreeing(scene, style, categories)):
            right, wrong = style.outcome(board, place, board.live[place], kept)
            worthy = _new(len(actions), action, place, kept, effects)
            worthy &= np.bincount(action, right, len(actions)) >= style.least
            felt = np.flatnonzero(worthy[action])
            numbers, places = (len(self.actions) + action[felt]).astype(np.int32), place[felt].astype(np.int32)
            columns.append((numbers, places, kept[felt], right[felt] + (wrong[felt].astype(np.int64) << WRONG)))
            self.actions += actions
        action, place, kept, tally = map(np.concatenate, zip(*columns, strict=True))
        shape = len(board.type), len(self.actions) + 1
        self._kept: Any = sparse.csc_array((kept, (place, action)), shape)
        counted = np.flatnonzero(tally)
        action, place, tally = (column[counted] for column in (action, place, tally))
        self.tallies: Any = sparse.csr_array((tally, (place, action)), shape)
        self.places = np.flatnonzero(board.live & board.live - 1)
        self.useful = np.zeros(len(board.type), np.int32)
        self.useful[place[tally >> WRONG == 0]] = 1
        self.risks = np.bincount(action, tally >> WRONG > 0, shape[1]) / np.bincount(action, None, shape[1]).clip(1)

    def at(self, action: int, places: Array) -> tuple[Array, Array]:
        """Those of the places where the action does something, and the readings that it keeps there."""
        start, end = self._kept.indptr[action : action + 2]
        offered = self._kept.indices[start:end]
        found = np.minimum(offered.searchsorted(places), end - start - 1)
        found = found[offered[found] == places]
        return offered[found], self._kept.data[start:end][found]


def _new(count: int, action: Array, place: Array, kept: Array, effects: set[int]) -> Array:
    """Which actions do something else than all before them, whose `effects` are known by a checksum."""
    checksums = np.zeros(count, np.uint64)
    np.add.at(checksums, action, (place.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(7) | 1) * kept)
    new = np.zeros(count, bool)
    for number, checksum in enumerate(checksums.tolist()):
        new[number] = checksum not in effects
        effects.add(checksum)
    return new


def _partial(scene: Scene, target: Operand) -> tuple[Table, Array]:
    """The sets that some but not all readings of a word match, and the place of each."""
    table = scene.present(target)
    table = table.where(table.masks != np.repeat(scene.board.live, table.sizes))
    return table, table.rows()


def _plain(scene: Scene, style: Style) -> Iterator[Batch]:
    for kind, *target in map(str.split, style.actions):
        table, places = _partial(scene, tuple(target))
        kept = table.masks if kind == "SELECT" else scene.board.live[places] & ~table.masks
        yield [Action(kind, name) for name in table.names], table.values, places, kept


def _agreeing(scene: Scene, style: Style, categories: dict[str, list[Operand]]) -> Iterator[Batch]:
    """Keep the readings that agree with a neighbour: all of its readings, or its likeliest if the style renews that."""
    board, seen = scene.board, scene.likeliest if style.renews else scene.board.live
    (own, places), theirs = _partial(scene, ("$tag",)), scene.present(("$tag",)).within(seen)
    theirs = theirs.where(theirs.masks == np.repeat(seen, theirs.sizes))
    rows = theirs.rows()
    for name, members in categories.items():
        belongs = np.array([value in members for value in own.names], bool)
        value = np.full(len(board.type), -1)
        held = np.flatnonzero(belongs[theirs.values])
        value[rows[held]] = theirs.values[held]
        cells = np.flatnonzero(belongs[own.values])
        for offset in AGREEING:
            others, inside = board.neighbours(places[cells], offset)
            agree = cells[inside & (value[others] == own.values[cells])]
            link = tree.Link(f"{offset}C", tree.Expression(("$$" + name,)))
            if style.renews:
                link = tree.Link(str(offset), tree.Expression(((LIKELIEST,), "$$" + name), ("+",)))
            yield [Action("SELECT", "$$" + name, ((link,),))], np.zeros_like(agree), places[agree], own.masks[agree]
