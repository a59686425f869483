"""What all actions share."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.editor import Editor
from cg.engine.faults import Endless
from cg.engine.state import Line, State
from cg.engine.tests import Test
from cg.engine.trial import Trial
from cg.engine.window import Node
from cg.grammar import tables as t
from cg.grammar.tables import NONE, Rule
from cg.model import Reading

# How a try of a rule ends.
DEAD: Final = 0  # it failed, and will while readings are only removed
FAILED: Final = 1
FIRED: Final = 2  # it acted, though all stays as it was
CHANGED: Final = 3

MOST_READINGS: Final = 20_000


@final
class Firing:
    """The readings of `node` that a rule acts on, as a bit `mask`. `trials` has one for each reading, or one for all.

    `holds` is false for an IFF whose tests failed.
    """

    def __init__(self, node: Node, mask: int, trials: list[Trial], holds: bool) -> None:
        self.node = node
        self.mask = mask
        self.trials = trials
        self.holds = holds

    def indexes(self) -> list[int]:
        return [at for at in range(len(self.node.state.lines)) if self.mask >> at & 1]

    def first(self) -> int:
        at = 0
        while not self.mask >> at & 1:
            at += 1
        return at

    def trial(self, at: int) -> Trial:
        return self.trials[at if at < len(self.trials) else 0]


class Action:
    def __init__(self, index: int, row: Rule, editor: Editor) -> None:
        self.index = index
        self.row = row
        self.editor = editor
        self.states = editor.states
        self.sets = editor.sets
        self.sub = row.sub
        self.traces = editor.options.trace
        self.label = self.labelled(row.kind)
        self.fixed: dict[int, list[str]] = {NONE: []}  # the lists that are the same each time
        self.sought: list[Test] = []  # the contextual target and its tests
        self.iterates = False  # whether a change makes the sections run again, unless a flag says otherwise
        self.chooses = False  # whether it does nothing when all readings match
        self.skips_mapped = False
        self.redirects = True  # whether position A names the cohort to act on
        self.is_picky = False  # whether to ask `admits`
        self.prepare()

    def prepare(self) -> None:
        """Set up what is particular to the kind."""

    def admits(self, node: Node) -> bool:
        return True

    def apply(self, firing: Firing) -> int:
        raise NotImplementedError

    def labelled(self, keyword: str) -> str:
        """The mark in a trace."""
        name = self.row.name
        if name and self.editor.options.trace_name_only:
            return f"{keyword}:{name}"
        return f"{keyword}:{self.row.trace_line}:{name}" if name else f"{keyword}:{self.row.trace_line}"

    def marked(self, state: State, line: Line, sub: int = 0) -> Line:
        if not self.traces:
            return line
        return with_mark(self.editor, state, line, sub, self.label)

    def mark(self, node: Node, indexes: list[int], sub: int) -> None:
        """Leave the rule's mark on readings that it does not change."""
        if self.traces:
            draft = node.state.draft()
            for at in indexes:
                draft.lines[at] = self.marked(draft, draft.lines[at], sub)
            node.state = draft

    def mark_first(self, firing: Firing) -> None:
        if self.traces:
            self.mark(firing.node, [firing.first()], self.sub)

    def show(self, node: Node) -> None:
        """Make a magic reading real, so that the cohort's links are printed."""
        line = node.state.lines[0]
        if line.magic:
            node.state = draft = node.state.draft()
            draft.lines[0] = self.states.retagged(draft, line, draft.form, line.reading.tags)
            draft.lines[0].magic = False

    def mark_all(self, node: Node) -> None:
        self.mark(node, list(range(len(node.state.lines))), 0)

    def tags(self, index: int, trial: Trial) -> list[str]:
        """The tags of one of the rule's lists, filled in."""
        tags = self.fixed.get(index)
        if tags is None:
            tags = [self.sets.filled(tag, trial) for tag in self.sets.listed(index, trial)]
            if not self.sets.traits(index) & t.DYNAMIC:
                self.fixed[index] = tags
        return tags

    def family(self, node: Node, children: int, trial: Trial) -> list[Node]:
        """`node` with its children that match the set, and all that descend from those, in order."""
        if children == NONE:
            return [node]
        window = node.window
        below = window.subtree([child for child in window.children(node) if self.has(child, children, trial)])
        return [other for other in window.nodes if other is node or other in below]

    def has(self, node: Node, index: int, trial: Trial) -> bool:
        matcher = self.sets.matcher(index)
        return any(matcher.matches(trial, node, line) for line in node.state.lines)


def with_mark(editor: Editor, state: State, line: Line, sub: int, label: str) -> Line:
    depth = line.depth(sub)
    part = line.part(depth)
    if part is None:
        return line
    part = part.copy()
    old = part.reading
    part.reading = Reading(old.lemma, old.tags, old.sub, old.count, (*old.trace, label))
    return editor.states.with_part(state, line, depth, part)


class ReadingAction(Action):
    """Changes the readings of one cohort. What it makes of a state is remembered, unless it depends on the trial."""

    def __init__(self, index: int, row: Rule, editor: Editor) -> None:
        lists = (*row.lists, row.excepted, row.beside)
        self.is_pure = not any(editor.sets.traits(one) & (t.DYNAMIC | t.CAPTURES) for one in lists)
        self.stride = len(editor.grammar.stages)
        super().__init__(index, row, editor)

    def apply(self, firing: Firing) -> int:
        old = firing.node.state
        key = (firing.mask * 2 + int(firing.holds)) * self.stride + self.index
        state = old.recall(key)
        if state is None:
            state = old.draft()
            self.edit(state, firing)
            self.states.count += 1
            if len(state.lines) > MOST_READINGS:
                raise Endless("adds readings without end")
            if self.is_pure:
                old.remember(key, state)
        self.editor.change(firing.node, state)
        return CHANGED if state.differs else FIRED

    def edit(self, state: State, firing: Firing) -> None:
        raise NotImplementedError


class SeekingAction(Action):
    """Acts on the target and a second cohort, which the contextual target finds."""

    def __init__(self, index: int, row: Rule, editor: Editor) -> None:
        self.reverses = (row.joiner == "FROM") != ("REVERSE" in row.flags)
        self.nearest = "NEAREST" in row.flags
        self.onward: Test | None = None  # the contextual target, one step on
        super().__init__(index, row, editor)
        self.redirects = False

    def apply(self, firing: Firing) -> int:
        """A cohort that fails its tests, or cannot be joined, is the start of a new search."""
        trial = firing.trial(firing.first())
        seeker, start = self.sought[0], firing.node
        tried: list[Node] = []
        while True:
            trial.restart(start)
            if not seeker.run(trial, start):
                break
            found, last_try = trial.attach or trial.last, trial.barred or self.nearest
            if self._passes(trial, found):
                first, second = (found, firing.node) if self.reverses else (firing.node, found)
                outcome = self.join(first, second, firing, trial)
                if outcome != FAILED:
                    return outcome
            if last_try or found in tried or self.onward is None:
                break
            tried.append(found)
            seeker, start = self.onward, found
        return FAILED

    def _passes(self, trial: Trial, found: Node) -> bool:
        for at in range(1, len(self.sought)):
            trial.mark = found
            if not self.sought[at].run(trial, found):
                return False
        return True

    def join(self, first: Node, second: Node, firing: Firing, trial: Trial) -> int:
        raise NotImplementedError
