from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from cg.lexicon import from_text, load
from cg.lexicon.induce import Induction
from cg.lexicon.writing import with_include
from cg.model import Reading


def readings(word, lexicon="lexicon.yaml"):
    return [str(reading) for reading in load(lexicon).lookup(word).readings]


def conllu(*sentences):
    rows = (
        "".join(
            "\t".join([str(n), *word.split("/")[:3], "_", (word.split("/") + ["_"])[3], *"____"]) + "\n"
            for n, word in enumerate(sentence.split(), 1)
        )
        for sentence in sentences
    )
    Path("train.conllu").write_text("\n".join(rows) + "\n")


def test_init_overwrites_nothing(run):
    Path("rules.cg3").write_text("mine")
    code, _, message = run("init", ".")
    assert (code, message.splitlines()[0]) == (1, "rules.cg3: this file exists, so nothing was written")
    assert [path.name for path in Path().iterdir()] == ["rules.cg3"]


def test_init_copies_a_language_with_a_lexicon_that_lies_elsewhere(run):
    for name, text in {"g/x/language.yaml": "lexicon: ../../w/x/main.yaml", "w/x/main.yaml": "words: {a: X}"}.items():
        Path(name).parent.mkdir(parents=True)
        Path(name).write_text(text)
    run("init", "copy", "--from", "g/x")
    Path("w/x/main.yaml").unlink()
    assert run("lookup", "a", "-l", "copy")[1] == '"<a>"\n\t"a" X\n'


def test_generate_says_what_is_wrong(run):
    run("init", ".")
    assert run("generate", "flew") == (1, "", "the lexicon has no lemma `flew`\n  It is a form of fly.\n")
    assert run("generate", "fly", "past")[2] == "the lexicon has no tag `past`\n  Did you mean PAST?\n"


@pytest.mark.parametrize(
    "sheet",
    [
        "word,class\ncat,noun\nplay,noun\nplay,verb\n",
        '\ufeffMy words\r\n\r\nClass;Note;LEMMA\r\nnoun;;cat\r\n;;\r\n"noun, verb";"a;b";play\r\n',
        "word\tclass\n cat \tnoun\nplay\tnoun, verb",
        "word,class\ncat,noun\nplay,noun, verb\n",
        "word;class;count\ncat;NOUN;1.200\nplay;Noun;12,0\nplay;verb;\n",
        "word, class\ncat, noun\nplay, noun\nplay, verb\n",
    ],
)
def test_import_reads_a_sheet_as_people_save_it(run, sheet):
    run("init", ".")
    Path("new.csv").write_bytes(sheet.encode())
    assert run("lexicon", "import", "new.csv")[0] == 0
    assert readings("cats") + readings("plays") == ['"cat" N PL', '"play" N PL', '"play" V PRES SG3']
    assert run("lexicon", "import", "new.csv")[2].startswith("new.yaml: this file exists")


def test_import_reports_and_keeps_the_rows_that_it_cannot_use(run):
    run("init", ".")
    Path("new.csv").write_text("word,class\ncat,noun\nrat,nuon\nsee,verb\n")
    message = run("lexicon", "import", "new.csv")[2]
    assert message.startswith("new.csv:3:1: left out `rat`: class `nuon`: there is no paradigm `nuon`\n  Did you mean")
    assert "#   line 3: rat" in Path("new.yaml").read_text()
    assert not load("lexicon.yaml").known("seeed")


def test_import_translates_classes_and_divides_compounds(run):
    Path("lexicon.yaml").write_text(r"""
marks: G
spelling: [t -> d / _ u G + n]
paradigms: {n1: {NOM: '', GEN: +n}, n1-plural: {stem: t -> 0, PL: +t}}
compounds: {join: '#', link: ['', '-']}
import:
  word: Sana
  class: [Laji, Luokka]
  classes:
    s: like last part
    's (\d)': ['n\1-plural', 'n\1']
    's (\d)\*F': 'n\1 {G}'
""")
    Path("k.csv").write_text("Sana,Laji,Luokka\nkadun-kotikatu,s,\nkatu,s,1*F\nkoti,s,1\naivot,s,1\n")
    assert run("lexicon", "import", "k.csv", "--lexicon", "lexicon.yaml")[0] == 0
    assert readings("kadun") + readings("aivot") == ['"katu" GEN', '"aivot" PL']
    assert readings("kadun-kotikadun") == ['"kadun#koti#katu" GEN']
    assert run("generate", "kadun-kotikatu", "GEN", "--lexicon", "lexicon.yaml")[1].startswith("kadun-kotikadun ")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# note\nwords: {}",
        "include:",
        "include: a  # why",
        "include: [a]",
        "include: []",
        "include:\n  - a\nwords:",
    ],
)
def test_a_name_is_added_to_any_style_of_include(text):
    from cg.yamlfile import parse

    edited = with_include(text, "f", "new.yaml")
    names = parse(edited, "f").fields(["include", "words"])["include"].texts()
    assert sorted(names) == ["a", "new.yaml"][" a" not in text and "[a" not in text :]
    assert edited.count("#") == text.count("#")


