"""Prints learned rules as a plain CG-3 grammar."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cg.grammar.tags import LITERAL, classify
from cg.learn.board import Operand
from cg.learn.sets import Sets
from cg.lexicon.lexicon import LIKELIEST
from cg.syntax import tree
from cg.syntax.printer import show
from cg.syntax.tags import unescape

RENEWAL = f"ADD:renew ({LIKELIEST}) TARGET (*) IF (NOT 0 ({LIKELIEST})) ;"


class Learned(NamedTuple):
    """A rule, the words on which it was right and wrong, and the first of the former in its sentence."""

    rule: tree.Rule
    right: int = 0
    wrong: int = 0
    example: str = ""

    def __str__(self) -> str:
        comment = f"# {self.right} right, {self.wrong} wrong: {' '.join(self.example.split())}"
        return f"{''.join(filter(str.isprintable, comment))}\n{show(self.rule)}"


def named(learned: Learned, number: int) -> Learned:
    """With a name such as `select-noun-12`."""
    rule = learned.rule
    target = rule.target.operands[0]
    words = re.findall(r"[^\W_]+", (target if isinstance(target, str) else target[0]).removeprefix("XPOS="))
    verb = "agree" if isinstance(target, str) else rule.kind
    return learned._replace(rule=rule._replace(name="-".join([verb, *words, str(number)]).lower()))


def body(rounds: list[list[Learned]], sets: Sets, renews: bool, known: frozenset[str] | None = None) -> str:
    """The rules with the sets that they use. Tags that are not among the `known` ones are declared."""
    operands = [operand for rules in rounds for learned in rules for operand in operands_of(learned.rule)]
    definitions = sets.needed(operands)
    lines = [show(tree.Setting("DELIMITERS", sets.delimiters))] if sets.delimiters else []
    if known is not None and (strange := _strange(operands, definitions, known)):
        lines.append(show(tree.Setting("LIST-TAGS", strange)))
    blocks = ["\n".join([*lines, *map(show, definitions)]), "BEFORE-SECTIONS"]
    for number, rules in enumerate(rounds, 1):
        blocks += [
            f"# ---- Round {number} ----",
            *[RENEWAL.replace("renew", f"renew-{number}")] * renews,
            *map(str, rules),
        ]
    return "\n\n".join(blocks) + "\n"


def operands_of(rule: tree.Rule) -> list[Operand]:
    expressions = [rule.target, *(each for test in rule.tests for link in test for each in (link.set, link.barrier))]
    return [operand for expression in expressions if expression for operand in expression.operands]


def _strange(
    operands: Iterable[Operand], definitions: list[tree.List | tree.Set], known: frozenset[str]
) -> tuple[tree.Tags, ...]:
    """The tags that written rules add, and the lexicon does not give."""
    inner = [node.items if isinstance(node, tree.List) else node.expression.operands for node in definitions]
    tags = {
        tag.removeprefix("^")
        for items in [operands, *inner]
        for item in items
        if isinstance(item, tuple)
        for tag in item
    }
    literal = [
        tag for tag in tags if classify(unescape(tag)).kind == LITERAL and not tag.startswith(('"', ">>>", "<<<"))
    ]
    return tuple((tag,) for tag in sorted(literal) if unescape(tag) not in known)
