"""Reads a grammar with the files it includes as far as it can be read, and keeps each fault as a finding."""

import os
import re
from collections.abc import Iterator, Mapping

from cg.diagnostics import Fault, Place
from cg.files import Sources
from cg.grammar.compiler import Compiler
from cg.lint.finding import Finding
from cg.lint.survey import Survey, bare
from cg.syntax import walk
from cg.syntax.parser import Parse
from cg.syntax.source import StrayForm
from cg.syntax.tree import List, Set, Statement


class Gathered(Compiler):
    """`unsaved` holds text that stands in for files, by absolute path."""

    def __init__(self, path: str, unsaved: Mapping[str, str]) -> None:
        super().__init__(Sources(), None)
        self.unsaved = unsaved
        self.findings: list[Finding] = []
        self.texts: dict[str, str] = {}
        try:
            self.files([path])
        except Fault as fault:
            self.findings.append(Finding("syntax", fault))

    def parsed(self, path: str) -> list[Statement]:
        try:
            text = self.unsaved.get(os.path.abspath(path))
            self.texts[path] = text = self.sources.text(path) if text is None else text
        except OSError as error:
            raise Fault(error.strerror or str(error), Place(path), "Check the file's name.") from None
        read = Parse.of_file(text, path)
        self.findings += [Finding("syntax", fault) for fault in read.faults]
        for slip in read.slips:
            self.findings.append(Finding("ignored-form" if isinstance(slip, StrayForm) else "missing-semicolon", slip))
        return read.statements

    def include(self, statement: Statement, written: str, static: bool) -> None:
        try:
            super().include(statement, written, static)
        except Fault as fault:
            self.findings.append(Finding("grammar", fault))

    @property
    def is_whole(self) -> bool:
        return not any(finding.level == "error" for finding in self.findings)

    def wrongs(self, survey: Survey) -> Iterator[Finding]:
        """The resolver's faults, but for the uses of what an unread statement or file may have defined."""
        lost: set[str] = set()
        if self.findings:
            for text in self.texts.values():
                lost.update(re.findall(r"(?mi)^\s*(?:LIST|SET|TEMPLATE)\s+([^\s=]+)", text))
            lost -= {*survey.definitions, *survey.resolver.templates}
        if any(finding.kind == "grammar" for finding in self.findings):  # an INCLUDE failed
            lost |= set(map(bare, survey.named)) - set(survey.definitions)
        for statement, wrong in survey.resolver.wrongs:
            name = bare(wrong.word)
            if lost.isdisjoint([name, *name.split("/")]):
                yield Finding.at("grammar", statement, wrong.word, wrong.message, wrong.hint)


def fits(paths: list[str], tags: frozenset[str] | None) -> bool:
    """Whether most of the plain tags that these grammars name are among a lexicon's `tags`."""
    nodes = [statement.node for path in paths for statement in Gathered(path, {}).statements]
    operands = {operand for node in nodes for expression in walk.tested(node) for operand in expression.operands}
    operands -= {node.name for node in nodes if isinstance(node, List | Set)}
    operands |= {item for node in nodes if isinstance(node, List) for item in node.items}
    named = {tag for each in operands for tag in (each.split("/") if isinstance(each, str) else each) if tag.isalnum()}
    return len(named & (tags or named)) * 2 >= len(named)
