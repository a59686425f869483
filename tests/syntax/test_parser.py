"""What the parser makes of CG-3's syntax and of the textbook block."""

import subprocess
import sys
from pathlib import Path

import pytest

import cg
from cg.files import read_text
from cg.syntax import machine
from cg.syntax.parser import Parse, parse, parse_file
from cg.syntax.places import fault_at, locate
from cg.syntax.printer import show
from cg.syntax.tree import Expression, Link, List, Rule, Section, Setting

BLOCK = """ADVERBIAL-THAT RULE
Given input: "that"
if
  (+1 A/ADV/QUANT);   /* an adjective, adverb or quantifier follows */
  (+2 SENT-LIM);      /* and then the sentence ends */
  (NOT -1 SVOC/A);    /* and no verb like 'consider' comes before */
then eliminate non-ADV tags
else eliminate ADV tag
"""


def nodes(text):
    return [statement.node for statement in parse(text)]


def named(name):
    return Expression((name,))


def test_a_rule_has_its_parts():
    assert nodes('"<a>" copy:n unsafe (x y) except E after B target withchild C A | (b) - D if (not -1* N);') == [
        Rule(
            "COPY",
            Expression(("A", ("b",), "D"), ("OR", "-")),
            ((Link("-1*", named("N"), ("NOT",)),),),
            name="n",
            forms=('"<a>"',),
            flags=("UNSAFE",),
            lists=(Expression((("x", "y"),)),),
            excepted=named("E"),
            side="AFTER",
            beside=named("B"),
            children=named("C"),
        )
    ]


def test_there_are_37_rule_kinds():
    assert len(machine.rule_kinds()) == 37


@pytest.mark.parametrize(
    ("odd", "plain"),
    [
        ("SELECT A IF (1 A LINK1 B LINKNOT 2* C BARRIERD) ;", "SELECT A (1 A LINK 1 B LINK NOT 2* C BARRIER D) ;"),
        ("select(a)if(not1 (b)link 1 B);;", "SELECT (a) IF (NOT 1 (b) LINK 1 B) ;"),
        ("SELECT SUB:1:name A ;", "SELECT SUB:1 A ;"),
        ("SELECT :n TARGETA ;", "SELECT:n A ;"),
        ("SELECT A (1 A AND B) ;", "SELECT A (1 A LINK 0 B) ;"),
        ("SELECT A (NOT [A, (b), C] LINK 2 D) ;", "SELECT A (NOT 1 A LINK 1 (b) LINK 1 C LINK 2 D) ;"),
        ("ADD BEFORE (x) (y) A ;", "ADD (x) BEFORE (y) TARGET A ;"),
        ("MOVE A AFTER NOCHILD (1 B) ;", "MOVE A AFTER (1 B) ;"),
        ("SETS\nMAPPINGS # old\nCONSTRAINTS one ;", "BEFORE-SECTIONS\nSECTION one ;"),
        ("SELECT A ;\nend\nanything ( at all", "SELECT A ;"),
        ("\ufeffLIST A = a # b ;\r\n c;#d\r\n", "LIST A = a c ;"),
        ("/* a ;\n comment */ SELECT A (/* B) /* c */ (0/* C) ;", "SELECT A (/* B) (0/* C) ;"),
        ("subreadings = left ;", "SUBREADINGS = LTR ;"),
        ('"<a>"\nSELECT A ;', "SELECT A ;"),
    ],
)
def test_odd_spellings_mean_the_plain_ones(odd, plain):
    assert nodes(odd) == nodes(plain)


@pytest.mark.parametrize("name", ["IF", "LINK", "ORD", "NOT", "Linking", "Except", "To", "SAFEX", "RULE", "a#b", "x,y"])
def test_no_word_is_reserved(name):
    [rule] = nodes(f"MAP (@x) {name}\nIF (1 {name} LINK 2 {name}) ;")
    assert rule.target == rule.tests[0][0].set == rule.tests[0][1].set == named(name)


def test_tags_end_where_cg3_ends_them():
    text = r'LIST A = "a b"("c" Adv) """ "<;>" a#b a\ b ("(x|y)"r <z>) (1)(2) ' + "x\u202fy\xa0z ;"
    lone = ['"a b"("c"', "Adv)", '"""', '"<;>"', "a#b", r"a\ b"]
    items = (*zip(lone), ('"(x|y)"r', "<z>"), ("1",), ("2",), ("x\u202fy",), ("z",))
    assert nodes(text) == [List("A", items)]


