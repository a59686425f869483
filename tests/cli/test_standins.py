"""`cg run` and `cg proc`, as a pipeline calls them."""

import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import cg as package

GRAMMAR = """DELIMITERS = "<.>" ;
SECTION
REMOVE:first (x) ;
SECTION
REMOVE:second (y) ;
"""
HEAD = '"<a>"\n'
X, Y, Z = '\t"a" x\n', '\t"a" y\n', '\t"a" z\n'
INPUT = HEAD + X + Y + Z


@pytest.fixture
def call(cg, tmp_path):
    def call(line, stdin=INPUT, grammar=GRAMMAR, **env):
        (tmp_path / "g.cg3").write_text(grammar, encoding="utf-8")
        return cg(*line.split(), stdin=stdin, cwd=tmp_path, env=env)

    return call


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("-z -v -C UTF-8", Z),
        ("-s 1", Y + Z),
        ("--rules 5", X + Z),
        ("--rule 3", Y + Z),
        ("--rule second", X + Z),
        ("--nrules . --nrules-v sec", Y + Z),
        ("--no-sections", X + Y + Z),
        ("-t", Z + ';\t"a" x REMOVE:3:first\n;\t"a" y REMOVE:5:second\n'),
        ("--trace-name-only -s1", Y + Z + ';\t"a" x REMOVE:first\n'),
        ("--trace-no-removed -e", '\t"a" z <<<\n'),
        ("--print-ids --print-dep --unicode-tags", '\t"a" z #1→1 ID:1\n'),
    ],
)
def test_run_flags(call, flags, expected):
    done = call("run -g g.cg3 " + flags)
    assert (done.stdout, done.stderr, done.returncode) == (HEAD + expected, "", 0)


def test_proc_flags(call):
    text = "^Ab/ab<x>/ab<y>/ab<z>$\0"
    assert call("proc -w -z -s 1 g.cg3", text).stdout == "^Ab/Ab<y>/Ab<z>$\0"
    assert call("proc -1 -n -r second g.cg3", text).stdout == "^ab<x>$\0"
    assert call("proc -f 0 g.cg3").stdout == HEAD + Z


@pytest.mark.parametrize("line", ["proc -t g.cg3", "run -g g.cg3 -t --in-apertium --out-apertium"])
def test_an_apertium_reading_has_one_mapping_tag(call, line):
    done = call(line, "^w/l<a>/l<a><@z>/l<c>/l<c>/l<x>/l<x>$", "REMOVE (x) ; MAP (@p @q) (c) ;")
    assert done.stdout == "^w/l<a>/l<a><@z>/l<c><@p><MAP:1>/l<c><@q><MAP:1>/¬l<x><REMOVE:1>/¬l<x><REMOVE:1>$"


def test_a_merged_word_takes_the_spaces_that_its_rule_writes(call):
    rule = 'MERGECOHORTS ("<$1 $2>"v "l" k) ("<(.*)>"r a) WITH (1 ("<(.*)>"r)) ;'
    assert call("proc g.cg3", "^a/a<a>$[x] ^b b/b<b>$ ^c/c<c>$", rule).stdout == "[x]^a b b/l<k>$ ^c/c<c>$"


@pytest.mark.parametrize(
    ("commas", "ends"), [([], ["499", "700"]), ([100, 350], ["350", "700"]), ([299], ["299", "700"])]
)
def test_a_long_apertium_sentence_is_cut_where_cg_proc_cuts_it(call, commas, ends):
    text = " ".join(f"^w/{number}<{'cm' if number in commas else 'n'}>$" for number in range(1, 701))
    done = call("proc g.cg3", text, "SOFT-DELIMITERS = cm ; ADD (end) (<<<) ;")
    assert re.findall(r"(\d+)<\w+><end>", done.stdout) == ends


def test_later_sources_of_flags_win(call):
    default, override = "CMDARGS += --rule 3 ;\n", "CMDARGS-OVERRIDE += --rule 3 ;\n"
    first, second = HEAD + Y + Z, HEAD + X + Z
    assert call("run -g g.cg3", grammar=GRAMMAR + default).stdout == first
    assert call("run", grammar=GRAMMAR + default, CG3_DEFAULT="--rule 5 -g 'g.cg3'").stdout == second
    assert call("run -g g.cg3 --rule 3", CG3_DEFAULT="--rule 5").stdout == first
    assert call("run -g g.cg3 --rule 5", grammar=GRAMMAR + override).stdout == first
    assert call("run -g g.cg3", grammar=GRAMMAR + override, CG3_OVERRIDE="--rule 5").stdout == second


@pytest.mark.parametrize("words", ["--allow-external", "-O out.txt"])
def test_a_grammar_cannot_grant_itself_programs_or_files(call, tmp_path, words):
    done = call("run -g g.cg3", grammar=f"CMDARGS += {words} ;\n")
    assert done.returncode == 1
    assert done.stderr.startswith("g.cg3: CMDARGS may not hold --")
    assert not (tmp_path / "out.txt").exists()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("run", "name the grammar with -g"),
        ("run -g g.cg3 --grammar-bin g.bin", "--grammar-bin is not supported. Pass the text grammar"),
        ("run -g g.cg3 --trace 3", "stopping at rule 3 is not supported. Use --rules"),
        ("run -g g.cg3 -s 1-x", "'x' is not a number"),
        ("run -g g.cg3 -C latin1", "only UTF-8"),
        ("proc -f 2 g.cg3", "-f 2 is not supported"),
    ],
)
def test_wrong_calls(call, line, said):
    done = call(line)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


