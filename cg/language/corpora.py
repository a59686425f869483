"""The sentences of a corpus with their readings, ready for the rules, and its right readings if it has any."""

import os
from collections.abc import Iterator, Sequence
from io import BufferedIOBase
from stat import S_ISFIFO

from cg.diagnostics import Fault, Place
from cg.formats import blocks, table
from cg.language import analysed
from cg.model import Sentence
lazy from cg.evaluate import trial
lazy from cg.evaluate.gold import Gold, read as read_gold
lazy from cg.language import Language

TAGGED = ("conllu", "wordtag", "jsonl")
MOST_AMBIGUOUS = 0.05  # of the words of a stream that counts as tagged


def format_of(path: str) -> str:
    """Of a file that will be read again, and so cannot be a pipe."""
    if S_ISFIFO(os.stat(path).st_mode):
        raise Fault("this is a pipe, and the text is read more than once", Place(path), "Save it as a file.")
    with blocks.opened(path) as stream:
        return _format(path, stream)


def _format(path: str, stream: BufferedIOBase) -> str:
    """By extension, else by the start of the file."""
    start = stream.peek(blocks.SIZE)  # type: ignore[attr-defined]
    named = table.named_by(path)
    if named and named != "text":
        return named
    is_conllu = any(line.startswith(b"1\t") and line.count(b"\t") == 9 for line in start.splitlines())
    return "conllu" if is_conllu else analysed.format_of(start.decode(errors="replace")) or "text"


def read(language: Language, path: str, format: str | None = None) -> Iterator[Sentence]:
    """Only an analysed stream keeps the readings that it has."""
    with blocks.opened(path) as stream:
        format = format or _format(path, stream)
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
    """Files of text. Those that are tagged are gold.

    So is a stream, if the readings come from `analyses`, or if a lexicon can give them and it is next to unambiguous.
    """

    def __init__(self, paths: Sequence[str], format: str | None = None, analyses: str | None = None) -> None:
        if not (paths or analyses):
            raise Fault("there is no corpus", hint="Name a file of raw, analysed or tagged text.")
        self.paths = paths or [analyses or ""]
        formats = {format or found for found in map(format_of, self.paths)}
        self.format = format
        self.analyses = analyses if paths else None
        self.is_tagged = bool(self.analyses) or formats <= set(TAGGED)
        self.may_be_tagged = bool(paths) and formats <= {*TAGGED, *table.STREAMS}
        self.is_analysed = bool(analyses) or formats <= set(table.STREAMS)

    def gold(self, language: Language) -> Gold | None:
        if not (self.is_tagged or self.may_be_tagged and not language.is_bare):
            return None
        found = read_gold(self.paths, language.tagmap, self.format, language.warn)
        ambiguous = sum(len(word.readings) > 1 for word in found.words)
        return found if self.is_tagged or ambiguous <= MOST_AMBIGUOUS * len(found.words) else None

    def sentences(self, language: Language, gold: Gold | None) -> Iterator[Sentence]:
        if gold is None:
            return (sentence for path in self.paths for sentence in read(language, path, self.format))
        if self.analyses:
            sentences = trial.analysed(gold, list(read(language, self.analyses)), self.analyses)
        else:
            sentences = [_looked_up(language, sentence) for sentence in gold.untagged()]
        gold.check([cohort.word for sentence in sentences for cohort in sentence.cohorts])
        return iter(sentences)
