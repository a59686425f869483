"""Endings and inflections, and the tags that a chain of endings comes to."""

# Compiled by mypyc.

from typing import final

from cg.lexicon.spelling import EDGE

Tags = tuple[str, ...]
TagSets = tuple[frozenset[str], ...]
Condition = tuple[bool, TagSets]  # whether the word must have one of the sets, or none
EndingData = tuple[str, Tags, tuple[int, ...], tuple[Condition, ...], str | None, Tags, tuple[str, str, int]]
InflectionData = tuple[int, int, Tags, Tags, TagSets]


@final
class Ending:
    """A suffix or prefix. `then` holds the slots that must follow it, and `share` is its part of its own slot.

    In a derivation, `citation` is its text in the new lemma and `leading` holds the new word's first tags.
    """

    def __init__(self, data: EndingData, share: float) -> None:
        self.text = data[0]
        self.tags = data[1]
        self.then = data[2]
        self.conditions = data[3]
        self.citation = data[4]
        self.leading = data[5]
        self.paradigm, self.file, self.line = data[6]
        self.share = share

    def ahead(self, slots: tuple[int, ...]) -> tuple[int, ...]:
        """The slots left to fill when this ending has filled the first of `slots`."""
        return self.then + slots[1:] if self.citation is None else self.then


Path = tuple[Ending, ...]


@final
class Inflection:
    """How a stem inflects. `blocked` holds the tags of the forms that irregular ones replace."""

    def __init__(self, data: InflectionData) -> None:
        self.slot = data[0]
        self.prefixes = data[1]
        self.leading = data[2]
        self.trailing = data[3]
        self.blocked = data[4]

    def judge(self, path: Path) -> tuple[Tags, Condition | None]:
        """The tags of the word with these prefixes and endings, and a condition that they break, if any."""
        tags, trailing = self.leading, self.trailing
        conditions: tuple[Condition, ...] = ((False, self.blocked),) if self.blocked else ()
        for ending in path:
            if ending.tags:
                tags += ending.tags
            if ending.conditions:
                conditions += ending.conditions
            if ending.citation is not None:
                broken = _broken(conditions, tags + trailing)
                if broken is not None:
                    return tags, broken
                tags, trailing, conditions = ending.leading, ending.tags, ()
        tags += trailing
        return tags, _broken(conditions, tags)


def has_any(tags: Tags, sets: TagSets) -> bool:
    for wanted in sets:  # noqa: SIM110 (mypyc compiles a loop better than a generator)
        if wanted.issubset(tags):
            return True
    return False


def _broken(conditions: tuple[Condition, ...], tags: Tags) -> Condition | None:
    for condition in conditions:
        if has_any(tags, condition[1]) != condition[0]:
            return condition
    return None


def citation(path: Path) -> str | None:
    """The endings of the derived lemma, or None if `path` derives nothing."""
    for n in range(len(path) - 1, -1, -1):
        last = path[n].citation
        if last is not None:
            return "".join([ending.text for ending in path[:n]]) + last
    return None


def lemma_of(spelt: str, join: str) -> str:
    """`spelt` with the seams of a compound shown as `join`."""
    return (spelt.replace("-" + EDGE, EDGE) if join else spelt).replace(EDGE, join)
