"""Says how a word was built or, if it has no analysis, which stem came nearest and which step failed."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple
from unicodedata import normalize

from cg.lexicon import spelling
from cg.lexicon.lexicon import Lexicon
from cg.lexicon.morphemes import Ending, Inflection, Path
from cg.lexicon.spelling import EDGE, Rule, is_spelt
from cg.lexicon.vocabulary import BOUND, MOST_LETTERS
from cg.model import Reading

NEAREST_STEMS = 12
BEAM = 25

Row = tuple[str, str, str]


class Build(NamedTuple):
    """A word, or the start of one, in morphemes."""

    lemma: str
    prefixes: Path
    stem: str
    inflection: Inflection
    endings: Path

    def text(self) -> str:
        return "".join([*(part.text for part in self.prefixes), self.stem, *(part.text for part in self.endings)])


def explain(lexicon: Lexicon, form: str, initial: bool = False) -> list[str]:
    """The account of `form`, as lines of text."""
    return [form, *(f"  {line}" for line in _Account(lexicon).of(normalize("NFC", form), initial))]


def _table(rows: list[Row]) -> list[str]:
    widths = [max(len(row[column]) for row in rows) for column in (0, 1)]
    return [f"  {kind:{widths[0]}}  {text:{widths[1]}}  {note}".rstrip() for kind, text, note in rows]


class _Account:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.vocabulary = lexicon.vocabulary
        self.morphology = lexicon.vocabulary.morphology
        self.rules: list[Rule] = lexicon.data["written"]

    def of(self, word: str, initial: bool) -> Iterator[str]:
        known = self.lexicon.analyse(word, initial)
        spellings = self.vocabulary.spellings(word, initial)
        for text in spellings:
            yield from self.sources(text, False)
        if known and not any(map(self.vocabulary.readings, spellings)):
            for text in spellings:
                yield from self.compounds(text)
        if not known:
            yield "No analysis."
            yield from self.failure(spellings[-1] if len(word) <= MOST_LETTERS else "")
        had = self.lexicon.tidy(known)
        for reading in self.lexicon.tidy(self.lexicon.guesser.complete(word, initial, known)):
            if reading not in had:
                yield f"{reading}  ({self.guessed_by(reading, word, initial, known)})"

    def guessed_by(self, reading: Reading, word: str, initial: bool, known: list[Reading]) -> str:
        for step in self.lexicon.guesser.steps + self.lexicon.guesser.last_resort:
            if reading in self.lexicon.tidy(step.guess(word, initial, known, sum(one.count for one in known))):
                file, line, _ = step.data["place"]
                how = "by its shape" if step.by in ("readings", "as") else f"by {step.by}"
                return f"guessed {how}" + (f", {file}:{line}" if file in self.lexicon.files else "")
        return "nothing to guess from"

    def sources(self, word: str, bound: bool) -> Iterator[str]:
        key = self.vocabulary.key(word)
        for lemma, tags, _ in self.vocabulary.words.get(key):
            if bound or BOUND not in tags:
                yield f"{Reading(lemma, tags)}  (listed under `words` as {word})"
        for opening, (lemma, stem, kind, _, _), rest in self.morphology.candidates(key[:MOST_LETTERS]):
            inflection, node = self.morphology.kind(kind)
            for path in self.morphology.paths(node, rest):
                reading = self.morphology.reading(lemma, stem, 0.0, inflection, opening.path, path)
                if reading is not None and (bound or BOUND not in reading.tags):
                    yield str(reading)
                    yield from _table(self.steps(Build(lemma, opening.path, stem, inflection, path)))
        for reading in self.vocabulary.transducer(word) if self.vocabulary.transducer else []:
            yield f"{reading}  (from the transducer)"

    def compounds(self, word: str) -> Iterator[str]:
        for compounder in self.lexicon.compounders:
            for parts, readings in compounder.divisions(word):
                yield f"A compound of {' + '.join(parts)}: {', '.join(map(str, readings))}"
                for part in parts:
                    for text in compounder.spellings(part):
                        yield from (f"  {line}" for line in self.sources(text, True))

    def show(self, text: str) -> str:
        return text.translate(self.lexicon.data["legend"]) or "0"

    def morpheme(self, kind: str, ending: Ending) -> Row:
        where = f"in {ending.paradigm}, {ending.file}:{ending.line}" if ending.paradigm else "irregular"
        return kind, self.show(ending.text), f"{' '.join(ending.tags)}  {where}".strip()

    def steps(self, build: Build) -> list[Row]:
        rows = [self.morpheme("prefix", ending) for ending in build.prefixes if ending.text or ending.tags]
        rows.append(("stem", self.show(build.stem), f"of {build.lemma}"))
        rows += [self.morpheme("ending", ending) for ending in build.endings if ending.text or ending.tags]
        text = build.text()
        for rule, (source, file, line) in zip(self.rules, self.lexicon.data["rules"], strict=False):
            if text != (text := spelling.start([rule]).spell(text)):
                rows.append(("rule", self.show(text), f"{source}  {file}:{line}"))
        return rows

    def spelt(self, build: Build) -> str:
        return self.morphology.matcher.spell(build.text())

    def failure(self, word: str) -> Iterator[str]:
        key = self.vocabulary.key(word)
        if self.vocabulary.parts(word):
            yield f"It is tagged {BOUND}, so it stands only inside compounds."
        builds = [build for start in self.nearest_stems(key) for build in self.complete(key, start)]
        if not builds:
            yield "No stem starts like it."
            return
        build = max(builds, key=lambda build: self.likeness(key, build))
        yield f"The nearest stem is that of {build.lemma}, and its nearest form is {self.show(self.spelt(build))}:"
        yield from _table(self.steps(build))
        yield self.cause(key, build)

    def likeness(self, word: str, build: Build) -> tuple[float, bool, int]:
        raw = "".join(letter for letter in build.text() if letter < EDGE)
        ratio = max(SequenceMatcher(None, word, text).ratio() for text in (self.spelt(build), raw))
        return ratio, build.inflection.judge(build.prefixes + build.endings)[1] is None, -len(build.endings)

    def nearest_stems(self, word: str) -> list[Build]:
        found = []
        for opening in self.morphology.openings(word):
            text, heads = word[opening.end :], self.morphology.heads[opening.number]
            for head, entries in (heads.box(text) | heads.box(text[:1])).items():
                for lemma, stem, kind, _, _ in entries if text[:1] == head[:1] else []:
                    shared = max(_shared(text, spelt) for spelt in (head, stem))
                    build = Build(lemma, opening.path, stem, self.morphology.kind(kind)[0], ())
                    found.append((opening.end + shared - (len(stem) - shared) / 2, build))
        return list(dict.fromkeys(build for _, build in sorted(found, key=lambda row: -row[0])))[:NEAREST_STEMS]

    def complete(self, word: str, start: Build) -> Iterator[Build]:
        """A beam search for the forms of one stem that are most like `word`."""
        beam: list[tuple[Build, tuple[int, ...]]] = [(start, (start.inflection.slot,))]
        for _ in range(30):
            grown = [
                (build._replace(endings=(*build.endings, ending)), ending.ahead(slots))
                for build, slots in beam
                for ending in self.morphology.endings(slots[0])
            ]
            beam = sorted(grown, key=lambda row: -self.likeness(word, row[0])[0])[:BEAM]
            yield from (build for build, slots in beam if not slots)
            beam = [row for row in beam if row[1]]

    def cause(self, word: str, build: Build) -> str:
        spelt = self.spelt(build)
        tags, broken = build.inflection.judge(build.prefixes + build.endings)
        if spelt == word and broken is not None:
            if broken[1] == build.inflection.blocked:
                blocking = next(blocked for blocked in broken[1] if blocked <= {*tags, *build.inflection.trailing})
                return f"The entry for {build.lemma} blocks its regular {' '.join(sorted(blocking))} forms."
            asked = " or ".join(" ".join(sorted(tags)) for tags in broken[1])
            return f"An ending says `{'if' if broken[0] else 'unless'} {asked}`, and the word is {' '.join(tags)}."
        matched: list[Rule] = self.lexicon.data["matched"]
        for number, (source, file, line) in enumerate(self.lexicon.data["rules"]):
            if spelling.start(matched[:number] + matched[number + 1 :]).spell(build.text()) == word:
                return f"The rule at {file}:{line} changes it: {source}"
        if not is_spelt(spelt):
            left = self.show(max(spelt))
            return "A rule says that there is no such form." if left == "*" else f"No rule turns {left} into a letter."
        return self.departure(word, build, _shared(word, spelt))

    def departure(self, word: str, build: Build, same: int) -> str:
        """Names the morpheme at which the form stops being the word."""
        rest = f"`{word[same:]}`" if word[same:] else "nothing"
        if len(self.spelt(build._replace(endings=()))) > same + 1:
            return f"The stem differs: after `{word[:same]}` the word has {rest}. Is the lemma missing?"
        for n, ending in enumerate(build.endings):
            if len(self.spelt(build._replace(endings=build.endings[: n + 1]))) > same and ending.text:
                return f"After `{word[:same]}` the word has {rest}, and no ending of `{ending.paradigm}` gives that."
        return f"After `{word[:same]}` the word has {rest}, and no ending that may follow gives that."


def _shared(one: str, other: str) -> int:
    """How many letters both start with."""
    return [*map(str.__eq__, one, other), False].index(False)
