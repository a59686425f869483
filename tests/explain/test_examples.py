"""`cg test`."""

import json
from pathlib import Path

import pytest


def test_a_failure_is_explained_with_the_rule_beside_it(run):
    assert run("test") == (0, "2 examples passed.\n", "")
    rules = Path("rules.cg3")
    rules.write_text(rules.read_text().replace("saw the saw[N]", "saw that saw[N]"), newline="\r\n")
    code, out, _ = run("test")
    assert code == 1 and out.startswith("rules.cg3:9:9: “saw” should have only N, but has")
    assert "the test (-1C DET) failed" in out and out.endswith("1 of 2 examples failed.\n")
    assert json.loads(run("test", "--json")[1])["failures"][0]["line"] == 9


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ('They saw["see" PAST][not N]. That[has DET][has PRON] walk.', ""),
        ("They saw [the] saw.[PUNCT]", ""),
        ("They saw[has N].", "should have some N"),
        ("That[DET] walk", "should have only DET"),
        ("They[V] walk", "it never had such a reading"),
        ("They saw[not PSAT].", "no reading can have the tag PSAT. Did you mean PAST?"),
        ("They saw [V].", "this example expects nothing"),
        ("They saw[not].", "names no tag"),
    ],
)
def test_marks(run, example, message):
    Path("tests.yaml").write_text(f"tests:\n  - {example}\n")
    code, out, _ = run("test", "-q")
    assert code == bool(message) and (message or "3 examples passed") in out


def test_files_and_bare_grammars(run, stream, monkeypatch, tmp_path):
    Path("tests").mkdir()
    Path("tests/more.yml").write_text("- {text: 'that[DET] dog', one: yes}\n")
    assert run("test")[1] == "3 examples passed.\n"
    Path("new.yaml").write_text("version: 2\ntests: []")
    assert "format version 2" in run("test", "new.yaml")[2]
    monkeypatch.chdir(tmp_path)
    Path("g.cg3").write_text("# test: a b[n]\nREMOVE (v) IF (-1 (det)) ;")
    Path("in.cg").write_text(stream("b:n|v a:det"))
    assert run("test", "--grammar", "g.cg3", "--analysed", "in.cg")[0] == 0
    Path("t.yaml").write_text("- text: x y[v]\n  analysed: ^x/x<det>$ ^y/y<n>/y<v>$\n")
    assert 'removed "y" v from “y” (2)' in run("test", "--grammar", "g.cg3", "t.yaml")[1]
    Path("g.cg3").write_text("")
    assert "there are no examples" in run("test", "--grammar", "g.cg3", "--analysed", "in.cg")[2]
