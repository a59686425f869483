"""The CG stream: a line for each word form, and under it an indented line for each reading."""

# Compiled by mypyc.

import re
from typing import Final, final

from cg.formats.lines import SPACES, LineReader, squeezed
from cg.formats.reader import BOM, repeated
from cg.formats.stream import LONE_QUOTE, STRUCK
from cg.formats.writer import Writer
from cg.model import Cohort, Reading, Word

SHAPE: Final = 'A reading is an indented "lemma" in straight quotes, then a space and its tags.'
ODD_OPENING: Final = re.compile(rb'"<(?:(?<=[\v\f]..)|(?<=\xe2\x80[\xa8\xa9]..))')  # a word form after a rare line end


@final
class CGReader(LineReader):
    lemma: str = ""  # the last tidy one, which the next reading will often share

    def opens(self, data: bytes, start: int, end: int) -> bool:
        return data.startswith(b'"<', start) and _form_end(squeezed(data[start:end].decode(errors="replace"))) > 0

    def consume(self, last: bool) -> None:
        if BOM[0] in self.data:  # files joined by `cat` keep their marks
            self.data = (b"\n" + self.data).replace(b"\n" + BOM + b'"<', b'\n"<')[1:]
        super().consume(last)

    def parse(self, data: bytes) -> None:
        # A piece is a cohort and the text after it, less the `"<` that opens it and the last line end.
        pieces = (b"\n" + data.removesuffix(b"\n")).split(b'\n"<')
        if pieces[0]:
            self._loose(pieces[0][1:].decode().split("\n"), data.endswith(b"\n") or len(pieces) > 1)
        offset = len(pieces[0])
        items, cohorts = self.items, self.cohorts
        for index in range(1, len(pieces)):
            piece = pieces[index]
            known = cohorts.get(piece)
            if known is not None:
                items.append(repeated(known))
            else:
                self.offset = offset
                self._piece(piece)
            offset += len(piece) + 3

    def _piece(self, piece: bytes) -> None:
        self.spend(len(piece))
        lines = piece.decode().split("\n")
        word = self._tidy_word(lines)
        if word is not None:
            self.keep(piece, self.cohort(word, ""))
        elif ODD_OPENING.search(piece):
            self._odd_pieces(ODD_OPENING.split(piece))
        else:
            lines[0] = '"<' + lines[0]
            self._any_piece(piece, lines)

    def _odd_pieces(self, pieces: list[bytes]) -> None:
        """Each but the last ends in text, with one of the rarer line ends."""
        for at, piece in enumerate(pieces):
            self._piece(piece)
            self.offset += len(piece) + 2
            last = self.items[-1]
            if at + 1 < len(pieces) and isinstance(last, Cohort):
                last.text = last.text.removesuffix("\n")

    def _tidy_word(self, lines: list[str]) -> Word | None:
        """The word, if it is laid out as most are: a bare word form, then only readings, each after one tab."""
        head = lines[0]
        if not head.endswith('>"') or not _is_tidy(head[:-2]):
            return None
        readings: list[Reading] = []
        for row in range(1, len(lines)):
            line = lines[row]
            reading = self._reading(line, 1) if line.startswith('\t"') else None
            if reading is None:
                return None
            readings.append(reading)
        return Word(head[:-2], tuple(readings))

    def _any_piece(self, piece: bytes, lines: list[str]) -> None:
        head = squeezed(lines[0])
        end = _form_end(head)
        if end < 0:
            self.warning("this line looks like a word form but is not one, so it is kept as text", 0, lines[0])
            self._loose(lines, self.data.startswith(b"\n", self.offset + len(piece) + 2))
            return
        rows = Rows()
        for row in range(1, len(lines)):
            self._row(lines, row, rows)
        static = tuple(_split_tags(head[end + 3 :]))
        word = Word(head[2:end], self._nested(rows.live, lines, rows), static, self._nested(rows.dead, lines, rows))
        text = "".join(rows.text)
        cohort = self.cohort(word, text)
        if "<STREAMCMD:" in text:
            self.items.append(cohort)
            cohort.text = ""
            self.add_text(text)
        elif rows.sound:
            self.keep(piece, cohort)
        else:
            self.items.append(cohort)

    def _loose(self, lines: list[str], ended: bool) -> None:
        """Add lines that belong to no cohort."""
        for row, line in enumerate(lines):
            body = squeezed(line)
            if line[:1] != '"' and body.startswith('"') and _lemma_end(body) > 1:
                self.warning("this reading has no word form above it, so it is kept as text", row, line)
        self.add_text("\n".join(lines) + ("\n" if ended else ""))

    def _row(self, lines: list[str], row: int, rows: Rows) -> None:
        line = lines[row]
        dead = self.settings.deleted and line.startswith(";")
        body = (line[1:] if dead else line).lstrip(SPACES)
        start = len(line) - len(body)
        reading = self._reading(line, start) if start > dead and body.startswith('"') else None
        if reading is not None:
            (rows.dead if dead else rows.live).append(Row(reading, start, row))
            return
        if not dead and _looks_like_reading(line, body, row == 1, not rows.text):
            self.warning("this line looks like a reading but is not one, so it is kept as text", row, line, SHAPE)
            rows.sound = False
        rows.text.append(line + "\n")

    def _reading(self, line: str, start: int) -> Reading | None:
        """The reading whose opening quote is at `start`, if it is one."""
        end = line.find('" ', start + 1)
        if end - start - 1 == len(self.lemma) and line.startswith(self.lemma, start + 1):
            lemma, rest = self.lemma, line[end + 2 :]
        elif end > 0 and _is_tidy(lemma := line[start + 1 : end]):
            self.lemma, rest = lemma, line[end + 2 :]
        else:
            body = squeezed(line[start:])
            end = _lemma_end(body)
            if end < 0:
                return None
            lemma, rest = body[1 : end - 1] if end > 1 else LONE_QUOTE, body[end + 1 :]
        tags = self.tags.get(rest)
        if tags is None:
            tags = self.unlinked(_split_tags(squeezed(rest)))
            if self.links is not None:
                return Reading(lemma, tags)
            self.tags[rest] = tags
        return Reading(lemma, tags)

    def _nested(self, found: list[Row], lines: list[str], rows: Rows) -> tuple[Reading, ...]:
        """The readings, each with the lines that are indented further as its sub-readings."""
        readings: list[Reading] = []
        start = 0
        while start < len(found):
            end = start + 1
            while end < len(found) and found[end].indent > found[start].indent:
                end += 1
            readings.append(found[start].reading if end == start + 1 else self._chain(found[start:end], lines, rows))
            start = end
        return tuple(readings)

    def _chain(self, found: list[Row], lines: list[str], rows: Rows) -> Reading:
        kept = [found[0]]
        for row in found[1:]:
            if row.indent > kept[-1].indent:
                kept.append(row)
            else:
                self.warning("a reading has room for one sub-reading, so this one is dropped", row.row, lines[row.row])
                rows.sound = False
        return self.chained([row.reading for row in kept], True)


