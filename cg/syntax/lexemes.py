"""Says what each word of a text is, for editors. The text may be broken, or stop in the middle of a statement."""

import re
from typing import NamedTuple

from cg.syntax import machine
from cg.syntax.mistakes import start_of
from cg.syntax.reader import Reader
from cg.syntax.source import Source

ROLES = {
    "NAME": "set",
    "DEFINED": "set",
    "TEMPLATE_NAME": "template",
    "TEMPLATE_USE": "template",
    "TAG": "tag",
    "LIST_TAG": "tag",
    "FORMS": "tag",
    "QUOTED": "tag",
    "POSITION": "position",
    "OPERATOR": "operator",
    "RULE_NAME": "label",
    "TITLE": "label",
    "KEYWORD_TITLE": "label",
    "LABEL": "label",
    "ANY_WORD": "word",
    "PROGRAM": "word",
}
COMMENT = re.compile(r"#.*|/\*(?s:.*?)\*/")
BETWEEN = re.compile(r"(?:[\s;}]++|#.*+|/\*(?s:.*?)\*/)*+")


class Lexeme(NamedTuple):
    """`role` is one of `ROLES`, or keyword or comment."""

    role: str
    start: int
    end: int


class Scan:
    """The `lexemes` of a text, and the terminals that could come next, which are `wanted`."""

    def __init__(self, text: str) -> None:
        self.source = Source(text, "")
        self.lexemes: list[Lexeme] = []
        self._parser = machine.start()
        reader = Reader(self.source, lambda offset: ((), offset), lambda fault: None)
        offset = 0
        while (start := self._skip(offset)) < len(text):
            self._parser, matches = reader.scan(start)
            for match in matches:
                self._take(match)
            offset = matches[-1].end() if matches else text.find("\n", start) + 1 or len(text)
            if text[offset - 1] == "{":
                self._parser = machine.start()

    @property
    def wanted(self) -> set[str]:
        taken = machine.taken(self._parser)
        return taken | machine.taken(machine.start()) if "$END" in taken else taken

    def _skip(self, offset: int) -> int:
        between = BETWEEN.match(self.source.scanned, offset)
        end = between.end() if between else offset
        self._comments(offset, end)
        return end

    def _take(self, match: re.Match[str]) -> None:
        start = start_of(match)
        self._comments(match.start(), start)
        word = self.source.text[start : match.end()].rstrip()
        if role := ROLES.get(match.lastgroup or "", "keyword" if word[0].isalpha() else ""):
            self.lexemes.append(Lexeme(role, start, start + len(word)))

    def _comments(self, start: int, end: int) -> None:
        if end - start > 1:
            self.lexemes += [Lexeme("comment", *each.span()) for each in COMMENT.finditer(self.source.text, start, end)]
