"""ENGTWOL's notation, and its export as plain CG-3."""

import pytest

from cg.diagnostics import Fault
from cg.grammar import from_text
from cg.grammar.export import plain

TAGS = frozenset(["A", "ADV", "QUANT", "SVOC/A", "V", "PRON", "DET"])
CG3 = '"<that>" IFF:adverbial-that ADV IF (+1 A/ADV/QUANT) (+2 SENT-LIM) (NOT -1 SVOC/A) ;\n'
TEXTBOOK = """ADVERBIAL-THAT RULE
Given input: "that"
if
  (+1 A/ADV/QUANT);   /* an adjective, adverb or quantifier follows */
  (+2 SENT-LIM);      /* and then the sentence ends */
  (NOT -1 SVOC/A);    /* and no verb like 'consider' comes before */
then eliminate non-ADV tags
else eliminate ADV tag
"""
THAT = '"<that>"\n\t"that" ADV\n\t"that" DET\n"<odd>"\n\t"odd" A\n'
STOP, MORE = '"<.>"\n\t"."\n', '"<one>"\n\t"one" PRON\n'


@pytest.mark.parametrize("rule", [CG3, TEXTBOOK])
@pytest.mark.parametrize(
    ("verb", "end", "kept"), [("V", STOP, "ADV"), ("V", "", "ADV"), ("V SVOC/A", STOP, "DET"), ("V", MORE, "DET")]
)
def test_the_adverbial_that_rule_here_and_in_vislcg3(apply, vislcg3, tmp_path, rule, verb, end, kept):
    stream = f'"<is>"\n\t"be" {verb}\n{THAT}{end}'
    output = apply(rule, stream, tags=TAGS)
    assert [line for line in output.split("\n") if '"that"' in line] == [f'\t"that" {kept}']
    (tmp_path / "that.cg3").write_text(rule)
    assert vislcg3(plain([str(tmp_path / "that.cg3")], TAGS), stream).split() == output.split()


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("-1 SENT-LIM", True),
        ("-3 SENT-LIM", True),
        ("NOT -3 SENT-LIM", False),
        ("NOT 1 SENT-LIM", True),
        ("5 EDGE", True),
        ("5 SENT-LIM + A", False),
        ("*1 SENT-LIM", True),
        ("*1 SENT-LIM BARRIER V", True),
        ("*1 SENT-LIM BARRIER A", False),
    ],
)
def test_beyond_the_edge_is_a_sentence_limit(apply, test, holds):
    output = apply(f"SET EDGE = SENT-LIM OR V ; SELECT ADV ({test}) ;", THAT, tags=TAGS)
    assert ("DET" not in output) == holds


@pytest.mark.parametrize(
    ("rules", "message", "hint"),
    [
        ("SELECT ADVV ;", "<grammar>:1:8: ADVV is neither a set nor a known tag", "Did you mean ADV?"),
        ("SELECT A/QANT ;", "<grammar>:1:8: QANT in A/QANT is neither", "QUANT"),
        ("SELECT A IF (NOT 1 (PRN)) ;", "<grammar>:1:21: no reading can have the tag PRN", "Did you mean PRON?"),
        ("LIST-TAGS += SVOC ;\nSELECT SVOC/A/V ;", "<grammar>:2:8: SVOC/A/V can be read in two ways", "SVOC/A OR V"),
        ("SELECT A ;\nLIST A = A ADV ;", "<grammar>:2:6: the set A is defined after its first use", "Move"),
    ],
)
def test_a_typo_never_passes(rules, message, hint):
    with pytest.raises(Fault) as caught:
        from_text(rules, tags=TAGS)
    assert str(caught.value).startswith(message)
    assert hint in caught.value.hint


def test_a_tag_that_a_rule_adds_is_known():
    assert len(from_text("SELECT (@subject) ; MAP (@subject) PRON ; REMOVE @subject ;", tags=TAGS).rules()) == 3


def test_export_writes_includes_out_and_keeps_comments(tmp_path):
    (tmp_path / "sets.cg3").write_text("# The nouns\nLIST N = n ;\n")
    (tmp_path / "main.cg3").write_text("INCLUDE sets.cg3 ;\n\n# Why\nSELECT N ;\n")
    assert plain([str(tmp_path / "main.cg3")]) == "# The nouns\nLIST N = n ;\n\n# Why\nSELECT N ;\n"
