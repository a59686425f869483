"""Finds rules that ask for the impossible."""

from collections.abc import Callable, Iterator
from itertools import permutations

from cg.lint.demands import ALL, NO, SOME, Demands, Fact
from cg.lint.finding import Finding

Show = Callable[[int], str]


def contradictions(rules: list[Demands], show: Show) -> Iterator[Finding]:
    for rule in rules:
        if any(flag.startswith("LOOK") for flag in rule.rule.flags):
            continue
        if cause := _clash(rule, show) or _leaves_no_choice(rule, show):
            outcome = "always removes" if rule.rule.kind == "IFF" else "never acts"
            fix = "Check the positions and each NOT. Tests must all hold: join alternatives as ((1 A) OR (1 B))."
            yield Finding.at("contradictory-rule", rule.statement, "", f"this rule {outcome}: {cause}", fix)


def _clash(rule: Demands, show: Show) -> str:
    logic = rule.logic
    facts = rule.facts
    if not rule.rule.sub and logic.is_static(rule.target):
        facts = [Fact(0, SOME, rule.target), *facts]
    wanted = [fact for fact in facts if fact.quantity != NO]
    for offset, _, index in wanted:
        if logic.is_empty(index):
            return f"no reading can be {show(index)}"
        banned = [fact.set for fact in facts if fact[:2] == (offset, NO)]
        if banned and logic.covered(index, banned):
            blamed = [each for each in banned if logic.within(index, each)][:1] or banned
            return f"{_word(offset)} must be {show(index)}, and also NOT {' OR '.join(map(show, blamed))}"
    for one, other in permutations(wanted, 2):
        if one.offset == other.offset and (logic.disjoint if one.quantity == ALL else logic.other_words)(
            one.set, other.set
        ):
            only = " only" if one.quantity == ALL else ""
            return f"{_word(one.offset)} must be{only} {show(one.set)}, and also {show(other.set)}"
    return ""


def _leaves_no_choice(rule: Demands, show: Show) -> str:
    if rule.rule.kind in ("SELECT", "REMOVE"):
        for offset, quantity, index in rule.facts:
            if (offset, quantity) == (0, ALL) and rule.acts_plainly and rule.logic.within(index, rule.target):
                return f"every reading must be {show(index)} already, and a word keeps its last reading"
    return ""


def _word(offset: int) -> str:
    return f"the word at {offset}" if offset else "the target"
