"""The figures of a trial, as plain data. Shares are per cent, and None where there is nothing to count."""

import os
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any

from cg.evaluate.errors import commonest, errors
from cg.evaluate.gold import Gold, Truth, Values
from cg.evaluate.trial import Snapshot
from cg.model import Word
from cg.tiebreak.frequency import likeliest

VERSION = 1
GUESS = "<guess>"
MOST_VALUES = 7  # the last row of the table of ambiguity

Report = dict[str, Any]
Cases = Counter[tuple[Word, Truth]]


def report(gold: Gold, snapshots: list[Snapshot], column: str, most_errors: int = 10) -> Report:
    """Accuracy in every column, and all other figures in `column`. The last snapshot has one reading a word."""
    first, last = snapshots[0].words, snapshots[-1].words
    is_known = {word: known(word) for word in set(first)}
    rows = list(zip(last, gold.truths, map(is_known.__getitem__, first), strict=True))
    parts = {
        name: Counter((w, t) for w, t, k in rows if k == wanted) for name, wanted in (("known", 1), ("unknown", 0))
    }
    parts = {"all": parts["known"] + parts["unknown"], **parts, "baseline": cases(gold, first)}
    confusion = _confusion(gold, parts["all"], column)
    found = errors(gold, snapshots, column)
    lost = Counter(error.stage for error in found)
    return {
        "version": VERSION,
        "sentences": len(gold.sentences),
        "words": len(first),
        "unknown": parts["unknown"].total(),
        "column": column,
        "accuracy": {
            name: {part: accuracy(gold, counts, name) for part, counts in parts.items()} for name in gold.columns
        },
        "kappa": kappa(confusion),
        "stages": [
            stage(gold, snapshot, column) | {"errors": lost[number]} for number, snapshot in enumerate(snapshots)
        ],
        "ambiguity": _ambiguity(gold, first, column),
        "confusion": confusion,
        "errors": commonest(gold, snapshots, found, most_errors),
    }


def known(word: Word) -> bool:
    return any(GUESS not in reading.tags for reading in word.readings)


def cases(gold: Gold, words: Iterable[Word]) -> Cases:
    return Counter(zip(words, gold.truths, strict=True))


def percent(part: float, whole: float) -> float | None:
    return 100 * part / whole if whole else None


def is_right(gold: Gold, word: Word, truth: Truth, column: str) -> bool:
    """Whether the word's one reading, or else its most frequent, is right."""
    return bool(word.readings) and gold.right(likeliest(word.readings), truth, column)


def hits(gold: Gold, words: list[Word], column: str) -> list[bool]:
    return [is_right(gold, word, truth, column) for word, truth in zip(words, gold.truths, strict=True)]


def by_part(gold: Gold, trials: list[list[Snapshot]], column: str) -> list[float | None]:
    """The accuracy of each trial, where they are of successive parts of the text."""
    parts = [snapshots[-1].words for snapshots in trials]
    right = iter(hits(gold, [word for words in parts for word in words], column))
    return [percent(sum(islice(right, len(words))), len(words)) for words in parts]


def accuracy(gold: Gold, counts: Cases, column: str) -> float | None:
    return percent(sum(count for case, count in counts.items() if is_right(gold, *case, column)), counts.total())


def stage(gold: Gold, snapshot: Snapshot, column: str) -> Report:
    """Recall is the share of words that keep a right value, and precision the share of kept values that are right."""
    kept = right = values = readings = ambiguous = 0
    for (word, truth), count in cases(gold, snapshot.words).items():
        left = _values(gold, word, column)
        good = _values(gold, Word("", tuple(r for r in word.readings if gold.right(r, truth, column))), column)
        kept += count * bool(good)
        right += count * len(good)
        values += count * len(left)
        readings += count * len(word.readings)
        ambiguous += count * (len(left) > 1)
    words = len(snapshot.words)
    return {
        "kind": snapshot.kind,
        "name": os.path.basename(snapshot.name),
        "recall": percent(kept, words),
        "precision": percent(right, values),
        "values": values / words,
        "readings": readings / words,
        "ambiguous": percent(ambiguous, words),
    }


def kappa(confusion: dict[str, dict[str, int]]) -> float | None:
    """Agreement beyond chance (Cohen 1960)."""
    words = sum(sum(row.values()) for row in confusion.values())
    given = sum(map(Counter, confusion.values()), Counter[str]())
    agreed = sum(row.get(value, 0) for value, row in confusion.items()) / words
    chance = sum(sum(row.values()) * given[value] for value, row in confusion.items()) / words**2
    return (agreed - chance) / (1 - chance) if chance < 1 else None


def _values(gold: Gold, word: Word, column: str) -> set[str]:
    index = Values._fields.index(column)
    return {gold.values(reading)[index] for reading in word.readings}


def _confusion(gold: Gold, counts: Cases, column: str) -> dict[str, dict[str, int]]:
    """For each gold value, how often each value was given."""
    rows: dict[str, Counter[str]] = {}
    for (word, truth), count in counts.items():
        given = min(_values(gold, word, column), default="")
        wanted = given if is_right(gold, word, truth, column) else getattr(truth[0], column) if truth else ""
        rows.setdefault(wanted or "_", Counter())[given or "_"] += count
    return {wanted: dict(sorted(row.items())) for wanted, row in sorted(rows.items())}


def _ambiguity(gold: Gold, words: list[Word], column: str) -> list[Report]:
    """How many word forms, and how many of their occurrences, the lexicon gives each number of values."""
    tokens, forms = Counter[int](), dict[str, int]()
    for word, count in Counter(words).items():
        size = min(len(_values(gold, word, column)), MOST_VALUES)
        tokens[size] += count
        forms[word.form] = max(size, forms.get(word.form, 0))
    types = Counter(forms.values())
    return [{"values": size, "types": types[size], "tokens": tokens[size]} for size in sorted(tokens)]
