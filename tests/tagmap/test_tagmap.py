import re
from pathlib import Path

import pytest

from cg import tagmap
from cg.diagnostics import Fault
from cg.model import Reading

DOCUMENTED = re.findall(
    r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/languages.md").read_text("utf-8"), re.S
)[1]


@pytest.fixture
def load(tmp_path):
    def load(*texts):
        paths = [tmp_path / f"{index}.yaml" for index in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, "utf-8")
        return tagmap.load([str(path) for path in paths])

    return load


def columns(map, reading):
    lemma, *tags = reading.split()
    labels = map.labels(Reading(lemma, tuple(tags)))
    return " ".join(column or "_" for column in (labels.upos, labels.xpos, labels.feats, labels.deprel))


@pytest.mark.parametrize(
    "reading, expected",
    [
        ("Pavlov N NOM SG PROPER @SUBJ", "PROPN NN Number=Sing nsubj"),
        ("dog N PL", "NOUN NN Number=Plur _"),
        ("be V PAST", "AUX _ Mood=Ind|Tense=Past|VerbForm=Fin _"),
        ("have PCP2", "AUX _ _ _"),
        ("go V PRES", "VERB VBP _ _"),
        ("go V PRES SG3", "VERB _ _ _"),
        ("he PRON NOM Person=3", "PRON _ Case=Nom|Person=3 _"),
    ],
)
def test_the_documented_map(load, reading, expected):
    assert columns(load(DOCUMENTED), reading) == expected


@pytest.mark.parametrize(
    "reading, expected",
    [
        ("a NUM NumType=Card Number=Sing XPOS=CD <guess> @nummod", "NUM CD Number=Sing|NumType=Card nummod"),
        ("a NOUN <guess>", "NOUN _ _ _"),
        ("a NC mas pl <rare>", "_ NC.mas.pl _ _"),
        ("a PUNCT XPOS==", "PUNCT = _ _"),
        ("a =", "_ = _ _"),
        ("a", "_ _ _ _"),
    ],
)
def test_no_map(reading, expected):
    assert columns(tagmap.TagMap(), reading) == expected


def test_a_label_never_breaks_a_line():
    labels = tagmap.TagMap().labels(Reading("a", ("x\ty", "A=b\nc", "@d e")))
    assert (labels.columns, labels.deprel) == ("\t_\tx_y\tA=b_c", "d_e")


def test_an_earlier_file_comes_first(load):
    map = load("upos: {N: PROPN}\nmerge: {NOUN: PROPN}", "upos: {N: X, V: VERB}")
    assert [columns(map, reading)[:4] for reading in ("a N", "a V")] == ["NOUN", "VERB"]


def test_merging_a_reading(load):
    merged = load("merge: {NN: [NNS, NNP]}").merged(Reading("a", ("NNS", "NNP", "XPOS=NNS", "B")))
    assert merged.tags == ("NN", "XPOS=NN", "B")


def test_escapes(load):
    map = load(r"""xpos: {'P "\""|"|"': Q, 'A\|B': AB, \not: NEG}""")
    assert [columns(map, each).split()[1] for each in ('" P', "| P", "x P", "x A|B", "x not")] == [
        "Q",
        "Q",
        "_",
        "AB",
        "NEG",
    ]


@pytest.mark.parametrize(
    "text, message",
    [
        ("upos:\n  N: NUON", "0.yaml:2:6: unknown UPOS tag `NUON`"),
        ("upos:\n  N|A: NOUN\n  N PROPER: PROPN", "0.yaml:3:3: this line can never win, since `N|A` on line 2"),
        ("features:\n  SG: Sing", "0.yaml:2:7: `Sing` is not a feature"),
        ('xpos:\n  V "be: VB', "0.yaml:2:3: cannot read the condition"),
        ("xpos:\n  V: V B", "0.yaml:2:6: expected one tag"),
        ("merge: {A: [x], B: [x]}", "0.yaml:1:21: `x` is already merged into `A`"),
        ("version: 2\nnew: 1", "format version 2"),
    ],
)
def test_faults(load, text, message):
    with pytest.raises(Fault) as caught:
        load(text)
    assert message in str(caught.value)
