import json
import re

import pytest

import cg as package
from cg.learn.search import Search


def tags(folder, text, **options):
    sentences = package.load(folder).tag(text, **options)
    return " ".join("|".join(reading.tags[0] for reading in cohort.readings) for s in sentences for cohort in s)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_brill_rules_correct_the_most_frequent_tag(run, brown, tmp_path):
    assert run("learn", brown, "--style", "brill", "--tiebreak", "frequency", "--out", tmp_path)[0] == 0
    assert package.load(tmp_path).lexicon.lookup("can").readings[0].tags == ("MD", "<likeliest>")
    assert tags(tmp_path, "The can was rusted.", one=True) == "DT NN VBD VBN ."
    rule = r"# \d+ right, 0 wrong: .*\[\w+\].*\nSELECT:select-nn-\d \(NN\) IF \(-1 \(DT <likeliest>\)\) ;"
    assert re.search(rule, (tmp_path / "learned.cg3").read_text())


def test_eliminating_rules_need_no_tie_breaker(run, brown, tmp_path):
    run("learn", brown, "--out", tmp_path)
    assert tags(tmp_path, "The can was rusted. We can fish.") == "DT NN VBD VBN . PRP MD VB ."
    assert sorted(contents(tmp_path)) == ["hmm.npz", "language.yaml", "learned.cg3", "lexicon.yaml", "maxent.npz"]


def test_agreement_is_learned_by_unification(run, agreeing, tmp_path):
    run("learn", agreeing, "--tiebreak", "frequency", "--out", tmp_path)
    assert re.search(r"SELECT:agree-case-\d+ \$\$CASE IF \(-1C \$\$CASE\) ;", (tmp_path / "learned.cg3").read_text())


@pytest.mark.parametrize("style", ["eliminate", "brill"])
def test_the_files_are_the_same_under_any_hash_seed(cg, agreeing, brown, tmp_path, style):
    for seed in "12":
        cg("learn", agreeing, brown, "--style", style, "--out", tmp_path / seed, env={"PYTHONHASHSEED": seed})
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_reloading_gives_the_reported_score(run, shared, tmp_path):
    text = tmp_path / "part.conllu"
    text.write_text("\n\n".join((shared / "corpora/sme_giella-train.conllu").read_text().split("\n\n")[:20]))
    reported = run("learn", text, "--out", tmp_path / "sme")[1].splitlines()[4:7]
    stages = json.loads(run("eval", "-l", tmp_path / "sme", text, "--json")[1])["stages"]
    keys = ("recall", "precision", "values", "readings", "ambiguous")
    assert [line.split()[-5:] for line in reported] == [[f"{stage[key]:.2f}" for key in keys] for stage in stages]


@pytest.mark.parametrize("style", ["eliminate", "brill"])
def test_a_written_language_is_built_on_and_left_alone(run, brown, written, tmp_path, style):
    before, out = contents(written), tmp_path / "more"
    assert run("learn", brown, "-l", written, "--style", style, "--out", out)[0] == 0
    assert contents(written) == before
    assert tags(out, "The book was rusted. They want to book the can.", tiebreak="frequency").split()[1::4] == [
        "N",
        "P",
        "ART",
    ]
    assert "(TO" not in (out / "learned.cg3").read_text()
    assert "extends: ../written" in (out / "language.yaml").read_text()


def test_templates_can_be_given_and_use_the_linguists_sets(run, brown, written, tmp_path):
    (tmp_path / "mine").write_bytes(b"\xef\xbb\xbf# sets only\r\n\r\n(-1C $set)\r\n")
    run("learn", brown, "-l", written, "--templates", tmp_path / "mine", "--out", tmp_path / "out")
    rules = (tmp_path / "out/learned.cg3").read_text()
    assert set(re.findall(r"IF (.*) ;", rules)) == {"(-1C ART)"}
    assert "LIST ART = ART ;" in rules
    assert tags(tmp_path / "out", "the book") == "ART N"


def test_fine_tags_are_merged_by_a_tag_map(run, brown, tmp_path):
    (tmp_path / "coarse.yaml").write_text("merge: {VB: [VBD, VBN, VBP]}\n")
    run("learn", brown, "--tagmap", tmp_path / "coarse.yaml", "--tiebreak", "hmm", "--out", tmp_path / "out")
    assert tags(tmp_path / "out", "The can was rusted.", one=True) == "DT NN VB VB ."


