"""The chain of steps that gives readings to unknown words."""

# Compiled by mypyc.

from typing import Any, Final, final

from cg.diagnostics import Fault, Place
from cg.lexicon.analogy import Analogy
from cg.lexicon.compounds import Compounder, joined
from cg.lexicon.likeness import Scores, normalized
from cg.lexicon.morphemes import Tags, TagSets, has_any
from cg.lexicon.vocabulary import MOST_LETTERS, Vocabulary
from cg.model import Reading
from cg.repeats import patiently, safe_length

GUESS: Final = "<guess>"
NEGLIGIBLE: Final = 0.25  # of the least share that is kept, for one piece of evidence
CERTAIN: Final = 0.99  # the count of a guess stays below that of a reading met once


@final
class Step:
    def __init__(self, guesser: Guesser, lexicon: dict[str, Any], data: dict[str, Any]) -> None:
        self.guesser = guesser
        self.vocabulary: Vocabulary = guesser.vocabulary
        self.lexicon = lexicon
        self.data = data
        self.by: str = data["by"]
        self.match: str = data["match"]
        self.position: str = data["position"]
        self.stop: bool = data["stop"]
        self.always: bool = data["always"]
        self.rare: float = data["rare"]
        self.beside: TagSets = data["beside"]
        self.least: float = data["least"]
        self.pattern: Any = None
        self.safe = 0  # the length up to which a word needs no time limit
        self.analogy: Analogy | None = None

    def guess(self, word: str, initial: bool, known: list[Reading], count: float) -> list[Reading]:
        """`count` is that of all the `known` readings."""
        if self.position == ("later" if initial else "first") or not self.serves(known, count):
            return []
        found: Any = self.matching(word) if self.match else None
        if self.match and found is None:
            return []
        if self.by == "readings":
            lemma = found.expand(self.data["lemma"]) if self.data["lemma"] else word
            counts = {Reading(lemma or word, tags): count or 1.0 for tags, count in self.data["readings"]}
            most = min(CERTAIN, count) if self.beside else CERTAIN  # so as not to outrank a word that has no counts
            return _marked(counts, total=min(most, sum(counts.values())))
        if len(word) > MOST_LETTERS:
            return []
        if self.by == "as":
            return _marked(self.other_word(found.expand(self.data["as"]), found.expand(self.data["front"])))
        if self.by == "case":
            cases = self.vocabulary.other_cases(word)
            others = [reading for case in cases for reading in self.vocabulary.readings(case)]
            others = others if others or known else self.guesser.compounds(cases)
            return _marked(_by_count(others), ())
        if self.by == "last part":
            return _marked(self.last_part(word))
        if self.analogy is None:
            self.analogy = Analogy(self.vocabulary, self.lexicon, self.data["paradigms"])
        met = max(1.0, count)
        return self.likeliest(self.analogy.scores(word, initial, len(known), self.least * met * NEGLIGIBLE), known, met)

    def serves(self, known: list[Reading], count: float) -> bool:
        """Whether the step is for a word with these readings, whose counts come to `count`."""
        if not self.beside:
            return not known or self.always or 1 <= count <= self.rare
        if not known or 0 < self.rare < count:
            return False
        return all(has_any(reading.tags, self.beside) for reading in known)

    def matching(self, word: str) -> Any:
        if self.pattern is None:
            import regex

            self.pattern, self.safe = regex.compile(self.match), safe_length(self.match)
        if len(word) <= self.safe:
            return self.pattern.fullmatch(word)
        try:
            return patiently(self.pattern.fullmatch, word)
        except TimeoutError:
            message = f"this pattern takes too long on the word `{word[:40]}`"
            raise Fault(message, Place(*self.data["place"]), "Avoid a repeat inside a repeat.") from None

    def other_word(self, word: str, front: str) -> Scores:
        """The readings of `word` as a known word, a compound, or a guess of the steps after this one."""
        later = self.guesser.steps[self.guesser.steps.index(self) + 1 :]
        readings = self.vocabulary.readings(word) or self.guesser.compounds([word]) or _run(later, word, False, [])
        return _by_count([Reading(front + read.lemma, _unmarked(read.tags), None, read.count) for read in readings])

    def last_part(self, word: str) -> Scores:
        last: TagSets = self.data["last"]
        for start in range(2, len(word) - self.data["shortest"] + 1):
            readings = [reading for reading in self.vocabulary.readings(word[start:]) if has_any(reading.tags, last)]
            if readings:
                front = joined(word[:start], self.data["join"])
                return _by_count([Reading(front + part.lemma, part.tags, None, part.count) for part in readings])
        return {}

    def likeliest(self, scores: Scores, known: list[Reading], met: float) -> list[Reading]:
        """One lemma for each set of tags, and the best of each likely part of speech before all others.

        The more often a word has been `met`, the less likely is a reading that it has not shown.
        """
        lemmas: dict[Tags, str] = {}
        shares: dict[Tags, float] = {}
        classes: dict[Tags, float] = {}
        for reading, score in sorted(scores.items(), key=lambda item: -item[1]):
            lemmas.setdefault(reading.tags, reading.lemma)
            shares[reading.tags] = shares.get(reading.tags, 0.0) + score
            classes[reading.tags[:1]] = classes.get(reading.tags[:1], 0.0) + score
        least = self.least * met * max(shares.values(), default=0.0)
        had = {reading.tags for reading in known}
        leaders, others = [], []
        for tags in sorted(shares, key=shares.__getitem__, reverse=True):
            if classes.pop(tags[:1], -1.0) >= least:
                leaders.append(tags)
            elif shares[tags] >= least:
                others.append(tags)
        chosen = [tags for tags in leaders + others if tags not in had][: self.data["most"]]
        chosen.sort(key=shares.__getitem__, reverse=True)
        weight = CERTAIN / (met + 1 if known else 1) / (sum(shares.values()) or 1.0)
        return [Reading(lemmas[tags], (*tags, GUESS), None, shares[tags] * weight) for tags in chosen]


