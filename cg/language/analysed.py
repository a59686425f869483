"""Reads an analysed stream into the windows that a grammar makes of it, before any rule has run."""

import re
from collections.abc import Iterator
from io import BufferedIOBase
from itertools import chain

from cg.diagnostics import Warn
from cg.engine import Engine, Options
from cg.formats import streams
from cg.formats.stream import Incoming, Outgoing, Settings
from cg.formats.windows import Windows
from cg.grammar import Grammar
from cg.language.words import look_up
from cg.model import Cohort, Command, Links, Sentence, Word
lazy from cg.language import Language

SIGNS = {"cg": r'(?m)^\ufeff?\s*"<.*>".*\n\s+"', "apertium": r"\^[^^$\n]*<[^<>\n]+>[^^$\n]*\$|\^[^^$\n/]+/\*"}


def format_of(text: str) -> str | None:
    """The kind of analysed stream that starts so, if any."""
    return next((format for format, sign in SIGNS.items() if re.search(sign, text[:20_000])), None)


def sentences(language: Language, stream: BufferedIOBase, file: str, format: str) -> Iterator[Sentence]:
    """A language's lexicon fills in the cohorts that have no reading."""
    grammars = list(map(language.grammar, language.settings.grammars))
    for sentence in _windows(stream, file, format, grammars, language.warn):
        if not language.is_bare:
            look_up(language.lexicon, sentence, True)
        yield sentence


def _windows(stream: BufferedIOBase, file: str, format: str, grammars: list[Grammar], warn: Warn) -> Iterator[Sentence]:
    """The variables that the stream sets before a window are the `extra` of its first cohort."""
    settings, options = Settings(), Options()
    settings.dependencies = any(grammar.has_dependencies for grammar in grammars)
    settings.relations = any(grammar.has_relations for grammar in grammars)
    if grammars:
        settings.ltr, settings.prefix = grammars[0].ltr, grammars[0].prefix
    options.dry_run = options.allow_external = True  # no rule runs
    cutter = Engine(grammars[0], options) if grammars else Windows()
    given: dict[Cohort, tuple[Word, Links | None]] = {}  # as the engine tidies both

    def feed(items: list[Incoming] | None) -> list[Outgoing]:
        given.update({item: (item.word, item.links) for item in items or () if isinstance(item, Cohort)})
        return cutter.finish() if items is None else cutter.feed(items)

    commands: list[Command] = []
    for item in chain.from_iterable(map(feed, chain(streams.reader(format, stream, file, settings, warn), [None]))):
        if isinstance(item, Command) and item.name in ("SETVAR", "REMVAR"):
            commands.append(item)
        elif isinstance(item, Sentence) and item.cohorts:
            for cohort in item.cohorts:
                cohort.word, cohort.links = given.pop(cohort)
            item.cohorts[0].extra, commands = commands, []
            yield item
