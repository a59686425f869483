"""Finds the rule to blame for a word that two versions of a language leave differently."""

from functools import cache
from typing import NamedTuple

from cg.explain.log import Act, RuleKey, Trace
from cg.explain.steps import Rule, likeness, living
from cg.grammar.tables import NONE, Grammar
from cg.model import Cohort, Word

OLD, NEW = 0, 1


class Blame(NamedTuple):
    """`how` the `rule` differs is `new`, `edited`, `deleted` or `moved`. With no rule it is `lexicon` or `other`."""

    how: str
    rule: Rule | None = None


class Meanings:
    """Digests of what the rules of a grammar do: their sets count, and their names, places and layout do not."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.set, self.link, self.rule = cache(self._set), cache(self._link), cache(self._rule)

    def _set(self, index: int) -> int:
        if index == NONE:
            return 0
        row = self.grammar.set(index)
        return hash((frozenset(row.entries), tuple(map(self.set, row.operands)), row.operators))

    def _link(self, index: int) -> int:
        if index == NONE:
            return 0
        row = self.grammar.link(index)
        sets = map(self.set, (row.set, row.barrier, row.careful_barrier))
        place = row.flags, str(row.offset), row.sub, row.jump, row.relation, row.template
        return hash((place, *sets, *map(self.link, (row.next, *row.options))))

    def _rule(self, index: int) -> int:
        row = self.grammar.rule(index)
        sets = map(self.set, (row.target, row.excepted, row.beside, row.children, row.other_children, *row.lists))
        links = map(self.link, (*row.tests, NONE, *row.other_tests))
        return hash((row.kind, row.flags, row.sub, row.side, row.joiner, *sets, *links))


class Versions:
    """The grammars of an old and a new language."""

    def __init__(self, old: list[Grammar], new: list[Grammar]) -> None:
        self.sides = old, new
        self.meanings = {grammar: Meanings(grammar) for grammar in (*old, *new)}
        self.rules, self.edit = cache(self._rules), cache(self._edit)

    def blame(self, traces: tuple[Trace, Trace], pairs: list[tuple[Cohort, Cohort]], place: int) -> tuple[Blame, str]:
        """The edit nearest to the pair of cohorts at `place`, and the unchanged rule through which it acted, if any."""
        own = self._divergent(traces, pairs[place])
        through = _rule(own[0][1].rule).briefly() if own else ""
        for other in sorted(range(len(pairs)), key=lambda other: abs(other - place)):
            old, new = (trace.words.get(cohort) for trace, cohort in zip(traces, pairs[other], strict=True))
            if _entry(old) != _entry(new):
                return Blame("lexicon"), through * (other != place)
            for side, act in self._divergent(traces, pairs[other]):
                if edit := self.edit(side, act.rule):
                    return edit, through * (other != place)
        return Blame("moved", _rule(own[0][1].rule)) if own else Blame("other"), ""

    def _divergent(self, traces: tuple[Trace, Trace], pair: tuple[Cohort, Cohort]) -> list[tuple[int, Act]]:
        """The acts on a word that only one version has, those of the new first."""
        acts = [trace.acts.get(cohort, []) for trace, cohort in zip(traces, pair, strict=True)]
        effects = [[self._effect(act) for act in own] for own in acts]
        return [
            (side, act)
            for side in (NEW, OLD)
            for act, effect in zip(acts[side], effects[side], strict=True)
            if effect not in effects[1 - side]
        ]

    def _effect(self, act: Act) -> tuple[object, ...]:
        """An edited rule that does the same here as before has the same effect."""
        changed = set(map(likeness, living(act.before))) ^ set(map(likeness, living(act.after)))
        return act.kind, changed or self.meanings[act.rule[0]].rule(act.rule[1])

    def _rules(self, side: int) -> dict[int, Rule]:
        keys = [(grammar, index) for grammar in self.sides[side] for index in range(len(grammar.stages))]
        return {self.meanings[grammar].rule(index): _rule((grammar, index)) for grammar, index in keys}

    def _edit(self, side: int, key: RuleKey) -> Blame | None:
        """A rule is edited if the other version has in its stead one of its name, its text or its line."""
        ours, theirs, rule = self.rules(side), self.rules(1 - side), _rule(key)
        if self.meanings[key[0]].rule(key[1]) in theirs:
            return None
        changed = [other for meaning, other in theirs.items() if meaning not in ours]
        twins = [other for other in changed if other.text == rule.text or rule.name and other.name == rule.name]
        twins = twins or [other for other in changed if (other.kind, other.line) == (rule.kind, rule.line)]
        if twins:
            return Blame("edited", rule if side == NEW else twins[0])
        return Blame("new" if side == NEW else "deleted", rule)


def _entry(word: Word | None) -> object:
    """What the lexicon gave, if the word was in the input."""
    return word and (word.form, set(map(likeness, word.readings)))


def _rule(key: RuleKey) -> Rule:
    return Rule.of(key[0].rule(key[1]))
