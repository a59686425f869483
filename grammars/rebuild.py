"""Rebuilds the generated files of the bundled languages, by running each one's own `rebuild.py`."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> int:
    scripts = {script.parent.name: script for script in sorted(HERE.glob("*/rebuild.py"))}
    parser = ArgumentParser(description="Rebuild the generated files of the bundled languages.")
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"any of {', '.join(scripts)}; by default all")
    parser.add_argument(
        "--treebanks",
        type=Path,
        default=HERE.parents[1] / "shared" / "corpora",
        metavar="DIR",
        help="the folder of the training files, such as en_ewt-train.conllu; by default ../shared/corpora",
    )
    options = parser.parse_args()
    for code in options.codes:
        if code not in scripts:
            parser.error(f"there is no language {code}: choose from {', '.join(scripts)}")
    if not options.treebanks.is_dir():
        parser.error(f"there is no folder {options.treebanks}: name the folder of treebanks with --treebanks")
    for code in options.codes or scripts:
        print(f"Rebuilding {code}", file=sys.stderr)
        if subprocess.run([sys.executable, scripts[code], options.treebanks.resolve()], cwd=HERE.parent).returncode:
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