def test_indian_style_tags_are_read(run, tmp_path):
    lines = ["लड़के\\NC.mas.sg.obl ने\\PP खाया\\VM", "लड़के\\NC.mas.pl.dir आए\\VM", "लड़के\\NC.mas.pl.dir गए\\VM"] * 20
    (tmp_path / "hi.txt").write_text("\n".join(lines))
    run("learn", tmp_path / "hi.txt", "--style", "brill", "--tiebreak", "frequency", "--out", tmp_path / "hi")
    [sentence] = package.load(tmp_path / "hi").tag("लड़के ने खाया", one=True)
    assert sentence[0].readings[0].tags[:4] == ("NC", "mas", "sg", "obl")


def test_untagged_text_trains_a_model(run, brown, written, tmp_path):
    (tmp_path / "raw.txt").write_text("We can go. They can sleep. The can was rusted. " * 10)
    assert run("learn", "--untagged", tmp_path / "raw.txt", "-l", written, "--out", tmp_path / "raw")[0] == 0
    assert package.load(tmp_path / "raw").settings.tiebreak == "hmm"
    assert "|" not in tags(tmp_path / "raw", "The can was rusted.", one=True)
    assert run("learn", brown, "--untagged", tmp_path / "raw.txt", "--out", tmp_path / "both")[0] == 0
    assert sorted(package.load(tmp_path / "both").settings.models) == ["hmm"]


def test_an_interrupt_keeps_the_rules_so_far(run, brown, tmp_path, monkeypatch):
    rounds = Search.rounds

    def interrupted(self, most):
        yield next(rounds(self, most))
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "rounds", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run("learn", brown, "--style", "brill", "--out", tmp_path)
    assert tags(tmp_path, "The can was rusted.", one=True) == "DT NN VBD VBN ."


def test_nothing_is_overwritten_unasked(run, brown, written, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    (out / "notes.txt").write_text("mine")
    code, _, message = run("learn", brown, "--out", out)
    assert (code, message.splitlines()[0], contents(out)) == (
        1,
        f"{out}: this folder is not empty",
        {"notes.txt": b"mine"},
    )
    assert run("learn", brown, "--out", out, "--force", "--tiebreak", "frequency")[0] == 0
    assert contents(out)["notes.txt"] == b"mine"
    assert "holds the language's own files" in run("learn", brown, "-l", written, "--out", written, "--force")[2]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.conllu", "", "t.conllu: there are no words in this file"),
        ("t.conllu", "1\tA\t_\t_\t_\t_\t_\t_\t_\t_\n", "t.conllu: none of the words has a tag in this file"),
        ("t.conllu", "1\tA\ta\tDET\n", "t.conllu:1:"),
        ("t.txt", "A/DT dog/NN\n", "2 words are too few to learn from"),
        ("t.txt", "A/DT dog/NN\nbarks loudly/RB\n", "t.txt:2:1:"),
    ],
)
def test_bad_training_text_is_named(run, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    code, _, said = run("learn", tmp_path / name, "--out", tmp_path / "out")
    assert code == 1 and message in said
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("style", ["eliminate", "brill"])
@pytest.mark.parametrize("text", ["a/A b/B c/C d/D e/E f/F g/G h/H i/I j/J", "a/A\n" * 12, "a/A\na/B\n" * 6])
def test_a_tiny_text_gives_a_language_and_a_warning(run, tmp_path, text, style):
    (tmp_path / "t.txt").write_text(text)
    code, _, said = run("learn", tmp_path / "t.txt", "--style", style, "--out", tmp_path / "out")
    assert code == 0 and "words are very few to learn from" in said
    assert tags(tmp_path / "out", "a", one=True) in "AB"


def test_cross_validation_scores_every_word_once(run, brown):
    report = json.loads(run("eval", "--folds", 3, "--style", "brill", "--tiebreak", "frequency", "--json", brown)[1])
    assert report["words"] == len(brown.read_text().split())
    assert report["folds"] == [100, 100, 100]
    assert report["accuracy"]["xpos"]["baseline"] < 95


def test_a_reading_that_the_text_lacks_is_not_banned(run, written, tmp_path):
    (tmp_path / "t.txt").write_text("The/DT book/NN was/VBD rusted/VBN ./.\n" * 100)
    run("learn", tmp_path / "t.txt", "-l", written, "--tiebreak", "frequency", "--out", tmp_path / "out")
    assert "V" in tags(tmp_path / "out", "We book").split()[1]
