"""Tells where vislcg3 tries a rule at all: on the cohorts that have had a tag that the rule's target names."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.state import State
from cg.formats.writer import parts
from cg.grammar.tables import Grammar, is_unifying
from cg.grammar.tags import LITERAL, classify
from cg.model import Reading

ALWAYS: Final = "*"  # stands for whatever has a rule tried everywhere, such as a pattern


@final
class Wakers:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.named: dict[int, frozenset[str]] = {}

    def of(self, index: int) -> frozenset[str]:
        """The tags that wake a rule with this set as its target."""
        tags = self.named.get(index)
        if tags is None:
            row = self.grammar.set(index)
            own = [tag.removeprefix("^") for entry in row.entries for tag in entry]
            tags = frozenset(own).union(*[self.of(operand) for operand in row.operands])
            if ALWAYS in tags or is_unifying(row) or any(classify(tag).kind != LITERAL for tag in own):
                tags = frozenset([ALWAYS])
            self.named[index] = tags
        return tags


def tags_had(state: State) -> list[str]:
    """Those that a cohort came with, and those that it has."""
    readings: list[Reading] = [*state.source.readings, *[line.reading for line in state.lines + state.deleted]]
    own = [tag for reading in readings for part in parts(reading) for tag in (f'"{part.lemma}"', *part.tags)]
    return [ALWAYS, f'"<{state.form}>"', *state.source.static, *own]
