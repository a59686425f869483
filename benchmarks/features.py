"""Times every other feature, through the command line and through Python, on one sentence and on much varied text.

usage: python benchmarks/features.py [--words N]

The text is that of tagging.py, and cg's own CoNLL-U for it stands in for a gold corpus. Times are CPU seconds of the
whole process, with warm caches.
"""

import argparse
import tempfile
from pathlib import Path

from tagging import PYTHON, Text, glosses, sentences, timed

CG = [*PYTHON, "-m", "cg"]
PRELUDE = """
import sys, cg
english = cg.load("en")
text, gold, edited = open(sys.argv[1], encoding="utf-8").read(), sys.argv[2], sys.argv[3]
"""
# The command, and the same in Python.
ON_TEXT = {
    "tag TEXT": "for _ in english.tag(text): pass",
    "tag --one TEXT": "for _ in english.tag(text, one=True): pass",
    "tag --one --syntax TEXT": "for _ in english.tag(text, one=True, syntax=True): pass",
    "tag --trace TEXT": "for _ in english.tag(text, trace=True): pass",
    "eval GOLD": "",
    "eval --rules GOLD": "english.score_rules(gold)",
    "diff en EDITED GOLD": "cg.load(edited).diff(english, gold)",
    "lexicon unknown TEXT": "",
    "lexicon induce GOLD": "",
}
ALONE = {
    "lookup that": "english.lexicon.lookup('that')",
    "generate sing": "english.lexicon.generate('sing')",
    "why SENTENCE": "english.why(text)",
    "check": "",
    "test": "english.test()",
}


def measure(command: str, code: str, text: Text, edited: Path, runs: int) -> str:
    gold = text.written("conllu")
    names = {"TEXT": text.path, "GOLD": gold, "EDITED": edited, "SENTENCE": text.path.read_text("utf-8")}
    calls = [[*CG, *(names.get(word, word) for word in command.split())]]
    calls += [[*PYTHON, "-c", PRELUDE + code, text.path, gold, edited]] if code else []
    times = [f"{min(timed(*call)[0] for _ in range(runs)):.2f}" for call in calls]
    return " | ".join([*times, ""][:2])


def edited_english(folder: Path) -> Path:
    timed(*CG, "init", folder / "edited", "--from", "en")
    with (folder / "edited/rules.cg3").open("a", encoding="utf-8") as rules:
        rules.write("\nREMOVE:edit (A) IF (1C (PREP)) ;\n")
    return folder / "edited"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--words", type=int, default=1_000_000)
    words = parser.parse_args().words
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        edited = edited_english(folder)
        small = Text(folder, "en", ["The old can that we found in the garden was rusted."], 1)
        large = Text(folder, "en", [*sentences("en_ewt"), *glosses()], words)
        print(f"| Command | One sentence | In Python | {large.words:,} words | In Python |\n|---|--:|--:|--:|--:|")
        for command, code in (ALONE | ON_TEXT).items():
            cells = [measure(command, code, small, edited, 3)]
            cells.append(measure(command, code, large, edited, 1) if command in ON_TEXT else " | ")
            print(f"| `cg {command}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
