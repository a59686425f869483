"""The page on rules is complete, and its examples are sound."""

import re
from pathlib import Path

from cg.syntax import machine
from cg.syntax.parser import parse

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")


def test_every_rule_kind_is_described():
    assert machine.rule_kinds() <= set(re.findall(r"`([A-Z]+)", PAGE))


def test_the_examples_are_read():
    examples = re.findall(r"(?s)```cg3\n(.*?)```", PAGE)
    tests = re.findall(r"`(\(.*?\))`", PAGE.partition("## Tests")[2].partition("More letters")[0])
    assert len(examples) == 4 and len(tests) > 20
    for text in [*examples, *(f"SELECT A {test} ;" for test in tests)]:
        assert parse(text)