def test_binary_grammar(call):
    done = call("proc g.cg3", grammar="CG3B\0\0")
    assert done.returncode == 1
    assert done.stderr.startswith("g.cg3: this is a binary grammar")


def test_files_are_replaced_only_by_a_whole_result(call, tmp_path):
    text = tmp_path / "text.cg"
    text.write_text(INPUT + "\tb c\n")
    assert call("run -g g.cg3 -I text.cg -O text.cg -E said.txt").stderr == ""
    assert text.read_text() == HEAD + Z + "\tb c\n"
    assert (tmp_path / "said.txt").read_text().startswith("text.cg:5:1: warning:")
    done = call("run -g g.cg3 -O text.cg", INPUT.encode() + b"\xff\n")
    assert done.returncode == 1
    assert done.stderr.startswith("<stdin>:5:1: byte 0xFF is not UTF-8")
    assert text.read_text() == HEAD + Z + "\tb c\n"
    assert sorted(os.listdir(tmp_path)) == ["g.cg3", "said.txt", "text.cg"]


def test_what_precedes_bad_input_is_written(call):
    assert call("run -g g.cg3", INPUT.encode() * 2 + b'"<\xff>"\n').stdout == (HEAD + Z) * 2


def test_grammar_out(call):
    assert call("run -g g.cg3 --grammar-only --grammar-out plain.cg3").stdout == ""
    assert call("run -g plain.cg3").stdout == HEAD + Z


@pytest.mark.parametrize(
    ("line", "sent", "answer"),
    [
        ("proc -z", "^a/a<x>/a<z>$\0", "^a/a<z>$\0"),
        ("run -g", INPUT + "<STREAMCMD:FLUSH>\n", HEAD + Z + "<STREAMCMD:FLUSH>\n"),
        ("run -g", (INPUT + '"<.>"\n') * 4 + HEAD, HEAD + Z + '"<.>"\n'),
    ],
)
def test_a_live_pipe_gets_its_answer(tmp_path, line, sent, answer):
    (tmp_path / "g.cg3").write_text(GRAMMAR)
    command = [sys.executable, "-P", "-m", "cg", *line.split(), tmp_path / "g.cg3"]
    env = {**os.environ, "PYTHONPATH": str(Path(package.__file__).parent.parent)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as process:
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        process.stdin.write(sent.encode())
        process.stdin.flush()
        got = process.stdout.read(len(answer))
        watchdog.cancel()
        process.communicate()
    assert got.decode() == answer


@pytest.mark.skipif(not shutil.which("vislcg3"), reason="vislcg3 is not installed")
def test_every_flag_of_vislcg3_is_known():
    from argparse import ArgumentParser

    from cg.cli.vislcg3 import add_flags

    parser = ArgumentParser()
    add_flags(parser)
    usage = subprocess.run(["vislcg3", "--help"], capture_output=True, text=True).stdout
    flags = {flag for row in re.findall(r"(?m)^ +(?:(-\w), )?(--[a-z-]+)", usage) for flag in row if flag}
    assert len(flags) > 50
    assert flags - set(parser._option_string_actions) == set()


def test_the_manual(call):
    page = (Path(__file__).parents[2] / "docs" / "cg3.md").read_text(encoding="utf-8")
    grammar, session = re.findall(r"(?s)```(?:cg3|console)\n(.*?)```", page)
    examples = re.findall(r"(?m)^\$ (echo|printf) '(.*)' \| cg (.*)\n((?:[^$].*\n)*)", session)
    assert len(examples) == 2
    for printer, text, line, expected in examples:
        assert call(line.replace("grammar.cg3", "g.cg3"), text + "\n" * (printer == "echo"), grammar).stdout == expected


@pytest.mark.parametrize(
    ("flag", "twin"), [("--trace", ';\t"x" a\n;\t\t"s" s\n'), ("--trace-no-removed", ""), ("--no-break", "")]
)
def test_an_unmapped_twin_is_traced_in_its_own_place(cg, tmp_path, flag, twin):
    (tmp_path / "g.cg3").write_text("ADD (k) (q) ;")
    rest = '\t"x" b\n\t"x" a @m\n\t\t"s" s\n'
    done = cg("run", flag, "-g", tmp_path / "g.cg3", stdin=f'"<x>"\n\t"x" a\n\t\t"s" s\n{rest}')
    assert done.stdout.rstrip("\n") == f'"<x>"\n{twin}{rest}'.rstrip("\n")


@pytest.mark.parametrize("end", ["\v", "\f", "\u2028", "\u2029", "\u2028\n"])
def test_a_word_form_may_follow_a_rare_line_end(cg, tmp_path, end):
    (tmp_path / "g.cg3").write_text("ADD (k) (b) (-1 (a)) ;")
    text = f'"<x>"\n\t"x" a\n {end}"<y>"\n\t"y" b\n' * 2
    done = cg("run", "-g", tmp_path / "g.cg3", stdin=text)
    assert done.stdout.rstrip("\n") == text.replace(" b\n", " b k\n").rstrip("\n")
