"""Rebuilds the generated files of English, given the folder of treebanks. `grammars/rebuild.py` runs it."""

import os
import subprocess
import sys
from pathlib import Path

from wordnet import LEXICON, WordNet

from cg.files import write_atomically

HERE = Path(__file__).resolve().parent
WORDNET = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))  # the variable is WordNet's own
MARK = "# Made by `python grammars/rebuild.py en` from WordNet 3.0. Its licence is in grammars/en/LICENSE.md.\n"


def cg(*arguments: str | Path) -> None:
    if subprocess.run([sys.executable, "-m", "cg", *arguments, "-l", HERE, "--force"]).returncode:
        sys.exit(1)


def main(treebanks: Path) -> None:
    train = treebanks / "en_ewt-train.conllu"
    if not train.is_file():
        sys.exit(f"{train}: no such file. It is the training part of UD English-EWT.")
    if not (WORDNET / "cntlist.rev").is_file():
        sys.exit(f"{WORDNET}: WordNet 3.0 is not here. Install wordnet-base, or name its folder in WNSEARCHDIR.")
    write_atomically(str(LEXICON / "generated" / "wordnet.yaml"), (MARK + WordNet(WORDNET).stems()).encode())
    cg("lexicon", "induce", train, "--out", LEXICON / "generated" / "treebank.yaml")
    cg("learn", train, "--out", HERE / "learned", "--precision", "99", "--most-rules", "300")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
