"""Matches every set once a profile: once for all the readings that match the same tags of the grammar."""

# Compiled by mypyc.

from __future__ import annotations

from typing import Final, final

from cg.grammar.graph import OPEN
from cg.grammar.guards import SLOTS
from cg.grammar.tables import Grammar

OVERHEAD: Final = 600  # bytes that a profile or shape takes besides its bits


@final
class Profile:
    """`gates` says which sets a reading matches, and `rows[slot]` which rules it lets through in that slot."""

    def __init__(self, gates: bytes, rows: list[int], id: int) -> None:
        self.gates = gates
        self.rows = rows
        self.id = id
        self.next: dict[int, Profile] = {}  # by atom


@final
class Shape:
    """What the planner needs of a cohort, shared by all cohorts whose readings have the same profiles."""

    def __init__(self, rows: list[int], common: int, readings: int) -> None:
        self.rows = rows
        self.common = common  # the rules whose target every reading matches
        self.readings = readings
        self.own = -1  # the rules worth trying on the cohort, once the planner has asked
        self.next: dict[int, Shape] = {}


@final
class Profiles:
    def __init__(self, grammar: Grammar) -> None:
        graph, guards = grammar.data["graph"], grammar.data["guards"]
        self.start: bytes = graph["start"]
        self.parents: list[list[int]] = graph["parents"]
        self.leaves: list[tuple[int, ...]] = graph["atoms"]
        self.guarded: dict[int, list[int]] = guards["guarded"]
        self.start_rows: list[int] = guards["start"]
        self.masks: list[list[tuple[int, int]] | None] = [None] * len(self.start)
        self.row_bytes = len(grammar.stages) // 2
        self.count = 0
        self.known: dict[bytes, Profile] = {}
        self.size = 0
        self.root = self._profile(self.start, self.start_rows)
        self.empty = Shape([0] * SLOTS, -1, 0)

    def forget(self) -> None:
        for profile in self.known.values():
            profile.next.clear()
        self.known.clear()
        self.empty.next.clear()
        self.size = 0
        self.root = self._profile(self.start, self.start_rows)

    def extended(self, profile: Profile, atoms: list[int]) -> Profile:
        for atom in atoms:
            following = profile.next.get(atom)
            if following is None:
                profile.next[atom] = following = self._with_atom(profile, atom)
            profile = following
        return profile

    def widened(self, shape: Shape, profile: Profile, is_reading: bool) -> Shape:
        """`shape` with one more reading, or with something else that tests can see, such as a sub-reading."""
        key = profile.id * 2 + int(is_reading)
        wider = shape.next.get(key)
        if wider is None:
            rows = profile.rows
            if shape is not self.empty:
                rows = [row | shape.rows[slot] for slot, row in enumerate(rows)]
            common = shape.common & profile.rows[0] if is_reading else shape.common
            shape.next[key] = wider = Shape(rows, common, shape.readings + int(is_reading))
            self.size += OVERHEAD + self.row_bytes * 3
        return wider

    def _with_atom(self, profile: Profile, atom: int) -> Profile:
        flips = [leaf for leaf in self.leaves[atom] if profile.gates[leaf] < OPEN]
        if not flips:
            return profile
        gates = bytearray(profile.gates)
        for leaf in flips:
            gates[leaf] = OPEN
        at = 0
        while at < len(flips):  # `flips` holds a gate that opened, or ~gate for one that closed
            flip = flips[at]
            at += 1
            for parent in self.parents[flip if flip >= 0 else ~flip]:
                gate = parent if parent >= 0 else ~parent
                rises = (flip >= 0) == (parent >= 0)
                count = gates[gate] + (1 if rises else -1)
                gates[gate] = count
                if count == (OPEN if rises else OPEN - 1):
                    flips.append(gate if rises else ~gate)
        frozen = bytes(gates)
        known = self.known.get(frozen)
        return known if known is not None else self._profile(frozen, self._flipped(profile.rows, flips))

    def _flipped(self, rows: list[int], flips: list[int]) -> list[int]:
        """A rule has one guard a slot, so each flip of a gate flips the bits of the rules that it guards."""
        rows = rows.copy()
        for flip in flips:
            gate = flip if flip >= 0 else ~flip
            masks = self.masks[gate]
            if masks is None:
                self.masks[gate] = masks = self._masks(gate)
            for slot, mask in masks:
                rows[slot] ^= mask
        return rows

    def _masks(self, gate: int) -> list[tuple[int, int]]:
        masks: dict[int, int] = {}
        for guard in self.guarded.get(gate, []):
            masks[guard % SLOTS] = masks.get(guard % SLOTS, 0) | 1 << guard // SLOTS
        return list(masks.items())

    def _profile(self, gates: bytes, rows: list[int]) -> Profile:
        self.count += 1
        self.size += OVERHEAD + len(gates) + self.row_bytes
        self.known[gates] = profile = Profile(gates, rows, self.count)
        return profile
