import subprocess

import pytest


def test_spacy(tiny):
    spacy = pytest.importorskip("spacy")
    import cg.spacy  # noqa: F401 (an editable install may predate the entry point)

    nlp = spacy.blank("en")
    nlp.add_pipe("cg", config={"language": str(tiny)})
    doc = nlp("The \n dogs doesn't rust. Dogs")
    assert [token.tag_ for token in doc] == ["DT", "", "NNS", "MD", "RB", "VB", ".", "NNS"]
    assert (doc[2].lemma_, doc[2].pos_, str(doc[2].morph)) == ("dog", "NOUN", "Number=Plur")
    assert not doc.has_annotation("SENT_START")
    nlp.add_pipe("sentencizer", first=True)
    assert [[token.pos_ for token in doc] for doc in nlp.pipe(["", "the can"])] == [[], ["DET", "NOUN"]]


def test_nltk(tiny):
    pytest.importorskip("nltk")
    from cg.nltk import Tagger

    assert Tagger(tiny).tag(["the", "can"]) == [("the", "DT"), ("can", "NN")]
    assert Tagger(tiny, "upos").accuracy([[("the", "DET"), ("can", "AUX")], []]) == 0.5


@pytest.mark.parametrize("typed, offered", [("ta", "tag"), ("tag --tie", "--tiebreak"), ("tag --to con", "conllu")])
def test_bash_completes(cg, typed, offered):
    ask = f'COMP_WORDS=(cg {typed}); COMP_CWORD={len(typed.split())}; _shtab_cg; echo "${{COMPREPLY[@]}}"'
    done = subprocess.run(["bash"], input=cg("completion", "bash").stdout + ask, capture_output=True, text=True)
    assert done.stdout.split() == [offered]
