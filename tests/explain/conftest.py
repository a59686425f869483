"""A scratch language, and bare grammars from text."""

import shutil
from pathlib import Path

import pytest

import cg
from cg.cli import call


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a new starter language, and gives its exit code, output and errors."""
    shutil.copytree(Path(cg.__file__).parent / "cli" / "starter", tmp_path / "mine")
    monkeypatch.chdir(tmp_path / "mine")
    return lambda *arguments: (call(list(arguments)), *capsys.readouterr())


@pytest.fixture(scope="session")
def bare(tmp_path_factory):
    path = tmp_path_factory.mktemp("bare") / "g.cg3"

    def load(rules):
        path.write_text(rules)
        return cg.load_grammar(path, warn=lambda fault: None)

    return load


@pytest.fixture(scope="session")
def stream():
    """`a:N|V_PL b:X` is two cohorts, of which the first has the readings N and V PL."""

    def written(text):
        words = [word.split(":") for word in text.split()]
        lines = [(form, [f'\t"{form}" {tags}\n' for tags in readings.split("|")]) for form, readings in words]
        return "".join(f'"<{form}>"\n' + "".join(readings).replace("_", " ") for form, readings in lines)

    return written
