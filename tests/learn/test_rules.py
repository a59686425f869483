"""The learned rules mean what their comments say, to this engine and to vislcg3."""

import random
import re
import shutil
import subprocess

import pytest

from cg import grammar
from cg.diagnostics import Fault
from cg.engine import Engine
from cg.evaluate import gold as tagged, trial
from cg.language import load
from cg.learn import heldout, templates
from cg.learn.learner import Learner, Plan
from cg.learn.propose import propose
from cg.learn.writing import body
from cg.tagmap import TagMap

ODD = ['"', ";", "\\", "a b", "(", ")", "#", "^x", "*", "x\\n", "<y>", "ß", "$1", "a.*", '"r', "Ω"]


def readings(stream):
    return [sorted(cohort.splitlines()) for cohort in re.split(r'\n+(?="<)', stream.strip())]


def agrees_with_vislcg3(cg, folder, text):
    if not shutil.which("vislcg3"):
        pytest.skip("vislcg3 is not installed")
    (folder / "none.cg3").write_text("")
    stream = cg("tag", "-l", folder, "--grammar", folder / "none.cg3", text).stdout
    theirs = subprocess.run(["vislcg3", "-g", folder / "learned.cg3"], input=stream, capture_output=True, text=True)
    ours = cg("run", "-g", folder / "learned.cg3", stdin=stream).stdout
    return readings(theirs.stdout) == readings(ours) != readings(stream)


@pytest.mark.parametrize("style", ["eliminate", "brill"])
def test_odd_words_and_tags_are_escaped(cg, run, tmp_path, style):
    """Each odd word, and nothing else, decides the tag of the next."""
    text, kinds = tmp_path / "odd.conllu", ["(", ";", "#", '"']
    with text.open("w") as file:
        for number in random.Random(0).sample(range(len(ODD)), len(ODD) * 12, counts=[12] * len(ODD)):
            rows = [(ODD[number], "SYM", "S"), ("x", "NOUN", kinds[number % 4]), (".", "PUNCT", ".")]
            file.writelines(f"{n}\t{f}\tw\t{u}\t{x}\t_\t_\t_\t_\t_\n" for n, (f, u, x) in enumerate(rows, 1))
            file.write("\n")
    (tmp_path / "words").write_text("(-1 $word)\n")
    run(
        "learn",
        text,
        "--style",
        style,
        "--templates",
        tmp_path / "words",
        "--tiebreak",
        "frequency",
        "--out",
        tmp_path / "odd",
    )
    assert re.search(r"XPOS +100.00", run("eval", "-l", tmp_path / "odd", text)[1])
    assert agrees_with_vislcg3(cg, tmp_path / "odd", text)


@pytest.fixture(scope="module")
def hindi(shared, tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "hi.conllu"
    path.write_text("\n\n".join((shared / "corpora/hi_pud-train.conllu").read_text().split("\n\n")[:30]))
    return path


@pytest.mark.parametrize("style", ["eliminate", "brill"])
def test_vislcg3_gives_the_same_result(cg, run, hindi, tmp_path, style):
    run("learn", hindi, "--style", style, "--most-rules", 80, "--tiebreak", "frequency", "--out", tmp_path)
    assert agrees_with_vislcg3(cg, tmp_path, hindi)


def test_counts_are_those_of_running_each_rule_in_turn(hindi):
    gold = tagged.read([str(hindi)], TagMap())
    learner = Learner(gold, None, Plan(most_rules=12, tiebreak="frequency"))
    learner.learn()
    sentences = [sentence for fold in heldout.looked_up(gold, learner.without) for sentence in fold]
    cohorts = [cohort for sentence in sentences for cohort in sentence]
    learned = [each for rules in learner.rounds for each in rules]
    assert len(learned) == 12
    for each in learned:
        before = [cohort.word for cohort in cohorts]
        list(Engine(grammar.from_text(body([[each]], learner.sets, False))).tag(sentences))
        changed = [
            (old, truth)
            for old, c, truth in zip(before, cohorts, gold.truths, strict=True)
            if len(old.readings) > len(c.readings)
        ]
        assert each.right + each.wrong == sum(any(gold.right(r, truth) for r in old.readings) for old, truth in changed)


def test_rules_are_proposed_for_one_ambiguity(brown, written):
    language = load(written)
    gold = tagged.read([str(brown)], language.tagmap)
    words = trial.run(gold.untagged(), language.stages())[-1].words
    assert propose(language, gold, words, ("DT", "TO")) == []
    best = propose(language, gold, words, ("NN", "VB"))[0]
    with (written / "rules.cg3").open("a") as file:
        file.write(best.text)
    after = trial.run(gold.untagged(), load(written).stages())[-1].words
    settled = [old for old, new in zip(words, after, strict=True) if len(old.readings) > len(new.readings)]
    assert (best.learned.right, best.learned.wrong) == (sum(word.form != "can" for word in settled), 0)


def test_a_rule_is_proposed_where_one_side_is_always_right(written, tmp_path):
    (tmp_path / "t.txt").write_text("The/DT book/NN was/VBD rusted/VBN ./.\n" * 20)
    language = load(written)
    gold = tagged.read([str(tmp_path / "t.txt")], language.tagmap)
    words = trial.run(gold.untagged(), language.stages())[-1].words
    assert "(N) IF (-1C (ART)) ;" in propose(language, gold, words, ("NN", "VB"))[0].text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("(-1 $poss)", "t:2:1: $poss is neither a placeholder nor a set of the language"),
        ("(-1 $pos", "t:2:"),
        ("(-1 $pos LINK 1 $pos)", "a template's test has only NOT, an offset, *, C, a set and BARRIER"),
        ("(NOT -1C $pos)", "in a template NOT goes with neither C nor BARRIER"),
        ("(*1 $pos BARRIER $word)", "the only placeholder for a barrier is $pos"),
        ("(1 ($pos $word))", "a test has one placeholder"),
        ("(1 $pos) ; REMOVE (X)", "a template is up to 6 contextual tests and nothing else"),
        ("", "t: there is no template in this file"),
    ],
)
def test_a_bad_template_is_named(line, message):
    with pytest.raises(Fault, match=re.escape(message)):
        templates.read(f"# mine\n{line}\n", "t", [])
