"""A grammar's text as the scanner sees it, and the way from an offset in it to a line and column."""

from cg.diagnostics import Fault, Place


class StrayForm(Fault):
    """A word form on a line of its own, which CG-3 passes over in silence."""


class Source:
    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self.file = file
        self.scanned = text.replace("\u2007", "\ufffd").replace("\u202f", "\ufffd")  # space to `re`, but not to CG-3
        self.offset = self.line_start = 0
        self.line = 1
        self.shown: dict[int, str] = {}  # so that the faults on one long line share its text

    def place(self, offset: int) -> Place:
        """Quick when asked in the order of the text."""
        low, high = sorted((self.offset, offset))
        if breaks := self.text.count("\n", low, high):
            self.line += breaks if offset == high else -breaks
            self.line_start = self.text.rfind("\n", 0, offset) + 1
        self.offset = offset
        return Place(self.file, self.line, offset - self.line_start + 1)

    def fault(self, offset: int, message: str, hint: str, kind: type[Fault] = Fault) -> Fault:
        place = self.place(offset)
        if place.line not in self.shown:
            end = self.text.find("\n", offset)
            self.shown[place.line] = self.text[self.line_start : end if end >= 0 else None]
        return kind(message, place, hint, self.shown[place.line])
