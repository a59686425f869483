"""Reads templates: a line of contextual tests each, with placeholders where the learner fills in."""

import re
from collections.abc import Collection
from typing import NamedTuple

from cg.diagnostics import Fault, Place, fault_in, suggest
from cg.learn.attributes import PLACEHOLDERS
from cg.learn.board import Operand
from cg.syntax import tree
from cg.syntax.parser import parse

OPENING = "SELECT X IF "
MOST_TESTS = 6
NOTHING = "always"  # the template with no tests


class Test(NamedTuple):
    """A test of one word, or a scan that starts there. `wanted` and `barrier` may hold a placeholder."""

    offset: int
    wanted: Operand
    careful: bool = False
    scans: bool = False
    negated: bool = False
    barrier: Operand | None = None

    def filled(self, value: Operand) -> tree.Test:
        position = f"{'*' * self.scans}{self.offset}{'C' * self.careful}"
        barrier = None if self.barrier is None else tree.Expression((self.barrier,))
        return (tree.Link(position, tree.Expression((value,)), ("NOT",) * self.negated, barrier),)


Template = tuple[Test, ...]


def read(text: str, file: str, sets: Collection[str]) -> list[Template]:
    """`sets` are the names that a template may use."""
    templates = []
    for number, line in enumerate(text.split("\n"), 1):
        line = line.rstrip().removesuffix(";")
        try:
            if line.strip() and not line.lstrip().startswith("#"):
                templates.append(() if line.partition("#")[0].strip() == NOTHING else _template(line, sets))
        except Fault as fault:
            column = fault.place.column - len(OPENING) if fault.place and fault.place.line == 1 else 0
            raise fault_in(text, Place(file, number, max(1, column)), fault.message, fault.hint) from None
    if not templates:
        raise Fault("there is no template in this file", Place(file), "Write one a line, such as (-1C $pos) (1 $word).")
    return templates


def _template(line: str, sets: Collection[str]) -> Template:
    rule, *others = (statement.node for statement in parse(f"{OPENING}{line}\n;"))
    if others or not isinstance(rule, tree.Rule) or len(rule.tests) > MOST_TESTS:
        raise Fault(f"a template is up to {MOST_TESTS} contextual tests and nothing else")
    return tuple(_test(test, sets) for test in rule.tests)


def _test(test: tree.Test, sets: Collection[str]) -> Test:
    link = test[0]
    position = re.fullmatch(r"(\*?)([-+]?\d{1,2})(\*?)(C?)", link.position)
    if len(test) > 1 or not position or not link.set or link.careful_barrier or link.words not in ((), ("NOT",)):
        raise Fault("a template's test has only NOT, an offset, *, C, a set and BARRIER")
    scans, offset, careful = bool(position[1] or position[3]), int(position[2]), bool(position[4])
    if link.words and (careful or link.barrier) or scans and not offset or link.barrier and not scans:
        raise Fault("in a template NOT goes with neither C nor BARRIER, BARRIER needs a scan, and a scan a direction")
    barrier = link.barrier and _operand(link.barrier, sets)
    if barrier and any(part in PLACEHOLDERS[:4] + PLACEHOLDERS[5:] for part in barrier):
        raise Fault("the only placeholder for a barrier is $pos")
    return Test(offset, _operand(link.set, sets), careful, scans, bool(link.words), barrier)


def _operand(expression: tree.Expression, sets: Collection[str]) -> Operand:
    operand = expression.operands[0]
    if expression.operators:
        raise Fault("a template's test has one set", hint="Define the combination in the language's grammar.")
    if isinstance(operand, str) and operand in sets:
        return operand
    tags = (operand,) if isinstance(operand, str) else operand
    holes = [tag for tag in tags if re.match(r"\$[a-z]", tag)]
    for name in tags if isinstance(operand, str) else holes:
        if name not in PLACEHOLDERS:
            hint = suggest(name, [*PLACEHOLDERS, *sets], f"The placeholders are {' '.join(PLACEHOLDERS)}.")
            raise Fault(f"{name} is neither a placeholder nor a set of the language", hint=hint)
    if len(holes) > 1 or len(tags) > 1 and holes in (["$set"], ["$shape"]):
        raise Fault("a test has one placeholder, and $set and $shape stand alone")
    return tags
