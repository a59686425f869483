"""The lexicon: gives every word its readings, and every lemma its forms."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from cg.cache import cached
from cg.files import read_text
from cg.lexicon.guesser import GUESS
from cg.lexicon.lexicon import Lexicon
lazy from cg.lexicon.compiler import Compiler
lazy from cg.lexicon.description import Description
lazy from cg.lexicon.transducer import is_transducer
lazy from cg.yamlfile import quote

__all__ = ["GUESS", "Lexicon", "describe", "from_text", "load"]


def load(path: str | os.PathLike[str], unsaved: Mapping[str, str] | None = None, induced: bool = True) -> Lexicon:
    """The lexicon in a YAML file or a transducer.

    `unsaved` holds text that stands in for files, by absolute path. Without `induced`, the files that say they were
    made from a corpus are left out.
    """
    file = os.fspath(path)
    if unsaved:
        return Lexicon(_compile(describe(file, unsaved, induced)))
    name = f"lexicon {os.path.abspath(file)} {file} {induced}"
    return Lexicon(cached(name, ("lexicon", ""), lambda sources: _compile(describe(file, {}, induced, sources.text))))


def from_text(text: str, file: str = "<lexicon>") -> Lexicon:
    return load(file, {os.path.abspath(file): text})


def describe(
    path: str, unsaved: Mapping[str, str], induced: bool = True, read: Callable[[str], str] = read_text
) -> Description:
    """The lexicon as it is written, for the tools that check it or add to it."""
    texts = dict(unsaved)
    if os.path.abspath(path) not in texts and is_transducer(path):
        texts[os.path.abspath(path)] = f"transducer: {quote(os.path.basename(path))}"
    return Description(
        path, lambda file: texts[key] if (key := os.path.abspath(file)) in texts else read(file), induced
    )


def _compile(description: Description) -> dict[str, Any]:
    return Compiler(description).data()
