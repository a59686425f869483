"""The bundled Hindi: its paradigms, its spellings, its rules and its manual."""

import re
import shlex
from pathlib import Path

import pytest

from cg import lexicon, load

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def hindi():
    return load("hi")


@pytest.fixture(scope="module")
def written(hindi):
    """The lexicon without what the treebank adds."""
    return lexicon.load(hindi.settings.lexicon, induced=False)


def lemmas(written, form):
    return {reading.lemma for reading in written.lookup(form).readings if "<guess>" not in reading.tags}


@pytest.mark.parametrize(
    ("lemma", "tags", "forms"),
    [
        ("कमरा", "N", "कमरा कमरे कमरों"),
        ("राजा", "PL OBL", "राजाओं"),
        ("आलू", "PL OBL", "आलुओं"),
        ("भाई", "PL OBL", "भाइयों"),
        ("नदी", "N PL", "नदियां नदियों"),
        ("चिड़िया", "PL", "चिड़ियां चिड़ियों"),
        ("बहू", "PL DIR", "बहुएं"),
        ("पांचवां", "ADJ", "पांचवां पांचवें पांचवीं"),
        ("मैं", "DAT", "मुझे मुझको"),
        ("कौन", "ERG", "किसने किन्होंने"),
        ("खाना", "PFV PAST", "खाया खाए खाई खाईं"),
        ("छूना", "PFV PAST", "छुआ छुए छुई छुईं"),
        ("पीना", "PFV PAST", "पिया पिए पी पीं"),
        ("जाना", "V PFV PAST", "गया गए गई गईं"),
        ("देना", "FUT M", "दूंगा देगा देंगे दोगे"),
        ("होना", "FUT P3", "होगा होगी होंगे होंगी"),
        ("लेना", "IMP", "ले लो लीजिए लीजिएगा"),
    ],
)
def test_paradigms(written, lemma, tags, forms):
    assert {form for form, _ in written.generate(lemma, tags.split())} == set(forms.split())
    assert all(lemma in lemmas(written, form) for form in forms.split())


@pytest.mark.parametrize("form", ["राजे", "नदीयां", "जाया", "देएगा", "होएगा", "लेया"])
def test_forms_that_the_paradigms_rule_out(written, form):
    assert not written.known(form)


@pytest.mark.parametrize(
    ("variant", "lemma"),
    [
        ("ज\u093cरूरत", "जरूरत"),
        ("\u095bरूरत", "जरूरत"),
        ("लडकियाँ", "लड़की"),
        ("सम्बन्धों", "संबंध"),
        ("घण्टे", "घंटा"),
        ("शक्\u200dति", "शक्ति"),
        ("शक्\u200cति", "शक्ति"),
        ("जायेंगे", "जाना"),
    ],
)
def test_spelling_variants(written, variant, lemma):
    assert lemma in lemmas(written, variant)


def test_a_sentence_gets_its_features(hindi):
    (sentence,) = hindi.tag("लड़कियों ने बड़े कमरे में काम किया था।", one=True)
    labels = [hindi.tagmap.labels(cohort.word.readings[0]) for cohort in sentence.cohorts]
    assert [label.upos for label in labels] == ["NOUN", "ADP", "ADJ", "NOUN", "ADP", "NOUN", "VERB", "AUX", "PUNCT"]
    assert labels[0].feats == "Case=Acc|Gender=Fem|Number=Plur"
    assert labels[6].feats == "Aspect=Perf|Gender=Masc|Mood=Ind|Number=Sing|Person=3"


def test_every_rule_has_a_name_a_reason_and_an_example():
    text = (ROOT / "grammars" / "hi" / "rules.cg3").read_text()
    rules = re.findall(r"^(?:SELECT|REMOVE|IFF)\b", text, re.MULTILINE)
    assert len(re.findall(r"^# (?!test:).+\n# test: .+\n[A-Z]+:[a-z-]+ ", text, re.MULTILINE)) == len(rules) >= 150


@pytest.mark.parametrize("command", ["check", "test"])
def test_the_language_passes(cg, command):
    done = cg(command, "-l", "hi")
    assert done.returncode == 0, done.stdout
    assert "warning" not in done.stdout


def test_the_manual(cg):
    examples = re.findall(
        r"^\$ cg (.*)\n((?:(?!\$ |```).*\n)*)", (ROOT / "docs" / "hindi.md").read_text(), re.MULTILINE
    )
    assert examples
    for command, expected in examples:
        assert cg(*shlex.split(command)).stdout.strip() == expected.strip()
