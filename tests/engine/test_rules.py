"""One small case for each kind of rule and test.

A stream is written `form: lemma tags / lemma tags | next form: ...`, with `+` before a sub-reading.
"""

import re

import pytest


def stream(short):
    lines = []
    for cohort in short.split(" | "):
        form, _, readings = cohort.partition(": ")
        lines.append(f'"<{form}>"')
        for reading in readings.split(" / "):
            for depth, part in enumerate(reading.split(" + "), 1):
                lines.append("\t" * depth + re.sub(r"^\S+", r'"\g<0>"', part))
    return "\n".join(lines) + "\n"


AB = "x: x a / x b | y: y c"
TREE = "x: x a #1->2 | y: y b #2->0 | z: z c #3->2"
EMPTIED = 'DELIMITERS = "<x>" ; '
THREE = "x: x a | x: x b | x: x c"
CASES = [
    ("SELECT (a) (1 (c)) ;", AB, "x: x a | y: y c"),
    ("REMOVE (a) (1 (c)) ;", AB, "x: x b | y: y c"),
    ("REMOVE (a) OR (b) OR (c) ;", AB, AB),
    ("IFF (a) (1 (d)) ;", AB, "x: x b | y: y c"),
    ("REMOVE (a) ; RESTORE (a) (b) ; ADD (k) (a) ;", AB, "x: x a k / x b | y: y c"),
    ("REMOVE IGNORED (a) ; ADD (k) (*) (0C (b)) ;", AB, "x: x a / x b k | y: y c"),
    ("PROTECT (a) ; ADD (k) (*) ; UNPROTECT (a) ; ADD (j) (a) ;", AB, "x: x a j / x b k | y: y c k"),
    ("MAP (@m) (a) ; MAP (@n) (*) ;", AB, "x: x a @m / x b @n | y: y c @n"),
    ("MAP (@m @n) (c) ; REMOVE (@m) ;", AB, "x: x a / x b | y: y c @n"),
    ("MAP (@m) (c) ; UNMAP (c) ; MAP (@n) (c) ;", AB, "x: x a / x b | y: y c @n"),
    ("REPLACE (k) (c) ;", AB, "x: x a / x b | y: y k"),
    ('SUBSTITUTE ("y" c) ("z" d e) (c) ;', AB, "x: x a / x b | y: z d e"),
    ('SUBSTITUTE ("<y>") ("<w>") (c) ; "<w>" ADD (k) (*) ;', AB, "x: x a / x b | w: y c k"),
    ('APPEND ("z" d) (c) ;', AB, "x: x a / x b | y: y c / z d"),
    ("COPY (d) EXCEPT (c) (c) ;", AB, "x: x a / x b | y: y c / y d"),
    ('ADDCOHORT ("<n>" "n" d) BEFORE (c) ;', AB, "x: x a / x b | n: n d | y: y c"),
    ("REMCOHORT (c) ; ADD (last) (<<<) ;", AB, "x: x a last / x b last"),
    ('SPLITCOHORT ("<$1>"v "$1"v * "<$2>"v "$2"v d) ("<(.)-(.)>"r) ;', "p-q: r c", "p: p c | q: q d"),
    ('MERGECOHORTS ("<xy>" "xy" d) (a) WITH (1 (c)) ;', AB, "xy: xy d"),
    ("COPYCOHORT (d) (c) - (d) TO BEFORE (-1 (a)) ;", AB, "y: y c d | x: x a / x b | y: y c"),
    ("MOVE (c) BEFORE (-1 (a)) ;", AB, "y: y c | x: x a / x b"),
    ("SWITCH (c) WITH (-1 (a)) ;", AB, "y: y c | x: x a / x b"),
    ("DELIMIT (a) ; ADD (last) (<<<) ;", AB, "x: x a last / x b last | y: y c last"),
    ("SETPARENT (c) TO (-1 (a)) ;", AB, "x: x a #1->1 / x b #1->1 | y: y c #2->1"),
    ("SETCHILD (c) TO (-1 (a)) ;", AB, "x: x a #1->2 / x b #1->2 | y: y c #2->2"),
    ("SETPARENT (b) TO (1 (c)) ;", TREE, TREE),
    ("REMPARENT (c) ;", TREE, "x: x a #1->2 | y: y b #2->0 | z: z c #3->3"),
    ("SWITCHPARENT WITHCHILD (*) (c) ;", TREE, "x: x a #1->3 | y: y b #2->3 | z: z c #3->0"),
    ("ADD (k) (*) (p (b)) (s (c)) ;", TREE, "x: x a k #1->2 | y: y b #2->0 | z: z c #3->2"),
    ("ADD (k) (*) (cc (c)) (NONE c (d)) ;", TREE, "x: x a #1->2 | y: y b k #2->0 | z: z c #3->2"),
    (
        "ADDRELATION (r) (a) TO (1 (c)) ; ADD (k) (*) (r:r (c)) ;",
        "x: x a | y: y c",
        "x: x a k ID:1 R:r:2 | y: y c ID:2",
    ),
    (
        "SETRELATIONS (r) (s) (a) TO (1 (c)) ; REMRELATION (r) (a) TO (1 (c)) ;",
        "x: x a | y: y c",
        "x: x a ID:1 | y: y c ID:2 R:s:1",
    ),
    ("SETVARIABLE (v) (1) (a) ; ADD (k) (c) (0 (VAR:v=1)) ;", AB, "x: x a / x b | y: y c k"),
    ("SETVARIABLE (v) (1) (a) ; REMVARIABLE (v) (c) ; ADD (k) (VAR:v) ;", AB, AB),
    ("JUMP (on) (c) ; ADD (k) (*) ; ANCHOR on ; ADD (j) (c) ;", AB, "x: x a / x b | y: y c j"),
    ("WITH (c) (-1 (a)) { ADD (k) (*) ; REMOVE (_C1_ b) ; } ;", AB, "x: x a | y: y c k"),
    ("SECTION\nSELECT (a) (1C (c)) ;\nSECTION\nREMOVE (d) ;", "x: x a / x b | y: y c / y d", "x: x a | y: y c"),
    ("TEMPLATE t = (1 (d)) OR (1 (c)) ; SELECT (a) (T:t LINK 0 (<<<)) ;", AB, "x: x a | y: y c"),
    ("LIST N = s p ; SELECT $$N (1 $$N) ;", "x: x s / x p | y: y p", "x: x p | y: y p"),
    ("SELECT (<W=MAX>) ;", "x: x <W:2> / x <W:10>", "x: x <W:10>"),
    ("REMOVE (<W>MAX-3>) ;", "x: x <W:2> / x <W:8> / x <W:10>", "x: x <W:2>"),
    ('ADD (VSTR:%U$1) ("<(.)z>"r) ;', "xz: y a", "xz: y a X"),
    ("SELECT SUB:1 (b) ; ADD (k) (*) (0/* (a b)) ;", "x: x a + s b / x a + s c", "x: x a k + s b"),
    ("LIST L = a a b b ; REMOVE L ;", "x: x a / x c", "x: x c"),
    ("SET S = (a) ^ (b) OR (c) ; ADD (k) S ;", "x: x b c / x c", "x: x b c / x c k"),
    (
        'PARENTHESES = ("<(>" "<)>") ; SELECT (a) (1 (c)) ;',
        "x: x a / x b | (: o | ): p | y: y c",
        "x: x a | (: o | ): p | y: y c",
    ),
    ('DELIMITERS = "<y>" ; ADD (k) (d) (-1*W (c)) ; ADD (j) (d) (-1* (c)) ;', "y: y c | z: z d", "y: y c | z: z d k"),
    # The order in which CG-3 holds the tags of a set
    ("LIST L = (a b c d e) ; ADD L (q) ;", "x: x q", "x: x q c a e d b"),
    ("OLIST L = (a b c d e) ; ADD L (q) ;", "x: x q", "x: x q a b c d e"),
    ("LIST L = (b d) (c d) (a e) ; ADD L (q) ;", "x: x q", "x: x q a e d c b"),
    ("LIST L = (a b c) (a b) ; ADD L (q) ;", "x: x q", "x: x q a b"),
    ("ADD (b a) OR (c a) OR (d) (q) ;", "x: x q", "x: x q c a d b a"),
    ("LIST A = a b ; LIST B = c d e ; ADD A OR B (q) ;", "x: x q", "x: x q a b c e d"),
    ("LIST L = (n p) (n s) ; SELECT $$L (1C $$L) ;", "x: x n s p / x n | y: y n s", "x: x n s p | y: y n s"),
    ("LIST A = a b ; LIST B = c d ; SET L = A OR B ; ADD $$L (q) + $$L ;", "x: x q b c", "x: x q b c b"),
    ("SET L = (b) OR (c) ; ADD (k) &&L ;", "x: x b", "x: x b"),
    ("SET L = (b) OR (^c) ; ADD (k) L ;", "x: x b / x b c", "x: x b k / x b c"),
    ("SUBSTITUTE (/[bc]/r) (k) (a) ;", "x: x a b c", "x: x a b k"),
    # Where new tags go
    ("COPY (k) AFTER (q) OR (b) (a) ;", "x: x a b c", "x: x a b c / x a b k c"),
    ("ADD (k) AFTER (q) (a) ;", "x: x a b", "x: x k a b"),
    ("ADD (k) AFTER (a c) (a) ;", "x: x a b c d", "x: x a b c d k"),
    ("COPY (k) BEFORE (@m) (a) ;", "x: x a @m d", "x: x a d @m / x a d k @m"),
    ("SUBSTITUTE (c) (k) AFTER (a) (a) ;", "x: x a b c", "x: x a b k"),
    ("COPY SUB:1 (k) EXCEPT (b) (c) ;", "x: x a b + s c", "x: x a b + s c / x a k + s c"),
    ('COPY ("<$1!>"v k) ("<(.*)>"r a) ;', "x: y a", 'x: y a / y a "<x!>" k'),
    ("ADD (@j @k) (a) (0 (@j)) ;", "x: x a @j / x a + s c", "x: x a @j / x a @k + s c"),
    # What stands before a rule is a word form alone
    ('"x" REMOVE (a) ; "x"i REMOVE (a) ; "x.*"r REMOVE (a) ; "<.*>"r REMOVE (a) ;', AB, AB),
    ('"..."r REMOVE (a) ;', AB, "x: x b | y: y c"),
    ('"<(.*)>"r ADD (<$1>v) ("<.(.)>"r) ;', "xy: z a", "xy: z a <y>"),
    # Any lemma, any word form, and whole lines
    ('ADD (k) (a) (-1 ("<.*>"r)) ; ADD (j) (a) (-1 (".*"r)) ; ADD (i) (a) (-1 (".+"r)) ;', "x: x a", "x: x a k j"),
    ('ADD (k) (".*"r) ; ADD (j) (".*") ;', "x: x a", "x: x a k j"),
    (r"SUBSTITUTE (a) (k) (/a\ b\ @m/l) ;", "x: x a @m b", "x: x k b @m"),
    ("ADD (k k j k) (a) ; LIST L = (i h i) ; ADD L (b) ;", "x: x a / x b", "x: x a k j k / x b h i"),
    ("ADD (k) (<W:<5>) ; ADD (j) (<W=>6>) ; ADD (i) (<W!5>) ;", "x: x <W:5> / x <W:6>", "x: x <W:5> k / x <W:6> j i"),
    ("WITH (c) (-1 (a)) { REMOVE _C1_ + (b) ; } ;", AB, AB),
    # A mapping tag keeps its place among the tags, though it is printed last
    ("COPY (k) (@m) ; SUBSTITUTE (@m) (j) (k) ;", "x: x @m a", "x: x a @m / x a j k"),
    ("SUBSTITUTE (@m) (@m k) (a) ; SUBSTITUTE (@m) (@m j) (a) ;", "x: x a @m", "x: x a k j @m"),
    # Which readings merge, and the order of copies
    ("ADD (k) (q) ;", "x: x a @m + s b @m / x a @n + s b", "x: x a @m + s b @m / x a @n + s b"),
    ("OPTIONS += ordered ; MAP (@m @n) (c) ;", "x: x a b / x b a / x c", "x: x a b / x b a / x c @m / x c @n"),
    ("ADD (k) (/q/l) ;", "x: x a b / x b a", "x: x a b / x b a"),
    (
        "COPY (a @s) (@m) ; COPY (Y @s) (@m) ;",
        "w0: w0 q b @m | z: z z",
        "w0: w0 q b @m / w0 q b a @m @s / w0 q b Y @m @s / w0 q b a Y @m @s | z: z z",
    ),
    (
        "COPY (a) EXCEPT (q) (q) ; COPY (b) EXCEPT (q) (q) ; ADDRELATION (r) (q) TO (1 (*)) ;",
        "x: x q | z: z z",
        "x: x q ID:1 R:r:2 / x b ID:1 R:r:2 / x a ID:1 R:r:2 | z: z z ID:2",
    ),
    ("WITH (c) (-1 (a)) { ADD (k) _C1_ (jT (c)) (0 _TARGET_) ; } ;", "x: x a | y: y c", "x: x a k | y: y c"),
    ("ADD (k) (q) ;", "x: x a / x a @m / x b / x a", "x: x a @m / x b"),
    ("ADD (k) (q) ;", "x: x a / x a / x a @m", "x: x a / x a @m"),
    # Line tags, with and without literal text to be filed under
    ("ADD (k) (/aa\\ bb/l) ; ADD (j) (/<<<\\ k$/l) ;", "x: x aa bb / x bb aa", "x: x aa bb k j / x bb aa"),
    ("REMOVE (*) - (/AA.BB/li) (1 (/y>.\\ .z/l)) ;", "x: x aa bb / x bb aa | y: z c", "x: x aa bb | y: z c"),
    ("ADD (VSTR:k$1) (/aa\\ \\(b+\\)/l) ;", "x: x aa bb / x aa c", "x: x aa bb kbb / x aa c"),
    (
        "SELECT (<W=MIN>) ; ADD (k) (<V=MAX>) ;",
        "x: x <W:2> / x <W:1> <V:1> / y <W:1> <V:2> <VV:3> | y: y <W:3> / y <W:2>",
        "x: x <W:1> <V:1> / y <W:1> <V:2> <VV:3> k | y: y <W:2>",
    ),
    # A mapping tag does not close a reading that a rule has made
    ('ADDCOHORT ("<n>" "n" @m d) AFTER (c) ; ADD (k) (d) ;', "y: y c", "y: y c | n: n d k @m"),
    ('APPEND ("n" @m @n d) (c) ; ADD (k) (d) ;', "y: y c", "y: y c / n d k @m @n"),
    (
        "COPYCOHORT (d) (a) - (d) TO AFTER (1 (c)) ; ADD (k) (a) ;",
        "x: x a @m | y: y c",
        "x: x a @m | y: y c | x: x a d k @m",
    ),
    ('ADD ("R"i <s>i /u/r vari) (c) ;', "y: y c", 'y: y c "R" <s> u vari'),
    # A window that has lost all its cohorts
    (EMPTIED + "REMCOHORT (b) ; ADD (k) (c) (-2W (>>> <<<)) ;", THREE, "x: x a | x: x c k"),
    (EMPTIED + "REMCOHORT (b) ; ADD (k) (c) (-1*W (a) BARRIER (<<<)) ;", THREE, "x: x a | x: x c"),
    (EMPTIED + "REMCOHORT (a) (1*WA (b)) ; ADD (k) (c) (-2W (a)) ;", THREE, "x: x a | x: x c k"),
    # ICU's regular expressions
    ('ADD (k) ("[:upper:]+"r) ; ADD (j) ("[^:upper:]"r) ;', "x: ÆB a / up a / B a", "x: ÆB a k / up a / B a k j"),
    ('ADD (k) ("[A-Z]+"ri) ; ADD (<$1>v) ("K(.*ı).*"ri) ;', "x: kadın a / ev a", "x: kadın a <adı> / ev a k"),
    ("LIST Or = a ; SET + = (b) ; REMOVE (a) ;", AB, "x: x b | y: y c"),
]


