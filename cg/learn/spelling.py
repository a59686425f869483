"""What tagged text shows of how its sentences end and its words are cut."""

import re
from collections import Counter
from itertools import pairwise

from cg.model import Sentence
from cg.syntax.tags import escape
from cg.syntax.tree import Tags

USUAL_ENDS = (".", "!", "?")
CLITIC = re.compile(r"[^\W\d]?'[^\W\d]{1,3}")
PROCLITIC = re.compile(r"[^\W\d]{1,4}'")
ABBREVIATION = re.compile(r"[^\W\d]{1,6}\.")


def delimiters(sentences: list[Sentence]) -> tuple[Tags, ...]:
    """The marks that end a sentence nearly wherever they stand."""
    last = Counter(sentence.cohorts[-1].form for sentence in sentences)
    anywhere = Counter(cohort.word.form for sentence in sentences for cohort in sentence.cohorts)
    ends = [form for form in _usual(last, anywhere) if not any(map(str.isalnum, form))]
    return tuple((f'"<{escape(form)}>"',) for form in ends or USUAL_ENDS)


def tokenizer(sentences: list[Sentence]) -> dict[str, list[str]]:
    """Tokenizer settings: abbreviations, and words with an apostrophe that lean on a neighbour."""
    anywhere, leaning = Counter[str](), Counter[str]()
    for sentence in sentences:
        for left, right in pairwise(sentence.cohorts):
            if left.word.form.endswith("."):
                anywhere[left.word.form.lower()] += 1
            elif not left.space:
                before, after = (cohort.form.lower().replace("’", "'") for cohort in (left, right))
                leaning.update([after] * (before[-1:].isalpha() and bool(CLITIC.fullmatch(after))))
                leaning.update([before] * (after[:1].isalpha() and bool(PROCLITIC.fullmatch(before))))
    settings = {
        "abbreviations": [form for form in _usual(anywhere, anywhere) if ABBREVIATION.fullmatch(form)],
        "clitics": [form for form in _usual(leaning, leaning) if not form.endswith("'")],
        "proclitics": [form for form in _usual(leaning, leaning) if form.endswith("'")],
    }
    return {key: forms for key, forms in settings.items() if forms}


def _usual(counts: Counter[str], totals: Counter[str]) -> list[str]:
    return sorted(form for form, count in counts.items() if count >= max(3, 0.8 * totals[form]))
