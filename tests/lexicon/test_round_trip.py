"""Whatever is generated is analysed back, and every analysis that is no guess generates its word."""

import re
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from cg.lexicon import GUESS, from_text
from cg.yamlfile import flow

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = [
    text
    for page in ("lexicon.md", "lexicon-examples.md")
    for text in re.findall(r"```yaml\n([^`]*)```", (DOCS / page).read_text())
]


def check_generated(lexicon, lemma):
    forms = lexicon.generate(lemma)
    for form, reading in forms:
        assert reading in lexicon.lookup(form).readings, form
    return forms


def check_analysed(lexicon, word):
    key = lexicon.vocabulary.key
    for reading in lexicon.tidy(lexicon.analyse(word)):
        generated = lexicon.generate(reading.lemma, reading.tags)
        assert (key(word), reading) in [(key(form), other) for form, other in generated]
    assert lexicon.analyse(word) or all(
        GUESS in reading.tags or reading.count < 1 for reading in lexicon.lookup(word).readings
    )


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_documented_lexicons(text):
    lexicon = from_text(text)
    forms = [form for lemma in sorted(lexicon.lemmas()) for form, _ in check_generated(lexicon, lemma)]
    assert forms
    forms = forms[:: len(forms) // 15 + 1]
    for word in forms + [first + last.lower() for first in forms[:6] for last in forms]:
        check_analysed(lexicon, word)


def test_a_long_turkish_word_generates_itself():
    lexicon = from_text(next(text for text in EXAMPLES if "kitap" in text))
    assert lexicon.known("evdekilerdekilerdekilerdekilerden")
    check_analysed(lexicon, "evdekilerdekilerdekilerdekilerden")


letters = st.text("abt", max_size=2)
ending = st.builds("{}{}{}".format, st.sampled_from(["", "+", "M+"]), letters, st.sampled_from(["", "", "A"]))
condition = st.sampled_from(["", "", " if P1", " unless E2", " if S or E1"])
context = st.sampled_from(["", "a", "+", "V", "t V", "M", "Edge", "V*", "(b) t", "non-V", "a Any*"])
rule = st.builds(
    lambda old, new, left, right: f"{old} -> {new or 0}" + (f" / {left} _ {right}" if left or right else ""),
    st.sampled_from(["a", "b", "t", "tt", "A", "0", "a +"]),
    letters,
    context,
    context,
)


@st.composite
def lexicons(draw):
    def endings(suffix=""):
        return flow(text + draw(condition) + suffix for text in draw(st.lists(ending, min_size=1, max_size=2)))

    lemmas = st.lists(st.text("abt", min_size=1, max_size=4), min_size=1, max_size=3)
    return f"""
    letters: {{V: a A}}
    symbols: [A]
    marks: [M]
    spelling: {flow([*draw(st.lists(rule, max_size=4)), "A -> a / a Any* _", "A -> b"])}
    paradigms:
      main:
        before: (prefix)
        stem weak: [t -> b, 0 -> 0]
        E1: {endings()}
        E2: {endings(" from weak then (clitic)")}
        D: +ta becomes derived
      derived: {{tags: X, stem: a -> 0, F1: +a, F2: {endings()}}}
      prefix: {{P1: {endings()}}}
      clitic: {{C1: {endings()}}}
    stems:
      main: {flow(draw(lemmas))}
      main S {{M}}: [{{{draw(lemmas)[0]}: {{E1: bab}}}}]
    compounds: {draw(st.sampled_from(["[]", "{first: E1, shortest: 2}", "{shortest: 2, join: '#', link: ['', '-']}"]))}
    """


@given(lexicons(), st.lists(st.text("abt", min_size=1, max_size=7), max_size=10))
def test_random_lexicons(text, words):
    lexicon = from_text(text)
    forms = [form for lemma in sorted(lexicon.lemmas()) for form, _ in check_generated(lexicon, lemma)]
    for word in words + [form + "ta" for form in forms[:4]] + [form + forms[-1] for form in forms[:3]]:
        check_analysed(lexicon, word)
        for reading in lexicon.analyse(word)[:2]:
            check_generated(lexicon, reading.lemma)
