"""Odd rules, damaged files and damaged streams give a result or a fault, never a traceback.

Each case follows from its seed. CG_FUZZ=50 tries 50 times as many; run that on the compiled build, which checks types.
"""

import os
import random
import shutil
from pathlib import Path

import pytest

import cg
from cg.cli import call

ROUNDS = range(int(os.environ.get("CG_FUZZ", "1")))
STARTER = Path(cg.__file__).parent / "cli" / "starter"

TAGS = ["N", "V", "SG", "*", "N", "V", "*", "@a", "@b", '"a"', '"<b>"', ">>>", "<<<"]
ODD_TAGS = r"""
    "" "<>" "(.*)"r "<(.)(.*)>"r "(a)|(b)"r "A"i /(.)/r //r /^N__V/l META:/(.)/r META: META:x ^N ^ ^* @ "$1"v "<$2>"v
    VSTR:$1 VSTR: VSTR:%U VSTR:%u%l$9 VSTR:{ VSTR:{A} VSTR:{$$A} VSTR:{E} VSTR:$1"r VSTR:"[$1"r VSTR:VSTR:$1 VSTR:$²
    VSTR:"<$1>" VSTR:SET:$1 VSTR:_$1 "\\"v "$1"rv <$1>v SET:A SET:E SET:nothing SET: VAR:x VAR:x=y VAR: VAR:= VAR:/[/r
    LVAR:x LVAR:/(.)/r=/(.)/r <W:5> <W=MAX> <W<MIN> <W=MAX/0> <W=9^9^9> <W=-1^.5> <W=1.2.3> <W=MAX%0> <.*>r ".*"r
    "<.*>"r _TARGET_ _MARK_ _ATTACHTO_ _C1_ _C9_ _ENCL_ _LEFT_ _RIGHT_ _SAME_BASIC_ \u0000 \uD800 \u{110000} 1->2 2->2
    c->p p->c d->d R:* R:x:1 ID:1 "a{99999999999}"r "(?i"r "\\x{FFFFFF}"r "\\p{No}"r "(?au)"r "(?V0)a"r "[[:a:]"r
""".split()  # noqa: SIM905
NAMES = ["A", "B", "E", "$$A", "$$B", "&&B", "&&A", "$$E", "&&E", "_S_DELIMITERS_", "_PAREN_", "SENT-LIM"]
POSITIONS = ["0", "1", "-1", "2", "*1", "*-1", "**1", "**-1", "*0", "**0", "@1", "@-1", "@0", "p", "pp", "c", "cc", "s"]
POSITIONS += ["1", "-1", "0", "*1", "*-1", "L", "R", "B", "?", "999999999999", "llc", "rrs", "c*", "p*"]
LETTERS = [*"CCW<>XxAwOoDdITtSNfB", "jM", "jA", "jT", "jC1", "jC9"]
FLAGS = """
    UNSAFE UNSAFE SAFE UNMAPLAST SUB:1 SUB:-1 SUB:* SUB:9 DELAYED IGNORED IMMEDIATE LOOKDELETED LOOKDELAYED LOOKIGNORED
    REPEAT NOITERATE KEEPORDER REMEMBERX RESETX NEAREST ALLOWLOOP ALLOWCROSS REVERSE NOMAPPED NOPARENT ENCL_INNER
    ENCL_OUTER ENCL_FINAL ENCL_ANY DETACH OUTPUT
""".split()  # noqa: SIM905
# What stands before the target, and after the tests: s is a set, t a test, c a cohort and r a reading.
SHAPES = {
    "SELECT REMOVE IFF PROTECT UNPROTECT UNMAP REMCOHORT DELIMIT REMPARENT SWITCHPARENT": ["|"],
    "RESTORE REMVARIABLE": ["s |"],
    "ADD MAP": ["s |", "s BEFORE s |", "s AFTER s |"],
    "SUBSTITUTE SETVARIABLE": ["s s |"],
    "REPLACE COPY": ["s |", "s EXCEPT s |"],
    "APPEND": ["r |"],
    "ADDCOHORT": ["c BEFORE |", "c AFTER |", "c AFTER WITHCHILD s |"],
    "SPLITCOHORT": ["c |"],
    "MERGECOHORTS": ["c | WITH t", "c | WITH t t"],
    "COPYCOHORT": ["s | TO BEFORE t", "s EXCEPT s | TO AFTER t", "s AFTER | FROM t"],
    "JUMP": ["(END) |", "(VSTR:$1) |", "E |"],
    "EXECUTE": ["(END) |"],
    "EXTERNAL": ["ONCE program |"],
    "SETPARENT SETCHILD": ["| TO t", "| FROM t t"],
    "ADDRELATION SETRELATION REMRELATION": ["s | TO t", "(x) | FROM t"],
    "ADDRELATIONS SETRELATIONS REMRELATIONS": ["s s | TO t", "(x) (y) | TO t"],
    "MOVE": ["| BEFORE t", "| AFTER t", "WITHCHILD s | AFTER WITHCHILD s t"],
    "SWITCH": ["| WITH t"],
    "WITH": ["| b"],
}
KINDS = {kind: shapes for kinds, shapes in SHAPES.items() for kind in kinds.split()}
HEAD = """DELIMITERS = "<.>" ; LIST A = N V ("a" SG) ; LIST C = SG ; SET B = A OR C ; SET E = A \\ A ;
STATIC-SETS = A E ; TEMPLATE t = (1 A) OR (-1 B LINK 1 A) ;
"""
STREAM = """<s>
"<a>" static
\t"a" N SG <W:5> #1->2
\t"a" V @a @b <W:7> #1->2
\t\t"b" N
"<(>"
\t"(" P #2->0
"<b>"
\t"b" V ID:3 R:x:4 #3->2
\t"b" N SG ID:3 R:x:4 #3->2
text
"<)>"
\t")" P ID:4 #4->3
"<none>"
"<.>"
\t"." P #6->2
<STREAMCMD:SETVAR:x=y>
"<[>"
\t"[" N #1->1
\t"" V #1->1
"<b>"
\t"b" V #2->9
"""


