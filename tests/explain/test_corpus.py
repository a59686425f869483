"""`cg diff` and `cg eval --rules`."""

import json
import os
import shutil
from pathlib import Path

import pytest

import cg

GOLD = "They/PRON saw/VERB that/DET saw/NOUN ./PUNCT\nThe/DET walk/VERB ./PUNCT\n"
BASE = "LIST D = det ;\nREMOVE:a (v) IF (-1 D) ;\nREMOVE:b (n) IF (-1C (n)) ;\n"


@pytest.mark.parametrize(
    ("new", "groups"),
    [
        ("# moved down\n" + BASE.replace(":a", ":renamed"), []),
        (BASE.replace("det", "art"), [("edited", "a", ["", "REMOVE:b"])]),
        (BASE.replace("REMOVE:a", "# REMOVE:a"), [("deleted", "a", ["", "REMOVE:b"])]),
        (BASE + "SELECT:c (x) ;", [("new", "c", [""])]),
        ("LIST D = det ;\nREMOVE:b (n) IF (-1C (n)) ;\nREMOVE:a (v) IF (-1 D) ;\n", [("moved", "b", [""])]),
    ],
)
def test_the_edit_is_blamed(tmp_path, stream, new, groups):
    for name, text in {"old.cg3": BASE, "new.cg3": new, "in.txt": stream("a:det b:n|v c:n|v d:x|y")}.items():
        (tmp_path / name).write_text(text)
    diff = cg.load_grammar(tmp_path / "new.cg3").diff(cg.load_grammar(tmp_path / "old.cg3"), tmp_path / "in.txt")
    found = [(b.how, b.rule.name, [w.through.partition(" ")[0] for w in words]) for b, words in diff.groups.items()]
    assert found == groups


def test_two_languages(run):
    shutil.copytree(".", "../old")
    Path("gold.wordtag").write_text(GOLD)
    Path("story.txt").write_text("Dr. Fly saw that. They walk in the park.")
    lexicon, settings, rules = map(Path, ("lexicon.yaml", "language.yaml", "rules.cg3"))
    lexicon.write_text(lexicon.read_text().replace("[DET SG, PRON SG]", "[PRON SG, SG DET]"))
    assert run("diff", "../old", ".", "gold.wordtag")[:2] == (0, "No change in 8 words.\n")
    rules.write_text(rules.read_text() + "SELECT:det DET ;\n")
    code, out, _ = run("diff", "../old", ".", "gold.wordtag")
    assert code == 0 and out.startswith("2 words changed (2 better, 0 worse), of 8.")
    code, out, _ = run("diff", ".", "../old", "gold.wordtag")
    assert code == 1 and "deleted rule SELECT:det" in out and "[that] saw .  worse" in out
    settings.write_text(settings.read_text().replace("Dr., ", ""))
    groups = json.loads(run("diff", "../old", ".", "story.txt", "--json")[1])["groups"]
    assert {group["how"] for group in groups} == {"lexicon", "new"}
    assert not any("[park]" in word["context"] for group in groups for word in group["words"])


def test_rule_scores(run, stream):
    Path("gold.wordtag").write_text(GOLD)
    Path("rules.cg3").write_text(Path("rules.cg3").read_text() + "REMOVE:idle NUM ;\n")
    report = cg.load().score_rules("gold.wordtag")
    assert [(r["fired"], r["right"], r["wrong"]) for r in report["rules"]] == [(1, 0, 1), (1, 1, 0), (0, 0, 0)]
    assert report["rules"][0]["examples"]["wrong"] == [{"sentence": 2, "word": 2, "context": "The [walk] ."}]
    assert [(row["between"], row["gold"]) for row in report["ambiguities"]][0] == (["DET", "PRON"], {"DET": 1})
    assert "Rules that never fired\n  Rule         Place\n  REMOVE:idle" in run("eval", "--rules", "gold.wordtag")[1]

    Path("own.cg").write_text(stream("the:DET walk:V_PRES"))
    assert cg.load().score_rules("own.cg")["rules"][0]["wrong"] == 1
    Path("own.cg").write_text(stream("the:DET walk:V_PRES|N_SG"))
    assert cg.load().score_rules("own.cg")["rules"][0]["wrong"] is None
    os.mkfifo("pipe")
    assert "this is a pipe" in run("eval", "--rules", "pipe")[2]

    Path("g.cg3").write_text(BASE)
    Path("in.cg").write_text(stream("a:det b:n|v c:n|v"))
    Path("gold.cg").write_text(stream("a:det b:n c:n"))
    command = "eval", "--rules", "--json", "--grammar", "g.cg3", "--analysed", "in.cg"
    assert [rule["wrong"] for rule in json.loads(run(*command, "gold.cg")[1])["rules"]] == [0, 1]
    assert [(rule["fired"], rule["wrong"]) for rule in json.loads(run(*command)[1])["rules"]] == [(1, None)] * 2
