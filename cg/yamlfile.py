"""Reads YAML strictly: every scalar is text, every value knows its place, and a key given twice is a fault."""

import math
import re
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any
from unicodedata import normalize

import yaml

from cg.diagnostics import Fault, Place, fault_in, suggest

MOST_DEPTH = 50
MOST_REPEATED = 1_000_000  # values that the aliases of one file may stand for
QUOTE_HINT = "Put quotes round text that holds any of , : # [ ] { } or starts with punctuation."
_PLAIN = re.compile(r"""(?:[^\s\-?:,\[\]{}#&*!|>'"%@`]|-(?=\w))(?: ?[^\s:,\[\]{}#?]|#)*""")


class Node:
    """A text, a list or a mapping in a file. Each accessor is a fault if the value is of another kind."""

    __slots__ = ("column", "file", "line", "source", "value")

    def __init__(self, value: str | list[Node] | Pairs, file: str, source: str, line: int, column: int) -> None:
        self.value = value
        self.file = file
        self.source = source
        self.line = line
        self.column = column

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column)

    def fault(self, message: str, hint: str = "") -> Fault:
        return fault_in(self.source, self.place, message, hint)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._wrong_kind("text", QUOTE_HINT)
        return self.value

    def items(self) -> list[Node]:
        """The members of a list. Any other value counts as a list of one, and nothing as an empty list."""
        return self.value if isinstance(self.value, list) else [self] if self.value != "" else []

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def pairs(self) -> list[tuple[Node, Node]]:
        """The keys and values of a mapping. Nothing counts as an empty mapping."""
        if self.value == "":
            return []
        if not isinstance(self.value, dict):
            raise self._wrong_kind("`key: value` lines", "A colon needs a space after it.")
        return list(self.value.values())

    def fields(self, known: Collection[str]) -> dict[str, Node]:
        """A mapping whose keys must be among `known`."""
        return {key.choice(known, "key"): value for key, value in self.pairs()}

    def choice(self, known: Collection[str], kind: str = "value") -> str:
        text = self.text()
        if text not in known:
            raise self.fault(f"unknown {kind} `{text}`", suggest(text, known, f"The choices are {', '.join(known)}."))
        return text

    def flag(self) -> bool:
        text = self.text().lower()
        if text not in ("yes", "no", "true", "false"):
            raise self.fault(f"expected yes or no, not `{self.text()}`")
        return text in ("yes", "true")

    def number(self) -> float:
        try:
            number = float(self.text())
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.fault(f"expected a number, not `{self.text()}`")
        return number

    def integer(self) -> int:
        if not re.fullmatch(r"[0-9]{1,18}", self.text()):
            raise self.fault(f"expected a whole number, not `{self.text()}`")
        return int(self.text())

    def check_version(self, newest: int, kind: str) -> None:
        """Refuse this mapping if its `version` is a later one. Call it first: a later format may have new keys."""
        for key, value in self.pairs():
            if key.value == "version" and value.integer() > newest:
                message = f"this {kind} is in format version {value.text()}, and this cg reads up to version {newest}"
                raise value.fault(message, "Upgrade cg.")

    def _wrong_kind(self, wanted: str, hint: str) -> Fault:
        value = self.value
        found = f"`{value[:40]}`" if isinstance(value, str) else "a list" if isinstance(value, list) else "a mapping"
        return self.fault(f"expected {wanted}, not {found}", hint)


Pairs = dict[str, tuple[Node, Node]]


def parse(text: str, file: str) -> Node:
    """The one document in `text`."""
    parser: Any = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        return _Composer(parser(text), text, file).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text, file) from None
    except yaml.reader.ReaderError as error:
        before = text[: max(0, text.find(chr(error.character)))]
        place = Place(file, before.count("\n") + 1, len(before) - before.rfind("\n"))
        raise fault_in(text, place, f"YAML does not allow the character U+{error.character:04X}") from None


def quote(text: str) -> str:
    """`text` as a scalar that reads back the same wherever it stands."""
    if not text.isprintable():
        escaped = (char if char.isprintable() and char not in '"\\' else f"\\U{ord(char):08X}" for char in text)
        return '"' + "".join(escaped) + '"'
    return text if _PLAIN.fullmatch(text) and not text.startswith("...") else "'" + text.replace("'", "''") + "'"


