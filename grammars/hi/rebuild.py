"""Rebuilds the generated files of Hindi, given the folder of treebanks. `grammars/rebuild.py` runs it."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
GENERATED = HERE.parents[1] / "lexicons" / "hi" / "generated"


def cg(*arguments: str | Path) -> None:
    if subprocess.run([sys.executable, "-m", "cg", *arguments, "-l", HERE, "--force"]).returncode:
        sys.exit(1)


def main(treebanks: Path) -> None:
    train = treebanks / "hi_pud-train.conllu"
    if not train.is_file():
        sys.exit(f"{train}: no such file. It is the training part of UD Hindi-PUD.")
    cg("lexicon", "induce", train, "--out", GENERATED / "treebank.yaml")
    # By folds, the default precision loses right readings here and gains no accuracy.
    cg("learn", train, "--precision", "99.7", "--out", HERE / "learned")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
