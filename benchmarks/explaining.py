"""Times `cg why`, rule scores and an edit in the workbench.

    python benchmarks/explaining.py [VISLCG3]

VISLCG3 is the path of a peer to time too. It must be new enough to read the `nob` grammar, which 1.3.9 is not.

Commands are timed by the CPU time of the whole process, at their best, with the grammar cached. An edit is timed by
the clock, from the request that carries the unsaved grammar to the explained sentence, at the median.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

SHARED = Path(__file__).resolve().parents[2] / "shared"
CG = [sys.executable, "-P", "-m", "cg"]
SENTENCE = "I consider that odd, since the old can was rusted and they saw her duck behind it."
RUNS = 3
EDITS = 7


def seconds(*command: object, stdin: Path | str = os.devnull) -> float:
    times = []
    for _ in range(RUNS + 1):
        with open(stdin, "rb") as source:
            quiet = subprocess.DEVNULL
            process = subprocess.Popen(list(map(str, command)), stdin=source, stdout=quiet, stderr=quiet)
            _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            sys.exit(f"failed: {' '.join(map(str, command))}")
        times.append(usage.ru_utime + usage.ru_stime)
    return min(times)


def edit_seconds(arguments: list[object], text: str, rule: str) -> float:
    """Each edit puts another `rule` at the end of the main grammar file."""
    command = [*CG, "serve", "--port", "0", "--patience", "60", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            connection = HTTPConnection(server.stdout.readline().split("/")[2])

            def ask(question: str, **body: object) -> dict:
                connection.request("POST", f"/api/{question}", json.dumps(body), {"Content-Type": "application/json"})
                answer = json.load(connection.getresponse())
                return sys.exit(str(answer)) if "faults" in answer else answer

            path = ask("project")["files"][0]
            grammar, times = ask("open", path=path)["text"], []
            for number in range(EDITS + 1):
                start, unsaved = time.perf_counter(), {path: f"{grammar}\n{rule.format(number + 1)}\n"}
                ask("explain", unsaved=unsaved, text=text, sentence=0, rule="", one=False, syntax=False)
                times.append(time.perf_counter() - start)
            return median(times[1:])
        finally:
            server.terminate()


def first_sentence(case: Path, scratch: Path) -> Path:
    """The first of at least 15 words."""
    sentences = (case / "input.txt").read_text().split('"<.>"')
    chosen = next(one for one in sentences[1:] if one.count('\n"<') >= 15)
    (scratch / "sentence.cg").write_text(chosen[chosen.index('\n"<') + 1 :])
    return scratch / "sentence.cg"


def row(job: str, own: float, plain: float | None = None) -> None:
    print(f"| {job} | {own:.2f} |" + (f" {plain:.2f} | {own / plain:.1f} |" if plain else " | |"), flush=True)


def main(scratch: Path) -> None:
    os.environ["CG_CACHE"] = str(scratch / "cache")
    print("| Job | Seconds | Plain run | Ratio |\n|---|--:|--:|--:|")
    english = ["-l", "en"]
    row("`cg why`, English", seconds(*CG, "why", *english, SENTENCE), seconds(*CG, "tag", *english, "--text", SENTENCE))
    gold = SHARED / "corpora" / "en_ewt-dev.conllu"
    plain = seconds(*CG, "tag", *english, gold)
    row("Rule scores, `en_ewt-dev`", seconds(*CG, "eval", "--rules", *english, gold), plain)
    row("An edit in the workbench, English", edit_seconds(english, SENTENCE, "REMOVE N IF ({} V) ;"))

    case = SHARED / "real-grammars" / "nob"
    grammar, whole, one = ["--grammar", case / "grammar.cg3"], case / "input.txt", first_sentence(case, scratch)
    row("`cg why`, `nob`", seconds(*CG, "why", *grammar, stdin=one), seconds(*CG, "run", *grammar, stdin=one))
    for peer in sys.argv[1:]:
        row("`vislcg3 --trace`, the same sentence", seconds(peer, "--trace", *grammar, stdin=one))
    scores = seconds(*CG, "eval", "--rules", *grammar, "--analysed", whole)
    row("Rule scores, `nob`", scores, seconds(*CG, "run", *grammar, stdin=whole))
    row(
        "An edit in the workbench, `nob`",
        edit_seconds([*grammar, "--bare"], one.read_text(), "REMOVE (n) IF ({} (adj)) ;"),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