def test_unknown_words_get_the_paradigm_that_fits_all_their_forms(run):
    run("init", ".")
    Path("story.txt").write_text("The city. They purr. She purrs. They purred. The cities, 12 dogs.")
    assert run("lexicon", "unknown", "story.txt")[1] == (
        "stems:\n  - verb: [purr]  # 3: purr, purred, purrs\n  - noun: [city]  # 2: cities, city\n"
    )


def test_induce_guesses_lemmas_from_its_own_words(run):
    conllu("Dogs/dog/NOUN tried/try/VERB", "cats/cat/NOUN cried/cry/VERB", "spy/spy/VERB")
    assert run("lexicon", "induce", "train.conllu", "--out", "lexicon.yaml")[0] == 0
    assert "  dogs:\n    dog: [NOUN (1)]\n" in Path("lexicon.yaml").read_text()
    assert (readings("spied")[0], readings("rats")[0]) == ('"spy" VERB <guess>', '"rat" NOUN <guess>')


def test_induce_fits_stems_and_counts_to_a_language(run):
    run("init", ".")
    conllu(
        "Cities/city/NOUN/Number=Plur purred/purr/VERB/Tense=Past", "saw/see/VERB/Tense=Past saw/see/VERB/Tense=Past"
    )
    Path("lexicon.yaml").write_text("include: fitted.yaml\n" + Path("lexicon.yaml").read_text())
    assert run("lexicon", "induce", "train.conllu", "-l", ".", "--out", "fitted.yaml")[0] == 0
    assert readings("city") + readings("purrs") == ['"city" N SG', '"purr" V PRES SG3']
    assert [(read.lemma, read.count) for read in load("lexicon.yaml").lookup("saw").readings] == [
        ("see", 2),
        ("saw", 0),
    ]


def test_induce_passes_over_a_faulty_lemma(run):
    run("init", ".")
    conllu("birds/birds/NOUN/Number=Plur")
    assert run("lexicon", "induce", "train.conllu", "-l", ".", "--only", "stems")[1].endswith("stems:\n")


def test_induce_takes_a_rare_new_part_of_speech_for_a_slip(run):
    run("init", ".")
    conllu(*["the/the/DET"] * 90, "the/the/NOUN", "The/the/NOUN", "birds/bird/NOUN", "birds/bird/VERB")
    fitted = run("lexicon", "induce", "train.conllu", "-l", ".")[1]
    assert "  the: [DET (90)]" in fitted
    assert "verb: [\n    bird," in fitted


def test_new_words_go_only_under_open_headings(run):
    run("init", ".")
    Path("lexicon.yaml").write_text("open: [noun, noun PROPER]\n" + Path("lexicon.yaml").read_text())
    conllu("Ann/Ann/PROPN purred/purr/VERB")
    assert run("lexicon", "induce", "train.conllu", "-l", ".", "--only", "stems")[1].split()[-5:] == (
        ["noun", "PROPER:", "[", "Ann,", "]"]
    )
    assert readings("purred") == ['"purred" N SG <guess>']


def test_induce_lowers_a_turkish_capital(run):
    conllu("İyi/iyi/ADJ")
    run("lexicon", "induce", "train.conllu", "--out", "lexicon.yaml")
    assert "  iyi: [ADJ (1)]" in Path("lexicon.yaml").read_text()
    assert load("lexicon.yaml").lookup("İyi", True).readings[0].count == 1


odd = st.text("aA '\"#:,[{(1)~\\\t-é", min_size=1, max_size=4) | st.just("x" * 2000)
tags = st.lists(st.sampled_from(["N", "(1)", "''", "#", ",", "A=b", "no"]), max_size=2).map(tuple)


@given(st.dictionaries(st.tuples(odd, st.builds(Reading, odd, tags)), st.integers(1, 10**7), max_size=5))
def test_an_induced_lexicon_is_the_same_in_memory_and_as_text(counts):
    induction = Induction(counts)
    memory, written = induction.lexicon(), from_text(induction.yaml())
    for word in [form for form, _ in counts] + ["aa"]:
        one, other = ([(read, read.count) for read in lexicon.lookup(word).readings] for lexicon in (memory, written))
        assert one == other
