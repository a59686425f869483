"""Times a lexicon of 100,000 made-up Finnish-like stems, with over 1,000 forms each, beside lttoolbox.

Each figure is CPU time in a fresh process. The words analysed are all different, and none was met before.
lttoolbox gets the same words as a dictionary with a paradigm for each way in which a stem can end.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

STEMS, WORDS = 100_000, 300_000
GRAMMAR = """
letters: {Vowel: a e i o u y ä ö, Back: a o u}
symbols: [A, O, V]
marks: [Weak, Grade]
spelling:
  - kk, pp, tt, nt, lt, p, t -> k, p, t, nn, ll, v, d / _ Vowel Grade Weak except s _
  - a, ä, i -> o, ö, e / _ + [i|j]
  - V -> Vowel / Vowel (h) _
  - A, O -> a, o / Back Any* _
  - A, O -> ä, ö
paradigms:
  noun:
    tags: N
    then: (possessive) (clitic)
    SG NOM: ""
    SG GEN: Weak +n
    SG PAR: +A
    SG ESS: +nA
    SG ILL: +Vn
    SG: Weak then local
    PL NOM: Weak +t
    PL GEN: +jen
    PL PAR: +jA
    PL ESS: +inA
    PL ILL: +ihVn
    PL COM: +ine
    PL: Weak +i then local
  local: {INE: +ssA, ELA: +stA, ADE: +llA, ABL: +ltA, ALL: +lle, TRA: +ksi, ABE: +ttA}
  possessive: {PxSG1: +ni, PxSG2: +si, Px3: +nsA, PxPL1: +mme, PxPL2: +nne}
  clitic: {KIN: +kin, KAAN: +kAAn, KO: +kO, HAN: +hAn, PA: +pA, KO HAN: +kOhAn, PA S: +pAs}
"""
LOAD = """
import sys, time
start = time.process_time()
from cg.lexicon import load
lexicon = load("lexicon.yaml")
loaded = time.process_time()
words = open(sys.argv[1], encoding="utf-8").read().split()
readings = sum(len(lexicon.lookup(word).readings) for word in words)
print(loaded - start, time.process_time() - loaded, readings)
"""


def make_stems(chance):
    stems = {}
    while len(stems) < STEMS:
        vowels = chance.choice(["aouei", "aouei", "äöyei"])
        middles = chance.choices(["k", "l", "m", "n", "r", "s", "v", "t", "p", "kk", "pp", "tt", "nt", "lt", "st"], k=3)
        onsets = [chance.choice("hjklmnprstv"), *middles[: chance.randint(1, 3)]]
        stems["".join(onset + chance.choice(vowels) for onset in onsets)] = chance.choice(["noun", "noun {Grade}"])
    return stems


def write_lexicon(stems):
    lines = [GRAMMAR, "stems:"]
    for heading in ("noun", "noun {Grade}"):
        lines += [f"  {heading}:", *(f"    - {stem}" for stem, own in stems.items() if own == heading)]
    Path("lexicon.yaml").write_text("\n".join(lines), encoding="utf-8")


def tables(stems):
    """The start of each stem that never changes, and the table of its ends, made once for stems that end alike."""
    from cg.lexicon import load

    lexicon, ends, classes = load("lexicon.yaml"), {}, {}
    for stem, heading in stems.items():
        fixed = len(stem) - (1 if heading == "noun" else 3)
        key = heading, stem[fixed:], any(vowel in stem for vowel in "aou")
        if key not in ends:
            ends[key] = [(form[fixed:], reading.tags) for form, reading in lexicon.generate(stem)]
        classes[stem] = stem[:fixed], key
    return classes, ends


def write_dictionary(classes, ends):
    names = {key: f"p{number}" for number, key in enumerate(ends)}
    tags = {tag for table in ends.values() for _, own in table for tag in own}
    lines = ["<dictionary><alphabet>abcdefghijklmnopqrstuvwxyzäö</alphabet><sdefs>"]
    lines += [*(f'<sdef n="{tag}"/>' for tag in sorted(tags)), "</sdefs><pardefs>"]
    for key, table in ends.items():
        lines.append(f'<pardef n="{names[key]}">')
        for end, own in table:
            symbols = "".join(f'<s n="{tag}"/>' for tag in own)
            lines.append(f"<e><p><l>{end}</l><r>{key[1]}{symbols}</r></p></e>")
        lines.append("</pardef>")
    lines.append('</pardefs><section id="main" type="standard">')
    lines += [f'<e><i>{start}</i><par n="{names[key]}"/></e>' for start, key in classes.values()]
    Path("peer.dix").write_text("\n".join([*lines, "</section></dictionary>"]), encoding="utf-8")


def timed(*command, stdin=os.devnull):
    """CPU seconds, peak megabytes and output."""
    with open(stdin) as source, open("out.txt", "w") as out:
        _, status, usage = os.wait4(subprocess.Popen(command, stdin=source, stdout=out).pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, Path("out.txt").read_text(encoding="utf-8")


def main():
    chance, python = random.Random(1), [sys.executable, "-P"]
    stems = make_stems(chance)
    write_lexicon(stems)
    compiling, memory, _ = timed(*python, "-c", LOAD, os.devnull)
    classes, ends = tables(stems)
    picks = chance.choices(list(classes.values()), k=WORDS)
    words = list(dict.fromkeys(start + chance.choice(ends[key])[0] for start, key in picks))
    Path("words.txt").write_text("\n".join(words) + "\n", encoding="utf-8")
    loading, analysing, readings = map(float, timed(*python, "-c", LOAD, "words.txt")[2].split())
    command = timed(*python, "-m", "cg", "lookup", "--lexicon", "lexicon.yaml", stdin="words.txt")[0]
    print(f"{STEMS:,} stems of {min(map(len, ends.values())):,} forms; {len(words):,} different words\n")
    print("| | Compile, s | Compile, MB | Load, s | Words a second | Whole command, words a second | Readings |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    speeds = f"{len(words) / analysing:,.0f} | {len(words) / command:,.0f}"
    print(f"| cg | {compiling:.1f} | {memory:.0f} | {loading:.3f} | {speeds} | {readings:,.0f} |", flush=True)
    if shutil.which("lt-proc") and "--alone" not in sys.argv:
        write_dictionary(classes, ends)
        compiling, memory, _ = timed("lt-comp", "lr", "peer.dix", "peer.bin")
        loading = timed("lt-proc", "peer.bin")[0]
        command, _, output = timed("lt-proc", "peer.bin", stdin="words.txt")
        speeds = f"{len(words) / (command - loading):,.0f} | {len(words) / command:,.0f}"
        print(f"| lttoolbox | {compiling:.1f} | {memory:.0f} | {loading:.3f} | {speeds} | {output.count('<N>'):,} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["CG_CACHE"] = folder
        main()
