"""Writes an analysed stream, and keeps each word's output on the word."""

# Compiled by mypyc.

from collections.abc import Sequence
from typing import Final, cast, final

from librt.strings import BytesWriter

from cg.formats import links
from cg.formats.stream import COMMAND, LONE_QUOTE, Outgoing, Settings
from cg.model import Cohort, Command, Links, Reading, Sentence, Text, Word

MOST_TAG_TEXTS: Final = 20_000
LINE_ENDS: Final = "\n\v\f\u2028\u2029"
GAP: Final = chr(0xDCFF)  # where links go in a word's output: no decoded text has it


class Writer:
    """A format says how a word looks, and may change what stands around it."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.linked = object()  # the `printer` of output that has gaps for links
        self.before = b""  # a sentence
        self.after = b"\n" if self.settings.spaced else b""
        self.midline = False
        self.arcs: dict[int, bytes] = {}  # the output for the commonest links
        self.tag_texts: dict[tuple[str, ...], str] = {}

    def word(self, word: Word, gap: str) -> str:
        """The word's output, with `gap` wherever links would go."""
        raise NotImplementedError

    def gone(self, word: Word, links: str) -> str:
        return ""

    def links(self, shown: Links) -> str:
        arrow = "→" if self.settings.unicode_tags else "->"
        text = " " + links.dependency_tag(shown, arrow) if shown.number else ""
        if shown.id:
            text += f" ID:{shown.id}"
        return " ".join([text, *links.relation_tags(shown)]) if shown.relations else text

    def following(self, text: str) -> str:
        """The output for the text that follows a cohort."""
        if not text.strip(" \t\n" if self.settings.no_break else " \t"):
            return ""
        return text if text[-1] in LINE_ENDS else text + "\n"

    def bound(self, blank: str) -> str:
        """The output for a blank that is bound to the next word."""
        return blank + "\n"

    def command(self, command: Command) -> str:
        if command.name == "NUL":
            return "\0"
        argument = ":" + command.argument if command.argument else ""
        return f"{self.line_end()}{COMMAND}{command.name}{argument}>\n"

    def line_end(self) -> str:
        """What must come between text that stopped inside a line and the next cohort or command."""
        return "\n" if self.midline else ""

    def write(self, items: Sequence[Outgoing]) -> bytes:
        out = BytesWriter()
        for item in items:
            if isinstance(item, Sentence):
                out.write(self.line_end().encode() + self.before)
                for cohort in item.cohorts:
                    self._cohort(cohort, out)
                out.write(self.after)
            else:
                out.write((item.text if isinstance(item, Text) else self.command(item)).encode())
            self.midline = isinstance(item, Text) and not item.text.endswith("\n")
        return out.getvalue()

    def _cohort(self, cohort: Cohort, out: BytesWriter) -> None:
        word, shown, blank = cohort.word, cohort.links, cohort.extra
        if cohort.gone:
            out.write(self.gone(word, "" if shown is None else self.links(shown)).encode())
        else:
            if isinstance(blank, BoundBlank):
                out.write(self.bound(blank.text).encode())
            if shown is None:
                out.write(cast(bytes, word.printed) if word.printer is self else self._print(word))
            else:
                pieces = cast(list[bytes], word.printed) if word.printer is self.linked else self._print_apart(word)
                out.write(pieces[0])
                for at in range(1, len(pieces)):
                    out.write(self._link_bytes(shown))
                    out.write(pieces[at])
        if cohort.text:
            out.write(self.following(cohort.text).encode())

    def _link_bytes(self, shown: Links) -> bytes:
        if shown.id or shown.relations or shown.number > 100 or shown.head > 100:
            return self.links(shown).encode()
        key = shown.number * 128 + shown.head
        known = self.arcs.get(key)
        if known is None:
            self.arcs[key] = known = self.links(shown).encode()
        return known

    def _print(self, word: Word) -> bytes:
        word.printed = printed = self.word(word, "").encode()
        word.printer = self
        return printed

    def _print_apart(self, word: Word) -> list[bytes]:
        """In pieces, for links to go between."""
        word.printed = pieces = [piece.encode() for piece in self.word(word, GAP).split(GAP)]
        word.printer = self.linked
        return pieces

    def joined(self, tags: list[str]) -> str:
        return " ".join(["", *tags])

    def tag_text(self, reading: Reading, form: str) -> str:
        """What follows the lemma."""
        text = self.tag_texts.get(reading.tags)
        if text is None:
            text = self.joined(self._shown(reading, form))
            written = "".join(reading.tags)
            if '"' not in written and len(written) < 300:  # a tag in quotes may be shown for one lemma and not another
                if len(self.tag_texts) >= MOST_TAG_TEXTS:
                    self.tag_texts.clear()
                self.tag_texts[reading.tags] = text
        return text

    def _shown(self, reading: Reading, form: str) -> list[str]:
        """The tags to show: mapping tags last, and none that only marks an edge or repeats the lemma or form."""
        settings = self.settings
        plain: list[str] = []
        mappings: list[str] = []
        for tag in dict.fromkeys(reading.tags) if settings.unique_tags else reading.tags:
            if tag.startswith(settings.prefix):
                mappings.append(tag)
            elif tag.startswith('"'):
                if tag != f'"{reading.lemma}"' and tag != f'"<{form}>"':
                    plain.append(tag)
            elif tag != ">>>" and (tag != "<<<" or settings.end_tags):
                plain.append(tag)
        return plain + mappings if mappings else plain


@final
class BoundBlank:
    """The `extra` of a cohort that has a word-bound blank before it. The blank moves and goes with the cohort."""

    def __init__(self, text: str) -> None:
        self.text = text


def lemma_of(reading: Reading) -> str:
    return '"' if reading.lemma == LONE_QUOTE else reading.lemma


def parts(reading: Reading) -> list[Reading]:
    """The reading and its sub-readings, the main one first."""
    found = [reading]
    while reading.sub is not None:
        reading = reading.sub
        found.append(reading)
    return found
