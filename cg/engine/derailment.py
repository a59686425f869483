"""Tells when vislcg3 1.6.7 skips the rest of a pass after a WITH rule.

It tries a rule on a window only once the window has had a tag that the rule's target names. When a rule inside WITH
adds such a tag, it loses its place among the rules, and finds it again only if the WITH's last firing made a change.
"""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.sets import Sets
from cg.engine.state import State
from cg.engine.window import Node, Window
from cg.formats.writer import parts
from cg.grammar.tables import is_unifying
from cg.grammar.tags import LITERAL, classify
from cg.model import Reading

ALWAYS: Final = "*"  # stands for whatever has a rule tried on every window, such as a pattern


@final
class Derailment:
    def __init__(self, sets: Sets) -> None:
        self.sets = sets
        self.named: dict[int, frozenset[str]] = {}  # by set
        self.wakers: list[frozenset[str]] = []  # by rule, once they are needed

    def follows(self, window: Window, before: dict[Node, State], first: int, end: int) -> bool:
        """Whether cohorts that had the states `before` have woken one of the rules from `first` to `end`."""
        old = {ALWAYS} | {tag for node in window.all for tag in _tags(before.get(node, node.state))}
        new = {tag for node in before for tag in _tags(node.state)} - old
        if new and not self.wakers:
            rules = self.sets.grammar.rules()
            self.wakers = [frozenset([ALWAYS]) if row.text[0] == '"' else self._named(row.target) for row in rules]
        wakers = self.wakers[first:end] if new else []
        woken = [at for at, tags in enumerate(wakers) if not new.isdisjoint(tags) and old.isdisjoint(tags)]
        if len(woken) == 1:  # one that comes before all the others does no harm
            return any(not old.isdisjoint(tags) for tags in wakers[: woken[0]])
        return bool(woken)

    def _named(self, index: int) -> frozenset[str]:
        tags = self.named.get(index)
        if tags is None:
            row = self.sets.row(index)
            own = [tag.removeprefix("^") for entry in row.entries for tag in entry]
            tags = frozenset(own).union(*[self._named(operand) for operand in row.operands])
            if ALWAYS in tags or is_unifying(row) or any(classify(tag).kind != LITERAL for tag in own):
                tags = frozenset([ALWAYS])
            self.named[index] = tags
        return tags


def _tags(state: State) -> list[str]:
    """Those that a cohort came with, and those that it has."""
    readings: list[Reading] = [*state.source.readings, *[line.reading for line in state.lines + state.deleted]]
    own = [tag for reading in readings for part in parts(reading) for tag in (f'"{part.lemma}"', *part.tags)]
    return [f'"<{state.form}>"', *state.source.static, *own]
