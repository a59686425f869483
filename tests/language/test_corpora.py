import gzip
import lzma
import os
import random
import signal
import threading
import time

import pytest

import cg as package
from cg.language import workers
from cg.language.corpus import Corpus
from cg.language.flow import Flow
from cg.language.job import Job

WORDS = [
    "the",
    "The",
    "can",
    "doesn't",
    "rust",
    "Dogs",
    "in spite of",
    "Mr.",
    "bark.",
    "rust.Can",
    '?"',
    "\n",
    "\n\n",
    "é",
]


def text(seed, words=30_000):
    return " ".join(random.Random(seed).choices(WORDS, k=words))


def output(job, files, pool=None):
    return b"".join(Flow(job, files, pool).output(files))


@pytest.mark.parametrize(
    "source, target", [("text", "jsonl"), ("text", "conllu"), ("tokens", "cg"), ("conllu", "conllu"), ("cg", "cg")]
)
def test_workers_give_the_same_bytes(tiny, tmp_path, source, target):
    language, path = package.load(tiny), tmp_path / "input"
    path.write_text(text(1), "utf-8")
    if source in ("conllu", "cg"):
        path.write_bytes(output(Job(language, "text", source), [str(path)]))
    job, files = Job(language, source, target), [str(path)] * 2
    with workers.local(job, 2) as pool:
        together = output(job, files, pool)
    assert together == output(job, files) and together.count(b"\n") > 4000


def test_a_grammar_with_state_takes_one_core(cg, tiny, tmp_path):
    (tmp_path / "state.cg3").write_text('SETVARIABLE (seen) (1) ("dog") ; SELECT (V) IF (0 (VAR:seen)) ;')
    done = cg("tag", "-l", tiny, "--grammar", tmp_path / "state.cg3", "-j", 2, stdin="Dogs. " + "Rust. " * 15_000)
    assert "using one core" in done.stderr
    assert (done.stdout.count('"rust" V'), done.stdout.count('"rust" N')) == (15_000, 0)


def test_a_worker_reports_the_line_of_a_fault(cg, tiny):
    done = cg("tag", "-l", tiny, "--from", "wordtag", "-j", 2, stdin="the/DT can/NN\n" * 10_000 + "oops\n")
    assert done.returncode == 1 and done.stderr.startswith("<stdin>:10001:1: 'oops' has no tag")


def test_a_rerun_skips_only_what_is_finished(cg, copy, tmp_path):
    def run(*more):
        return cg(
            "tag", "-l", copy, "--to", "wordtag", "--out", "out", "in/a.txt", "in/sub/b.txt.xz", *more, cwd=tmp_path
        )

    (tmp_path / "in/sub").mkdir(parents=True)
    (tmp_path / "in/a.txt").write_text("the can")
    (tmp_path / "in/sub/b.txt.xz").write_bytes(lzma.compress(b"the dogs \xff"))
    first, second = tmp_path / "out/a.wordtag", tmp_path / "out/sub/b.wordtag.xz"
    assert run("-j", 2).returncode == 1
    assert first.read_text() == "the/DT can/NN\n" and not os.listdir(second.parent)

    (tmp_path / "in/sub/b.txt.xz").write_bytes(lzma.compress(b"the dogs"))
    written = first.stat().st_ino
    assert run().stderr == "1 of 2 files are finished\n"
    assert first.stat().st_ino == written and lzma.decompress(second.read_bytes()) == b"the/DT dogs/NNS\n"

    for edited in (first, tmp_path / "in/a.txt", copy / "rules.cg3"):
        edited.write_text(edited.read_text() + "\n# edited\n")
        before = first.read_text()
        assert "out/a.wordtag: this file exists" in run().stderr and first.read_text() == before
        assert run("--force").returncode == 0


def test_an_output_never_replaces_an_input_or_another_output(tiny, tmp_path):
    job = Job(package.load(tiny), target="conllu")
    with pytest.raises(package.Fault, match="is an input"):
        Corpus(job, [str(tmp_path / "a.conllu")], str(tmp_path))
    with pytest.raises(package.Fault, match="also the output of"):
        Corpus(job, [str(tmp_path / "a.txt"), str(tmp_path / "a.tok")], str(tmp_path / "out"))


def test_a_pipe_is_not_emptied_for_its_digest(tiny, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(package.Fault, match="not pipes"):
        Corpus(Job(package.load(tiny)), [str(tmp_path / "pipe")], str(tmp_path / "out"))


def test_dask_loses_and_doubles_nothing_when_a_worker_is_killed(cg, tiny, tmp_path):
    distributed = pytest.importorskip("distributed")
    files = [tmp_path / f"{seed}.txt.gz" for seed in range(8)]
    for seed, path in enumerate(files):
        path.write_bytes(gzip.compress(text(seed).encode()))
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        killed = []

        def kill():
            while not (tmp_path / "out/0.conllu.gz").exists() and cluster.workers:
                time.sleep(0.005)
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            killed.append(len(list((tmp_path / "out").glob("*.gz"))))

        threading.Thread(target=kill, daemon=True).start()
        done = cg(
            "tag", "-l", tiny, "--to", "conllu", "--dask", cluster.scheduler_address, "--out", tmp_path / "out", *files
        )
    assert done.returncode == 0, done.stderr
    assert 0 < killed[0] < len(files)
    job = Job(package.load(tiny), target="conllu")
    for seed, path in enumerate(files):
        assert gzip.decompress((tmp_path / f"out/{seed}.conllu.gz").read_bytes()) == output(job, [str(path)])
