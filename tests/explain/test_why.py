"""What `cg why` says."""

import json
from pathlib import Path

import pytest

import cg

TOLD = [
    (
        "REMOVE:first (V) IF (-1 (D)) ;\nREMOVE (N) IF (-1C (N)) ;",
        "a:D b:N|V c:N|V",
        '✓ -1C N: “b” (2) has only "b" N\n        because step 1, REMOVE:first at G:1, had removed "b" V from “b” (2)',
    ),
    ("REMOVE (V) IF (-1 (D)) ;", "a:D b:V", 'matched "b" V of “b” (2), but the last reading is never removed'),
    ("MAP (@S) (N) ;\nREMOVE (N) IF (-1 (@S)) ;", "a:N b:N|V", 'had changed "a" N to "a" N @S on “a” (1)'),
    ("SUBSTITUTE (N) (A) (N) ;", "a:N", 'changed "a" N to "a" A on “a” (1)'),
    ("SETPARENT (D) TO (1* (V)) ;\nREMOVE (X) IF (p (V)) ;", "a:D|X b:N c:V", "had attached “a” (1) to “c” (3)"),
    ("REMOVE (X) IF (NEGATE 1* (V) BARRIER (C)) ;", "a:D|X b:C c:V", 'the barrier “b” (2), which has "b" C, stopped'),
    ("REMOVE (C) ;\nREMOVE (X) IF (1* (V) BARRIER (C)) ;", "a:D|X b:C|N c:V", 'had removed "b" C from “b” (2)'),
    ("REMOVE (X) IF (NOT 1* (V)) ;", "a:D|X b:N c:N", "✓ NOT 1* V: there is no V from “b” (2) to “c” (3)"),
    ("REMOVE (X) IF (NOT 2 (V)) ;", "a:D|X b:N", "that is beyond the edge of the sentence"),
    ("LIST C = G P ;\nSELECT $$C IF (-1 $$C) ;", "a:G b:G|P", '✓ -1 $$C: “a” (1) has "a" G'),
    ("REMOVE (X) IF (-2O (D) LINK NOT 1* (V)) ;", "a:D b:N c:V|X", "no V at “b” (2); the test may not pass “c” (3)"),
    ("REMOVE (X) IF (1C (<<<)) ;", "a:D|X b:N", "“b” (2) is the last word of its window"),
    ("IFF (X) IF (1 (V)) ;", "a:D|X b:N", "as IFF removes its target where a test fails"),
    ('SPLITCOHORT ("<n>" "<m>" "m" N) (V) ;', "a:V", "added the word “n” (2)"),
    ("WITH (N) IF (-1 (D)) { REMOVE (V) ; } ;", "a:D b:N|V", 'removed "b" V from “b” (2)'),
    ('DELIMITERS = "<.>" ;\nREMOVE (V) IF (-1*< (D)) ;', "a:D .:P b:N|V", "“a” in another sentence has"),
]
NOT_FIRED = [
    ("REMOVE:r (X) ;", "a:N|V", "target", "the target X did not match"),
    ("REMOVE:r (V) IF (1* (X) BARRIER (C)) ;", "a:N|V b:C c:X", "test", "the barrier “b” (2)"),
    ("REMOVE:r (V) IF (1 (C) LINK 1 (Y)) ;", "a:N|V b:C c:X", "test", "✗ 1 Y: “c” (3) has no Y"),
    ("SELECT:early (N) ;\nREMOVE:r (V) ;", "a:N|V", "preempted", 'SELECT:early at G:1, had removed "a" V'),
    ("REMOVE:early (V) ;\nSELECT:r (N) ;", "a:N|V", "preempted", "no other reading to remove"),
    ("MAP:early (@A) (N) ;\nMAP:r (@B) (N) ;", "a:N", "preempted", "mapped already"),
    ("REMOVE:r (V) ;", "a:V", "spared", "the last is never removed"),
    ("SETPARENT:r (N) TO (1* (V)) ;", "a:N b:N", "test", "there is no V at “b” (2)"),
    ("SETPARENT (V) TO (-1 (N)) ;\nSETPARENT:r (N) TO (1 (V)) ;", "a:N b:V", "refused", "loop"),
    ("NULL-SECTION\nREMOVE:r (V) ;", "a:N|V", "untried", "NULL-SECTION"),
    ("REMOVE:r (V) ;", "a:N|V", "fired", "it fired, in step 1"),
]


def said(language, explanations):
    return "\n".join(map(str, explanations)).replace(language.settings.grammars[0], "G").replace("g.cg3", "G")


@pytest.mark.parametrize(("rules", "words", "expected"), TOLD)
def test_why(bare, stream, rules, words, expected):
    language = bare(rules)
    assert expected in said(language, language.why(stream(words)))


@pytest.mark.parametrize(("rules", "words", "outcome", "expected"), NOT_FIRED)
def test_why_not(bare, stream, rules, words, outcome, expected):
    language = bare(rules)
    [explanation] = language.why(stream(words), word="a", rule="r")
    assert explanation.as_json()["tries"][0]["outcome"] == outcome
    assert expected in said(language, [explanation])


def test_a_removed_reading_says_why(run):
    [sentence] = cg.load().tag("They saw the saw that", one=True)
    [verb] = sentence[3].removed
    assert verb.why().step.rule.name == "no-verb-after-determiner" and "“the” (3)" in str(verb.why())
    assert sentence[4].removed[0].why().step.rule.kind == "TIEBREAK"
    assert "No rule decided this" in str(sentence[4].why())
    assert "has no PRON" not in str(sentence[3].why()) and "has no DET" in str(sentence[1].why(rule=10))
    with pytest.raises(ValueError, match="cohort.removed"):
        sentence[3].word.removed[0].why()


def test_a_later_question_sees_other_sentences_and_the_streams_variables(bare, stream):
    language = bare('DELIMITERS = "<.>" ;\nREMOVE (V) IF (-1*< (D)) (0 (VAR:x)) ;')
    sentences = list(language.tag("<STREAMCMD:SETVAR:x>\n" + stream("a:D .:P b:N|V")))
    assert "“a” in another sentence" in str(sentences[1][0].removed[0].why())


def test_the_command(run, stream):
    assert ">  4 saw" in run("why", "They saw the saw.", "--step", "1")[1]
    assert run("why", "They saw the saw.", "--steps")[1].count("Before step") == 2
    assert json.loads(run("why", "They saw. The saw.", "--sentence", "2", "--word", "2", "--json")[1])[0]["focus"] == [
        2
    ]
    assert "Did you mean saw?" in run("why", "They saw", "--word", "sav")[2]
    assert "Did you mean verb-after-pronoun" in run("why", "They saw", "--rule", "verb-after-pronun")[2]
    assert "no rule stands on line 3" in run("why", "They saw", "--rule", "3")[2]
    assert run("why", " ")[0] == 1
    Path("g.cg3").write_text("REMOVE (v) IF (-1 (det)) ;")
    Path("in.txt").write_text("\ufeff" + stream("a:det b:n|v"), newline="\r\n")
    for given in (["--analysed", "in.txt"], ["a b", "--analysed", "in.txt"], ["^a/a<det>$ ^b/b<n>/b<v>$"]):
        assert 'removed "b" v from “b” (2)' in run("why", "--grammar", "g.cg3", *given)[1]
