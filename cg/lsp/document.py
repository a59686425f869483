"""An open grammar: its statements, and what stands at each place in it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from cg.syntax.lexemes import Lexeme, Scan
from cg.syntax.parser import Parse
from cg.syntax.tree import Statement


class Document:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def statements(self) -> list[Statement]:
        return Parse.of_file(self.text, self.path).statements

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]

    @cached_property
    def _cuts(self) -> list[int]:
        """Where each statement starts and ends. Each piece between two cuts can be scanned by itself."""
        starts = [self.offset(each.place.line - 1, each.place.column - 1) for each in self.statements]
        spans = [(start, start + len(each.text)) for start, each in zip(starts, self.statements, strict=True)]
        return [0, *(cut for span in spans for cut in span), len(self.text)]

    def offset(self, line: int, column: int) -> int:
        """Lines and columns count from 0 here, as an editor's do."""
        return self._line_starts[line] + column if line < len(self.lines) else len(self.text)

    def line_and_column(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset) - 1
        return line, offset - self._line_starts[line]

    def lexemes(self, start: int, end: int) -> Iterator[Lexeme]:
        """Those that touch this stretch of the text."""
        cuts = self._cuts[max(0, bisect_right(self._cuts, start - 1) - 1) : bisect_right(self._cuts, end) + 1]
        for low, high in pairwise(cuts):
            for role, first, last in lexemes_of(self.text[low:high]):
                if low + last >= start and low + first <= end:
                    yield Lexeme(role, low + first, low + last)

    def wanted(self, offset: int) -> tuple[int, set[str]]:
        """Where the word being typed at `offset` starts, and the terminals that it could be. None in a comment."""
        line, column = self.line_and_column(offset)
        typed = re.search(r"[^\s();\[]*$", self.lines[line][max(0, column - 200) : column])
        start = offset - len(typed[0] if typed else "")
        if any(role == "comment" and low < offset for role, low, _ in self.lexemes(offset, offset)):
            return start, set()
        return start, Scan(self.text[self._cuts[bisect_right(self._cuts, start - 1, 1) - 1] : start]).wanted


@lru_cache(50_000)
def lexemes_of(text: str) -> list[Lexeme]:
    return Scan(text).lexemes if text.strip() else []
