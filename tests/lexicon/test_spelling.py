import pytest
from hypothesis import given, strategies as st

from cg.lexicon import describe, spelling
from cg.lexicon.compiler import Compiler
from cg.yamlfile import flow

ALPHABET = "letters: {V: a e, C: p t, Voiced: b d, Hiss: s sh}\nmarks: [M]\nspelling: "


def spell(rules, text):
    compiler = Compiler(describe("/l.yaml", {"/l.yaml": ALPHABET + flow(rules)}))
    spelt = spelling.start(compiler.rules).spell(compiler.alphabet.encode(text, None))
    return spelt.translate(compiler.alphabet.legend())


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        (["a -> e", "e -> i"], "ae", "ii"),
        (["a, e -> e, a"], "ae", "ea"),
        (["t, tt -> d, t"], "atta ta".replace(" ", ""), "atada"),
        (["a -> e / e _"], "eaaa", "eeee"),
        (["a -> e / _ e"], "aaae", "aaee"),
        (["C -> Voiced / V _ V"], "papata", "pabada"),
        (["C -> C C / _ + V"], "pat+a", "patt+a"),
        (["x -> V / V h _"], "ahxehx", "ahaehe"),
        (["0 -> e / Hiss _ + s"], "ashM+s", "ashe{M}+s"),
        (["0 -> e / _ s"], "tM+s", "te{M}+s"),
        (["0 -> x / _ Edge", "0 -> y / Edge _"], "a", "yax"),
        (["t -> d / _ a except s _"], "stata", "stada"),
        (["t -> d / _ a"], "t+Ma", "d+{M}a"),
        (["t -> d / _ M a"], "ta", "ta"),
        (["a -> e / _ non-V* Edge"], "papatt", "papett"),
        (["a -> e / p (t) _"], "paptapt+ta", "peptept+ta"),
        (["a -> e / [p|t t] _"], "patatta", "petatte"),
        (["a → 0 / _ +"], "pa+a", "p+a"),
        (["a -> * / t _"], "ta", "t*"),
    ],
)
def test_rules(rules, text, expected):
    assert spell(rules, text) == expected


def rewrite(text, old, new, left, right):
    done = ""
    while text:
        if text.startswith(old + right) and done.endswith(left):
            done, text = done + new, text[len(old) :]
        else:
            done, text = done + text[0], text[1:]
    return done


letters = st.text("xy", max_size=2)


@given(st.lists(st.tuples(letters.filter(bool), letters, letters, letters), max_size=4), st.text("xy", max_size=10))
def test_the_transducer_is_the_rules_applied_one_by_one(rules, text):
    expected = text
    for rule in rules:
        expected = rewrite(expected, *rule)
    written = [f"{a} -> {b or 0}" + (f" / {left} _ {right}" if left or right else "") for a, b, left, right in rules]
    assert spell(written, text) == expected
