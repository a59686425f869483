"""The bundled English: the textbook's words and sentences, web text, and a treebank's raw text."""

import json

import pytest

import cg as package

ONE_LINE = '"<that>" IFF:adverbial-that ADV IF (+1 A/ADV/QUANT) (+2 SENT-LIM) (NOT -1 SVOC/A) ;\n'
BLOCK = """ADVERBIAL-THAT RULE
Given input: "that"
if
  (+1 A/ADV/QUANT);   /* an adjective, adverb or quantifier follows */
  (+2 SENT-LIM);      /* and then the sentence ends */
  (NOT -1 SVOC/A);    /* and no verb like 'consider' comes before */
then eliminate non-ADV tags
else eliminate ADV tag
"""


@pytest.fixture(scope="module")
def english():
    return package.load("en")


def cohort_of(language, text, form, **options):
    return [cohort for sentence in language.tag(text, **options) for cohort in sentence if cohort.form == form][-1]


@pytest.mark.parametrize(
    ("form", "lemma", "tags"),
    [
        ("Pavlov", "Pavlov", "N NOM SG PROPER"),
        ("had", "have", "V PAST VFIN SVO"),
        ("had", "have", "PCP2 SVO"),
        ("shown", "show", "PCP2 SVOO SVO SV"),
        ("that", "that", "ADV"),
        ("that", "that", "PRON DEM SG"),
        ("that", "that", "DET CENTRAL DEM SG"),
        ("that", "that", "CS"),
        ("salivation", "salivation", "N NOM SG"),
        ("dying", "die", "PCP1"),
        ("kidnapped", "kidnap", "PCP2"),
        ("traveled", "travel", "PCP2"),
        ("travelled", "travel", "PCP2"),
        ("panicking", "panic", "PCP1"),
        ("overtook", "overtake", "V PAST"),
        ("firemen", "fireman", "N NOM PL"),
        ("heavier", "heavy", "A CMP"),
        ("n’t", "not", "NEG-PART"),
        ("glorbed", "glorb", "V PAST"),
        ("https://example.org/a", "https://example.org/a", "N PROPER ADDRESS"),
        ("@someone", "@someone", "N NOM SG PROPER"),
        (":-)", ":-)", "SYM ORNAMENT"),
        ("pavlov", "Pavlov", "N NOM SG PROPER"),
        ("vanessa", "Vanessa", "N NOM SG PROPER"),
        ("scissors", "scissors", "N NOM PL"),
        ("kg", "kg", "N NOM PL"),
        ("XXXVII", "XXXVII", "NUM CARD"),
        ("ohhhhh", "ohhhhh", "INTERJ"),
        ("weeeeird", "weird", "A ABS"),
        ("walkin'", "walk", "PCP1"),
        ("becuase", "because", "CS"),
    ],
)
def test_a_word_has_its_reading(english, form, lemma, tags):
    readings = english.lexicon.lookup(form).readings
    assert any(reading.lemma == lemma and " ".join(reading.tags).startswith(tags) for reading in readings)


@pytest.mark.parametrize("form", ["RNA", "paddling"])
def test_an_acronym_or_a_form_in_ing_may_be_a_common_noun(english, form):
    assert "NOUN" in [english.tagmap.labels(reading).upos for reading in english.lexicon.lookup(form).readings]


def test_tokens_of_speech_and_scholarly_text(english):
    sentences = english.read("’Tis 5 °C. Lemme see, 'cause Li et al. (2019) agree.")
    assert ["|".join(cohort.form for cohort in sentence) for sentence in sentences] == [
        "’T|is|5|°C|.",
        "Lem|me|see|,|'cause|Li|et|al.|(|2019|)|agree|.",
    ]


def test_there_are_as_many_stems_as_engtwol_had(english):
    assert len(english.lexicon.lemmas()) >= 56_000


@pytest.mark.parametrize("rule", [None, ONE_LINE, BLOCK])
def test_adverbial_that(cg, tmp_path, rule):
    grammars = None
    if rule:
        (tmp_path / "that.cg3").write_text(rule)
        grammars = [str(tmp_path / "that.cg3")]
    language = package.load("en", grammars=grammars)
    assert [reading.tags[0] for reading in cohort_of(language, "It isn't that odd.", "that").readings] == ["ADV"]
    assert all("ADV" not in reading.tags for reading in cohort_of(language, "I consider that odd.", "that").readings)
    why = cg("why", "I consider that odd.", "--word", "that", "-l", "en", *(["--grammar", *grammars] if rule else []))
    assert "adverbial-that" in why.stdout
    assert any("NOT -1 SVOC/A" in line and "consider" in line for line in why.stdout.splitlines())


@pytest.mark.parametrize(
    ("text", "form", "penn"),
    [
        ("the back door", "back", "JJ"),
        ("on my back", "back", "NN"),
        ("win the voters back", "back", "RB"),
        ("promised to back the bill", "back", "VB"),
        ("Secretariat is expected to race tomorrow.", "race", "VB"),
        ("expected to race tomorrow", "race", "VB"),
        ("the reason for the race", "race", "NN"),
        ("John saw the saw", "saw", "NN"),
        ("John saw the dog", "saw", "VBD"),
        ("Book that flight", "Book", "VB"),
        ("Book that flight", "that", "DT"),
        ("The can was rusted", "can", "NN"),
        ("The can was rusted", "rusted", "VBN"),
        ("The central bank raised interest rates on Tuesday.", "raised", "VBD"),
        ("You needn't wait.", "need", "MD"),
        ("We left in spite of the rain.", "in spite of", "IN"),
    ],
)
def test_textbook_sentences(english, text, form, penn):
    [reading] = cohort_of(english, text, form, one=True).readings
    assert english.tagmap.labels(reading).xpos == penn


def test_raw_text_loses_no_word(cg, shared):
    lines = (shared / "corpora" / "en_ewt-dev.conllu").read_text(encoding="utf-8").splitlines()
    text = "\n\n".join(line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
    done = cg("tag", "-l", "en", "--to", "jsonl", stdin=text)
    words = [word for line in done.stdout.split("\n")[:-1] for word in json.loads(line)["words"]]
    assert "".join("".join(word["form"] for word in words).split()) == "".join(text.split())
    assert all(word["readings"] and all(reading["upos"] for reading in word["readings"]) for word in words)


@pytest.mark.parametrize("command", ["check", "test"])
def test_the_grammar_is_clean_and_its_examples_hold(cg, command):
    done = cg(command, "-l", "en")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "warning" not in done.stdout + done.stderr
