"""Makes lines and states, and keeps them so that each word type is worked out once."""

# Compiled by mypyc.

from __future__ import annotations

from typing import Final, final

from cg.engine.atoms import NO_ATOMS, Atoms
from cg.engine.options import Options
from cg.engine.profiles import Profiles, Shape
from cg.engine.state import END, Line, State, Tagging
from cg.grammar.tables import Grammar
from cg.model import Reading, Word

STEP: Final = 1000  # between the numbers of neighbouring readings, which leaves room for copies
ENDED: Final = -1  # keys of `State.next` that no rule uses
UNENDED: Final = -2
START: Final = Word(">>>", (Reading(">>>", (">>>",)),))


@final
class States:
    def __init__(self, grammar: Grammar, options: Options) -> None:
        self.options = options
        self.prefix = options.prefix or grammar.prefix
        self.reopened = grammar.reopened
        self.atoms = Atoms(grammar.data["graph"])
        self.profiles = Profiles(grammar)
        self.words: dict[Word, State] = {}
        self.taggings: dict[tuple[str, ...], Tagging] = {}
        self.plains: dict[frozenset[str], frozenset[str]] = {}
        self.tags: dict[str, list[int]] = {}
        self.lemmas: dict[str, list[int]] = {}
        self.count = 0  # of lines and states made
        tagging = self.tagging((">>>",))
        self.start = State(START, ">>>", NO_ATOMS, [Line(START.readings[0], tagging, tagging.profile, 0)])

    def trim(self) -> None:
        """Forget everything once there is too much. States in use stay good."""
        crowded = self.profiles.size > self.options.most_profile_bytes
        if crowded or self.count > self.options.most_states * 3:
            self.words, self.taggings, self.plains, self.tags, self.lemmas = {}, {}, {}, {}, {}
            self.count = 0
        if crowded:
            self.profiles.forget()

    def of(self, word: Word) -> State:
        state = self.words.get(word)
        if state is None:
            self.words[word] = state = self.fresh(word)
        return state

    def fresh(self, word: Word) -> State:
        self.count += 1
        state = State(word, word.form, self.atoms.of(f'"<{word.form}>"'), [])
        for at, reading in enumerate(word.readings):
            self.append(state, reading, at)
        if word.static:
            state.static = self.line(state, Reading(f"<{word.form}>", word.static), 0)
        if word.removed:
            state.deleted = [self.line(state, reading, STEP * at) for at, reading in enumerate(word.removed)]
        self.keep_one(state)
        return state

    def append(self, state: State, reading: Reading, place: int) -> None:
        """Add a reading as the input does: once for each of its mapping tags, which close it to MAP and ADD."""
        tagging, number = self.tagging(reading.tags), STEP * (place + 1)
        if len(tagging.mappings) <= 1:
            self._append_one(state, self._line(state, reading, tagging, number))
            return
        bare = self.unmapped(reading.tags)
        mappings = list(dict.fromkeys(tagging.mappings))
        for at, mapping in enumerate(mappings):
            single = Reading(reading.lemma, (*bare, mapping), reading.sub, reading.count, reading.trace)
            self._append_one(state, self.line(state, single, number - (len(mappings) - 1 - at)))

    def _append_one(self, state: State, line: Line) -> None:
        mappings = line.tagging.mappings
        line.mapped = bool(mappings) and mappings[0] not in self.reopened
        state.lines.append(line)

    def keep_one(self, state: State) -> None:
        """Give a cohort with no readings its magic one."""
        if not state.lines:
            line = self.line(state, Reading(f"<{state.form}>", ()), STEP)
            line.magic = state.gains = True
            state.lines.append(line)

    def is_mapping(self, tag: str) -> bool:
        return tag.startswith(self.prefix)

    def unmapped(self, tags: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([tag for tag in tags if not self.is_mapping(tag)])

    def tagging(self, tags: tuple[str, ...]) -> Tagging:
        tagging = self.taggings.get(tags)
        if tagging is None:
            profile = self.profiles.root
            mappings: list[str] = []
            for tag in tags:
                atoms = self.tags.get(tag)
                if atoms is None:
                    self.tags[tag] = atoms = self.atoms.of(tag)
                profile = self.profiles.extended(profile, atoms)
                if self.is_mapping(tag):
                    mappings.append(tag)
            bare = self.unmapped(tags) if mappings else tags
            plain = frozenset([" ".join(bare)] if self.options.ordered else bare)
            self.count += 3
            self.taggings[tags] = tagging = Tagging(profile, mappings, self.plains.setdefault(plain, plain))
        return tagging

    def line(self, state: State, reading: Reading, number: int) -> Line:
        return self._line(state, reading, self.tagging(reading.tags), number)

    def _line(self, state: State, reading: Reading, tagging: Tagging, number: int) -> Line:
        self.count += 1
        atoms = self.lemmas.get(reading.lemma)
        if atoms is None:
            self.lemmas[reading.lemma] = atoms = self.atoms.of(f'"{reading.lemma}"')
        profile = self.profiles.extended(self.profiles.extended(tagging.profile, atoms), state.form_atoms)
        line = Line(reading, tagging, profile, number)
        if reading.sub is not None:
            sub = self.line(state, reading.sub, number)
            sub.mapped = bool(sub.tagging.mappings)
            self._put_above(state, line, sub)
        return line

    def _put_above(self, state: State, line: Line, sub: Line) -> None:
        below = (sub if sub.whole is None else sub.whole).reading
        tags = (*line.reading.tags, f'"{below.lemma}"', *below.tags)
        line.sub = sub
        line.whole = self.line(state, Reading(line.reading.lemma, tags), line.number)

    def retagged(self, state: State, old: Line, lemma: str, tags: tuple[str, ...]) -> Line:
        """`old` with other tags. It keeps its place, marks, sub-readings and standing."""
        reading = old.reading
        line = self.line(state, Reading(lemma, tags, None, reading.count, reading.trace), old.number)
        line.mapped, line.protected, line.magic = old.mapped, old.protected, old.magic
        return line if old.sub is None else self.with_part(state, line, 1, old.sub)

    def with_part(self, state: State, line: Line, depth: int, part: Line) -> Line:
        """`line` with its sub-reading at `depth` replaced."""
        if depth == 0:
            return part
        sub = part if line.sub is None else self.with_part(state, line.sub, depth - 1, part)
        line = line.copy()
        old = line.reading
        line.reading = Reading(old.lemma, old.tags, sub.reading, old.count, old.trace)
        self._put_above(state, line, sub)
        return line

    def rename(self, state: State, form: str) -> None:
        """Give a draft another word form."""
        state.form, state.form_atoms = form, self.atoms.of(f'"<{form}>"')
        state.lines = [self._renamed(state, line) for line in state.lines]
        state.gains = state.differs = True

    def _renamed(self, state: State, line: Line) -> Line:
        line = self.retagged(state, line, line.reading.lemma, line.reading.tags)
        return line if line.sub is None else self.with_part(state, line, 1, self._renamed(state, line.sub))

    def ended(self, state: State, is_last: bool) -> State:
        """`state` with or without the tag that marks a window's last cohort."""
        key = ENDED if is_last else UNENDED
        known = state.recall(key)
        if known is not None:
            return known
        draft = state.draft()
        for at, line in enumerate(state.lines):
            tags = line.reading.tags
            if (END in tags) != is_last:
                tags = (*tags, END) if is_last else tuple([tag for tag in tags if tag != END])
                draft.lines[at] = self.retagged(draft, line, line.reading.lemma, tags)
        draft.gains = True
        return state.remember(key, draft)

    def shape(self, state: State) -> Shape:
        shape = state.shape
        if shape is None:
            profiles = self.profiles
            shape = profiles.empty
            protects = False
            for line in state.lines:
                shape = profiles.widened(shape, line.profile, True)
                protects = protects or line.protected
                if line.whole is not None:
                    shape = self._with_parts(profiles.widened(shape, line.whole.profile, False), line.sub)
            for line in state.deleted if protects else []:  # see Select
                shape = profiles.widened(shape, line.profile, False)
            state.shape = shape = self._with_parts(shape, state.static)
        return shape

    def _with_parts(self, shape: Shape, line: Line | None) -> Shape:
        while line is not None:
            shape, line = self.profiles.widened(shape, line.profile, False), line.sub
        return shape
