"""The readers and writers of analysed streams, with no engine between them."""

import io
import shutil
import subprocess
import tracemalloc

import pytest
from hypothesis import example, given, strategies as st

from cg.diagnostics import Fault
from cg.formats import streams
from cg.formats.stream import Settings
from cg.model import NO_HEAD, Cohort, Command, Links, Reading, Sentence, Text, Word

A = '"<a>"\n\t"a" x\n'
FLUSH = "<STREAMCMD:FLUSH>\n"


class Pipe(io.BufferedIOBase):
    """Gives its chunks one at a time."""

    def __init__(self, chunks):
        self.chunks = iter(chunks)

    def read1(self, size=-1):
        return next(self.chunks, b"")


def settings(**values):
    made = Settings()
    for name, value in values.items():
        setattr(made, name, value)
    return made


def read(data, format="cg", size=1 << 16, warn=None, **values):
    data = data if isinstance(data, bytes) else data.encode()
    pipe = Pipe(data[start : start + size] for start in range(0, len(data), size))
    return [item for batch in streams.reader(format, pipe, "in", settings(**values), warn) for item in batch]


def write(items, format="cg", **values):
    items = [Sentence([item]) if isinstance(item, Cohort) else item for item in items]
    return streams.writer(format, settings(**values)).write(items).decode()


def through(data, source="cg", target=None, size=1 << 16, **values):
    return write(read(data, source, size, **values), target or source, **values)


def warnings(data, format="cg", size=1 << 16):
    found = []
    read(data, format, size, found.append)
    return [(fault.place.line, fault.message) for fault in found]


@pytest.mark.parametrize("size", [1, 7, 1 << 16])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "no line end",
        "\n<s>\n  \n" + A + "\n  text  \n</s>\n\n" + A,
        '"<a>"\n"<b>" static tags\n"<>"\n\t""\n',
        '"<">"\n\t""" x\n\t"\n\t"" y\n\t" " z\n\t"\\" q\n',
        '"<a b>"\n\t"a\\" b" c "<d e>" x x\n',
        '"<<3>"\n\t"<3>" x\n',
        A + '\t\t"b" y\n\t\t\t"c" z\n\t"d" w\n',
        A + ';\t"b" y\n; "<c>"\n',
        A + FLUSH + "t\n" + A + "\0" + A + " " + FLUSH + "<STREAMCMD:OTHER>\n",
        A + '<STREAMCMD:IGNORE>\n"<a>"  \n  "a"   x\n' + FLUSH + "<STREAMCMD:SETVAR:a,b>\n<STREAMCMD:RESUME>\n" + A,
        '"<a>"\n\t"a" #5->7 ID:3 R:r:4 x\n',
        '"<a\u2028b\u202fc>"\n\t"a\x0cb" x\n',
    ],
)
def test_cg_stream_passes_unharmed(text, size):
    assert through(text, size=size) == text


@pytest.mark.parametrize(
    ("text", "tidy"),
    [
        ("\ufeff" + A + "\ufeff" + A, A + A),
        (A.replace("\n", "\r\n") * 2, A + A),
        (A.replace("\n", "\r") * 2, A + A),
        (A + "\0\ufeff" + A, A + "\0" + A),
        (A[:-1], A),
        ('"<a\xa0 b>"  s \n\xa0"a\tb"   x\ty \n', '"<a b>" s\n\t"a b" x y\n'),
        ('"<a>"\n  "a" x\n    "b" y\n "c"\n', A + '\t\t"b" y\n\t"c"\n'),
        (A + 'text\n\t"b" y\n', A + '\t"b" y\ntext\n'),
        ('"<a>"\n\t"a" @m x <<< >>> "a" "<a>" "b"\n', '"<a>"\n\t"a" x "b" @m\n'),
        (A + "<STREAMCMD:SETVAR:a=b,c>\nt\n", A + "t\n<STREAMCMD:SETVAR:a=b>\n<STREAMCMD:SETVAR:c>\n"),
        (A + "<STREAMCMD:EXIT>\r\n" + A, A + "<STREAMCMD:EXIT>\n"),
    ],
)
def test_cg_stream_is_tidied(text, tidy):
    assert through(text) == tidy