@final
class Row:
    """A line that holds a reading."""

    def __init__(self, reading: Reading, indent: int, row: int) -> None:
        self.reading = reading
        self.indent = indent
        self.row = row


@final
class Rows:
    """The lines under a word form, sorted by kind. They are `sound` if none drew a warning."""

    def __init__(self) -> None:
        self.live: list[Row] = []
        self.dead: list[Row] = []
        self.text: list[str] = []
        self.sound = True


def _is_tidy(text: str) -> bool:
    """Whether a form or lemma has nothing that could hide its end, and no white space to squeeze."""
    for index in range(len(text)):
        code = ord(text[index])
        if code <= 34 or code == 92 or code == 0xA0 or code == 0x1680 or 0x2000 <= code <= 0x3000:
            return False
    return True


def _form_end(line: str) -> int:
    """Where the `>"` that closes the word form is, or -1."""
    end = line.find('>" ', 2)
    return len(line) - 2 if end < 0 and len(line) > 3 and line.endswith('>"') else end


def _lemma_end(line: str, start: int = 0) -> int:
    """Where the quoted text at `start` ends, or -1. It runs to the next quote and on to a space."""
    quote = first = line.find('"', start + 1)
    while quote > 0 and _escaped(line, quote):
        quote = line.find('"', quote + 1)
    end = _word_end(line, quote)
    if line[end - 1] != '"':
        end = _word_end(line, first)
    return end if line[end - 1] == '"' else -1


def _escaped(line: str, index: int) -> bool:
    start = index
    while line[start - 1] == "\\":
        start -= 1
    return (index - start) % 2 == 1


def _word_end(line: str, start: int) -> int:
    end = line.find(" ", start) if start >= 0 else -1
    return len(line) if end < 0 else end


def _split_tags(text: str) -> list[str]:
    """The tags of a line. One in quotes may hold spaces."""
    if '"' not in text:
        return text.split(" ") if text else []
    tags: list[str] = []
    start = 0
    while start < len(text):
        end = _lemma_end(text, start) if text[start] == '"' else -1
        end = _word_end(text, start) if end < 0 else end
        tags.append(text[start:end])
        start = end + 1
    return tags


def _looks_like_reading(line: str, body: str, first: bool, among_readings: bool) -> bool:
    if body.startswith('"'):
        return line != body or (first and _lemma_end(squeezed(body)) > 1)
    indented = line.startswith(("\t", "  "))
    return among_readings and indented and body[:1] not in "<#;:[" and " " in squeezed(body)


@final
class CGWriter(Writer):
    def word(self, word: Word, gap: str) -> str:
        out = [_head(word)]
        for reading in word.readings:
            if not reading.trace or reading.trace[0] != STRUCK:
                self._reading(reading, word.form, "\t", gap, out)
            elif self.settings.removed:
                self._reading(reading, word.form, ";\t", gap, out)
        if self.settings.removed:
            for reading in word.removed:
                self._reading(reading, word.form, ";\t", gap, out)
        return "".join(out)

    def gone(self, word: Word, links: str) -> str:
        if not self.settings.removed:
            return ""
        out = ["; ", _head(word)]
        for reading in word.readings + word.removed:
            self._reading(reading, word.form, ";\t", links, out)
        return "".join(out)

    def _reading(self, reading: Reading, form: str, indent: str, gap: str, out: list[str]) -> None:
        marks = (
            " ".join(["", *reading.trace]).removeprefix(" " + STRUCK) if reading.trace and self.settings.trace else ""
        )
        lemma = "" if reading.lemma == LONE_QUOTE else reading.lemma
        closer = "" if reading.lemma == LONE_QUOTE else '"'
        out.append(f'{indent}"{lemma}{closer}{self.tag_text(reading, form)}{gap}{marks}\n')
        if reading.sub is not None:
            self._reading(reading.sub, form, indent + "\t", gap, out)


def _head(word: Word) -> str:
    return f'"<{word.form}>" {" ".join(word.static)}\n' if word.static else f'"<{word.form}>"\n'
