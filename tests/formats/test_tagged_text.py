import bz2
import contextlib
import gzip
import io
import json
import lzma
from compression import zstd

import pytest
from hypothesis import given, strategies as st

from cg.diagnostics import Fault
from cg.formats import blocks, conllu, conllu_writer, gold, jsonl, table, wordtag
from cg.formats.blocks import Block
from cg.model import Cohort, Reading, Sentence, Word
from cg.tagmap import TagMap

CONLLU = """\
# text = Don't!
1-2	Don't	_	_	_	_	_	_	_	SpaceAfter=No
1	Do	do	AUX	VBP	Mood=Imp|VerbForm=Fin	0	root	0:root	_
2	n't	not	PART	_	_	1	advmod	_	_
2.1	go	go	VERB	VB	_	_	_	1:conj	_
3	!	_	PUNCT	.	_	1	punct	_	Note=é

# text = 10 000
1	10 000	10 000	NUM	CD	_	0	root	_	_

"""
GOLD = [
    [("Do", '"do" AUX Mood=Imp VerbForm=Fin XPOS=VBP'), ("n't", '"not" PART'), ("!", '"" PUNCT XPOS=.')],
    [("10 000", '"10 000" NUM XPOS=CD')],
]


@pytest.fixture
def read(tmp_path):
    def read(data, name="gold.txt"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return [
            [(cohort.form, *map(str, cohort.readings)) for cohort in each] for each in gold.read(str(tmp_path / name))
        ]

    return read


@pytest.mark.parametrize(
    "text",
    [
        CONLLU,
        "\ufeff" + CONLLU.replace("\n\n#", "\n\n\ufeff#"),
        CONLLU.replace("\n", "\r\n"),
        CONLLU.replace("\n", "\r"),
        CONLLU.replace("\n\n", "\n"),
        "\n" + CONLLU.replace("\n\n", "\n \n\n"),
        CONLLU.replace("\n", "\t\t\n"),
        CONLLU.rstrip(),
    ],
)
def test_conllu_as_people_save_it(read, text):
    assert read(text) == GOLD


@pytest.mark.parametrize("module, extension", [(gzip, "gz"), (bz2, "bz2"), (lzma, "xz"), (zstd, "zst")])
def test_compressed(read, module, extension):
    data = module.compress(CONLLU.encode())
    assert read(data, f"a.conllu.{extension}") == GOLD
    for damaged in (data[:-12], data[:20] + bytes(20) + data[40:], b"plain text, and enough of it"):
        with pytest.raises(Fault, match="cannot unpack"):
            read(damaged, f"a.conllu.{extension}")


def test_conllu_is_written_back_as_it_came():
    assert conllu_writer.Writer(TagMap()).write(conllu.parse_gold(Block(CONLLU, "a"))).decode() == CONLLU


@pytest.mark.parametrize(
    "name, data, message",
    [
        ("a.conllu", CONLLU.replace("\t", " "), ":2:1: a CoNLL-U line has 10 columns, and this one has 1"),
        ("a.conllu", CONLLU.replace("\tNote=é", ""), ":6:1: a CoNLL-U line has 10 columns, and this one has 9"),
        ("a.conllu", CONLLU.replace("\n3\t", "\n4\t"), ":6:1: the word's ID should be 3, not '4'"),
        ("a.conllu", CONLLU.replace("\tDo\t", "\t\t"), ":3:3: the word's FORM is empty"),
        ("a.conllu", "My corpus\n" + CONLLU, ":1:1: this line is neither a word nor a comment"),
        ("a.conllu", CONLLU.encode("latin-1"), ":6:32: byte 0xE9 is not UTF-8"),
        ("a.conllu", CONLLU.encode("utf-16"), "Save the file as UTF-8"),
        ("a.pos", "a/DT\nthe/DT dog\n", ":2:8: 'dog' has no tag"),
        ("a.jsonl", '\n{"words": [}', ":2:12: this is not JSON"),
        ("a.jsonl", '{"words": [{"form": 1}]}', ':1:1: "form" is missing, or is not text'),
        ("a.jsonl", '{"words": [{"form": "\\ud800"}]}', "surrogates not allowed"),
        ("a.jsonl", "[" * 100_000, "nested too deeply"),
        ("a.pos", "x" * 2_000_000, "more than 1,000,000 bytes without a space"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_faults(read, name, data, message):
    with pytest.raises(Fault) as caught:
        read(data, name)
    assert message in str(caught.value)


def test_wordtag_styles(read):
    assert read("The/at 1\\/2/CD and/or/CC ./. //SYM\n\nघर\\NC.mas.pl /\\PU") == [
        [("The", '"" at'), ("1/2", '"" CD'), ("and/or", '"" CC'), (".", '"" .'), ("/", '"" SYM')],
        [("घर", '"" NC mas pl'), ("/", '"" PU')],
    ]
    assert read("=====\n\n[ A/DT dog/NN ]\nran/VBD\n\n[ It/PRP ]\n") == [
        [("A", '"" DT'), ("dog", '"" NN'), ("ran", '"" VBD')],
        [("It", '"" PRP')],
    ]


def test_gold_from_a_cg_stream(read):
    first, second = [("a", '"a" N', '"a" V'), (".", '"." P')], [("b", '"b" N')]
    assert read('"<a>"\n\t"a" N\n\t"a" V\n"<.>"\n\t"." P\n"<b>"\n\t"b" N\n') == [first, second]
    assert read('"<b>"\n\t"b" N\n\n"<.>"\n\t"." P\n"<b>"\n\t"b" N\n') == [second, [first[1], *second]]


@given(st.lists(st.tuples(st.text("ab/.é", min_size=1), st.text("AB/$", min_size=1)), min_size=1))
def test_wordtag_round_trip(pairs):
    sentence = Sentence([Cohort(Word(form, (Reading("", (tag,)),))) for form, tag in pairs])
    (back,) = wordtag.parse(Block(wordtag.Writer(TagMap()).write([sentence]).decode(), "a"))
    assert [(cohort.form, *cohort.readings[0].tags) for cohort in back] == pairs


@given(st.text(), st.text(), st.lists(st.text()))
def test_jsonl_round_trip(form, lemma, tags):
    readings = (Reading(lemma, tuple(tags), Reading("sub", ("NOUN",))),)
    line = jsonl.Writer(TagMap()).write([Sentence([Cohort(Word(form, readings), "", 3, "\n")])]).decode()
    assert json.loads(line)["words"][0]["readings"][0]["sub"]["upos"] == "NOUN"
    ((back,),) = jsonl.Reader().parse(Block(line, "a"))
    assert (back.form, back.readings, back.start, back.space) == (form, readings, 3, "\n")


@given(st.lists(st.sampled_from(["a", "]", '}, {"form": ', '"', "\n", " "]).map(lambda text: text * 2), min_size=1))
def test_the_layout_of_jsonl_makes_no_difference(texts):
    written = Sentence([Cohort(Word(text, (Reading(text, (text,)),)), "", len(text), text) for text in texts])
    line = jsonl.Writer(TagMap()).write([written]).decode()
    tight = json.dumps(json.loads(line), separators=(",", ":"), sort_keys=True)
    found = [written, *jsonl.Reader().parse(Block(line + tight, "a"))]
    first, *others = ([(each.form, each.readings, each.start, each.space) for each in sentence] for sentence in found)
    assert others == [first, first]


class Trickle(io.BytesIO):
    def __init__(self, data, size):
        super().__init__(data)
        self.size = size

    def read1(self, size):
        return super().read1(self.size)


def forms(format, data, size):
    parse = table.parser(format)
    found = [each for block in table.cut(format, Trickle(data, size), "a") for each in parse(block)]
    return [[cohort.form for cohort in sentence] for sentence in found]


@pytest.mark.parametrize("size", [1, 7, 100])
def test_the_size_of_a_read_makes_no_difference(size):
    for text in (CONLLU, CONLLU.replace("\n", "\r\n"), CONLLU.replace("\n\n", "\n")):
        assert forms("conllu", text.encode() * 2, size) == [["Do", "n't", "!"], ["10 000"]] * 2


def test_one_endless_line_comes_in_blocks():
    data = b"some words " * 50_000
    assert max(len(block.text) for block in table.cut("tokens", io.BytesIO(data), "a")) < 2 * blocks.LONGEST_LINE
    assert forms("tokens", data, 999) == forms("tokens", data, blocks.SIZE)
    assert sum(map(len, forms("tokens", data, 999))) == 100_000


SAMPLES = {
    "conllu": CONLLU,
    "wordtag": "[ a/B ]\n1\\/2/CD x\\N.a\n",
    "tokens": "a b\nc\n",
    "jsonl": '{"words": [{"form": "a", "start": 1, "readings": [{"tags": ["N"], "sub": {"tags": []}}]}]}\n',
}
EDITS = st.lists(st.tuples(st.integers(0, 300), st.integers(0, 4), st.text('\t\n\r _-.1#/\\"[]{}\f\0é²', max_size=3)))


@pytest.mark.parametrize("format", SAMPLES)
@given(edits=EDITS)
def test_damaged_input_is_a_fault_or_loses_no_word(format, edits):
    text = SAMPLES[format]
    for at, length, new in edits:
        text = text[: at % (len(text) + 1)] + new + text[at % (len(text) + 1) + length :]
    with contextlib.suppress(Fault):
        found = [
            each for block in table.cut(format, io.BytesIO(text.encode()), "a") for each in table.parser(format)(block)
        ]
        back = conllu.parse(Block(conllu_writer.Writer(TagMap()).write(found).decode(), "b"))
        assert sum(map(len, back)) == sum(map(len, found))
