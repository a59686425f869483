"""Makes lines and states, and keeps them so that each word type is worked out once."""

# Compiled by mypyc.

from typing import Final, cast, final

from cg.engine.atoms import Atoms, Bundle
from cg.engine.options import Options
from cg.engine.profiles import Profiles
from cg.engine.state import END, Line, State, Tagging, spelt_out
from cg.grammar.tables import Grammar
from cg.model import Reading, Word

STEP: Final = 1000  # between the numbers of neighbouring readings, which leaves room for copies
ENDED: Final = -1  # keys of `State.next` that no rule uses
UNENDED: Final = -2
START: Final = Word(">>>", (Reading(">>>", (">>>",)),))
NO_MAPPINGS: Final[list[str]] = []


@final
class Tag:
    """`bit` is the tag's part in `Tagging.plain`, and 0 for a mapping tag."""

    def __init__(self, atoms: Bundle, bit: int) -> None:
        self.atoms = atoms
        self.bit = bit


@final
class States:
    def __init__(self, grammar: Grammar, options: Options) -> None:
        self.options = options
        self.prefix = options.prefix or grammar.prefix
        self.ordered = options.ordered or grammar.ordered
        self.reopened = grammar.reopened
        self.atoms = Atoms(grammar.data["graph"])
        self.profiles = Profiles(grammar)
        self.words: dict[Word, State] = {}
        self.token = object()  # a word that has it also has its state, which saves a look-up
        self.taggings: dict[tuple[str, ...], Tagging] = {}
        self.tags: dict[str, Tag] = {}
        self.lemmas: dict[str, Bundle] = {}
        self.count = 0  # of lines and states made
        self.start = State(START, ">>>", self.atoms.none, [])
        self.start.lines.append(self._line(self.start, START.readings[0], self.tagging((">>>",)), self.atoms.none, 0))

    def trim(self) -> None:
        """Forget everything once there is too much. States in use stay good."""
        crowded = self.profiles.size > self.options.most_profile_bytes
        if crowded or self.count > self.options.most_states * 3:
            for word in self.words:
                word.state = None
                word.engine = None
            self.words, self.lemmas, self.count = {}, {}, 0
        if crowded:
            self.taggings, self.tags = {}, {}
            self.profiles.forget()

    def of(self, word: Word) -> State:
        if word.engine is self.token:
            return cast(State, word.state)
        state = self.words.get(word)
        if state is None:
            self.words[word] = state = self.fresh(word)
        word.state = state
        word.engine = self.token
        return state

    def fresh(self, word: Word, closes: bool = True) -> State:
        self.count += 1
        state = State(word, word.form, self.atoms.of(f'"<{word.form}>"'), [])
        for at, reading in enumerate(word.readings):
            self.append(state, reading, at, closes)
        if word.static:
            state.static = self.line(state, Reading(f"<{word.form}>", word.static), 0)
        if word.removed and self.options.deleted:
            state.deleted = [self.line(state, reading, STEP * at) for at, reading in enumerate(word.removed)]
        self.keep_one(state)
        return state

    def append(self, state: State, reading: Reading, place: int, closes: bool) -> None:
        """Add a reading once for each mapping tag, which goes last. In the input, that `closes` it to MAP and ADD."""
        tagging, number = self.tagging(reading.tags), STEP * (place + 1)
        if not tagging.mappings or (len(tagging.mappings) == 1 and tagging.mappings[0] == reading.tags[-1]):
            self._append_one(state, self._line(state, reading, tagging, self.lemma(reading.lemma), number), closes)
            return
        bare = self.unmapped(reading.tags)
        mappings = list(dict.fromkeys(tagging.mappings))
        for at, mapping in enumerate(mappings):
            single = Reading(reading.lemma, (*bare, mapping), reading.sub, reading.count, reading.trace)
            self._append_one(state, self.line(state, single, number - (len(mappings) - 1 - at)), closes)

    def _append_one(self, state: State, line: Line, closes: bool) -> None:
        mappings = line.tagging.mappings
        line.mapped = closes and bool(mappings) and mappings[0] not in self.reopened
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
            profile, mappings, plain = self.profiles.root, NO_MAPPINGS, 0
            for text in tags:
                tag = self.tags.get(text)
                if tag is None:
                    self.tags[text] = tag = Tag(
                        self.atoms.of(text), 0 if self.is_mapping(text) else 1 << hash(text) % 59
                    )
                profile = self.profiles.with_tag(profile, tag.atoms)
                plain |= tag.bit
                if not tag.bit:
                    mappings = [*mappings, text]
            self.profiles.size += 400
            plain = hash(self.unmapped(tags)) if self.ordered else plain
            self.taggings[tags] = tagging = Tagging(tags, profile, mappings, plain)
        return tagging

    def lemma(self, lemma: str) -> Bundle:
        bundle = self.lemmas.get(lemma)
        if bundle is None:
            self.lemmas[lemma] = bundle = self.atoms.of(f'"{lemma}"')
        return bundle

    def line(self, state: State, reading: Reading, number: int) -> Line:
        return self._line(state, reading, self.tagging(reading.tags), self.lemma(reading.lemma), number)

    def _line(self, state: State, reading: Reading, tagging: Tagging, lemma: Bundle, number: int) -> Line:
        self.count += 1
        profile = tagging.profile
        if not self.atoms.lines.is_empty:
            profile = self.profiles.with_tag(profile, self.atoms.of_line(spelt_out(state.form, reading)))
        line = Line(reading, tagging, lemma, self.profiles.with_words(profile, lemma, state.form_atoms), number)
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
        return self.remade(state, old, lemma, self.tagging(tags))

    def remade(self, state: State, old: Line, lemma: str, tagging: Tagging) -> Line:
        """`old` with other tags. It keeps its place, marks, sub-readings and standing."""
        reading = old.reading
        bundle = old.lemma if lemma is reading.lemma else self.lemma(lemma)
        line = self._line(
            state, Reading(lemma, tagging.tags, None, reading.count, reading.trace), tagging, bundle, old.number
        )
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
