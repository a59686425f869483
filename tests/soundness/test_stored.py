"""Languages that a release stored open in every later one, and give the same output.

Each folder of `stored` is named after a release and never changes once that is out. `written` is a language as a
linguist keeps one, and `cg learn` made the others from 40 model-written sentences. `LANGUAGE.TIEBREAK.conllu` is what
that release made of `text.txt`, and `LANGUAGE.cg` what its rules alone left.
"""

import shutil
from pathlib import Path

import numpy as np
import pytest

from cg.cli import call

STORED = Path(__file__).parent / "stored"
OUTPUTS = sorted(
    path.relative_to(STORED).as_posix() for kind in ("cg", "conllu") for path in STORED.glob(f"*/*.{kind}")
)


@pytest.fixture
def copy(tmp_path, monkeypatch):
    shutil.copytree(STORED / "0.1", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", OUTPUTS)
def test_the_output_is_as_it_was(name, monkeypatch, capfd):
    path = STORED / name
    monkeypatch.chdir(path.parent)
    language, *tiebreak, format = path.name.split(".")
    assert call(["tag", "text.txt", "-l", language, "--to", format, *[f"--tiebreak={one}" for one in tiebreak]]) == 0
    assert capfd.readouterr() == (path.read_text(encoding="utf-8"), "")


def test_stored_examples_pass(copy, capfd):
    assert call(["test", "-l", "written"]) == 0
    assert "4 examples passed" in "".join(capfd.readouterr())


@pytest.mark.parametrize("name", ["language.yaml", "lexicon.yaml", "tags.yaml", "tokenizer.yaml", "tests.yaml"])
def test_a_newer_file_is_refused_by_name(copy, capfd, name):
    path = copy / "written" / name
    path.write_text("a later key: x\n" + path.read_text().replace("version: 1", "version: 99"))
    line = "test" if name == "tests.yaml" else "tag text.txt --to conllu"
    assert call([*line.split(), "-l", "written"]) == 1
    message = capfd.readouterr().err
    assert f"{name}:2:" in message and "version 99" in message and "Upgrade cg." in message


@pytest.mark.parametrize("kind", ["hmm", "maxent"])
def test_a_newer_model_is_refused_by_name(copy, capfd, kind):
    np.savez(copy / "learned" / f"{kind}.npz", kind=kind, version=99)
    assert call(["tag", "text.txt", "-l", "learned", "--tiebreak", kind]) == 1
    assert f"{kind}.npz: the model is in format 99" in capfd.readouterr().err
