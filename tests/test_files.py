"""Text is read as people save it, and a file is written whole or not at all."""

import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import cg as package
from cg.diagnostics import Fault
from cg.files import decode, read_text, replacing, write_atomically

STARTER = Path(package.__file__).parent / "cli" / "starter"
STREAM = b'"<a>"\n\t"a" N\n\t"a" V\n'


def start(line, folder, room=None, **streams):
    """Starts a command in `folder`. No file that it writes can grow past `room` bytes."""
    return subprocess.Popen(
        [sys.executable, "-BP", "-m", "cg", *line.split()],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(STARTER.parents[2]), "PYTHONUNBUFFERED": ""},
        preexec_fn=room and (lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))),
        stderr=subprocess.PIPE,
        **streams,
    )


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(STARTER, tmp_path, dirs_exist_ok=True)
    (tmp_path / "input.cg").write_bytes(STREAM * 100)
    (tmp_path / "train.pos").write_text("the/D dog/N barks/V\n" * 20)
    (tmp_path / "words.csv").write_text("word,class\n" + "".join(f"{'b' * n}a,noun\n" for n in range(9)))
    (tmp_path / "old").write_text("precious")
    return tmp_path


@pytest.mark.parametrize("data", [b"a\nb\n", b"\xef\xbb\xbfa\r\nb\r\n", b"a\rb\r"])
def test_marks_and_line_ends_make_no_difference(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    assert read_text(str(tmp_path / "file")) == "a\nb\n"


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_byte_that_is_not_utf8_is_located(end):
    with pytest.raises(Fault) as caught:
        decode(end.join([b"one", "å caf".encode() + b"\xe9 x", b"three"]), "file", 10)
    assert str(caught.value).startswith("file:11:6: byte 0xE9 is not UTF-8\n    å caf\ufffd x\n         ^\n")


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError])
def test_a_write_that_stops_leaves_the_old_file(folder, error):
    before = contents(folder)
    with pytest.raises(error), replacing(str(folder / "old")) as file:
        file.write(b"half")
        raise error
    assert contents(folder) == before


def test_links_and_permissions_stay_and_the_draft_is_as_private(folder):
    (folder / "old").chmod(0o600)
    (folder / "link").symlink_to("old")
    with replacing(str(folder / "link")) as file:
        assert os.fstat(file.fileno()).st_mode & 0o777 == 0o600
        file.write(b"new")
    assert (folder / "link").is_symlink()
    assert ((folder / "old").read_text(), (folder / "old").stat().st_mode & 0o777) == ("new", 0o600)


def test_the_longest_name_can_be_written(tmp_path):
    write_atomically(str(tmp_path / ("n" * 255)), b"data")
    assert list(contents(tmp_path).values()) == [b"data"]


@pytest.mark.parametrize(
    "line",
    [
        "run -g run.cg3 -I input.cg -O old",
        "tag input.cg --out tagged",
        "learn train.pos --tiebreak frequency --out . --force",
        "lexicon import words.csv",
        "lexicon induce train.pos --out old --force",
        "init new",
    ],
)
def test_a_full_disk_changes_nothing(folder, line):
    (folder / "run.cg3").write_text("SELECT (N) ;")
    before = contents(folder)
    process = start(line, folder, room=40)
    message = process.communicate()[1].decode()
    assert process.returncode == 1
    assert message.endswith(": File too large\n") and not message.startswith("cg:")
    assert contents(folder) == before


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["--version", "generate dog", "tag input.cg"])
def test_output_that_cannot_be_written_is_one_message(folder, line):
    with open("/dev/full", "wb") as full:
        process = start(line, folder, stdout=full)
    assert (process.communicate()[1], process.returncode) == (b"cg: No space left on device\n", 1)


def test_an_interrupt_leaves_the_old_output(folder):
    (folder / "run.cg3").write_text("SELECT (N) ;")
    before = contents(folder)
    with start("run -g run.cg3 -O old", folder, stdin=subprocess.PIPE) as process:
        process.stdin.write(STREAM * 20_000)  # more than a pipe holds, so the run is under way
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)
    assert contents(folder) == before


def test_output_is_utf8_in_any_locale(cg, folder):
    run = cg("lookup", "--explain", "कुत्ता", cwd=folder, env={"PYTHONIOENCODING": "cp1252"})
    assert run.stdout.startswith("कुत्ता\n")
