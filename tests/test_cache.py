"""The cache saves time, and nothing that happens to it changes a result."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from cg import cache, grammar

STREAM = '"<a>"\n\t"a" N\n\t"a" V\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CG_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def counted(tmp_path, folder):
    """Gives the cached text of a file, and how often it has been built."""
    (tmp_path / "source").write_text("one")
    builds = []

    def build(sources):
        builds.append(1)
        return sources.text(str(tmp_path / "source"))

    return lambda: (cache.cached("name", ("grammar",), build), len(builds))


def test_a_value_is_built_once(counted):
    assert [counted(), counted()] == [("one", 1), ("one", 1)]


def test_an_edit_is_seen_though_size_and_time_stay(counted, tmp_path):
    counted()
    before = (tmp_path / "source").stat()
    (tmp_path / "source").write_text("two")
    os.utime(tmp_path / "source", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert counted() == ("two", 2)


def test_another_release_builds_afresh(counted, monkeypatch):
    counted()
    monkeypatch.setattr(cache, "__version__", "99")
    assert counted() == ("one", 2)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-1], lambda data: bytes(len(data)), lambda data: data[:-2] + b"ff"],
)
def test_a_damaged_entry_is_replaced(counted, folder, damage):
    counted()
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert [counted(), counted()] == [("one", 2), ("one", 2)]


def test_a_cache_that_cannot_be_written_only_costs_time(counted, folder):
    folder.write_text("a file in the way")
    assert [counted(), counted()] == [("one", 1), ("one", 2)]


def test_old_entries_go_and_other_files_stay(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 3)
    folder.mkdir()
    (folder / "analyser.bin").write_text("mine")
    for number in range(6):
        cache.Entry(str(number), ()).store(number)
    assert len(os.listdir(folder)) == 4
    assert (folder / "analyser.bin").read_text() == "mine"


def test_runs_share_an_empty_cache(cg, tmp_path, folder):
    (tmp_path / "rules.cg3").write_text("SELECT (N) ;")
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: cg("run", "-g", tmp_path / "rules.cg3", stdin=STREAM), range(4)))
    assert {(run.stdout, run.stderr) for run in runs} == {('"<a>"\n\t"a" N\n', "")}
    assert {file.suffix for file in folder.iterdir()} == {cache.EXTENSION}


def test_a_grammar_from_a_pipe_is_read_once(cg, tmp_path, folder):
    (tmp_path / "input").write_text(STREAM)
    for tag in "NVV":
        run = cg("run", "-g", "/dev/stdin", "-I", tmp_path / "input", stdin=f"SELECT ({tag}) ;")
        assert run.stdout == f'"<a>"\n\t"a" {tag}\n'


def test_an_include_follows_its_variable(tmp_path, folder, monkeypatch):
    (tmp_path / "main.cg3").write_text("INCLUDE $PART.cg3 ;")
    for kind in ("SELECT", "REMOVE"):
        (tmp_path / f"{kind}.cg3").write_text(f"{kind} (N) ;")
        monkeypatch.setenv("PART", kind)
        assert grammar.load([str(tmp_path / "main.cg3")]).kinds == [kind]
