"""A grammar with its names resolved: flat tables of sets, links and rules that refer to each other by index."""

# Compiled by mypyc.

from typing import Any, Final, NamedTuple, final

NONE: Final = -1  # in place of an index
EVERY_SUB: Final = 1 << 31  # the sub-reading `*`

# Stages. The numbered sections count from 1, between BEFORE and AFTER.
BEFORE: Final = 0
AFTER: Final = 1_000_000
NEVER: Final = 1_000_001  # NULL-SECTION
NESTED: Final = 1_000_002  # inside WITH

# What makes a set depend on more than a reading's tags.
UNIFIES: Final = 1
EXPANDS: Final = 2  # holds a variable string
CAPTURES: Final = 4  # holds a regular expression with groups
SITUATED: Final = 8  # asks about the cohort, the window or the target
COMPARES: Final = 16  # asks about the target reading
DYNAMIC: Final = UNIFIES | EXPANDS | SITUATED

# The flags of a link.
NOT: Final = 1
NEGATE: Final = 1 << 1
ALL: Final = 1 << 2
NONE_OF: Final = 1 << 3
CAREFUL: Final = 1 << 4
SCAN: Final = 1 << 5
SCAN_ALL: Final = 1 << 6
ABSOLUTE: Final = 1 << 7
SPAN_LEFT: Final = 1 << 8
SPAN_RIGHT: Final = 1 << 9
PARENT: Final = 1 << 10
CHILD: Final = 1 << 11
SIBLING: Final = 1 << 12
TRANSITIVE: Final = 1 << 13  # pp, cc
SELF: Final = 1 << 14
NO_BARRIER: Final = 1 << 15
LEFT: Final = 1 << 16
RIGHT: Final = 1 << 17
LEFTMOST: Final = 1 << 18
RIGHTMOST: Final = 1 << 19
RELATION: Final = 1 << 20
LEFT_PAREN: Final = 1 << 21
RIGHT_PAREN: Final = 1 << 22
BAG: Final = 1 << 23
SET_MARK: Final = 1 << 24
ATTACH: Final = 1 << 25
WITH: Final = 1 << 26
NO_PASS: Final = 1 << 27
PASS: Final = 1 << 28
DELETED: Final = 1 << 29
DELAYED: Final = 1 << 30
IGNORED: Final = 1 << 31
ACTIVE: Final = 1 << 32
INACTIVE: Final = 1 << 33
BRANCH: Final = 1 << 34  # f
UNKNOWN: Final = 1 << 35  # ?, a position that the user of a template must give
PLACED: Final = 1 << 36  # a template with a position of its own

SCANS: Final = SCAN | SCAN_ALL
SPANS: Final = SPAN_LEFT | SPAN_RIGHT
KIN: Final = PARENT | CHILD | SIBLING | RELATION
SIDES: Final = LEFT | RIGHT | LEFTMOST | RIGHTMOST
LOOKS: Final = DELETED | DELAYED | IGNORED

Tags = tuple[str, ...]


class Set(NamedTuple):
    """A list of `entries`, or `operands` joined by `operators`; see `Sets.unifying` for `$$` and `&&`."""

    name: str
    entries: tuple[Tags, ...]
    operands: tuple[int, ...]
    operators: tuple[str, ...]
    traits: int


def is_unifying(row: Set) -> bool:
    return len(row.operators) == 1 and row.operators[0] in ("$$", "&&")


def is_blocker(tag: str) -> bool:
    """Whether `tag` is fail-fast."""
    return len(tag) > 1 and tag.startswith("^")


class Link(NamedTuple):
    """One step of a contextual test, and through `next` the rest of it. `text` is the step as written."""

    text: str
    flags: int
    offset: int
    sub: int
    jump: str  # M, A, T or C1 to C9
    relation: str
    set: int
    barrier: int
    careful_barrier: int
    template: str
    options: tuple[int, ...]
    next: int


class Rule(NamedTuple):
    """See `cg.syntax.tree.Rule` for the fields. `target` includes the word form. `order` counts rules as written."""

    kind: str
    name: str
    file: str
    line: int
    column: int
    trace_line: int
    text: str
    stage: int
    order: int
    flags: tuple[str, ...]
    sub: int
    target: int
    tests: tuple[int, ...]
    lists: tuple[int, ...]
    excepted: int
    side: str
    beside: int
    children: int
    joiner: str
    other_children: int
    other_tests: tuple[int, ...]
    program: str
    body: tuple[int, ...]


@final
class Grammar:
    """Never changes. Made from plain data, so that the cache can hold it; rows become objects when asked for.

    Rules are numbered in the order they run: BEFORE-SECTIONS, each section, AFTER-SECTIONS, then those that never
    run by themselves.
    """

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.links: dict[int, Link] = {}
        self.files: list[str] = data["files"]
        self.stages: list[int] = data["stages"]  # of each rule
        self.sections: int = data["sections"]
        self.templates: dict[str, int] = data["templates"]
        self.anchors: dict[str, int] = data["anchors"]  # name to the order of the first rule after it
        self.set_names: dict[str, int] = data["set_names"]
        self.set_traits: list[int] = data["traits"]
        self.braces: dict[str, int] = data["braces"]  # the sets that variable strings name
        self.gates: list[int] = data["gates"]  # of each set that is matched: see cg.grammar.graph
        self.parentheses: dict[str, str] = data["parentheses"]
        self.reopened: list[str] = data["reopened"]
        self.text_delimiters: list[str] = data["text_delimiters"]
        self.options: list[str] = data["options"]
        self.ordered: bool = data["ordered"]  # whether the order of a reading's tags tells it from another
        self.arguments: list[str] = data["arguments"]
        self.overrides: list[str] = data["overrides"]
        self.prefix: str = data["prefix"]
        self.ltr: bool = data["ltr"]
        self.kinds: list[str] = data["kinds"]
        self.has_dependencies: bool = data["has_dependencies"]
        self.spans: bool = data["spans"]  # a test looks into other windows
        self.has_relations: bool = data["has_relations"]
        self.crosses_windows = (
            self.spans or self.has_relations or "SETVARIABLE" in self.kinds or "EXTERNAL" in self.kinds
        )

    def rule(self, index: int) -> Rule:
        return Rule._make(self.data["rules"][index])

    def link(self, index: int) -> Link:
        link = self.links.get(index)
        if link is None:
            self.links[index] = link = Link._make(self.data["links"][index])
        return link

    def reached(self, starts: tuple[int, ...]) -> list[Link]:
        """The links of these tests, and of the templates that they use."""
        waiting = list(starts)
        found: dict[int, Link] = {}
        while waiting:
            index = waiting.pop()
            if index != NONE and index not in found:
                found[index] = link = self.link(index)
                waiting += [link.next, *link.options, self.templates.get(link.template, NONE)]
        return list(found.values())

    def set(self, index: int) -> Set:
        return Set._make(self.data["sets"][index])

    def traits(self, index: int) -> int:
        return 0 if index == NONE else self.set_traits[index]

    def rules(self) -> list[Rule]:
        return [self.rule(index) for index in range(len(self.stages))]

    def show_set(self, index: int) -> str:
        """A set's name, or what stands in place of one."""
        row = self.set(index)
        if row.name:
            return row.name
        if not row.operands:
            return " OR ".join([f"({' '.join(entry)})" for entry in row.entries])
        parts = [self.show_set(operand) for operand in row.operands]
        return parts[0] + "".join([f" {row.operators[at]} {part}" for at, part in enumerate(parts[1:])])
