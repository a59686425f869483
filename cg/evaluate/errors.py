"""The words that end wrong, each put down to the stage that lost its right reading."""

from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from cg.evaluate.gold import Gold, Truth
from cg.evaluate.trial import Snapshot
from cg.model import Word

CAUSES = {"lexicon": "lexicon", "grammar": "rules", "learned": "rules", "tiebreak": "tiebreak"}
CONTEXT = 6  # words shown on each side


class Error(NamedTuple):
    sentence: int
    place: int  # in the sentence
    token: int  # in the whole text
    stage: int
    wanted: str
    given: str


def errors(gold: Gold, snapshots: list[Snapshot], column: str) -> list[Error]:
    @cache
    def keeps(word: Word, truth: Truth) -> bool:
        return any(gold.right(reading, truth, column) for reading in word.readings)

    found = []
    places = ((number, place) for number, sentence in enumerate(gold.sentences) for place in range(len(sentence)))
    for token, (where, word, truth) in enumerate(zip(places, snapshots[-1].words, gold.truths, strict=True)):
        if not keeps(word, truth):
            had = [number for number, snapshot in enumerate(snapshots) if keeps(snapshot.words[token], truth)]
            wanted = getattr(truth[0], column) if truth else ""
            given = getattr(gold.values(word.readings[0]), column) if word.readings else ""
            found.append(Error(*where, token, had[-1] + 1 if had else 0, wanted or "_", given or "_"))
    return found


def cause(snapshots: list[Snapshot], error: Error) -> str:
    return CAUSES[snapshots[error.stage].kind]


def context(gold: Gold, error: Error) -> str:
    return shown([cohort.form for cohort in gold.sentences[error.sentence]], error.place)


def shown(forms: list[str], place: int) -> str:
    """A word in brackets among its neighbours."""
    before, after = forms[max(0, place - CONTEXT) : place], forms[place + 1 : place + 1 + CONTEXT]
    return " ".join([*before, f"[{forms[place]}]", *after])


def commonest(gold: Gold, snapshots: list[Snapshot], found: list[Error], most: int) -> list[dict[str, Any]]:
    """The `most` commonest confusions of each cause, with their commonest words and an example of the first."""
    groups: dict[str, dict[tuple[str, str], list[Error]]] = {name: {} for name in CAUSES.values()}
    for error in found:
        groups[cause(snapshots, error)].setdefault((error.wanted, error.given), []).append(error)
    rows = []
    for name, confusions in groups.items():
        for group in sorted(confusions.values(), key=len, reverse=True)[:most]:
            forms = dict(Counter(gold.words[error.token].form for error in group).most_common(4))
            first = next(error for error in group if gold.words[error.token].form == next(iter(forms)))
            row = {"cause": name, "gold": first.wanted, "given": first.given, "count": len(group)}
            rows.append(row | {"words": forms, "example": context(gold, first)})
    return rows


def listing(gold: Gold, snapshots: list[Snapshot], column: str) -> list[dict[str, Any]]:
    """Every error, with the readings that the word had when the stage to blame met it."""
    return [
        {
            "cause": cause(snapshots, error),
            "sentence": error.sentence + 1,
            "word": gold.words[error.token].form,
            "gold": error.wanted,
            "given": error.given,
            "context": context(gold, error),
            "readings": "; ".join(map(str, snapshots[max(0, error.stage - 1)].words[error.token].readings)),
        }
        for error in errors(gold, snapshots, column)
    ]
