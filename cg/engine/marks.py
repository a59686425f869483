"""Marks, for each tested gate, the cohorts of a window where some reading opens it, and those where all do."""

# Compiled by mypyc.

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cg.engine.gates import Gates
from cg.engine.state import NO_LINES, Line, State
from cg.engine.window import Node

WIDTH: Final = 60  # cohorts in a page


@final
class Marks:
    """A page has the mask for *some* at a gate's place, and that for *every* after it. Most windows need only one."""

    def __init__(self, gates: Gates) -> None:
        self.gates = gates
        self.size: i64 = 2 * len(gates.tested)
        self.first = vec[i64]([0] * self.size)
        self.pages = [self.first]
        self.is_long = False
        self.tallies = vec[i64]([0] * self.size)  # of the readings that open each gate

    def mask(self, at: i64) -> int:
        """The cohorts of the whole window that are marked at one index."""
        mask: int = self.first[at]
        if self.is_long:
            for number in range(1, len(self.pages)):
                more: int = self.pages[number][at]
                mask |= more << WIDTH * number
        return mask

    def window(self, nodes: list[Node]) -> int:
        """Mark a window afresh, and give the cohorts that have several readings."""
        self.first = page = vec[i64]([0] * self.size)
        self.pages = [page]
        self.is_long = len(nodes) > WIDTH
        ambiguous = 0
        bit: i64 = 1
        for position, node in enumerate(nodes):
            if bit >> WIDTH:
                page = vec[i64]([0] * self.size)
                self.pages.append(page)
                bit = 1
            state = node.state
            sole = state.sole
            if sole is not None:
                _mark_every(page, sole.shared, bit)
                _mark_every(page, sole.own, bit)
            elif len(state.lines) > 1:
                ambiguous |= 1 << position
                _mark_several(page, self.tallies, state.lines, bit)
                _mark_rest(page, state, bit)
            else:
                profile = state.lines[0].profile
                _mark_every(page, profile.shared, bit)
                _mark_every(page, profile.own, bit)
                if not _mark_rest(page, state, bit):
                    state.sole = profile
            bit += bit
        return ambiguous

    def remark(self, places: vec[i64], lines: list[Line], position: i64) -> None:
        """Mark some gates again for a cohort that has changed."""
        page = self.pages[position // WIDTH] if self.is_long else self.first
        bit: i64 = 1 << position % WIDTH
        for place in places:
            page[place] &= ~bit
            page[place + 1] |= bit
        gates = self.gates
        for line in lines:
            bits = line.bits
            for place in places:
                if gates.is_open_at(bits, place):
                    page[place] |= bit
                else:
                    page[place + 1] &= ~bit


def _mark_every(page: vec[i64], places: vec[i64], bit: i64) -> None:
    for place in places:
        page[place] |= bit
        page[place + 1] |= bit


def _mark_several(page: vec[i64], tallies: vec[i64], lines: list[Line], bit: i64) -> None:
    """Only a gate that the first reading opens can be open in all."""
    first = lines[0].profile
    _start(tallies, first.shared)
    _start(tallies, first.own)
    for at in range(1, len(lines)):
        profile = lines[at].profile
        _tally(page, tallies, profile.shared, bit)
        _tally(page, tallies, profile.own, bit)
    _conclude(page, tallies, first.shared, bit, len(lines))
    _conclude(page, tallies, first.own, bit, len(lines))


def _start(tallies: vec[i64], places: vec[i64]) -> None:
    for place in places:
        tallies[place] = 1


def _tally(page: vec[i64], tallies: vec[i64], places: vec[i64], bit: i64) -> None:
    for place in places:
        page[place] |= bit
        tallies[place] += 1


def _conclude(page: vec[i64], tallies: vec[i64], places: vec[i64], bit: i64, count: i64) -> None:
    for place in places:
        page[place] |= bit
        page[place + 1] |= bit & ~(tallies[place] - count >> 63)  # no branch, which would often be mispredicted


def _mark_rest(page: vec[i64], state: State, bit: i64) -> bool:
    """Mark what rules can see besides the main readings, and say if there was any. See also `Rule._protected`."""
    found = state.static is not None
    _mark_some(page, state.static, bit)
    for line in state.lines:
        if len(line.profile.shut) or line.protected or line.whole is not None:
            found = True
            for place in line.profile.shut:
                page[place + 1] &= ~bit
            for other in state.deleted if line.protected else NO_LINES:
                _mark_some(page, other, bit)
            _mark_some(page, line.whole, bit)
            _mark_some(page, line.sub, bit)
    return found


def _mark_some(page: vec[i64], line: Line | None, bit: i64) -> None:
    while line is not None:
        for place in line.profile.shared:
            page[place] |= bit
        for place in line.profile.own:
            page[place] |= bit
        line = line.sub
