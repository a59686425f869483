"""Places in files, and the faults found there."""

from collections.abc import Callable, Iterable
lazy from difflib import get_close_matches

SHOWN = 100  # characters of a line shown on each side of a fault
# A terminal would obey control characters, so a message shows their pictures.
PICTURES = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n"}


class Place:
    """A file, line and column. Lines and columns count from 1, and 0 means unknown."""

    __slots__ = ("column", "file", "line")

    def __init__(self, file: str, line: int = 0, column: int = 0) -> None:
        self.file = file
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column or 1}" if self.line else self.file

    def __repr__(self) -> str:
        return f"Place({self.file!r}, {self.line}, {self.column})"


class Fault(Exception):
    """Something wrong in a user's file or input. `source` is the text of the line at `place`."""

    def __init__(self, message: str, place: Place | None = None, hint: str = "", source: str = "") -> None:
        super().__init__(message, place, hint, source)
        self.message = message
        self.place = place
        self.hint = hint
        self.source = source

    def __str__(self) -> str:
        lines = [f"{self.place}: {self.message}" if self.place else self.message]
        if self.source.strip():
            column = self.place.column if self.place else 0
            start = max(0, column - SHOWN)
            lines.append("    " + self.source[start : column + SHOWN].rstrip().replace("\t", " "))
            if column:
                lines.append(" " * (3 + column - start) + "^")
        if self.hint:
            lines.append("  " + self.hint)
        return "\n".join(lines).translate(PICTURES)


class Faults(Fault):
    """Several faults found in one run. It stands for the first wherever one is expected."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults[0].message, faults[0].place, faults[0].hint, faults[0].source)
        self.args = (faults,)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


Warn = Callable[[Fault], None]
"""Takes a fault that does not stop the work."""


def fault_in(text: str, place: Place, message: str, hint: str = "") -> Fault:
    """A fault that shows its line of `text`, the whole file."""
    lines = text.split("\n", place.line)
    return Fault(message, place, hint, lines[place.line - 1] if 0 < place.line <= len(lines) else "")


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that offers the known names nearest to a misspelt one."""
    folded = {choice.casefold(): choice for choice in sorted(known)}
    near = [folded[match] for match in get_close_matches(name.casefold(), folded)]
    return f"Did you mean {' or '.join(near)}?" if near else otherwise


def extra_hint(extra: str) -> str:
    return f'In the project\'s folder, run: pip install ".[{extra}]"'
