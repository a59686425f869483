"""Scores English tokens from raw text, and times the language: python benchmarks/english.py GOLD.conllu"""

import os
import resource
import subprocess
import sys
import tempfile
from itertools import accumulate
from pathlib import Path

import cg
from cg.formats import gold


def spans(forms: list[str]) -> set[tuple[int, int]]:
    """Where each word starts and ends in the text without its spaces."""
    ends = list(accumulate(len("".join(form.split())) for form in forms))
    return set(zip([0, *ends], ends, strict=False))


def seconds(cache: str, *arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-P", "-m", "cg", "tag", "-l", "en", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env={**os.environ, "CG_CACHE": cache})
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(path: str) -> None:
    lines = Path(path).read_text(encoding="utf-8").split("\n")
    kept = [line for line in lines if line.startswith(("# text =", "# newdoc", "# newpar"))]
    text = "".join(line.removeprefix("# text =") if line.startswith("# text") else "\n\n" for line in kept)
    wanted = [cohort.form for sentence in gold.read(path) for cohort in sentence]
    found = [cohort.form for sentence in cg.load("en").read(text) for cohort in sentence]
    if "".join("".join(wanted).split()) != "".join("".join(found).split()):
        sys.exit(f"{path}: the words do not spell the text")
    score = 200 * len(spans(wanted) & spans(found)) / (len(wanted) + len(found))
    print(f"| Measure | Result |\n|---|--:|\n| F-score of the words from raw text | {score:.2f} |")
    with tempfile.TemporaryDirectory() as cache:
        sentence = ("--text", "The can was rusted.")
        print(f"| The first run, CPU seconds | {seconds(cache, *sentence):.2f} |")
        for label, options in (("", ()), (" with `--one`", ("--one",))):
            print(f"| One sentence{label} | {min(seconds(cache, *sentence, *options) for _ in range(5)):.2f} |")
            print(f"| {len(wanted):,} words{label} | {seconds(cache, path, *options):.2f} |")


if __name__ == "__main__":
    main(sys.argv[1])
