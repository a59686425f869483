"""Runs every benchmark on the installed cg, and prints the tables of docs/speed.md.

usage: python benchmarks/run.py --reference FOLDER

FOLDER holds vislcg3 and cg-proc 1.6.7. It takes up to an hour, and needs ../shared, Debian's cg3, lttoolbox-dev
and wordnet-base, and from PyPI the `test` extra and python-crfsuite.
"""

import argparse
import subprocess
import sys
from pathlib import Path


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--reference", type=Path, metavar="FOLDER", required=True)
    reference = parser.parse_args().reference
    scripts = {
        "grammars.py": ["--reference", reference, "--tenfold"],
        "tagging.py": [],
        "features.py": [],
        "explaining.py": [reference / "vislcg3"],
        "check.py": [],
        "lexicon.py": [],
        "learning.py": [],
    }
    failed = False
    for script, arguments in scripts.items():
        print(f"\n## {script}\n", flush=True)
        failed |= subprocess.run([sys.executable, Path(__file__).parent / script, *arguments]).returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
