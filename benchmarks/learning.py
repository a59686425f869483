"""Times `cg learn` beside NLTK's Brill trainer and a CRF, and scores what it learns.

usage: python benchmarks/learning.py [PART...]     (PART: peers, growth, accuracy; by default the first two)

Times are CPU seconds on one core, on UD English-EWT. The peers need nltk and python-crfsuite, and take over two
minutes. `accuracy` learns both styles from each treebank's -train and scores them on its -dev.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared"
TRAIN = SHARED / "corpora/en_ewt-train.conllu"
PYTHON = [sys.executable, "-P"]
CG = [*PYTHON, "-m", "cg"]
BRILL = ["--style", "brill", "--tiebreak", "frequency"]
TREEBANKS = ("en_ewt", "hi_hdtb", "fi_turku", "sme_giella")
RULES_ALONE = """
import gc, sys, time
from cg.evaluate.gold import read
from cg.learn import heldout
from cg.learn.learner import Learner, Plan, lessons_of, quiet
from cg.tagmap import TagMap
gc.disable()
gold = read(sys.argv[1:], TagMap())
learner = Learner(gold, None, Plan("brill"))
words = [c.word for fold in heldout.looked_up(gold, learner.without) for sentence in fold for c in sentence.cohorts]
start = time.process_time()
learner.learn_rules(lessons_of(gold, words), quiet)
print(time.process_time() - start, sum(map(len, learner.rounds)))
"""


def run(*command):
    """The output, CPU seconds and peak megabytes of a command."""
    one_core = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True, env=one_core)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def learn(name, folder, *arguments):
    output, seconds, megabytes = run(*CG, "learn", *arguments, "--out", folder, "--force")
    rules, words = re.findall(r"\d[\d,]*", output)[:2]
    row(name, words, rules, f"{seconds:.1f}", megabytes)


def peer(name, key):
    output = run(*PYTHON, SHARED / "peer_taggers.py", "upos", key, TRAIN, SHARED / "corpora/en_ewt-dev.conllu")[0]
    row(name, "", "1,000" * (key == "brill"), re.search(r"train ([\d.]+)s", output)[1], "")


def peers(folder):
    peer("NLTK's Brill trainer, training alone", "brill")
    seconds, rules = run(*PYTHON, "-c", RULES_ALONE, TRAIN)[0].split()
    row("cg's Brill rules, training alone", "", f"{int(rules):,}", f"{float(seconds):.1f}", "")
    learn("`cg learn --style brill --tiebreak frequency`, whole process", folder / "out", TRAIN, *BRILL)
    peer("CRF, training alone", "crf")
    learn("`cg learn`, whole process", folder / "out", TRAIN)


def growth(folder):
    sentences = TRAIN.read_text("utf-8").split("\n\n")
    (folder / "tenth.conllu").write_text("\n\n".join(sentences[::10]) + "\n\n", "utf-8")
    learn("`cg learn`, a tenth of the text", folder / "out", folder / "tenth.conllu")


def accuracy(folder):
    def scored(name, *options):
        command = [*CG, "eval", "-l", folder / name, SHARED / f"corpora/{name}-dev.conllu", "--json", *options]
        return json.loads(run(*command)[0])

    print("\n| Treebank | Brill | Most frequent | Default | Full | Lemma | HMM | Rules' recall | Values a word |")
    row("---", *["--:"] * 8)
    for name in TREEBANKS:
        command = [*CG, "learn", SHARED / f"corpora/{name}-train.conllu", "--out", folder / name, "--force"]
        run(*command, *BRILL)
        figures = [scored(name)["accuracy"]["upos"][part] for part in ("all", "baseline")]
        run(*command)
        report = scored(name)
        figures += [report["accuracy"][column]["all"] for column in ("upos", "full", "lemma")]
        figures += [scored(name, "--tiebreak", "hmm")["accuracy"]["upos"]["all"]]
        figures += [report["stages"][1][key] for key in ("recall", "values")]
        row(name, *(f"{figure:.2f}" for figure in figures))


if __name__ == "__main__":
    parts = {"peers": peers, "growth": growth, "accuracy": accuracy}
    if sys.argv[1:] != ["accuracy"]:
        print("| Learner | Words | Rules | Seconds | MB |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or ["peers", "growth"]:
            parts[part](Path(scratch))