def test_cg_cohort_has_its_parts():
    (cohort,) = read('"<a b>" s\n\t"c d" x "<e f>"\n\t\t"g" y\n;\t"h" z\ntext\n', deleted=True)
    assert (cohort.form, cohort.word.static, cohort.text) == ("a b", ("s",), "text\n")
    assert cohort.readings == (Reading("c d", ("x", '"<e f>"'), Reading("g", ("y",))),)
    assert cohort.word.removed == (Reading("h", ("z",)),)


def test_links_leave_the_tags_and_the_word_stays_shared():
    text = '"<a>"\n\t"a" #1->2 x ID:7 R:r:8\n"<a>"\n\t"a" x #2→-1\n"<b>"\n\t"b" #0->1 ID:x R:r\n'
    first, second, third = read(text, dependencies=True, relations=True)
    assert first.word is second.word
    assert (first.links.number, first.links.head, first.links.id, first.links.relations) == (1, 2, 7, [("r", 8)])
    assert (second.links.head, third.links) == (NO_HEAD, None)
    expected = '"<a>"\n\t"a" x #1→2 ID:7 R:r:8\n"<a>"\n\t"a" x #2→2\n"<b>"\n\t"b" #0->1 ID:x R:r\n'
    assert write([first, second, third], unicode_tags=True) == expected


@pytest.mark.parametrize(
    ("format", "text"),
    [("cg", A), ("apertium", "^a/a<n>$ "), ("fst", "a\ta+N\n\n"), ("niceline", "a\t[a] x\n"), ("plain", "a ")],
)
def test_the_same_bytes_give_one_word_and_separate_cohorts(format, text):
    first, second, *_ = read(text * 3, format)
    assert first.word is second.word
    assert first is not second


def traced():
    kept = Reading("a", ("x", "x"), Reading("s", ("t",)), trace=("SELECT:1",))
    cohort = Cohort(Word("a", (kept,), removed=(Reading("b", ("y",), trace=("SELECT:1",)),)), "\n")
    cohort.links = Links(1, 0)
    gone = Cohort(Word("k", (Reading("k", (), trace=("REMCOHORT:2",)),)), "text\n")
    gone.gone, gone.links = True, Links(id=2)
    return [Sentence([cohort, gone])]


def test_trace():
    kept = '"<a>"\n\t"a" x x #1->0 SELECT:1\n\t\t"s" t #1->0\n'
    removed = ';\t"b" y #1->0 SELECT:1\n\n; "<k>"\n;\t"k" ID:2 REMCOHORT:2\n'
    assert write(traced(), trace=True, removed=True) == kept + removed + "text\n"
    assert write(traced(), trace=True) == kept + "\ntext\n"
    assert write(traced(), unique_tags=True, no_break=True) == '"<a>"\n\t"a" x #1->0\n\t\t"s" t #1->0\ntext\n'
    expected = "^a/s<t><#1→0>+a<x><x><SELECT:1>/¬b<y><#1→0><SELECT:1>$\ntext\n"
    assert write(traced(), "apertium", trace=True, removed=True) == expected


def test_two_writers_do_not_share_output():
    items = read(A)
    assert [write(items), write(items, "apertium"), write(items, spaced=True)] == [A, "^a/a<x>$", A + "\n"]


@pytest.mark.parametrize("size", [1, 1 << 16])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('\t"b y', "looks like a reading"),
        ('\t"b"y', "looks like a reading"),
        ("\t“b” y", "looks like a reading"),
        ("\tb y", "looks like a reading"),
        ('"<b>"y', "looks like a word form"),
    ],
)
def test_a_line_that_is_nearly_right_is_kept_and_warned_of_each_time(line, message, size):
    text = (A + line + "\n") * 2 + A
    assert [(row, message in said) for row, said in warnings(text, size=size)] == [(3, True), (6, True)]
    assert through(text, size=size) == text


