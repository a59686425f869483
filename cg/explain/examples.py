"""Reads example sentences, in which marks such as `can[not V]` say what the rules must leave."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cg.diagnostics import Fault, Place
from cg.files import read_text
from cg.grammar.tables import Grammar
from cg.model import Reading
lazy from cg import yamlfile
lazy from cg.yamlfile import Node

VERSION = 1
COMMENT = re.compile(r"^(?:[^\n#]*;)?[ \t]*#+[ \t]*test[ \t]*:[ \t]*(.*)", re.IGNORECASE | re.MULTILINE)
MARK = re.compile(r'(?<=\S)\[((?:"[^"]*"|\[[^][]*\]|[^][])*+)\]')
ITEM = re.compile(r'"[^"]*"(?!\S)|\S+')
HINT = "Write the tags right after a word: can[N], can[not V] or can[has N]."


class Expectation(NamedTuple):
    """`every` reading, `not` one or `has` at least one has all the `items`. The word ends at `end` in the text."""

    quantifier: str
    items: tuple[str, ...]
    end: int

    def matches(self, reading: Reading | None) -> bool:
        """The tags of sub-readings count too."""
        tags: set[str] = set()
        while reading is not None:
            tags.update(reading.tags, [f'"{reading.lemma}"'])
            reading = reading.sub
        return tags.issuperset(self.items)

    def holds(self, readings: tuple[Reading, ...]) -> bool:
        count = sum(map(self.matches, readings))
        return {"every": 0 < count == len(readings), "not": not count, "has": count > 0}[self.quantifier]

    def __str__(self) -> str:
        return {"every": "only", "not": "no", "has": "some"}[self.quantifier] + " " + " ".join(self.items)


class Example(NamedTuple):
    """`rule` is the FILE:LINE of the rule that it stands beside. `analysed` is a stream that has its words."""

    source: str
    place: Place
    rule: str = ""
    analysed: str = ""
    one: bool = False
    syntax: bool = False

    def parsed(self) -> tuple[str, list[Expectation]]:
        text, expectations = "", []
        for index, part in enumerate(MARK.split(self.source)):
            if index % 2 == 0:
                text += part
                continue
            items = ITEM.findall(part)
            quantifier = items.pop(0) if items and items[0] in ("not", "has") else "every"
            if not items:
                raise Fault(f"the mark [{part}] names no tag", self.place, HINT, "")
            expectations.append(Expectation(quantifier, tuple(items), len(text)))
        if not expectations:
            raise Fault("this example expects nothing", self.place, HINT)
        return text, expectations


def beside_rules(grammar: Grammar, syntax: bool) -> Iterator[Example]:
    """The `# test:` comments of a grammar's files. Each belongs to the rule on its line, or else to the next."""
    rows = grammar.rules()
    for file in dict.fromkeys(grammar.files):
        text = read_text(file)
        ends = sorted((row.line + row.text.count("\n"), row.line) for row in rows if row.file == file)
        line, counted = 1, 0
        for match in COMMENT.finditer(text):
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            rule = next((f"{file}:{start}" for end, start in ends if end >= line), "")
            yield Example(match[1].strip(), Place(file, line, match.start(1) - match.start() + 1), rule, syntax=syntax)


def in_yaml(file: str) -> list[Example]:
    root = yamlfile.parse(read_text(file), file)
    if not isinstance(root.value, list):
        root.check_version(VERSION, "test file")
        fields = root.fields(("version", "tests"))
        if "tests" not in fields:
            raise root.fault("this file has no `tests:`", "List the examples under that key.")
        root = fields["tests"]
    return [_example(node) for node in root.items()]


def _example(node: Node) -> Example:
    if isinstance(node.value, str):
        return Example(node.value.strip(), node.place)
    if isinstance(node.value, dict) and len(node.value) == 1 and "text" not in node.value:
        raise node.fault("expected a sentence, or `text:` with one", "Put quotes round a sentence that holds a colon.")
    fields = node.fields(("text", "rule", "analysed", "one", "syntax"))
    if "text" not in fields:
        raise node.fault("this example has no `text:`", HINT)
    rule, analysed = (fields[key].text() if key in fields else "" for key in ("rule", "analysed"))
    one, syntax = (key in fields and fields[key].flag() for key in ("one", "syntax"))
    return Example(fields["text"].text().strip(), fields["text"].place, rule, analysed, one, syntax)
