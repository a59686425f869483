"""Reads tagged text, to learn from or to score against."""

from collections.abc import Iterator

from cg.diagnostics import Fault, Place, Warn
from cg.formats import blocks, conllu, streams, table
from cg.formats.windows import Windows
from cg.model import Sentence

FORMATS = ("conllu", "wordtag", "jsonl", *table.STREAMS)


def read(path: str, format: str | None = None, warn: Warn | None = None) -> Iterator[Sentence]:
    """The sentences of a file, each word with its gold reading. The format is told by extension, else by content."""
    with blocks.opened(path) as stream:
        format = format or table.named_by(path) or _recognised(stream.peek(blocks.SIZE))  # type: ignore[attr-defined]
        if format not in FORMATS:
            raise Fault(f"{format} has no tags", Place(path), f"Tagged text is one of: {', '.join(FORMATS)}.")
        if format in table.STREAMS:
            windows = Windows()
            for items in streams.reader(format, stream, path, None, warn):
                yield from (item for item in windows.feed(items) if isinstance(item, Sentence))
            yield from (item for item in windows.finish() if isinstance(item, Sentence))
        else:
            parse = conllu.parse_gold if format == "conllu" else table.parser(format)
            for block in table.cut(format, stream, path):
                yield from (sentence for sentence in parse(block) if sentence.cohorts)


def _recognised(start: bytes) -> str:
    lines = start.removeprefix(b"\xef\xbb\xbf").strip().splitlines()
    for format, opening in (("cg", b'"<'), ("conllu", (b"1\t", b"# sent_id", b"# text")), ("jsonl", b'{"')):
        if any(line.startswith(opening) for line in lines):
            return format
    return "apertium" if any(line.startswith(b"^") and b">$" in line for line in lines) else "wordtag"
