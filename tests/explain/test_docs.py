"""Follows the tutorial and the examples of the pages on explaining."""

import doctest
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def output(run, command):
    program, *arguments = shlex.split(command)
    if program == "cg":
        return run(*arguments)[1]
    {"cd": os.chdir, "cp": shutil.copy}[program](*arguments)
    return ""


def edit(diff):
    name, *lines = diff.splitlines(keepends=True)
    path = Path(name.removeprefix("--- ").strip())
    old, new = ("".join(line[1:] for line in lines if line[0] in kinds) for kinds in (" -", " +"))
    text = path.read_text() if old else ""
    assert text.count(old) == 1
    path.write_text(text.replace(old, new))


@pytest.mark.parametrize("page", ["mending.md", "why.md", "testing.md"])
def test_page(run, page):
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", (DOCS / page).read_text(), re.DOTALL):
        if kind == "diff":
            edit(block)
        elif kind == "console":
            for command, expected in COMMAND.findall(block):
                assert output(run, command) == expected, command
        elif kind == "pycon":
            os.chdir("..")
            results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, page, page, 0))
            assert results.attempted and not results.failed
