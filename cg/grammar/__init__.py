"""Loads a grammar: from the cache if its files are unchanged, and otherwise through the parser and the resolver."""

import os
from typing import Any

from cg.cache import cached
from cg.diagnostics import Fault, Faults, Place, Warn
from cg.files import Sources
from cg.grammar.tables import Grammar
lazy from cg.grammar.compiler import Compiler

__all__ = ["Grammar", "from_text", "load"]


def load(paths: list[str], tags: frozenset[str] | None = None, warn: Warn | None = None) -> Grammar:
    """The grammar in `paths`, read one after another.

    `tags` are all that the lexicon can give: they serve as sets, and any other tag in a rule is a fault. With `warn`,
    the slips that CG-3 lets pass, such as a missing semicolon, are warnings rather than faults.
    """

    def build(sources: Sources) -> dict[str, Any]:
        return Compiler(sources, tags).files(paths).plain()

    name = f"grammar {paths} {list(map(os.path.abspath, paths))} {tags and sorted(tags)}"
    return _checked(cached(name, ("grammar", "syntax"), build), warn)


def from_text(
    text: str, file: str = "<grammar>", tags: frozenset[str] | None = None, warn: Warn | None = None
) -> Grammar:
    """The grammar in `text`. What it includes is looked for beside `file`."""
    return _checked(Compiler(Sources(), tags).text(text, file).plain(), warn)


def _checked(data: dict[str, Any], warn: Warn | None) -> Grammar:
    slips = [Fault(message, Place(*place), hint, source) for message, place, hint, source in data["slips"]]
    for slip in slips:
        if warn is None:
            raise Faults(slips)
        warn(slip)
    return Grammar(data)
