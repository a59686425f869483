import contextlib

import pytest
from hypothesis import given, settings, strategies as st

from cg.diagnostics import Fault
from cg.lexicon import from_text, load
from cg.lexicon.check import check
from cg.lexicon.explain import explain

NOUN = "paradigms:\n  noun: {SG: '', PL: +s}\n"


@pytest.mark.parametrize(
    ("text", "start", "hint"),
    [
        ("word: {}", "1:1: unknown key `word`", "words"),
        ("version: 2\nnew: 1", "1:10: this lexicon is in format version 2", "Upgrade"),
        (NOUN + "stems:\n  nuon: [a]", "4:3: there is no paradigm `nuon`", "noun"),
        ("paradigms:\n  a: {X: x then (b)}", "2:10: there is no paradigm `b`", "Define"),
        ("tags: [NOM]\nwords:\n  a: [NMO]", "3:7: the tag `NMO` is not declared", "NOM"),
        ("tags: [SG]\n" + NOUN, "3:18: the tag `PL` is not declared", "Add it"),
        ("words:\n  a: X\n  a: Y", "3:3: the key `a` is given twice, on line 2 and on line 3", ""),
        ("words:\n  a:", "2:3: an entry needs a word and its readings", ""),
        ("paradigms:\n  a:\n    X Y: x\n    Y X: y", "4:5: these tags are given twice, on line 3 and on line 4", ""),
        ("paradigms:\n  a: {X: + then b}\n  b: {Y: then (c) a}\n  c: {Z: z}", "2:10: empty endings go round", ""),
        ("paradigms:\n  a: {X: becomes a}", "2:10: empty endings go round in a circle: a -> a", ""),
        ("paradigms:\n  a: {like: b}\n  b: {like: a}", "3:13: `like` goes round in a circle", ""),
        ("paradigms:\n  a: {X: +i than a}", "2:10: cannot read the ending `+i than a`", "then"),
        ("paradigms:\n  a: {X: +ssA}", "2:10: `+ssA` is not a class, symbol or mark", "Declare"),
        ("paradigms:\n  v: {stem: en -> 0, X: t}\nstems:\n  v: [tun]", "4:7: no stem rule of `v` fits `tun`", "-en"),
        (NOUN + "stems:\n  noun: [{a: {stem pl: b}}]", "4:15: no ending of `noun` says `from pl`", ""),
        (NOUN + "stems:\n  noun {G}: [a]", "4:3: there is no symbol or mark `G`", "Declare"),
        ("letters: {Vowel: a}\nspelling:\n- a -> b / _ Vowle", "3:3: `Vowle` is not a class", "Vowel"),
        ("spelling:\n- a -> b / _ s #", "2:3: `#` starts a comment in YAML", "Edge"),
        ("spelling:\n- a > b", "2:3: a rule needs one `->`", ""),
        ("spelling:\n- a -> b / c", "2:3: a context needs one `_`", ""),
        ("spelling:\n- a -> b / (c _", "2:3: `)` is missing", ""),
        ("guess:\n- {match: '(', readings: N}", "2:11: this is not a regular expression", ""),
        ("guess:\n- {match: a, readings: N, lemma: '\\1'}", "2:34: `\\1` is not one of the pattern's 0 groups", ""),
        ("guess:\n- {by: anology}", "2:8: unknown kind of step `anology`", "analogy"),
        ("include: [none.yaml]", "1:11: cannot read none.yaml", ""),
    ],
)
def test_a_fault_has_its_place_and_cause(text, start, hint):
    with pytest.raises(Fault) as caught:
        from_text(text, "f")
    assert str(caught.value).startswith(f"f:{start}")
    assert hint in caught.value.hint


def test_a_circle_of_includes(tmp_path):
    (tmp_path / "a.yaml").write_text("include: b.yaml")
    (tmp_path / "b.yaml").write_text("\ninclude: a.yaml")
    with pytest.raises(Fault, match="b.yaml:2:10: the includes go round in a circle: a.yaml -> b.yaml -> a.yaml"):
        load(tmp_path / "a.yaml")


def test_check_lists_all_faults():
    faults, _ = check("/f", {"/f": NOUN + "stems:\n  a: [x]\n  b: [y]"})
    assert [fault.place.line for fault in faults] == [4, 5]


def test_check_finds_a_misspelt_irregular_tag():
    [warning] = check("/f", {"/f": "paradigms: {v: {INF: '', PAST: ed}}\nstems: {v: [{go: {PATS: went}}]}"})[1]
    assert (warning.message, warning.hint) == ("no paradigm has the tag `PATS`", "Did you mean PAST?")


def test_check_warns():
    text = """symbols: [A]
paradigms:
  noun: {X: +A, stem pl: a -> b}
  idle: {Y: y if Z}
stems:
  noun: [a, a]
spelling: [a -> b / _ Any* c]
"""
    assert [f"{fault.place.line}: {fault.message}" for fault in check("/f", {"/f": text})[1]] == [
        "3: no ending says `from pl`",
        "4: nothing uses the paradigm `idle`",
        "1: no rule turns the symbol `A` into a letter",
        "4: no word has the tag `Z`",
        "6: `a` is already under this heading, on line 6",
        "6: `a` has no forms",
        "7: `Any*` after `_` leaves the word undecided to its end, which makes lookup slow",
    ]


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("dogen", "An ending says `if ~old`, and the word is PL."),
        ("dogq", "After `dog` the word has `q`, and no ending"),
        ("dogssa", "No rule turns {A} into a letter."),
        ("zebra", "No stem starts like it."),
    ],
)
def test_explain_names_the_step_that_failed(word, cause):
    lexicon = from_text("symbols: A\nparadigms: {n: {SG: '', PL: +en if ~old, INE: +ssA}}\nstems: {n: [dog, dove]}")
    assert any(cause in line for line in explain(lexicon, word))


TOKENS = "a b A M V 0 + -> / _ , ( ) [ ] | * \\ {M} { # except then if or from becomes also p (p) non-V Any Edge (1)"
phrase = st.lists(st.sampled_from(TOKENS.split()), max_size=6).map(" ".join)
FRAME = """
letters: {V: a b}
symbols: A
marks: M
spelling: ['%s']
paradigms: {p: {stem: '%s', X: '%s', before: '%s'}}
stems: {'%s': ['%s', {ab: {'%s': '%s'}}]}
"""
SOUND = ["A -> a", "0 -> 0", "+a", "", "p", "ab", "X", "b"]


@settings(max_examples=300)
@given(st.integers(0, len(SOUND) - 1), st.booleans(), phrase)
def test_any_text_loads_or_gets_a_fault(index, appended, text):
    parts = [*SOUND[:index], f"{SOUND[index]} {text}" if appended else text, *SOUND[index + 1 :]]
    with contextlib.suppress(Fault):
        lexicon = from_text(FRAME % tuple(parts))
        assert all(lexicon.lookup(form).readings for form, _ in lexicon.generate("ab"))
        assert explain(lexicon, "abb")
