"""What changes in a corpus between two versions of a language."""

from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import count, zip_longest
from typing import Any, NamedTuple

from cg.evaluate.errors import shown
from cg.evaluate.gold import Gold
from cg.explain.blame import Blame, Versions
from cg.explain.history import listed
from cg.explain.log import Trace
from cg.explain.prose import Paint
from cg.explain.steps import likeness, plain, singles
from cg.grammar.tables import Grammar
from cg.model import Cohort, Word

HEADINGS = {
    "new": "new rule {}",
    "edited": "edited rule {}, or a set that it uses",
    "deleted": "deleted rule {}",
    "moved": "{}, which is unchanged but runs in another order or context",
    "lexicon": "the lexicon or the tokenizer",
    "other": "no rule",
}
NOTHING = Cohort(Word(""))  # stands for a word that only the other version has


class Difference(NamedTuple):
    """A word that `lost` and `gained` readings or links. With tagged text, the `verdict` is better, worse or same."""

    sentence: int
    word: int
    context: str
    lost: tuple[str, ...]
    gained: tuple[str, ...]
    through: str
    verdict: str


class Diff:
    """`groups` has the differences under what is to blame. It is true if there are any."""

    def __init__(self, old: list[Grammar], new: list[Grammar], golds: tuple[Gold, Gold] | None, column: str) -> None:
        self.versions = Versions(old, new)
        self.prefix = new[0].prefix if new else "@"
        self.golds = golds
        self.column = column
        self.words = 0
        self.groups: dict[Blame, list[Difference]] = {}

    def compare(self, old: Iterable[Trace], new: Iterable[Trace]) -> Diff:
        for number, *traces in zip(count(), old, new):
            self._sentence(number, (traces[0], traces[1]))
        self.groups = dict(sorted(self.groups.items(), key=lambda group: -len(group[1])))
        return self

    def _sentence(self, number: int, traces: tuple[Trace, Trace]) -> None:
        pairs = _paired(*(trace.sentence.cohorts for trace in traces))
        self.words += len(traces[1].words)
        for place, (old, new) in enumerate(pairs):
            if old.word.readings == new.word.readings and not (old.links or new.links) and old.gone == new.gone:
                continue
            before, after = (self._facts(*side) for side in zip(traces, (old, new), strict=True))
            if before.keys() != after.keys():
                blame, through = self.versions.blame(traces, pairs, place)
                lost, gained = ([a[key] for key in a if key not in b] for a, b in ((before, after), (after, before)))
                context = shown([second.form or first.form for first, second in pairs], place)
                word = list(traces[1].words).index(new) if new in traces[1].words else place
                verdict = self._verdict(number, word, old, new) if new in traces[1].words else ""
                difference = Difference(number + 1, word + 1, context, (*lost,), (*gained,), through, verdict)
                self.groups.setdefault(blame, []).append(difference)

    def _facts(self, trace: Trace, cohort: Cohort) -> dict[object, str]:
        """A word's readings and links as text, under keys that the order of tags does not touch."""
        if cohort.gone:
            return {}
        facts: dict[object, str] = {likeness(reading): str(reading) for reading in singles(cohort.word, self.prefix)}
        if links := cohort.links:
            ids = {other.links.id: f"“{other.form}”" for other in trace.sentence if other.links and links.relations}
            notes = [f"head {links.head}"] if links.head >= 0 and links.head != links.number else []
            notes += [f"{name} to {ids.get(target, 'another sentence')}" for name, target in links.relations]
            facts |= {note: note for note in notes}
        return facts

    def _verdict(self, number: int, place: int, old: Cohort, new: Cohort) -> str:
        """To keep a right reading counts first, and then to have fewer wrong values."""
        if not self.golds:
            return ""
        ranks = []
        for gold, cohort in zip(self.golds, (old, new), strict=True):
            truth, column = gold.truth(gold.sentences[number][place].word), self.column or gold.pos
            readings = () if cohort.gone else cohort.readings
            is_right = any(gold.right(reading, truth, column) for reading in readings)
            ranks.append((is_right, -len({getattr(gold.values(one), column) for one in readings}) * is_right))
        return "better" if ranks[1] > ranks[0] else "worse" if ranks[1] < ranks[0] else "same"

    @property
    def differences(self) -> list[Difference]:
        return [difference for group in self.groups.values() for difference in group]

    def __bool__(self) -> bool:
        return bool(self.groups)

    def as_json(self) -> dict[str, Any]:
        groups = [
            plain(blame) | {"title": _heading(blame), "summary": _counts(group), "words": plain(_worst_first(group))}
            for blame, group in self.groups.items()
        ]
        return {"words": self.words, "changed": len(self.differences), "summary": self.summary(), "groups": groups}

    def summary(self) -> str:
        return f"{_counts(self.differences)}, of {self.words:,}." if self else f"No change in {self.words:,} words."

    def text(self, most: int = 10, paint: Paint = lambda text, style: text) -> str:
        lines = [self.summary()]
        for blame, group in self.groups.items():
            lines += ["", f"{paint(_heading(blame), 'cyan')}: {_counts(group)}"]
            lines += [line for difference in _worst_first(group)[:most] for line in _lines(difference, paint)]
            lines += [f"  and {len(group) - most:,} more"] * (len(group) > most)
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.text()


def _paired(old: list[Cohort], new: list[Cohort]) -> list[tuple[Cohort, Cohort]]:
    forms = [[cohort.word.form for cohort in side] for side in (old, new)]
    if forms[0] == forms[1]:
        return list(zip(old, new, strict=True))
    spans = SequenceMatcher(None, forms[0], forms[1], autojunk=False).get_opcodes()
    return [pair for _, a, b, c, d in spans for pair in zip_longest(old[a:b], new[c:d], fillvalue=NOTHING)]


def _heading(blame: Blame) -> str:
    return HEADINGS[blame.how].format(blame.rule)


def _worst_first(group: list[Difference]) -> list[Difference]:
    return sorted(group, key=lambda difference: ("worse", "better", "same", "").index(difference.verdict))


def _counts(group: list[Difference]) -> str:
    verdicts = Counter(difference.verdict for difference in group)
    judged = f" ({verdicts['better']:,} better, {verdicts['worse']:,} worse)" * (len(group) > verdicts[""])
    return f"{len(group):,} word{'s' * (len(group) != 1)} changed{judged}"


def _lines(difference: Difference, paint: Paint) -> Iterator[str]:
    style = {"better": "green", "worse": "red"}.get(difference.verdict, "dim")
    verdict = f"  {paint(difference.verdict, style)}" if difference.verdict else ""
    yield f"  sentence {difference.sentence}: {difference.context}{verdict}"
    yield from [f"    - {listed(difference.lost, 6)}"] * bool(difference.lost)
    yield from [f"    + {listed(difference.gained, 6)}"] * bool(difference.gained)
    yield from [f"    through {difference.through}"] * bool(difference.through)
