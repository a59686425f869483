"""Times `cg tag` and the Python API on one sentence and on much varied text, beside a CRF and NLTK's Brill tagger.

usage: python benchmarks/tagging.py [--words N] [PART...]     (PART: sentence, peers, formats, cores, finnish)

The English text is UD English-EWT and then WordNet's glosses (Debian's wordnet-base), no sentence twice. Times are
CPU seconds of the whole process with warm caches, but wall time for -j. The peers' times are for tagging alone, but
their training makes that part take three minutes.
"""

import argparse
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared"
WORDNET = Path("/usr/share/wordnet")
PYTHON = [sys.executable, "-P"]
TAG = [*PYTHON, "-m", "cg", "tag"]
API = "import cg, sys\nfor sentence in cg.load('en').tag(open(sys.argv[1], encoding='utf-8'), one=True): pass"
SENTENCE = "The can was rusted."
INPUTS = ("text", "tokens", "conllu", "wordtag", "jsonl", "cg", "apertium", "fst")
OUTPUTS = ("conllu", "wordtag", "jsonl", "apertium")


def timed(*command: object, output: Path | None = None) -> tuple[float, float]:
    """The CPU and wall seconds of a command."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    with open(output or "/dev/null", "wb") as sink:
        done = subprocess.run([str(part) for part in command], stdout=sink, stderr=subprocess.PIPE, text=True)
    if done.returncode and (done.stderr or "diff" not in command):  # like diff(1), cg diff exits 1 on a difference
        sys.exit(f"{command} failed: {done.stderr}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, time.perf_counter() - start


def sentences(treebank: str) -> list[str]:
    paths = [SHARED / f"corpora/{treebank}-{split}.conllu" for split in ("dev", "train")]
    return [text for path in paths for text in re.findall(r"^# text = (.*)", path.read_text("utf-8"), re.MULTILINE)]


def glosses() -> Iterator[str]:
    for part in ("verb", "adj", "adv", "noun"):
        for gloss in re.findall(r" \| (.*)", (WORDNET / f"data.{part}").read_text("utf-8")):
            clauses = (clause.strip(' "') for clause in gloss.split(";"))
            yield from (f"{clause[0].upper()}{clause[1:]}." for clause in clauses if clause)


class Text:
    """One text, in any format."""

    def __init__(self, folder: Path, language: str, sentences: list[str], words: int) -> None:
        self.language = language
        self.path = folder / f"{language}-{words}.text"
        with self.path.open("w", encoding="utf-8") as file:
            for sentence in dict.fromkeys(sentences):
                if words > 0:
                    words -= len(re.findall(r"\w+|\S", sentence))
                    file.write(sentence + "\n\n")
        self.words = len(re.findall(rb"^\d+\t", self.written("conllu").read_bytes(), re.MULTILINE))

    def written(self, format: str) -> Path:
        """Analysed formats hold every reading of the lexicon."""
        path = self.path.with_suffix("." + format)
        if format == "tokens":
            path.write_bytes(re.sub(rb"(?<!\\)/\S*", b"", self.written("wordtag").read_bytes()))
        elif not path.exists():
            quick = ["--tiebreak", "frequency"] if format in ("conllu", "wordtag") else []
            timed(*TAG, "-l", self.language, "--grammar", "/dev/null", "--to", format, *quick, self.path, output=path)
        return path

    def tag(self, source: str, target: str, *more: object) -> tuple[float, float]:
        return timed(*TAG, "-l", self.language, "--to", target, self.written(source), *more)


def row(name: str, words: int, seconds: float, note: str = "") -> None:
    speed = f"{words / seconds:,.0f}" if words > 100 else ""
    print(f"| {name} | {words:,} | {seconds:.2f} | {speed} | {note} |", flush=True)


def one_sentence(folder: Path) -> None:
    (path := folder / "sentence.txt").write_text(SENTENCE)
    commands = {"`cg tag`": [*TAG, path], "`cg tag --one`": [*TAG, "--one", path], "API": [*PYTHON, "-c", API, path]}
    for name, command in commands.items():
        row(f"{name}, one sentence", 5, min(timed(*command)[0] for _ in range(4)))


def peers(folder: Path, text: Text, sample: Text) -> None:
    ours = text.tag("conllu", "conllu")[0]
    row("`cg tag`, CoNLL-U to CoNLL-U", text.words, ours)
    row("`cg tag`, raw text to the CG stream", text.words, text.tag("text", "cg")[0])
    row("API, raw text, one reading", text.words, timed(*PYTHON, "-c", API, text.path)[0])
    train = SHARED / "corpora/en_ewt-train.conllu"
    for peer, name in (("crf", "CRF"), ("brill", "NLTK's Brill tagger")):
        script = [SHARED / "peer_taggers.py", "upos", peer, train, sample.written("conllu")]
        timed(*PYTHON, *script, output=folder / "report")
        speed = float((folder / "report").read_text().split()[-2].replace(",", ""))
        row(name, sample.words, sample.words / speed, f"cg is {text.words / ours / speed:.1f} times as fast")


def formats(text: Text) -> None:
    base = text.tag("cg", "cg", "--one")[0]
    for source, target in [*((source, "cg") for source in INPUTS), *(("cg", target) for target in OUTPUTS)]:
        seconds = base if source == target else text.tag(source, target, "--one")[0]
        row(f"`--one --from {source} --to {target}`", text.words, seconds, f"{seconds / base:.2f} of the stream's time")


def cores(text: Text) -> None:
    one, two = (text.tag("conllu", "conllu", "-j", count)[1] for count in (1, 2))
    row("`-j 2`, CoNLL-U to CoNLL-U", text.words, two, f"{one / two:.2f} times as fast as `-j 1`")


def finnish(folder: Path, english: list[str]) -> None:
    text = Text(folder, "fi", sentences("fi_turku"), sys.maxsize)
    beside = Text(folder, "en", english, text.words)
    seconds, other = (min(each.tag("conllu", "conllu")[0] for _ in range(2)) for each in (text, beside))
    share = text.words / seconds / (beside.words / other)
    row("`-l fi`, CoNLL-U to CoNLL-U", text.words, seconds, f"{share:.2f} of the speed on as much English")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["sentence", "peers", "formats", "cores", "finnish"])
    parser.add_argument("--words", type=int, default=1_000_000)
    options = parser.parse_args()
    if not (SHARED.is_dir() and WORDNET.is_dir()):
        sys.exit(f"This benchmark needs {SHARED} and {WORDNET}.")
    english = [*sentences("en_ewt"), *glosses()]
    print("| Run | Words | Seconds | Words a second | |\n|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "sentence" in options.parts:
            one_sentence(folder)
        if {"peers", "formats", "cores"} & set(options.parts):
            text, sample = (Text(folder, "en", english, words) for words in (options.words, options.words // 8))
        if "peers" in options.parts:
            peers(folder, text, sample)
        if "formats" in options.parts:
            formats(sample)
        if "cores" in options.parts:
            cores(text)
        if "finnish" in options.parts:
            finnish(folder, english)


if __name__ == "__main__":
    main()
