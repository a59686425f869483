"""The page on checking is complete, and its examples give what it shows."""

import re
from pathlib import Path

from cg.lint import KINDS

PAGE = (Path(__file__).parents[2] / "docs" / "check.md").read_text("utf-8")
BLOCKS = dict(re.findall(r"(?s)```(\w+)\n(.*?)```", PAGE))


def test_every_kind_is_described():
    assert set(KINDS) <= set(re.findall(r"`([a-z-]+)`", PAGE))


def test_the_examples(cg, tmp_path):
    (tmp_path / "rules.cg3").write_text(BLOCKS["cg3"])
    (tmp_path / "language.yaml").write_text("lexicon: words.yaml")
    (tmp_path / "words.yaml").write_text("words: {can: [A, N, V]}")
    command, _, output = BLOCKS["console"].partition("\n")
    assert cg(*command.split()[2:], cwd=tmp_path).stdout == output
    exec(BLOCKS["python"])
