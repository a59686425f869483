"""Proposes entries for the words of a text that a lexicon lacks."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from cg.lexicon.by_stems import StemAnalogy
from cg.lexicon.description import Description
from cg.lexicon.guesser import GUESS
from cg.lexicon.likeness import shape, small
from cg.lexicon.trial import Trial
from cg.lexicon.vocabulary import MOST_LETTERS
from cg.model import Sentence
from cg.yamlfile import flow, quote

MOST_PROPOSALS = 12


class Unknown:
    def __init__(self, description: Description, sentences: Iterable[Sentence]) -> None:
        self.trial = Trial(description)
        self.lexicon = self.trial.lexicon
        self.analogy = StemAnalogy(self.lexicon.vocabulary, self.lexicon.data["stem rhymes"], {})
        met = Counter((cohort.form, number == 0) for sentence in sentences for number, cohort in enumerate(sentence))
        self.counts: Counter[str] = Counter()
        for (form, initial), count in met.items():
            word = normalize("NFC", form)
            if len(word) <= MOST_LETTERS and shape(word) not in ".9" and not self.lexicon.known(word, initial):
                self.counts[small(word) if initial and word.istitle() and (form, False) not in met else word] += count
        self.sorted = sorted(self.counts)

    def entry(self, word: str, left: set[str]) -> tuple[str, str, list[str]] | None:
        """The heading and lemma that explain `word` and the most others of `left`, and those words."""
        scores: Counter[tuple[str, str]] = Counter()
        for reading, heading, score in self.analogy.proposals(word, shape(word)) or self.analogy.proposals(word, "a"):
            scores[heading, reading.lemma] += score  # type: ignore[assignment]
        entries = []
        for (heading, lemma), _ in scores.most_common(MOST_PROPOSALS):
            start = (
                "" if self.trial.headings[heading].paradigm.before else word[: max(1, min(len(word), len(lemma)) - 4)]
            )
            near = self.sorted[bisect_left(self.sorted, start) : bisect_left(self.sorted, start + "\U0010ffff")]
            forms = self.trial.readings(heading, lemma, [form for form in near if form in left]) or {}
            if word in forms:
                entries.append((heading, lemma, sorted(forms, key=lambda form: -self.counts[form])))
        return max(entries, key=lambda entry: len(entry[2]), default=None)

    def lines(self, most: int | None = None) -> Iterator[str]:
        """A lexicon file with the entries, the commonest first."""
        left = set(self.counts)
        rows = []
        for word, _ in self.counts.most_common():
            if word in left:
                entry = self.entry(word, left)
                forms = entry[2] if entry else [word]
                left.difference_update(forms)
                line = f"- {quote(entry[0])}: {flow([entry[1]])}" if entry else self.full_form(word)
                rows.append((sum(self.counts[form] for form in forms), line, forms))
        rows = sorted(rows, key=lambda row: -row[0])[:most]
        width = min(40, max((len(line) for _, line, _ in rows), default=0))
        for section in ("stems", "words"):
            own = [row for row in rows if row[1].startswith("- ") == (section == "stems")]
            if own:
                yield f"{section}:"
            for total, line, forms in own:
                yield f"  {line:{width}}  # {total}: {', '.join(map(quote, forms))}"

    def full_form(self, word: str) -> str:
        guess = self.lexicon.tidy(self.lexicon.guesser.complete(word, False, []))[0]
        tags = flow([" ".join(tag for tag in guess.tags if tag != GUESS)])
        if guess.tags == (GUESS,):
            return f"# {quote(word)}: [?]"
        return f"{quote(word)}: " + (tags if guess.lemma == word else f"{{{quote(guess.lemma)}: {tags}}}")
