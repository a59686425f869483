"""Faults in names, includes, and the cache."""

import os

import pytest

from cg.diagnostics import Fault
from cg.grammar import from_text, load


@pytest.mark.parametrize(
    ("rules", "message", "hint"),
    [
        (
            "LIST Noun = n ;\nSELECT Nuon ;",
            "<grammar>:2:8: Nuon is neither a set nor a known tag",
            "Did you mean Noun?",
        ),
        ("LIST N = n ;\nLIST N = v ;", "<grammar>:2:6: the set N is already defined", "UNDEF-SETS"),
        ("TEMPLATE np = 1 (n) ;\nSELECT (a) (T:nq) ;", "there is no template nq", "TEMPLATE nq"),
        ("JUMP (there) (a) ;", "<grammar>:1:7: there is no anchor there", "ANCHOR there"),
        ('SELECT ("[a"r) ;', "<grammar>:1:9: the regular expression", "backslash"),
        ("STRICT-TAGS += noun ;\nSELECT (nuon) ;", "<grammar>:2:9: the tag nuon is not among the STRICT-TAGS", "noun"),
        ("APPEND (n) (a) ;", "<grammar>:1:9: APPEND must give the lemma first", '"lemma"'),
    ],
)
def test_a_fault_has_its_place_and_a_hint(rules, message, hint):
    with pytest.raises(Fault) as caught:
        from_text(rules)
    assert message in str(caught.value)
    assert hint in caught.value.hint


def test_every_fault_is_reported_in_one_run():
    with pytest.raises(Fault) as caught:
        from_text("SELECT One ;\nSELECT Two ;")
    assert [fault.place.line for fault in caught.value.faults] == [1, 2]


def test_an_edit_to_an_included_file_is_seen_whatever_its_size_and_time(tmp_path):
    main, inner = tmp_path / "main.cg3", tmp_path / "inner.cg3"
    main.write_text("INCLUDE inner.cg3 ;")
    for kind in ("SELECT", "REMOVE", "SELECT"):
        inner.write_text(f"{kind} (a) ;")
        os.utime(inner, (0, 0))
        assert [rule.kind for rule in load([str(main)]).rules()] == [kind]


def test_a_file_that_includes_itself_is_refused(tmp_path):
    (tmp_path / "main.cg3").write_text("\nINCLUDE main.cg3 ;")
    with pytest.raises(Fault, match="main.cg3:2:9: .*includes itself"):
        load([str(tmp_path / "main.cg3")])


def test_a_missing_semicolon_is_a_fault_or_a_warning_from_the_cache_too(tmp_path):
    path = tmp_path / "main.cg3"
    path.write_text("SELECT (a) (1 (b))\nREMOVE (c) ;\n")
    for _ in range(2):
        warnings = []
        assert len(load([str(path)], warn=warnings.append).rules()) == 2
        assert [warning.place.line for warning in warnings] == [1]
        with pytest.raises(Fault, match="main.cg3:1:"):
            load([str(path)])


@pytest.mark.parametrize(
    ("rules", "kept", "said"),
    [
        ("SET A = (a) ;\nSET A = (b) OR (c) ;", "a", ", so this definition is ignored"),
        ("LIST A = a ;\nSET A = (b) ;", "b", ""),
    ],
)
def test_a_set_of_one_operand_hides_another_of_its_name(rules, kept, said):
    slips = []
    loaded = from_text(rules, warn=slips.append)
    assert loaded.set(loaded.set(loaded.set_names["A"]).operands[0]).entries == ((kept,),)
    assert [(slip.place.line, slip.message) for slip in slips] == [
        (2, f"the set A is already defined with other contents{said}")
    ]
