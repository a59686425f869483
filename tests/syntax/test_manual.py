"""The page on rules is complete, and its examples are sound."""

import re
from pathlib import Path

from cg.grammar import from_text
from cg.syntax import machine
from cg.syntax.parser import parse

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")


def test_every_rule_kind_is_described():
    assert machine.rule_kinds() <= set(re.findall(r"`([A-Z]+)", PAGE))


def test_the_examples_are_read():
    examples = re.findall(r"(?s)```cg3\n(.*?)```", PAGE)
    tests = re.findall(r"`(\(.*?\))`", PAGE.partition("## Tests")[2].partition("More letters")[0])
    assert len(examples) == 4 and len(tests) > 20
    assert [len(from_text(text).rules()) for text in examples] == [1, 0, 4, 2]
    assert all(len(parse(f"SELECT A {test} ;")[0].node.tests) == 1 for test in tests)


def test_a_block_for_several_words_acts_on_just_those(cg, tmp_path):
    (tmp_path / "g.cg3").write_text('X RULE\nGiven input: "a.", "b"\nif (0 (V)) then eliminate (N) tag\n')
    stream = "".join(f'"<{word}>"\n\t"x" N\n\t"x" V\n' for word in ("a.", "ab", "b"))
    output = cg("run", "-g", tmp_path / "g.cg3", stdin=stream).stdout
    assert re.findall(r'"<(.*)>"\n\t"x" N', output) == ["ab"]
