"""Answers questions about a grammar's sets, templates and tags."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from cg.diagnostics import Place
from cg.lint.survey import Survey, bare
from cg.lsp.document import Document, lexemes_of
from cg.lsp.project import Report
from cg.syntax import machine, tree
from cg.syntax.places import place_in
from cg.syntax.printer import show
from cg.syntax.tree import Statement

MOST_MEMBERS = 100
MOST_LINES = 20


class Symbol(NamedTuple):
    """A set, template or tag by its `role`, or the `word` that names an included file."""

    role: str
    name: str


class Spot(NamedTuple):
    place: Place
    width: int
    defines: bool


class Symbols:
    """Those of the grammars that hold one file."""

    def __init__(self, report: Report, path: str) -> None:
        inspection = report.inspection
        self.surveys = [
            inspection.surveys[root]
            for root, gathered in inspection.gathered.items()
            if path in map(os.path.abspath, gathered.names)
        ]
        self.statements = [statement for survey in self.surveys for statement in survey.statements]
        self.sets = {name for survey in self.surveys for name in survey.definitions}
        self.bare_tags = {tag for survey in self.surveys for tag in survey.resolver.vocabulary.names()}
        self.has_lexicon = bool(report.lexicon and report.lexicon.tags)

    def at(self, document: Document, offset: int) -> Symbol | None:
        for role, start, end in document.lexemes(offset, offset):
            for symbol, low, high in self._within(role, document.text[start:end]):
                if start + low <= offset <= start + high:
                    return symbol
        return None

    def spots(self, wanted: Symbol) -> list[Spot]:
        """Each place that names a symbol."""
        found: dict[str, Spot] = {}
        for statement in self.statements:
            lexemes = lexemes_of(statement.text) if wanted.name in statement.text else []
            named = [lexeme for lexeme in lexemes if lexeme.role not in ("keyword", "comment")]
            for role, start, end in named:
                for symbol, low, high in self._within(role, statement.text[start:end]):
                    if symbol == wanted:
                        place = place_in(statement, start + low)
                        found[str(place)] = Spot(place, high - low, _defines(statement) and start == named[0].start)
        return list(found.values())

    def describe(self, symbol: Symbol) -> str:
        """Markdown that gives a symbol's definitions and, for a set built on others, its members."""
        kinds = {"set": (tree.List, tree.Set), "template": (tree.Template,)}.get(symbol.role, ())
        written = [
            each.text for each in self.statements if isinstance(each.node, kinds) and each.node[0] == symbol.name
        ]
        lines = [line for text in dict.fromkeys(written) for line in text.split("\n")]
        parts = [_fenced("\n".join(lines[:MOST_LINES] + ["..."] * (len(lines) > MOST_LINES)))] if lines else []
        if symbol.role == "set" and written:
            parts += [members for survey in self.surveys[:1] if (members := _members(survey, symbol.name))]
        return "\n\n".join(parts)

    def completions(self, wanted: set[str]) -> Iterator[Symbol]:
        if "NAME" in wanted:
            yield from (Symbol("set", name) for name in sorted({*self.sets, "SENT-LIM"}))
            yield from (Symbol("tag", tag) for tag in sorted(self.bare_tags - self.sets))
        if wanted & {"TAG", "LIST_TAG"}:
            items = [] if self.has_lexicon else [item for one in self.surveys for item in (*one.tested, *one.unmatched)]
            tags = {tag for item in items for tag in item if tag[0] != '"'}
            yield from (Symbol("tag", tag) for tag in sorted(tags | self.bare_tags))
        if "TEMPLATE_USE" in wanted:
            names = {name for survey in self.surveys for name in survey.resolver.templates}
            yield from (Symbol("template", f"T:{name}") for name in sorted(names))
        if wanted:
            yield from (Symbol("keyword", word) for word in machine.keywords(*wanted))

    def settled(self, typed: str) -> int:
        """How much of a name being typed is not to be replaced: its `$$`, and whole names before a slash."""
        name, known = bare(typed), self.sets | self.bare_tags
        while "/" in name and not any(other.startswith(name) for other in known):
            name = name.partition("/")[2]
        return len(typed) - len(name)

    def _within(self, role: str, word: str) -> Iterator[tuple[Symbol, int, int]]:
        """The symbols in one lexeme, and where in it each is. `$$A` holds A, and `A/B` may hold A and B."""
        if role == "template":
            yield Symbol(role, name := word.removeprefix("T:")), len(word) - len(name), len(word)
        elif role in ("tag", "word"):
            yield Symbol(role, word), 0, len(word)
        elif role == "set":
            start = len(word) - len(name := bare(word))
            for part in self._parts(name):
                yield Symbol("set" if part in self.sets else "tag", part), start, start + len(part)
                start += len(part) + 1

    def _parts(self, name: str) -> list[str]:
        for survey in self.surveys:
            if isinstance(implied := survey.resolver.names.implied.get(name), tree.Set):
                return list(map(str, implied.expression.operands))
        return [name]


def _defines(statement: Statement) -> bool:
    return isinstance(statement.node, tree.List | tree.Set | tree.Template)


def _members(survey: Survey, name: str) -> str:
    index = survey.resolver.names.named.get(name)
    if index is None or not survey.sets.rows[index].operands:
        return ""
    waiting, seen, is_union = [index], {index}, True
    while waiting and is_union:
        row = survey.sets.rows[waiting.pop()]
        is_union = set(row.operators) <= {"OR"}
        waiting += set(row.operands) - seen
        seen.update(row.operands)
    entries = survey.sets.entries(index)
    items = show(tree.List(name, tuple(entries[:MOST_MEMBERS]))).split(" = ", 1)[-1].removesuffix(" ;")
    more = f" ... ({len(entries)} in all)" * (len(entries) > MOST_MEMBERS)
    return f"{'Members' if is_union else 'Built from'}:\n\n{_fenced(items + more)}"


def _fenced(text: str) -> str:
    """A code block that no text can break out of."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}cg3\n{text}\n{fence}"