class Rules(random.Random):
    def some(self, make, *counts):
        return " ".join(make() for _ in range(self.choice(counts)))

    def tag(self):
        return self.choice(TAGS if self.random() < 0.7 else ODD_TAGS).replace("(", "\\(").replace(")", "\\)")

    def set(self):
        if self.random() < 0.15:
            return f"{self.set()} {self.choice(['OR', '+', '-', '^', '∩', '∆'])} {self.set()}"
        return self.choice(NAMES) if self.random() < 0.25 else f"({self.some(self.tag, 1, 1, 1, 2)})"

    def link(self):
        word = self.choice(["NOT", "NEGATE", "ALL", "NONE", *[""] * 10])
        position = self.choice(POSITIONS) + "".join(self.sample(LETTERS, self.choice([0, 0, 1, 2])))
        position = self.choice([position] * 12 + [position + "/1", position + "/*", "r:x", "r:*", "r:VSTR:$1"])
        barrier = self.choice([*[""] * 5, f"BARRIER {self.set()}", f"CBARRIER {self.set()}"])
        if self.random() < 0.1:
            return self.choice(["T:t", f"{position} T:t", "[A, B]", f"{self.test()} OR {self.test()}"])
        return f"{word} {position} {self.choice(['(*)', self.set()])} {barrier}"

    def test(self):
        return "(" + " LINK ".join(self.link() for _ in range(self.choice([1, 1, 1, 2, 3]))) + ")"

    def reading(self):
        return f'"n" {self.some(self.tag, 0, 1, 2)}'

    def cohort(self):
        return f'"<n>" {self.some(self.reading, 0, 1, 1, 1, 2)} {self.some(self.tag, 0, 0, 1)}'

    def rule(self, kind=None):
        kind = kind or self.choice([kind for kind in KINDS if kind != "EXTERNAL"])
        parts = {
            "s": self.set,
            "t": self.test,
            "r": lambda: f"({self.reading()})",
            "c": lambda: f"({self.some(self.cohort, 1, 1, 2)})",
            "b": lambda: f"{{ {self.some(self.rule, 0, 1, 2)} }}",
            "|": lambda: f"TARGET {self.choice(['(V)', self.set()])} {self.some(self.test, 0, 0, 1, 2)}",
        }
        words = [parts[word]() if word in parts else word for word in self.choice(KINDS[kind]).split()]
        flags = self.some(lambda: self.choice(FLAGS), 0, 0, 1) if kind != "EXTERNAL" else ""
        return f"{kind} {flags} {' '.join(words)} ;\n"

    def grammar(self, kind):
        heading = self.choice(["", "SECTION\n", 'PARENTHESES = ("<(>" "<)>") ;\n'])
        rules = [self.rule(kind), *[self.rule() for _ in range(self.choice([0, 1, 2]))]]
        return HEAD + heading + "".join(self.sample(rules, len(rules)))


