"""Tells when vislcg3 1.6.7 skips the rest of a pass after a WITH rule.

It tries a rule on a window only once the window has had a tag that the rule's target names. When a rule inside WITH
adds such a tag, it loses its place among the rules, and finds it again only if the WITH's last firing made a change.
"""

# Compiled by mypyc.

from typing import final

from cg.engine.sets import Sets
from cg.engine.state import State
from cg.engine.waking import ALWAYS, tags_had
from cg.engine.window import Node, Window


@final
class Derailment:
    def __init__(self, sets: Sets) -> None:
        self.sets = sets
        self.wakers: list[frozenset[str]] = []  # by rule, once they are needed

    def follows(self, window: Window, before: dict[Node, State], first: int, end: int) -> bool:
        """Whether cohorts that had the states `before` have woken one of the rules from `first` to `end`."""
        old = {tag for node in window.all for tag in tags_had(before.get(node, node.state))}
        new = {tag for node in before for tag in tags_had(node.state)} - old
        if new and not self.wakers:
            rules, named = self.sets.grammar.rules(), self.sets.wakers
            self.wakers = [frozenset([ALWAYS]) if row.text[0] == '"' else named.of(row.target) for row in rules]
        wakers = self.wakers[first:end] if new else []
        woken = [at for at, tags in enumerate(wakers) if not new.isdisjoint(tags) and old.isdisjoint(tags)]
        if len(woken) == 1:  # one that comes before all the others does no harm
            return any(not old.isdisjoint(tags) for tags in wakers[: woken[0]])
        return bool(woken)
