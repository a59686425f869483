r"""Tagged words, a sentence a line: `the/DT` as in the Penn and Brown corpora, or `घर\NC.mas.sg.obl`."""

# Compiled by mypyc.

import re
from typing import Final, final

from cg.formats import tokens
from cg.formats.blocks import Block
from cg.model import Cohort, Reading, Sentence, Word
from cg.tagmap.labels import TagMap

MOST_REMEMBERED: Final = 100_000
BACKSLASHED: Final = re.compile(r"(.+)\\([^\\/]+)")
SLASHED: Final = re.compile(r"(.*[^\\])/((?:[^/]|(?<=\\)/)+)|(.+)/([^/]+)")
DOTTED: Final = re.compile(r"[^.]+(\.[^.]+)+")


def parse(block: Block) -> list[Sentence]:
    """The sentences of a block, where each word has its tag as its one reading."""
    # The Penn Treebank's own files put each phrase in brackets on a line, and an empty line after each sentence.
    bracketed = block.text.startswith("[ ") or "\n[ " in block.text
    sentences: list[Sentence] = []
    cohorts: list[Cohort] = []
    words: dict[str, Word] = {}
    for index, line in enumerate(block.text.split("\n")):
        for part in line.split("\f"):
            items = part.split() if part.strip("= ") else []
            for item in items:
                word = words.get(item)
                if word is None:
                    if bracketed and item in ("[", "]"):
                        continue
                    word = words[item] = _word(item, block, index, line)
                cohorts.append(Cohort(word))
            if not (bracketed and items):
                sentences.extend(tokens.sentences(cohorts))
                cohorts = []
    return sentences + tokens.sentences(cohorts)


def _word(item: str, block: Block, index: int, line: str) -> Word:
    match = BACKSLASHED.fullmatch(item) or SLASHED.fullmatch(item)
    if match is None:
        hint = r"Write word/TAG or word\TAG. If the file is in another format, name it with --from."
        raise block.fault(index, f"{item[:40]!r} has no tag", hint, f" {line} ".find(f" {item} ") + 1)
    form, tag = [group.replace("\\/", "/") for group in match.groups() if group]
    return Word(form, (Reading("", tuple(tag.split(".")) if DOTTED.fullmatch(tag) else (tag,)),))


@final
class Writer:
    """Writes the XPOS of each word's first reading, or its UPOS if it has none."""

    def __init__(self, tagmap: TagMap) -> None:
        self.tagmap = tagmap
        self.items: dict[Word, str] = {}

    def write(self, sentences: list[Sentence]) -> bytes:
        if len(self.items) > MOST_REMEMBERED:
            self.items.clear()
        lines = [[self.item(cohort.word) for cohort in sentence.cohorts if not cohort.gone] for sentence in sentences]
        return "".join([" ".join(line) + "\n" for line in lines if line]).encode()

    def item(self, word: Word) -> str:
        item = self.items.get(word)
        if item is None:
            labels = self.tagmap.labels(word.readings[0] if word.readings else Reading("", ()))
            parts = [word.form, labels.xpos or labels.upos]
            item = self.items[word] = "/".join(["_".join(part.split()).replace("/", "\\/") or "_" for part in parts])
        return item
