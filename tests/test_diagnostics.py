"""How a fault reads."""

import pickle

from cg.diagnostics import Fault, Faults, Place, fault_in, suggest


def test_a_fault_shows_its_line_with_a_mark_and_a_hint():
    fault = fault_in("one\n\ttwo three\n", Place("file", 2, 6), "wrong", "Mend it.")
    assert str(fault) == "file:2:6: wrong\n     two three\n         ^\n  Mend it."


def test_what_is_unknown_is_left_out():
    assert str(Fault("wrong")) == "wrong"
    assert str(Fault("wrong", Place("file"))) == "file: wrong"
    assert str(fault_in("one", Place("file", 7), "wrong")) == "file:7:1: wrong"


def test_a_long_line_is_cut_round_the_mark():
    _, line, mark = str(Fault("wrong", Place("file", 1, 5001), "", "a" * 5000 + "X" + "a" * 5000)).split("\n")
    assert len(line) < 210
    assert line.index("X") == mark.index("^")


def test_a_terminal_is_not_sent_control_characters():
    assert str(Fault("no \x1b[2J", source="a\0b")) == "no ␛[2J\n    a␀b"


def test_faults_cross_between_processes():
    faults = Faults([Fault("one", Place("file", 1, 2), "hint", "line"), Fault("two")])
    copy = pickle.loads(pickle.dumps(faults))
    assert (str(copy), copy.message) == (str(faults), "one")


def test_a_suggestion_ignores_letter_case():
    assert suggest("selct", ["REMOVE", "SELECT"]) == "Did you mean SELECT?"
    assert suggest("x", ["REMOVE"], "See the list.") == "See the list."
