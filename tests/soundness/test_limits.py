"""What would never end is refused at its rule, in bounded memory."""

import resource
import subprocess
import sys
from pathlib import Path

import pytest

import cg
from cg import grammar
from cg.diagnostics import Fault
from cg.engine import Engine
from cg.model import Cohort, Reading, Sentence, Word

ROOT = Path(cg.__file__).parent
WORD = '"<a>"\n\t"a" N\n\t"a" V\n'
SLOW = '"(a|aa)+(a|aa)+[bc]"r'


def doubling(line, count):
    return " ".join(line.format(new=number + 1, old=number) for number in range(count))


SETS = "LIST S0 = N ; " + doubling("SET S{new} = S{old} OR S{old} ;", 60)
TEMPLATES = "TEMPLATE t0 = 0 (X) ; " + doubling("TEMPLATE t{new} = (T:t{old}) OR (T:t{old}) ;", 25)
# The grammar's second line, its input, and the cause.
ENDLESS = {
    "sets that double": (f"{SETS} ADD S60 (N) ;", WORD, "would have over 1,000,000 items"),
    "a chain of operators": ("SELECT (N)" + " - (x)" * 300 + " ;", WORD, "more than 200 deep"),
    "a template in itself": ("TEMPLATE t = T:t ; SELECT (N) (T:t) ;", WORD, "calls itself without end"),
    "templates that double": (f"{TEMPLATES} SELECT (N) (T:t25) ;", WORD, "too many ways to try"),
    "scans in scans": (f"SELECT (N) ({'**1 (N) LINK ' * 8} 1 (VAR:x)) ;", WORD * 60, "too many ways to try"),
    "a lemma that doubles": ('SUBSTITUTE REPEAT ("a.*"r) ("$1$1"v) ("(a.*)"r) ;', WORD, "lengthens a tag"),
    "tags that double": ('SPLITCOHORT ("<a>" "a" * x *) (N) ;', WORD, "adds tags without end"),
    "copies of copies": ("COPY REPEAT (x) (N) ;", WORD, "adds readings without end"),
    "words after words": ('ADDCOHORT ("<b>" "b" N) AFTER (N) ;', WORD, "adds cohorts without end"),
    "repeats of repeats": ('SELECT ("((a{1000}){1000}){1000}"r) ;', WORD, "multiply out to more than 100,000"),
    "an empty name": ("SETVARIABLE (a) ∩ (b) (c) (N) ;", WORD, "its set is empty"),
    "a slow pattern": (f"LIST A = {SLOW} ; SELECT (N) (1 A + (V)) ;", f'"<a>"\n\t"{"a" * 70}"\n', "backtracks"),
    "a slow made pattern": (
        'SELECT ("<(.*)>"r) (0 (VSTR:"$1"r)) ;',
        f'"<{SLOW[1:-2]}>"\n\t"{"a" * 70}"\n\t"b"\n',
        "back",
    ),
}


def capped(*arguments, stdin):
    """Runs a command in 1 GB."""
    return subprocess.run(
        [sys.executable, "-m", "cg", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        cwd=ROOT.parent,
        timeout=300,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)),
    )


@pytest.mark.parametrize("name", ENDLESS)
def test_endless_work_stops_at_its_rule(tmp_path, name):
    rules, text, cause = ENDLESS[name]
    (tmp_path / "rules.cg3").write_text(f"REMOVE (Z) ;\n{rules}\n")
    run = capped("run", "-g", tmp_path / "rules.cg3", stdin=text)
    first = run.stderr.partition("\n")[0]
    assert run.returncode == 1
    assert first.startswith(f"{tmp_path / 'rules.cg3'}:2:") and cause in first


def test_a_slow_pattern_is_traced_through_a_template_to_its_rule():
    rules = grammar.from_text(f"TEMPLATE t = 1 ({SLOW}) ;\nSELECT (V) ;\nREMOVE (N) (T:t) ;", "rules.cg3")
    with pytest.raises(Fault, match="^rules.cg3:3:1: the regular expression .* backtracks"):
        list(Engine(rules).tag([Sentence([Cohort(Word("a", (Reading("a" * 70, ("N",)),)))])]))


def test_a_reading_of_too_many_tags_is_refused(tmp_path):
    (tmp_path / "rules.cg3").write_text("ADD (x) (*) ;")
    run = capped("run", "-g", tmp_path / "rules.cg3", stdin='"<a>"\n\t"a" ' + " ".join(map("@{}".format, range(6000))))
    assert (run.returncode, run.stderr) == (1, "<stdin>:1:1: a reading has more than 5,000 tags\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [("lexicon.yaml", "guess: [{match: '%s', readings: N}]"), ("tokenizer.yaml", "patterns: ['%s']")],
)
def test_repeats_of_repeats_are_refused_in_settings(tmp_path, name, text):
    (tmp_path / "language.yaml").write_text("lexicon: lexicon.yaml\ntokenizer: tokenizer.yaml")
    (tmp_path / "lexicon.yaml").write_text("words: {a: N}")
    (tmp_path / "tokenizer.yaml").write_text("")
    (tmp_path / name).write_text(text % "((a{1000}){1000}){1000}")
    run = capped("tag", "-l", tmp_path, stdin="a")
    assert run.stderr.startswith(f"{tmp_path / name}:1:") and "multiply out" in run.stderr


def test_includes_stop_at_their_depth(tmp_path):
    for number in range(60):
        (tmp_path / f"{number}.cg3").write_text(f"INCLUDE {number + 1}.cg3 ;")
    with pytest.raises(Fault, match="49.cg3:1:9: files are included over 50 deep"):
        grammar.load([str(tmp_path / "0.cg3")])


def test_includes_that_double_stop_at_their_number(tmp_path):
    for number in range(31):
        (tmp_path / f"{number}.cg3").write_text(f"INCLUDE {number + 1}.cg3 ;\n" * 2 * (number < 30) + "LIST A = a ;")
    with pytest.raises(Fault, match="or 1000 times"):
        grammar.load([str(tmp_path / "0.cg3")])