@pytest.mark.parametrize(("rules", "given", "expected"), CASES, ids=[case[0] for case in CASES])
@pytest.mark.parametrize("plans", [True, False])
def test_rule(apply, rules, given, expected, plans):
    assert apply(rules, stream(given), plans=plans) == stream(expected)


def test_a_window_longer_than_a_machine_word(apply):
    middle = " | ".join(["y: y c"] * 200)
    rules = "SELECT (a) (*1 (d) BARRIER (e)) ; SELECT (d) (*-1C (a)) ;"
    assert apply(rules, stream(f"x: x a / x b | {middle} | z: z d / z e")) == stream(f"x: x a | {middle} | z: z d")


DERAILING = "WITH (a) { ADD (n) (c) ; } ; ADD (k) (b) ;"
ACB = "x: x a c | y: y a | z: z b"
DEL = "del: el d + de p | y: y m / y n"
DEEP = "ADD (k) (n) (-1/* P) ;"
BLINDING = [
    "ADD (j) (n) (-1 P) (1 (z)) ;",
    "ADD (j) (n) (-1 (q) OR (p)) ;",
    "ADD (j) (n) (-1*C P) ;",
    "ADD (j) (n) (-1* (z) BARRIER P) ;",
    "ADD (j) (n) (T:t) ; TEMPLATE t = -1 P ;",
    "REMOVE (m) OR (n) (-1 P) ;",
]
HARMLESS = [
    "ADD (j) (n) (1 (z)) (-1 P) ;",
    "ADD (j) (n) (-1C P) ;",
    "ADD (j) (n) (-1 P OR (z)) ;",
    "ADD (j) (n) (-1/2 P) ;",
    "ADD (j) P ;",
    "REMOVE (d) (0 P) ;",
]
PNV = "x: x p / x n / x v"
FAVOURING = ["SELECT (n) (1 (z)) ;", "SELECT (z) - (n) ;", 'SELECT ("z.*"r) ;', '"<x>" SELECT (n z) ;']
MIMICKED = [
    ("IFF (a) (1 (z)) ;", "x: x a / y a | x: x a / x b", "x: x a / y a | x: x b", "x: x a / y a | x: x a / x b"),
    ("IFF (a) (1 (z)) ;", "x: x a | x: x a / x b", "x: x a | x: x b", None),
    ("IFF (a) (1 (z)) ;", "x: x a / y a | x: x a / x b / x c / x d", "x: x a / y a | x: x b / x c / x d", None),
    (DERAILING + " ADD (j) (n) ;", ACB, "x: x a c n j | y: y a | z: z b k", "x: x a c n | y: y a | z: z b"),
    (DERAILING + " ADD (j) (q) - (n) ;", ACB, "x: x a c n | y: y a | z: z b k", "x: x a c n | y: y a | z: z b"),
    (DERAILING + " ADD (j) (n) ;", "y: y a | x: x a c | z: z b", "y: y a | x: x a c n j | z: z b k", None),
    (DERAILING + " ADD (j) (n b) ;", ACB, "x: x a c n | y: y a | z: z b k", None),
    (DERAILING + ' ADD (j) (n "q.*"r) ;', ACB, "x: x a c n | y: y a | z: z b k", None),
    (DERAILING + "\nSECTION\nADD (j) (n) ;", ACB, "x: x a c n j | y: y a | z: z b k", None),
    ("ADD (j) (n) ; " + DERAILING, ACB, "x: x a c n | y: y a | z: z b k", None),
    *[(f"LIST P = p q ; {rules} {DEEP}", DEL, DEL + " k", DEL) for rules in BLINDING],
    *[(f"LIST P = p q ; {rules} {DEEP}", DEL, DEL + " k", None) for rules in HARMLESS],
    ("ADD (j) (n) (-1 (p)) ; ADD (k) (n) (NOT -1/* (p)) ;", DEL, DEL, None),
    ('ADD (j) (n) (-1 ("d."r)) ; ADD (k) (n) (-1/* ("d."r)) ;', DEL, DEL + " k", None),
    ("ADD (j) (n) (-1 (p)) ; ADD (p) (d) ; ADD (k) (n) (-1/* (p)) ;", DEL, "del: el d p + de p | y: y m / y n k", None),
    *[(f"PROTECT (p) ; {rule}", PNV, PNV, "x: x p") for rule in FAVOURING],
    *[(f"PROTECT (p) ; {rule}", PNV, PNV, None) for rule in ("SELECT (z) ;", '"<y>" SELECT (n) ;', "SELECT (*) ;")],
    ("PROTECT (p) ; SELECT (n) ;", PNV, "x: x p / x n", None),
    ("ADD (@m) (a) ; ADD (@m) (a) ; UNMAP (a) ;", "x: x a", "x: x a", "x: x a @m"),
    (
        'WITH (a) { ADDCOHORT ("<n>" "n" d) AFTER (*) ; } ; ADD (k) (a) ;',
        "x: x a | y: y a",
        "x: x a k | n: n d | y: y a k | n: n d",
        "x: x a k | n: n d | y: y a k",
    ),
    # The test that failed last is tried first
    (
        f"LIST P = p ; ADD (j) (n) (0 (z)) (-1 P) ; {DEEP}",
        "y: y n z | " + DEL,
        f"y: y n z | {DEL} k",
        "y: y n z | " + DEL,
    ),
    (f"LIST P = p ; ADD KEEPORDER (j) (n) (0 (z)) (-1 P) ; {DEEP}", "y: y n z | " + DEL, f"y: y n z | {DEL} k", None),
]


@pytest.mark.parametrize(("rules", "given", "meant", "mimicked"), MIMICKED)
@pytest.mark.parametrize("plans", [True, False])
def test_only_the_stand_ins_lose_work_where_vislcg3_does(apply, rules, given, meant, mimicked, plans):
    assert apply(rules, stream(given), plans=plans) == stream(meant)
    assert apply(rules, stream(given), plans=plans, mimics=True) == stream(mimicked or meant)
