"""Finds out what a file is part of, and checks that whole, with the editor's text in place of what is on disk."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from cg.diagnostics import Fault
from cg.files import read_text
from cg.language import settings
from cg.lexicon import Lexicon
from cg.lint import Finding, check_lexicon, sound_lexicon
from cg.lint.inspection import Inspection
from cg.lint.reading import Gathered

YAML = (".yaml", ".yml")
GRAMMARS = (".cg3", ".rlx")
LEXICON_KEY = re.compile(r"(?m)^(?:words|paradigms|stems|guess|spelling|compounds):")

Texts = Mapping[str, str]
"""The text of each open file, by its absolute path."""


class Project(NamedTuple):
    """Files that are checked together. `folder` is that of their language, if they have one."""

    grammars: tuple[str, ...] = ()
    learned: tuple[str, ...] = ()
    lexicon: str = ""
    folder: str = ""


class Report(NamedTuple):
    findings: list[Finding]
    inspection: Inspection
    lexicon: Lexicon | None


def project_of(path: str, texts: Texts) -> Project:
    language = _language(path)
    if path.endswith(YAML):
        is_lexicon = LEXICON_KEY.search(texts.get(path, "")) and not _is_near(path, language.lexicon)
        return Project(lexicon=path) if is_lexicon else language
    if any(_reaches(root, path, texts) for root in (*language.grammars, *language.learned)):
        return language
    root = next((other for other in _includers(path, texts) if _reaches(other, path, texts)), path)
    return Project((root,), (), language.lexicon, language.folder)


def _language(path: str) -> Project:
    """The language in the nearest folder above, or the bundled one whose lexicon the file lies beside."""
    folders = [os.path.dirname(path)]
    while (parent := os.path.dirname(folders[-1])) != folders[-1]:
        folders.append(parent)
    for folder in [*folders, *settings.bundled().values()]:
        if os.path.isfile(file := os.path.join(folder, settings.FILE)):
            try:
                parts = settings.read(file).anchored()
            except Fault, OSError:
                if folder in folders:
                    return Project(folder=folder)
                continue
            if folder in folders or (path.endswith(YAML) and _is_near(path, parts.lexicon)):
                return Project((*parts.grammars, *parts.syntax), tuple(parts.learned), parts.lexicon, folder)
    return Project()


def _is_near(path: str, lexicon: str) -> bool:
    return bool(lexicon) and path.startswith(os.path.join(os.path.dirname(lexicon), ""))


def _reaches(root: str, path: str, texts: Texts) -> bool:
    return root == path or path in map(os.path.abspath, Gathered(root, texts).names)


def _includers(path: str, texts: Texts) -> Iterator[str]:
    """The open grammars and those beside `path` that seem to include it, rules and all."""
    folder, name = os.path.split(path)
    beside = [os.path.join(folder, file) for file in sorted(os.listdir(folder))] if os.path.isdir(folder) else []
    include = re.compile(rf"(?m)^\s*(?i:INCLUDE)\s+(?:\S*/)?{re.escape(name)}\s*;")
    for other in dict.fromkeys([*texts, *beside]):
        with suppress(Fault, OSError):
            if other != path and other.endswith(GRAMMARS) and include.search(texts.get(other) or read_text(other)):
                yield other


class Checker:
    """Keeps each lexicon and its findings until it is told to forget them, since a large one is slow to check."""

    def __init__(self) -> None:
        self.lexicons: dict[str, tuple[Lexicon | None, list[Finding]]] = {}

    def report(self, project: Project, texts: Texts) -> Report:
        lexicon, findings = self._lexicon(project.lexicon, texts) if project.lexicon else (None, [])
        findings = [*findings, *_settings_faults(project.folder)]
        any_tag = bool(project.lexicon or project.folder) and lexicon is None
        inspection = Inspection(list(project.grammars), list(project.learned), lexicon, None, texts, any_tag)
        return Report(findings + inspection.findings(), inspection, lexicon)

    def _lexicon(self, path: str, texts: Texts) -> tuple[Lexicon | None, list[Finding]]:
        known = self.lexicons.get(path)
        if known is None:
            shown = {file: text for file, text in texts.items() if file.endswith(YAML) and _is_near(file, path)}
            lexicon = sound_lexicon(path, {file: text for file, text in shown.items() if not _is_saved(file, text)})
            self.lexicons[path] = known = lexicon, check_lexicon(path, texts) if shown or lexicon is None else []
        return known


def _is_saved(path: str, text: str) -> bool:
    with suppress(Fault, OSError):
        return read_text(path) == text
    return False


def _settings_faults(folder: str) -> list[Finding]:
    try:
        if folder:
            settings.read(os.path.join(folder, settings.FILE))
    except Fault as fault:
        return [Finding("lexicon", fault)]
    return []
