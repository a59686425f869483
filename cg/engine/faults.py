"""Says which rule a fault of the run belongs to."""

from cg.diagnostics import Fault, Place
from cg.grammar.tables import Grammar, Rule
from cg.grammar.tags import classify


class Endless(Exception):
    """The grammar would never finish the window."""


class BadPattern(Fault):
    """A regular expression, the `source`, that is broken or would never finish a search."""


def fault_of(row: Rule, message: str, hint: str = "") -> Fault:
    return Fault(message, Place(row.file, row.line, row.column), hint, " " * (row.column - 1) + row.text.split("\n")[0])


def blamed(grammar: Grammar, bad: BadPattern) -> Fault:
    """The fault at the first rule that uses the pattern. Sets are matched before any rule runs."""
    sets: set[int] = set()
    for index in range(len(grammar.set_traits)):
        row = grammar.set(index)
        bodies = [classify(tag.removeprefix("^")).body for entry in row.entries for tag in entry]
        if bad.source in bodies or not sets.isdisjoint(row.operands):
            sets.add(index)
    for rule in grammar.rules():
        if not sets.isdisjoint(_sets_of(grammar, rule)):
            return fault_of(rule, bad.message, bad.hint)
    return Fault(bad.message, Place(grammar.files[0]), bad.hint)


def _sets_of(grammar: Grammar, rule: Rule) -> list[int]:
    found = [rule.target, rule.children, rule.other_children, *rule.lists]
    for link in grammar.reached(rule.tests + rule.other_tests):
        found += [link.set, link.barrier, link.careful_barrier]
    return found
