"""Finds the sets that a grammar tests both on sub-readings and on main readings. See `cg.engine.blindness`."""

# Compiled by mypyc.

from cg.grammar import tables as t
from cg.grammar.sets import Sets
from cg.grammar.tables import NONE, Link, Rule
from cg.grammar.tags import LITERAL, classify

TwoDepths = tuple[list[int], list[int]]
"""The sets that CG-3 takes for one, and the rules that test them on main readings."""


def at_two_depths(sets: Sets, links: list[Link], rules: list[Rule], templates: dict[str, int]) -> list[TwoDepths]:
    deep = sorted({link.set for link in links if link.sub and not link.flags & t.NOT} - {NONE})
    kinds = {_content(sets, index): 0 for index in deep if _is_literal(sets, index)}
    if not kinds:
        return []
    found: list[TwoDepths] = [([], []) for _ in kinds]
    numbers = {content: at for at, content in enumerate(kinds)}
    bits = {NONE: 0}
    for index in sorted({one for link in links for one in (link.set, link.barrier) if one != NONE}):
        number = numbers.get(_content(sets, index), NONE)
        bits[index] = 0 if number == NONE else 1 << number
        if number != NONE:
            found[number][0].append(index)
    reached = _reached(links, bits, templates)
    for index, rule in enumerate(rules):
        mask = 0
        for test in rule.tests + rule.other_tests:
            mask |= reached[test]
        for number in range(mask.bit_length()):
            if mask >> number & 1:
                found[number][1].append(index)
    return [one for one in found if one[1]]


def looks_for_any(flags: int) -> bool:
    """Whether a link asks if any main reading matches. A careful scan does, to know where to stop."""
    return not flags & (t.LOOKS | t.ACTIVE | t.INACTIVE) and (not flags & t.CAREFUL or bool(flags & t.SCAN))


def _reached(links: list[Link], bits: dict[int, int], templates: dict[str, int]) -> list[int]:
    """The `bits` of the sets that each link, or what follows it, looks for in main readings."""
    reached = [0] * (len(links) + 1)  # the last is for NONE
    for _ in range(2 if templates else 1):  # only a template can stand after its use
        for at, link in enumerate(links):
            mask = bits[link.barrier] | reached[link.next] | reached[templates.get(link.template, NONE)]
            for option in link.options:
                mask |= reached[option]
            reached[at] = mask | (bits[link.set] if not link.sub and looks_for_any(link.flags) else 0)
    return reached


def _is_literal(sets: Sets, index: int) -> bool:
    tags = [tag for entry in sets.entries(index) for tag in entry]
    return not sets.row(index).traits and all(classify(tag).kind == LITERAL for tag in tags)


def _content(sets: Sets, index: int) -> object:
    """The same for sets that differ only in name, or in the order of their items and tags."""
    row = sets.row(index)
    if not row.operands:
        return frozenset([entry[0] if len(entry) == 1 else frozenset(entry) for entry in row.entries])
    parts = [_content(sets, operand) for operand in row.operands]
    if not row.operators:
        return parts[0]
    items = [item for part in parts if isinstance(part, frozenset) and len(part) == 1 for item in part]
    return frozenset(items) if len(items) == len(parts) and set(row.operators) == {"OR"} else (*parts, row.operators)
