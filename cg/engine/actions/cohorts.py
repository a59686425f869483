"""ADDCOHORT, REMCOHORT, SPLITCOHORT, MERGECOHORTS and COPYCOHORT."""

# Compiled by mypyc.

from typing import final

from cg.engine.actions.action import CHANGED, FAILED, Action, Firing, SeekingAction
from cg.engine.actions.retag import MOST_TAGS, readings_in
from cg.engine.faults import Endless
from cg.engine.state import END, State
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar.tags import is_form, is_lemma, unmodified
from cg.model import Reading, Word


def built(action: Action, recipe: list[str], source: Node) -> State:
    """A new cohort from its word form and readings. `*` stands for the tags of `source`'s first reading."""
    inherited = [tag for tag in source.state.lines[0].reading.tags if tag != END]
    tags = [one for tag in recipe for one in (inherited if tag == "*" else [unmodified(tag)])]
    if len(tags) > MOST_TAGS:
        raise Endless("adds tags without end")
    trace = (action.label,) if action.traces else ()
    readings = [Reading(one.lemma, one.tags, None, 0.0, trace) for one in readings_in(tags)]
    lemmas = [at for at, tag in enumerate(tags) if is_lemma(tag)] + [len(tags)]
    return action.states.fresh(Word(tags[0][2:-2], tuple(readings), tuple(tags[1 : lemmas[0]])), False)


def hand_over(action: Action, old: list[Node], heir: Node | None, related: Node | None) -> None:
    """Give the children of cohorts that go to `heir`, and their relations in both directions to `related`."""
    editor = action.editor
    for node in [node for window in old[0].window.around() for node in window.all if not node.removed]:
        if node.parent in old and node not in old and node is not heir:
            editor.attach(node, heir)
        for name, targets in list((node.relations or {}).items()):
            for target in targets.copy():
                if node not in old and target in old:
                    editor.unrelate(node, name, target)
                if related is not None and (node in old) != (target in old):
                    editor.relate(related if node in old else node, name, related if target in old else target)


@final
class AddCohort(Action):
    def prepare(self) -> None:
        self.label = self.labelled(f"ADDCOHORT-{self.row.side}")

    def apply(self, firing: Firing) -> int:
        node, trial, after = firing.node, firing.trial(firing.first()), self.row.side == "AFTER"
        self.mark_first(firing)
        edge = self.family(node, self.row.children, trial)[-1 if after else 0]
        added = self.editor.insert(built(self, self.tags(self.row.lists[0], trial), node), edge, after, node)
        added.cohort.extra = None
        if "addcohort-attach" in self.editor.grammar.options:
            self.editor.attach(added, node)
        return CHANGED


@final
class RemoveCohort(Action):
    def prepare(self) -> None:
        self.iterates = True

    def apply(self, firing: Firing) -> int:
        node = firing.node
        if "IGNORED" in self.row.flags:
            for member in self.family(node, self.row.children, firing.trial(firing.first())):
                self.mark_all(member)
                self.editor.hide(member)
        else:
            self.mark_all(node)
            hand_over(self, [node], node.parent or node.window.nodes[0], None)
            self.editor.remove(node)
        return CHANGED


