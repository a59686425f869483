"""Gives the cohorts of a sentence their words from a lexicon."""

# Compiled by mypyc.

from typing import TYPE_CHECKING

from cg.model import Cohort, Sentence, Word

if TYPE_CHECKING:
    from cg.lexicon import Lexicon


def look_up(lexicon: Lexicon, sentence: Sentence, keep: bool = False) -> None:
    """Look up each form, or with `keep` those that have no reading. Quotes and numbers may precede the first word."""
    initial = True
    for cohort in sentence.cohorts:
        form = cohort.word.form
        if not (keep and cohort.word.readings):
            cohort.word = lexicon.lookup(form, initial)
        initial = initial and not form[:1].isalpha()


def look_up_text(lexicon: Lexicon, sentence: Sentence) -> None:
    """Look up the tokens of raw text, which the lexicon may join into multiwords or split into words."""
    if lexicon.joins:
        sentence.cohorts = _joined(lexicon, sentence.cohorts)
    cohorts: list[Cohort] = []
    initial = True
    inside = 0  # words still to come of a token that the tokenizer has split
    for cohort in sentence.cohorts:
        form = cohort.word.form
        inside = _size(cohort) or max(0, inside - 1)
        parts = () if inside else lexicon.split(form, initial)
        if parts:
            cohorts.extend([Cohort(part, "", cohort.start, "") for part in parts])
            cohorts[-len(parts)].extra, cohorts[-1].space = (form, len(parts)), cohort.space
        else:
            cohort.word = lexicon.lookup(form, initial)
            cohorts.append(cohort)
        initial = initial and not form[:1].isalpha()
    sentence.cohorts = cohorts


def _size(cohort: Cohort) -> int:
    """The number of words in the token that starts here, if the tokenizer has split it, or else 0."""
    extra = cohort.extra
    return extra[1] if isinstance(extra, tuple) else 0


def _joined(lexicon: Lexicon, cohorts: list[Cohort]) -> list[Cohort]:
    forms = [cohort.word.form for cohort in cohorts]
    joined: list[Cohort] = []
    start = 0
    while start < len(cohorts):
        first = cohorts[start]
        end = start + (_size(first) or lexicon.multiword(forms, start))
        if end > start + 1 and not any(_size(cohort) for cohort in cohorts[start:end]):
            joined.append(Cohort(Word(" ".join(forms[start:end])), "", first.start, cohorts[end - 1].space))
        else:
            end = start + max(1, _size(first))
            joined.extend(cohorts[start:end])
        start = end
    return joined
