"""Text that is already tokenized: a sentence a line, with spaces between the words."""

# Compiled by mypyc.

from typing import Final

from cg.formats.blocks import Block
from cg.model import Cohort, Sentence, Word

MOST_WORDS: Final = 1000


def parse(block: Block) -> list[Sentence]:
    lines = block.text.replace("\f", "\n").split("\n")
    return [sentence for line in lines for sentence in sentences([Cohort(Word(form)) for form in line.split()])]


def sentences(cohorts: list[Cohort]) -> list[Sentence]:
    """A line as a sentence, or as several if it is too long to be one."""
    return [Sentence(cohorts[start : start + MOST_WORDS]) for start in range(0, len(cohorts), MOST_WORDS)]
