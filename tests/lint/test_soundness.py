"""A rule that is said never to act never does."""

import io
import random
import re

import pytest

from cg.engine import Engine, Options
from cg.files import read_text
from cg.formats import streams
from cg.formats.stream import Settings
from cg.grammar import from_text
from cg.lint import check

SETS = ["(a)", "(a)", "(b)", "(a b)", "(a) OR (b)", "(a) - (b)", "(*) - (a)", "(c)", "(@x)", '("<w>")', "(*)"]
STARTS = ["", "", "", "NOT ", "NEGATE "]
POSITIONS = ["0", "1", "1", "-1", "0C", "1C", "*1", "*1C", "1A"]
ACTIONS = ["SELECT", "REMOVE"] * 4 + ["MAP (@x)", "MAP (@y)", "ADD (b)", "SUBSTITUTE (c) (a)", "IFF", '"<w>" REMOVE']


def dead_lines(path, text):
    findings = check(path, unsaved={path: text})
    return {finding.place.line for finding in findings if finding.message.startswith("this rule never acts")}


def fired_lines(path, text, stream):
    grammar = from_text(text, path, warn=lambda fault: None)
    engine, settings = Engine(grammar, Options(trace=True), warn=lambda fault: None), Settings()
    settings.trace = settings.removed = True
    items = [item for chunk in streams.reader("cg", io.BytesIO(stream), "input") for item in engine.feed(chunk)]
    traced = streams.writer("cg", settings).write(items + engine.finish())
    return set(map(int, re.findall(rb" [A-Z]+:(\d+)", traced)))


def random_grammar(chance):
    def test():
        links = [chance.choice(STARTS) + f"{chance.choice(POSITIONS)} {chance.choice(SETS)}" for _ in range(2)]
        return (
            "("
            + chance.choices([links[0], " LINK ".join(links), f"*1 (a) BARRIER {chance.choice(SETS)}"], [6, 2, 1])[0]
            + ")"
        )

    tests, targets = [test() for _ in range(3)], chance.sample(SETS, 2)
    lines = [
        f"{chance.choice(ACTIONS)} {chance.choice(targets)} {' '.join(chance.sample(tests, chance.randint(1, 3)))} ;"
        for _ in range(7)
    ]
    once = [line for line in lines if line.startswith(("ADD", "SUB"))]  # in a section they might never settle
    if chance.random() < 0.5:
        lines = [*once, "SECTION", *(line for line in lines if line not in once)]
        lines.insert(chance.randint(len(once), 8), "SECTION")
    return "\n".join(['DELIMITERS = "<.>" ;', *lines])


def test_on_random_grammars():
    chance = random.Random(0)
    readings = ["a", "b", "c", "a b", "a c", "d"]
    stream = "".join(
        f'"<{chance.choice("wvvv.")}>"\n'
        + "".join(f'\t"w" {tags}\n' for tags in chance.sample(readings, chance.randint(1, 3)))
        for _ in range(300)
    ).encode()
    dead = 0
    for _ in range(150):
        text = random_grammar(chance)
        if lines := dead_lines("g.cg3", text):
            assert not lines & fired_lines("g.cg3", text, stream), text
            dead += len(lines)
    assert dead > 50


@pytest.mark.parametrize("name", ["spa", "rus", "sme", "nob"])
def test_on_grammars_in_daily_use(shared, name):
    case = shared / "real-grammars" / name
    path = str(case / "grammar.cg3")
    stream = (case / "input.txt").read_bytes()
    dead = dead_lines(path, text := read_text(path))
    assert dead and not dead & fired_lines(path, text, stream[: stream.index(b'\n"<', 60_000) + 1])
