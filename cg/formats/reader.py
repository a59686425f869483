"""Reads an analysed stream chunk by chunk, and gives the same `Word` for the same bytes."""

# Compiled by mypyc.

from collections.abc import Iterator
from io import BufferedIOBase
from typing import Final

from cg.diagnostics import Fault, Place, Warn
from cg.files import decode
from cg.formats import links
from cg.formats.stream import Incoming, Settings
from cg.model import Cohort, Command, Links, Reading, Word

CHUNK: Final = 1 << 16
LONGEST: Final = 16 << 20  # bytes in a line, or in an Apertium unit and the blank after it
MOST_READINGS: Final = 20_000
MOST_TAGS: Final = 5000  # of a reading
MOST_PARTS: Final = 100  # a reading and its sub-readings
BOM: Final = b"\xef\xbb\xbf"


class Reader:
    """Iterating gives a batch of items for each chunk that the file has ready, so a live pipe is never waited on."""

    def __init__(
        self, file: BufferedIOBase, name: str, settings: Settings | None = None, warn: Warn | None = None
    ) -> None:
        self.file = file
        self.name = name
        self.settings = settings or Settings()
        self.warn = warn
        self.items: list[Incoming] = []
        self.ended = False
        self.marked = False  # a byte order mark has been dropped
        self.data = b""  # the input in hand,
        self.line = 1  # the line where it starts,
        self.midline = False  # and whether it starts after that line does
        self.left = 0  # how much of it the last cut left
        self.offset = 0  # where in `data` the cohort being parsed starts
        self.counted = 0  # how much of `data` has had its lines counted for a message,
        self.rows = 0  # and how many they were
        self.links: Links | None = None  # what that cohort's tags have said of its links
        self.cohorts: dict[bytes, Cohort | Word] = {}  # a word stands for a cohort with no text
        self.readings: dict[str, Reading] = {}
        self.tags: dict[str, tuple[str, ...]] = {}
        self.words: dict[object, Word] = {}
        self.cached = 0

    def cut(self, data: bytes, last: bool) -> int:
        """Add the items that are complete in `data`, or all if it is the `last`, and give how many bytes they took."""
        raise NotImplementedError

    def prepared(self, chunk: bytes) -> bytes:
        return chunk

    def null(self) -> Command:
        return Command("NUL")

    def __iter__(self) -> Iterator[list[Incoming]]:
        while not self.ended:
            chunk = self.file.read1(max(CHUNK, len(self.data)))
            self.items = []
            try:
                self._take(self.prepared(chunk))
            except Fault:
                yield self.items
                raise
            yield self.items

    def _take(self, chunk: bytes) -> None:
        blocks = chunk.split(b"\0") if 0 in chunk else [chunk]
        for index, block in enumerate(blocks):
            flushed = index + 1 < len(blocks)
            self.data += block
            if self.line == 1 and not self.midline and not self.marked and self.data.startswith(BOM):
                self.data, self.marked = self.data[len(BOM) :], True
            self.consume(flushed or not chunk)
            if self.ended:
                return
            if flushed:
                self.items.append(self.null())
        self.ended = not chunk
        if len(self.data) > LONGEST:
            self.offset = 0
            raise self.fault(f"more than {LONGEST >> 20} MB with no break", hint="Is the input in this format?")

    def consume(self, last: bool) -> None:
        # A huge cohort comes through a pipe in many chunks. Going over it again for each would take quadratic time.
        if last or len(self.data) >= min(2 * self.left, LONGEST) or self.left < CHUNK:
            self.advance(self.checked_cut(self.data, last))
            self.left = len(self.data)

    def checked_cut(self, data: bytes, last: bool) -> int:
        try:
            return self.cut(data, last)
        except UnicodeDecodeError:
            raise self.encoding_fault() from None

    def encoding_fault(self) -> Fault:
        try:
            decode(self.data, self.name, self.line)
        except Fault as fault:
            if self.midline and fault.place is not None and fault.place.line == self.line:
                return Fault(fault.message, Place(self.name, self.line), fault.hint)
            return fault
        raise AssertionError("the input is UTF-8")

    def advance(self, size: int) -> None:
        if size:
            self.line += self.data.count(b"\n", 0, size)
            self.midline = self.data[size - 1] != 10
            self.data = self.data[size:]
            self.counted = self.rows = self.left = 0

    def fault(self, message: str, row: int = 0, source: str = "", hint: str = "") -> Fault:
        """A fault `row` lines below the start of the cohort being parsed."""
        if self.offset < self.counted:
            self.counted = self.rows = 0
        self.rows += self.data.count(b"\n", self.counted, self.offset)
        self.counted = self.offset
        return Fault(message, Place(self.name, self.line + self.rows + row), hint, source)

    def warning(self, message: str, row: int = 0, source: str = "", hint: str = "") -> None:
        if self.warn is not None:
            self.warn(self.fault("warning: " + message, row, source, hint))

    def spend(self, size: int) -> None:
        """Make room in the caches for what `size` bytes of input turn into."""
        self.cached += 600 + 8 * size
        if self.cached > self.settings.cache_size:
            self.forget()

    def forget(self) -> None:
        self.cohorts.clear()
        self.readings.clear()
        self.tags.clear()
        self.words.clear()
        self.cached = 0

    def cohort(self, word: Word, text: str) -> Cohort:
        """A cohort of a newly parsed word. Its text and links vary freely, so they must not make it a new `Word`."""
        if len(word.readings) > MOST_READINGS:
            raise self.fault(f"{word.form} has more than {MOST_READINGS:,} readings")
        if len(text) > 1 or self.links is not None:
            word = self.words.setdefault((word.form, word.static, word.readings, word.removed), word)
        cohort = Cohort(word, text)
        cohort.links, self.links = self.links, None
        return cohort

    def keep(self, key: bytes, cohort: Cohort) -> None:
        """Add a cohort that the same bytes will always stand for."""
        self.items.append(cohort)
        if cohort.links is None:
            self.cohorts[key] = repeated(cohort) if cohort.text else cohort.word

    def unlinked(self, tags: list[str], relations: bool = True) -> tuple[str, ...]:
        """The tags, less those that go to `self.links`."""
        settings = self.settings
        if len(tags) > MOST_TAGS:
            raise self.fault(f"a reading has more than {MOST_TAGS:,} tags")
        if not settings.dependencies and not settings.relations:
            return tuple(tags)
        kept: list[str] = []
        for tag in tags:
            if settings.dependencies and tag.startswith("#"):
                found = links.with_dependency(self.links, tag)
                dropped = not settings.keep_dependency_tags
            elif relations and settings.relations and (tag.startswith(("ID:", "R:"))):
                found = links.with_relation(self.links, tag)
                dropped = True
            else:
                found, dropped = None, False
            if found is not None:
                self.links = found
            if found is None or not dropped:
                kept.append(tag)
        return tuple(kept)

    def chained(self, parts: list[Reading], ltr: bool) -> Reading:
        """The parts as one reading with its sub-readings. The main part is the first if `ltr`, else the last."""
        if len(parts) == 1:
            return parts[0]
        if len(parts) > MOST_PARTS:
            raise self.fault(f"a reading has more than {MOST_PARTS} parts")
        ordered = parts[::-1] if ltr else parts
        reading = ordered[0]
        for part in ordered[1:]:
            reading = Reading(part.lemma, part.tags, reading)
        return reading


def repeated(known: Cohort | Word) -> Cohort:
    """Another occurrence of a cached cohort."""
    return Cohort(known) if isinstance(known, Word) else Cohort(known.word, known.text)
