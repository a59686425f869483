"""Rebuilds the generated files of the bundled languages."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from en.wordnet import LEXICON, WordNet

from cg.files import write_atomically

ROOT = Path(__file__).resolve().parents[1]
WORDNET = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))  # the variable is WordNet's own
MARK = "# Made by `python grammars/rebuild.py en` from WordNet 3.0. Its licence is in grammars/en/LICENSE.md.\n"

# Each language's treebank, its induced lexicon file, and the learner's options. After a written grammar, the default
# precision loses right readings and gains no accuracy.
LANGUAGES = {
    "en": ("en_ewt", "treebank.yaml", "--precision 99 --most-rules 300"),
    "fi": ("fi_turku", "fitted.yaml", "--precision 99.5 --most-rules 200"),
    "hi": ("hi_pud", "treebank.yaml", "--precision 99.7"),
}


def rebuild(code: str, treebanks: Path) -> None:
    treebank, induced, options = LANGUAGES[code]
    train, folder = treebanks / f"{treebank}-train.conllu", ROOT / "grammars" / code
    if not train.is_file():
        sys.exit(f"{train}: no such file. Name its folder with --treebanks.")
    if code == "en":
        convert_wordnet()
    for command in (
        ["lexicon", "induce", train, "--out", ROOT / "lexicons" / code / "generated" / induced],
        ["learn", train, "--out", folder / "learned", *options.split()],
    ):
        if subprocess.run([sys.executable, "-P", "-m", "cg", *command, "-l", folder, "--force"]).returncode:
            sys.exit(1)


def convert_wordnet() -> None:
    if not (WORDNET / "cntlist.rev").is_file():
        sys.exit(f"{WORDNET}: WordNet 3.0 is not here. Install wordnet-base, or name its folder in WNSEARCHDIR.")
    write_atomically(str(LEXICON / "generated" / "wordnet.yaml"), (MARK + WordNet(WORDNET).stems()).encode())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", choices=LANGUAGES, help="by default all")
    parser.add_argument(
        "--treebanks",
        type=Path,
        default=ROOT.parent / "shared" / "corpora",
        metavar="DIR",
        help="the folder of the training files, such as en_ewt-train.conllu; by default ../shared/corpora",
    )
    options = parser.parse_args()
    for code in options.codes or LANGUAGES:
        print(f"Rebuilding {code}", file=sys.stderr)
        rebuild(code, options.treebanks.resolve())


if __name__ == "__main__":
    main()
