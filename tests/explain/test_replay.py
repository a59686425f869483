"""An explanation is true: its steps give the engine's output, and its evidence held at that moment."""

import re
from io import BytesIO

import pytest
from hypothesis import given, settings, strategies as st

import cg
from cg.cli.standin import settings_for
from cg.engine import Engine, Options
from cg.explain.board import Board
from cg.explain.steps import OUTPUT, singles
from cg.formats import streams
from cg.model import Sentence

TAG = st.sampled_from("ABCD")


def joined(*parts, separator=""):
    return st.tuples(*(st.just(part) if isinstance(part, str) else part for part in parts)).map(separator.join)


POSITION = st.sampled_from(["-2", "-1", "-1C", "0", "1", "1C", "2", "1*", "-1*", "1*C", "**1", "0*", "p", "c", "s"])
LINK = joined(st.sampled_from(["", "", "NOT ", "NEGATE "]), POSITION, " (", TAG, ")")
BARRED = joined(st.sampled_from(["1*", "-1*"]), " (", TAG, st.sampled_from([") BARRIER (", ") CBARRIER ("]), TAG, ")")
TEST = joined("(", LINK | BARRED | joined(LINK | BARRED, " LINK ", LINK) | joined("(", LINK, ") OR (", LINK, ")"), ")")
TESTS = st.lists(TEST, max_size=2).map(" ".join)
HEADS = [
    *["SELECT", "REMOVE", "REMOVE", "IFF", "MAP (@x)", "MAP (@y @z)", "ADD (D)", "SUBSTITUTE (A) (B)", "REPLACE (C)"],
    *['APPEND ("n" A)', "COPY (D) EXCEPT (A)", "REMCOHORT", 'ADDCOHORT ("<n>" "n" E) AFTER', "REMOVE DELAYED"],
]
RULE = st.one_of(
    joined(st.sampled_from(HEADS), " (", TAG, ") IF ", TESTS, " ;"),
    joined(st.sampled_from(HEADS[:4]), " (", TAG, ") IF ", TESTS, " ;"),
    joined("SETPARENT (", TAG, ") IF ", TESTS, " TO (", st.sampled_from(["1*", "-1*"]), " (", TAG, ")) ;"),
    joined(st.sampled_from(["MOVE (", "SWITCH ("]), TAG, ") @ (1 (", TAG, ")) ;").map(
        lambda rule: rule.replace("@", "AFTER" if rule.startswith("MOVE") else "WITH")
    ),
)
READING = st.lists(TAG, min_size=1, max_size=2, unique=True).map("_".join)
WORDS = st.lists(st.lists(READING, min_size=1, max_size=3).map("|".join), min_size=2, max_size=6)


def output(language, text):
    """What an engine that nobody watches gives for a stream."""
    grammar = language.grammar(language.settings.grammars[0])
    engine = Engine(grammar)
    reader = streams.reader("cg", BytesIO(text.encode()), "", settings_for(grammar, Options()))
    items = [item for batch in reader for item in engine.feed(batch)] + engine.finish()
    return [cohort for item in items if isinstance(item, Sentence) for cohort in item if not cohort.gone]


def assert_replays(language, text, rule=None):
    explanations = language.why(text, rule=rule)
    boards = [explanation.at() for explanation in explanations]
    words = [board.words[number] for board in boards for number in board.order if not board.words[number].gone]
    expected = [(cohort.form, set(map(str, singles(cohort.word, "@")))) for cohort in output(language, text)]
    assert [(word.form, set(word.readings)) for word in words] == expected
    return explanations


def assert_held(check, board, start):
    """Judged from the text of the test alone. `start` is the word that the link starts from."""
    parts = re.fullmatch(r"(NOT |NEGATE )?(\S+) (\w)(?: (C?)BARRIER (\w))?", check.test)
    if parts is None:
        assert check.met == any(option.met for option in check.then)
        return [assert_held(option, board, start) for option in check.then]
    negation, position, tag, careful_barrier, barrier = parts.groups()
    order = [0, *(word for word in board.order if not board.words[word].gone)]

    def having(word, tag):
        return [tag in reading.split() for reading in board.words[word].readings] if word else [False]

    if check.word:
        readings, matches = board.words[check.word].readings, having(check.word, tag)
        assert set(check.readings) == {reading for reading, match in zip(readings, matches, strict=True) if match}
        if re.fullmatch(r"-?\dC?", position):
            assert order.index(check.word) == order.index(start) + int(position.strip("C"))
        if position == "p":
            assert board.words[start].head == check.word
        holds = (all if "C" in position else any)(matches)
        if not negation:
            assert check.met == (holds and all(following.met for following in check.then))
        elif not check.then and not (negation == "NOT " and "C" in position):
            assert check.met != holds
    elif not negation:
        assert not check.met
    if position in ("1*", "-1*"):
        assert not any(any(having(word, tag)) for word in check.passed)
    if check.barrier:
        assert (all if careful_barrier else any)(having(check.barrier, barrier))
    for following in check.then if check.word is not None else ():
        assert_held(following, board, check.word)
    return None


@settings(max_examples=300)
@given(st.lists(RULE, min_size=2, max_size=7), WORDS, st.booleans())
def test_steps_give_the_output_and_cite_what_held(bare, stream, rules, words, watches):
    text = stream(" ".join(f"w{number}:{readings}" for number, readings in enumerate(words)))
    [explanation] = assert_replays(bare("\n".join(rules)), text, 2 if watches else None)
    board = Board(explanation.words)
    for step in explanation.steps:
        for ground in step.grounds:
            for check in ground.checks[: len(ground.checks) if "TO" not in step.rule.text else -1]:
                assert check.met or step.rule.kind == "IFF" or "TO" in step.rule.text
                if "TO" not in step.rule.text:
                    assert_held(check, board, step.word)
        for check in step.checks():
            for cause in check.causes:
                assert cause.step < step.number and explanation.steps[cause.step - 1].changes
        before = {word: standing.readings for word, standing in board.words.items()}
        assert all(one.old in before[one.word] for one in step.changes if one.kind == "reading" and one.old)
        board.apply(step)
        if step.rule.kind == OUTPUT:  # it only merges
            kept = [set(reading.split()) for reading in board.words[step.word].readings]
            assert all(any(set(change.old.split()) <= tags for tags in kept) for change in step.changes)
    assert str(explanation) and explanation.as_json()


@pytest.mark.parametrize("case", ["nob", "sme"])
def test_real_grammars_replay(shared, case):
    folder = shared / "real-grammars" / case
    text = '\n"<'.join((folder / "input.txt").read_text().split('\n"<')[:60]) + "\n"
    explanations = assert_replays(cg.load_grammar(folder / "grammar.cg3", warn=lambda fault: None), text)
    assert any(check.causes for one in explanations for step in one.steps for check in step.checks())
