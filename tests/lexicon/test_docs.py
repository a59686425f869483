"""Runs the examples in the lexicon's pages, and follows the tutorial step by step."""

import os
import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = re.compile(r"```yaml\n([^`]*)```\n```console\n(.*?)```", re.DOTALL)
PAGES = ["lexicon.md", "lexicon-examples.md", "lexicon-commands.md"]
EXAMPLES = [pytest.param(*found, id=page) for page in PAGES for found in EXAMPLE.findall((DOCS / page).read_text())]


def replay(run, session, *options):
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        program, *arguments = shlex.split(command)
        if program == "cd":
            os.chdir(*arguments)
        else:
            assert run(*arguments, *options)[:2] == (0, expected), command


def edit(diff):
    name, *lines = diff.splitlines(keepends=True)
    path = Path(name.removeprefix("--- ").strip())
    old, new = ("".join(line[1:] for line in lines if line[0] in kinds) for kinds in (" -", " +"))
    text = path.read_text() if old else ""
    assert text.count(old) == 1
    path.write_text(text.replace(old, new))


@pytest.mark.parametrize(("lexicon", "session"), EXAMPLES)
def test_example(run, lexicon, session):
    Path("lexicon.yaml").write_text(lexicon)
    replay(run, session, "--lexicon", "lexicon.yaml")


def test_tutorial(run):
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", (DOCS / "tutorial.md").read_text(), re.DOTALL):
        replay(run, block) if kind == "console" else edit(block)
    assert run("check")[0] == 0
