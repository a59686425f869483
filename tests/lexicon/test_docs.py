"""Runs the examples in the lexicon's pages: each `console` block, against the YAML block before it."""

import re
import shlex
from pathlib import Path

import pytest

from cg.cli import call

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = re.compile(r"```yaml\n([^`]*)```\n```console\n(.*?)```", re.DOTALL)
PAGES = ["lexicon.md", "lexicon-examples.md", "lexicon-commands.md"]
EXAMPLES = [pytest.param(*found, id=page) for page in PAGES for found in EXAMPLE.findall((DOCS / page).read_text())]


@pytest.mark.parametrize(("lexicon", "session"), EXAMPLES)
def test_example(lexicon, session, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    Path("lexicon.yaml").write_text(lexicon)
    for command, expected in re.findall(r"^\$ cg (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        assert call([*shlex.split(command), "--lexicon", "lexicon.yaml"]) == 0
        assert capfd.readouterr().out == expected
