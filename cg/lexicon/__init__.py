"""The lexicon: gives every word its readings, and every lemma its forms."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import Any

from cg.cache import cached
from cg.files import read_text
from cg.lexicon.guesser import GUESS
from cg.lexicon.lexicon import Lexicon

__all__ = ["GUESS", "Lexicon", "from_text", "load"]

TRANSDUCERS = (".hfst", ".hfstol", ".bin")


def load(path: str | os.PathLike[str], unsaved: Mapping[str, str] | None = None, induced: bool = True) -> Lexicon:
    """The lexicon in a YAML file or a transducer.

    `unsaved` holds text that stands in for files, by absolute path. Without `induced`, the files that say they were
    made from a corpus are left out.
    """
    file = os.fspath(path)
    if file.endswith(TRANSDUCERS):
        from cg.yamlfile import quote

        return from_text(f"transducer: {quote(os.path.basename(file))}", file)
    if unsaved:
        return Lexicon(_compile(file, reader(unsaved), induced))
    name = f"lexicon {os.path.abspath(file)} {file} {induced}"
    return Lexicon(cached(name, ("lexicon", ""), lambda sources: _compile(file, sources.text, induced)))


def from_text(text: str, file: str = "<lexicon>") -> Lexicon:
    return Lexicon(_compile(file, reader({os.path.abspath(file): text})))


def reader(unsaved: Mapping[str, str]) -> Callable[[str], str]:
    return lambda path: unsaved[os.path.abspath(path)] if os.path.abspath(path) in unsaved else read_text(path)


def _compile(path: str, read: Callable[[str], str], induced: bool = True) -> dict[str, Any]:
    from cg.lexicon.compiler import Compiler
    from cg.lexicon.description import Description

    return Compiler(Description(path, read, induced)).data()
