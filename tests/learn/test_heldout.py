from cg import lexicon
from cg.evaluate import gold as tagged
from cg.learn import heldout, spelling
from cg.tagmap import TagMap

WRITTEN = "include: [fitted.yaml]\nparadigms: {noun: {N: '', N PL: +s}}\nstems: {noun: [dog]}\nwords: {the: [D]}\n"
FITTED = "induced: yes\nstems: {noun: [cat, owl]}\nwords: {the: [D (3)], dog: [N (1)], cat: [N (1)], owl: [N (1)]}\n"


def gold_of(tmp_path, text, name="t.txt"):
    (tmp_path / name).write_text(text)
    return tagged.read([str(tmp_path / name)], TagMap())


def hiding(tmp_path, text):
    (tmp_path / "fitted.yaml").write_text(FITTED)
    (path := tmp_path / "words.yaml").write_text(WRITTEN)
    gold = gold_of(tmp_path, text)
    return gold, heldout.Hiding(str(path), lexicon.load(path), gold, {})


def test_what_only_a_fold_taught_the_lexicon_is_hidden(tmp_path):
    gold, without = hiding(tmp_path, "the/D dog/N\nthe/D cat/N\nthe/D owl/N\n")
    words = without(gold.sentences[:2])
    assert [words.known(form) for form in ("dog", "cat", "cats", "owls")] == [True, False, False, True]
    assert [words.lookup(form).readings[0].count for form in ("the", "dog", "owl")] == [1, 0, 1]
    assert without(gold.sentences[2:]).known("cats")


def test_a_lexicon_induced_from_other_text_stays_whole(tmp_path):
    gold, without = hiding(tmp_path, "a/D cat/N\none/D fox/N\nmy/D hen/N\n")
    assert without(gold.sentences[:1]).known("cat")


def test_a_new_language_meets_unknown_words(tmp_path):
    gold = gold_of(tmp_path, "".join(f"the/D {noun}/N\n" for noun in ("dog", "cat", "owl", "hen", "dog")))
    sentences = [s for fold in heldout.looked_up(gold, heldout.Inducing(gold)) for s in fold]
    assert ["<guess>" in s[1].readings[0].tags for s in sentences] == [False, True, True, True, False]


def conllu(*rows):
    return "".join(f"{n}\t{f}\t{f}\tX\t{x}\t_\t_\t_\t_\t{misc}\n" for n, (f, x, misc) in enumerate(rows, 1)) + "\n"


def test_a_missing_xpos_does_not_double_the_readings(tmp_path):
    gold = gold_of(tmp_path, conllu(("a", "A", "_")) + conllu(("a", "_", "_")), "t.conllu")
    assert heldout.Inducing(gold).whole.words == {"a": [("a", ("X", "XPOS=A"), 2)]}


def test_tokenizer_settings_come_from_the_text(tmp_path):
    joined = "SpaceAfter=No"
    rows = [("Dr.", "_"), ("l'", joined), ("ami", "_"), ("do", joined), ("n't", joined), ("।", "_")]
    gold = gold_of(tmp_path, conllu(*((form, "_", misc) for form, misc in rows)) * 3, "t.conllu")
    assert spelling.tokenizer(gold.sentences) == {"abbreviations": ["dr."], "clitics": ["n't"], "proclitics": ["l'"]}
    assert spelling.delimiters(gold.sentences) == (('"<।>"',),)
