"""One version of a language on the corpus: its errors by rule and by confusion."""

from typing import Any

from cg.evaluate.gold import Gold
from cg.explain import stages
from cg.explain.diff import Diff
from cg.explain.log import Log
from cg.explain.scores import Scores, Tally
from cg.language import Language
from cg.model import Sentence

EXAMPLES = 20
ROWS = 40


class Review:
    def __init__(self, language: Language, gold: Gold | None, sentences: list[Sentence]) -> None:
        self.language = language
        self.gold = gold
        log, scores = Log(language, {}), Scores(gold, examples=EXAMPLES)
        self.grammars = log.grammars
        self.traces = list(log.run(map(stages.copied, sentences)))
        for number, trace in enumerate(self.traces):
            scores.take(number, trace)
        self.report = scores.report(log, ROWS) | (self._confusions(gold) if gold else {})

    def since(self, old: Review) -> dict[str, Any] | None:
        if old is self:
            return None
        golds = (old.gold, self.gold) if old.gold and self.gold else None
        diff = Diff(old.grammars, self.grammars, golds, "").compare(old.traces, self.traces).as_json()
        return diff | {"groups": [group | {"words": group["words"][: 2 * EXAMPLES]} for group in diff["groups"]]}

    def _confusions(self, gold: Gold) -> dict[str, Any]:
        """The errors that are left once the tie-breaker has chosen."""
        chosen = [stages.copied(trace.sentence) for trace in self.traces]
        self.language.tiebreaker().choose(chosen)
        tallies: dict[tuple[str, str], Tally] = {}
        for number, trace in enumerate(self.traces):
            results = dict(zip(trace.sentence.cohorts, chosen[number].cohorts, strict=True))
            for cohort, right in zip(trace.words, gold.sentences[number].cohorts, strict=True):
                truth, readings = gold.truth(right.word), results[cohort].readings
                if truth and readings and not gold.right(readings[0], truth):
                    pair = getattr(truth[0], gold.pos), getattr(gold.values(readings[0]), gold.pos)
                    tallies.setdefault(pair, Tally(EXAMPLES)).note("", number, trace, cohort)
        rows = [
            {"gold": wanted, "given": given, "count": tally.counts[""], "examples": tally.examples[""]}
            for (wanted, given), tally in sorted(tallies.items(), key=lambda pair: -pair[1].counts[""])
        ]
        return {"errors": sum(tally.counts[""] for tally in tallies.values()), "confusions": rows[:ROWS]}
