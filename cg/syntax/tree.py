"""The syntax tree of the rule language.

Nodes are immutable and hold no places, so equal text gives equal nodes; a `Statement` says where its node stands.
Tags, set names and positions are kept as written, escapes and all. Keywords are kept in capitals.
"""

from typing import NamedTuple

from cg.diagnostics import Place

Tags = tuple[str, ...]


class Expression(NamedTuple):
    """Sets joined by `OR + - ^ \\ ∆ ∩`, flat as written. An operand is a set's name or the tags of an inline set."""

    operands: tuple[str | Tags, ...]
    operators: tuple[str, ...] = ()


class Link(NamedTuple):
    """One step of a contextual test: a `set` at a position, a `template` by name, or `options` joined by OR.

    `words` holds any of NEGATE, NOT, ALL and NONE. A template or options may have no position.
    `[a, b]` is read as the single option `1 a LINK 1 b`.
    """

    position: str = ""
    set: Expression | None = None
    words: tuple[str, ...] = ()
    barrier: Expression | None = None
    careful_barrier: Expression | None = None
    template: str = ""
    options: tuple[Test, ...] = ()


Test = tuple[Link, ...]
"""Links joined by LINK."""


class Rule(NamedTuple):
    """Any rule. `kind` is its keyword, and the fields that a kind does not take stay empty."""

    kind: str
    target: Expression
    tests: tuple[Test, ...] = ()
    name: str = ""
    forms: Tags = ()  # the word forms before the keyword
    flags: tuple[str, ...] = ()  # UNSAFE, SUB:1, ONCE and the like
    lists: tuple[Expression, ...] = ()  # the one or two arguments before the target: tags to add, a name, a value
    excepted: Expression | None = None  # EXCEPT
    side: str = ""  # BEFORE or AFTER, wherever it stands
    beside: Expression | None = None  # the tags after BEFORE or AFTER in ADD, MAP and COPY
    children: Expression | None = None  # WITHCHILD before the target
    joiner: str = ""  # TO, FROM or WITH
    other_children: Expression | None = None  # WITHCHILD after the target
    other_tests: tuple[Test, ...] = ()  # the contextual target and the tests that follow it
    program: str = ""  # of EXTERNAL, without quotes
    body: tuple[Statement, ...] = ()  # of WITH


class List(NamedTuple):
    """`LIST name = ...`, or `+=` if `appends`. A lone tag is an item of one tag. OLIST is `ordered`."""

    name: str
    items: tuple[Tags, ...]
    appends: bool = False
    ordered: bool = False


class Set(NamedTuple):
    name: str
    expression: Expression


class Template(NamedTuple):
    name: str
    test: Test


class Section(NamedTuple):
    """`kind` is SECTION, BEFORE-SECTIONS, AFTER-SECTIONS or NULL-SECTION, which the older headings are read as."""

    kind: str
    name: str = ""
    flags: tuple[str, ...] = ()


class Setting(NamedTuple):
    """Any other statement: DELIMITERS, PARENTHESES, OPTIONS, CMDARGS, ANCHOR, INCLUDE, INCLUDE STATIC and so on.

    `items` are as in a `List`. Where the statement takes words or a path instead of tags, each is an item of one.
    """

    keyword: str
    items: tuple[Tags, ...]


Node = Rule | List | Set | Template | Section | Setting


class Statement(NamedTuple):
    """A node with its `text` as written, which starts at `place`. `line` is the one that a trace gives for it."""

    node: Node
    place: Place
    text: str
    line: int
