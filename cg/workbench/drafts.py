"""Builds a language from unsaved text, keeping every part that the edit has not touched."""

from collections.abc import Callable, Mapping
from typing import Any

from cg import lexicon
from cg.diagnostics import Fault, Faults
from cg.grammar.compiler import Compiler
from cg.grammar.tables import Grammar
from cg.language import Language
from cg.language.bare import Bare
from cg.lexicon import Lexicon
from cg.lexicon.compiler import Compiler as LexiconCompiler
from cg.syntax.parser import Known, Parse
from cg.syntax.tree import Statement
from cg.workbench.project import Drafts, Project, Stamp


class Reparsing(Compiler):
    """Parses only the statements that are not `known` from the last time."""

    def __init__(self, drafts: Drafts, tags: frozenset[str] | None, known: dict[str, Known]) -> None:
        super().__init__(drafts, tags)
        self.known = known

    def parsed(self, path: str) -> list[Statement]:
        text = self.sources.text(path)
        read = Parse(text, path, self.known[path]) if path in self.known else Parse.of_file(text, path)
        self.known[path] = self.known.get(path, {}) | read.known if read.faults else read.known
        return read.result(self.slips.append if self.tags is None else None)


class Builder:
    """`language` is the last one built. Its EXTERNAL rules are always refused."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.warnings: list[Fault] = []
        self.language = (Bare if project.is_bare else Language)(project.settings, self.warnings.append)
        self.parts: dict[str, tuple[object, dict[str, str | Stamp], Any]] = {}
        self.known: dict[str, Known] = {}

    def build(self, unsaved: Mapping[str, str]) -> Language:
        words = self.lexicon(unsaved)
        tags = words.tags if words else None
        grammars = {path: self._grammar(path, tags, unsaved) for path in self.project.grammars}
        self.language = self.language.using(words, grammars)
        return self.language

    def lexicon(self, unsaved: Mapping[str, str]) -> Lexicon | None:
        return None if self.project.is_bare else self._kept("", None, unsaved, self._lexicon)

    def _lexicon(self, drafts: Drafts) -> Lexicon:
        project = self.project
        versions = {path: drafts.version(path) for path in project.words}
        if all(version == project.stamps[path] for path, version in versions.items()):
            drafts.versions = versions
            return lexicon.load(project.settings.lexicon)
        return Lexicon(LexiconCompiler(lexicon.describe(project.settings.lexicon, {}, True, drafts.text)).data())

    def _grammar(self, path: str, tags: frozenset[str] | None, unsaved: Mapping[str, str]) -> Grammar:
        def build(drafts: Drafts) -> Grammar:
            return Grammar(Reparsing(drafts, tags, self.known).files([path]).plain())

        return self._kept(path, tags, unsaved, build)

    def _kept[Part](self, name: str, key: object, unsaved: Mapping[str, str], build: Callable[[Drafts], Part]) -> Part:
        drafts = Drafts(self.project, unsaved)
        old = self.parts.get(name)
        if old is None or old[0] != key or any(drafts.version(path) != was for path, was in old[1].items()):
            part = build(drafts)
            self.parts[name] = old = key, drafts.versions, part
        kept: Part = old[2]
        return kept


def marks(fault: Fault) -> list[dict[str, Any]]:
    """A fault, or each of several, for the page."""
    return [
        {"level": getattr(one, "level", "error"), "message": one.message, "fix": one.hint}
        | {
            "file": one.place.file,
            "line": one.place.line,
            "column": one.place.column,
            "width": getattr(one, "width", 0),
        }
        if one.place
        else {"level": "error", "message": one.message, "fix": one.hint}
        for one in (fault.faults if isinstance(fault, Faults) else [fault])
    ]
