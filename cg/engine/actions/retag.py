"""MAP, ADD, UNMAP, REPLACE, SUBSTITUTE, APPEND and COPY."""

# Compiled by mypyc.

from __future__ import annotations

from typing import Final, final

from cg.engine.actions.action import Firing, ReadingAction
from cg.engine.editor import Endless
from cg.engine.state import END, Line, State
from cg.engine.states import States
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar.tags import is_form, is_lemma
from cg.model import Reading

MOST_TAGS: Final = 20_000


def unmapped(states: States, state: State, line: Line) -> Line:
    line = states.retagged(state, line, line.reading.lemma, states.unmapped(line.reading.tags))
    line.mapped = False
    return line


def readings_in(tags: list[str]) -> list[Reading]:
    """The readings that a list of tags spells out: each lemma starts one."""
    starts = [at for at, tag in enumerate(tags) if is_lemma(tag)] + [len(tags)]
    return [Reading(tags[at][1:-1], tuple(tags[at + 1 : starts[number + 1]])) for number, at in enumerate(starts[:-1])]


class Retag(ReadingAction):
    """Rewrites the list of tags of each reading: its word form, its lemma, and the rest."""

    def edit(self, state: State, firing: Firing) -> None:
        for at in firing.indexes():
            line = state.lines[at]
            part = line.part(line.depth(self.sub))
            if part is not None:
                self.rewrite(state, at, part, firing.trial(at))

    def rewrite(self, state: State, at: int, part: Line, trial: Trial) -> None:
        raise NotImplementedError

    def spelt(self, state: State, part: Line) -> list[str]:
        lemma = state.form if part.magic else part.reading.lemma
        return [f'"<{state.form}>"', f'"{lemma}"', *part.reading.tags]

    def put(self, state: State, at: int, part: Line, tags: list[str], mapped: bool) -> None:
        """Give a reading `tags`. If several are mapping tags, it keeps the last, and a copy takes each other."""
        if len(tags) > MOST_TAGS:
            raise Endless("adds tags without end")
        lemmas = [tag for tag in tags if is_lemma(tag)]
        lemma = lemmas[0][1:-1] if lemmas else part.reading.lemma
        rest = [tag for tag in tags if not is_form(tag) and not (lemmas and tag == lemmas[0])]
        mappings = list(dict.fromkeys([tag for tag in rest if self.states.is_mapping(tag)]))
        own = part.tagging.mappings
        if own and own[0] in mappings:
            mappings = [tag for tag in mappings if tag != own[0]] + own[:1]
        bare = self.states.unmapped(tuple(rest))
        line = state.lines[at]
        state.lines[at] = kept = self._with(state, line, part, lemma, bare + tuple(mappings[-1:]), mapped)
        gap = len(mappings) - 1
        for mapping in mappings[:-1]:
            copy = self._with(state, line, part, lemma, (*bare, mapping), mapped)
            if not any(other.tagging.mappings == [mapping] and other.is_like(copy) for other in state.lines):
                copy.number -= gap
                gap -= 1
                state.lines.append(copy)
                state.differs = True
        if not kept.is_like(line) or mappings[-1:] != own:
            state.differs = True
        state.gains = True

    def _with(self, state: State, line: Line, part: Line, lemma: str, tags: tuple[str, ...], mapped: bool) -> Line:
        new = self.states.retagged(state, self.marked(state, part), lemma, tags)
        new.mapped, new.magic = mapped, False
        return self.states.with_part(state, line, line.depth(self.sub), new)

    def inserted(self, tags: list[str], added: list[str], trial: Trial) -> list[str]:
        """`added` before or after the tags that the rule names, or else at the end."""
        beside = self.tags(self.row.beside, trial)
        at = len(tags)
        for start in range(len(tags) - len(beside) + 1 if beside else 0):
            if all(self.sets.text(tag).fits(trial, tags[start + step]) for step, tag in enumerate(beside)):
                at = max(2, start + (len(beside) if self.row.side == "AFTER" else 0))
                break
        return tags[:at] + added + tags[at:]

    def given(self, trial: Trial) -> list[str]:
        return [tag for tag in self.tags(self.row.lists[-1], trial) if tag != "*"]

    def excepted(self, tags: list[str], trial: Trial) -> list[str]:
        """Those of `tags` that EXCEPT names."""
        named = [self.sets.text(tag) for tag in self.tags(self.row.excepted, trial) if tag != "*"]
        return [tag for tag in tags if any(one.fits(trial, tag) for one in named)]


@final
class Add(Retag):
    """ADD, and MAP, which also closes the reading to both."""

    def prepare(self) -> None:
        self.skips_mapped = True

    def rewrite(self, state: State, at: int, part: Line, trial: Trial) -> None:
        tags = self.inserted(self.spelt(state, part), self.given(trial), trial)
        self.put(state, at, part, tags, self.row.kind == "MAP")


