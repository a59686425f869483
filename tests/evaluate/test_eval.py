import json
from itertools import product

import pytest

from cg.evaluate.scores import kappa
from cg.evaluate.significance import p_value

FILES = {
    "language.yaml": "lexicon: words.yaml\ngrammars: rules.cg3\ntagmap: tags.yaml\n",
    "tags.yaml": "upos: {D: DET, N: NOUN, V: VERB}\nxpos: {D: DT, N: NN, V: VB}\nfeatures: {PL: Number=Plur}\n",
    "words.yaml": "words:\n  the: [D]\n  run: [V (5), N (1)]\n  fish: [N (5), N PL (2), V (1)]\n  <b>: [V]\n"
    "guess: [{match: '.*', readings: [N]}]\n",
    "rules.cg3": "REMOVE V IF (-1 D) ;\n",
}
GOLD = [
    [("the", "the", "DET", "DT", "_"), ("run", "run", "NOUN", "NN", "Style=Coll")],  # a rule mends it
    [("the", "the", "DET", "DT", "_"), ("run", "_", "VERB", "VB", "_")],  # the rule spoils it
    [("fish", "fish", "VERB", "VB", "_"), ("fish", "fish", "NOUN", "NN", "Number=Plur")],  # the tie-breaker is wrong
    [("<b>", "b", "NOUN", "NN", "_"), ("zork", "zork", "NOUN", "NN", "_")],  # the lexicon is wrong, and guesses
]


@pytest.fixture(scope="module")
def evaluate(cg, tmp_path_factory):
    folder = tmp_path_factory.mktemp("language")
    rows = ["".join("\t".join([str(n), *row, *"____"]) + "\n" for n, row in enumerate(s, 1)) for s in GOLD]
    streams = {
        "in.cg": '"<the>"\n\t"the" D\n"<run>"\n\t"run" V\n\t"run" N\n',
        "gold.cg": '"<the>"\n\t"the" D\n"<run>"\n\t"run" N\n',
        "bare.cg3": "REMOVE (V) IF (-1 (D)) ;\n",
        "penn.txt": "the/DT run/NN\nfish/VB\n",
        "other.txt": " ".join(f"w{number}/Q" for number in range(40)),
        "plain.yaml": "lexicon: words.yaml\ntagmap: tags.yaml\n",
    }
    for name, text in (FILES | streams | {"gold.conllu": "\n".join(rows)}).items():
        (folder / name).write_text(text)
    return lambda *arguments: cg("eval", *arguments, cwd=folder)


@pytest.fixture(scope="module")
def report(evaluate):
    return json.loads(evaluate("gold.conllu", "--json", "--against", "plain.yaml").stdout)


def test_accuracy_in_each_column(report):
    """As the CoNLL 2018 scorer has it, UFeats ignores Style, and a gold lemma `_` accepts any."""
    right = {"upos": 5, "xpos": 5, "feats": 6, "full": 3, "ufeats": 7, "alltags": 4, "lemma": 7}
    assert {column: row["all"] * 8 / 100 for column, row in report["accuracy"].items()} == right
    assert report["accuracy"]["upos"] == {
        "all": 62.5,
        "known": pytest.approx(400 / 7),
        "unknown": 100,
        "baseline": 62.5,
    }


def test_each_stage_answers_for_its_own_errors(report):
    figures = [[stage[key] for key in ("kind", "recall", "values", "readings", "errors")] for stage in report["stages"]]
    assert figures == [["lexicon", 87.5, 1.5, 1.75, 1], ["grammar", 75, 1.25, 1.5, 1], ["tiebreak", 62.5, 1, 1, 1]]
    assert report["stages"][1]["precision"] == 60
    errors = [(error["cause"], error["example"]) for error in report["errors"]]
    assert errors == [("lexicon", "[<b>] zork"), ("rules", "the [run]"), ("tiebreak", "[fish] fish")]


def test_confusion_and_ambiguity(report):
    assert report["confusion"] == {"DET": {"DET": 2}, "NOUN": {"NOUN": 3, "VERB": 1}, "VERB": {"NOUN": 2}}
    assert report["ambiguity"] == [{"values": 1, "types": 3, "tokens": 4}, {"values": 2, "types": 2, "tokens": 4}]
    assert (report["against"]["better"], report["against"]["worse"], report["against"]["p"]) == (1, 1, 1)


def test_kappa():
    assert kappa({"a": {"a": 20, "b": 5}, "b": {"a": 10, "b": 15}}) == pytest.approx(0.4)
    assert kappa({"a": {"a": 3}}) is None


def test_the_p_value_is_that_of_all_exchanges():
    gains = [2, 1, 1, 3, -1, 0, 1, 2]
    totals = [abs(sum(map(int.__mul__, gains, signs))) for signs in product((1, -1), repeat=len(gains))]
    assert p_value(gains) == pytest.approx(sum(total >= 9 for total in totals) / len(totals), abs=0.005)


def test_tables_page_and_listing(evaluate):
    assert "  UPOS               62.50  57.14   100.00          62.50\n" in evaluate("gold.conllu").stdout
    page = evaluate("gold.conllu", "--html").stdout
    assert page.count("<svg") == 3 and "&lt;b&gt;" in page and "<b>" not in page
    listed = evaluate("gold.conllu", "--list", "rules").stdout.splitlines()
    assert listed[1:] == ['rules\t2\trun\tVERB\tNOUN\tthe [run]\t"run" V; "run" N']


@pytest.mark.parametrize(
    ("arguments", "column", "accuracy"),
    [
        (["penn.txt"], "xpos", 200 / 3),
        (["gold.cg"], "upos", 100),
        (["gold.cg", "--analysed", "in.cg", "--grammar", "bare.cg3"], "xpos", 100),
        (["gold.cg", "--analysed", "in.cg"], "xpos", 50),
    ],
)
def test_other_kinds_of_gold(evaluate, arguments, column, accuracy):
    report = json.loads(evaluate(*arguments, "--json").stdout)
    assert (report["column"], report["accuracy"][column]["all"]) == (column, pytest.approx(accuracy))


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["other.txt"], 1, "the tagged text is in other tags than the language: its XPOS values are Q"),
        (["penn.txt", "--column", "lemma"], 2, "the tagged text has no lemma; it has xpos"),
        (["penn.txt", "--analysed", "in.cg"], 1, "in.cg: this has 2 words, and the tagged text has 3"),
        (["penn.txt", "--folds", "5"], 1, "2 sentences are too few for 5 folds"),
    ],
)
def test_what_cannot_be_scored_is_named(evaluate, arguments, code, message):
    done = evaluate(*arguments)
    assert done.returncode == code and message in done.stderr