def test_other_warnings():
    assert warnings('t\n\t"a" x\n') == [(2, "warning: this reading has no word form above it, so it is kept as text")]
    assert [row for row, _ in warnings(A + FLUSH + A + '\t\t"b"\n\t\t"c"\n')] == [7]
    assert warnings("^a$\n^b/b<n", "apertium") == [(2, "warning: this unit has no closing $, so it is kept as text")]
    assert warnings(A + " - \n\t<p>\n: \n") == []


@pytest.mark.parametrize("size", [1, 5, 1 << 16])
@pytest.mark.parametrize(
    "text",
    [
        "only text",
        "^a$ ^a<n>$ ^a<n>+b<v>$ ^$ ^/$ ^a/$ ^a//b<n>$ ^a/<n>$ ^a/*a$ ^a/@a$ ^a/a<n><>$",
        r"^\^\$/\^\$<s>$ ^\<\>/#\<\><s>$ ^\[\]\{\}/\\\/<s>$ ^\@a\@/\@a\@<s>$ ^a/a<b\/c><\<d\>><\$\^>$",
        "^+/+<s>$ ^C++/C++<n>$ ^a/a+b<n>+c<v>$ ^a/*" + "a+" * 200 + "a$",
        "[a^b$]^a/a<n>$\\^x\\$ [a\\]^b$ ]^a/a<n>$ [^]^a/a<n>$ [unclosed ^a$",
        "[[t:b]]^a/a<n>$[[/]] [[t:i]]^a/a<n>$[[/]]^a/a<n>$ [[z]]",
        "^a/a<n>$ \0^a/a<n>$\0\0 $ ^b/b<n\0^a\nb/é<n>$\r\n",
        "[<STREAMCMD:SETVAR:a=b>]^a$[<STREAMCMD:REMVAR:a>]^a$",
    ],
)
def test_apertium_stream_passes_unharmed(text, size):
    assert through(text, "apertium", size=size) == text


def test_apertium_unit_has_its_parts():
    text = r"^a\/b<s>/c<n>+d<v># e$ "
    (cohort,) = read(text, "apertium")
    assert (cohort.form, cohort.word.static, cohort.text) == ("a/b", ("s",), " ")
    assert cohort.readings == (Reading("d# e", ("v",), Reading("c", ("n",))),)
    assert read(text, "apertium", ltr=True)[0].readings == (Reading("c", ("n",), Reading("d# e", ("v",))),)
    assert through(text, "apertium", ltr=True) == r"^a\/b<s>/c<n>+d# e<v>$ "


def test_apertium_commands():
    items = read("[<STREAMCMD:SETVAR:a=b>]^a$\0", "apertium")
    assert [type(item) for item in items] == [Text, Command, Cohort, Command]
    assert (items[1].name, items[1].argument, items[3].name) == ("SETVAR", "a=b", "FLUSH")


def test_a_bound_blank_goes_with_its_word():
    items = read("^a$ [[b]]^b$[[/]] ^c$", "apertium")
    items[1].gone = True
    assert write(items, "apertium") == "^a$ [[/]] ^c$"


@pytest.mark.parametrize(
    ("values", "text", "expected"),
    [
        ({"surface_case": True}, "^Ab/cd<a>+ef<b>/aB<c>$^A/ab$", "^Ab/Cd<a>+ef<b>/AB<c>$^A/Ab$"),
        ({"surface_case": True}, "^A-B/cd<a>+é<b>$^AbC/abc$^ab/Ab$", "^A-B/CD<a>+É<b>$^AbC/abc$^ab/Ab$"),
        ({"forms": False}, "^a/b<n>/c$", "^b<n>/c$"),
        ({"first_only": True}, "^a/b<n>/c$", "^a/b<n>$"),
        ({"generation": True, "forms": False}, "^a/b<n>$ ^a/@c$", "b #c"),
    ],
)
def test_apertium_settings(values, text, expected):
    assert through(text, "apertium", **values) == expected