def flow(texts: Iterable[str]) -> str:
    """A list on one line."""
    return "[" + ", ".join(map(quote, texts)) + "]"


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, file: str) -> Fault:
    mark, opening = error.problem_mark, error.context_mark
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
    message = f"this is not valid YAML: {error.problem}"
    if opening and opening.line + 1 != place.line:
        message += f" ({error.context} that starts on line {opening.line + 1})"
    fault = fault_in(text, place, message, "Check the indentation and the brackets. " + QUOTE_HINT)
    if "\t" in fault.source[: place.column]:
        fault.hint = "Indent with spaces, not tabs."
    elif "\xa0" in "".join(text.split("\n")[max(0, place.line - 2) : place.line]):
        fault.hint = "This line or the one above holds a no-break space (U+00A0). Type an ordinary space."
    return fault


class _Composer:
    """Builds nodes from the parser's events, counting what aliases stand for without copying it."""

    def __init__(self, parser: Any, text: str, file: str) -> None:
        self.next = parser.get_event
        self.text = text
        self.file = file
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused: dict[str, Node] = {}
        self.size = 0
        self.repeated = 0

    def document(self) -> Node:
        self.next()
        if isinstance(self.next(), yaml.StreamEndEvent):
            return Node("", self.file, self.text, 1, 1)
        root = self.compose(self.next(), 0)
        self.next()
        if not isinstance(event := self.next(), yaml.StreamEndEvent):
            raise self.node("", event).fault("a second YAML document starts here", "Remove the line of dashes.")
        for name, node in self.unused.items():
            raise node.fault(f"YAML reads `&{name}` as an anchor, and nothing refers to it", QUOTE_HINT)
        return root

    def node(self, value: str | list[Node] | Pairs, event: Any) -> Node:
        mark = event.start_mark
        return Node(value, self.file, self.text, mark.line + 1, mark.column + 1)

    def compose(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag is not None:
            raise self.node("", event).fault("YAML reads text that starts with ! as a type", QUOTE_HINT)
        if depth > MOST_DEPTH:
            raise self.node("", event).fault(f"lists and mappings are nested more than {MOST_DEPTH} deep")
        before = self.size
        self.size += 1
        if kind is yaml.ScalarEvent:
            node = self.node(event.value, event)
        else:
            members = []
            while not isinstance(member := self.next(), yaml.CollectionEndEvent):
                members.append(self.compose(member, depth + 1))
            if event.flow_style and kind is yaml.MappingStartEvent:
                self.check_colons(members)
            node = self.node(members if kind is yaml.SequenceStartEvent else _paired(members), event)
        if event.anchor is not None:
            self.anchors[event.anchor] = node, self.size - before
            self.unused[event.anchor] = node
        return node

    def check_colons(self, members: list[Node]) -> None:
        """In `{a: x, y}` YAML takes `y` for a key with no value, though it was meant as part of a list."""
        for key, value in zip(members[::2], members[1::2], strict=True):
            if value.value != "" or key.line != value.line or value.line > len(self.lines):
                continue
            if ":" not in self.lines[value.line - 1][key.column - 1 : value.column]:
                raise key.fault(
                    f"`{key.text()}` has no colon and value", "Put [ ] round a list, and quotes round a comma."
                )

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            raise self.node("", event).fault(f"YAML reads `*{event.anchor}` as an alias, but of nothing", QUOTE_HINT)
        node, size = self.anchors[event.anchor]
        self.unused.pop(event.anchor, None)
        self.size += size
        self.repeated += size
        if self.repeated > MOST_REPEATED:
            raise self.node("", event).fault(f"the aliases up to here stand for more than {MOST_REPEATED:,} values")
        return node


def _paired(members: list[Node]) -> Pairs:
    pairs: Pairs = {}
    for key, value in zip(members[::2], members[1::2], strict=True):
        name = normalize("NFC", key.text())
        if name in pairs:
            lines = f"on line {pairs[name][0].line} and on line {key.line}"
            raise key.fault(f"the key `{name}` is given twice, {lines}", "Merge the two into one.")
        pairs[name] = key, value
    return pairs
