"""Gathers a grammar's statements from its files, following INCLUDE, and has them resolved."""

import os
from typing import Any

from cg.diagnostics import Fault, Faults
from cg.files import Sources
from cg.grammar.resolver import Resolver
from cg.syntax import tree
from cg.syntax.parser import parse, parse_file
from cg.syntax.places import fault_at
from cg.syntax.source import StrayForm
from cg.syntax.tags import unescape
from cg.syntax.tree import Statement

DEEPEST = 50  # files within files
MOST_FILES = 1000
MOST_FAULTS = 50


class Compiler:
    def __init__(self, sources: Sources, tags: frozenset[str] | None) -> None:
        self.sources = sources
        self.tags = tags
        self.statements: list[Statement] = []
        self.slips: list[Fault] = []
        self.names: list[str] = []  # of the files read
        self.open: list[str] = []

    def files(self, paths: list[str]) -> Compiler:
        for path in paths:
            self._file(path, static=False)
        return self

    def text(self, text: str, file: str) -> Compiler:
        self.names.append(file)
        self._take(parse(text, file, self.slips.append), static=False)
        return self

    def resolved(self) -> Resolver:
        resolver = Resolver(self.statements, self.tags)
        for statement in self.statements:
            resolver.take(statement)
        resolver.check()
        self.slips += [fault_at(where, one.word, one.message, one.hint) for where, one in resolver.slips]
        wrongs = resolver.wrongs[:MOST_FAULTS]
        if wrongs:
            raise Faults(self.slips + [fault_at(where, one.word, one.message, one.hint) for where, one in wrongs])
        return resolver

    def plain(self) -> dict[str, Any]:
        resolver = self.resolved()
        slips = [
            (slip.message, (slip.place.file, slip.place.line, slip.place.column), slip.hint, slip.source)
            for slip in self.slips
            if slip.place and not isinstance(slip, StrayForm)
        ]
        return resolver.plain(self.names) | {"slips": slips}

    def _file(self, path: str, static: bool) -> None:
        self.names.append(path)
        statements = self.parsed(path)
        self.open.append(os.path.realpath(path))
        self._take(statements, static)
        self.open.pop()

    def parsed(self, path: str) -> list[Statement]:
        return parse_file(self.sources.text(path), path, self.slips.append)

    def _take(self, statements: list[Statement], static: bool) -> None:
        for statement in statements:
            node = statement.node
            if isinstance(node, tree.Setting) and node.keyword.startswith("INCLUDE"):
                self.include(statement, node.items[0][0], static or node.keyword.endswith("STATIC"))
            elif not (static and isinstance(node, tree.Rule | tree.Section)):
                self.statements.append(statement)

    def include(self, statement: Statement, written: str, static: bool) -> None:
        path = os.path.join(os.path.dirname(statement.place.file), self.sources.expanded(unescape(written)))
        if not os.path.isfile(path):
            raise fault_at(statement, written, f"there is no file {path}", "The path starts from this file's folder.")
        if os.path.realpath(path) in self.open:
            raise fault_at(statement, written, f"{path} includes itself", "Remove one INCLUDE of the circle.")
        if len(self.open) >= DEEPEST or len(self.names) >= MOST_FILES:
            raise fault_at(statement, written, f"files are included over {DEEPEST} deep or {MOST_FILES} times")
        self._file(path, static)
