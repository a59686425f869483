"""Matches every set once a profile: once for all the readings that match the same tags of the grammar."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.atoms import Bundle
from cg.engine.gates import NO_GATES, Gate
from cg.grammar.graph import EITHER
from cg.grammar.tables import Grammar

OVERHEAD: Final = 300  # bytes that a profile takes besides its bits and lists


@final
class Profile:
    """`bits` has a bit for each gate. The tested gates that the tags open are listed in `shared`.

    The lemma and word form open those in `own` too, and shut those in `shut`.
    """

    def __init__(self, bits: bytes, id: int) -> None:
        self.bits = bits
        self.id = id
        self.shared = NO_GATES
        self.own = NO_GATES
        self.shut = NO_GATES
        self.is_listed = False
        self.next: dict[int, Profile] | None = None


def is_open(bits: bytes, gate: int) -> bool:
    return bits[gate >> 3] >> (gate & 7) & 1 != 0


@final
class Profiles:
    def __init__(self, grammar: Grammar) -> None:
        graph = grammar.data["graph"]
        self.leaves: list[tuple[int, ...]] = graph["atoms"]
        exceptions: list[int] = graph["excepted"]
        self.gates = gates = [Gate(index, excepted) for index, excepted in enumerate(exceptions)]
        inputs: list[tuple[int, ...]] = graph["inputs"]
        for gate in gates:
            gate.inputs = inputs[gate.index]
            for index in gate.inputs:
                self._join(gates[index], gate)
            if gate.excepted != EITHER:
                self._join(gates[gate.excepted], gate)
        tested: list[int] = grammar.data["tested"]
        self.tested = [gates[index] for index in tested]
        for gate in self.tested:
            gate.is_tested = True
        self.start = _bits(graph["start"], len(gates))
        self.tested_bits = _bits(tested, len(gates))
        self.none = bytes(len(self.start))
        self.count = self.size = 0
        self.root = self._profile(self.start)
        self.differences: dict[int, list[Gate]] = {}

    def _join(self, gate: Gate, parent: Gate) -> None:
        if gate.parents is NO_GATES:
            gate.parents = []
        gate.parents.append(parent)

    def forget(self) -> None:
        self.size = 0
        self.root = self._profile(self.start)
        self.differences = {}

    def with_tag(self, profile: Profile, tag: Bundle) -> Profile:
        if not tag.id:
            return profile
        known = None if profile.next is None else profile.next.get(-tag.id)
        if known is None:
            bits = bytearray(profile.bits)
            if not self._open(bits, tag.atoms, []):
                return profile
            known = self._remember(profile, -tag.id, bytes(bits))
        return known

    def with_words(self, profile: Profile, lemma: Bundle, form: Bundle) -> Profile:
        """The profile of a whole reading, from that of its tags."""
        if not profile.is_listed:
            profile.shared, profile.is_listed = self._tested(profile.bits, self.none), True
        key = lemma.id << 30 | form.id
        if not key:
            return profile
        known = None if profile.next is None else profile.next.get(key)
        if known is None:
            bits = bytearray(profile.bits)
            flips: list[Gate] = []
            self._open(bits, lemma.atoms + form.atoms, flips)
            known = self._remember(profile, key, bytes(bits))
            known.shared = profile.shared
            if flips:
                known.own = [gate for gate in flips if is_open(known.bits, gate.index)]
                if len(known.own) < len(flips):
                    known.shut = [gate for gate in flips if not is_open(known.bits, gate.index)]
                self.size += 100 + 8 * len(flips)
        return known

    def difference(self, first: Profile, second: Profile) -> list[Gate]:
        """The tested gates that are open in one of the two."""
        key = first.id << 30 ^ second.id if second.id >> 30 == 0 else -(first.id << 64 | second.id)
        gates = self.differences.get(key)
        if gates is None:
            self.differences[key] = gates = self._tested(first.bits, second.bits)
        return gates

    def _tested(self, first: bytes, second: bytes) -> list[Gate]:
        found: list[Gate] = []
        for at in range(len(first)):
            byte = first[at] ^ second[at]
            if byte:
                byte &= self.tested_bits[at]
            while byte:
                top = byte.bit_length() - 1
                found.append(self.gates[at * 8 + top])
                byte ^= 1 << top
        self.size += 100 + 8 * len(found)
        return found

    def _open(self, bits: bytearray, atoms: list[int], flips: list[Gate]) -> bool:
        """Open the leaves of `atoms`, and say whether any was shut. `flips` gets the tested gates that change."""
        opened = False
        for atom in atoms:
            for leaf in self.leaves[atom]:
                if not bits[leaf >> 3] >> (leaf & 7) & 1:
                    self._flip(bits, self.gates[leaf], flips)
                    opened = True
        return opened

    def _flip(self, bits: bytearray, gate: Gate, flips: list[Gate]) -> None:
        index = gate.index
        bits[index >> 3] = bits[index >> 3] ^ 1 << (index & 7)
        if gate.is_tested:
            flips.append(gate)
        for parent in gate.parents:
            was_open = bits[parent.index >> 3] >> (parent.index & 7) & 1 != 0
            if _passes(bits, parent, index) != was_open:
                self._flip(bits, parent, flips)

    def _remember(self, before: Profile, key: int, bits: bytes) -> Profile:
        if before.next is None:
            before.next = {}
            self.size += OVERHEAD
        before.next[key] = profile = self._profile(bits)
        return profile

    def _profile(self, bits: bytes) -> Profile:
        self.count += 1
        self.size += OVERHEAD + len(bits)
        return Profile(bits, self.count)


def _bits(gates: list[int], count: int) -> bytes:
    bits = bytearray(count // 8 + 1)
    for gate in gates:
        bits[gate >> 3] |= 1 << (gate & 7)
    return bytes(bits)


def _passes(bits: bytearray, gate: Gate, changed: int) -> bool:
    needs_all = gate.excepted != EITHER
    if not needs_all and bits[changed >> 3] >> (changed & 7) & 1:
        return True
    for index in gate.inputs:
        if (bits[index >> 3] >> (index & 7) & 1 != 0) != needs_all:
            return not needs_all
    return needs_all and not bits[gate.excepted >> 3] >> (gate.excepted & 7) & 1
