"""The Apertium stream: units such as `^form/lemma<tag>/lemma<tag>$`, with blanks between them."""

# Compiled by mypyc.

import re
from typing import Final, final

from cg.formats import links
from cg.formats.reader import MOST_PARTS, Reader, repeated
from cg.formats.stream import variable_commands
from cg.formats.writer import BoundBlank, Writer, lemma_of, parts
from cg.model import Command, Links, Reading, Text, Word

# A blank runs to the next `^` that is neither escaped nor in brackets; a unit runs to its `$`.
BLANK: Final = rb"(?:[^\\\[^]++|\\.?|\[(?:[^\\\]]++|\\.?)*+\]?)*+"
LEADING: Final = re.compile(BLANK, re.DOTALL)
UNIT: Final = re.compile(rb"\^((?:[^\\$]++|\\.?)*+)(\$?)(" + BLANK + rb")", re.DOTALL)
# Escaped characters are hidden in surrogates, which no decoded text holds, while a unit is split.
SPECIAL: Final = "\\/<>^$+"
HIDDEN: Final = {character: chr(0xD800 + index) for index, character in enumerate(SPECIAL)}
REVEALED: Final = {ord(hidden): character for character, hidden in HIDDEN.items()}
# Tags are written as they are, so one that a rule adds needs no escape, and one from the input keeps its own.
REVEALED_IN_TAG: Final = {code: shown if shown == "+" else "\\" + shown for code, shown in REVEALED.items()}
ESCAPES: Final = {ord(character): "\\" + character for character in "\\^$/<>[]{}"}


@final
class ApertiumReader(Reader):
    blank: str = ""  # the word-bound blank that waits for its word

    def null(self) -> Command:
        return Command("FLUSH")

    def cut(self, data: bytes, last: bool) -> int:
        offset = _end(LEADING.match(data))
        if offset == len(data) and not last:
            return 0
        if offset:
            text = self._unbound(data[:offset].decode(), offset < len(data))
            self.items.extend([Text(text), *_commands(text)] if text else [])
        pieces = data[offset:].split(b"^")  # most are a whole unit and its blank
        items, cohorts = self.items, self.cohorts
        start = offset
        for index in range(1, len(pieces)):
            piece = pieces[index]
            if start == offset:
                known = cohorts.get(piece) if index + 1 < len(pieces) and not self.blank else None
                if known is None:
                    self.offset = offset
                    offset = self._unit(data, last, piece)
                else:
                    items.append(repeated(known))
                    offset += len(piece) + 1
            start += len(piece) + 1
        return offset

    def _unit(self, data: bytes, last: bool, piece: bytes) -> int:
        """Add the unit at `self.offset` if its blank is complete, and give where the next one starts."""
        end = self.offset + len(piece) + 1
        if end < len(data) and not self.blank and piece.endswith((b"$", b"$ ")) and 92 not in piece:
            unit, _, blank = piece.decode().partition("$")
            if blank in ("", " "):
                self.spend(len(piece))
                self.keep(piece, self.cohort(self._word(unit), blank))
                return end
        match = UNIT.match(data, self.offset)
        assert match is not None
        if match.end() == len(data) and not last:
            return self.offset
        if match[2]:
            self._any_unit(match, match.end() < len(data), piece if match.end() == end else b"")
        else:
            self.warning("this unit has no closing $, so it is kept as text", 0, match[0].decode().split("\n")[0])
            self.items.append(Text(self.blank + match[0].decode()))
            self.blank = ""
        return match.end()

    def _any_unit(self, match: re.Match[bytes], followed: bool, key: bytes) -> None:
        self.spend(match.end() - match.start())
        bound, whole = self.blank, match[3].decode()
        text = self._unbound(whole, followed)
        cohort = self.cohort(self._word(match[1].decode()), text)
        commands = _commands(text)
        if bound:
            cohort.extra = BoundBlank(bound)
        if key and followed and text == whole and not commands:
            self.keep(key, cohort)
        else:
            self.items.append(cohort)
            self.items.extend(commands)

    def _unbound(self, text: str, followed: bool) -> str:
        """The blank `text`, less a last part `[[...]]`, which is put by for the next word."""
        start = text.rfind("[[") if followed and text.endswith("]]") and not text.endswith("[[/]]") else -1
        self.blank = "" if start < 0 else text[start:]
        return text if start < 0 else text[:start]

    def _word(self, unit: str) -> Word:
        head, *analyses = (_hidden(unit) if "\\" in unit else unit).split("/")
        form, opened, rest = head.partition("<")
        tags, _, tail = rest.rpartition(">") if ">" in rest else (rest, "", "")
        static = tuple([_revealed(tag, REVEALED_IN_TAG) for tag in tags.split("><")]) if opened else ()
        return Word(_revealed(form + tail, REVEALED), tuple([self._reading(text) for text in analyses]), static)

    def _reading(self, text: str) -> Reading:
        reading = self.readings.get(text)
        if reading is not None:
            return reading
        start = text.find("<")
        rest = text[start:] if start >= 0 else ""
        tags = self.tags.get(rest)
        if tags is not None and "+" not in text:
            reading = Reading(_revealed(text[: len(text) - len(rest)], REVEALED), tags)
        else:
            reading = self.chained(self._parts(text), self.settings.ltr)
            if self.links is not None:
                return reading
            if reading.sub is None and len(reading.lemma) + len(rest) == len(text):
                self.tags[rest] = reading.tags
        self.readings[text] = reading
        return reading

    def _parts(self, text: str) -> list[Reading]:
        """The parts of an analysis. A `+` starts one, and other text after a tag joins the lemma."""
        found: list[Reading] = []
        lemma, *pieces = text.split("<")
        tags: list[str] = []
        for piece in pieces:
            tag, _, after = piece.partition(">")
            tags.append(_revealed(tag, REVEALED_IN_TAG))
            if after:
                tail, plus, following = after.partition("+")
                lemma += tail
                if plus:
                    found += self._words(lemma, tags)
                    lemma, tags = following, []
        found += self._words(lemma, tags)
        return found

    def _words(self, lemma: str, tags: list[str]) -> list[Reading]:
        """The parts of `a+b<tag>`. A lemma such as `C++`, or a long run of code, is one part."""
        lemmas = lemma.split("+")
        if "" in lemmas or len(lemmas) > MOST_PARTS // 4:
            lemmas = [lemma]
        last = Reading(_revealed(lemmas.pop(), REVEALED), self.unlinked(tags, relations=False))
        return [Reading(_revealed(bare, REVEALED), ()) for bare in lemmas] + [last]


