"""Times `cg run` and `cg proc` beside vislcg3 and cg-proc on nine grammars in daily use.

    python benchmarks/grammars.py [--reference FOLDER] [--tenfold] [CASE...]

Each figure is the CPU time of the whole process, the best of several runs, and cg's output is checked. The peer is
the build on PATH where that can run the case, and else the one in FOLDER.
"""

import argparse
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

CASES = Path(__file__).resolve().parents[2] / "shared" / "real-grammars"
CG = [sys.executable, "-P", "-m", "cg"]
PEERS = {"run": "vislcg3", "proc": "cg-proc"}
ENOUGH = 1.0  # seconds after which a command is not run again


class Run(NamedTuple):
    seconds: float
    megabytes: float
    succeeded: bool


class Bench:
    def __init__(self, scratch: Path, reference: Path | None, tries_tenfold: bool) -> None:
        self.tries_tenfold = tries_tenfold
        self.scratch = scratch
        self.output = scratch / "output.txt"
        self.folders = [Path(found).parent for found in [shutil.which("vislcg3")] if found]
        self.folders += [reference.resolve()] if reference else []
        self.wrong: list[str] = []  # cases where cg's output is not the expected one
        os.environ["CG_CACHE"] = str(scratch / "cache")

    def once(self, command: list[str], folder: Path, source: Path) -> Run:
        with source.open("rb") as stdin, self.output.open("wb") as stdout:
            process = subprocess.Popen(command, cwd=folder, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL)
            _, process.returncode, usage = os.wait4(process.pid, 0)
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, process.returncode == 0)

    def best(self, command: list[str], folder: Path, source: Path) -> Run:
        runs = [self.once(command, folder, source)]
        while len(runs) < 5 and sum(run.seconds for run in runs) < ENOUGH:
            runs.append(self.once(command, folder, source))
        return min(runs)

    def as_expected(self, case: Path) -> bool:
        """Whether the last output is the case's, blank lines aside."""
        with self.output.open("rb") as got, (case / "expected.txt").open("rb") as expected:
            return _digest(got) == _digest(expected)

    def peer(self, case: Path) -> tuple[str, Run]:
        """The version of the peer that runs the case, and its run."""
        name, *flags = _arguments(case)
        for folder in self.folders:
            run = self.best([str(folder / PEERS[name]), *flags], case, case / "input.txt")
            if run.succeeded:
                said = subprocess.run([folder / "vislcg3", "--version"], capture_output=True, text=True).stdout
                return re.findall(r"\d+\.\d+\.\d+", said)[0] + (
                    "" if self.as_expected(case) else " (output differs)"
                ), run
        sys.exit(f"No vislcg3 runs {case.name}: give the folder of version 1.6.7 with --reference.")

    def ours(self, case: Path) -> Run:
        command = CG + _arguments(case)
        self.once(command, case, Path(os.devnull))
        run = self.best(command, case, case / "input.txt")
        if not (run.succeeded and self.as_expected(case)):
            self.wrong.append(case.name)
        return run

    def tenfold(self, case: Path) -> Run:
        """A run on ten copies of the input, each with its own ending on every word form and lemma."""
        ends = re.compile(r"(?<=\w)(?=[/<])" if _arguments(case)[0] == "proc" else r'(?<=\w)(?=>?"\s)')
        with (self.scratch / "tenfold.txt").open("w", encoding="utf-8") as copies:
            for ending in ["", *"abcdefghi"]:
                # Read in parts, since the peak memory of a child process is never less than its parent's.
                with (case / "input.txt").open(encoding="utf-8") as file:
                    while lines := file.readlines(1 << 16):
                        copies.write(ends.sub(ending, "".join(lines)))
        run = self.once(CG + _arguments(case), case, self.scratch / "tenfold.txt")
        if not run.succeeded:
            self.wrong.append(f"ten times {case.name}")
        return run

    def speed(self, cases: list[Path]) -> None:
        print("| Case | cg, s | Peer | Peer, s | Times as fast | cg, MB | cg on ten times the words, MB |")
        print("|---|--:|---|--:|--:|--:|--:|")
        ratios = []
        for case in cases:
            ours, (version, peer) = self.ours(case), self.peer(case)
            ratios.append(peer.seconds / ours.seconds)
            times = f"{ours.seconds:.3f} | {version} | {peer.seconds:.2f} | {ratios[-1]:.1f}"
            tenfold = f"{self.tenfold(case).megabytes:.0f}" if self.tries_tenfold else ""
            print(f"| {case.name} | {times} | {ours.megabytes:.0f} | {tenfold} |", flush=True)
        print(f"| Geometric mean | | | | {geometric_mean(ratios):.1f} | | |")

    def loading(self, case: Path) -> None:
        """One sentence through a grammar that is new, then cached, then edited."""
        folder = self.scratch / "edited"
        folder.mkdir()
        grammar, sentence = folder / "grammar.cg3", folder / "sentence.txt"
        rules = (case / "grammar.cg3").read_text(encoding="utf-8")
        grammar.write_text(rules, encoding="utf-8")
        start, stop, _ = (case / "input.txt").read_bytes().partition(b'\n"<.>"\n')
        sentence.write_bytes(start + stop)
        shutil.rmtree(self.scratch / "cache", ignore_errors=True)
        command = CG + _arguments(case)
        runs = {"First run": self.once(command, folder, sentence), "Rerun": self.best(command, folder, sentence)}
        middle = rules.index("\nSELECT", len(rules) // 2)
        grammar.write_text(rules[:middle] + rules[middle:].replace("SELECT", "REMOVE", 1), encoding="utf-8")
        runs["Rerun after editing one rule"] = self.once(command, folder, sentence)
        print(f"\n| One sentence, {case.name} | s | MB |\n|---|--:|--:|")
        for name, run in runs.items():
            print(f"| {name}{'' if run.succeeded else ' (failed)'} | {run.seconds:.3f} | {run.megabytes:.0f} |")


def _arguments(case: Path) -> list[str]:
    return shlex.split((case / "args.txt").read_text())


def _digest(lines: Iterable[bytes]) -> bytes:
    digest = hashlib.sha256()
    for line in lines:
        digest.update(line if line.strip() else b"")
    return digest.digest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--reference", type=Path, metavar="FOLDER", help="holds vislcg3 and cg-proc 1.6.7")
    parser.add_argument("--tenfold", action="store_true", help="also measure memory on ten times the text and words")
    parser.add_argument("cases", nargs="*", metavar="CASE", help="only these cases")
    given = parser.parse_args()
    if not CASES.is_dir():
        sys.exit("The cases are not at ../shared/real-grammars.")
    cases = [CASES / name for name in given.cases] or sorted(path.parent for path in CASES.glob("*/args.txt"))
    subprocess.run([*CG, "--version"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), given.reference, given.tenfold)
        bench.speed(cases)
        if CASES / "nob" in cases:
            bench.loading(CASES / "nob")
    if bench.wrong:
        sys.exit(f"cg's output is wrong for {', '.join(bench.wrong)}.")


if __name__ == "__main__":
    main()
