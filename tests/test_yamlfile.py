import pytest
from hypothesis import example, given, strategies as st

from cg.diagnostics import Fault
from cg.yamlfile import flow, parse, quote

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


def test_every_scalar_is_text():
    assert parse("[no, on, null, 010, ~, 1e3]", "f").texts() == ["no", "on", "null", "010", "~", "1e3"]


def test_a_value_knows_its_place():
    assert str(parse("a: 1\nb:\n  - x\n  - y\n", "f").fields(["a", "b"])["b"].items()[1].place) == "f:4:5"


def test_an_alias_repeats_a_value():
    assert parse("a: &v [x]\nb: *v", "f").fields(["a", "b"])["b"].texts() == ["x"]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("a: 1\nb: 2\na: 3", "f:3:1: the key `a` is given twice, on line 1 and on line 3"),
        ("é: 1\ne\u0301: 2", "f:2:1: the key `é` is given twice"),
        (BOMB, "f:7:30: the aliases up to here stand for more than 1,000,000 values"),
        ("a: &a [*a]", "f:1:8: YAML reads `*a` as an alias"),
        ("a: [&c, d]", "f:1:5: YAML reads `&c` as an anchor"),
        ("a: {b: , c: '', d: x, y}", "f:1:23: `y` has no colon and value"),
        ("a: ! x", "f:1:4: YAML reads text that starts with !"),
        ("[" * 100, "f:1:52: lists and mappings are nested more than 50 deep"),
        ("a: [x\nb: y", "f:2:2: this is not valid YAML"),
        ("a: ä\nb: \x01", "f:2:4: YAML does not allow the character U+0001"),
        ("a: 1\n---\nb: 2", "f:2:1: a second YAML document"),
    ],
    ids=range(11),
)
def test_faults_name_their_place(text, start):
    with pytest.raises(Fault) as caught:
        parse(text, "f")
    assert str(caught.value).startswith(start)


def test_a_misspelt_key_gets_a_suggestion():
    with pytest.raises(Fault, match="(?s)f:1:1: unknown key `wrods`.*Did you mean words"):
        parse("wrods: 1", "f").fields(["words"])


def test_a_newer_version_is_refused_by_name():
    with pytest.raises(Fault, match="this lexicon is in format version 2"):
        parse("new: 1\nversion: 2", "f").check_version(1, "lexicon")


@given(st.text() | st.text("-?:,[]{}#&*!|>'\"%@` a.\\", max_size=4))
@example("...")
def test_quoted_text_reads_back(text):
    [(key, value)] = parse(f"{quote(text)}: {flow([text])}", "f").pairs()
    assert (key.text(), value.texts()) == (text, [text])
