"""What an explanation is made of. Words count from 1, those that rules add last, and readings are their text."""

import os
from typing import Any, NamedTuple

from cg.engine.state import END, State
from cg.grammar import tables as t
from cg.model import Reading, Word

START = 0  # the invisible word before a sentence, which is also the root of its tree
ELSEWHERE = -1  # a word of another sentence
TIEBREAK = "TIEBREAK"  # the kinds of step that are no rule's
OUTPUT = "OUTPUT"
REMOVERS = ("SELECT", "REMOVE", "IFF", TIEBREAK, OUTPUT)


class Rule(NamedTuple):
    kind: str
    name: str = ""
    file: str = ""
    line: int = 0
    text: str = ""

    @classmethod
    def of(cls, row: t.Rule) -> Rule:
        return cls(row.kind, row.name, row.file, row.line, row.text)

    @property
    def title(self) -> str:
        if self.kind == TIEBREAK:
            return f"the tie-breaker ({self.name})"
        if self.kind == OUTPUT:
            return "the end of the grammar"
        return f"{self.kind}:{self.name}" if self.name else self.kind

    def briefly(self) -> str:
        return str(self._replace(file=os.path.basename(self.file)))

    def __str__(self) -> str:
        return f"{self.title} at {self.file}:{self.line}" if self.line else self.title


class Cause(NamedTuple):
    """An earlier step without which a test would have found something else."""

    step: int
    says: str


class Check(NamedTuple):
    """How one link of a test fared, and in `then` the links that follow it, or its alternatives.

    `met` is for all of that together. `word` decided it, and its `readings` matched the link's set then. A scan
    `passed` other words, and may have stopped at a `barrier`.
    """

    test: str
    met: bool
    says: str
    word: int | None = None
    readings: tuple[str, ...] = ()
    passed: tuple[int, ...] = ()
    barrier: int | None = None
    causes: tuple[Cause, ...] = ()
    then: tuple[Check, ...] = ()

    def chain(self) -> list[Check]:
        return [self, *(check for following in self.then for check in following.chain())]


class Ground(NamedTuple):
    """The evidence for those `readings` of the target for which it was the same."""

    readings: tuple[str, ...]
    checks: tuple[Check, ...]


class Change(NamedTuple):
    """One change to a word.

    A `reading` goes from `old` to `new`, of which one is empty if it is removed or added. A `form` does likewise. The
    other kinds are the engine's: `add`, `remove`, `hide`, `move`, `cut`, `parent` (to `other`), and `relate` and
    `unrelate` (by the name `new`, to `other`).
    """

    kind: str
    word: int
    old: str = ""
    new: str = ""
    other: int | None = None


class Step(NamedTuple):
    """A rule acted on `word`, or `spared` its last readings. If words moved, `order` has them all as they now stand."""

    number: int
    rule: Rule
    word: int
    changes: tuple[Change, ...]
    grounds: tuple[Ground, ...] = ()
    spared: bool = False
    order: tuple[int, ...] = ()

    def checks(self) -> list[Check]:
        return [check for ground in self.grounds for first in ground.checks for check in first.chain()]

    def touches(self, word: int) -> bool:
        return self.word == word or any(change.word == word for change in self.changes)


class Try(NamedTuple):
    """What came of a rule that was asked about, on a word, `after` that step.

    `outcome` is `fired`, `spared`, `target`, `preempted`, `test`, `nothing`, `refused` or `untried`.
    """

    rule: Rule
    word: int
    after: int
    outcome: str
    says: str
    causes: tuple[Cause, ...] = ()
    grounds: tuple[Ground, ...] = ()


def plain(value: Any) -> Any:
    """Nested records as dicts and lists, for JSON."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    return [plain(inner) for inner in value] if isinstance(value, list | tuple) else value


def visible(reading: Reading) -> Reading:
    """A reading without the engine's mark of a window's end."""
    if END not in reading.tags:
        return reading
    return Reading(reading.lemma, tuple(tag for tag in reading.tags if tag != END), reading.sub)


def likeness(reading: Reading | None) -> object:
    """The same for readings that differ only in the order of their tags."""
    return reading and (reading.lemma, frozenset(reading.tags), likeness(reading.sub))


def living(state: State) -> dict[Reading, int]:
    """A state's readings in the order of the output, each with the number that it keeps when it is rewritten."""
    lines = sorted(state.lines, key=lambda line: line.number)
    return {visible(line.reading): line.number for line in lines if not line.magic}


def singles(word: Word, prefix: str) -> list[Reading]:
    """A word's readings as rules see them: once for each mapping tag."""
    found: list[Reading] = []
    for reading in word.readings:
        mappings = [tag for tag in reading.tags if tag.startswith(prefix)]
        bare = [tag for tag in reading.tags if tag not in mappings]
        split = [Reading(reading.lemma, (*bare, mapping), reading.sub) for mapping in mappings]
        found += split if len(split) > 1 else [reading]
    return list(dict.fromkeys(map(visible, found)))
