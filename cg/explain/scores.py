"""How each rule does on a corpus, and which ambiguities the rules leave."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from cg.engine.state import State
from cg.evaluate.errors import shown
from cg.evaluate.gold import Gold, Truth
from cg.evaluate.tables import Table, aligned
from cg.explain import stages
from cg.explain.log import Log, RuleKey, Trace
from cg.explain.steps import visible
from cg.model import Cohort, Reading, Sentence, Word

Report = dict[str, Any]
EXAMPLES = 3  # of each kind, for each rule


class Tally:
    """Counts of some kinds of case, with the first few of each."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.counts: Counter[str] = Counter()
        self.examples: dict[str, list[Report]] = {}

    def note(self, kind: str, number: int, trace: Trace, cohort: Cohort) -> None:
        self.counts[kind] += 1
        if self.counts[kind] <= self.most:
            self.examples.setdefault(kind, []).append(example(number, trace, cohort))


def example(number: int, trace: Trace, cohort: Cohort) -> Report:
    """A word of the sentence with that index, numbered as an explanation numbers it."""
    cohorts = list(trace.words) if cohort in trace.words else trace.sentence.cohorts
    place = cohorts.index(cohort)
    return {"sentence": number + 1, "word": place + 1, "context": shown([one.form for one in cohorts], place)}


class Scores:
    """A rule is wrong where it takes a word's last right reading, and right where it acts and one is left."""

    def __init__(self, gold: Gold | None, column: str = "", examples: int = EXAMPLES) -> None:
        self.gold = gold
        self.column = column or (gold.pos if gold else "")
        self.examples = examples
        self.rules: dict[RuleKey, Tally] = {}
        self.ambiguities: dict[tuple[str, ...], Tally] = {}
        self.forms: dict[tuple[str, ...], Counter[str]] = {}
        self.words = 0
        self._keeps = lru_cache(100_000)(self._has_right)
        self._kind = lru_cache(100_000)(self._ambiguity)

    def take(self, number: int, trace: Trace) -> None:
        truths: dict[Cohort, Truth] = {}
        if self.gold:
            right = (self.gold.truth(cohort.word) for cohort in self.gold.sentences[number].cohorts)
            truths = dict(zip(trace.words, right, strict=True))
        self.words += len(trace.words)
        for cohort, acts in trace.acts.items():
            truth = truths.get(cohort, ())
            for rule, kind, before, after in acts:
                tally = self.rules.get(rule) or self.rules.setdefault(rule, Tally(self.examples))
                tally.counts["removed"] += max(0, len(before.lines) - len(after.lines))
                verdict = "other"
                if truth and kind == "readings":
                    verdict = (
                        "right" if self._keeps(after, truth) else "wrong" if self._keeps(before, truth) else verdict
                    )
                tally.note(verdict, number, trace, cohort)
        for cohort in trace.sentence.cohorts:
            if len(cohort.word.readings) > 1 and len(values := self._kind(cohort.word)) > 1 and not cohort.gone:
                tally = self.ambiguities.get(values) or self.ambiguities.setdefault(values, Tally(self.examples))
                tally.note("", number, trace, cohort)
                self.forms.setdefault(values, Counter())[cohort.form] += 1
                for wanted in truths.get(cohort, ())[:1]:
                    tally.counts[getattr(wanted, self.column) or "_"] += 1

    def report(self, log: Log, most: int) -> Report:
        rules = []
        for grammar in log.grammars:
            for index, row in enumerate(grammar.rules()):
                tally = self.rules.get((grammar, index)) or Tally(0)
                entry = {"kind": row.kind, "name": row.name, "file": row.file, "line": row.line}
                counts = {"fired": log.fired[grammar, index], "removed": tally.counts["removed"]}
                verdicts = {key: tally.counts[key] if self.gold else None for key in ("right", "wrong")}
                rules.append(entry | counts | verdicts | {"examples": tally.examples})
        commonest = sorted(self.ambiguities.items(), key=lambda pair: -pair[1].counts[""])[:most]
        ambiguities = [
            {"between": list(values), "count": tally.counts[""], "words": dict(self.forms[values].most_common(4))}
            | {"gold": {value: count for value, count in tally.counts.most_common() if value}}
            | {"examples": tally.examples[""]}
            for values, tally in commonest
        ]
        return {"words": self.words, "column": self.column, "rules": rules, "ambiguities": ambiguities}

    def _has_right(self, state: State, truth: Truth) -> bool:
        gold = self.gold
        return bool(gold and any(gold.right(visible(line.reading), truth, self.column) for line in state.lines))

    def _ambiguity(self, word: Word) -> tuple[str, ...]:
        """The values in the scored column. With no tagged text: the parts of speech, or else the tags that differ."""
        if self.gold:
            return tuple(sorted({getattr(self.gold.values(reading), self.column) or "_" for reading in word.readings}))
        shared = set.intersection(*(set(reading.tags) for reading in word.readings))
        values = set(map(_part_of_speech, word.readings))
        if len(values) == 1:
            values = {" ".join(tag for tag in one.tags if tag not in shared) or "_" for one in word.readings}
        return tuple(sorted(values))


def _part_of_speech(reading: Reading) -> str:
    return next((tag for tag in reading.tags if not tag.startswith("<")), "_")


def score(
    tagger: stages.Tagger, sentences: Iterable[Sentence], gold: Gold | None = None, column: str = "", most: int = 10
) -> Report:
    """Tag `sentences`, which are `gold`'s if there is any. The report has the `most` commonest ambiguities."""
    log, scores = Log(tagger, {}), Scores(gold, column)
    for number, trace in enumerate(log.run(sentences)):
        scores.take(number, trace)
    return scores.report(log, most)


def text(report: Report) -> str:
    fired = sorted((rule for rule in report["rules"] if rule["fired"]), key=lambda r: (-(r["wrong"] or 0), -r["fired"]))
    idle = [rule for rule in report["rules"] if not rule["fired"]]
    counts = ["fired", "removed", *(["right", "wrong"] if report["column"] else [])]
    rows = [[*_named(rule), *(rule[key] for key in counts), _context(rule, "right", "other")] for rule in fired]
    wrong = [[*_named(rule), one["context"]] for rule in fired for one in rule["examples"].get("wrong", ())]
    left = [
        [" / ".join(row["between"]), row["count"], *[_counted(row["gold"])] * bool(report["column"])]
        + [_counted(row["words"]), row["examples"][0]["context"]]
        for row in report["ambiguities"]
    ]
    tables = [
        Table("Rules that fired", ["Rule", "Place", *map(str.capitalize, counts), "Example"], rows),
        Table("Wrong removals", ["Rule", "Place", "Example"], wrong),
        Table("Rules that never fired", ["Rule", "Place"], list(map(_named, idle))),
        Table("Ambiguities left", ["Between", "Count", *["Gold"] * bool(report["column"]), "Words", "Example"], left),
    ]
    summary = f"{report['words']:,} words; {len(fired):,} of {len(report['rules']):,} rules fired."
    return "\n\n".join([summary, *(aligned(table) for table in tables if table.rows)])


def _named(rule: Report) -> list[Any]:
    return [f"{rule['kind']}:{rule['name']}".rstrip(":"), f"{rule['file'].rpartition('/')[2]}:{rule['line']}"]


def _context(rule: Report, *kinds: str) -> str:
    return next((str(one["context"]) for kind in kinds for one in rule["examples"].get(kind, ())), "")


def _counted(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())
