"""CG-3's plain stream: words with no readings, split at spaces and at the punctuation around them."""

# Compiled by mypyc.

from typing import final
from unicodedata import category

from cg.formats.lines import LineReader, squeezed
from cg.formats.reader import CHUNK
from cg.formats.stream import Settings
from cg.formats.writer import Writer
from cg.model import Cohort, Command, Word


@final
class PlainReader(LineReader):
    def opens(self, data: bytes, start: int, end: int) -> bool:
        return bool(squeezed(data[start:end].decode(errors="replace"))) and not data.startswith(b"<", start)

    def complete(self, data: bytes) -> int:
        """A long line is cut before a space, so that its rest cannot pass for a line of text."""
        start, space = data.rfind(b"\n") + 1, data.rfind(b" ")
        return space if space - start > CHUNK and not data.startswith(b"<", start) else super().complete(data)

    def parse(self, data: bytes) -> None:
        for line in data.decode().removesuffix("\n").split("\n"):
            if line.startswith("<"):
                self.add_text(line + "\n")
                continue
            for token in squeezed(line).split(" "):
                for form in _forms(token):
                    self.items.append(Cohort(self._word(form)))

    def _word(self, form: str) -> Word:
        word = self.words.get(form)
        if word is None:
            self.spend(len(form))
            word = self.words[form] = Word(form)
        return word


def _forms(token: str) -> list[str]:
    if token.isalnum():
        return [token]
    start, end = 0, len(token)
    while start < end and category(token[start]).startswith("P"):
        start += 1
    while start < end and category(token[end - 1]).startswith("P"):
        end -= 1
    return [form for form in [*token[:start], token[start:end], *token[end:]] if form]


@final
class PlainWriter(Writer):
    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        self.after = b"\n"

    def word(self, word: Word, gap: str) -> str:
        return word.form + " "

    def following(self, text: str) -> str:
        return ""

    def bound(self, blank: str) -> str:
        return ""

    def command(self, command: Command) -> str:
        return "\0" if command.name == "NUL" else ""
