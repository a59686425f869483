"""What the streams made of lines share: stream commands, spacing, and knowing when a cohort is complete."""

# Compiled by mypyc.

from typing import Final

from cg.formats.reader import CHUNK, Reader
from cg.formats.stream import COMMAND, variable_commands
from cg.model import Cohort, Command, Text

HELD: Final = 4 << 20  # bytes after which a cohort is closed, though no other has begun
STOPS: Final = {f"<STREAMCMD:{name}>".encode(): name for name in ("FLUSH", "EXIT", "IGNORE", "RESUME")}
# What CG-3 takes for white space. The no-break spaces of figures, U+2007 and U+202F, are not among them.
SPACES: Final = " \t\r\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000"
TO_SPACE: Final = dict.fromkeys(map(ord, SPACES), " ")


class LineReader(Reader):
    """A format says which lines open a cohort, and parses whole cohorts with the text that follows them."""

    open: Cohort | None = None  # takes the text that follows, even past commands that set variables
    ignoring: bool = False
    bare_returns: bool = False  # lines end in a carriage return alone

    def opens(self, data: bytes, start: int, end: int) -> bool:
        """Whether the line `data[start:end]` opens a cohort."""
        raise NotImplementedError

    def parse(self, data: bytes) -> None:
        raise NotImplementedError

    def prepared(self, chunk: bytes) -> bytes:
        if self.line == 1 and b"\n" not in chunk and b"\r" in chunk[:-1]:
            self.bare_returns = True
        return chunk.replace(b"\r", b"\n") if self.bare_returns else chunk

    def consume(self, last: bool) -> None:
        start = self.data.find(b"<STREAMCMD:")
        while start >= 0 and not self.ended:
            end = self.data.find(b"\n", start) + 1
            if not end and not last:
                break
            end = end or len(self.data)
            name = STOPS.get(self.data[start:end].rstrip())
            if name is not None and (start == 0 or self.data[start - 1] == 10):
                self.checked_cut(self.data[:start], True)
                self.advance(end)
                self._obey(name)
                end = 0
            start = self.data.find(b"<STREAMCMD:", end)
        if not self.ended:
            super().consume(last)

    def _obey(self, name: str) -> None:
        self.items.append(Command(name))
        self.ended = name == "EXIT"
        self.ignoring = name == "IGNORE" or (self.ignoring and name != "RESUME")

    def cut(self, data: bytes, last: bool) -> int:
        size = len(data) if last else self.complete(data)
        self.offset = 0
        if size and self.ignoring:
            self.items.append(Text(data[:size].decode()))
        elif size:
            self.parse(data[:size])
        return size

    def complete(self, data: bytes) -> int:
        """How much of `data` nothing that follows can add to: the whole lines before the last cohort."""
        end = whole = data.rfind(b"\n") + 1
        while end and not self.ignoring:
            start = data.rfind(b"\n", 0, end - 1) + 1
            if self.opens(data, start, end - 1):
                return start if whole - start < HELD else whole
            end = start
        return whole

    def add_text(self, text: str) -> None:
        """Add lines that are no part of a cohort: they follow the last one, or set variables."""
        last = self.items[-1] if self.items else None
        if not (isinstance(last, Command) and last.argument):
            self.open = last if isinstance(last, Cohort) else None
        lines = text.split("\n") if COMMAND in text else [text]
        for row, line in enumerate(lines):
            commands = variable_commands(line.rstrip())
            line += "\n" if row + 1 < len(lines) else ""
            if commands:
                self.items.extend(commands)
            elif self.open is not None and len(self.open.text) < CHUNK:
                self.open.text += line
            elif line:
                self.items.append(Text(line))


def squeezed(line: str) -> str:
    """`line` with one space for each run of white space, and none at its ends."""
    if line.isprintable() and "  " not in line:
        return line.strip(" ")
    return " ".join([word for word in line.translate(TO_SPACE).split(" ") if word])
