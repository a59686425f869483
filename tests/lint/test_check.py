"""Each check finds what it should, at its place, and keeps quiet about the look-alikes that are sound."""

import json

import pytest

from cg.language import load
from cg.lint import KINDS, check, check_language

LEXICON = """words:
  the: [DET]
  can: [N SG, V PRES]
  dogs: {dog: [N PL, V PRES]}
  odd: [A]
"""
SAMPLE = '"<dogs>"\n\t"dog" N Pl\n\t"dog" V Pres Sem/Act\n"<odd>"\n\t"odd" Adj\n'
TAGS = "LIST-TAGS += N V A DET PL ; "


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.yaml").write_text(LEXICON)
    (tmp_path / "sample.txt").write_text(SAMPLE)
    return tmp_path


def found(text, **options):
    findings = check("g.cg3", unsaved={"g.cg3": text}, **options)
    assert all(finding.kind in KINDS and finding.hint for finding in findings)
    return [(f.kind, f"{f.place.line}:{f.place.column}", f"{f.message} | {f.hint}") for f in findings]


def assert_one(findings, kind, place, words):
    assert [finding[:2] for finding in findings] == [(kind, place)]
    assert words in findings[0][2]


@pytest.mark.parametrize(
    ("text", "kind", "place", "words"),
    [
        ("LIST X = a ; SELECT N ;", "unused-set", "2:6", "nothing uses the set X"),
        ("TEMPLATE t = 1 N ; SELECT N ;", "unused-set", "2:10", "the template t"),
        ("LIST X = a b ;\nLIST X = b a ; SELECT X ;", "redefined-set", "3:6", "at line 2"),
        ("LIST X = a ;\nLIST X = b ; SELECT X ;", "grammar", "3:6", "other contents"),
        ("SELECT N IF (1 V)\nSELECT V IF (2 V) ;", "missing-semicolon", "2:18", "semicolon"),
        ('"<a>" "<b>" SELECT N ;', "ignored-form", "2:7", '"<b>" is ignored'),
        ('"a" SELECT N ;', "ignored-form", "2:1", 'Write "<a>"'),
        ('"<a>"\nSELECT N ;', "ignored-form", "2:1", "on the line"),
        ("SELECT N IF (-1 V BARRIER A) ;", "ignored-barrier", "2:14", "Write *-1"),
        ("SECTION\nSELECT N (1C V) (2 A) ;\nSELECT:b N (2 A) (1C V) ;", "duplicate-rule", "4:1", "line 3"),
        ("SELECT N IF (1 (V PL)) (NOT 1 V) ;", "contradictory-rule", "2:1", "at 1 must be (V PL), and also NOT V"),
        ("SELECT N IF (1 V OR A) (NOT 1 V) (2 N LINK NOT -1 A) ;", "contradictory-rule", "2:1", "NOT V OR A"),
        ("REMOVE N + PL IF (NEGATE 0 N) ;", "contradictory-rule", "2:1", "the target must be N + PL"),
        ("IFF N IF (1C V - PL) (1 PL) ;", "contradictory-rule", "2:1", "always removes"),
        ('"<a>" SELECT N IF (0 ("<b>")) ;', "contradictory-rule", "2:1", '"<b>"'),
        ("REMOVE N IF (0C N + PL) ;", "contradictory-rule", "2:1", "keeps its last reading"),
        ("SELECT N - N ;", "contradictory-rule", "2:1", "no reading can be N - N"),
        ("REMOVE V ;\nREMOVE V IF (NOT 1C N) ;", "dead-rule", "3:1", "the REMOVE at line 2"),
        ('SELECT N (-1 DET OR A) ;\n"<a>" REMOVE N (-1C DET) (*1 V) ;', "dead-rule", "3:1", "the SELECT at line 2"),
        ("MAP (@a) N (1 V) ;\nMAP (@b) N + PL (1 V) ;", "dead-rule", "3:1", "the MAP at line 2"),
        ("SECTION\nSELECT N (-1C DET) ;\nSELECT N (-1C DET) (1 V) ;", "preempted-rule", "4:1", "line 3"),
        ("SELECT N IF (1 (A OR V)) ;", "operator-as-tag", "2:19", "(A) OR (B)"),
        ("LIST X = a OR b ; SELECT X ;", "operator-as-tag", "2:12", "in a LIST"),
        ("SELECT N IF (1 (NOT V)) ;", "operator-as-tag", "2:17", "outside"),
        ('SELECT ("<that">) ;', "misplaced-quote", "2:9", 'Write "<that>"'),
        ('SELECT (<"that">) ;', "misplaced-quote", "2:9", 'Write "<that>"'),
        ('"<that" SELECT N ;', "misplaced-quote", "2:1", 'Write "<that>"'),
        ('LIST X = "a""b" ; SELECT X ;', "misplaced-quote", "2:10", "one tag"),
        ('SELECT ("<.*a>r") ;', "misplaced-quote", "2:9", 'Write "<.*a>"r'),
        ('SELECT (/"a" N/l) ;', "misplaced-quote", "2:9", "each space"),
        ("SELECT (“dog”) ;", "misplaced-quote", "2:9", 'Write "dog"'),
        ('SELECT (".*ing") ;', "missing-r", "2:9", 'Write ".*ing"r'),
        ('SELECT ("c\u0430t") ;', "look-alike", "2:9", 'CYRILLIC SMALL LETTER A | Write "cat"'),
        ('SELECT ("cafe\u0301") ;', "look-alike", "2:9", 'Write "café"'),
        ('SELECT ("a\u200bb") ;', "look-alike", "2:9", "ZERO WIDTH SPACE"),
        ('REMOVE N IF (NOT 1 ("a" "b")) ;', "impossible-tags", "2:20", 'both "a" and "b"'),
    ],
)
def test_a_grammar_alone(text, kind, place, words):
    assert_one(found(f"{TAGS}\n{text}"), kind, place, words)


