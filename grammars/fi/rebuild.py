"""Rebuilds the generated files of Finnish, given the folder of treebanks. `grammars/rebuild.py` runs it."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
FITTED = HERE.parents[1] / "lexicons" / "fi" / "generated" / "fitted.yaml"


def cg(*arguments: str | Path) -> None:
    if subprocess.run([sys.executable, "-m", "cg", *arguments, "-l", HERE, "--force"]).returncode:
        sys.exit(1)


def main(treebanks: Path) -> None:
    train = treebanks / "fi_turku-train.conllu"
    if not train.is_file():
        sys.exit(f"{train}: no such file. docs/finnish.md says which treebanks it holds.")
    cg("lexicon", "induce", train, "--out", FITTED)
    cg("learn", train, "--out", HERE / "learned", "--precision", "99.5", "--most-rules", "200")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
