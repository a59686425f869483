"""MAP, ADD, UNMAP, REPLACE, SUBSTITUTE, APPEND and COPY."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.actions.action import Firing, ReadingAction
from cg.engine.editor import Editor
from cg.engine.faults import Endless
from cg.engine.state import END, Line, Recipe, State, Tagging
from cg.engine.states import States
from cg.engine.tagmatchers import Text
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar.order import rank
from cg.grammar.tables import NONE, Rule
from cg.grammar.tags import LITERAL, classify, is_form, is_lemma, unmodified
from cg.model import Reading

MOST_TAGS: Final = 3000


def unmapped(states: States, state: State, line: Line) -> Line:
    line = states.retagged(state, line, line.reading.lemma, states.unmapped(line.reading.tags))
    line.mapped = False
    return line


def _is_bare(tag: str) -> bool:
    return not tag.startswith('"') and classify(tag).kind == LITERAL


def _has_same_head(first: Line, second: Line) -> bool:
    """Whether two readings have the same lemma and tags, whatever their sub-readings."""
    one, other = first.tagging, second.tagging
    alike = one.plain == other.plain and one.mappings == other.mappings and one.unmapped() == other.unmapped()
    return alike and first.reading.lemma == second.reading.lemma


def readings_in(tags: list[str]) -> list[Reading]:
    """The readings that a list of tags spells out: each lemma starts one."""
    starts = [at for at, tag in enumerate(tags) if is_lemma(tag)] + [len(tags)]
    return [Reading(tags[at][1:-1], tuple(tags[at + 1 : starts[number + 1]])) for number, at in enumerate(starts[:-1])]


class Retag(ReadingAction):
    """Rewrites the list of tags of each reading: its word form, its lemma, and the rest.

    A rule that names no lemma, form or pattern works its recipe out once for all readings with the same tags.
    """

    def __init__(self, index: int, row: Rule, editor: Editor) -> None:
        super().__init__(index, row, editor)
        named = [
            tag for one in (*row.lists, row.excepted, row.beside) if one != NONE for tag in self.sets.listed(one, None)
        ]
        self.is_general = self.is_pure and all(tag == "*" or _is_bare(tag) for tag in named)

    def edit(self, state: State, firing: Firing) -> None:
        for at in range(len(state.lines)):
            line = state.lines[at]
            part = line.part(line.depth(self.sub)) if firing.mask >> at & 1 else None
            if part is not None:
                self.rewrite(state, at, part, firing.trial(at))

    def rewrite(self, state: State, at: int, part: Line, trial: Trial) -> None:
        recipe = self.recalled(state, part, trial)
        if recipe.taggings:
            self._follow(state, at, part, recipe)

    def recalled(self, state: State, part: Line, trial: Trial) -> Recipe:
        tagging = part.tagging
        recipe = None if tagging.recipes is None else tagging.recipes.get(self.index)
        if recipe is None:
            recipe = self.recipe(state, part, trial)
            if self.is_general:
                if tagging.recipes is None:
                    tagging.recipes = {}
                tagging.recipes[self.index] = recipe
        return recipe

    def recipe(self, state: State, part: Line, trial: Trial) -> Recipe:
        raise NotImplementedError

    def spelt(self, state: State, part: Line) -> list[str]:
        lemma = state.form if part.magic else part.reading.lemma
        return [f'"<{state.form}>"', f'"{lemma}"', *part.reading.tags]

    def giving(self, state: State, part: Line, tags: list[str], mapped: bool | None, form: str | None = None) -> Recipe:
        """The recipe for `tags`. If several are mapping tags, the reading keeps its own, or else the last.

        A new mapping tag goes last, but later tags go after it.
        """
        if len(tags) > MOST_TAGS:
            raise Endless("adds tags without end")
        lemma, forms = "", (f'"<{state.form}>"', f'"<{state.form if form is None else form}>"')
        own = part.tagging.mappings
        stays = not mapped and [tag for tag in tags if self.states.is_mapping(tag)] == own
        bare: list[str] = []
        mappings: list[str] = []
        for tag in tags:
            if not stays and self.states.is_mapping(tag):
                mappings.append(tag)
            elif not lemma and is_lemma(tag):
                lemma = tag
            elif tag not in forms and tag != lemma:
                bare.append(tag)
        mappings = self._split(mappings, own[0] if own else "") if len(mappings) > 1 else mappings
        taggings = [self.states.tagging((*bare, mapping)) for mapping in mappings] or [self.states.tagging(tuple(bare))]
        recipe = Recipe(taggings, None if self.is_general or not lemma else lemma[1:-1], form, mapped)
        old, new = part.tagging, taggings[-1]
        recipe.differs = old.plain != new.plain or old.mappings != new.mappings or old.unmapped() != new.unmapped()
        return recipe

    def _split(self, mappings: list[str], own: str) -> list[str]:
        """Each once, and the reading's `own` last. If that is given again, vislcg3 makes a copy for it too."""
        if own not in mappings:
            return list(dict.fromkeys(mappings))
        mappings.remove(own)
        return [tag for tag in dict.fromkeys(mappings) if tag != own or self.editor.options.mimics] + [own]

    def _follow(self, state: State, at: int, part: Line, recipe: Recipe) -> None:
        line, taggings = state.lines[at], recipe.taggings
        state.lines[at] = kept = self._remade(state, line, part, recipe, taggings[-1])
        gap = len(taggings) - 1
        for number in range(len(taggings) - 1):
            copy = self._remade(state, line, part, recipe, taggings[number])
            if not any(other is not kept and _has_same_head(other, copy) for other in state.lines):
                copy.number -= gap
                gap -= 1
                state.lines.append(copy)
                state.differs = True
        if recipe.differs or (recipe.lemma is not None and not kept.is_like(line)):
            state.differs = True
        if recipe.form is not None and recipe.form != state.form:
            self.states.rename(state, recipe.form)
        state.gains = True

    def _remade(self, state: State, line: Line, part: Line, recipe: Recipe, tagging: Tagging) -> Line:
        lemma = recipe.lemma if recipe.lemma is not None else state.form if part.magic else part.reading.lemma
        new = self.states.remade(state, self.marked(state, part), lemma, tagging)
        new.mapped, new.magic = part.mapped if recipe.mapped is None else recipe.mapped, False
        return self.states.with_part(state, line, 0 if part is line else line.depth(self.sub), new)

    def located(self, index: int, tags: list[str], trial: Trial) -> list[str]:
        """The tags of a reading that one of the rule's lists names. A pattern names the first that CG-3 comes to."""
        named = self.tags(index, trial)
        if self.is_general:
            return [tag for tag in named if tag == "*" or tag in tags]
        own = [tags[1], tags[0], *sorted(tags[2:], key=rank)]
        found = [tag if tag == "*" else _first(self.sets.text(tag), own, trial) for tag in named]
        return [tag for tag in found if tag]

    def inserted(self, tags: list[str], source: list[str], trial: Trial) -> list[str]:
        """`tags` with the rule's own, before or after those of `source` that it names, or else at the end."""
        at = len(tags)
        if self.row.beside != NONE:
            beside = [tag for tag in self.located(self.row.beside, source, trial) if tag != "*"]
            starts = [start for start in range(len(tags)) if tags[start : start + len(beside)] == beside]
            at = max(2, starts[0] + (len(beside) if self.row.side == "AFTER" else 0)) if starts else at
        return tags[:at] + self.given(trial) + tags[at:]

    def given(self, trial: Trial) -> list[str]:
        return [unmodified(tag) for tag in self.tags(self.row.lists[-1], trial) if tag != "*"]

    def excepted(self, tags: list[str], trial: Trial) -> list[str]:
        """Those of `tags` that EXCEPT names."""
        named = [self.sets.text(tag) for tag in self.tags(self.row.excepted, trial) if tag != "*"]
        return [tag for tag in tags if any(one.fits(trial, tag) for one in named)]