@pytest.mark.parametrize(
    "text",
    [
        "LIST X = a ; LIST Y = b ; LIST Z = c ; SELECT $$X IF (1 Y/N) ; ADD (<{&&Z}>v) N ;",
        "LIST X = a ; UNDEF-SETS = X ; LIST X = a ; LIST X += b ; SELECT X ;",
        "LIST ONLY = sets ;",
        "SELECT N IF (1 V) (NOT 1 (V PL)) (2 A) (2 N) (0 V) ;",
        "SELECT N IF (NEGATE 0 N LINK 1 V) (NOT 0C N) (NOT 0/1 N) ;",
        "REMOVE UNSAFE N IF (0C N) ; REMOVE V IF (0C V LINK 1A N) ;",
        "REMOVE N ; REMOVE N + PL IF (1 V) ;",
        "REMOVE N IF (1 V) ; SUBSTITUTE (A) (V) A ; REMOVE N IF (1 V) (2 V) ;",
        "REMOVE N IF (1 (x)) ; ADD (x) V ; REMOVE N IF (1 (x)) ;",
        "REMOVE N IF (1C V) ; REMOVE A ; REMOVE N IF (1C V) ;",
        'REMOVE N ;\nSECTION\nAPPEND ("a" N) V ; REMOVE N IF (1 V) ;',
        'LIST X = "<" ">" "->" "<3" """ "<.*"r "\\"" + | "a"phon "<a b>"i /"/r "<">" "кот" "µm" ; SELECT X ;',
        'ADDCOHORT ("<a>" "a" N "b" V) AFTER N ; SELECT N IF (0/* ("a" "b")) ; "<a b>" SELECT ("<a>") ;',
    ],
)
def test_sound_grammars_pass(text):
    assert found(TAGS + text) == []


@pytest.mark.parametrize(
    ("text", "kind", "place", "words"),
    [
        ("REMOVE V IF (NOT -1 (DETT)) ;", "grammar", "1:22", "Did you mean DET"),
        ('REMOVE V IF (-1 ("teh")) ;', "unknown-lemma", "1:18", "add the word"),
        ('REMOVE V IF (-1 ("dogs")) ;', "unknown-lemma", "1:18", 'the lemma "dog". For the word form, write "<dogs>"'),
        ("REMOVE (N PRES) ;", "impossible-tags", "1:8", "has N and PRES together"),
        ("REMOVE A IF (1 V + SG/PL) ;", "impossible-tags", "1:16", "nothing matches V + SG/PL"),
    ],
)
def test_against_a_lexicon(text, kind, place, words):
    assert_one(found(text, lexicon="words.yaml"), kind, place, words)


def test_an_unknown_tag_takes_the_fix_of_the_slip_that_made_it():
    findings = found("SELECT (N OR V) ;", lexicon="words.yaml")
    assert {kind for kind, _, _ in findings} == {"grammar", "operator-as-tag"}
    assert all("(A) OR (B)" in words for _, _, words in findings)


def test_tags_that_rules_give_may_join_any():
    assert found('ADD (PRES x "y") N ; REMOVE (N PRES x) IF (1 ("y")) ;', lexicon="words.yaml") == []