def damaged(data, seed):
    """`data` with a few pieces dropped, doubled, moved or replaced."""
    chance = random.Random(seed)
    scraps = [bytes([byte]) for byte in b"\0\t\n\r \"'\\/^$<>[]{}()#*&!|:;,-+_=@%?.0\xff"]
    scraps += [text.encode() for text in ("²", "\u2028", "\ufeff", "\\ud800", "null", "[]", "{}", "1e999", "9" * 5000)]
    for _ in range(chance.choice([1, 1, 2, 4])):
        start, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        piece = chance.choice([b"", chance.choice(scraps), chance.choice(scraps), data[other : other + 12]])
        data = data[:start] + piece + data[start + chance.choice([0, 0, 1, 1, 3, 10]) :]
    return data


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Runs a command in a copy of the starter language, and gives its exit code."""
    shutil.copytree(STARTER, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def run(line):
        code = call(line.split())
        out, err = capfd.readouterr()
        assert code == 0 or (code == 1 and out + err)
        return code

    return run


def test_every_kind_of_rule_is_tried():
    from cg.engine.program import ACTIONS

    assert set(KINDS) == set(ACTIONS)


@pytest.mark.parametrize("round", ROUNDS)
@pytest.mark.parametrize("kind", KINDS)
def test_odd_rules(run, kind, round):
    Path("input.cg").write_text(STREAM)
    for case in range(4):
        Path("odd.cg3").write_text(Rules(f"{kind} {round} {case}").grammar(kind))
        run("run --trace -g odd.cg3 -I input.cg" if case else "check --grammar odd.cg3")


@pytest.mark.parametrize("round", ROUNDS)
@pytest.mark.parametrize("name", ["language.yaml", "lexicon.yaml", "rules.cg3", "tags.yaml"])
def test_damaged_parts_of_a_language(run, name, round):
    Path("text.txt").write_text("Dr. Who saw 3 flies. They walked blorks")
    lines = [line for line in (STARTER / name).read_bytes().splitlines(True) if not line.startswith(b"#")]
    for case in range(15):
        Path(name).write_bytes(damaged(b"".join(lines), f"{round} {case}"))
        run("check" if case % 5 == 0 else "tag --to conllu text.txt")


@pytest.mark.parametrize("round", ROUNDS)
@pytest.mark.parametrize("format", ["cg", "apertium", "fst", "niceline", "jsonl", "conllu", "wordtag"])
def test_damaged_input(run, capfd, format, round):
    Path("input.cg").write_text(STREAM)
    assert call(["tag", "input.cg", "--trace", "--to", format]) == 0
    whole = capfd.readouterr().out.encode()
    outputs = ["cg", "apertium", "jsonl", "conllu", "wordtag"]
    for case in range(12):
        Path("input").write_bytes(damaged(whole, f"{round} {case}"))
        run(f"tag input --from {format} --to {outputs[case % 5]}" if case < 10 else f"eval input --from {format}")
