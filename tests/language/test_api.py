import gc
import itertools
import pickle

import pytest

import cg
from cg.language.settings import find


def shown(sentences):
    def word(cohort):
        return cohort.form + ":" + "/".join(reading.tags[0] for reading in cohort.readings)

    return [" ".join(map(word, sentence)) for sentence in sentences]


def test_tag(tiny):
    first, second = cg.load(tiny).tag("The can doesn't rust. Dogs bark")
    assert shown([first, second]) == ["The:DET can:N does:AUX n't:NEG rust:V .:STOP", "Dogs:N/V bark:V/N"]
    assert [reading.tags for reading in first[1].word.removed] == [("AUX",), ("V",)]
    assert (second[1].start, second[0].readings[0].lemma) == (27, "dog")


def test_one_reading_with_its_labels(tiny):
    language = cg.load(tiny)
    (sentence,) = language.tag('"Dogs bark', one=True)
    labels = language.labels(*sentence[1].readings)
    assert (labels.upos, labels.xpos, labels.feats) == ("NOUN", "NNS", "Number=Plur")


def test_multiwords_join_only_in_raw_text(tiny):
    language = cg.load(tiny)
    assert shown(language.tag("in  spite\nof rust")) == ["in spite of:PREP rust:N/V"]
    assert list(map(len, language.tag_words([["in", "spite", "of"], [], ["doesn't"]]))) == [3, 0, 1]
    with pytest.raises(TypeError, match="lists of words"):
        list(language.tag_words(["the", "can"]))


def test_an_endless_text_streams(tiny):
    assert (
        shown(itertools.islice(cg.load(tiny).tag(itertools.cycle(["The c", "an. "])), 2))
        == ["The:DET can:N .:STOP"] * 2
    )


def test_the_garbage_collector_is_left_on(tiny):
    assert [gc.isenabled() for _ in cg.load(tiny).tag("The can. The dogs.")] == [True, True]
    with pytest.raises(cg.Fault, match="without a space"):
        list(cg.load(tiny).tag("a" * 2_000_000))
    assert gc.isenabled()


def test_each_stage_can_be_run_alone(tiny):
    language = cg.load(tiny)
    sentences = list(language.read("The can doesn't rust bark"))
    left = [(stage.kind, sum(len(c.readings) for c in stage.run(sentences)[0])) for stage in language.stages(one=True)]
    assert left == [("lexicon", 10), ("grammar", 8), ("learned", 7), ("tiebreak", 6)]


def test_a_sentence_can_be_run_again(tiny):
    (sentence,) = cg.load(tiny).tag("The can doesn't rust", one=True)
    again = sentence.extra.sentence()
    for stage in sentence.extra.language.stages(one=True)[1:]:
        stage.run([again])
    assert again is not sentence and shown([again]) == shown([sentence])


def test_tests_reach_across_sentences_and_batches(tiny, tmp_path):
    (tmp_path / "wide.cg3").write_text(
        "SELECT (V) IF (-1W (STOP)) (1W (STOP)) ; SELECT (V) IF (*-1W (STOP)) (*1W (DET)) ;"
    )
    found = shown(cg.load(tiny, grammars=tmp_path / "wide.cg3").tag("The. Rust rust. " * 400 + "The"))
    assert set(found[1::2]) == {"Rust:V rust:V .:STOP"}


def test_parts_replace_those_of_the_language(tiny, monkeypatch):
    assert find(None, "words.yaml").grammars == []
    monkeypatch.chdir(tiny)
    settings = find(None, None, ["mine.cg3"])
    assert (settings.lexicon, settings.grammars, settings.learned) == ("lexicon.yaml", ["mine.cg3"], [])


def test_extending(copy, tmp_path):
    (tmp_path / "language.yaml").write_text("extends: tiny\nlearned: []\n")
    assert shown(cg.load(tmp_path).tag("The can doesn't rust")) == ["The:DET can:N does:AUX n't:NEG rust:N/V"]
    (copy / "language.yaml").write_text("extends: ..\n")
    with pytest.raises(cg.Fault, match="language.yaml:1:10: this language extends itself"):
        cg.load(tmp_path)


def test_a_language_can_be_sent_to_another_process(tiny):
    assert shown(pickle.loads(pickle.dumps(cg.load(tiny))).tag("the can")) == ["the:DET can:N"]


@pytest.mark.parametrize(
    "text, messages",
    [
        ("lexicon: lexicon.yaml\ngrammar: rules.cg3", ["language.yaml:2:1: unknown key `grammar`", "grammars?"]),
        ("lexicon: lexicon.yml", ["language.yaml:1:10: there is no file", "Did you mean lexicon.yaml"]),
        ("version: 2\nnew: x", ["language.yaml:1:10: this language is in format version 2"]),
        ("", ["names no lexicon"]),
        ("lexicon: lexicon.yaml\ntransducer: a.hfst", [":2:13: a language has a lexicon or a transducer"]),
        ("lexicon: lexicon.yaml\ntiebreak: hmm", [":2:11: hmm has no model"]),
        ("extends: nowhere", [":1:10: there is no language nowhere"]),
    ],
)
def test_faults(copy, text, messages):
    (copy / "language.yaml").write_text(text)
    with pytest.raises(cg.Fault) as caught:
        cg.load(copy)
    assert all(message in str(caught.value) for message in messages)


def test_a_later_grammar_sees_no_reading_that_an_earlier_one_removed(tmp_path):
    (tmp_path / "words.yaml").write_text("words: {w: [A, B, C]}")
    (tmp_path / "first.cg3").write_text("REMOVE (A) ;")
    (tmp_path / "second.cg3").write_text("REMOVE (B) IF (0D (A)) ; REMOVE (C) ;")
    language = cg.load(lexicon=tmp_path / "words.yaml", grammars=[tmp_path / "first.cg3", tmp_path / "second.cg3"])
    [[word]] = language.tag("w")
    assert [[reading.tags for reading in part] for part in (word.readings, word.removed)] == [
        [("B",)],
        [("A",), ("C",)],
    ]
