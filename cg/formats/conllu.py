"""CoNLL-U, the format of Universal Dependencies.

A sentence that was read keeps its lines in `extra`, and a cohort the index of its line, so that the writer can pass
through all that it does not fill.
"""

# Compiled by mypyc.

from __future__ import annotations

from typing import Final, final

from cg.diagnostics import Fault
from cg.formats.blocks import Block
from cg.model import NO_HEAD, Cohort, Reading, Sentence, Word
from cg.tagmap import XPOS, TagMap

MOST_REMEMBERED: Final = 100_000
NUMBERS: Final = [str(number) for number in range(1000)]
NO_ID: Final = "# sent_id = "


@final
class Row:
    """A word's line, as its index among the sentence's lines and its fields. The last holds HEAD and all after it."""

    def __init__(self, index: int, fields: list[str]) -> None:
        self.index = index
        self.fields = fields


def parse(block: Block) -> list[Sentence]:
    """The sentences of a block, with forms and no readings."""
    sentences: list[Sentence] = []
    cohorts: list[Cohort] = []
    lines: list[str] = []
    for index, line in enumerate(block.text.split("\n")):
        fields = line.split("\t", 6)
        number = fields[0]
        if len(fields) == 7 and number == _number(len(cohorts) + 1):
            cohorts.append(_cohort(fields, len(lines), block, index))
            lines.append(line)
            continue
        blank = not line.strip()
        if cohorts and (blank or number.startswith(("#", "1-")) or number == "1"):
            sentences.append(_sentence(cohorts, lines))
            cohorts, lines = [], []
        if number.startswith("#"):
            lines.append(line.rstrip("\t"))
        elif not blank:
            if len(fields) == 7 and number == "1":
                cohorts.append(_cohort(fields, len(lines), block, index))
            elif len(fields) < 7 or not number.replace("-", ".").replace(".", "", 1).isdigit() or number.isdigit():
                raise _fault(block, index, len(cohorts) + 1)
            lines.append(line)
    if lines:
        sentences.append(_sentence(cohorts, lines))
    return sentences


def _number(number: int) -> str:
    return NUMBERS[number] if number < 1000 else str(number)


def _cohort(fields: list[str], row: int, block: Block, index: int) -> Cohort:
    if not fields[1] or fields[6].count("\t") != 3:
        fields[6] = fields[6].rstrip("\t")  # a spreadsheet pads its rows
        if not fields[1] or fields[6].count("\t") != 3:
            raise _fault(block, index, 0)
    cohort = Cohort(Word(fields[1]), "", -1, "" if "SpaceAfter=No" in fields[6] else " ")
    cohort.extra = Row(row, fields)
    return cohort


def _sentence(cohorts: list[Cohort], lines: list[str]) -> Sentence:
    sentence = Sentence(cohorts)
    sentence.extra = lines
    return sentence


def _fault(block: Block, index: int, expected: int) -> Fault:
    line = block.text.split("\n")[index]
    fields = line.rstrip("\t").split("\t")
    if len(fields) != 10:
        if len(fields) == 1 and not line.strip()[0].isdigit():
            hint = "A comment starts with #. If the file is not CoNLL-U, name its format with --from."
            return block.fault(index, "this line is neither a word nor a comment of CoNLL-U", hint)
        hint = "Put one tab between columns, not spaces or commas, and _ in an empty column."
        return block.fault(index, f"a CoNLL-U line has 10 columns, and this one has {len(fields)}", hint)
    if not fields[1]:
        return block.fault(index, "the word's FORM is empty", "", len(fields[0]) + 2)
    return block.fault(index, f"the word's ID should be {expected}, not {fields[0]!r}", "Is a line missing or doubled?")


def parse_gold(block: Block) -> list[Sentence]:
    """The sentences of a block, where each word has its annotation as its one reading."""
    sentences = [sentence for sentence in parse(block) if sentence.cohorts]
    words: dict[str, Word] = {}
    for sentence in sentences:
        for cohort in sentence.cohorts:
            row = cohort.extra
            assert isinstance(row, Row)
            key = "\t".join(row.fields[1:6])
            if key not in words:
                words[key] = _annotated(row.fields)
            cohort.word = words[key]
    return sentences


def _annotated(fields: list[str]) -> Word:
    form = fields[1]
    lemma, upos, xpos, feats = ["" if field == "_" else field.strip() for field in fields[2:6]]
    tags = tuple([tag for tag in [upos, *feats.split("|"), xpos and XPOS + xpos] if tag])
    return Word(form, (Reading("_" if form == fields[2] == "_" else lemma, tags),))


