"""Checks grammars and a lexicon, and reports all that is wrong or doubtful, each with its place and a fix."""

import os
from collections.abc import Mapping, Sequence
from typing import Protocol

from cg.diagnostics import Fault, Warn
from cg.lint.finding import KINDS, Finding, in_order
from cg.lint.inspection import Inspection
from cg.lint.stock import Sample
lazy from cg.lexicon import Lexicon, load
lazy from cg.lexicon.check import check as lexicon_faults

__all__ = ["KINDS", "Finding", "check", "check_language", "check_lexicon", "sound_lexicon"]

Path = str | os.PathLike[str]


class Parts(Protocol):
    """The files of a language, as its `settings` give them."""

    lexicon: str
    grammars: list[str]
    learned: list[str]
    syntax: list[str]


def check(
    *grammars: Path,
    lexicon: Path | Lexicon | None = None,
    learned: Sequence[Path] = (),
    samples: Sequence[Path] = (),
    format: str | None = None,
    unsaved: Mapping[str, str] | None = None,
    warn: Warn | None = None,
) -> list[Finding]:
    """What is wrong in grammar files, each run by itself, and in their lexicon unless it is given loaded.

    Of `learned` grammars, only errors are reported. `samples` are files of analysed text, in `format` if their names
    and contents do not show it. `unsaved` holds text that stands in for files, by path.
    """
    texts = {os.path.abspath(path): text for path, text in (unsaved or {}).items()}
    if isinstance(lexicon, str | os.PathLike):
        findings, words = check_lexicon(os.fspath(lexicon), texts), sound_lexicon(os.fspath(lexicon), texts)
    else:
        findings, words = [], lexicon
    sample = Sample.of_files(_paths(samples), format, warn) if samples else None
    written, made = _paths(grammars), _paths(learned)
    inspection = Inspection(written, made, words, sample, texts, any_tag=lexicon is not None and words is None)
    return in_order(findings) + inspection.findings()


def check_language(
    parts: Parts, samples: Sequence[Path] = (), unsaved: Mapping[str, str] | None = None
) -> list[Finding]:
    """What is wrong in a language: `check_language(cg.load("en").settings)`."""
    grammars = [*parts.grammars, *parts.syntax]
    return check(*grammars, lexicon=parts.lexicon, learned=parts.learned, samples=samples, unsaved=unsaved)


def check_lexicon(path: str, unsaved: Mapping[str, str] | None = None) -> list[Finding]:
    errors, doubts = lexicon_faults(path, unsaved)
    return [*(Finding("lexicon", fault) for fault in errors), *(Finding("lexicon-doubt", fault) for fault in doubts)]


def sound_lexicon(path: str, unsaved: Mapping[str, str]) -> Lexicon | None:
    """The lexicon, unless it has errors."""
    try:
        return load(path, {file: text for file, text in unsaved.items() if file.endswith((".yaml", ".yml"))})
    except Fault, OSError:
        return None


def _paths(paths: Sequence[Path]) -> list[str]:
    return [os.fspath(path) for path in paths]
