"""Printed nodes read back as themselves, and as CG-3; escaped text reads back as itself."""

import shutil
import subprocess

import pytest
from hypothesis import given, settings, strategies as st

from cg.syntax import machine
from cg.syntax.parser import parse
from cg.syntax.printer import show
from cg.syntax.tags import escape, unescape
from cg.syntax.tree import Expression, Link, List, Rule, Section, Set, Setting, Template

KINDS = {  # what a kind takes, beside a target and tests
    "ADD MAP": "list beside",
    "SUBSTITUTE": "list list beside",
    "COPY": "list except beside",
    "REPLACE": "list except",
    "APPEND RESTORE SPLITCOHORT REMVARIABLE JUMP EXECUTE": "list",
    "SETVARIABLE": "list list",
    "SETPARENT SETCHILD": "TO FROM",
    "ADDRELATION SETRELATION REMRELATION": "list TO FROM",
    "ADDRELATIONS SETRELATIONS REMRELATIONS": "list list TO FROM",
    "ADDCOHORT": "list side",
    "COPYCOHORT": "list except side TO FROM",
    "MERGECOHORTS": "list WITH",
    "SWITCH": "WITH",
    "MOVE": "side",
}


def some(strategy, least=1):
    return st.lists(strategy, min_size=least, max_size=3).map(tuple)


names = st.sampled_from(["N", "$$A", "A/B", "IF", "LINKS", "TARGETS", "UNSAFE", "Order", "to", "-X", "RULE", "é"])
tags = some(st.sampled_from(["N", "*", '"a b"', '"<.*>"ri', "OR", "^x", "<W>5>"]) | st.text(min_size=1).map(escape))
operators = st.sampled_from(["OR", "+", "-", "^", "\\", "∆", "∩"])
sets = some(st.tuples(names | tags, operators)).map(
    lambda pairs: Expression(tuple(operand for operand, _ in pairs), tuple(operator for _, operator in pairs[1:]))
)
maybe_set = st.none() | sets
words = st.sampled_from([(), ("NOT",), ("NEGATE", "NOT"), ("ALL",), ("NONE",)])
positions = st.sampled_from(["0", "+1", "**-2C", "cc", "r:obj", "0/*", "jC1", "@-1<", "T"])
none, blank, empty = st.none(), st.just(""), st.just(())
set_links = st.builds(Link, positions, sets, words, maybe_set, maybe_set, blank, empty)
links = set_links | st.builds(Link, blank | positions, none, words, maybe_set, none, names, empty)
options = st.builds(Link, blank, none, words, none, none, blank, some(some(links)))
contexts = some(set_links | links | options)


@st.composite
def rules(draw):
    kind = draw(st.sampled_from(sorted(machine.rule_kinds())))
    takes = next((takes.split() for kinds, takes in KINDS.items() if kind in kinds.split()), [])
    joiner = draw(st.sampled_from([word for word in takes if word.isupper()] or [""]))
    beside = draw(maybe_set) if "beside" in takes else None
    lists = [Expression((draw(tags),)) for _ in range(takes.count("list"))]
    return Rule(
        kind,
        draw(sets),
        draw(some(contexts, 0)),
        name=draw(st.sampled_from(["", "a-b:1"])),
        forms=draw(some(st.sampled_from(['"<a b>"', '"<x>"i']), 0)),
        flags=("ONCE",) * (kind == "EXTERNAL") + draw(some(st.sampled_from(["SUB:-1", "REPEAT", "UNSAFE"]), 0)),
        lists=tuple(lists),
        excepted=draw(maybe_set) if "except" in takes else None,
        side=draw(st.sampled_from(["BEFORE", "AFTER"])) if beside or "side" in takes else "",
        beside=beside,
        children=draw(maybe_set),
        joiner=joiner,
        other_children=draw(maybe_set) if kind == "MOVE" or (kind, joiner) == ("COPYCOHORT", "TO") else None,
        other_tests=draw(some(contexts)) if joiner or kind == "MOVE" else (),
        program="a program" if kind == "EXTERNAL" else "",
    )


others = st.one_of(
    st.builds(List, names, some(tags), st.booleans()),
    st.builds(Set, names, sets),
    st.builds(Template, names, contexts),
    st.builds(Section, st.sampled_from(["SECTION", "NULL-SECTION"]), st.just("") | names, some(st.just("SAFE"), 0)),
    st.builds(Setting, st.sampled_from(["DELIMITERS", "TEXT-DELIMITERS"]), some(tags)),
    st.builds(Setting, st.sampled_from(["ANCHOR", "INCLUDE STATIC", "LIST-TAGS", "UNDEF-SETS"]), st.just((("x",),))),
)


@settings(max_examples=120)
@given(rules() | others)
def test_a_printed_node_reads_back(node):
    assert [statement.node for statement in parse(show(node))] == [node]


def test_a_with_rule_prints_its_body():
    text = "WITH A IF (1 B) {\n  MAP (@x) TARGET (*) ;\n  WITH _C1_ {\n    SELECT B ;\n  } ;\n} ;"
    assert show(parse(text)[0].node) == text


@given(st.text(min_size=1) | st.text('\\u0041{}" ;', min_size=1))
def test_escaped_text_is_one_tag_and_reads_back(text):
    for raw, meant in ((escape(text), text), (f'"{escape(text)}"', f'"{text}"')):
        assert parse(f"LIST A = {raw} ;")[0].node.items == ((raw,),)
        assert unescape(raw) == meant


@pytest.mark.parametrize(
    ("raw", "text"),
    [(r"a\ b\\c\n", r"a b\cn"), (r"\u00e6\u{1F600}", "æ😀"), (r"\uD83D\uDE00", "😀"), (r"\\u0041\u00", "Au00")],
)
def test_backslashes_are_read_as_vislcg3_reads_them(raw, text):
    assert unescape(raw) == text


@pytest.mark.skipif(not shutil.which("vislcg3"), reason="vislcg3 is not installed")
def test_vislcg3_runs_a_printed_grammar_as_it_runs_the_original(shared, tmp_path):
    case = shared / "real-grammars" / "spa"
    printed = tmp_path / "printed.cg3"
    printed.write_text("\n".join(show(s.node) for s in parse((case / "grammar.cg3").read_text("utf-8"))), "utf-8")
    stream = b"\n".join((case / "input.txt").read_bytes().split(b"\n")[:5000])
    original, ours = (
        subprocess.run(["vislcg3", "-g", grammar], input=stream, capture_output=True, check=True).stdout
        for grammar in (case / "grammar.cg3", printed)
    )
    assert ours == original and len(original) < len(stream)