@final
class Writer:
    """Writes each word's first reading. A new sentence's ID is left for `Counter`, since writers work side by side."""

    def __init__(self, tagmap: TagMap) -> None:
        self.tagmap = tagmap
        self.columns: dict[Word, tuple[str, str]] = {}

    def write(self, sentences: list[Sentence]) -> bytes:
        if len(self.columns) > MOST_REMEMBERED:
            self.columns.clear()
        out: list[str] = []
        for sentence in sentences:
            lines = sentence.extra
            lines = self.filled(sentence, lines) if isinstance(lines, list) else self.made(sentence)
            if lines:
                out.extend(lines)
                out.append("")
        out.append("")
        return "\n".join(out).encode()

    def analysis(self, word: Word) -> tuple[str, str]:
        """The columns from LEMMA to FEATS, and DEPREL."""
        found = self.columns.get(word)
        if found is None:
            reading = word.readings[0] if word.readings else Reading("", ())
            labels = self.tagmap.labels(reading)
            columns = f"{_one_line(reading.lemma)}\t{labels.upos or '_'}\t{labels.xpos or '_'}\t{labels.feats or '_'}"
            found = self.columns[word] = columns, labels.deprel
        return found

    def filled(self, sentence: Sentence, lines: list[str]) -> list[str]:
        """The lines that were read, with the new analysis."""
        lines = lines.copy()
        numbers: dict[int, str] = {}
        for cohort in sentence.cohorts:
            row = cohort.extra
            if not isinstance(row, Row):
                continue
            columns, deprel = self.analysis(cohort.word)
            rest = row.fields[6]
            if deprel or cohort.links is not None:
                numbers = numbers or _numbers(sentence.cohorts, [_read_number(other) for other in sentence.cohorts])
                old_head, old_deprel, others = rest.split("\t", 2)
                rest = f"{_head(cohort, numbers) or old_head}\t{deprel or old_deprel}\t{others}"
            lines[row.index] = f"{row.fields[0]}\t{row.fields[1]}\t{columns}\t{rest}"
        return lines

    def made(self, sentence: Sentence) -> list[str]:
        """The lines of a sentence that came in another format."""
        cohorts = [cohort for cohort in sentence.cohorts if not cohort.gone]
        numbers = _numbers(cohorts, [_number(index + 1) for index in range(len(cohorts))])
        lines = [NO_ID, ""]
        text: list[str] = []
        last = -1  # the last word of the token at hand
        for index, cohort in enumerate(cohorts):
            misc = "_"
            if index > last:
                token, last = _token(cohorts, index)
                space = cohorts[last].space
                text.append(token + " " if space else token)
                misc = "_" if space else "SpaceAfter=No"
                if last > index:
                    lines.append(f"{index + 1}-{last + 1}\t{token}\t_\t_\t_\t_\t_\t_\t_\t{misc}")
                    misc = "_"
            columns, deprel = self.analysis(cohort.word)
            form, head = _one_line(cohort.word.form), _head(cohort, numbers)
            lines.append(f"{_number(index + 1)}\t{form}\t{columns}\t{head or '_'}\t{deprel or '_'}\t_\t{misc}")
        lines[1] = "# text = " + "".join(text).rstrip()
        return lines if cohorts else []


@final
class Counter:
    """Numbers the sentences of one output."""

    def __init__(self) -> None:
        self.count = 0

    def numbered(self, data: bytes) -> bytes:
        parts = data.split(f"{NO_ID}\n".encode())
        for index in range(1, len(parts)):
            self.count += 1
            parts[index] = f"{NO_ID}{self.count}\n".encode() + parts[index]
        return b"".join(parts)


def _read_number(cohort: Cohort) -> str:
    row = cohort.extra
    return row.fields[0] if isinstance(row, Row) else ""


def _numbers(cohorts: list[Cohort], ids: list[str]) -> dict[int, str]:
    """The ID of the line for each number of the dependency tree."""
    numbers = {0: "0"}
    for cohort, id in zip(cohorts, ids):  # noqa: B905
        if cohort.links is not None and cohort.links.number:
            numbers[cohort.links.number] = id
    return numbers


def _head(cohort: Cohort, numbers: dict[int, str]) -> str:
    links = cohort.links
    return "" if links is None or links.head in (NO_HEAD, links.number) else numbers.get(links.head, "")


def _token(cohorts: list[Cohort], index: int) -> tuple[str, int]:
    """The token that starts at a cohort, and the index of its last. A tokenizer leaves both in `extra`."""
    extra = cohorts[index].extra
    if isinstance(extra, tuple) and index + extra[1] <= len(cohorts):
        return extra[0], index + extra[1] - 1
    return _one_line(cohorts[index].word.form), index


def _one_line(form: str) -> str:
    return form if form and "\t" not in form and "\n" not in form else " ".join(form.split()) or "_"
