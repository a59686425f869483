"""The formats by name and by extension. Each is imported only when it is used."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from io import BufferedIOBase

from cg.formats import blocks, streams
from cg.formats.blocks import Block
from cg.formats.stream import Outgoing, Settings
from cg.model import Sentence
lazy from cg.tagmap import TagMap

Write = Callable[[Sequence[Outgoing]], bytes]

STREAMS: tuple[str, ...] = ("cg", "apertium", "fst", "niceline")  # cohorts with readings, and no sentences
INPUTS = ("text", "tokens", "conllu", "wordtag", "jsonl", *STREAMS)
OUTPUTS = ("jsonl", "conllu", "wordtag", *STREAMS)
ONE_READING = ("conllu", "wordtag")
EXTENSIONS = {f".{name}": name for name in INPUTS} | {
    ".conll": "conllu",
    ".tok": "tokens",
    ".pos": "wordtag",
    ".tagged": "wordtag",
    ".vislcg": "cg",
}
# Each matches up to the last place where a text can be cut.
ENDS = {
    "conllu": r".*(?:\n[ \t]*\n|\n[0-9]+\t[^\n]*\n(?=#|1\t))",
    "jsonl": r".*\n",
    "tokens": r".*[\n\f]",
    "wordtag": r".*\n\n|.*[\n\f]",
}
WORDY_SIZE = 1 << 19  # bytes to read at a time where a word takes many


def named_by(path: str) -> str | None:
    """The format that a file's extension says."""
    return EXTENSIONS.get(blocks.extensions(path)[0])


def cut(format: str, stream: BufferedIOBase, file: str) -> Iterator[Block]:
    """A file of `tokens`, `wordtag`, `conllu` or `jsonl` as blocks of whole sentences."""
    if format in ("conllu", "jsonl"):
        texts = blocks.decoded(stream, file, WORDY_SIZE)
    else:
        texts = blocks.folded(blocks.decoded(stream, file))
    return blocks.cut(texts, file, ENDS[format])


def parser(format: str) -> Callable[[Block], list[Sentence]]:
    module = import_module(f"cg.formats.{format}")
    parse: Callable[[Block], list[Sentence]] = module.Reader().parse if format == "jsonl" else module.parse
    return parse


def writer(format: str, source: str, tagmap: Callable[[], TagMap], settings: Settings) -> Write:
    """What writes `format` for input that came as `source`. Only a stream has room for a stream's text and commands."""
    if format not in STREAMS:
        make = import_module("cg.formats." + ("conllu_writer" if format == "conllu" else format)).Writer
        own = make(tagmap(), settings.trace) if format == "jsonl" else make(tagmap())
        return lambda items: own.write([item for item in items if isinstance(item, Sentence)])
    settings.spaced = format != "apertium" and source != format
    write = streams.writer(format, settings).write
    if format == "apertium" and source != format:
        return lambda items: write(_with_blanks(items, source == "text"))
    return write


def _with_blanks(items: Sequence[Outgoing], raw: bool) -> list[Outgoing]:
    """Sentences with their spacing as the text of their cohorts: that of raw text, or else a sentence a line."""
    sentences = [item for item in items if isinstance(item, Sentence) and item.cohorts]
    for sentence in sentences:
        for cohort in sentence.cohorts:
            cohort.text = cohort.space if raw or cohort.space == "" else " "
        if not raw:
            sentence.cohorts[-1].text = "\n"
    return list(sentences)