def test_fst():
    text = "<s>\na\ta+N+Sg\t0\na\tb+V#c+N\t1,5\n\nC++\tC+++N\n\nb\tb\t+?\n\ntext\n\n#\t#+X\n"
    expected = (
        '<s>\n"<a>"\n\t"a" N Sg <W:0.000000>\n\t"c" N <W:1.500000>\n\t\t"b" V <W:1.500000>\n'
        '"<C++>"\n\t"C++" N\n"<b>"\ntext\n"<#>"\n\t"#" X\n'
    )
    assert through(text, "fst", "cg") == through(text.replace("\n", "\r\n"), "fst", "cg").replace("\r", "") == expected
    assert write([Sentence(read(A + '\t\t"b" y\n"<c>"\n'))], "fst") == "a\tb+y#a+x\n\nc\t+?\n\n\n"


def test_niceline():
    text = 'a\t[a] x\t"b c" y\n<s>\tx\n]\t[]]\nc\tN\n'
    assert through(text, "niceline", "cg") == A + '\t"b c" y\n<s>\tx\n"<]>"\n\t"]"\n"<c>"\n\t"c" N\n'
    assert through(A + '\t"b" y\ntext\n', "cg", "niceline") == "\na\t[a] x\t[b] y\ntext\n\n"


def test_plain():
    cohorts = read("(Hello), don't $5\n<s>\n", "plain")
    assert cohorts[-1].text == "<s>\n"
    assert write([Sentence(cohorts)], "plain") == "( Hello ) , don't $5 \n"


@pytest.mark.parametrize(
    ("format", "chunk", "count"),
    [("cg", A + A, 1), ("cg", A + FLUSH, 2), ("cg", A + "\0", 2), ("apertium", "^a$ ^a$\0", 3), ("cg", "text\n", 1)],
)
def test_what_is_complete_comes_before_more_is_read(format, chunk, count):
    def chunks():
        yield chunk.encode()
        raise AssertionError("the reader waited for more")

    assert len(next(iter(streams.reader(format, Pipe(chunks()), "in")))) == count


@pytest.mark.parametrize("size", [3, 1 << 16])
@pytest.mark.parametrize(
    ("format", "data", "place"),
    [
        ("cg", A.encode() * 2 + b'"<caf\xe9>"\n', "in:5:6"),
        ("cg", A.encode("utf-16"), "in:1:1"),
        ("apertium", b"^a$\n^a$ ^caf\xe9$", "in:2:"),
        ("fst", b"a\ta+N\n\n\xe9\ta\n", "in:3:1"),
        ("plain", b"a\n\xe9\n", "in:2:1"),
    ],
)
def test_bytes_that_are_not_utf8(format, data, place, size):
    with pytest.raises(Fault, match=f"^{place}.* is not UTF-8"):
        read(data, format, size)


@pytest.mark.parametrize(
    ("format", "text", "message"),
    [
        ("cg", lambda: A + FLUSH + "a" * (17 << 20), "in:4:1: more than 16 MB with no break"),
        ("cg", lambda: A + '"<b>"\n' + '\t"b"\n' * 20_001, "in:3:1: b has more than 20,000 readings"),
        ("apertium", lambda: "^a/" + "a<n>+" * 100 + "a$", "in:1:1: a reading has more than 100 parts"),
    ],
)
def test_limits(format, text, message):
    with pytest.raises(Fault, match=message):
        read(text(), format, 1 << 20)


def test_endless_text_after_a_cohort_passes():
    text = A + ("word " * 200 + "\n") * 20_000 + A
    assert through(text, size=1 << 20) == text


