import io

import numpy as np
import pytest

from cg import tiebreak
from cg.diagnostics import Fault
from cg.model import Cohort, Reading, Sentence, Word
from cg.tiebreak import hmm_training, maxent_training

LEXICON = {
    "the": "DT",
    "we": "PRP",
    "can": "MD NN",
    "fish": "NN VB",
    "go": "VB",
    "rusts": "VBZ",
    "dog": "NN",
    "must": "MD",
}
TEXT = "the/DT can/NN rusts/VBZ|we/PRP can/MD go/VB|we/PRP can/MD fish/VB|the/DT fish/NN rusts/VBZ"
TRAINERS = {"hmm": hmm_training.train, "maxent": maxent_training.train}


def word(form, tags=None):
    return Word(form, tuple(Reading(form, (tag,)) for tag in (tags or LEXICON[form]).split()))


def lessons(text):
    rows = [[token.split("/") for token in line.split()] for line in text.split("|")]
    return [[(w := word(f), tuple(8 * (r.tags != (t,)) for r in w.readings)) for f, t in row] for row in rows] * 10


def tagged(model, *words):
    sentence = Sentence([Cohort(word(w) if isinstance(w, str) else w) for w in words])
    model.choose([sentence])
    return " ".join(reading.tags[0] for cohort in sentence for reading in cohort.readings)


@pytest.fixture(scope="module", params=TRAINERS)
def model(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "model.npz"
    path.write_bytes(TRAINERS[request.param](lessons(TEXT)).dump())
    return tiebreak.load(request.param, str(path))


def test_context_decides(model):
    assert tagged(model, "the", "can", "rusts") == "DT NN VBZ"
    assert tagged(model, "we", "can", "fish") == "PRP MD VB"


def test_only_readings_that_are_left_are_chosen(model):
    left = Word("can", word("can", "MD XX").readings, (), word("can", "NN").readings)
    sentence = Sentence([Cohort(word("the")), Cohort(left)])
    model.choose([sentence])
    assert sentence[1].readings[0] in left.readings
    assert [reading.trace for reading in sentence[1].word.removed] == [(), (f"TIEBREAK:{model.kind}",)]


def test_odd_sentences_pass(model):
    gone = Cohort(word("can"))
    gone.gone = True
    many = word("x", " ".join(f"T{number}" for number in range(300)))
    sentences = [Sentence([]), Sentence([gone, Cohort(Word("bare")), Cohort(many), Cohort(many)])]
    model.choose([])
    model.choose(sentences)
    assert [len(cohort.readings) for cohort in sentences[1]] == [2, 0, 1, 1]
    assert len(sentences[1][2].word.removed) == 299


def test_a_sentence_is_tagged_alike_in_any_batch(model):
    forms = np.random.RandomState(0).choice(list(LEXICON), (2000, 4)).tolist()
    together = [Sentence([Cohort(word(form)) for form in row]) for row in forms]
    model.choose(together)
    model.forget()
    for row, sentence in list(zip(forms, together, strict=True))[::20]:
        assert tagged(model, *row) == " ".join(cohort.readings[0].tags[0] for cohort in sentence)


def test_training_gives_the_same_bytes(model):
    assert TRAINERS[model.kind](lessons(TEXT)).dump() == model.dump()


def test_frequency_takes_the_highest_count_and_then_the_first():
    readings = tuple(Reading("x", (tag,), count=count) for tag, count in (("A", 1), ("B", 3), ("C", 3)))
    assert tagged(tiebreak.load("frequency"), Word("x", readings)) == "B"


def test_the_suffix_model_tags_unknown_words():
    readings = "ADV N V"
    text = [[(word(form, readings), tuple(8 * (t != tag) for t in readings.split()))] for form, tag in
            [("slowly", "ADV"), ("badly", "ADV"), ("nation", "N"), ("motion", "N"), ("ration", "N")]]  # fmt: skip
    model = hmm_training.train(text)
    assert [tagged(model, word(form, readings)) for form in ("oddly", "potion")] == ["ADV", "N"]


def test_baum_welch_learns_from_untagged_text():
    text = [[word(form) for form in line.split()] for line in ("the dog rusts", "we must go", "the can rusts")] * 10
    model = hmm_training.baum_welch(text)
    assert tagged(model, "the", "can") == "DT NN"
    assert tagged(model, "we", "must", "fish") == "PRP MD VB"


def test_baum_welch_adds_to_a_model():
    start = hmm_training.train(lessons("the/DT can/NN rusts/VBZ|the/DT fish/NN rusts/VBZ"))
    better = hmm_training.baum_welch([[word("we"), word("must"), word("go")]] * 10, start)
    assert tagged(start, "we", "must", "fish") == "PRP MD NN"
    assert tagged(better, "we", "must", "fish") == "PRP MD VB"
    assert tagged(better, "the", "can", "rusts") == "DT NN VBZ"


def archive(**arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "this is not a whole maxent model"),
        (archive(kind="maxent", version=1), "this is not a whole maxent model"),
        (archive(kind="maxent", version=1, parts=np.array([print], object)), "this is not a whole maxent model"),
        (archive(kind="maxent", version=2), "the model is in format 2, and this cg reads 1"),
        (archive(kind="hmm", version=1), "this model is for the tie-breaker hmm, not maxent"),
    ],
    ids=["empty", "part", "pickle", "newer", "other"],
)
def test_a_bad_model_is_named(tmp_path, data, message):
    (tmp_path / "m.npz").write_bytes(data)
    with pytest.raises(Fault, match=f"m.npz: {message}"):
        tiebreak.load("maxent", str(tmp_path / "m.npz"))
