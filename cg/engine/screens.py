"""A first, rough look at which rules a window could suit. It turns most away, and touches only flat tables.

A screen asks for a mark at an offset from the target, or anywhere in the window. `Guard.screens` finds them.
"""

# Compiled by mypyc.

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from cg.engine.gates import ALWAYS_PLACE, NEVER_PLACE

ANYWHERE: Final = 64  # in place of an offset
FARTHEST: Final = 30
BLOCK: Final = 32  # rules in a mask

# The columns of a rule's row.
TARGET: Final = 0
UNLIKE: Final = 1  # the marks that those of the target must differ from
WATCHED: Final = 2  # a gate that the rule needs, and that a window last lacked


@final
class Screens:
    def __init__(self, targets: vec[i64]) -> None:
        self.rows = rows = vec[i64]([NEVER_PLACE] * (3 * len(targets)))
        for rule in range(len(targets)):
            rows[3 * rule + TARGET] = targets[rule]
            rows[3 * rule + WATCHED] = ALWAYS_PLACE
        self.spans = vec[i64]([0] * (2 * len(targets)))  # where each rule's screens start and end in `pool`
        self.pool = vec[i64]()

    def add(self, rule: i64, screens: list[tuple[int, int]], splits: bool) -> None:
        """Each screen is the index of a mark and an offset. A rule that `splits` needs some reading not to match."""
        self.spans[2 * rule] = len(self.pool)
        for at, offset in screens:
            self.pool = append(append(self.pool, at), offset)
        self.spans[2 * rule + 1] = len(self.pool)
        if splits:
            self.rows[3 * rule + UNLIKE] = self.rows[3 * rule + TARGET] + 1

    def present(self, page: vec[i64], blocks: vec[i64]) -> None:
        """Set in `blocks` the bit of each rule whose target and watched gate are on the page."""
        rows = self.rows
        for rule in range(len(rows) // 3):
            row = 3 * rule
            cohorts = page[rows[row + TARGET]] ^ page[rows[row + UNLIKE]]
            found = (-cohorts & -page[rows[row + WATCHED]]) >> 63 & 1  # no branch, which would often be mispredicted
            blocks[rule >> 5] |= found << (rule & 31)

    def passed(self, page: vec[i64], rule: i64) -> i64:
        """The cohorts of a window of one page that get through the rule's screens."""
        rows, pool = self.rows, self.pool
        mask = (page[rows[3 * rule + TARGET]] ^ page[rows[3 * rule + UNLIKE]]) & ~1
        start = at = self.spans[2 * rule]
        end = self.spans[2 * rule + 1]
        while mask and at < end:
            index, offset = pool[at], pool[at + 1]
            hits = page[index]
            if not hits and not index & 1:
                rows[3 * rule + WATCHED] = index
                mask = 0
            elif offset != ANYWHERE:
                hits = hits >> offset if offset >= 0 else hits << -offset
                mask &= ~hits if index & 1 else hits
            if not mask:  # the screen that settled it goes first next time
                pool[at], pool[at + 1] = pool[start], pool[start + 1]
                pool[start], pool[start + 1] = index, offset
            at += 2
        return mask
