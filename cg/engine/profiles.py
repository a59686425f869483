"""Matches every set once a profile: once for all the readings that match the same tags of the grammar."""

# Compiled by mypyc.

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from cg.engine.atoms import Bundle
from cg.engine.gates import Gates
from cg.grammar.tables import Grammar

OVERHEAD: Final = 300  # bytes that a profile takes besides its bits and lists


@final
@mypyc_attr(acyclic=True)
class Profile:
    """`shared` has the places of the gates that the tags open. The lemma and form open `own` too, and shut `shut`."""

    def __init__(self, bits: vec[i64]) -> None:
        self.bits = bits
        self.shared = vec[i64]()
        self.own = vec[i64]()
        self.shut = vec[i64]()
        self.next: dict[int, Profile] | None = None


@final
class Profiles:
    def __init__(self, grammar: Grammar) -> None:
        self.gates = Gates(grammar)
        self.size = 0
        self.root = Profile(self.gates.start)

    def forget(self) -> None:
        self.size = 0
        self.root = Profile(self.gates.start)

    def with_tag(self, profile: Profile, tag: Bundle) -> Profile:
        if not tag.id:
            return profile
        known = None if profile.next is None else profile.next.get(-tag.id)
        if known is None:
            bits = profile.bits[:]
            if not self.gates.open(bits, tag.atoms):
                return profile
            known = self._remember(profile, -tag.id, bits)
        return known

    def with_words(self, profile: Profile, lemma: Bundle, form: Bundle) -> Profile:
        """The profile of a whole reading, from that of its tags."""
        gates = self.gates
        if not len(profile.shared):
            profile.shared = gates.differing(gates.shut, profile.bits)
            self.size += 8 * len(profile.shared)
        key = lemma.id << 30 | form.id
        if not key:
            return profile
        known = None if profile.next is None else profile.next.get(key)
        if known is None:
            bits = profile.bits[:]
            gates.open(bits, lemma.atoms)
            gates.open(bits, form.atoms)
            known = self._remember(profile, key, bits)
            known.shared = profile.shared
            known.own = changed = gates.differing(profile.bits, bits)
            known.shut = vec[i64]([place for place in changed if not gates.is_open_at(bits, place)])
            if len(known.shut):
                known.own = vec[i64]([place for place in changed if gates.is_open_at(bits, place)])
            self.size += 8 * len(known.own)
        return known

    def _remember(self, before: Profile, key: int, bits: vec[i64]) -> Profile:
        if before.next is None:
            before.next = {}
            self.size += OVERHEAD
        self.size += OVERHEAD + 8 * len(bits)
        before.next[key] = profile = Profile(bits)
        return profile