def _by_count(readings: list[Reading]) -> Scores:
    unseen = 0.01 if all(reading.count < 1 for reading in readings) else 0.5
    scores: Scores = {}
    for reading in readings:
        scores[reading] = scores.get(reading, unseen) + reading.count
    return scores


def _unmarked(tags: Tags) -> Tags:
    return tags[:-1] if GUESS in tags else tags


def _marked(scores: Scores, mark: Tags = (GUESS,), total: float = CERTAIN) -> list[Reading]:
    shares = normalized(scores)
    return [Reading(reading.lemma, reading.tags + mark, reading.sub, shares[reading] * total) for reading in shares]


@final
class Guesser:
    def __init__(self, vocabulary: Vocabulary, compounders: list[Compounder], data: dict[str, Any]) -> None:
        self.vocabulary = vocabulary
        self.compounders = compounders
        self.steps = [Step(self, data, step) for step in data["guess"]]
        self.last_resort = [Step(self, data, step) for step in data["last resort"]]
        self.for_known = [step for step in self.steps if step.always or step.rare or step.beside]

    def compounds(self, spellings: list[str]) -> list[Reading]:
        return [read for compounder in self.compounders for word in spellings for read in compounder.analyse(word)]

    def complete(self, word: str, initial: bool, known: list[Reading]) -> list[Reading]:
        """The `known` readings and the guessed ones, at least one in all."""
        if known:
            return known + _run(self.for_known, word, initial, known) if self.for_known else known
        guesses = _run(self.steps, word, initial, known) or _run(self.last_resort, word, initial, known)
        return guesses or [Reading(word, (GUESS,))]


def _run(steps: list[Step], word: str, initial: bool, known: list[Reading]) -> list[Reading]:
    guesses: list[Reading] = []
    count = sum([reading.count for reading in known])
    for step in steps:
        found = step.guess(word, initial, known, count)
        if found:
            had = known + guesses
            guesses += [guess for guess in found if not _is_among(guess, had)] if had else found
            if step.stop:
                break
    return guesses


def _is_among(guess: Reading, readings: list[Reading]) -> bool:
    """A capital in the guess's lemma makes it no new reading."""
    bare = _unmarked(guess.tags)
    for reading in readings:  # noqa: SIM110 (mypyc compiles a loop better than a generator)
        if reading.tags in (guess.tags, bare) and reading.lemma in (guess.lemma, guess.lemma.lower()):
            return True
    return False
