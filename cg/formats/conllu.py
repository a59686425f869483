"""Reads CoNLL-U, the format of Universal Dependencies."""

# Compiled by mypyc.

import re
from typing import Final, final

from cg.diagnostics import Fault
from cg.formats.blocks import Block
from cg.model import Cohort, Reading, Sentence, Word
from cg.tagmap.labels import XPOS

NUMBERS: Final = [str(number) for number in range(1000)]
OTHER_LINE: Final = re.compile(r"#|[0-9]+[-.][0-9]+(?:\t[^\t]*){9}$")  # a comment, a range or an empty node
NEXT_SENTENCE: Final = ("#", "1\t", "1-")  # where the empty line before it is missing


@final
class Source:
    """The `extra` of a sentence that was read: `text[start:end]`, so that a writer can pass it through.

    `gaps` has two offsets for each of `cohorts`: where its LEMMA starts, and where its FEATS ends.
    """

    def __init__(self, text: str, start: int) -> None:
        self.text = text
        self.start = start
        self.end = start
        self.cohorts: list[Cohort] = []
        self.gaps: list[int] = []

    def add_word(self, start: int, end: int) -> bool:
        """Take the line from `start` to `end` if it is the next word."""
        text = self.text
        form = text.find("\t", start, end) + 1
        if not form or text[start : form - 1] != number(len(self.cohorts) + 1):
            return False
        lemma = stop = text.find("\t", form, end)
        if lemma <= form or text.count("\t", lemma, end) != 8:
            return False
        for _ in range(4):
            stop = text.find("\t", stop + 1)
        space = "" if text.find("SpaceAfter=No", stop, end) >= 0 else " "
        self.cohorts.append(Cohort(Word(text[form:lemma]), "", -1, space))
        self.gaps.append(lemma + 1)
        self.gaps.append(stop)
        return True

    def sentence(self, end: int) -> Sentence:
        sentence = Sentence(self.cohorts.copy())
        sentence.extra, self.end = self, end
        return sentence


def number(value: int) -> str:
    return NUMBERS[value] if value < 1000 else str(value)


def parse(block: Block) -> list[Sentence]:
    """The sentences of a block, with forms and no readings."""
    text = block.text if block.text.endswith("\n") else block.text + "\n"
    if "\t\n" in text:  # a spreadsheet pads its rows
        text = "\n".join([line.rstrip("\t") for line in text.split("\n")])
    sentences: list[Sentence] = []
    source = Source(text, 0)
    start = 0
    while start < len(text):
        end = text.find("\n", start)
        if not source.add_word(start, end):
            line = text[start:end]
            blank = not line.strip()
            if blank or source.cohorts and line.startswith(NEXT_SENTENCE):
                if source.start < start:
                    sentences.append(source.sentence(start))
                source = Source(text, end + 1 if blank else start)
                end = source.start - 1
            elif not OTHER_LINE.match(line):
                raise _fault(block, text, start, len(source.cohorts) + 1)
        start = end + 1
    return [*sentences, source.sentence(start)] if source.start < start else sentences


def _fault(block: Block, text: str, start: int, expected: int) -> Fault:
    index = text.count("\n", 0, start)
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
    words: dict[tuple[str, str], Word] = {}
    for sentence in sentences:
        source = sentence.extra
        assert isinstance(source, Source)
        for index, cohort in enumerate(sentence.cohorts):
            key = cohort.form, source.text[source.gaps[2 * index] : source.gaps[2 * index + 1]]
            if key not in words:
                words[key] = _annotated(*key)
            cohort.word = words[key]
    return sentences


def _annotated(form: str, columns: str) -> Word:
    lemma, upos, xpos, feats = ["" if field == "_" else field.strip() for field in columns.split("\t")]
    tags = tuple([tag for tag in [upos, *feats.split("|"), xpos and XPOS + xpos] if tag])
    return Word(form, (Reading(lemma or ("_" if form == "_" else ""), tags),))
