"""What a linguist can ask of a language: why, whether its examples pass, what an edit changes, how each rule does."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import tee
from typing import Any

from cg.diagnostics import Fault, Place, suggest
from cg.model import Sentence
lazy from cg.evaluate.gold import Gold
lazy from cg.explain import Explanation, examples, testing
lazy from cg.explain.diff import Diff
lazy from cg.explain.log import Log
lazy from cg.explain.recorder import explain
lazy from cg.explain.scores import score
lazy from cg.explain.testing import Results
lazy from cg.language import Language
lazy from cg.language.corpora import Corpus

TEST_FILE, TEST_FOLDER = "tests.yaml", "tests"
Advance = Callable[[int], object]


def why(
    language: Language,
    sentences: list[Sentence],
    options: dict[str, object],
    word: str | int | None = None,
    rule: str | int | None = None,
    only: slice = slice(None),
) -> list[Explanation]:
    """Tag all the sentences, and explain `only` some, or of those the ones that have the `word`."""
    explanations = explain(language, sentences, options, rule)[only]
    if word is None:
        return explanations
    found = [one.about(words) for one in explanations if (words := one.find(word))]
    if not found:
        forms = {standing.form for one in explanations for standing in one.words.values()}
        raise Fault(f"there is no word {word} in the text", hint=suggest(str(word), forms, "Give its form or number."))
    return found


def around(language: Language, sentences: list[Sentence], index: int, reach: int) -> tuple[list[Sentence], slice]:
    """The sentences that bear on one, and its place among them. Variables last from the start of a text."""
    grammars = [language.grammar(path) for path in language.settings.grammars + language.settings.syntax]
    reach *= any(grammar.crosses_windows for grammar in grammars)
    is_stream = any(isinstance(one[0].extra, list) and one[0].extra for one in sentences[: index + 1])
    start = 0 if is_stream or any("SETVARIABLE" in grammar.kinds for grammar in grammars) else max(0, index - reach)
    return sentences[start : index + reach + 1], slice(index - start, index - start + 1)


def test(language: Language, files: Sequence[str]) -> Results:
    """Run the examples in some YAML files, or else all that the language has."""
    settings = language.settings
    found = [example for file in files or _test_files(settings.folder) for example in examples.in_yaml(file)]
    paths = [] if files else [*settings.grammars, *settings.learned, *settings.syntax]
    beside = [one for path in paths for one in examples.beside_rules(language.grammar(path), path in settings.syntax)]
    once = {str(example.place): example for example in reversed(beside)}  # several grammars may include one file
    found = [*reversed(once.values()), *found]
    if not found:
        hint = f"Write one above a rule, as `# test: The can[not V] was rusted.`, or list some in {TEST_FILE}."
        raise Fault("there are no examples to run", Place(files[0]) if files else None, hint)
    return testing.run(language, found)


def _test_files(folder: str) -> Iterator[str]:
    inner = os.path.join(folder, TEST_FOLDER)
    names = sorted(os.listdir(inner)) if folder and os.path.isdir(inner) else []
    paths = [os.path.join(inner, name) for name in names if name.lower().endswith((".yaml", ".yml"))]
    return (
        os.path.normpath(path) for path in [os.path.join(folder, TEST_FILE), *paths] if folder and os.path.isfile(path)
    )


def score_rules(
    language: Language, corpus: Corpus, column: str = "", most: int = 10, advance: Advance = bool
) -> dict[str, Any]:
    gold = _gold(language, corpus, column)
    return score(language, _counted(corpus.sentences(language, gold), advance), gold, column, most)


def diff(
    old: Language, new: Language, corpus: Corpus, options: dict[str, object], column: str = "", advance: Advance = bool
) -> Diff:
    """What `new` does differently from `old`."""
    gold = _gold(new, corpus, column)
    golds = (Gold(gold.sentences, old.tagmap), gold) if gold else None
    first, second = Log(old, options), Log(new, options)
    before, after = corpus.sentences(old, golds and golds[0]), _counted(corpus.sentences(new, gold), advance)
    if not gold:
        before, after = _cut_alike(before, after)
    return Diff(first.grammars, second.grammars, golds, column).compare(first.run(before), second.run(after))


def _cut_alike(old: Iterator[Sentence], new: Iterator[Sentence]) -> tuple[Iterator[Sentence], Iterator[Sentence]]:
    """Where two versions end sentences at different places, join them up to an end that they share."""

    def size(sentence: Sentence) -> int:
        last = sentence.cohorts[-1]
        return len(sentence) if last.start < 0 else last.start

    def pairs() -> Iterator[tuple[Sentence, Sentence]]:
        for pair in zip(old, new, strict=False):
            while (sizes := [size(pair[0]), size(pair[1])])[0] != sizes[1] and not _end_together(*pair):
                shorter = sizes.index(min(sizes))
                more = next((old, new)[shorter], None)
                if more is None:
                    break
                pair[shorter].cohorts += more.cohorts
            yield pair

    first, second = tee(pairs())
    return (pair[0] for pair in first), (pair[1] for pair in second)


def _end_together(first: Sentence, second: Sentence) -> bool:
    ends = {one.cohorts[-1].start + len(one.cohorts[-1].form) for one in (first, second)}
    return first.cohorts[-1].start >= 0 and len(ends) == 1


def _gold(language: Language, corpus: Corpus, column: str) -> Gold | None:
    gold = corpus.gold(language)
    if column and column not in (gold.columns if gold else ()):
        has = f"it has {', '.join(gold.columns)}" if gold else "it is not tagged"
        raise Fault(f"the text has no {column}; {has}")
    return gold


def _counted(sentences: Iterable[Sentence], advance: Advance) -> Iterator[Sentence]:
    for sentence in sentences:
        advance(1)
        yield sentence
