"""Finds a language, and says where its parts are."""

import os
from collections.abc import Sequence
from typing import Any

from cg.cache import cached
from cg.diagnostics import Fault, suggest
from cg.files import Sources
lazy from cg.language.reader import read_parts

FILE = "language.yaml"
DEFAULT = "en"


class Settings:
    """What `language.yaml` says. Paths start from the current folder. `lexicon` may be a transducer."""

    def __init__(self, folder: str = "", parts: dict[str, Any] | None = None) -> None:
        parts = parts or {}
        self.folder = folder
        self.name: str = parts.get("name", "")
        self.lexicon: str = parts.get("lexicon", "")
        self.grammars: list[str] = parts.get("grammars", [])
        self.learned: list[str] = parts.get("learned", [])
        self.syntax: list[str] = parts.get("syntax", [])
        self.tagmaps: list[str] = parts.get("tagmap", [])
        self.tokenizer: dict[str, Any] = parts.get("tokenizer", {})
        self.models: dict[str, str] = parts.get("models", {})
        best = next((kind for kind in ("maxent", "hmm") if kind in self.models), "frequency")
        self.tiebreak: str = parts.get("tiebreak", best)

    def anchored(self) -> Settings:
        """A copy whose paths hold in any current folder."""
        lists = {"grammars": self.grammars, "learned": self.learned, "syntax": self.syntax, "tagmap": self.tagmaps}
        parts: dict[str, Any] = {key: [os.path.abspath(path) for path in paths] for key, paths in lists.items()}
        parts["models"] = {kind: os.path.abspath(path) for kind, path in self.models.items()}
        parts |= {"name": self.name, "tokenizer": self.tokenizer, "tiebreak": self.tiebreak}
        return Settings(os.path.abspath(self.folder), parts | {"lexicon": os.path.abspath(self.lexicon)})


def find(
    name: str | None = None,
    lexicon: str | None = None,
    grammars: Sequence[str] | None = None,
    tagmaps: Sequence[str] = (),
) -> Settings:
    """The settings of a bundled code or a folder, with the given parts in place of its own.

    With no name, a lexicon makes a language by itself. Otherwise it is the current folder's, or English.
    """
    if name is None and lexicon is not None:
        settings = Settings()
    else:
        settings = read(locate(name or ("." if os.path.isfile(FILE) else DEFAULT)))
    if lexicon is not None:
        settings.lexicon = lexicon
    if grammars is not None:
        settings.grammars, settings.learned = list(grammars), []
    settings.tagmaps = [*tagmaps, *settings.tagmaps]
    return settings


def bundled() -> dict[str, str]:
    """The folder of each language that comes with the package. In a checkout they lie beside it."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    for root in (os.path.join(parent, "grammars") for parent in (package, os.path.dirname(package))):
        if os.path.isdir(root):
            folders = {code: os.path.join(root, code) for code in sorted(os.listdir(root))}
            return {code: folder for code, folder in folders.items() if os.path.isfile(os.path.join(folder, FILE))}
    return {}


def locate(name: str, start: str = "") -> str:
    """The settings file that `name` stands for: the path from `start` of a folder or a file, or a bundled code."""
    path = os.path.normpath(os.path.join(start, name))
    file = path if os.path.isfile(path) and path.endswith((".yaml", ".yml")) else os.path.join(path, FILE)
    if os.path.isfile(file):
        return file.removeprefix("./")
    if name in (known := bundled()):
        return os.path.join(known[name], FILE)
    if os.path.isdir(path):
        raise Fault(f"the folder {name} has no {FILE}", None, "`cg init DIR` starts a language.")
    choices = f"Give a folder with a {FILE}, or one of: {', '.join(known)}."
    raise Fault(f"there is no language {name}", None, suggest(name, known, choices))


def read(file: str) -> Settings:
    def build(sources: Sources) -> dict[str, Any]:
        return read_parts(file, sources)

    parts = cached(f"language {os.path.abspath(file)} {file}", ("language", "tokenizer"), build)
    return Settings(os.path.dirname(file) or ".", parts)