@pytest.mark.parametrize(
    ("text", "kind", "place", "words"),
    [
        (
            "SELECT (N) IF (NOT 1 (adj)) ;\nREMOVE (adj) ;",
            "unknown-tag",
            "1:23",
            "2 statements name | Did you mean Adj",
        ),
        ("LIST X = N Press ; SELECT X ;", "unknown-tag", "1:12", "Did you mean Pres?"),
        ("SELECT (Act) ;", "unknown-tag", "1:9", "Sem/Act"),
        ("SELECT (odd) ;", "unknown-tag", "1:9", 'write "odd"'),
        ("SELECT (Zzz) ;", "unknown-tag", "1:9", "LIST-TAGS"),
        ("LIST FIN = Pres ; SELECT FIN IF (1 (FIN)) ;", "set-as-tag", "1:37", "outside parentheses"),
        ('SELECT ("dogs") ;', "unknown-lemma", "1:9", '"<dogs>"'),
    ],
)
def test_against_a_sample(text, kind, place, words):
    assert_one(found(text, samples=["sample.txt"]), kind, place, words)


def test_a_sample_proves_only_what_it_is_large_enough_for(folder):
    text = 'LIST X = N n Prop (vblex pl) "cat" ; LIST-TAGS += Rare ; SELECT X IF (1 Rare) (2 (N Pres)) ;'
    assert found(text, samples=["sample.txt"]) == []
    (folder / "large.txt").write_text("".join(SAMPLE.replace('"dog"', f'"dog{n}"') for n in range(300)))
    assert_one(found(text, samples=["large.txt"]), "impossible-tags", "1:82", "N and Pres")


def test_one_run_reports_everything_and_nothing_twice(folder):
    (folder / "words.yaml").write_text(LEXICON + "  the: [PRON]\n")
    (folder / "sets.cg3").write_text('LIST X = "x ;\nLIST Y = (A OR N) ;\n')
    text = "INCLUDE sets.cg3 ;\nINCLUDE absent.cg3 ;\nSELCT N ;\nSELECT X OR Y IF (1 N/V) (NOT 1 N/V) ;\nSELECT Y ;"
    findings = check("g.cg3", lexicon="words.yaml", unsaved={"g.cg3": text})
    assert [(finding.kind, finding.place.file, finding.place.line) for finding in findings] == [
        ("lexicon", "words.yaml", 6),
        ("grammar", "g.cg3", 2),
        ("syntax", "g.cg3", 3),
        ("contradictory-rule", "g.cg3", 4),
        ("syntax", "sets.cg3", 1),
        ("operator-as-tag", "sets.cg3", 2),
    ]


def test_a_missing_file_is_not_reported_again_at_each_use_of_its_sets():
    assert_one(found("INCLUDE absent.cg3 ;\nSELECT $$A IF (1 B) ;"), "grammar", "1:9", "no file absent.cg3")


def test_the_command_checks_a_language(cg, folder):
    (folder / "language.yaml").write_text("lexicon: words.yaml\ngrammars: [g.cg3]\nsyntax: s.cg3\n")
    (folder / "sets.cg3").write_text("LIST NOUN = N ;\nLIST VERB = V ;\nLIST SPARE = A ;\n")
    (folder / "g.cg3").write_text("INCLUDE sets.cg3 ;\nSELECT NOUN IF (-1 DET) ;\n")
    (folder / "s.cg3").write_text("INCLUDE sets.cg3 ;\nMAP (@V) VERB ;\n")
    assert [finding.kind for finding in check_language(load(folder).settings)] == ["unused-set"]
    done = cg("check", cwd=folder)
    assert (done.returncode, done.stdout.splitlines()[0]) == (
        1,
        "sets.cg3:3:6: warning: nothing uses the set SPARE [unused-set]",
    )
    assert json.loads(cg("check", "--json", cwd=folder).stdout) == [
        {"kind": "unused-set", "level": "warning", "file": "sets.cg3", "line": 3, "column": 6}
        | {"message": "nothing uses the set SPARE", "fix": "Use it, or remove it."}
    ]
    done = cg("check", "--ignore", "unused-set", cwd=folder)
    assert (done.returncode, done.stdout) == (0, "") and "nothing found" in done.stderr
    done = cg("check", "--ignore", "unused", cwd=folder)
    assert done.returncode == 2 and "Did you mean unused-set" in done.stderr


def test_the_command_takes_a_grammar_for_the_lexicon_only_if_it_is_in_its_tags(cg, folder):
    (folder / "language.yaml").write_text("lexicon: words.yaml\n")
    (folder / "ours.cg3").write_text("SELECT N IF (-1 DET) (1 (PRSE)) ;\n")
    (folder / "theirs.cg3").write_text("SELECT (n) IF (-1 (det)) (1 (pres)) ;\n")
    assert "no reading can have the tag PRSE" in cg("check", "--grammar", "ours.cg3", cwd=folder).stdout
    assert cg("check", "theirs.cg3", cwd=folder).returncode == 0
    (folder / "stream").write_text("^a/a<det>$ ^b/b<n>/b<vblex><pri>$\n")
    assert "has the tag pres" in cg("check", "theirs.cg3", "--sample", "stream", cwd=folder).stdout
    assert "absent.cg3: error: No such file" in cg("check", "absent.cg3", cwd=folder).stdout