def _end(match: re.Match[bytes] | None) -> int:
    return 0 if match is None else match.end()


def _commands(blank: str) -> list[Command]:
    return variable_commands(blank[1:-1]) if blank.startswith("[") and blank.endswith("]") else []


def _hidden(unit: str) -> str:
    return re.sub(r"(?s)\\(.)", lambda match: HIDDEN.get(match[1], match[1]), unit)


def _revealed(text: str, table: dict[int, str]) -> str:
    return text if text.isprintable() else text.translate(table)


@final
class ApertiumWriter(Writer):
    def following(self, text: str) -> str:
        return text

    def bound(self, blank: str) -> str:
        return blank

    def line_end(self) -> str:
        return ""

    def command(self, command: Command) -> str:
        return "\0" if command.name in ("NUL", "FLUSH") else ""

    def links(self, shown: Links) -> str:
        tags = links.relation_tags(shown) + ([links.dependency_tag(shown, "→")] if shown.number else [])
        return _bracketed(tags)

    def word(self, word: Word, gap: str) -> str:
        settings = self.settings
        most = 1 if settings.first_only else None
        fields = [self._reading(reading, word.form, gap) for reading in word.readings[:most]]
        if settings.removed:
            fields += ["¬" + self._reading(reading, word.form, gap) for reading in word.removed[:most]]
        if settings.forms:
            form = _escaped(word.form, word.form)
            fields.insert(0, form + _bracketed(list(word.static)))
        return "/".join(fields) if settings.generation else "^" + "/".join(fields) + "$"

    def _reading(self, reading: Reading, form: str, gap: str) -> str:
        case = _case(form) if self.settings.surface_case else ""
        ordered = parts(reading) if self.settings.ltr else parts(reading)[::-1]
        out: list[str] = []
        for part in ordered:
            lemma = lemma_of(part)
            if case == "all":
                lemma = lemma.upper()
            elif case == "first" and not out:
                lemma = lemma[:1].upper()[:1] + lemma[1:]
            out.append(self._part(part, lemma, form, gap if part.sub is None else ""))
        return "+".join(out)

    def _part(self, part: Reading, lemma: str, form: str, gap: str) -> str:
        settings = self.settings
        lemma = _escaped(lemma, form)
        if settings.generation:
            return "#" + lemma[1:] if lemma.startswith("@") else lemma
        marks = "<" + "><".join(part.trace) + ">" if part.trace and settings.trace else ""
        return f"{lemma}{self.tag_text(part, form)}{gap}{marks}"

    def joined(self, tags: list[str]) -> str:
        tags = [tag for tag in tags if not (len(tag) > 1 and tag[0] == tag[-1] == '"')]
        for index, tag in enumerate(tags):
            if tag.startswith("+") and not tag.startswith(self.settings.prefix):
                # A rule has added a word, `+lemma`, and its tags. The mapping stays with the word before.
                mappings = [later for later in tags[index:] if later.startswith(self.settings.prefix)]
                rest = [later for later in tags[index:] if later not in mappings]
                added = [later if later.startswith("+") else _bracketed([later]) for later in rest]
                return _bracketed(tags[:index] + mappings) + "".join(added)
        return _bracketed(tags)


def _bracketed(tags: list[str]) -> str:
    return "<" + "><".join(tags) + ">" if tags else ""


def _escaped(text: str, form: str) -> str:
    """A bare `@` marks a word that could not be translated, so it is escaped only if the word form starts with one."""
    if text.isalpha():
        return text
    return text.translate(ESCAPES).replace("@", "\\@") if form.startswith("@") else text.translate(ESCAPES)


def _case(form: str) -> str:
    """Whether `all` of two or more letters are capitals, or the `first` character alone."""
    if form.islower():
        return ""
    capitals = len([character for character in form if character.isupper()])
    if capitals > 1:
        return "all" if capitals == len([character for character in form if character.isalpha()]) else ""
    return "first" if form[:1].isupper() else ""