def test_headings_and_settings():
    assert nodes("SECTION a : UNSAFE SUB:-1 ;\nINCLUDE STATIC x(1).cg3; CMDARGS += ; LIST-TAGS+=a;") == [
        Section("SECTION", "a", ("UNSAFE", "SUB:-1")),
        Setting("INCLUDE STATIC", (("x(1).cg3",),)),
        Setting("CMDARGS", ()),
        Setting("LIST-TAGS", (("a",),)),
    ]


def test_statements_know_their_text_and_place():
    first, outer = parse("# one\n  SELECT\n A ; WITH B {\n  REMOVE C ; # two\n} ;", "g.cg3")
    [inner] = outer.node.body
    assert [(str(s.place), s.line, s.text) for s in (first, outer, inner)] == [
        ("g.cg3:2:3", 2, "SELECT\n A ;"),
        ("g.cg3:3:6", 3, "WITH B {\n  REMOVE C ; # two\n} ;"),
        ("g.cg3:4:3", 4, "REMOVE C ;"),
    ]


def test_both_spellings_of_adverbial_that_agree():
    rule = '"<that>" IFF:adverbial-that ADV IF (+1 A/ADV/QUANT) (+2 SENT-LIM) (NOT -1 SVOC/A) ;'
    first, second, third = nodes(BLOCK + rule + BLOCK)
    assert first == second == third
    assert show(first) == rule


@pytest.mark.parametrize(
    ("block", "rule"),
    [
        ("X RULE\nif (+1 A) then eliminate non-N tags", "SELECT:x N IF (+1 A) ;"),
        ("REMOVE-V RULE /* a * b */\nif (1 A); then eliminate (V PL) tags.", "REMOVE:remove-v (V PL) IF (1 A) ;"),
        ("My own rule\nif (1 A) then eliminate N else eliminate non-N;", "IFF:my-own (*) - N IF (1 A) ;"),
        (
            'X RULE\nGiven input: "<a>", "b.c" or "d"\nif (1 A) then eliminate N',
            r'"<(?:a|b\\.c|d)>"r REMOVE:x N (1 A);',
        ),
    ],
)
def test_variants_of_the_block(block, rule):
    assert nodes(block + "\nSELECT Z ;") == nodes(rule + "\nSELECT Z ;")


def test_locate_passes_over_comments_and_parts_of_words():
    [statement] = parse('\n  SELECT:N NOUN # N\n   IF (1 ("a N") OR N) (2 A/B) ;', "g")
    places = [str(locate(statement, word)) for word in ("N", "NOUN", '"a N"', "B", "absent")]
    assert places == ["g:3:21", "g:2:12", "g:3:11", "g:3:29", "g:2:3"]
    assert str(fault_at(statement, "NOUN", "odd")) == "g:2:12: odd\n      SELECT:N NOUN # N\n               ^"


def test_an_edit_rereads_only_what_changed(tmp_path):
    path = str(tmp_path / "big.cg3")
    text = "".join(f'SELECT:r{n} ("a;") IF (1 ("{n}")) ; # ;\nSELECT:s{n} A IF (1 B) ;\n' for n in range(1000))
    parse_file(text, path)
    edited = "\n" + text.replace("s7 A", "s7 C").replace('("8")', '("eight")')
    read = Parse.of_file(edited, path)
    assert 0 < read.fresh < 100
    assert [(s.node, s.line, s.text) for s in read.statements] == [(s.node, s.line, s.text) for s in parse(edited)]
    script = "import sys, cg.syntax.parser as p; p.parse_file(sys.stdin.read(), sys.argv[1]); print(*sys.modules)"
    root = Path(cg.__file__).parent.parent
    done = subprocess.run([sys.executable, "-c", script, path], input=text, capture_output=True, text=True, cwd=root)
    assert "cg.syntax.parser" in done.stdout.split() and "lark" not in done.stdout.split()


def test_the_reference_grammars_are_read_and_print_back(shared):
    texts = {read_text(str(path)) for path in shared.glob("*/*/*.cg3")}
    assert len(texts) > 80
    for text in texts:
        printed = [show(node) for node in nodes(text)]
        assert [show(node) for node in nodes("\n".join(printed))] == printed
