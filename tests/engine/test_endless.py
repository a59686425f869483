"""A grammar that never settles never hangs."""

import pytest

from cg.diagnostics import Fault

STREAM = '"<one>"\n\t"one" a\n"<two>"\n\t"two" b\n"<.>"\n\t"." p\n'


def test_rules_that_undo_each_other_are_named_and_the_next_window_runs(apply):
    rules = 'DELIMITERS = "<.>" ;\nSECTION\nSUBSTITUTE:there ITERATE (a) (c) (a) ;\nSUBSTITUTE:back (c) (a) (c) ;\n'
    warnings = []
    output = apply(rules + "REMOVE (d) ;", STREAM + '"<next>"\n\t"next" d\n\t"next" e\n', warn=warnings.append)
    assert output == STREAM + '"<next>"\n\t"next" e\n'
    [warning] = map(str, warnings)
    assert warning.startswith("<grammar>:3:1: warning: these rules never settle: SUBSTITUTE:3:there")
    assert "SUBSTITUTE:4:back" in warning
    assert "one two ." in warning


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ('ADDCOHORT ("<new>" "new" a) AFTER (a) ;', "adds cohorts without end"),
        ('ADDCOHORT ("<new>" "new" a) AFTER (a) ; DELIMIT ("new") ;', "adds cohorts without end"),
        ("ANCHOR up ; SUBSTITUTE (a) (c) (a) ; SUBSTITUTE (c) (a) (c) ; JUMP (up) (a) ;", "jumps back without end"),
        ("SUBSTITUTE REPEAT (a) (a a2) (a) ; SWITCH REPEAT (a) WITH (0* (b)) ;", "repeats without end"),
        ("COPY REPEAT (k) (a) ;", "adds readings without end"),
        ("TEMPLATE t = T:t ; SELECT (a) (T:t) ; ADD (k) (a) (T:t) ;", "a template that calls itself"),
    ],
)
def test_a_rule_that_never_ends_is_an_error(apply, rules, cause):
    with pytest.raises(Fault) as caught:
        apply(rules, STREAM)
    assert cause in caught.value.message
    assert "in the sentence: " in caught.value.message
    assert caught.value.place.line == 1
