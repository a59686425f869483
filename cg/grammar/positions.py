"""Reads the position of a contextual test, such as `-1*C` or `llc`."""

# Compiled by mypyc.

from typing import Final, final

from cg.grammar import tables as t
from cg.grammar.sets import Wrong

LETTERS: Final = {
    "C": t.CAREFUL,
    "*": t.SCAN,
    "@": t.ABSOLUTE,
    "<": t.SPAN_LEFT,
    ">": t.SPAN_RIGHT,
    "W": t.SPANS,
    "p": t.PARENT,
    "c": t.CHILD,
    "s": t.SIBLING,
    "S": t.SELF,
    "N": t.NO_BARRIER,
    "l": t.LEFT,
    "r": t.RIGHT,
    "L": t.LEFT_PAREN,
    "R": t.RIGHT_PAREN,
    "B": t.BAG,
    "X": t.SET_MARK,
    "A": t.ATTACH,
    "w": t.WITH,
    "O": t.NO_PASS,
    "o": t.PASS,
    "D": t.DELETED,
    "d": t.DELAYED,
    "I": t.IGNORED,
    "T": t.ACTIVE,
    "t": t.INACTIVE,
    "f": t.BRANCH,
    "?": t.UNKNOWN,
}
# What a letter means the second time, in place of its first meaning or beside it.
DOUBLED: Final = {
    "*": t.SCAN_ALL,
    "l": t.LEFTMOST,
    "r": t.RIGHTMOST,
    "p": t.PARENT | t.TRANSITIVE,
    "c": t.CHILD | t.TRANSITIVE,
}
WORDS: Final = {"NOT": t.NOT, "NEGATE": t.NEGATE, "ALL": t.ALL, "NONE": t.NONE_OF}
JUMPS: Final = ("M", "A", "T") + tuple(f"C{number}" for number in range(1, 10))


@final
class Position:
    def __init__(self, text: str) -> None:
        self.flags = 0
        self.jump = ""
        letters, related, self.relation = text.partition("r:")
        letters, _, sub = letters.partition("/")
        self.sub = sub_reading(sub or "0", text)
        digits = self._read(letters, text)
        self.offset = int(digits[:9] or "0") * (-1 if "-" in letters else 1)
        if related:
            self.flags |= t.RELATION
        if self.flags & t.SCANS == t.SCANS:
            self.flags &= ~t.SCAN
        if digits and self.flags & (t.KIN | t.LEFT_PAREN | t.RIGHT_PAREN):
            hint = "Give the number a link of its own: (p X LINK 1 Y)."
            raise Wrong(text, f"the position {text} has a number, which a dependency or relation cannot have", hint)

    def _read(self, letters: str, text: str) -> str:
        """Takes in the letters, and gives the digits."""
        digits = ""
        at = 0
        while at < len(letters):
            letter = letters[at]
            at += 1
            if letter.isdecimal():
                digits += letter
            elif letter == "x":
                self.jump = "M"
            elif letter == "j" and letters.startswith(JUMPS, at):
                self.jump = letters[at : at + (2 if letters[at] == "C" else 1)]
                at += len(self.jump)
            elif letter in DOUBLED and self.flags & LETTERS[letter]:
                self.flags = self.flags & ~LETTERS[letter] | DOUBLED[letter]
            elif letter in LETTERS:
                self.flags |= LETTERS[letter]
            elif letter not in "+-":
                hint = "A position looks like 1, -2C, *1 or p."
                raise Wrong(text, f"{letter} means nothing in the position {text}", hint)
        return digits


def sub_reading(text: str, word: str) -> int:
    if text == "*":
        return t.EVERY_SUB
    if not text.removeprefix("-").isdecimal() or len(text) > 9:
        raise Wrong(word, f"{text} is not the number of a sub-reading", "Write a whole number, or * for any.")
    return int(text)
