"""Scores English tokens from raw text: python benchmarks/english.py GOLD.conllu"""

import sys
from itertools import accumulate
from pathlib import Path

import cg
from cg.formats import gold


def spans(forms: list[str]) -> set[tuple[int, int]]:
    """Where each word starts and ends in the text without its spaces."""
    ends = list(accumulate(len("".join(form.split())) for form in forms))
    return set(zip([0, *ends], ends, strict=False))


def main(path: str) -> None:
    lines = Path(path).read_text(encoding="utf-8").split("\n")
    kept = [line for line in lines if line.startswith(("# text =", "# newdoc", "# newpar"))]
    text = "".join(line.removeprefix("# text =") if line.startswith("# text") else "\n\n" for line in kept)
    wanted = [cohort.form for sentence in gold.read(path) for cohort in sentence]
    found = [cohort.form for sentence in cg.load("en").read(text) for cohort in sentence]
    if "".join("".join(wanted).split()) != "".join("".join(found).split()):
        sys.exit(f"{path}: the words do not spell the text")
    score = 200 * len(spans(wanted) & spans(found)) / (len(wanted) + len(found))
    print(f"F-score of the words from raw text: {score:.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
