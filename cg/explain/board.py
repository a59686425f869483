"""A sentence as it stands between two steps."""

from typing import NamedTuple

from cg.explain.steps import ELSEWHERE, START, Change, Step


class Entry(NamedTuple):
    """A reading, with the steps that `made` it as it is, and the one that `removed` it, or 0."""

    reading: str
    made: tuple[int, ...] = ()
    removed: int = 0


class Standing(NamedTuple):
    form: str
    entries: tuple[Entry, ...] = ()
    head: int | None = None
    relations: tuple[tuple[str, int | None], ...] = ()
    gone: bool = False

    @property
    def readings(self) -> list[str]:
        return list(dict.fromkeys(entry.reading for entry in self.entries if not entry.removed))


class Board:
    """`words` by their numbers, and those numbers in the `order` of the sentence."""

    def __init__(self, words: dict[int, Standing]) -> None:
        self.words = dict(words)
        self.order = list(words)

    def name(self, word: int | None) -> str:
        if word is None or word in (START, ELSEWHERE):
            return "the start of the sentence" if word == START else "a word of another sentence"
        return f"“{self.words[word].form}” ({word})"

    def apply(self, step: Step) -> None:
        self.order = list(step.order) or self.order
        for word in dict.fromkeys(change.word for change in step.changes):
            changes = [change for change in step.changes if change.word == word]
            standing = self.words.get(word) or Standing("")
            for change in changes:
                standing = _changed(standing, change)
            readings = [change for change in changes if change.kind == "reading"]
            self.words[word] = standing._replace(entries=_entries(standing.entries, readings, step.number))


def _changed(word: Standing, change: Change) -> Standing:
    if change.kind in ("add", "form"):
        return word._replace(form=change.new)
    if change.kind == "parent":
        return word._replace(head=change.other)
    if change.kind in ("relate", "unrelate"):
        relation = change.new, change.other
        others = tuple(one for one in word.relations if one != relation)
        return word._replace(relations=(*others, relation) if change.kind == "relate" else others)
    return word._replace(gone=True) if change.kind == "remove" else word


def _entries(entries: tuple[Entry, ...], changes: list[Change], step: int) -> tuple[Entry, ...]:
    """A rewritten reading keeps its place, and a restored one is no longer among the removed."""
    added = [change.new for change in changes if not change.old]
    result: list[Entry] = []
    for entry in entries:
        heirs = [] if entry.removed else [change.new for change in changes if change.old == entry.reading]
        if heirs:
            result += [Entry(heir, (*entry.made, step)) if heir else entry._replace(removed=step) for heir in heirs]
        elif entry.reading not in added:
            result.append(entry)
    return (*result, *(Entry(reading, (step,)) for reading in added))