@final
class Replace(Retag):
    def prepare(self) -> None:
        self.skips_mapped = True

    def rewrite(self, state: State, at: int, part: Line, trial: Trial) -> None:
        old, given = self.spelt(state, part), self.given(trial)
        lemma = [] if any(is_lemma(tag) for tag in given) else old[1:2]
        kept = self.excepted(old[2:], trial)
        self.put(state, at, part, lemma + given + kept, any(self.states.is_mapping(tag) for tag in given))


@final
class Unmap(Retag):
    def prepare(self) -> None:
        self.is_picky = "UNSAFE" not in self.row.flags and not (
            self.editor.options.unsafe and "SAFE" not in self.row.flags
        )

    def admits(self, node: Node) -> bool:
        return len(node.state.lines) == 1

    def rewrite(self, state: State, at: int, part: Line, trial: Trial) -> None:
        if part.mapped or part.tagging.mappings:
            line = state.lines[at]
            new = self.marked(state, unmapped(self.states, state, part))
            state.lines[at] = self.states.with_part(state, line, line.depth(self.sub), new)
            state.gains = state.differs = True


@final
class Substitute(Retag):
    def rewrite(self, state: State, at: int, part: Line, trial: Trial) -> None:
        old = self.spelt(state, part)
        located = [self._resolved(tag, old, trial) for tag in self.tags(self.row.lists[0], trial)]
        gaps, kept = _without(old, [tag for tag in located if tag], "*" in located)
        if not gaps:
            return
        given = self.given(trial)
        tags = kept.copy()
        if self.row.side:
            tags = self.inserted(kept, given, trial)
        for gap in [] if self.row.side else reversed(gaps):
            tags[gap:gap] = given
        mappings = [tag for tag in given if self.states.is_mapping(tag)]
        self.put(state, at, part, tags, bool(mappings) or (part.mapped and set(part.tagging.mappings) <= set(kept)))
        forms = [tag for tag in given if is_form(tag)]
        if forms and forms[-1] != old[0]:
            self.states.rename(state, forms[-1][2:-2])

    def _resolved(self, tag: str, tags: list[str], trial: Trial) -> str:
        """The reading's own tag that `tag` stands for. The lemma is tried before the word form."""
        text = self.sets.text(tag)
        return tag if tag == "*" else next(iter([one for one in tags[1:] + tags[:1] if text.fits(trial, one)][:1]), "")


def _without(tags: list[str], located: list[str], anywhere: bool) -> tuple[list[int], list[str]]:
    """`tags` less the `located`, and the gaps to fill: each one for a single tag, and else only the last."""
    kept: list[str] = []
    gaps: list[int] = []
    for tag in tags:
        if tag in located:
            gaps.append(len(kept))
        else:
            kept.append(tag)
    return (gaps if len(located) == 1 else gaps[-1:]) or ([len(kept)] if anywhere else []), kept


@final
class Append(Retag):
    def edit(self, state: State, firing: Firing) -> None:
        first = firing.first()
        old = state.lines[first]
        state.lines[first] = self.marked(state, old, self.sub)
        end = (END,) if END in old.reading.tags and not self.editor.options.show_end_tags else ()
        for reading in readings_in(self.given(firing.trial(first))):
            trace = (self.label,) if self.traces else ()
            self.states.append(state, Reading(reading.lemma, reading.tags + end, None, 0.0, trace), len(state.lines))
        state.lines = [line for line in state.lines if not line.magic] or state.lines
        state.gains = state.differs = True


@final
class Copy(Retag):
    """The copy leaves out what EXCEPT names, in its sub-readings too."""

    def rewrite(self, state: State, at: int, part: Line, trial: Trial) -> None:
        line = state.lines[at]
        copy = self.stripped(state, line, trial).copy()
        copy.number += 100
        state.lines[at] = self.marked(state, line, self.sub)
        state.lines.append(copy)
        part = copy.part(copy.depth(self.sub)) or copy
        given = self.given(trial)
        mapped = part.mapped or any(self.states.is_mapping(tag) for tag in given)
        self.put(state, len(state.lines) - 1, part, self.inserted(self.spelt(state, part), given, trial), mapped)
        state.differs = True

    def stripped(self, state: State, line: Line, trial: Trial) -> Line:
        lemma, tags = line.reading.lemma, list(line.reading.tags)
        dropped = self.excepted([f'"{lemma}"', *tags], trial)
        given = [tag for tag in self.given(trial) if is_lemma(tag)]
        lemma = given[0][1:-1] if given and f'"{lemma}"' in dropped else lemma
        new = self.states.retagged(state, line, lemma, tuple([tag for tag in tags if tag not in dropped]))
        return new if line.sub is None else self.states.with_part(state, new, 1, self.stripped(state, line.sub, trial))