def test_a_long_plain_line_comes_in_batches():
    batches = list(streams.reader("plain", Pipe([b"ab <c " * 5000] * 8), "in"))
    assert max(map(len, batches)) <= 30_000
    assert [cohort.form for batch in batches for cohort in batch] == ["ab", "<c"] * 40_000


def test_memory_is_bounded_with_no_line_ends_and_ever_new_words():
    chunks = ("".join(f"^w{i}x{j}/w{i}x{j}<n>$ " for j in range(300)).encode() for i in range(50))
    tracemalloc.start()
    count = sum(map(len, streams.reader("apertium", Pipe(chunks), "in", settings(cache_size=200_000))))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 15_000
    assert peak < 1_500_000


SCRAPS = [
    *'"<>\t\n\\/^$[]+#@; a\0é',
    '\n"<a>"\n',
    '\t"a" ',
    "\r\n",
    "\n\n",
    "^a/a<n>$ ",
    "[[b]]",
    " #1->2",
    " ID:1",
    "a\ta+N\n",
]
SCRAPS += ["\n" + FLUSH, "\n<STREAMCMD:SETVAR:a>\n", "\n<STREAMCMD:IGNORE>\n", "\n<STREAMCMD:RESUME>\n"]


@pytest.mark.parametrize("format", streams.CLASSES)
@example(["\ufeff"], 1, False)
@example(['"<\nx\0'], 1, False)
@example(["a\n\xa0\n<s>\n"], 1, False)
@example(["\n<STREAMCMD:SETVAR:a>\n"], 1, False)
@given(st.lists(st.sampled_from(SCRAPS), max_size=40), st.integers(1, 9), st.booleans())
def test_any_input_gives_one_output_however_it_is_chunked_or_cached(format, scraps, size, on):
    text = "".join(scraps) * 2
    values = {"dependencies": on, "relations": on, "deleted": on, "removed": on}
    assert through(text, format, size=size, cache_size=0, **values) == through(text, format, **values)


def spelt(pieces):
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=4).map("".join)


@st.composite
def cg_streams(draw):
    names = spelt(["a", "É", "a b", "a\xa0b", "#", "\\a", "a<", ";", "'"])
    text = ""
    for _ in range(draw(st.integers(1, 6))):
        text += f'"<{draw(names)}>"{draw(st.sampled_from(["", " ", " s"]))}\n'
        for number in range(draw(st.integers(0, 3))):
            text += f'\t"{draw(names)}"  {draw(names)} n{number}\n' + draw(
                st.sampled_from(["", '\t\t"s" t\n', ": x\n"])
            )
    return text


@st.composite
def apertium_streams(draw):
    names = spelt(["a", "É", "A", " ", "\\/", "\\$", "\\^", "\\\\", "\\[", "*", "."])
    text = ""
    for _ in range(draw(st.integers(1, 6))):
        text += "^" + draw(names)
        for number in range(draw(st.integers(1, 3))):
            text += f"/{draw(names)}<n{number}>" + draw(st.sampled_from(["", "<pl>", "+b<v>", "# c"]))
        text += "$" + draw(st.sampled_from(["", " ", "[^]", "\n", "\\^", "[\\]]"]))
    return text


@pytest.fixture(scope="module")
def peer(tmp_path_factory):
    if not shutil.which("vislcg3"):
        pytest.skip("vislcg3 is not installed")
    grammar = tmp_path_factory.mktemp("peer") / "identity.cg3"
    grammar.write_text('DELIMITERS = "<none>" ;\nREMOVE (none) ;\n')
    return lambda text, *command: subprocess.run([*command, grammar], input=text.encode(), capture_output=True).stdout


@given(cg_streams())
def test_cg_stream_as_vislcg3(peer, text):
    assert through(text).rstrip("\n") == peer(text, "vislcg3", "-g").decode().rstrip("\n")


@given(apertium_streams())
def test_apertium_stream_as_cg_proc(peer, text):
    assert through(text, "apertium") == peer(text, "cg-proc").decode()
