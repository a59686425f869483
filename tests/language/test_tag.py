import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

import cg as package
from cg.cli import terminal
from cg.formats import table

COMMAND = [sys.executable, "-P", "-m", "cg", "tag"]
ENVIRONMENT = {"PYTHONPATH": str(Path(package.__file__).parent.parent), "TERM": "xterm", "NO_COLOR": ""}


@pytest.fixture
def tag(cg, tiny):
    def tag(*arguments, stdin=""):
        done = cg("tag", "-l", tiny, *arguments, stdin=stdin)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return tag


def test_the_cg_stream(tag):
    assert tag("--text", "Dogs. The can") == (
        '"<Dogs>"\n\t"dog" N PL\n\t"dog" V\n"<.>"\n\t"." STOP\n\n"<The>"\n\t"the" DET\n"<can>"\n\t"can" N SG\n\n'
    )


def test_trace(tag):
    lines = tag("--trace", "--one", stdin="the can bark").splitlines()
    assert ';\t"can" AUX SELECT:2:noun-after-article' in lines
    assert ';\t"bark" N SG TIEBREAK:frequency' in lines


def test_conllu_from_text_with_ranges_heads_and_labels(tag):
    conllu = pytest.importorskip("conllu")
    output = tag("--syntax", "--to", "conllu", stdin="The can doesn't rust.\n\nBark")
    assert output.replace("\t", " ") == (
        "# sent_id = 1\n# text = The can doesn't rust.\n"
        "1 The the DET DT _ _ _ _ _\n"
        "2 can can NOUN NN Number=Sing 5 nsubj _ _\n"
        "3-4 doesn't _ _ _ _ _ _ _ _\n"
        "3 does do AUX MD _ _ _ _ _\n"
        "4 n't not PART RB _ _ _ _ _\n"
        "5 rust rust VERB VB _ 0 _ _ SpaceAfter=No\n"
        "6 . . PUNCT . _ _ _ _ _\n\n"
        "# sent_id = 2\n# text = Bark\n"
        "1 Bark bark VERB VB _ 0 _ _ _\n\n"
    )
    assert [len(sentence) for sentence in conllu.parse(output)] == [7, 1]


def test_conllu_passes_through(tag, tmp_path):
    lines = "#a\n1-2 z _ _ _ _ _ _ _ A=B\n1 the {} 2 det 2:det _\n1.1 x x X _ _ _ _ 2:x _\n2 can {} 0 root _ C\n\n"
    lines = lines.replace(" ", "\t")
    (tmp_path / "a.CoNLLU").write_text(lines.format("x\tX\tx\tX=x", "can\tVERB\tVB\t_"))
    expected = lines.format("the\tDET\tDT\t_", "can\tNOUN\tNN\tNumber=Sing")
    assert tag(tmp_path / "a.CoNLLU", "--to", "conllu") == expected


def test_jsonl(tag):
    reading = {"lemma": "dog", "tags": ["N", "PL"], "upos": "NOUN", "xpos": "NNS", "feats": "Number=Plur"}
    words = json.loads(tag("--to", "jsonl", stdin="the dogs ."))["words"]
    assert words[1] == {"form": "dogs", "readings": [reading], "start": 4}


def test_apertium_keeps_the_spacing(tag):
    assert tag("--to", "apertium", stdin="the  can.\n") == "^the/the<DET>$  ^can/can<N><SG>$^./.<STOP>$\n"


@pytest.mark.parametrize("format", table.OUTPUTS)
def test_every_output_is_an_input(tag, format):
    written = tag("--to", format, "--from", "tokens", stdin="the dogs .\nthe can .\n")
    assert tag("--from", format, "--to", "wordtag", stdin=written) == "the/DT dogs/NNS ./.\nthe/DT can/NN ./.\n"


def test_an_analysed_stream_keeps_its_readings_and_text(tag):
    stream = '<p>\n"<the>"\n\t"x" DET\n"<y>"\n\t"y" N\n{}</p>\n'
    assert tag("--from", "cg", stdin=stream.format('\t"y" V\n')) == stream.format("")


def test_a_lexicon_and_a_grammar_are_enough(cg, tiny):
    parts = ["--lexicon", tiny / "lexicon.yaml", "--grammar", tiny / "rules.cg3"]
    assert cg("tag", *parts, "--to", "wordtag", stdin="the can").stdout == "the/DET can/N.SG\n"


@pytest.mark.parametrize(
    "arguments, stdin, code, message",
    [
        (["missing.txt"], "", 1, "missing.txt: No such file"),
        ([], b"ok\n\xff", 1, "<stdin>:2:1: byte 0xFF is not UTF-8"),
        (["--tiebreak", "hmm"], "a", 1, "no hmm model"),
        (["a.txt", "--text", "a"], "", 2, "not both"),
        (["-j", "0"], "", 2, "above 0"),
        (["--out", "x"], "", 2, "--out needs files"),
        (["-l", "enn"], "", 1, "there is no language enn"),
    ],
)
def test_messages(cg, tiny, arguments, stdin, code, message):
    done = cg("tag", "-l", tiny, *arguments, stdin=stdin)
    assert done.returncode == code and message in done.stderr and "Traceback" not in done.stderr


def start(tiny, *arguments, **streams):
    return subprocess.Popen([*COMMAND, "-l", tiny, *arguments], env=os.environ | ENVIRONMENT, **streams)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_is_silent(tiny, tmp_path, jobs):
    (tmp_path / "long.txt").write_text("The can. " * 100_000)
    with start(tiny, tmp_path / "long.txt", "-j", jobs, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_live_pipe_is_answered_line_by_line(tiny):
    with start(tiny, "--from", "tokens", "--to", "wordtag", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"the can\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"the/DT can/NN\n"


def test_a_terminal_gets_colour(tiny):
    ours, theirs = pty.openpty()
    assert start(tiny, "--text", "the", stdout=theirs).wait() == 0
    assert os.read(ours, 1000).startswith(b'\x1b[1m"<the>"\x1b[0m')
    os.close(ours)
    os.close(theirs)


def test_long_work_shows_a_bar_only_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(terminal, "PATIENCE", -1)
    for is_terminal in (False, True):
        monkeypatch.setattr(sys.stderr, "isatty", lambda answer=is_terminal: answer)
        with terminal.progress(4, "rules") as advance:
            advance(1)
        assert ("25%" in capsys.readouterr().err) == is_terminal
