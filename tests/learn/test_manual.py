"""The examples on the pages about learning and evaluation give what they show."""

import re
import shlex
import shutil
from pathlib import Path

from cg.learn import templates

DOCS = Path(__file__).parents[2] / "docs"
LEARNING, EVALUATION = (
    dict(re.findall(r"(?s)```(\w+)\n(.*?)```", (DOCS / name).read_text("utf-8")))
    for name in ("learning.md", "evaluation.md")
)


def test_the_examples(cg, brown, tmp_path, monkeypatch, capsys):
    shutil.copy(brown, tmp_path / "train.txt")
    (tmp_path / "test.txt").write_text("The/DT rusted/JJ can/NN ./.\n")
    for command, output in re.findall(r"\$ cg (.*)\n([^$]*)", LEARNING["console"] + EVALUATION["console"]):
        done = cg(*shlex.split(command), cwd=tmp_path)
        assert done.returncode == 0 and done.stdout == (output or done.stdout)
    assert LEARNING["cg3"] in (tmp_path / "mine/learned.cg3").read_text()
    assert len(templates.read(LEARNING["templates"], "page", [])) == 5
    monkeypatch.chdir(tmp_path)
    exec(LEARNING["python"])
    assert " right, 0 wrong: " in capsys.readouterr().out
