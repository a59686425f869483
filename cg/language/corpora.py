"""The sentences of a corpus with their readings, ready for the rules, and its right readings if it has any."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cg.formats import blocks, table
from cg.language import analysed
from cg.model import Sentence

if TYPE_CHECKING:
    from cg.evaluate.gold import Gold
    from cg.language import Language

TAGGED = ("conllu", "wordtag", "jsonl")


def format_of(path: str) -> str:
    """By extension, else by the start of the file."""
    with blocks.opened(path) as stream:
        start = stream.peek(blocks.SIZE)  # type: ignore[attr-defined]
    named = table.named_by(path)
    if named and named != "text":
        return named
    is_conllu = any(line.startswith(b"1\t") and line.count(b"\t") == 9 for line in start.splitlines())
    return "conllu" if is_conllu else analysed.format_of(start.decode(errors="replace")) or "text"


def read(language: Language, path: str, format: str | None = None) -> Iterator[Sentence]:
    """Only an analysed stream keeps the readings that it has."""
    format = format or format_of(path)
    with blocks.opened(path) as stream:
        if format == "text":
            yield from language.read(blocks.decoded(stream, path))
        elif format in table.STREAMS:
            yield from analysed.sentences(language, stream, path, format)
        else:
            for block in table.cut(format, stream, path):
                yield from (_looked_up(language, one) for one in table.parser(format)(block) if one.cohorts)


def _looked_up(language: Language, sentence: Sentence) -> Sentence:
    language.look_up(sentence)
    return sentence


class Corpus:
    """Files of text. Those that are tagged are gold, and so are streams if the readings come from `analyses`."""

    def __init__(self, paths: Sequence[str], format: str | None = None, analyses: str | None = None) -> None:
        self.paths = paths or [analyses or blocks.STDIN]
        self.format = format
        self.analyses = analyses if paths else None
        self.is_tagged = bool(paths) and (bool(analyses) or all((format or format_of(one)) in TAGGED for one in paths))
        self.is_analysed = bool(analyses) or all((format or format_of(one)) in table.STREAMS for one in paths)

    def gold(self, language: Language) -> Gold | None:
        if not self.is_tagged:
            return None
        from cg.evaluate import gold

        return gold.read(self.paths, language.tagmap, self.format, language.warn)

    def sentences(self, language: Language, gold: Gold | None) -> Iterator[Sentence]:
        if gold is None:
            return (sentence for path in self.paths for sentence in read(language, path, self.format))
        if self.analyses:
            from cg.evaluate import trial

            sentences = trial.analysed(gold, list(read(language, self.analyses)), self.analyses)
        else:
            sentences = [_looked_up(language, sentence) for sentence in gold.untagged()]
        gold.check([cohort.word for sentence in sentences for cohort in sentence.cohorts])
        return iter(sentences)
