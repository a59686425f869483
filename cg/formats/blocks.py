"""Reads a file of any size as blocks of text that can be parsed one by one."""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BufferedIOBase

from cg.diagnostics import Fault, Place
from cg.files import clean_text

SIZE = 1 << 16  # bytes read at a time; less than LONGEST_LINE, which `folded` counts on
LONGEST = 1_000_000  # bytes without a space or a line end
LONGEST_LINE = 100_000  # characters, past which a line of words is folded
LONGEST_RECORD = 10_000_000  # characters of a sentence of CoNLL-U or JSONL
OVERLAP = 1000  # characters that are searched again for the end of a sentence when more text comes
COMPRESSORS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma", ".zst": "compression.zstd"}
STDIN = "<stdin>"


class Block:
    """Whole sentences of `file`, from its `line`. `offset` characters come before them."""

    def __init__(self, text: str, file: str, line: int = 1, offset: int = 0) -> None:
        self.text = text
        self.file = file
        self.line = line
        self.offset = offset

    def fault(self, index: int, message: str, hint: str = "", column: int = 1) -> Fault:
        """A fault in the block's line `index`, counted from 0."""
        return Fault(message, Place(self.file, self.line + index, column), hint, self.text.split("\n")[index])


def extensions(path: str) -> tuple[str, str]:
    """A file's extension, and the one that says how it is compressed, if it is."""
    stem, last = os.path.splitext(path.lower())
    return (os.path.splitext(stem)[1], last) if last in COMPRESSORS else (last, "")


@contextmanager
def opened(path: str) -> Iterator[BufferedIOBase]:
    """A file, which may be compressed, or `STDIN`."""
    packed = extensions(path)[1]
    if not packed:
        with open(0 if path == STDIN else path, "rb", closefd=path != STDIN) as file:
            yield file
        return
    library = import_module(COMPRESSORS[packed])
    own = getattr(library, "LZMAError", None) or getattr(library, "ZstdError", zlib.error)
    with library.open(path) as file:
        try:
            yield file
        except (OSError, EOFError, own) as error:
            raise Fault(f"cannot unpack this file: {error}", Place(path)) from None


def decoded(stream: BufferedIOBase, file: str, size: int = SIZE) -> Iterator[str]:
    """Pieces of text that end between words, with line feeds for line ends. A pipe's come as soon as they are there."""
    rest, line, text = b"", 1, "\n"
    while chunk := stream.read1(size):
        rest += chunk
        end = rest.rfind(b"\n") + 1 or max(rest.rfind(b" "), rest.rfind(b"\t"), rest.rfind(b"\r", 0, -1)) + 1
        if end:
            yield (text := clean_text(rest[:end], file, line))
            rest, line = rest[end:], line + text.count("\n")
        elif len(rest) > LONGEST:
            raise Fault(f"more than {LONGEST:,} bytes without a space", Place(file, line), "Is this a text file?")
    if rest or not text.endswith("\n"):
        yield clean_text(rest + b"\n", file, line)


def between_words(texts: Iterable[str]) -> Iterator[str]:
    """The same text, in pieces of modest size that end between words."""
    rest = ""
    for text in texts:
        for start in range(0, len(text), SIZE):
            piece = text[start : start + SIZE]
            end = max(piece.rfind(" "), piece.rfind("\n")) + 1
            if end:
                yield rest + piece[:end]
            rest = piece[end:] if end else rest + piece
            if len(rest) > LONGEST:
                raise Fault(f"more than {LONGEST:,} characters without a space")
    yield rest


def folded(texts: Iterable[str]) -> Iterator[str]:
    """The same text, with a form feed for a space wherever a line has gone on for `LONGEST_LINE` characters."""
    column = 0
    for text in texts:
        while (space := text.find(" ", max(0, LONGEST_LINE - column))) >= 0 and text.find("\n", 0, space) < 0:
            yield text[:space] + "\f"
            text, column = text[space + 1 :], 0
        yield text
        end = text.rfind("\n")
        column = column + len(text) if end < 0 else len(text) - end - 1


def cut(texts: Iterable[str], file: str, end: str) -> Iterator[Block]:
    """Blocks that the regular expression `end` matches, and then the rest."""
    whole = re.compile(end, re.DOTALL)
    rest, line = "", 1
    for text in texts:
        start = max(0, len(rest) - OVERLAP)
        rest += text
        if match := whole.match(rest, start):
            stop = match.end()
            yield Block(rest[:stop], file, line)
            rest, line = rest[stop:], line + rest.count("\n", 0, stop)
        elif len(rest) > LONGEST_RECORD:
            raise Fault(f"a sentence of more than {LONGEST_RECORD:,} characters", Place(file, line))
    if rest:
        yield Block(rest, file, line)
