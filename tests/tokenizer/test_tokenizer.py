import pytest
from hypothesis import given, strategies as st

from cg import yamlfile
from cg.diagnostics import Fault
from cg.formats.blocks import between_words
from cg.tokenizer import sentences, settings
from cg.tokenizer.sentences import Tokenizer

SETTINGS = r"""
abbreviations: [Mr., e.g., Sat., w/]
final abbreviations: [etc.]
clitics: ["n't", "'s", "'ve"]
proclitics: ["l'"]
split: {cannot: can not, du: de le}
joiners: "'"
prefixes: [e-]
patterns: ['\d{3}-\d{4}']
"""


def tokenizer(text=""):
    return Tokenizer(settings.read(yamlfile.parse(text, "tokenizer.yaml")))


def cut(text, using=""):
    return " | ".join(" ".join(cohort.form for cohort in sentence) for sentence in tokenizer(using).sentences(text))


@pytest.mark.parametrize(
    "text, expected",
    [
        ("One. Two!  Three?", "One . | Two ! | Three ?"),
        ("A well-known rock'n'roll band", "A well-known rock'n'roll band"),
        ("It costs $1,000.50 at 12:30.", "It costs $ 1,000.50 at 12:30 ."),
        ("(See http://a.org/x?y=1.) Ask me@a.org.", "( See http://a.org/x?y=1 . ) | Ask me@a.org ."),
        ("@ann likes #cg :-) too", "@ann likes #cg :-) too"),
        ("J. Smith of the U.S. Army", "J. Smith of the U.S. Army"),
        ('"Why?" he asked. "No." She left.', '" Why ? " he asked . | " No . " | She left .'),
        ("Well... maybe... Not.", "Well ... maybe ... | Not ."),
        ("It is approx. five.", "It is approx . five ."),
        ("no caps. none at all", "no caps . | none at all"),
        ("A title\n\nA wrapped\nline", "A title | A wrapped line"),
        ("वह गया। क़िला बड़ा है॥ठीक", "वह गया । | क़िला बड़ा है ॥ | ठीक"),
        ("cafe\u0301 می\u200cروم؟ نه", "cafe\u0301 می\u200cروم ؟ | نه"),
        ("好。是", "好 。 | 是"),
        ("\ufeffOne\r\n\r\nTwo", "One | Two"),
        ("hi👩‍👩‍👧!", "hi 👩‍👩‍👧 !"),
        (" \n ", ""),
    ],
)
def test_defaults(text, expected):
    assert cut(text) == expected


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Mr. X came, E.g. on Sat. We sat. Then", "Mr. X came , E.g. on Sat. We sat . | Then"),
        ("Cats etc. are here etc. Dogs too", "Cats etc. are here etc. | Dogs too"),
        ("I SHOULDN’T’VE. (Ann)'s", "I SHOULD N’T ’VE . | ( Ann ) 's"),
        ("Cannot, Du l'eau", "Can not , De le l' eau"),
        ("a well-known E-mail w/ 555-1234", "a well - known E-mail w/ 555-1234"),
    ],
)
def test_settings(text, expected):
    assert cut(text, SETTINGS) == expected


def test_ordinals_joiners_and_ends():
    assert (
        cut("Hän tuli 3. kesäkuuta 1990. EU:n", "{ordinals: yes, joiners: ':'}")
        == "Hän tuli 3. kesäkuuta 1990 . | EU:n"
    )
    assert cut("Τι; Ναι. Όχι", "sentence ends: ';'") == "Τι ; | Ναι . Όχι"


def test_a_split_token_is_remembered():
    (sentence,) = tokenizer(SETTINGS).sentences(" don't\tgo")
    found = [(cohort.form, cohort.start, cohort.space, cohort.extra) for cohort in sentence]
    assert found == [("do", 1, "", ("don't", 2)), ("n't", 3, "\t", None), ("go", 7, "", None)]


TEXTS = st.lists(st.sampled_from([*"aB1.?\"')-:@ \n।\u0301İ", "n't", "Mr.", "etc.", "l'", "\n\n"]) | st.characters())
PLAIN, SET = tokenizer("ordinals: yes"), tokenizer(SETTINGS.replace(", du: de le", ""))


@given(TEXTS.map("".join), st.sampled_from([PLAIN, SET]))
def test_forms_and_spaces_give_the_text_back(text, cutter):
    cohorts = [cohort for sentence in cutter.sentences(text) for cohort in sentence]
    assert all(cohort.form and text.startswith(cohort.form, cohort.start) for cohort in cohorts)
    assert (
        "".join(cohort.form + cohort.space for cohort in cohorts) == text[cohorts[0].start if cohorts else len(text) :]
    )


@given(TEXTS, st.sampled_from([PLAIN, SET]))
def test_pieces_make_no_difference(pieces, cutter):
    def shape(found):
        return [[(cohort.form, cohort.start, cohort.space) for cohort in sentence] for sentence in found]

    batches = cutter.read(between_words(pieces))
    assert shape(sentence for batch in batches for sentence in batch) == shape(cutter.sentences("".join(pieces)))


@pytest.mark.parametrize("unit", ["a ", "a,", "a.", "1-", "'s", "@"])
def test_endless_text_is_cut(unit):
    assert max(map(len, tokenizer(SETTINGS).sentences(unit * 5000))) <= 2 * sentences.MOST_WORDS


def test_a_pattern_that_backtracks_is_named():
    with pytest.raises(Fault, match="tokenizer.yaml:2:3: this pattern takes too long"):
        cut("a" * 80 + "cb", "patterns: [x,\n  '(a|aa)+b']")


@pytest.mark.parametrize(
    "text, message",
    [
        ("clitic: [a]", "tokenizer.yaml:1:1: unknown key `clitic`"),
        ("\npatterns: ['(a']", "tokenizer.yaml:2:12: this is not a valid regular expression"),
        ("patterns: ['(?x)a #']", "tokenizer.yaml:1:12: this is not a valid regular expression"),
        ("split: {a: b}", "tokenizer.yaml:1:12: a token must split into two words"),
        ("version: 2", "format version 2"),
    ],
)
def test_bad_settings(text, message):
    with pytest.raises(Fault) as caught:
        tokenizer(text)
    assert message in str(caught.value)
