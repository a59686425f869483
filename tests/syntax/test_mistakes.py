"""Each mistake gets its place, its cause and a way to mend it."""

import pytest
from hypothesis import given, settings, strategies as st

from cg.diagnostics import Faults
from cg.syntax.parser import MOST_FAULTS, Parse, parse


def faults(text):
    with pytest.raises(Faults) as raised:
        parse(text, "g")
    return raised.value.faults


@pytest.mark.parametrize(
    ("text", "place", "cause", "hint"),
    [
        ("SELCT A ;", "1:1", "`SELCT` starts no statement", "Did you mean SELECT?"),
        ('"<a>" REMOV:x A ;', "1:7", "`REMOV` starts no statement", "Did you mean REMOVE?"),
        ("SELECT A IF (1* A BARIER B) ;", "1:19", "`BARIER` cannot stand here", "Did you mean BARRIER?"),
        ("SELECT A IF (NEGAT 1 A) ;", "1:14", "expected a position, but found `NEGAT`", "Did you mean NEGATE?"),
        ("REMOVE UNSAF (a) ;", "1:8", "`UNSAF` is not a flag", "Did you mean UNSAFE?"),
        ("SELECT A IF (1 B)  # why\n\nSELECT B ;", "1:18", "a semicolon is missing", "`;`"),
        ("LIST A = a b\nLIST B = c ;", "1:13", "a semicolon is missing", "`;`"),
        ("LIST A = a b\nSELECT A IF (1 (b)) ;", "1:13", "a semicolon is missing", "`;`"),
        ("SET A = B\nSET C = D ;", "1:10", "a semicolon is missing", "`;`"),
        ("LIST A = a", "1:11", "a semicolon is missing", "`;`"),
        ("SELECT A IF (1 (b) ;", "1:13", "this parenthesis is never closed", "`)`"),
        ("SELECT A IF (1 (b c\nSELECT B IF (1 C) ;", "1:16", "this parenthesis is never closed", "`)`"),
        ("SELECT A IF (1 A)) ;", "1:18", "this parenthesis closes nothing", "Remove it"),
        ("SELECT A IF (1 A) ; (2 B) ;", "1:21", "belongs to no rule", "remove the `;`"),
        ('LIST A = "a ;\nLIST B = "b" ;', "1:10", "this quote is never closed", "same line"),
        ("“<a>” SELECT A ;", "1:1", "typographic quote", "plain quotes"),
        ("/* open\nSELECT A ;", "1:1", "this comment is never closed", "`*/`"),
        ("LIST A= a ;", "1:6", "`=` is read as part of this name", "space before"),
        ("SELECT A(1 B) ;", "1:9", "`(` is read as part of the name", "space before"),
        ("SELECT (a) OR(b) ;", "1:12", "`OR` is not read as a set operator", "space after"),
        ("SELECT A IF (1(b)) ;", "1:15", "a space and a set must follow the position", "(-1 DET)"),
        ("SELECT A IF (DET) ;", "1:14", "expected a position, but found `DET`", "(-1 DET)"),
        ("SELECT A IF (1 A) OR (2 B) ;", "1:19", "OR cannot join these", "((1 A) OR (2 B))"),
        ("SELECT ((a) OR (b)) ;", "1:9", "do not nest", "(A B) OR (C D)"),
        ("SELECT A (NOT NEGATE 1 A) ;", "1:11", "cannot start with NOT NEGATE", "order"),
        ("SELECT A (1* A BARRIER B BARRIER C) ;", "1:26", "has a BARRIER already", "OR"),
        ("SETPARENT A IF (1 A) ;", "1:22", "expected TO or FROM", "TO (1* N)"),
        ('INCLUDE "a b" ;', "1:12", "one word too many", "without quotes"),
        ("WITH A {\nSELECT B ;", "1:8", "this brace is never closed", "`} ;`"),
        ("WITH A { SELCT B ; } ;", "1:10", "`SELCT` starts no statement", "SELECT"),
        ("WITH A { LIST B = b ; } ;", "1:10", "only rules can stand inside WITH", "Move it"),
        ("X RULE\nif (1 A);\neliminate N", "3:1", "expected a test or `then`", "then eliminate"),
        ("X RULE\nif (1 A) then eliminate N\nels eliminate non-N", "3:1", "`els` starts no", "Did you mean ELSE?"),
        ("X RULE\nif (1 A) then eliminate N else eliminate V", "2:27", "`else` must eliminate just", "two rules"),
        ("SELECT A " + "(" * 31 + "1 A" + ")" * 31 + ";", "1:40", "over 30 parentheses deep", "Split"),
        ("SELECT A (1 A" + " LINK 1 A" * 101 + ");", "1:915", "over 100 links long", "Split"),
        ("WITH A { " * 5000, "1:278", "WITH is nested over 30 deep", "Flatten"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_explained(text, place, cause, hint):
    [fault] = faults(text)
    assert str(fault.place) == f"g:{place}"
    assert cause in fault.message and hint in fault.hint
    assert fault.source == text.split("\n")[fault.place.line - 1]


def test_one_run_finds_several_faults_and_keeps_the_sound_statements():
    text = 'SELCT A\n  IF (1 B) ;\nSELECT A ;\nLIST B = "b ;\nREMOVE A IF (1 B ;\nREMOVE C ;'
    assert [fault.place.line for fault in faults(text)] == [1, 4, 5]
    assert [statement.line for statement in Parse(text, "g").statements] == [3, 6]
    assert len(faults("SELECT ;\n" * 1000)) == MOST_FAULTS


def test_what_cg3_lets_pass_is_a_warning_for_those_who_take_warnings():
    warnings = []
    statements = parse('SELECT A\nWITH B { REMOVE C }\n"<a>"\nSELECT D', "g", warnings.append)
    assert [statement.node.kind for statement in statements] == ["SELECT", "WITH", "SELECT"]
    assert [str(warning.place) for warning in warnings] == ["g:1:9", "g:2:18", "g:2:20", "g:3:1", "g:4:9"]
    assert "word form is ignored" in warnings[3].message


WORDS = """SELECT ADD MOVE WITH COPYCOHORT EXTERNAL ONCE LIST SET TEMPLATE SECTION DELIMITERS INCLUDE END SETS IF TO
AFTER NOT LINK AND OR BARRIER UNSAFE SUB: RULE Given input: then else eliminate non- tags A -1* T:t r: "<a>" " \\
( ) [ ] { } , ; : = += # /* */ + é"""
PIECES = WORDS.split()


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*PIECES, *[piece + " " for piece in PIECES], "\n"]) | st.text(max_size=2), max_size=25)
)
def test_any_text_gives_statements_or_located_faults(pieces):
    text = "".join(pieces)
    read = Parse(text, "g")
    for fault in read.faults + read.slips:
        assert fault.hint and 1 <= fault.place.column <= len(text.split("\n")[fault.place.line - 1]) + 1
    assert all(statement.text in text for statement in read.statements)