@final
class SplitCohort(Action):
    """By default the parts form a chain from the first, and the last takes the children and relations."""

    def apply(self, firing: Firing) -> int:
        node, editor = firing.node, self.editor
        tags = self.tags(self.row.lists[0], firing.trial(firing.first()))
        starts = [at for at, tag in enumerate(tags) if is_form(tag)] + [len(tags)]
        recipes = [tags[start : starts[number + 1]] for number, start in enumerate(starts[:-1])]
        parts: list[Node] = []
        for recipe in recipes:
            state = built(self, [tag for tag in recipe if tag != "R:*" and not _is_arrow(tag)], node)
            parts.append(editor.insert(state, parts[-1] if parts else node, True, node))
        if not parts:
            return FAILED
        self._connect(node, parts, recipes)
        parts[-1].cohort.text, node.cohort.text = node.cohort.text, ""
        self.mark_all(node)
        editor.remove(node)
        return CHANGED

    def _connect(self, node: Node, parts: list[Node], recipes: list[list[str]]) -> None:
        heir = parts[-1]
        related: Node | None = None
        for at, part in enumerate(parts):
            arrows = [tag for tag in recipes[at] if _is_arrow(tag)] or [f"{at + 1}->{at or 'p'}"]
            own, _, head = arrows[-1].partition("->")
            heir = part if own == "c" else heir
            related = part if "R:*" in recipes[at] else related
            if self.editor.has_tree:
                is_inner = head != "p" and 0 < int(head) <= len(parts)
                self.editor.attach(part, parts[int(head) - 1] if is_inner else node.parent)
        hand_over(self, [node], heir, related or heir)
        if node.relations:
            node.relations.clear()


def _is_arrow(tag: str) -> bool:
    own, arrow, head = tag.partition("->")
    return bool(arrow) and (own == "c" or own.isdecimal()) and (head == "p" or head.isdecimal())


@final
class MergeCohorts(Action):
    def prepare(self) -> None:
        self.redirects = False

    def apply(self, firing: Firing) -> int:
        node, trial, editor = firing.node, firing.trial(firing.first()), self.editor
        merged, place = [node], node
        for test in self.sought:
            trial.restart(node)
            trial.mark = node
            if not test.run(trial, node):
                return FAILED
            place = trial.attach or place
            found = trial.merge or (trial.last if trial.attach is None else None)
            merged += [found] if found is not None and found not in merged and found.position else []
        merged.sort(key=lambda one: one.rank())
        added = editor.insert(built(self, self.tags(self.row.lists[0], trial), place), place, True, merged[0])
        if "DETACH" not in self.row.flags:
            self._inherit(added, merged)
        spaces = self.sets.listed(self.row.lists[0], None)[0].count(" ")  # as the rule writes the form
        for old in merged:
            text = old.cohort.text
            old.cohort.text = text.replace(" ", "", spaces)  # they are now inside the word
            spaces = max(0, spaces - text.count(" "))
            self.mark_all(old)
            editor.remove(old)
        return CHANGED

    def _inherit(self, added: Node, merged: list[Node]) -> None:
        parents = [one.parent for one in merged if one.parent is not None and one.parent not in merged]
        hand_over(self, merged, added, added)
        if parents:
            self.editor.attach(added, min(parents, key=lambda one: (not one.position, one.id)))
        elif self.editor.has_tree:
            self.editor.attach(added, [one for one in added.window.nodes[: added.position] if one not in merged][-1])


@final
class CopyCohort(SeekingAction):
    def join(self, first: Node, second: Node, firing: Firing, trial: Trial) -> int:
        after = self.row.side != "BEFORE"
        children = max(self.row.children, self.row.other_children)
        edge = self.family(second, children, trial)[-1 if after else 0]
        readings = [self._copied(line.reading, trial) for line in first.state.lines if not line.magic]
        state = self.states.fresh(Word(first.state.form, tuple(readings), first.state.source.static), False)
        copy = self.editor.insert(state, edge, after, first)
        if self.editor.has_tree:
            self.editor.attach(copy, edge)
        return CHANGED

    def _copied(self, reading: Reading, trial: Trial) -> Reading:
        dropped = [self.sets.text(tag) for tag in self.tags(self.row.excepted, trial) if tag != "*"]
        tags = [tag for tag in reading.tags if tag != END and not any(one.fits(trial, tag) for one in dropped)]
        tags += [tag for tag in self.tags(self.row.lists[0], trial) if tag != "*"]
        sub = None if reading.sub is None else self._copied(reading.sub, trial)
        return Reading(reading.lemma, tuple(tags), sub, reading.count, (self.label,) if self.traces else ())
