"""The files that the workbench may read and write: the language's own."""

import codecs
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256

from cg import lexicon
from cg.diagnostics import Fault, Place
from cg.files import Sources, decode, read_bytes, write_atomically
from cg.grammar.compiler import Compiler
from cg.language import Language

SUFFIXES = (".cg3", ".rlx", ".cg", ".yaml", ".yml", ".csv", ".tsv")
Stamp = tuple[int, int, int] | None


class Conflict(Exception):
    """The file is no longer the one that the edit started from."""


def stamp(path: str) -> Stamp:
    with suppress(OSError):
        status = os.stat(path)
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


class Project:
    """It owns the `files` that the language read at the start, and the rule and lexicon files in its folder."""

    def __init__(self, language: Language) -> None:
        self.settings = settings = language.settings
        self.is_bare = language.is_bare
        self.grammars = [*settings.grammars, *settings.learned, *settings.syntax]
        self.words = [] if self.is_bare else _lexicon_files(settings.lexicon)
        rules = [file for path in self.grammars for file in _grammar_files(language, path)]
        self.files = list(dict.fromkeys([*rules, *self.words]))
        self.stamps = {path: stamp(path) for path in self.files}
        self.real = set(map(os.path.realpath, self.files))
        self.folder = os.path.join(os.path.realpath(settings.folder), "") if settings.folder else None

    def check(self, path: str) -> None:
        real = os.path.realpath(path) if "\0" not in path else ""
        is_inside = self.folder is not None and real.startswith(self.folder) and real.lower().endswith(SUFFIXES)
        if real not in self.real and not is_inside:
            hint = "To use a file from elsewhere, name it in your own editor and start cg serve again."
            raise Fault("this is not one of the language's own files", Place(path), hint)

    def open(self, path: str) -> dict[str, str]:
        self.check(path)
        data = read_bytes(path)
        return {"text": decode(data, path).replace("\r\n", "\n").replace("\r", "\n"), "digest": _digest(data)}

    def save(self, path: str, text: str, digest: str) -> str:
        """Write a file that still has that digest, with the line ends and byte order mark that it had."""
        self.check(path)
        old = read_bytes(path)
        if _digest(old) != digest:
            raise Conflict
        data = (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()
        data = codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8) + data
        write_atomically(path, data)
        return _digest(data)


class Drafts(Sources):
    """Reads the project's files, or the `unsaved` text that stands in for them, and notes the `versions` read."""

    def __init__(self, project: Project, unsaved: Mapping[str, str]) -> None:
        super().__init__()
        self.project = project
        self.unsaved = {os.path.abspath(path): text for path, text in unsaved.items()}
        self.versions: dict[str, str | Stamp] = {}

    def version(self, path: str) -> str | Stamp:
        return self.unsaved.get(os.path.abspath(path), stamp(path))

    def text(self, path: str) -> str:
        self.project.check(path)
        self.versions[path] = version = self.version(path)
        return version if isinstance(version, str) else super().text(path)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _grammar_files(language: Language, path: str) -> list[str]:
    """As many as can be found, if the grammar is broken."""
    with suppress(Fault, OSError):
        return language.grammar(path).files
    sources = Sources()
    with suppress(Fault):
        Compiler(sources, None).files([path])
    return list(sources.contents)


def _lexicon_files(path: str) -> list[str]:
    with suppress(Fault, OSError):
        return lexicon.load(path).files
    sources = Sources()
    with suppress(Fault):
        lexicon.describe(path, {}, True, sources.text)
    return list(sources.contents)