@final
class Add(Retag):
    """ADD, and MAP, which also closes the reading to both."""

    def prepare(self) -> None:
        self.skips_mapped = True

    def recipe(self, state: State, part: Line, trial: Trial) -> Recipe:
        old = self.spelt(state, part)
        return self.giving(state, part, self.inserted(old, old, trial), self.row.kind == "MAP")


@final
class Replace(Retag):
    def prepare(self) -> None:
        self.skips_mapped = True

    def recipe(self, state: State, part: Line, trial: Trial) -> Recipe:
        old, given = self.spelt(state, part), self.given(trial)
        lemma = [] if any(is_lemma(tag) for tag in given) else old[1:2]
        kept = self.excepted(old[2:], trial)
        return self.giving(state, part, lemma + given + kept, any(self.states.is_mapping(tag) for tag in given))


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
    """CG-3 reads BEFORE and AFTER here, and ignores them."""

    def recipe(self, state: State, part: Line, trial: Trial) -> Recipe:
        old = self.spelt(state, part)
        located = self.located(self.row.lists[0], old, trial)
        gaps, tags = _without(old, located, "*" in located)
        if not gaps:
            return Recipe([], None, None, None)
        given = self.given(trial)
        for gap in reversed(gaps):
            tags[gap:gap] = given
        forms = [tag[2:-2] for tag in given if is_form(tag)]
        mapped = True if any(self.states.is_mapping(tag) for tag in given) else None
        return self.giving(state, part, tags, mapped, forms[-1] if forms else None)


def _first(text: Text, tags: list[str], trial: Trial) -> str:
    return next((tag for tag in tags if text.fits(trial, tag)), "")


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
            new = Reading(reading.lemma, reading.tags + end, None, 0.0, trace)
            self.states.append(state, new, len(state.lines), False)
        state.lines = [line for line in state.lines if not line.magic] or state.lines
        state.gains = state.differs = True


@final
class Copy(Retag):
    """The copy leaves out what EXCEPT names, in its sub-readings too. Its main reading takes the new tags."""

    def rewrite(self, state: State, at: int, part: Line, trial: Trial) -> None:
        line = state.lines[at]
        copy = self.stripped(state, line, trial).copy()
        copy.number += 100
        state.lines[at] = self.marked(state, line, self.sub)
        state.lines.append(copy)
        self._follow(state, len(state.lines) - 1, copy, self.recalled(state, line, trial))
        state.differs = True

    def recipe(self, state: State, part: Line, trial: Trial) -> Recipe:
        mapped = True if any(self.states.is_mapping(tag) for tag in self.given(trial)) else None
        copy = self.stripped(state, part, trial)
        return self.giving(state, copy, self.inserted(self.spelt(state, copy), self.spelt(state, part), trial), mapped)

    def stripped(self, state: State, line: Line, trial: Trial) -> Line:
        lemma, tags = line.reading.lemma, list(line.reading.tags)
        dropped = self.excepted([f'"{lemma}"', *tags], trial)
        given = [tag for tag in self.given(trial) if is_lemma(tag)]
        lemma = given[0][1:-1] if given and f'"{lemma}"' in dropped else lemma
        new = self.states.retagged(state, line, lemma, tuple([tag for tag in tags if tag not in dropped]))
        return new if line.sub is None else self.states.with_part(state, new, 1, self.stripped(state, line.sub, trial))
